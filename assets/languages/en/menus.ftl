### The menus outside a match: the title, hosting, joining, the hangar, the logbook and the missions.

## The title screen

# Under the game's name. Keep it short.
title-tagline = Arcade dogfights
title-join-this-match = Join the match
title-fly-now = Fly now
title-fly-solo = Fly solo
title-host = Host a match
title-join-or-watch = Join or watch
title-join = Join a match
title-campaign = Campaign
title-flight-school = Flight school
title-hangar = Hangar
title-replays = Replays
title-logbook = Logbook
title-settings = Settings
title-quit = Quit
title-new-player = New here? Learn to fly in six short lessons
title-version = version { $version }

## Hosting a match, and changing it while it runs

host-access-solo = Only me
host-access-private = Friends can join
# The list is the directory's list of public matches.
host-access-public = Anyone, in the list
host-title-solo = Fly solo
host-title = Host a match
host-access = Who can join
host-password = Password
# Shown in the empty password field.
host-no-password = None
host-fight = The fight
host-bots = Bots
host-bot-wingmen = Bot wingmen
host-bot-skill = Bots' skill
host-people-against-bots = All people against all bots
host-land-and-sky = Land and sky
# This and the next have room for about 11 letters.
host-time-of-day = Time of day
host-weather = Weather
host-weapons = Weapons
# Without special weapons.
host-weapons-standard = no specials
host-weapons-none = guns only
host-start = Start
host-change-title = Change the match
# Heads the changes that take effect immediately.
host-at-once = At once
host-with-new-round = With a new round
host-fly-mission = Fly a mission
host-new-round = Start a new round
host-world = World
# What the landscape is generated from.
host-seed = Seed
host-seed-hint = A number or a word
# A small button that draws another seed.
host-another-seed = Another
# How mountainous the land is.
host-ruggedness = Ruggedness

## Inviting friends

invite-title = Invite friends
# Under a QR code.
invite-scan = Point a phone's camera here to fly on it.
invite-done = Done
invite-from-anywhere = From anywhere
invite-local = On your network
invite-elsewhere = Elsewhere
invite-link = Anyone opens this link in a browser, and flies:
# "Join" is the screen that title-join opens.
invite-paste = Friends who have the game paste this under Join:
invite-find-or-paste = Friends who have the game find this match under Join. They can also paste this there:
invite-public = In the directory's list, for anyone
invite-open-port = Open a port in my router
invite-open-to-internet = Open to the internet
invite-asking-router = Asking your router…
invite-port-forwarded = Your router forwards the port.
# This and the next two are on a small button.
invite-copy = Copy
invite-copied = ✓ Copied
invite-no-clipboard = No clipboard
invite-forwarding-note =
    This asks your router to let pilots in from outside. Anyone who finds the match can then join, unless it has a
    password.
invite-forwarding-note-with-directory = This asks your router to let pilots in, so that none needs the relay.
invite-code = Or they type this code, if their directory is { $directory }:
invite-no-browsers = Browsers cannot join. { $cause }.

## Joining a match

join-title = Join a match
join-hint = An invitation, a code or an address
join-paste = Paste
join-button = Join
join-public-matches = Public matches
# As a spectator.
join-watch = Watch without a seat
join-local = On your network
join-looking = Looking… A match appears here as soon as someone on your network hosts one.
join-no-lan = The game was started with --no-lan, so it does not look.
join-other-release = Another release of Tallyho
# The match needs a password. Keep it short.
join-locked = Locked
join-saved = Favourites and recent
join-none-saved = The matches that you join are listed here. Star one to keep it.
join-pilots = { $people } of { $seats } pilots
join-ping = { $milliseconds } ms

## Joining a match from a browser

join-this-server = This server
join-fly = Fly
join-another-server = Another server
join-link-hint = The host's link, or a code
# A small button that opens the link.
join-go = Go
join-code-needs-directory = Add the code's directory, as in 4821-0937-5512@example.org.
join-link-note = Each server has a page of its own, which its link opens.
join-not-a-link = That is not a link for browsers. Ask the host for the one that starts with http.

## The list of public matches

public-title = Public matches
public-no-directory = You have no directory yet. Choose one below, and its matches appear here.
public-asking = Asking the directory…
public-none-listed = No match is listed just now. Host one, and others will find it here.
public-none-fits = No match fits the filter.
public-quick-match = Quick match
public-no-open-match = No open match
public-filter-hint = Filter by name, mode or world
public-filter-hint-when-full = Only the busiest are shown. Filter to find others
public-gone = No longer listed
# Of the game.
public-other-release = Another release
public-pilots = { $people } of { $seats }

## Choosing a directory, which is a server that lists matches

directory-title = Directory
directory-explanation =
    A directory lists public matches, and lets friends anywhere join yours with no router to set up. Anyone can run one,
    so ask your friends or your club for its address. It learns your address, and so do the hosts in its list. It cannot
    read your play.
directory-hint = Its address, such as example.org
directory-offered = This is the directory of your last invitation.
directory-use = Use it
directory-use-none = Use none

## When a match or a replay cannot be entered

error-title-replay = This replay cannot be played
error-title-password = This match has a password
error-title-key-changed = The server's key has changed
error-title-unreachable = No answer
error-title-no-route = The match cannot be reached
error-title-lost = The connection was lost
error-title-closed = The match has ended
error-title-refused = You cannot fly in this match
error-title-other-release = Another release of Tallyho
error-title-mistyped = That cannot be joined
error-title-local = The match could not start
error-password-hint = Password
error-join = Join
error-join-again = Join again
error-try-again = Try again
error-trust-key = Trust the new key
# The server's cryptographic key.
error-new-key = Its key is now: { $key }

## The list of replays

replays-title = Replays
replays-none = None yet. Every round that you fly alone or host is recorded, and listed here.
replays-kept-in-browser = This browser keeps the latest ten. Save one to keep it for good.
replays-open = Open a replay file…
# A small button.
replays-save = Save
replays-kept-in-folder = They are kept in { $folder }
# The recording stops before the end of the round. The length is such as "3:07".
replays-cut-short = cut short, { $length }
# The month is a number from 1 to 12, and the time is such as "18:05".
replays-date =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }, { $time }

## The hangar

hangar-title = Hangar
# Three narrow tabs.
hangar-tab-aircraft = Aircraft
hangar-tab-weapon = Weapon
hangar-tab-paint = Paint
hangar-chosen = ✓ Your choice
hangar-fly-from-next-spawn = Fly this from the next spawn
hangar-fly = Fly this one
hangar-world-chooses = Let each world choose
# The stores are a list of weapons, each with the number that the aircraft carries.
hangar-stores = { $stores }.
hangar-stores-and-hovers = { $stores }. It hovers.
hangar-no-specials = This round is flown without special weapons.
hangar-weapon-purpose = Its use
# Heads the advice on how to defend against a weapon.
hangar-weapon-counter = Against it
# How many of the special weapon.
hangar-carries = The { $aircraft } carries { $count }.
hangar-carries-from-next-spawn = The { $aircraft } carries { $count }. A change counts from your next spawn.
hangar-livery = Livery
hangar-standard-livery = standard
hangar-emblem = Emblem
hangar-no-emblem = none
hangar-insignia-note = Other pilots see these. They change nothing else.
hangar-locked = Still to earn
# Such as "Win a mission: the roundel emblem". The task and the reward are "unlock-" messages.
hangar-unlock = { $task }: the { $reward }

## The logbook

logbook-title = Logbook
logbook-high-scores = High scores
logbook-totals = Totals
logbook-time-flown = Time in the air
logbook-rounds-won = Rounds won
logbook-kills = Kills
logbook-deaths = Aircraft lost
logbook-awards = Awards
logbook-campaign = Campaign
logbook-flight-school = Flight school
logbook-races = Races
# Heads the liveries and emblems that can be earned.
logbook-unlocks = To wear, from the hangar
logbook-duration = { $hours } h { $minutes } min
logbook-wins = { $wins } of { $rounds }
logbook-error = Nothing is being logged: { $error }

## Liveries and emblems, and what earns each. Each has room for about 24 letters.

unlock-livery = { $paint } livery
unlock-emblem = { $emblem } emblem
unlock-one-lesson = Pass a lesson
unlock-six-lessons = Pass six lessons
unlock-one-mission = Win a mission
unlock-three-missions = Win three missions
# "Lamps Out" and "The Heron" are missions. Name them as missions.ftl does.
unlock-lamps-out = Win Lamps Out
unlock-the-heron = Win The Heron
unlock-eight-missions = Win eight missions
unlock-ten-missions = Win ten missions
unlock-ten-golds = Gold in ten missions
unlock-five-races = Finish five races
unlock-race-gold = Gold in a race
unlock-kills = Make 100 kills
unlock-wins = Win 25 rounds

## High scores

# The mode is "survival".
high-scores-title = High scores in { $mode }
high-scores-play = Play { $mode }
high-scores-none = None yet. Face wave after wave of enemies, and your ten best runs are kept here.
# The headings of narrow columns.
high-scores-pilot = Pilot
high-scores-points = Points
high-scores-wave = Wave
high-scores-kills = Kills
high-scores-world = World
high-scores-aircraft = Aircraft

## The list of missions

mission-list-title = Missions
mission-list-campaign = Campaign
mission-list-flight-school = Flight school
mission-list-races = Races
# The missions that the player has written.
mission-list-own = Your own
mission-list-difficulty = Difficulty
mission-list-with-friends = Friends can join

## The loading screen, and a pilot who has left

loading-seed = seed { $seed }
# Stands for the name of a pilot who is no longer in the match.
session-unknown-pilot = someone
