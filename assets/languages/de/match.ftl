### Translated by a language model from ../en/match.ftl.

briefing-begun = Die Mission läuft. Flieg zu den anderen!
briefing-fly = Start
briefing-hangar = Hangar
briefing-menu = Menü
briefing-you = Du

chat-entry-to-team = Ans Team
chat-entry-to-all = An alle
chat-entry-tab-hint = Tab wechselt
chat-entry-enter-hint = Enter sendet
chat-entry-escape-hint = Esc bricht ab
chat-entry-send = Senden
chat-entry-close = Zurück

confirm-guests =
    { $count ->
        [one] Ein Gast ist bei dir.
       *[other] { $count } Gäste sind bei dir.
    }
confirm-end-title = Match beenden?
confirm-end-consequence = Das Match läuft auf deinem Computer und endet daher für alle.
confirm-end = Match beenden
confirm-new-round-title = Neue Runde starten?
confirm-new-round-consequence = Alle bleiben, aber die Punkte dieser Runde verfallen.
confirm-new-round = Starten

connection-joining = Beitritt
connection-calling = Verbinde mit { $server }
connection-starting = Start
connection-getting-ready = Match wird vorbereitet
connection-rejoining = Verbindung getrennt. Neuer Versuch läuft… Esc öffnet das Menü
connection-silent = Keine Antwort vom Server…

pause-title-paused = Pause
pause-title = Menü
pause-goes-on = Das Match läuft weiter.
pause-goes-on-flying-level = Das Match läuft weiter, du fliegst geradeaus.
pause-resume = Weiter
pause-briefing = Briefing
pause-hangar = Hangar
pause-join-blue = Zu Team Blau wechseln
pause-join-orange = Zu Team Orange wechseln
pause-pilots = Piloten und Punkte
pause-restart = Neustart oder andere Auswahl
pause-change-match = Match ändern
pause-invite = Freunde einladen
pause-watch = Nur zuschauen
pause-take-seat = Mitfliegen
pause-use-directory = Verzeichnis für meine Liste nutzen
pause-settings = Optionen
pause-leave-match = Match verlassen
pause-leave-replay = Replay verlassen
pause-quit = Beenden

scoreboard-title = Piloten und Punkte
scoreboard-ping = PING
scoreboard-deaths = TODE
scoreboard-assists = ASSISTS
scoreboard-kills = KILLS
scoreboard-points = PUNKTE
scoreboard-bot = BOT
scoreboard-landscape = { $world }, Seed { $seed }
scoreboard-pilots = { $count } im Match
scoreboard-pilots-and-spectators = { $count } im Match, { $spectators } Zuschauer
scoreboard-page-hint = Mausrad blättert: Seite { $page } von { $pages }
scoreboard-mute = Stumm
scoreboard-unmute = Hören
scoreboard-kick = Kick

result-you-win = Du siegst
result-pilot-wins = { $name } siegt
result-your-team-wins = Dein Team siegt { $higher } zu { $lower }
result-blue-wins = Team Blau siegt { $higher } zu { $lower }
result-orange-wins = Team Orange siegt { $higher } zu { $lower }
result-draw = Unentschieden
result-defeat = { $points } Punkte, in Welle { $wave }
result-mission-failed = Mission gescheitert
result-lesson-passed = Lektion bestanden
result-race-finished = Rennen beendet
result-mission-complete = Mission erfüllt

result-pilots-vote = Die Piloten stimmen über die nächste Runde ab. Start in { $seconds }
result-choose = Wähle, wie es weitergeht, sonst startet das Erste in { $seconds }
result-vote = Stimme über die nächste Runde ab. Start in { $seconds }
result-chat = Chat
result-menu = Menü
result-high-score = Neuer Rekord
result-high-score-rank = Platz { $rank } deiner Bestenliste
result-best-time = Deine Bestzeit
result-unlocked = Freigeschaltet: { $reward }
result-votes =
    { $count ->
        [one] { $count } Stimme
       *[other] { $count } Stimmen
    }

debriefing-time = ZEIT
debriefing-crashes = ABSTÜRZE
debriefing-accuracy = TREFFERQUOTE
debriefing-kills = ABSCHÜSSE
debriefing-lost = VERLUSTE

help-title = Tasten
help-intro-flying =
    { $key } blendet dies aus. Die Maus zielt, ihr Rad regelt den Schub. Neu belegen unter Optionen, Steuerung.
help-intro-watching =
    { $key } blendet dies aus. Zieh mit der Maus, um dich umzusehen. Neu belegen unter Optionen, Steuerung.

bindings-title = Tastenbelegung
bindings-column-key = TASTE
bindings-column-second-key = ODER
bindings-column-gamepad = GAMEPAD
bindings-column-stick = STICK
bindings-choose = Wähle ein Feld, um es mit einer anderen Taste zu belegen.
bindings-waiting = Drücke eine Taste. Entf leert das Feld, Esc lässt es unverändert.
bindings-press = Taste…
bindings-reset = Seite zurücksetzen
bindings-conflict = { $key } ist doppelt belegt: „{ $first }“ und „{ $second }“.

action-group-flying = Flug
action-group-combat = Kampf
action-group-view = Sicht
action-group-game = Spiel
action-group-watching = Zuschauen
action-group-free-camera = Freie Kamera

action-up = Hoch (direkt: Knüppel drücken)
action-down = Runter (direkt: Knüppel ziehen)
action-left = Links
action-right = Rechts
action-rudder-left = Seitenruder links
action-rudder-right = Seitenruder rechts
action-faster = Mehr Schub
action-slower = Weniger Schub
action-boost = Boost
action-brake = Luft- und Radbremse
action-steering = Steuerart wechseln
action-fire = MG
action-special = Spezialwaffe
action-next-target = Zielwechsel (halten: Angreifer)
action-attacker = Angreifer anvisieren
action-radio = Funk: Befehle und Sprüche
action-mark = Fürs Team markieren
action-gear = Fahrwerk
action-flaps = Klappen
action-rise = Steigen (Schwebeflug)
action-sink = Sinken (Schwebeflug)
action-next-aircraft = Nächstes Flugzeug ändern
action-padlock = Blick zum Ziel
action-camera = Kamera wechseln
action-look-back = Blick zurück
action-look-around = Umsehen
action-scoreboard = Punkte
action-hud = HUD ausblenden
action-figures = Netzwerkstatistik
action-wireframe = Drahtgitter
action-glow = Leuchten
action-shake = Kamerawackeln
action-menu = Menü
action-help = Tasten anzeigen
action-chat = Chat an alle
action-team-chat = Chat ans Team
action-time-of-day = Tageszeit (Host)
action-new-landscape = Neue Landschaft (Host)
action-freeze = Bild anhalten
action-fullscreen = Vollbild
action-screenshot = Screenshot
action-quit = Beenden
action-previous-pilot = Voriger Pilot
action-next-pilot = Nächster Pilot
action-director = Regie
action-free-camera = Freie Kamera
action-take-seat = Mitfliegen
action-replay-pause = Replay: Pause
action-replay-back = Replay: 5 s zurück
action-replay-forward = Replay: 5 s vor
action-replay-slower = Replay: langsamer
action-replay-faster = Replay: schneller
action-camera-ahead = Vor
action-camera-back = Zurück
action-camera-left = Links
action-camera-right = Rechts
action-camera-up = Hoch
action-camera-down = Runter
action-camera-fast = Schnell

touch-button-brake = Bremse
touch-button-power-up = Schub +
touch-button-power-down = Schub −
touch-button-rise = Steigen
touch-button-sink = Sinken
touch-button-target = Ziel
touch-button-swap = Wechsel
touch-button-view = Sicht
touch-button-chat = Chat
touch-button-special = Spezial
touch-button-radio = Funk
touch-button-mark = Marker

# These are in the dative, so a mission's text must put "mit" before them.
control-name-thumb = dem linken Daumen
control-name-stick = dem Stick
control-name-mouse = der Maus
control-name-throttle = dem Schubhebel
control-name-throttle-keys = { $faster } und { $slower }

radio-menu-to-wingmen = An Flügelleute
radio-menu-to-team = Ans Team
radio-menu-to-all = An alle
radio-menu-attack = mein Ziel angreifen
radio-menu-cover = deckt mich
radio-menu-form-up = formieren
radio-menu-at-will = freie Jagd
radio-menu-mark = markieren
radio-menu-help = Hilfe!
radio-menu-follow = Mir nach
radio-menu-on-my-way = Bin unterwegs
radio-menu-tallyho = Tallyho!
radio-menu-good-shot = Guter Schuss!
radio-menu-thanks = Danke
radio-menu-good-game = Gutes Spiel

unit-kilometres-per-hour = km/h
unit-miles-per-hour = mph
unit-knots = kn
unit-metres = m
unit-feet = ft
unit-kilometres = km
unit-miles = mi
unit-nautical-miles = NM

screenshot-saved = { $file } gespeichert
screenshot-failed = { $file } lässt sich nicht schreiben: { $error }

scoreboard-more = Mehr…
person-reason = Grund
person-report = Dem Host melden
person-vote = Für Rauswurf stimmen
person-moderate = Als Moderator
person-mute = 10 Minuten stummschalten
person-ban = Für einen Tag sperren
person-move = Ins andere Team setzen
person-about-report = Eine Meldung enthält den letzten Chat und die Stelle in der Aufzeichnung.
league-get-ready = Aufwärmen: { $ready } von { $pilots } bereit. Melde dich im Menü bereit ({ $key })
league-waiting = Aufwärmen: { $ready } von { $pilots } bereit
league-paused = Das Match ist pausiert
league-delay = Zuschauer sehen das Match { $seconds } s später. Bitte warten
league-series = Best of { $rounds }: Blau { $blue }, Orange { $orange }
league-ready = Ich bin bereit
league-not-ready = Ich bin nicht bereit
league-start = Runde starten
league-pause = Für alle pausieren
league-resume = Für alle fortsetzen
