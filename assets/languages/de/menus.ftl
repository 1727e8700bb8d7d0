### Translated by a language model from ../en/menus.ftl.

title-tagline = Arcade-Luftkämpfe
title-join-this-match = Match beitreten
title-fly-now = Losfliegen
title-fly-solo = Soloflug
title-host = Match hosten
title-join-or-watch = Fliegen/Zuschauen
title-join = Match beitreten
title-campaign = Kampagne
title-flight-school = Flugschule
title-hangar = Hangar
title-replays = Replays
title-logbook = Flugbuch
title-settings = Optionen
title-quit = Beenden
title-new-player = Neu hier? Lerne fliegen in sechs kurzen Lektionen
title-version = Version { $version }

host-access-solo = Nur ich
host-access-private = Auch Freunde
host-access-public = Alle, über die Liste
host-title-solo = Soloflug
host-title = Match hosten
host-access = Wer darf rein?
host-password = Passwort
host-no-password = Keines
host-fight = Der Kampf
host-bots = Bots
host-bot-wingmen = Bot-Flügelleute
host-bot-skill = Bot-Stärke
host-people-against-bots = Alle Menschen gegen alle Bots
host-land-and-sky = Land und Himmel
host-time-of-day = Tageszeit
host-weather = Wetter
host-weapons = Waffen
host-weapons-standard = ohne Spezial
host-weapons-none = nur MGs
host-start = Start
host-change-title = Match ändern
host-at-once = Sofort
host-with-new-round = Mit neuer Runde
host-fly-mission = Mission fliegen
host-new-round = Neue Runde starten
host-world = Welt
host-seed = Seed
host-seed-hint = Zahl oder Wort
host-another-seed = Würfeln
host-ruggedness = Relief

invite-title = Freunde einladen
invite-scan = Mit der Handykamera scannen und am Handy mitfliegen.
invite-done = Fertig
invite-from-anywhere = Von überall
invite-local = In deinem Netzwerk
invite-elsewhere = Anderswo
invite-link = Wer diesen Link im Browser öffnet, fliegt mit:
invite-paste = Freunde mit dem Spiel fügen dies unter „Match beitreten“ ein:
invite-find-or-paste = Freunde mit dem Spiel finden dich unter „Match beitreten“. Dort können sie auch dies einfügen:
invite-public = Für alle im Verzeichnis gelistet
invite-open-port = Port in meinem Router öffnen
invite-open-to-internet = Fürs Internet öffnen
invite-asking-router = Router wird gefragt…
invite-port-forwarded = Dein Router leitet den Port weiter.
invite-copy = Kopieren
invite-copied = ✓ Kopiert
invite-no-clipboard = Nicht kopierbar
invite-forwarding-note =
    Damit bittest du deinen Router, Piloten von außen hereinzulassen. Wer das Match findet, kann dann beitreten, sofern
    es kein Passwort hat.
invite-forwarding-note-with-directory = Damit bittest du deinen Router, Piloten hereinzulassen, sodass keiner das Relay braucht.
invite-code = Oder sie geben diesen Code ein, wenn ihr Verzeichnis { $directory } ist:
invite-no-browsers = Browser können nicht beitreten. { $cause }.

join-title = Match beitreten
join-hint = Einladung, Code oder Adresse
join-paste = Einfügen
join-button = Beitreten
join-public-matches = Offene Matches
join-watch = Nur zuschauen
join-local = In deinem Netzwerk
join-looking = Suche läuft… Sobald jemand in deinem Netzwerk ein Match hostet, erscheint es hier.
join-no-lan = Das Spiel wurde mit --no-lan gestartet und sucht daher nicht.
join-other-release = Andere Tallyho-Version
join-locked = Passwort
join-saved = Favoriten und Verlauf
join-none-saved = Hier stehen die Matches, denen du beitrittst. Mit einem Stern behältst du sie.
join-pilots = { $people } von { $seats } Piloten
join-ping = { $milliseconds } ms

join-this-server = Dieser Server
join-fly = Fliegen
join-another-server = Anderer Server
join-link-hint = Link des Hosts oder Code
join-go = Los
join-code-needs-directory = Ergänze das Verzeichnis zum Code, etwa 4821-0937-5512@example.org.
join-link-note = Jeder Server hat eine eigene Seite, die sein Link öffnet.
join-not-a-link = Das ist kein Link für Browser. Frag den Host nach dem, der mit http beginnt.

public-title = Offene Matches
public-no-directory = Du hast noch kein Verzeichnis. Wähle unten eines, dann erscheinen seine Matches hier.
public-asking = Verzeichnis wird abgefragt…
public-none-listed = Gerade ist kein Match gelistet. Hoste eines, dann finden andere es hier.
public-none-fits = Kein Match passt zum Filter.
public-quick-match = Schnellstart
public-no-open-match = Kein freies Match
public-filter-hint = Nach Name, Modus oder Welt filtern
public-filter-hint-when-full = Du siehst nur die vollsten. Filtere, um andere zu finden
public-gone = Nicht mehr gelistet
public-other-release = Andere Version
public-pilots = { $people } von { $seats }

directory-title = Verzeichnis
directory-explanation =
    Ein Verzeichnis listet offene Matches und lässt Freunde von überall deinem beitreten, ohne dass du den Router
    einrichten musst. Jeder kann eines betreiben, frag also Freunde oder deinen Verein nach der Adresse. Es erfährt deine
    Adresse, ebenso die Hosts in seiner Liste. Dein Spiel kann es nicht mitlesen.
directory-hint = Seine Adresse, etwa example.org
directory-offered = Das ist das Verzeichnis deiner letzten Einladung.
directory-use = Nutzen
directory-use-none = Keines

error-title-replay = Dieses Replay ist nicht abspielbar
error-title-password = Dieses Match hat ein Passwort
error-title-key-changed = Der Server hat einen neuen Schlüssel
error-title-unreachable = Keine Antwort
error-title-no-route = Das Match ist nicht erreichbar
error-title-lost = Verbindung verloren
error-title-closed = Das Match ist beendet
error-title-refused = Du kannst hier nicht mitfliegen
error-title-other-release = Andere Tallyho-Version
error-title-mistyped = Beitritt so nicht möglich
error-title-local = Das Match konnte nicht starten
error-password-hint = Passwort
error-join = Beitreten
error-join-again = Neu beitreten
error-try-again = Wiederholen
error-trust-key = Schlüssel vertrauen
error-new-key = Sein neuer Schlüssel: { $key }

replays-title = Replays
replays-none = Noch keine. Jede Runde, die du allein fliegst oder hostest, wird aufgezeichnet und hier gelistet.
replays-kept-in-browser = Dieser Browser behält die letzten zehn. Was du speicherst, bleibt dir für immer.
replays-open = Replay-Datei öffnen…
replays-save = Sichern
replays-kept-in-folder = Sie liegen in { $folder }
replays-cut-short = abgebrochen, { $length }
replays-date =
    { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sep.
        [10] Okt.
        [11] Nov.
       *[other] Dez.
    } { $year }, { $time }

hangar-title = Hangar
hangar-tab-aircraft = Flugzeug
hangar-tab-weapon = Waffe
hangar-tab-paint = Lack
hangar-chosen = ✓ Deine Wahl
hangar-fly-from-next-spawn = Ab dem nächsten Spawn fliegen
hangar-fly = Dieses fliegen
hangar-world-chooses = Je nach Welt wählen
hangar-stores = { $stores }.
hangar-stores-and-hovers = { $stores }. Kann schweben.
hangar-no-specials = Diese Runde wird ohne Spezialwaffen geflogen.
hangar-weapon-purpose = Einsatz
hangar-weapon-counter = Abwehr
hangar-carries = Die { $aircraft } trägt { $count }.
hangar-carries-from-next-spawn = Die { $aircraft } trägt { $count }. Ein Wechsel gilt ab deinem nächsten Spawn.
hangar-livery = Lack
hangar-standard-livery = Standard
hangar-emblem = Emblem
hangar-no-emblem = keines
hangar-insignia-note = Für andere Piloten sichtbar, sonst ohne Wirkung.
hangar-locked = Noch gesperrt
hangar-unlock = { $task }: { $reward }

logbook-title = Flugbuch
logbook-high-scores = Bestenliste
logbook-totals = Gesamt
logbook-time-flown = Flugzeit
logbook-rounds-won = Rundensiege
logbook-kills = Abschüsse
logbook-deaths = Verluste
logbook-awards = Ehrungen
logbook-campaign = Kampagne
logbook-flight-school = Flugschule
logbook-races = Rennen
logbook-unlocks = Lacke und Embleme im Hangar
logbook-duration = { $hours } h { $minutes } min
logbook-wins = { $wins } von { $rounds }
logbook-error = Es wird nichts eingetragen: { $error }

unlock-livery = Lack „{ $paint }“
unlock-emblem = Emblem „{ $emblem }“
unlock-one-lesson = Bestehe eine Lektion
unlock-six-lessons = Bestehe sechs Lektionen
unlock-one-mission = Gewinne eine Mission
unlock-three-missions = Gewinne drei Missionen
unlock-lamps-out = Gewinne „Licht aus“
unlock-the-heron = Gewinne „Heron“
unlock-eight-missions = Gewinne acht Missionen
unlock-ten-missions = Gewinne zehn Missionen
unlock-ten-golds = Gold in zehn Missionen
unlock-five-races = Beende fünf Rennen
unlock-race-gold = Gold in einem Rennen
unlock-kills = Erziele 100 Abschüsse
unlock-wins = Gewinne 25 Runden

high-scores-title = Bestenliste: { $mode }
high-scores-play = { $mode } spielen
high-scores-none = Noch leer. Stell dich einer Gegnerwelle nach der anderen. Deine zehn besten Flüge stehen dann hier.
high-scores-pilot = Pilot
high-scores-points = Punkte
high-scores-wave = Welle
high-scores-kills = Kills
high-scores-world = Welt
high-scores-aircraft = Flugzeug

mission-list-title = Missionen
mission-list-campaign = Kampagne
mission-list-flight-school = Flugschule
mission-list-races = Rennen
mission-list-own = Eigene
mission-list-difficulty = Schwierigkeit
mission-list-with-friends = Offen für Freunde

loading-seed = Seed { $seed }
session-unknown-pilot = jemand
