### The HUD: everything that is drawn over a match.
###
### $key, and any variable that ends in "key" or "keys", holds the names of the player's own keys or buttons.

## Weapons, gear, damage and warnings

# These nine stand beside a row of pips. About 10 letters each; "LONG" is the long-range missile.
hud-store-missiles = MISSILES
hud-store-flares = FLARES
hud-store-bombs = BOMBS
hud-store-rockets = ROCKETS
hud-store-cannon = CANNON
hud-store-long-missiles = LONG
hud-store-torpedoes = TORPEDOES
hud-store-mines = MINES
hud-store-smoke = SMOKE
hud-status-gear-down = GEAR DOWN
hud-status-flaps-down = FLAPS DOWN
hud-status-brake = BRAKE
hud-status-engine-hit = ENGINE HIT
hud-status-left-wing-hit = LEFT WING HIT
hud-status-right-wing-hit = RIGHT WING HIT
hud-status-tail-hit = TAIL HIT
hud-warning-terrain = PULL UP
hud-warning-locked = A FOE IS LOCKING ON
hud-warning-stall = STALL: LOWER THE NOSE
hud-warning-outside-arena = RETURNING TO THE ARENA
hud-warning-arena-edge = ARENA EDGE: TURN BACK
hud-warning-missile-hide = MISSILE: GET OUT OF SIGHT
hud-warning-missile-turn = MISSILE: TURN HARD
# The missile is still too far away for a flare to fool it.
hud-warning-missile-wait = MISSILE: WAIT FOR IT
hud-warning-missile-flare = MISSILE: { $key } FOR A FLARE

## Landing and taking off

hud-landing-too-steep = Too steep to land
hud-landing-gentle = Gentle enough to land
hud-landing-stop = Hold { $key } to stop
hud-landing-repair = Stay down to be repaired. { $key } brakes
hud-landing-ready-to-rise = Ready. Hold { $key } to rise
hud-landing-ready = Ready. Hold { $key } for full power, then raise the nose

## Landing on an aircraft carrier

hud-deck-marker = Carrier { $distance }
hud-deck-hover = Stop over the deck, and hold { $key }
hud-deck-lower-gear = To land, lower gear and flaps: { $gear_key } and { $flaps_key }
# The gates are frames that are drawn along the glide path.
hud-deck-low = Low: climb to the gates
hud-deck-high = High: sink to the gates
hud-deck-left = Come left
hud-deck-right = Come right
hud-deck-too-fast = Ease the throttle, or the wires will not catch you
hud-deck-on-path = On the glide path
hud-deck-repair = Stay on deck to be repaired
# "She" is the ship.
hud-deck-sinking = She is sinking. Hold { $key } for the catapult
hud-deck-enemy = No help on an enemy's deck. Hold { $key } for the catapult
hud-deck-ready = Ready. Hold { $key } for the catapult

## Gauges

# These three stand beside a bar. About 8 letters each. "Power" is the throttle.
hud-gauge-health = HEALTH
hud-gauge-boost = BOOST
hud-gauge-power = POWER
# Below a dial in the cockpit.
hud-gauge-power-dial = power { $percent }%
# The points of the compass, one letter each.
hud-compass-north = N
hud-compass-east = E
hud-compass-south = S
hud-compass-west = W

## Radar

# Enemies can see where the pilot is. About 12 letters.
hud-radar-revealed = REVEALED

## Sights and markers

hud-sight-torpedo = TORPEDO
hud-sight-guns-hot = GUNS HOT
hud-sight-bomb = BOMB: { $key }
# The pilot's missile is guided only while the aircraft points at the target.
hud-sight-hold-lock = KEEP YOUR NOSE ON IT
hud-sight-locked = LOCKED: { $keys }
# Joins the keys in the message above.
hud-sight-either-key = { $keys } or { $key }
# Where an enemy was last seen.
hud-marker-last-seen = last seen
hud-marker-fight = To the fight { $distance }
hud-marker-bot = { $name } (bot)
# The target has just appeared, and cannot be harmed yet.
hud-marker-protected = protected
hud-marker-runway = Runway

## Zones that teams capture

hud-zone-guarded = { $distance }, guarded
# "It" is the zone that the pilot is in.
hud-zone-taking = Taking it: stay inside
hud-zone-destroy-guns = Destroy its guns first
hud-zone-held = Your team holds it
hud-zone-contested = Contested: drive them out

## Objectives and scores

hud-objective-too-high = TOO HIGH
# Each of the rest stands below a score. About 12 letters.
hud-score-leader = LEADER
hud-score-second = SECOND
hud-score-you = YOU
hud-score-best-rival = BEST RIVAL
hud-score-kills = KILLS
hud-score-points = POINTS
hud-score-blue = BLUE
hud-score-orange = ORANGE
hud-score-your-team = YOUR TEAM
hud-score-theirs = THEIRS

## The event feed and announcements

hud-feed-joined = { $name } joined
hud-feed-left = { $name } left
hud-feed-bailed-out = { $name } bailed out
hud-feed-you-made-bail-out = You made { $name } bail out
hud-feed-made-bail-out = { $killer } made { $name } bail out
# The player has shot this pilot down.
hud-feed-shot-down = { $name } shot down
hud-feed-combo = COMBO ×{ $multiplier }
hud-feed-wave = WAVE { $number }
# In these three, $landmark is a bare noun, such as "bridge" or "arch".
hud-feed-stunt-by-other = { $name } flew through the { $landmark }
hud-feed-stunt-pursued = Through the { $landmark } under pursuit!
hud-feed-stunt = Through the { $landmark }
hud-feed-stunt-reward = Boost refilled, and every lock on you broken
# $object is a bare noun with a capital, such as "Hangar".
hud-feed-you-destroyed = { $object } destroyed
# $object has its article, as in "a hangar".
hud-feed-destroyed = { $name } destroyed { $object }
hud-feed-steering = Steering: { $steering }
hud-feed-next-aircraft = Your next aircraft: { $aircraft }

## How an aircraft was lost. $you says which part the player had, if any: "victim", "killer" or "neither".

hud-kill-guns =
    { $you ->
        [victim] { $killer } shot you down
        [killer] You shot { $victim } down
       *[neither] { $killer } shot { $victim } down
    }
hud-kill-forced-down =
    { $you ->
        [victim] { $killer } forced you down
        [killer] You forced { $victim } down
       *[neither] { $killer } forced { $victim } down
    }
hud-kill-collision =
    { $you ->
        [victim] You collided with { $killer }
        [killer] { $victim } collided with you
       *[neither] { $victim } collided with { $killer }
    }
hud-kill-missile =
    { $you ->
        [victim] { $killer } got you with a missile
        [killer] You got { $victim } with a missile
       *[neither] { $killer } got { $victim } with a missile
    }
hud-kill-bomb =
    { $you ->
        [victim] { $killer } bombed you
        [killer] You bombed { $victim }
       *[neither] { $killer } bombed { $victim }
    }
hud-kill-rockets =
    { $you ->
        [victim] { $killer } got you with rockets
        [killer] You got { $victim } with rockets
       *[neither] { $killer } got { $victim } with rockets
    }
hud-kill-cannon =
    { $you ->
        [victim] { $killer } got you with the cannon
        [killer] You got { $victim } with the cannon
       *[neither] { $killer } got { $victim } with the cannon
    }
hud-kill-long-missile =
    { $you ->
        [victim] { $killer } got you from afar
        [killer] You got { $victim } from afar
       *[neither] { $killer } got { $victim } from afar
    }
hud-kill-torpedo =
    { $you ->
        [victim] { $killer } torpedoed you
        [killer] You torpedoed { $victim }
       *[neither] { $killer } torpedoed { $victim }
    }
hud-kill-mine =
    { $you ->
        [victim] { $killer } got you with a mine
        [killer] You got { $victim } with a mine
       *[neither] { $killer } got { $victim } with a mine
    }
# Here $killer may also be a thing, such as "Flak" or "A missile".
hud-kill-blast =
    { $you ->
        [victim] { $killer } got you
        [killer] You got { $victim }
       *[neither] { $killer } got { $victim }
    }
# $object is a bare noun, such as "balloon".
hud-kill-rammed =
    { $you ->
        [victim] You flew into the { $object }
       *[neither] { $victim } flew into the { $object }
    }
hud-kill-bailed-out =
    { $you ->
        [victim] You bailed out
       *[neither] { $victim } bailed out
    }
hud-kill-went-down =
    { $you ->
        [victim] You went down
       *[neither] { $victim } went down
    }
hud-kill-water =
    { $you ->
        [victim] You hit the water
       *[neither] { $victim } hit the water
    }
hud-kill-land =
    { $you ->
        [victim] You crashed
       *[neither] { $victim } crashed
    }
hud-kill-obstacle =
    { $you ->
        [victim] You hit an obstacle
       *[neither] { $victim } hit an obstacle
    }

## The kill camera, which replays how the player was shot down

hud-kill-camera-title = KILL CAMERA
hud-kill-camera-guns = Guns
hud-kill-camera-collision = Collision
hud-kill-camera-forced-down = Forced down
hud-kill-camera-skip = { $key } skips this

## Waiting to respawn

hud-respawn-countdown = Back in the air in { $seconds }
hud-respawn-no-spare = No spare aircraft is left
hud-respawn-next-wave = You fly with the next wave
hud-respawn-stand-by = Stand by
hud-respawn-swap = { $key } for another aircraft

## Hints for a first flight

hud-hint-click = Click to steer with the mouse
hud-hint-steer-touch = Steer with your left thumb
# In these three, the word in capitals is the label of a touch screen's button.
hud-hint-boost-touch = Hold BOOST to go faster
hud-hint-shoot-touch = Aim at the gold ◇, and hold GUNS
hud-hint-flare-touch = A FLARE fools a missile. Try one
hud-hint-steer-stick = Steer with the stick, towards the red marks
hud-hint-steer-mouse = Steer with the mouse, or with { $keys }
hud-hint-steer-keys = Steer with { $keys }
hud-hint-boost = Hold { $key } to boost
hud-hint-boost-and-power = Hold { $boost_key } to boost. { $faster_key } and { $slower_key } set the power
hud-hint-shoot = Close in, put the crosshair on the gold ◇, and fire: { $key }
hud-hint-flare = A flare fools a missile. Try one: { $flare_key }. { $help_key } shows every key

## Chat and radio

hud-chat-to-team = { $name }, to the team: { $text }
hud-chat-spectator = { $name } (watching)
# The key turns to the radio menu's next page.
hud-radio-more = { $key }: more

## Touch controls

# On a small round button that shows further buttons. About 6 letters.
hud-touch-more = MORE

## The toolbar for spectators and replays

# These twelve are buttons. About 10 letters each.
hud-spectator-play = Play
hud-spectator-pause = Pause
hud-spectator-back = −5 s
hud-spectator-forward = +5 s
hud-spectator-slower = Slower
hud-spectator-faster = Faster
hud-spectator-previous-pilot = ◂ Pilot
hud-spectator-next-pilot = Pilot ▸
# The camera follows the best fight by itself.
hud-spectator-director = Director
# The camera moves freely.
hud-spectator-free = Free
hud-spectator-view = View
# Stop watching, and fly.
hud-spectator-take-seat = Take a seat
# $problem is the rest of the sentence, such as "is damaged after 3:07; copy it again from where it was recorded".
hud-replay-error = This replay { $problem }
hud-replay-cut-short = The recording was cut short here
hud-replay-end = The end
hud-spectator-pilot-gone = { $name } is down, or out of sight
hud-spectator-nobody = Nobody is in the air
hud-spectator-drag = Drag to look
# These three say what the keys do to the free camera.
hud-spectator-move = { $keys } move
hud-spectator-rise = { $keys } rise and sink
hud-spectator-hurry = { $key } hurries

## Network statistics

hud-stats-route = route
hud-stats-round-trip = round trip
hud-stats-loss = loss
# Data received, and data sent.
hud-stats-traffic = down, up
# Updates of the match's state from the server.
hud-stats-snapshots = snapshots
hud-stats-late-inputs = late inputs
# How far the game's prediction runs ahead of the server.
hud-stats-lead = flying ahead by
hud-stats-corrections = own corrections
# The error in the predicted positions of other aircraft.
hud-stats-others-error = others' error
# The usual time for a frame, and the longest.
hud-stats-frame = frame, worst
# The graphics quality.
hud-stats-preset = preset
hud-stats-milliseconds = { $time } ms
hud-stats-kilobits = { $rates } kbit/s
hud-stats-per-second = { $count } a second
hud-stats-count-up-to = { $count }, up to { $metres } m
hud-stats-up-to = up to { $metres } m
# These five say how the server is reached. "Punched" is by NAT hole punching.
hud-stats-route-none = none
hud-stats-route-local = local
hud-stats-route-direct = direct
hud-stats-route-punched = punched
hud-stats-route-relayed = relayed
