### What is shown during a match: its menus, its results, and the names of actions and units.

## The briefing before a mission

briefing-begun = The mission has begun. Join the others!
# The button that starts the mission.
briefing-fly = Fly
briefing-hangar = Hangar
briefing-menu = Menu
# On the map, where the player starts.
briefing-you = You

## The box in which a line of chat is typed

chat-entry-to-team = To the team
chat-entry-to-all = To all
# Follows "To the team" or "To all". Tab, Enter and Esc are keys.
chat-entry-tab-hint = Tab changes that
chat-entry-enter-hint = Enter sends
chat-entry-escape-hint = Esc gives up
chat-entry-send = Send
chat-entry-close = Close

## What a host with guests is asked before ending the match or the round

confirm-guests =
    { $count ->
        [one] One guest is with you.
       *[other] { $count } guests are with you.
    }
confirm-end-title = End the match?
confirm-end-consequence = The match runs on your computer, so it ends for everyone.
confirm-end = End the match
confirm-new-round-title = Start a new round?
confirm-new-round-consequence = Everyone stays, but this round's scores are lost.
confirm-new-round = Start it

## Joining a match, and trouble with the connection

connection-joining = Joining
# Moving dots follow. $server is an address, a join code, or "a match at" a directory.
connection-calling = Calling { $server }
connection-starting = Starting
# Moving dots follow.
connection-getting-ready = Getting the match ready
connection-rejoining = The connection has ended. Trying to rejoin… Esc opens the menu
connection-silent = Nothing heard from the server…

## The menu in a match or a replay

pause-title-paused = Paused
pause-title = Menu
pause-goes-on = The match goes on.
pause-goes-on-flying-level = The match goes on, and you fly level.
pause-resume = Resume
pause-briefing = Briefing
pause-hangar = Hangar
pause-join-blue = Join the blue team
pause-join-orange = Join the orange team
pause-pilots = Pilots and scores
# Another mission, lesson or race.
pause-restart = Restart, or choose another
pause-change-match = Change the match
pause-invite = Invite friends
# A seat is a pilot's place in the match.
pause-watch = Watch without a seat
pause-take-seat = Take a seat
# A directory is a server that lists public matches.
pause-use-directory = Use this directory for my list
pause-settings = Settings
pause-leave-match = Leave the match
pause-leave-replay = Leave the replay
pause-quit = Quit

## The scoreboard

scoreboard-title = Pilots and scores
# The headings of five narrow columns: up to 8 letters.
scoreboard-ping = PING
scoreboard-deaths = DEATHS
scoreboard-assists = ASSISTS
scoreboard-kills = KILLS
scoreboard-points = POINTS
# After a computer pilot's name.
scoreboard-bot = BOT
# The seed is what the landscape is generated from.
scoreboard-landscape = { $world }, seed { $seed }
scoreboard-pilots = { $count } in the match
scoreboard-pilots-and-spectators = { $count } in the match, { $spectators } watching
# The mouse's wheel.
scoreboard-page-hint = the wheel turns page { $page } of { $pages }
# Three small buttons beside a pilot's name.
scoreboard-mute = Mute
scoreboard-unmute = Unmute
scoreboard-kick = Kick

## The headline of a finished round

result-you-win = You win
result-pilot-wins = { $name } wins
# $higher and $lower are the teams' scores.
result-your-team-wins = Your team wins, { $higher } to { $lower }
result-blue-wins = The blue team wins, { $higher } to { $lower }
result-orange-wins = The orange team wins, { $higher } to { $lower }
result-draw = A draw
# The players have lost against waves of enemies.
result-defeat = { $points } points, in wave { $wave }
result-mission-failed = Mission failed
result-lesson-passed = Lesson passed
result-race-finished = Race finished
result-mission-complete = Mission complete

## The screen after a round

# Three headings that count down the seconds.
result-pilots-vote = The pilots vote on the next round, which starts in { $seconds }
result-choose = Choose what comes next, or the first starts in { $seconds }
result-vote = Vote on the next round, which starts in { $seconds }
result-chat = Chat
result-menu = Menu
result-high-score = A new high score
result-high-score-rank = Number { $rank } in your high scores
result-best-time = Your best time
# $reward is a livery or an emblem, with its name.
result-unlocked = Unlocked: the { $reward }
result-votes =
    { $count ->
        [one] { $count } vote
       *[other] { $count } votes
    }

## Captions under the figures of a mission's debriefing: up to 16 letters

debriefing-time = TIME
debriefing-crashes = CRASHES
debriefing-accuracy = ACCURACY
debriefing-kills = KILLS
# How many aircraft the player lost.
debriefing-lost = LOST

## The overlay that lists the keys

help-title = Keys
help-intro-flying =
    { $key } hides this. The mouse aims, and its wheel is the throttle. Rebind anything under Settings, Controls.
help-intro-watching =
    { $key } hides this. Drag the mouse to look around. Rebind anything under Settings, Controls.

## The screen for rebinding keys and buttons

bindings-title = Keys and buttons
bindings-column-key = KEY
# Above a second key for the same action.
bindings-column-second-key = OR
bindings-column-gamepad = GAMEPAD
# A joystick.
bindings-column-stick = STICK
# A place is a cell of the table.
bindings-choose = Choose a place to put another key or button in it.
bindings-waiting = Press a key or a button. Delete empties the place, and Esc leaves it as it was.
# In the cell that waits for a key.
bindings-press = Press…
bindings-reset = Reset this page
bindings-conflict = { $key } does two things: “{ $first }” and “{ $second }”.

## The groups of actions, as tabs and headings

action-group-flying = Flying
action-group-combat = Combat
action-group-view = View
action-group-game = Game
action-group-watching = Watching
action-group-free-camera = Free camera

## What a key or a button does: up to about 30 letters

# "Direct" is the way of steering in which the keys move the control stick.
action-up = Up (direct: stick forward)
action-down = Down (direct: stick back)
action-left = Left
action-right = Right
action-rudder-left = Rudder left
action-rudder-right = Rudder right
action-faster = More power
action-slower = Less power
# Also on a round touch button, as are Guns, Gear, Flaps, Scores and Menu: one short word each.
action-boost = Boost
action-brake = Airbrake, wheel brakes
action-steering = Change steering
action-fire = Guns
action-special = Special weapon
action-next-target = Next target (hold: my attacker)
action-attacker = Target my attacker
action-radio = Radio: orders and phrases
# A verb: points out a target or a place.
action-mark = Mark for the team
# The landing gear.
action-gear = Gear
action-flaps = Flaps
action-rise = Rise (hovering)
action-sink = Sink (hovering)
action-next-aircraft = Change next aircraft
action-padlock = Look at the target
action-camera = Change camera
action-look-back = Look back
action-look-around = Look around
action-scoreboard = Scores
action-hud = Hide the HUD
# Statistics of the connection.
action-figures = Network figures
action-wireframe = Wireframe
# The bloom effect.
action-glow = Glow
action-shake = Camera shake
action-menu = Menu
action-help = Show the keys
action-chat = Chat to all
action-team-chat = Chat to the team
action-time-of-day = Time of day (host)
action-new-landscape = New landscape (host)
# Freezes the view.
action-freeze = Hold the picture
action-fullscreen = Full screen
action-screenshot = Screenshot
action-quit = Quit
action-previous-pilot = Previous pilot
action-next-pilot = Next pilot
# The camera that chooses whom to follow.
action-director = Director
action-free-camera = Free camera
action-take-seat = Take a seat
action-replay-pause = Replay: pause
action-replay-back = Replay: back 5 s
action-replay-forward = Replay: forward 5 s
action-replay-slower = Replay: slower
action-replay-faster = Replay: faster
# From here on: moving the free camera.
action-camera-ahead = Ahead
action-camera-back = Back
action-camera-left = Left
action-camera-right = Right
action-camera-up = Up
action-camera-down = Down
action-camera-fast = Hurry

## The round buttons on a touch screen, shown in capitals: up to 7 letters

touch-button-brake = Brake
touch-button-power-up = Power +
touch-button-power-down = Power −
# Rise and Sink move a hovering aircraft.
touch-button-rise = Rise
touch-button-sink = Sink
# Selects the next target.
touch-button-target = Target
# Changes the next aircraft.
touch-button-swap = Swap
# Changes the camera.
touch-button-view = View
touch-button-chat = Chat
# The special weapon.
touch-button-special = Special
touch-button-radio = Radio
touch-button-mark = Mark

## What stands for a control in a mission's text, as in "Steer with the mouse"

control-name-thumb = your left thumb
control-name-stick = the stick
control-name-mouse = the mouse
control-name-throttle = the throttle
# Two keys.
control-name-throttle-keys = { $faster } and { $slower }

## The radio menu

radio-menu-to-wingmen = To wingmen
radio-menu-to-team = To the team
radio-menu-to-all = To all
# Four orders to wingmen.
radio-menu-attack = attack my target
radio-menu-cover = cover me
radio-menu-form-up = form up
# Fight as you see fit.
radio-menu-at-will = at will
# Points out a target or a place to the team.
radio-menu-mark = mark this
# The rest are sent as chat.
radio-menu-help = Help me!
radio-menu-follow = Follow me
radio-menu-on-my-way = On my way
# A fighter pilot's call on sighting the enemy, and the game's name.
radio-menu-tallyho = Tallyho!
radio-menu-good-shot = Good shot!
radio-menu-thanks = Thanks
radio-menu-good-game = Good game

## The symbols of units, which follow a figure

unit-kilometres-per-hour = km/h
unit-miles-per-hour = mph
unit-knots = kn
unit-metres = m
unit-feet = ft
unit-kilometres = km
unit-miles = mi
unit-nautical-miles = nm

## Screenshots

screenshot-saved = Saved { $file }
screenshot-failed = cannot write { $file }: { $error }

## Another person, and leagues

scoreboard-more = More…
person-reason = Reason
person-report = Report to the host
person-vote = Vote to remove
person-moderate = As a moderator
person-mute = Mute for 10 minutes
person-ban = Ban for a day
person-move = Move to the other team
person-about-report = A report keeps the recent chat, and the time in the replay.
league-get-ready = Warm-up: { $ready } of { $pilots } ready. Get ready in the menu ({ $key })
league-waiting = Warm-up: { $ready } of { $pilots } ready
league-paused = The match is paused
league-delay = Spectators see the match { $seconds } s late. Please wait
league-series = Best of { $rounds }: blue { $blue }, orange { $orange }
league-ready = I am ready
league-not-ready = I am not ready
league-start = Start the round
league-pause = Pause for everyone
league-resume = Resume for everyone
