### Translated by a language model from ../en/hud.ftl.

hud-store-missiles = LENKWAFFEN
hud-store-flares = FLARES
hud-store-bombs = BOMBEN
hud-store-rockets = RAKETEN
hud-store-cannon = KANONE
hud-store-long-missiles = FERNLENK.
hud-store-torpedoes = TORPEDOS
hud-store-mines = MINEN
hud-store-smoke = RAUCH
hud-status-gear-down = FAHRWERK RAUS
hud-status-flaps-down = KLAPPEN RAUS
hud-status-brake = BREMSE
hud-status-engine-hit = MOTORSCHADEN
hud-status-left-wing-hit = FLÜGELSCHADEN L
hud-status-right-wing-hit = FLÜGELSCHADEN R
hud-status-tail-hit = HECKSCHADEN
hud-warning-terrain = HOCHZIEHEN
hud-warning-locked = GEGNER ERFASST DICH
hud-warning-stall = ÜBERZOGEN: NASE RUNTER
hud-warning-outside-arena = RÜCKKEHR IN DIE ARENA
hud-warning-arena-edge = ARENAGRENZE: UMKEHREN
hud-warning-missile-hide = LENKWAFFE: DECKUNG SUCHEN
hud-warning-missile-turn = LENKWAFFE: HART KURVEN
hud-warning-missile-wait = LENKWAFFE: NOCH WARTEN
hud-warning-missile-flare = LENKWAFFE: { $key } FÜR FLARE

hud-landing-too-steep = Zu steil zum Landen
hud-landing-gentle = Flach genug zum Landen
hud-landing-stop = Halte { $key } zum Stoppen
hud-landing-repair = Zur Reparatur am Boden bleiben. { $key } bremst
hud-landing-ready-to-rise = Bereit. Halte { $key } zum Steigen
hud-landing-ready = Bereit. Halte { $key } für Vollgas, dann zieh die Nase hoch

hud-deck-marker = Träger { $distance }
hud-deck-hover = Stoppe über dem Deck und halte { $key }
hud-deck-lower-gear = Zum Landen Fahrwerk und Klappen raus: { $gear_key } und { $flaps_key }
hud-deck-low = Zu tief: Steig zu den Toren
hud-deck-high = Zu hoch: Sink zu den Toren
hud-deck-left = Weiter links
hud-deck-right = Weiter rechts
hud-deck-too-fast = Weniger Schub, sonst halten dich die Fangseile nicht
hud-deck-on-path = Auf dem Gleitpfad
hud-deck-repair = Zur Reparatur an Deck bleiben
hud-deck-sinking = Das Schiff sinkt. Halte { $key } fürs Katapult
hud-deck-enemy = Keine Hilfe auf feindlichem Deck. Halte { $key } fürs Katapult
hud-deck-ready = Bereit. Halte { $key } fürs Katapult

hud-gauge-health = ZUSTAND
hud-gauge-boost = BOOST
hud-gauge-power = SCHUB
hud-gauge-power-dial = Schub { $percent } %
hud-compass-north = N
hud-compass-east = O
hud-compass-south = S
hud-compass-west = W

hud-radar-revealed = ENTDECKT

hud-sight-torpedo = TORPEDO
hud-sight-guns-hot = MG ZU HEISS
hud-sight-bomb = BOMBE: { $key }
hud-sight-hold-lock = NASE AM ZIEL HALTEN
hud-sight-locked = ERFASST: { $keys }
hud-sight-either-key = { $keys } oder { $key }
hud-marker-last-seen = zuletzt hier
hud-marker-fight = Zum Kampf { $distance }
hud-marker-bot = { $name } (Bot)
hud-marker-protected = geschützt
hud-marker-runway = Piste

hud-zone-guarded = { $distance }, bewacht
hud-zone-taking = Eroberung: Bleib in der Zone
hud-zone-destroy-guns = Erst die Geschütze zerstören
hud-zone-held = Dein Team hält die Zone
hud-zone-contested = Umkämpft: Vertreib die Gegner

hud-objective-too-high = ZU HOCH
hud-score-leader = PLATZ 1
hud-score-second = PLATZ 2
hud-score-you = DU
hud-score-best-rival = TOP-RIVALE
hud-score-kills = ABSCHÜSSE
hud-score-points = PUNKTE
hud-score-blue = BLAU
hud-score-orange = ORANGE
hud-score-your-team = DEIN TEAM
hud-score-theirs = GEGNER

hud-feed-joined = { $name } ist dabei
hud-feed-left = { $name } ist weg
hud-feed-bailed-out = { $name } springt ab
hud-feed-you-made-bail-out = Du zwingst { $name } zum Absprung
hud-feed-made-bail-out = { $killer } zwingt { $name } zum Absprung
hud-feed-shot-down = { $name } abgeschossen
hud-feed-combo = KOMBO ×{ $multiplier }
hud-feed-wave = WELLE { $number }
hud-feed-stunt-by-other = { $name } hat { $landmark } durchflogen
hud-feed-stunt-pursued = { $landmark } trotz Verfolger durchflogen!
hud-feed-stunt = { $landmark } durchflogen
hud-feed-stunt-reward = Boost aufgefüllt, jede Zielerfassung abgeschüttelt
hud-feed-you-destroyed = { $object } zerstört
hud-feed-destroyed = { $name } hat { $object } zerstört
hud-feed-steering = Steuerart: { $steering }
hud-feed-next-aircraft = Dein nächstes Flugzeug: { $aircraft }

hud-kill-guns =
    { $you ->
        [victim] { $killer } hat dich abgeschossen
        [killer] Du hast { $victim } abgeschossen
       *[neither] { $killer } hat { $victim } abgeschossen
    }
hud-kill-forced-down =
    { $you ->
        [victim] { $killer } hat dich zu Boden gejagt
        [killer] Du hast { $victim } zu Boden gejagt
       *[neither] { $killer } hat { $victim } zu Boden gejagt
    }
hud-kill-collision =
    { $you ->
        [victim] Du bist mit { $killer } kollidiert
        [killer] { $victim } ist mit dir kollidiert
       *[neither] { $victim } ist mit { $killer } kollidiert
    }
hud-kill-missile =
    { $you ->
        [victim] { $killer } hat dich per Lenkwaffe erwischt
        [killer] Du hast { $victim } per Lenkwaffe erwischt
       *[neither] { $killer } hat { $victim } per Lenkwaffe erwischt
    }
hud-kill-bomb =
    { $you ->
        [victim] { $killer } hat dich zerbombt
        [killer] Du hast { $victim } zerbombt
       *[neither] { $killer } hat { $victim } zerbombt
    }
hud-kill-rockets =
    { $you ->
        [victim] { $killer } hat dich mit Raketen erwischt
        [killer] Du hast { $victim } mit Raketen erwischt
       *[neither] { $killer } hat { $victim } mit Raketen erwischt
    }
hud-kill-cannon =
    { $you ->
        [victim] { $killer } hat dich mit der Kanone erwischt
        [killer] Du hast { $victim } mit der Kanone erwischt
       *[neither] { $killer } hat { $victim } mit der Kanone erwischt
    }
hud-kill-long-missile =
    { $you ->
        [victim] { $killer } hat dich von fern erwischt
        [killer] Du hast { $victim } von fern erwischt
       *[neither] { $killer } hat { $victim } von fern erwischt
    }
hud-kill-torpedo =
    { $you ->
        [victim] { $killer } hat dich torpediert
        [killer] Du hast { $victim } torpediert
       *[neither] { $killer } hat { $victim } torpediert
    }
hud-kill-mine =
    { $you ->
        [victim] { $killer } hat dich per Mine erwischt
        [killer] Du hast { $victim } per Mine erwischt
       *[neither] { $killer } hat { $victim } per Mine erwischt
    }
hud-kill-blast =
    { $you ->
        [victim] { $killer } hat dich erwischt
        [killer] Du hast { $victim } erwischt
       *[neither] { $killer } hat { $victim } erwischt
    }
hud-kill-rammed =
    { $you ->
        [victim] Du bist kollidiert: { $object }
       *[neither] { $victim } ist kollidiert: { $object }
    }
hud-kill-bailed-out =
    { $you ->
        [victim] Du bist abgesprungen
       *[neither] { $victim } ist abgesprungen
    }
hud-kill-went-down =
    { $you ->
        [victim] Du bist abgestürzt
       *[neither] { $victim } ist abgestürzt
    }
hud-kill-water =
    { $you ->
        [victim] Du bist ins Wasser gestürzt
       *[neither] { $victim } ist ins Wasser gestürzt
    }
hud-kill-land =
    { $you ->
        [victim] Du bist zerschellt
       *[neither] { $victim } ist zerschellt
    }
hud-kill-obstacle =
    { $you ->
        [victim] Du hast ein Hindernis gerammt
       *[neither] { $victim } hat ein Hindernis gerammt
    }

hud-kill-camera-title = KILLCAM
hud-kill-camera-guns = MG
hud-kill-camera-collision = Kollision
hud-kill-camera-forced-down = Zu Boden gejagt
hud-kill-camera-skip = { $key } überspringt

hud-respawn-countdown = Wieder in der Luft in { $seconds }
hud-respawn-no-spare = Kein Ersatzflugzeug mehr
hud-respawn-next-wave = Du fliegst ab der nächsten Welle
hud-respawn-stand-by = Bereithalten
hud-respawn-swap = { $key } für ein anderes Flugzeug

hud-hint-click = Klicke, um mit der Maus zu steuern
hud-hint-steer-touch = Steuere mit dem linken Daumen
hud-hint-boost-touch = Halte BOOST für mehr Tempo
hud-hint-shoot-touch = Ziele auf die goldene ◇ und halte MG
hud-hint-flare-touch = Eine FLARE täuscht Lenkwaffen. Probier’s
hud-hint-steer-stick = Steuere mit dem Stick zu den roten Markierungen
hud-hint-steer-mouse = Steuere mit der Maus oder mit { $keys }
hud-hint-steer-keys = Steuere mit { $keys }
hud-hint-boost = Halte { $key } für Boost
hud-hint-boost-and-power = Halte { $boost_key } für Boost. { $faster_key } und { $slower_key } regeln den Schub
hud-hint-shoot = Flieg nah heran, Fadenkreuz auf die goldene ◇ und Feuer: { $key }
hud-hint-flare = Flares täuschen Lenkwaffen. Probier’s: { $flare_key }. { $help_key } zeigt alle Tasten

hud-chat-to-team = { $name } ans Team: { $text }
hud-chat-spectator = { $name } (schaut zu)
hud-radio-more = { $key }: mehr

hud-touch-more = MEHR

hud-spectator-play = Abspielen
hud-spectator-pause = Pause
hud-spectator-back = −5 s
hud-spectator-forward = +5 s
hud-spectator-slower = Langsamer
hud-spectator-faster = Schneller
hud-spectator-previous-pilot = ◂ Pilot
hud-spectator-next-pilot = Pilot ▸
hud-spectator-director = Regie
hud-spectator-free = Frei
hud-spectator-view = Sicht
hud-spectator-take-seat = Mitfliegen
hud-replay-error = Dieses Replay { $problem }
hud-replay-cut-short = Hier bricht die Aufzeichnung ab
hud-replay-end = Ende
hud-spectator-pilot-gone = { $name } ist abgestürzt oder außer Sicht
hud-spectator-nobody = Niemand ist in der Luft
hud-spectator-drag = Ziehen: umsehen
hud-spectator-move = { $keys }: bewegen
hud-spectator-rise = { $keys }: auf und ab
hud-spectator-hurry = { $key }: schneller

hud-stats-route = Route
hud-stats-round-trip = Ping
hud-stats-loss = Verlust
hud-stats-traffic = Down, Up
hud-stats-snapshots = Snapshots
hud-stats-late-inputs = späte Eingaben
hud-stats-lead = Vorlauf
hud-stats-corrections = eigene Korrekturen
hud-stats-others-error = Fehler anderer
hud-stats-frame = Frame, max.
hud-stats-preset = Qualität
hud-stats-milliseconds = { $time } ms
hud-stats-kilobits = { $rates } kbit/s
hud-stats-per-second = { $count } pro Sek.
hud-stats-count-up-to = { $count }, bis zu { $metres } m
hud-stats-up-to = bis zu { $metres } m
hud-stats-route-none = keine
hud-stats-route-local = lokal
hud-stats-route-direct = direkt
hud-stats-route-punched = Punching
hud-stats-route-relayed = Relay
