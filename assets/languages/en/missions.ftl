### The built-in missions, whose English is in `assets/missions/`. The game finds these messages by their English, so
### each must equal its source to the letter, and no two may be the same.
###
### A `$key_…` variable becomes the player's own key or button, such as [Space]. `$key_steer` and `$key_throttle` may
### also become words, such as "the mouse". A `place` is a label on the briefing's map and an `objective` is on the HUD,
### so keep both short. The comment above a radio line names its speaker. Speakers and aircraft keep their names.
###
### The player flies for the Island Mail, whose postmistress is Marram. The Levy is a firm that claims to own the sky,
### and the Heron is its best pilot.

## In several missions

missions-place-finish = Finish
missions-objective-1 = Fly through the rings
missions-place-home = Home
missions-objective-2 = Return home
missions-objective-3 = Land at home
# Marram
missions-radio-1 = Line up from two kilometres out, and come down slowly.
missions-briefing-1 = Low is short, but a hard turn costs speed. Spend { $key_boost } on the straights.
missions-place-start = Start
missions-debriefing-1 = The clock has stopped.

## Steering

mission-steering-title = Steering
mission-steering-about = Turn, climb and dive through a line of rings.
mission-steering-briefing-1 =
    Welcome to the Island Mail. We carry letters, and lately people shoot at us for it, so we teach every new pilot
    properly.
mission-steering-briefing-2 =
    Steer with { $key_steer }. The aircraft banks and pulls by itself. Fly through the gold ring, and the next one
    lights up. A crash costs nothing here.
mission-steering-place-airfield = Airfield
# Marram
mission-steering-radio-1 = Steer with { $key_steer }, and fly through the gold ring.
# Marram
mission-steering-radio-2 = Missed one? Fly well past it, then turn back. The arrow points to it.
# Marram
mission-steering-radio-3 = Good. The white rings come next, so look for them early.
# Marram
mission-steering-radio-4 = Down we go. Hold { $key_boost } for speed.
mission-steering-debriefing = You can point an aeroplane. Next, we give it guns.

## Guns and lead

mission-guns-title = Guns and lead
mission-guns-about = Shoot balloons, and then something that moves.
mission-guns-briefing-1 = Fire with { $key_fire }. Short bursts keep the guns cool.
mission-guns-briefing-2 =
    Bullets take time to arrive, so a moving target is gone when they do. The gold diamond ahead of your target shows
    where to shoot: put your sight on the diamond, not on the aircraft. It turns red when your aim is good.
mission-guns-place-balloons = Balloons
# Marram
mission-guns-radio-1 = Put your sight on a balloon and hold { $key_fire }.
mission-guns-objective-1 = Shoot the balloons
# Marram
mission-guns-radio-2 = Your guns reach 900 metres. Get closer, and steady the sight.
# Marram
mission-guns-radio-3 = Now two drones. Aim at the gold diamond ahead of your target.
# Marram
mission-guns-radio-4 = Closing too fast? Hold { $key_brake }.
mission-guns-objective-2 = Shoot down the drones
# Marram
mission-guns-radio-5 = Get behind it, within 400 metres, with your sight on the diamond.
mission-guns-debriefing = Sight on the diamond, and get close. That is most of air combat.

## Missiles and flares

mission-missiles-title = Missiles and flares
mission-missiles-about = Lock on and launch, and fool what is launched at you.
mission-missiles-briefing-1 =
    Keep a target near your nose, between 250 and 1,500 metres, until its ring turns red and the tone goes steady. Then
    press { $key_missile }. One launched from close behind leaves no time to answer.
mission-missiles-briefing-2 =
    When one comes for you, wait until it is near, and press { $key_flare }. A flare dropped early is wasted. Ours are
    made of cardboard, so nothing can hurt you.
mission-missiles-place-drone = Drone
# Marram
mission-missiles-radio-1 = Hold the drone near your nose. When it says LOCKED, press { $key_missile }.
mission-missiles-objective-1 = Down the drone with a missile
# Marram
mission-missiles-radio-2 = Stay more than 250 metres behind it, wait for LOCKED, then { $key_missile }.
# Marram
mission-missiles-radio-3 = Your turn to be the target. When the warning says FLARE, press { $key_flare }.
mission-missiles-objective-2 = Fool missiles with flares
# Marram
mission-missiles-radio-4 = A flare works within 650 metres of the missile. Wait for it, then { $key_flare }.
mission-missiles-debriefing = Launch close, and flare late.

## Energy

mission-energy-title = Energy
mission-energy-about = Trade speed for height, and height for speed.
mission-energy-briefing-1 =
    Speed and height are one currency. Climbing spends speed, diving buys it back, and a hard turn burns it for nothing.
    Too slow, and the wing stalls.
mission-energy-briefing-2 =
    Hold { $key_boost } for a few seconds of extra power; it refills when you let go. Hold { $key_brake } to slow down.
    You turn tightest at cruising speed.
mission-energy-place-the-top = The top
# Marram
mission-energy-radio-1 = Up to the top. Watch your speed fall, and hold { $key_boost } before it runs out.
mission-energy-objective-1 = Climb through the rings
# Marram
mission-energy-radio-2 = Stalled? Point the nose down, gather speed, and try again with { $key_boost }.
# Marram
mission-energy-radio-3 = Now cash it in. Dive, and watch the speed come back.
mission-energy-objective-2 = Dive through the rings
# Marram
mission-energy-radio-4 = Hard left after the next ring. Hold { $key_brake } and the turn tightens.
mission-energy-debriefing = Height is speed in the bank. Arrive with some.

## Bombs and rockets

mission-bombing-title = Bombs and rockets
mission-bombing-about = Wreck things on the ground.
mission-bombing-briefing-1 =
    The ring on the ground shows where a bomb would fall now. Fly level at about 150 metres, walk the ring on to the
    target, and press { $key_bomb }. Below 60 metres, the blast catches you too.
mission-bombing-briefing-2 =
    You also carry one special weapon, which you choose in the hangar. Today it is rockets: point, and hold
    { $key_special }.
mission-bombing-place-old-tank = Old tank
mission-bombing-place-fuel-dump = Fuel dump
# Marram
mission-bombing-radio-1 = Fly level. When the ring on the ground reaches the tank and turns red, press { $key_bomb }.
mission-bombing-objective-1 = Bomb the tank
# Marram
mission-bombing-radio-2 = Go out a kilometre and come back level. We send up a new bomb every 25 seconds.
# Marram
mission-bombing-radio-3 = Another, across the sound. Rockets reach only 800 metres, so dive gently and wait.
# Marram
mission-bombing-radio-4 = When a small white ring appears, put the sight on it, hold { $key_special }, and pull up.
mission-bombing-objective-2 = Rocket the fuel dump
# Marram
mission-bombing-radio-5 = Go out a kilometre and dive again. Your guns will do it too, only slowly.
mission-bombing-debriefing = The ground crew would like their shed back.

## Landing

mission-landing-title = Landing
mission-landing-about = Come down on a runway, in one piece.
mission-landing-briefing-1 = A landing repairs and rearms you, at any airfield. Follow the rings down to the runway.
mission-landing-briefing-2 =
    Lower the gear with { $key_gear } and the flaps with { $key_flaps }. Set a low power with { $key_throttle }, keep
    the wings level, and let it settle. Then hold { $key_brake }.
mission-landing-place-runway = Runway
# Marram
mission-landing-radio-1 = Gear down with { $key_gear }. Flaps down with { $key_flaps }.
mission-landing-objective-1 = Follow the glide path
mission-landing-objective-2 = Land and stop
# Marram
mission-landing-radio-2 = Go round. Gear down, wings level, and sink gently on to the runway.
# Marram
mission-landing-radio-3 = Slow to about 250 km/h. You set the power with { $key_throttle }.
# Marram
mission-landing-radio-4 = Aim at the near end. Level off just above it, then { $key_brake }.
mission-landing-debriefing = You have your wings. The Mail has a job for you.

## First Light

mission-first-light-title = First Light
mission-first-light-about = Your first round for the Island Mail. Someone has put up a toll gate in the sky.
mission-first-light-briefing-1 =
    The Island Mail has flown these waters for sixty years, and never paid for the air. Last week a firm called the Levy
    wrote to say that it now owns the sky, and enclosed a bill.
mission-first-light-briefing-2 =
    Fly the morning round with your flight, and see what they have been building off the lighthouse. Marram, the
    postmistress, is on the radio.
mission-first-light-place-village = Village
mission-first-light-place-lighthouse = Lighthouse
mission-first-light-place-toll-gate = Toll gate
# Marram
mission-first-light-radio-1 = Morning, Mail flight. Follow the rings round by the village.
# Marram
mission-first-light-radio-2 = The others are your wingmen. { $key_orders } tells them what to do.
mission-first-light-objective-1 = Fly the morning round
# Marram
mission-first-light-radio-3 = The village has had no post for a week. They think we have been reading it.
# Levy
mission-first-light-radio-4 = Mail aircraft, you are using our sky. The first minute is free.
# Marram
mission-first-light-radio-5 = Ignore him. { $key_boost } gets you there sooner.
# Marram
mission-first-light-radio-6 = There is the lighthouse. The keeper says to look left of it.
# Marram
mission-first-light-radio-7 = Balloons, with a price list hanging from each. Cut them down.
mission-first-light-objective-2 = Shoot down the toll gate
# Levy
mission-first-light-radio-8 = Unlicensed aircraft, you have damaged company property. Hold still.
# Marram
mission-first-light-radio-9 = They have guns. Well, so have you.
mission-first-light-objective-3 = Fight off the Levy
# Marram
mission-first-light-radio-10 = More from the east, with missiles. Keep a thumb on { $key_flare }.
# Marram
mission-first-light-radio-11 =
    That was to keep you busy. They have moored an airship to the north, right across our route.
# Marram
mission-first-light-radio-12 = It has a flak gun. Weave on your way in.
mission-first-light-objective-4 = Destroy the airship
mission-first-light-objective-5 = Shoot down its guards
# Marram
mission-first-light-radio-13 =
    That ship brought the balloons, and has a hold full of them. Dive on it, and hold { $key_special } as well as
    { $key_fire }.
mission-first-light-objective-6 = Sink the balloon tender
# Marram
mission-first-light-radio-14 = The sea is full of sacks. Our sacks! That is a week of missing post.
# Marram
mission-first-light-radio-15 =
    The boats will fetch it. Lead them in, low over the water, and pop any balloon that got loose.
mission-first-light-objective-7 = Show the boats the way
mission-first-light-objective-8 = Pop the stray balloons
# Marram
mission-first-light-radio-16 = Come home. The last of them are on your heels, so do not bring them in with you.
mission-first-light-objective-9 = Clear your tail
mission-first-light-debriefing = The Levy has sent a second bill, for one airship. Marram has framed it.

## The Mail Gets Through

mission-the-mail-title = The Mail Gets Through
mission-the-mail-about = Escort two slow freighters over the mountains.
mission-the-mail-briefing-1 =
    The Levy has closed the passes, and the high villages have had no post or medicine for a month. Two Bisons will
    carry it all. They cannot fight, and they will not turn back.
mission-the-mail-briefing-2 =
    Stay near them. The Levy's fighters will ignore you and go for the cargo, so shoot whatever is behind a Bison. At
    least one must get there.
mission-the-mail-place-meeting = Meeting
mission-the-mail-place-the-pass = The pass
mission-the-mail-place-high-village = High village
# Marram
mission-the-mail-radio-1 = The Bisons are waiting to the south. Go and find them.
mission-the-mail-objective-1 = Meet the freighters
# Parcel
mission-the-mail-radio-2 = There you are. We fly straight and slow, and we shut our eyes.
mission-the-mail-objective-2 = Escort the freighters
mission-the-mail-failure-1 = Both freighters are down, and the mail with them.
mission-the-mail-objective-3 = Lose neither
# Marram
mission-the-mail-radio-3 = Fighters, coming down from the north.
# Parcel
mission-the-mail-radio-4 = Wasps ahead! They have missiles!
# Parcel
mission-the-mail-radio-5 = Wave off! There are guns on the village strip. The Levy got here first.
# Marram
mission-the-mail-radio-6 = The Bisons will circle, but not for long. Go ahead and clear it.
mission-the-mail-objective-4 = Destroy the guns on the strip
mission-the-mail-failure-2 = The freighters ran dry before the strip was clear.
# Parcel
mission-the-mail-radio-7 = Coming in. Fetch us, please. There are jets about.
mission-the-mail-objective-5 = See the freighters in
mission-the-mail-failure-3 = Both freighters are down, within sight of the village.
mission-the-mail-debriefing =
    Eleven sacks delivered. In one was a Levy timetable, posted to us by someone who signs with a heron.

## Milk Run

mission-milk-run-title = Milk Run
mission-milk-run-about = A convoy in fog. Keep ours alive, and then find theirs.
mission-milk-run-briefing-1 =
    Fuel for the whole Mail is coming up the valley road in three lorries, under cover of fog. The fog hides the Levy
    just as well: you will see a raider only when it is close, or when it fires.
mission-milk-run-briefing-2 = Keep low, and near the lorries. Shoot at muzzle flashes, and mind the hills.
mission-milk-run-place-our-convoy = Our convoy
# Marram
mission-milk-run-radio-1 = Somewhere under that is a road. Follow the marker down.
mission-milk-run-objective-1 = Find the road
# Lorry
mission-milk-run-radio-2 = Is that you up there? We cannot see the bonnet. Setting off.
mission-milk-run-objective-2 = Escort the convoy
mission-milk-run-failure-1 = The fuel is burning on the valley road.
mission-milk-run-objective-3 = Save three vehicles
# Lorry
mission-milk-run-radio-3 = Engines, to the east. Not yours.
# Marram
mission-milk-run-radio-4 = Two lots this time. One is for you, and one for the lorries.
# Lorry
mission-milk-run-radio-5 = More of them. How far is this village?
# Lorry
mission-milk-run-radio-6 = We are in. But we passed tyre tracks: they had the same idea, on the north-east road.
# Marram
mission-milk-run-radio-7 = And the fog is lifting. Catch them in the open. Stay under 50 metres near their launchers.
mission-milk-run-objective-4 = Destroy the Levy's convoy
mission-milk-run-objective-5 = Silence the launchers
# Levy
mission-milk-run-radio-8 = That fuel will be added to your account.
mission-milk-run-objective-6 = Beat off the collectors
# Marram
mission-milk-run-radio-9 = Come and see your fuel. Mind the fog patches.
mission-milk-run-debriefing = We have our fuel, and theirs is on fire. The Levy's letters have stopped being polite.

## Heavy Weather

mission-heavy-weather-title = Heavy Weather
mission-heavy-weather-about = A bomber stream is on its way to the sorting office.
mission-heavy-weather-briefing-1 =
    The Levy has decided to repossess our airfield, from above. Bombers are coming from the east in waves, with fighters
    around them.
mission-heavy-weather-briefing-2 =
    Meet each wave as far out as you can. A Bison takes a lot of hitting, so bring the cannon or rockets, and leave the
    fighters to your wingmen. We can spare some buildings, but not all of them.
mission-heavy-weather-place-sorting-office = Sorting office
mission-heavy-weather-place-patrol-line = Patrol line
# Marram
mission-heavy-weather-radio-1 = Out to the patrol line, and keep under the cloud.
mission-heavy-weather-objective-1 = Fly to the patrol line
# Marram
mission-heavy-weather-radio-2 = First wave, due east. No escort. They think we have no guns.
mission-heavy-weather-objective-2 = Stop the bombers
mission-heavy-weather-objective-3 = Keep the office standing
mission-heavy-weather-failure-1 = The sorting office is rubble.
# Marram
mission-heavy-weather-radio-3 = Second wave, north-east, with fighters.
# Marram
mission-heavy-weather-radio-4 = And a third, south-east. They are drawing you a long way out.
# Heron
mission-heavy-weather-radio-5 = Mail flight, look behind you. The stream was bait.
# Marram
mission-heavy-weather-radio-6 = Who was that? Never mind: raiders, low in the south-west! Get back here!
mission-heavy-weather-objective-4 = Catch the low raiders
# Marram
mission-heavy-weather-radio-7 = Here comes all they have left, from the south-east.
mission-heavy-weather-objective-5 = Stop the last wave
mission-heavy-weather-objective-6 = Lose no building
# Levy
mission-heavy-weather-radio-8 = If we cannot have the building, we shall have the staff.
mission-heavy-weather-objective-7 = Beat off the jets
mission-heavy-weather-debriefing =
    The office stands. One pilot of their escort flew the whole raid without firing: a grey Lance, with a heron on it.

## Under the Rim

mission-under-the-rim-title = Under the Rim
mission-under-the-rim-about = A canyon run under the radar, and a faster one back.
mission-under-the-rim-briefing-1 =
    The timetable was true: the Levy steers all its raids from one radar, deep in the canyon country. Fly high, and it
    will see you long before you see it.
mission-under-the-rim-briefing-2 =
    Follow the rings along the canyon floor, and stay under 170 metres. If the alarm starts to rise, get down. Destroy
    the radar, and leave the way that Marram tells you.
mission-under-the-rim-place-canyon-mouth = Canyon mouth
mission-under-the-rim-place-way-out = Way out
# Marram
mission-under-the-rim-radio-1 = Down into it. Not a word until you are there.
mission-under-the-rim-objective-1 = Follow the canyon
mission-under-the-rim-objective-2 = Stay under 170 m
mission-under-the-rim-failure-1 = The radar saw you, and the Levy has shut the canyon.
# Marram
mission-under-the-rim-radio-2 = Up and at it. The launchers are useless without their own radar.
mission-under-the-rim-objective-3 = Destroy both radars
mission-under-the-rim-objective-4 = Wreck the tower and the fuel
# Marram
mission-under-the-rim-radio-3 = Now the tower and its fuel, or they will have it mended by Friday.
# Marram
mission-under-the-rim-radio-4 =
    Lorries, making off with the spare dish. Come in along the road, and take the armoured car first.
mission-under-the-rim-objective-5 = Stop the lorries
# Levy
mission-under-the-rim-radio-5 = Thank you for coming. We have been expecting you since Tuesday.
# Marram
mission-under-the-rim-radio-6 = It is a trap. Fight your way clear.
mission-under-the-rim-objective-6 = Break the ambush
# Marram
mission-under-the-rim-radio-7 = Jets behind you, and more coming. Out by the east canyon, as fast as you dare.
mission-under-the-rim-objective-7 = Run for it
mission-under-the-rim-failure-2 = The Levy closed the east canyon before you were through.
# Marram
mission-under-the-rim-radio-8 = A last few across your way. These drop mines, so do not sit in their track.
mission-under-the-rim-objective-8 = Clear the way home
mission-under-the-rim-debriefing =
    The Levy is blind from here to the sea. They knew that you were coming, though, and someone will be blamed.

## Lamps Out

mission-lamps-out-title = Lamps Out
mission-lamps-out-about = A night raid on the Levy's airfield, and a landing in the dark.
mission-lamps-out-briefing-1 =
    With the radar gone, we can return their visit. The Levy's bombers stand in three hangars on the eastern field. Go
    in low across the water, kill the flak, and then bomb the hangars.
mission-lamps-out-briefing-2 =
    Their night fighters will take a while to find their boots. Afterwards, land at home: we will light the runway.
mission-lamps-out-place-levy-airfield = Levy airfield
# Marram
mission-lamps-out-radio-1 = Follow the rings in. Trust them more than your eyes.
mission-lamps-out-objective-1 = Cross the sound
# Marram
mission-lamps-out-radio-2 = Wait. There is a picket ship behind you, and it will call out your way home. Blind it first.
mission-lamps-out-objective-2 = Knock out the picket's radar
# Marram
mission-lamps-out-radio-3 = Guns first. Never fly straight at them for long.
mission-lamps-out-objective-3 = Destroy the flak
mission-lamps-out-objective-4 = Bomb the hangars
mission-lamps-out-objective-5 = Burn the fuel
# Marram
mission-lamps-out-radio-4 = Now the hangars. Ring on the roof, then { $key_bomb }.
# Levy
mission-lamps-out-radio-5 = Who is making that noise? Get the Owls up!
# Marram
mission-lamps-out-radio-6 =
    Do not come home yet! Fighters were up all along, waiting for you to show them where we live.
# Marram
mission-lamps-out-radio-7 = Their missiles ignore flares. Get behind a hill, or make the shooter turn away.
mission-lamps-out-objective-6 = Shoot down the night fighters
# Marram
mission-lamps-out-radio-8 = And the ones who overslept, from the east.
# Marram
mission-lamps-out-radio-9 = The lamps are lit. Gear with { $key_gear }, flaps with { $key_flaps }, and gently.
mission-lamps-out-debriefing =
    No more bombers. On the way home, the grey Lance passed you in the dark, and rocked its wings.

## The Heron

mission-the-heron-title = The Heron
mission-the-heron-about = The Levy's best pilot asks for a duel among the peaks.
mission-the-heron-briefing-1 =
    A card has come, with a heron on it: "They suspect me. I must be seen to kill you, or to try. The high peak, at
    sunset. I will not miss on purpose."
mission-the-heron-briefing-2 =
    The Heron has never lost a fight, and flies a Lance with more armour than is fair. It is faster than you, and turns
    wider. Make it a turning fight.
mission-the-heron-place-the-high-peak = The high peak
# Marram
mission-the-heron-radio-1 = I do not like it. But I would like to know who has been writing to us.
mission-the-heron-objective-1 = Fly up the valley
mission-the-heron-objective-2 = Climb to the peak
# Egret
mission-the-heron-radio-2 = The Heron does not fight just anybody. Get past us first.
mission-the-heron-objective-3 = Beat the Heron's seconds
# Bittern
mission-the-heron-radio-3 = Those were the apprentices.
# Heron
mission-the-heron-radio-4 = Neatly done. They are watching, so forgive me.
mission-the-heron-objective-4 = Shoot down the Heron
# Heron
mission-the-heron-radio-5 = You fly like a postman. Use the mountain!
# Heron
mission-the-heron-radio-6 = Ow. I had a Wasp hidden under a haystack. It has no guns, and I should like to resign.
# Levy
mission-the-heron-radio-7 = Resignation refused.
mission-the-heron-objective-5 = Bring the Heron home
mission-the-heron-failure-1 = The Levy has closed the Heron's account.
# Heron
mission-the-heron-radio-8 = More ahead. I trained those, I am sorry to say.
mission-the-heron-debriefing =
    The Heron has brought us a kettle, a low opinion of our aircraft, and the position of the Levy's fleet.

## The Toll Fleet

mission-toll-fleet-title = The Toll Fleet
mission-toll-fleet-about = Launch from a carrier, sink a fleet, and have a deck to come back to.
mission-toll-fleet-briefing-1 =
    The ferry company has lent us a ship with a flat roof. From it we can reach the fleet that carries the Levy's
    takings: two freighters, and a destroyer.
mission-toll-fleet-briefing-2 =
    Hold { $key_boost } to fire the catapult. You carry torpedoes: come in under 90 metres with open water ahead, aim at
    the gold diamond in front of the ship, and press { $key_special } at about 500 metres.
mission-toll-fleet-place-our-carrier = Our carrier
mission-toll-fleet-place-toll-fleet = Toll fleet
# Ferry
mission-toll-fleet-radio-1 = Deck is clear. Hold { $key_boost }, and mind the gap.
mission-toll-fleet-objective-1 = Find the fleet
# Heron
mission-toll-fleet-radio-2 = The destroyer has missiles. Under 50 metres they cannot see you.
mission-toll-fleet-objective-2 = Sink the fleet
# Heron
mission-toll-fleet-radio-3 = Bombs and guns sink ships too. Torpedoes are only quicker.
# Marram
mission-toll-fleet-radio-4 = Their fighters have woken up.
# Ferry
mission-toll-fleet-radio-5 = Bombers to the north-east, and heading for us! We are not insured for this!
mission-toll-fleet-objective-3 = Stop the counterstrike
mission-toll-fleet-objective-4 = Keep the carrier afloat
mission-toll-fleet-failure-1 = The ferry is sunk, and you have nowhere to land.
# Heron
mission-toll-fleet-radio-6 = Those ships rode too high to be full. The real takings are slipping away to the south.
mission-toll-fleet-objective-5 = Sink the treasure ship
mission-toll-fleet-objective-6 = Sink its escort
# Ferry
mission-toll-fleet-radio-7 =
    Come aboard. Gear with { $key_gear } and flaps with { $key_flaps }, and follow the gates in from astern.
mission-toll-fleet-objective-7 = Land on the carrier
# Ferry
mission-toll-fleet-radio-8 = From behind, below full power. The wires will do the rest.
mission-toll-fleet-debriefing = A year of tolls is on the sea bed. The fishermen have never been so keen on diving.

## Far Side

mission-far-side-title = Far Side
mission-far-side-about = The Levy keeps its books on the Moon. Race to wreck them.
mission-far-side-briefing-1 =
    Every debt that the Levy claims is written in one place, where no court can reach: three relay stations on the Moon.
    The Heron knows where they keep the keys to the Skiffs.
mission-far-side-briefing-2 =
    Once the first station falls, the others start sending the books to safety. Be quick. A Skiff can hover, but one
    that hovers is easy to hit.
mission-far-side-place-first-relay = First relay
mission-far-side-place-second-relay = Second relay
mission-far-side-place-third-relay = Third relay
mission-far-side-place-the-vault = The vault
mission-far-side-place-the-ride-home = The ride home
# Heron
mission-far-side-radio-1 = Keep to the craters. And try not to look at the view.
mission-far-side-objective-1 = Cross the craters
mission-far-side-objective-2 = Destroy the first relay
mission-far-side-objective-3 = Destroy the other two
mission-far-side-failure-1 = The books are safe on the far side, and so are the debts.
# Heron
mission-far-side-radio-2 = That has started the clock. Go!
# Heron
mission-far-side-radio-3 = Nothing can get out now. The vault is on the landing field, with two guns beside it.
mission-far-side-objective-4 = Flatten the vault
# Levy
mission-far-side-radio-4 = Did you think we kept no copy on paper?
# Heron
mission-far-side-radio-5 = Three couriers, running for the far side, and dropping mines. Not one must get away.
mission-far-side-objective-5 = Catch the couriers
mission-far-side-failure-2 = A courier got away with the books.
# Marram
mission-far-side-radio-6 = Well done. Now, they seem to be between you and the ride home.
mission-far-side-objective-6 = Clear the sky
mission-far-side-objective-7 = Get to the ride home
mission-far-side-debriefing =
    Nobody on the islands owes anything to anyone. The Levy has one asset left, and it is on its way.

## The Assessor

mission-the-assessor-title = The Assessor
mission-the-assessor-about = A flying fortress, taken apart piece by piece.
mission-the-assessor-briefing-1 =
    The Levy's head office has wings. It is called the Assessor, it is wider than our village, and it is circling the
    islands, choosing what to flatten first.
mission-the-assessor-briefing-2 =
    Nothing will get through its hull while anything on it works. Take off the guns, then the engines, and then finish
    it. Rockets or the cannon will help. The Heron flies with you.
# Levy
mission-the-assessor-radio-1 = This is your final notice.
# Heron
mission-the-assessor-radio-2 = Fighters first. It is not going anywhere quickly.
mission-the-assessor-objective-1 = Break through the screen
# Marram
mission-the-assessor-radio-3 = Four turrets, a radar and a launcher, all on top. Dive on them, and pull out early.
mission-the-assessor-objective-2 = Shoot off its weapons
# Heron
mission-the-assessor-radio-4 = It is opening its doors. Those are the directors, and they can fly.
mission-the-assessor-objective-3 = Dismiss the board
# Marram
mission-the-assessor-radio-5 = Now the engines.
mission-the-assessor-objective-4 = Destroy the engines
mission-the-assessor-objective-5 = Bring it down
# Heron
mission-the-assessor-radio-6 = It is gliding. Put all you have into the hull!
# The Chairman
mission-the-assessor-radio-7 = I was saving this aircraft for my retirement.
mission-the-assessor-objective-6 = Settle the account
# Marram
mission-the-assessor-radio-8 =
    The whole village is out on the field. Come and land: gear with { $key_gear }, flaps with { $key_flaps }.
mission-the-assessor-debriefing =
    The sky is nobody's again. Marram says that the second post is late, and would you mind.

## Round the Islands

mission-archipelago-race-title = Round the Islands
mission-archipelago-race-about = Between the islands, with your wheels in the spray.
mission-archipelago-race-briefing-1 =
    Between the islands, with your wheels in the spray. The clock stops at the last ring, and a crash puts you back at
    the one before. The pale aircraft is the ghost of your best run.

## Round the Mountain

mission-alpine-race-title = Round the Mountain
mission-alpine-race-about = Down the lake, over the saddle, and right round the mountain.
mission-alpine-race-briefing-1 =
    Down the lake, over the saddle, and right round the mountain. The clock stops at the last ring, and a crash puts you
    back at the one before. The pale aircraft is the ghost of your best run.

## The Slot

mission-canyon-race-title = The Slot
mission-canyon-race-about = Down the canyon, below the rim.
mission-canyon-race-briefing-1 =
    Down the canyon, below the rim. The clock stops at the last ring, and a crash puts you back at the one before. The
    pale aircraft is the ghost of your best run.

## Crater Hop

mission-moon-race-title = Crater Hop
mission-moon-race-about = From crater to crater, under a black sky.
mission-moon-race-briefing-1 =
    From crater to crater, under a black sky. The clock stops at the last ring, and a crash puts you back at the one
    before. The pale aircraft is the ghost of your best run.

## Lowland Dash

mission-fractal-race-title = Lowland Dash
mission-fractal-race-about = Round the foot of the mountain, and home up the coast.
mission-fractal-race-briefing-1 =
    Round the foot of the mountain, and home up the coast. The clock stops at the last ring, and a crash puts you back
    at the one before. The pale aircraft is the ghost of your best run.
