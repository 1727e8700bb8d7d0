### What the game is handed in English by servers, replays, data files and its own libraries.
###
### The game finds these messages by their English, so each must equal its source to the letter, and no two may be the
### same. A variable whose name starts with `count` or `number` is a number, and can choose a plural form. One that
### starts with `phrase` is another of these messages, already translated. Any other is kept as it came. A message that
### starts in lower case gets its capital from the game where it needs one.

## Modes

said-mode-ffa = Free for all
said-mode-ffa-about = Everyone against everyone. The most kills win.
said-mode-teams = Teams
said-mode-teams-about = Blue against orange. The team with the most kills wins.
said-mode-survival = Survival
said-mode-survival-about = Waves of enemies. Destroy all you can before you are shot down.
said-mode-bases = Bases
said-mode-bases-about = Bomb and strafe the other team's airfield, and guard your own.
said-mode-free = Free flight
said-mode-free-about = No enemies and no boundary. Explore, land and take off.
said-mode-conquest = Conquest
said-mode-conquest-about = Fly in a zone to take it. Each zone that your team holds scores.
said-mode-mission = Mission
said-mode-mission-about = Fly a mission together, with bots in the empty seats.

## Objectives
##
## These are on the HUD, so keep them short.

# The score that wins the round.
said-objective-first-to = FIRST TO { $count }
# How many of the other team's buildings must be destroyed.
said-objective-destroy = DESTROY { $count }
said-objective-get-ready = Get ready
# A wave of enemies.
said-objective-wave = Wave { $number }
said-objective-spare-aircraft = Spare aircraft
# Follows a number of targets, rings or aircraft that remain, and must suit any number.
said-caption-left = LEFT
# Goes with a number, and must suit any.
said-caption-foes-left = FOES LEFT
# Follows a number: how near the enemy is to noticing the player.
said-caption-alarm = % ALARM

## Squadrons of aces in Survival

name-squadron-crimson-talons = The Crimson Talons
name-squadron-night-herons = The Night Herons
name-squadron-iron-swifts = The Iron Swifts
name-squadron-storm-petrels = The Storm Petrels
name-squadron-ash-vipers = The Ash Vipers
name-squadron-last-ravens = The Last Ravens

## Awards at the end of a round
##
## Each has a title and a figure, on a small card.

# The most accurate pilot.
said-award-best-shot = Best shot
said-award-best-shot-figure = { $number }% hits
said-award-longest-streak = Longest streak
said-award-longest-streak-figure = { $count } kills
said-award-daredevil = Daredevil
said-award-daredevil-figure = { $count } stunts
said-award-wrecker = Wrecker
said-award-wrecker-figure = { $count } targets
said-award-longest-shot = Longest shot
# Metres.
said-award-longest-shot-figure = { $number } m
said-award-best-wingman = Best wingman
said-award-best-wingman-figure = { $count } assists
said-award-slippery = Slippery
said-award-slippery-figure = { $count } missiles fooled

## Orders to wingmen, and their replies

name-order-attack-my-target = attack my target
name-order-cover-me = cover me
# Fly in formation with me.
name-order-form-up = form up
# Fight as you see fit.
name-order-at-will = at will
said-order-attacking = Going for your target.
said-order-covering = Covering you.
said-order-forming-up = Forming up.
said-order-breaking-off = Breaking off. Good hunting.
said-order-not-flying = You must be flying to give orders.
said-order-no-wingman = No wingman is free to take orders.
said-order-no-target = You have no target to attack.

## What any mission can say

# The ground controller, as a speaker on the radio.
name-speaker-control = Control
said-mission-checkpoint = Checkpoint. You are repaired and rearmed.
said-mission-fuel-low = One minute of fuel left.
said-mission-no-aircraft = No aircraft is left.
said-mission-no-fuel = The flight ran out of fuel.
# The phrase is an objective, such as "Destroy the airship".
said-mission-failed = Failed: { $phrase }.
# A medal. The time reads like 3:07.
said-mission-for-silver = For silver, finish within { $time }.
said-mission-for-gold = For gold, finish within { $time }.
said-mission-for-gold-one-attempt = For gold, finish within { $time } in one attempt.
said-mission-for-gold-bonuses = For gold, finish within { $time }, with every bonus.
said-mission-for-gold-one-attempt-bonuses = For gold, finish within { $time } in one attempt, with every bonus.

## The vote after a mission

said-vote-checkpoint = Back to the checkpoint
said-vote-restart = Start again
# The phrase is a mission's title.
said-vote-next = Next: { $phrase }
said-vote-again = Fly it again

## The server's notices in the chat

said-notice-closing = The server closes after this round.
said-notice-idle = You were idle, so you are watching now.
said-notice-no-room-to-watch = There is no room for another spectator.
said-notice-no-seat = Every seat is taken.
said-notice-about-to-close = The server is about to close.
said-notice-line-too-long = Not sent: a line has at most { $count } characters.
said-notice-too-many-lines =
    Not sent: you can say { $count_lines } lines at once, and then one every { $count_seconds } seconds.
said-notice-too-many-talking = Not sent: too many are talking; try again in a moment.

## Worlds, times of day and weather

name-world-archipelago = archipelago
# A world of high mountains.
name-world-alpine = alpine
name-world-canyon = canyon
name-world-moon = moon
name-world-fractal = fractal
name-time-dawn = dawn
name-time-noon = noon
name-time-sunset = sunset
name-time-night = night
# A clear sky.
name-weather-clear = clear
name-weather-cloudy = cloudy
name-weather-overcast = overcast
name-weather-rain = rain
name-weather-storm = storm
name-weather-fog = fog

## Landmarks
##
## A pilot who flies through one has done a stunt.

name-landmark-bridge = bridge
# A tall railway bridge.
name-landmark-trestle = trestle
name-landmark-dam = dam
name-landmark-harbour = harbour
name-landmark-lighthouse = lighthouse
# Of natural rock.
name-landmark-arch = arch
# Pillars of rock in the sea.
name-landmark-stacks = stacks
# A radio mast.
name-landmark-mast = mast
# Wind turbines.
name-landmark-turbines = turbines
name-landmark-cableway = cableway
# The wreck of a great spacecraft.
name-landmark-hull = hull

## Sides, bots, difficulty and medals

name-side-blue = blue
name-side-orange = orange
# Bots that match the skill of the people who play.
name-skill-adaptive = adaptive
name-skill-rookie = rookie
name-skill-veteran = veteran
name-skill-ace = ace
name-difficulty-easy = easy
name-difficulty-normal = normal
name-difficulty-hard = hard
name-medal-bronze = bronze
name-medal-silver = silver
# Also a paint.
name-medal-gold = gold

## Paints and emblems

# The colours of a training aircraft.
name-paint-trainer = trainer
name-paint-racer = racer
name-paint-desert = desert
name-paint-glacier = glacier
name-paint-midnight = midnight
# The colours of the Heron, the campaign's enemy ace.
name-paint-heron = heron
name-emblem-chevron = chevron
# Rings of colour, as on the wing of a military aircraft.
name-emblem-roundel = roundel
# The shape.
name-emblem-diamond = diamond
# Of lightning.
name-emblem-bolt = bolt
name-emblem-star = star
name-emblem-crown = crown

## Aircraft

said-aircraft-kestrel = All-round propeller fighter with the longest boost
said-aircraft-wasp = Aerobatic biplane: turns tightest, breaks soonest
said-aircraft-bison = Heavy twin: slow to turn, tough and hard-hitting
said-aircraft-lance = Jet: fastest, with wide turns and the most missiles
said-aircraft-skiff = Spaceship: hovers, and lands on any flat ground

## The bars that rate an aircraft in the hangar
##
## Keep them short.

name-rating-speed = Speed
# How fast it turns.
name-rating-turn = Turn
name-rating-roll = Roll
name-rating-climb = Climb
name-rating-boost = Boost
name-rating-guns = Guns
name-rating-armour = Armour

## Weapons, as stores that an aircraft carries

name-weapon-missiles = missiles
# Decoys against missiles.
name-weapon-flares = flares
name-weapon-bombs = bombs
name-weapon-rockets = rockets
name-weapon-cannon = cannon
name-weapon-long-missiles = long-missiles
name-weapon-torpedoes = torpedoes
name-weapon-mines = mines
# A smoke screen.
name-weapon-smoke = smoke
# Every weapon is allowed in the match.
name-weapons-all = all

## Special weapons in the hangar
##
## What each is good for, and how an enemy beats it.

# Rockets
said-weapon-rocket-purpose = A ripple that wrecks ground targets, and fills a head-on pass.
said-weapon-rocket-counter = They fly straight, so turn.
# Heavy cannon
said-weapon-cannon-shell-purpose = One slow shell at a time. Two hits bring down a fighter.
said-weapon-cannon-shell-counter = Never fly straight in front of it.
# Long-range missile
said-weapon-long-missile-purpose = Reaches 2.8 km and ignores flares, while your nose stays on the target.
said-weapon-long-missile-counter = Get behind land, cloud or smoke, or make its pilot turn away.
# Torpedo
said-weapon-torpedo-purpose = Sinks a destroyer. Drop it on water from under 90 m, aimed ahead of the ship.
said-weapon-torpedo-counter = Its run is low and straight, so shoot the aircraft.
# Aerial mines
said-weapon-mine-purpose = They hang behind you for 16 s, and burst near any enemy.
said-weapon-mine-counter = They blink red. Do not follow in their layer's track.
# Smoke screen
said-weapon-smoke-purpose = No lock, missile, gunner or eye gets through it.
said-weapon-smoke-counter = Go round it, or fire blind: bullets pass.

## Objects, as titles

name-title-missile = Missile
name-title-flare = Flare
name-title-bomb = Bomb
name-title-rocket = Rockets
name-title-cannon-shell = Heavy cannon
name-title-long-missile = Long-range missile
name-title-torpedo = Torpedo
name-title-mine = Aerial mines
name-title-smoke = Smoke screen
# Anti-aircraft fire.
name-title-shell = Flak
# A pickup that mends the aircraft.
name-title-repair = Repair
# A pickup that refills its weapons.
name-title-rearm = Rearm
name-title-balloon = Balloon
name-title-airship = Airship
# A flying saucer.
name-title-saucer = Saucer
name-title-hangar = Hangar
# An airfield's control tower.
name-title-tower = Tower
name-title-fuel-tank = Fuel tank
name-title-flak-gun = Flak gun
name-title-freighter = Freighter
# A warship.
name-title-destroyer = Destroyer
# An aircraft carrier.
name-title-carrier = Carrier
name-title-locomotive = Locomotive
# Of a train.
name-title-wagon = Wagon
# Also a speaker on the radio.
name-title-lorry = Lorry
name-title-armoured-car = Armoured car
name-title-ships-bridge = Ship's bridge
name-title-gun-turret = Gun turret
# Also a place on a mission's map.
name-title-radar = Radar
name-title-missile-launcher = Missile launcher
# A giant aircraft.
name-title-fortress = Fortress
# Of the fortress.
name-title-engine = Engine
# Tells the pilot who took the pickup.
said-pickup-repair = Repaired
# Tells the pilot who took the pickup.
said-pickup-rearm = Rearmed

## Objects and surface units, as nouns in a sentence

name-object-missile = missile
name-object-flare = flare
name-object-bomb = bomb
# Of a flak gun.
name-object-shell = shell
# A pickup.
name-object-repair = repair
# A pickup.
name-object-rearm = rearm
name-object-balloon = balloon
name-object-airship = airship
name-object-saucer = saucer
name-object-hangar = hangar
name-object-tower = tower
name-object-fuel-tank = fuel tank
name-object-flak-gun = flak gun
name-object-freighter = freighter
name-object-destroyer = destroyer
name-object-carrier = carrier
name-object-locomotive = locomotive
name-object-wagon = wagon
name-object-lorry = lorry
name-object-armoured-car = armoured car
name-object-ships-bridge = ship's bridge
name-object-gun-turret = gun turret
name-object-radar = radar
name-object-missile-launcher = missile launcher
name-object-rocket = rocket
name-object-cannon-shell = cannon shell
name-object-long-missile = long missile
name-object-torpedo = torpedo
# It hangs in the air.
name-object-mine = mine
name-object-fortress = fortress
name-object-engine = engine
name-unit-train = train
name-unit-convoy = convoy
name-unit-radar-site = radar-site
name-unit-missile-site = missile-site

## Objects with an article
##
## A surface target is the object of "Moth destroyed …". A missile is the subject of "… got Moth".

name-a-missile = a missile
name-a-long-missile = a long missile
name-a-hangar = a hangar
name-a-tower = a tower
name-a-fuel-tank = a fuel tank
name-a-flak-gun = a flak gun
name-a-freighter = a freighter
name-a-destroyer = a destroyer
name-a-carrier = a carrier
name-a-locomotive = a locomotive
name-a-wagon = a wagon
name-a-lorry = a lorry
name-a-armoured-car = an armoured car
name-a-ships-bridge = a ship's bridge
name-a-gun-turret = a gun turret
name-a-radar = a radar
name-a-missile-launcher = a missile launcher
name-a-fortress = a fortress
name-a-engine = an engine

## Presets of picture quality, in the figures that the HUD can show

name-quality-low = low
name-quality-medium = medium
name-quality-high = high

## The headings of the list of public matches

name-column-name = Name
name-column-mode = Mode
name-column-world = World
# How many people are in the match.
name-column-people = People
name-column-ping = Ping
# Whether it has a password.
name-column-lock = Lock

## Why a server closed the connection

said-closed-left = The pilot left.
said-closed-other-version = The server speaks another protocol version.
said-closed-shutting-down = The server is shutting down.
said-closed-full = The match is full. Try again later.
said-closed-crowded-address = Too many pilots have joined from your address. Try again when one has left.
said-closed-wrong-password = The password is wrong or missing.
said-closed-throttled = Too many tries came from your address; wait a minute and try again.
# The hello is the first message that the game sends to a server.
said-closed-no-hello = No hello arrived in time; check your connection and try again.
said-closed-malformed = A message made no sense; make sure both sides run the same release.
said-closed-flooding = Your program sent far more than a pilot needs to.
said-closed-not-reading = Your program stopped reading what the server sends.
said-closed-displaced = Your pilot has joined from somewhere else.
said-closed-kicked = The host removed you from the match.
said-closed-banned = The host has banned you, or someone at your address.
said-closed-draining = The server is about to close, and lets nobody new in.
said-closed-no-room-to-watch = There is no room for another spectator; try again later.
said-closed-idle = You were idle for too long, and there was no room to watch.
said-closed-blank-name = Your name has nothing visible in it; choose another.
said-closed-no-reason = The server hung up.

## Errors in joining
##
## A directory is a server that lists matches and leads pilots to them. A `$cause` comes from the operating system, and
## is not translated.

# Stands for a match whose address is not known, in "Calling …" and "No answer from …".
said-match-at = a match at { $directory }
said-error-unknown-host = Cannot find { $host }. Check the name and your connection.
# The phrase is an address, or "a match at …".
said-error-no-answer =
    No answer from { $phrase }; check the address, that the server is running, and that its UDP port is open.
said-error-no-answer-in-browser =
    No answer from { $phrase }. Check your connection, and that the match is still running.
said-error-no-answer-from-match = No answer from the match. Check your connection, and that it is still running.
said-error-no-answer-from-directory = No answer from the directory; check its address, and your connection.
said-error-directory-version = The directory is of another release; update Tallyho, or ask its operator to.
said-error-page-version =
    This page and its server are of different releases. Reload the page. If that does not help, the host must update the
    server's files for browsers.
# The key is the cryptographic one by which a server is recognised.
said-error-key-changed =
    { $server } showed another key than expected. Its host may have reinstalled the game, or someone may be posing as
    it. Ask the host before you trust the new key.
said-error-directory-key-changed =
    The directory led to a server with another key than expected; ask the host for a new invitation.
said-error-host-silent = The directory knows the match, but its host does not answer; it may just have ended.
said-error-lost = The connection was lost. Check your network, and join again.
said-error-message-too-long =
    A message of { $count } bytes is over the limit; make sure that the server runs the same release of Tallyho.
said-error-message-unreadable = A message could not be read; make sure that the server runs the same release of Tallyho.
said-error-message-left-over =
    A message has bytes left over; make sure that the server runs the same release of Tallyho.
said-error-message-out-of-range =
    A message holds a value out of range; make sure that the server runs the same release of Tallyho.
said-error-not-an-address = { $address } is not an address to join; use the server's own, or localhost.
said-error-code-without-directory =
    A code needs the address of its directory; ask the host, and write it as { $example }.
said-error-no-home = This user has no home folder in which to keep the game's keys.
said-error-file = Cannot use { $path }: { $cause }. Mend that, and try again.
said-error-system = The system refused what a pilot needs: { $cause }.
said-error-local-network = Cannot look for matches on the local network ({ $cause }); join by address or invitation.

## Mistakes in a typed address, code or invitation

said-mistyped-address = write it as HOST or HOST:PORT, such as example.org:7667 or [::1]:7667
said-mistyped-directory = write it as HOST or HOST:PORT, such as example.org or 192.0.2.1:7669
said-mistyped-port = the port must be a number from 1 to 65535
said-mistyped-code = a code has twelve digits, as in 4821-0937-5512
said-mistyped-invitation = the invitation is cut short or mistyped; copy the whole line again
said-mistyped-password = a password has at most { $count } bytes

## A directory's refusals
##
## Its relay carries the traffic of pilots who cannot reach a match directly.

said-refusal-no-such-match =
    The directory knows no such match; check the code or invitation, and that the match is still running.
said-refusal-guessing = Too many wrong codes came from your address; wait a minute and try again.
said-refusal-throttled = Too many requests reached the directory from your address; wait a moment and try again.
said-refusal-busy = The directory is too busy; try again later.
said-refusal-crowded-address = The directory takes at most { $count } matches from one address; end another first.
said-refusal-full = The directory has all the { $count } matches that it takes; try again later.
said-refusal-key-in-use =
    A later server with the same key has taken this one's place at the directory; stop it, or give it a data folder of
    its own.
said-refusal-bad-signature = The server's signature is wrong; make sure that it runs an unaltered release.
said-refusal-blocked = The directory's operator has blocked this server or its address; use another directory.
said-refusal-no-relay = The directory has no relay; ask the host to open a port, or to use another directory.
said-refusal-no-relay-no-route =
    No direct way leads to this match, and the directory has no relay; ask the host to open a port, or to use another
    directory.
said-refusal-relay-full = The directory's relay has places for { $count } pilots, and none is free; try again later.
said-refusal-relay-full-no-route =
    No direct way leads to this match, and the directory's relay has places for { $count } pilots, and none is free; try
    again later.
said-refusal-relay-crowded =
    The directory relays at most { $count } pilots from one address; try again when one has left.
said-refusal-relay-crowded-no-route =
    No direct way leads to this match, and the directory relays at most { $count } pilots from one address; try again
    when one has left.

## Errors in hosting, and in keeping files
##
## Leave flags such as --data-dir as they are.

said-hosting-folder-in-use =
    another server is using the data folder { $path }; stop it, or give this one its own with --data-dir
# The protocol is UDP or TCP.
said-hosting-port-in-use = { $protocol } port { $port } is in use; choose another with { $flag }
said-hosting-cannot-listen = cannot listen on { $address }: { $cause }; choose another address with { $flag }
said-hosting-system = the system refused what the server needs: { $cause }
said-hosting-no-home = this user has no home folder to keep data in; name one with --data-dir
said-hosting-disk-full = cannot use { $path }: the disk is full; free some space on it
said-hosting-file = cannot use { $path }: { $cause }; mend that, or name another folder with --data-dir
said-hosting-file-without-remedy = cannot use { $path }: { $cause }
said-hosting-no-web-files =
    the game's files for browsers are not in { $path }; scripts/web makes them, and --web-dir names their folder
# Follows "Browsers cannot join."
said-hosting-no-web-at-directory = the directory does not serve the game to them

## How a hosted match can be reached through its directory

said-reach-calling = Calling { $directory }…
said-reach-checking = Checking from outside how you can be reached…
said-reach-direct = Reachable directly: your port is open.
# Punching is NAT hole punching.
said-reach-punching =
    Reachable by punching: your router lets pilots in when they are introduced. The directory relays the few for whom
    that fails.
said-reach-punching-no-relay =
    Reachable by punching: your router lets pilots in when they are introduced. For a few that fails, and this directory
    has no relay.
said-reach-none = Not reachable: pilots need a relay to get to you, and this directory has none. Use another directory.
said-reach-relay-only =
    Reachable by relay only, as you asked, so your address stays hidden. The relay carries up to { $number } kbit/s for
    each pilot.
said-reach-relay =
    Reachable by relay: your router lets nobody in, so play takes a detour. The relay carries up to { $number } kbit/s
    for each pilot.
# The phrase is one of the messages above.
said-reach-removed = { $phrase } The directory's operator has taken the match off the list.
said-reach-unknown-directory = Cannot find the directory { $host } ({ $cause }). Check its name, and your connection.
said-reach-silent-directory =
    The directory { $directory } does not answer. Check its address, and your connection. Pilots who are not relayed fly
    on.
said-reach-directory-version = The directory is of another release. Update Tallyho, or use another directory.

## Why a router did not open the match's port
##
## Each `$phrase` is one of the first three messages.

said-router-udp-port = UDP port { $number }
said-router-tcp-port = TCP port { $number }
said-router-both-ports = UDP port { $number_udp } and TCP port { $number_tcp }
said-router-no-network =
    This match listens on { $address }, where no router can forward to it. Connect to a network with IPv4, and host a
    match that others can join.
said-router-silent =
    No router answered. In your router's settings, switch on UPnP, or forward { $phrase } to { $address }.
said-router-refused =
    Your router refused to open the port. In its settings, allow UPnP for this machine, or forward { $phrase } to
    { $address }.
said-router-port-taken =
    Your router already forwards { $phrase } to another machine. Remove that rule in its settings, or host on another
    port.
said-router-no-public-address =
    Your router has no public address. Check that it is online; if it is, ask your provider for a public IPv4 address,
    or host through a directory.
said-router-behind-another =
    Your router is behind another, and has no public address. On yours, forward { $phrase } to { $address }; on the
    outer one, forward it to { $outer_address }. If you cannot, host through a directory.
said-router-shared-address =
    Your provider shares one public address among its customers, and your router has only { $address }. Ask the provider
    for a public IPv4 address, or host through a directory.

## Why a replay cannot be played

said-replay-not-a-replay = { $file } is not a Tallyho replay
# The part is an English word, such as "format" or "terrain".
said-replay-newer =
    { $file } has { $part } version { $found }, and this release reads up to version { $known }; update Tallyho
said-replay-unknown-object = { $file } has an object, { $object }, that this release does not know; update Tallyho
said-replay-empty = { $file } is cut short before any flying; copy it again, or wait if it is being recorded
said-replay-damaged-start = { $file } is damaged at its start; copy it again from where it was recorded
said-replay-damaged = { $file } is damaged after { $time }; copy it again from where it was recorded
said-replay-unreadable = { $file } cannot be read: { $cause }
# Follows "This replay".
said-replay-stopped-damaged = is damaged after { $time }; copy it again from where it was recorded
# Follows "This replay".
said-replay-stopped-unreadable = cannot be read: { $cause }

## Why the game cannot start

said-no-graphics-driver =
    no graphics driver was found (Vulkan, Metal or DirectX 12); install your graphics card's driver. On Debian or Ubuntu,
    the package mesa-vulkan-drivers also works without a card
said-no-window = cannot open a window: { $cause }

## Moderation and leagues

said-closed-members-only = This match is for members only; ask its host to add you.
said-closed-voted-out = The other pilots have voted you out of the match.
said-with-time-and-reason = { $phrase } Time left: { $time }. Reason: { $reason }
said-with-time = { $phrase } Time left: { $time }.
said-with-reason = { $phrase } Reason: { $reason }
said-muted = You are muted.
said-unmuted = You are no longer muted.
said-commands = Commands: /report NAME REASON, /votekick NAME, /ready, /unready.
said-no-such-person = No person here has that name.
said-that-is-you = That is you.
said-report-limit = You can send one report a minute.
said-report-sent = Your report has gone to the host.
said-report-notice = { $name } has reported { $other }.
said-vote-other-open = Another vote is still open.
said-vote-one-each = Each address has one vote, after a minute of flying.
said-vote-count = { $count } of { $number } votes to remove a pilot. To agree, type /votekick { $name }
said-voted-out = { $name } was voted out.
said-vote-refused = You cannot call that vote. Use /report instead.
said-vote-too-few = Too few pilots are here for a vote. Use /report instead.
said-vote-limit = You can call one vote in five minutes.
said-teams-locked = The teams are locked until this series is over.
said-no-ready-check = Nobody is waiting for you to be ready.
said-series-blue = Blue wins the series, { $count } to { $number }.
said-series-orange = Orange wins the series, { $count } to { $number }.
said-series-abandoned = The teams were not ready in time, so the series is abandoned.
said-series-score = The series stands at blue { $count }, orange { $number }.
