### Translated by a language model from ../en/hud.ftl.

hud-store-missiles = MISSILES
hud-store-flares = LEURRES
hud-store-bombs = BOMBES
hud-store-rockets = ROQUETTES
hud-store-cannon = CANON
hud-store-long-missiles = MISS. LP
hud-store-torpedoes = TORPILLES
hud-store-mines = MINES
hud-store-smoke = FUMIGÈNE
hud-status-gear-down = TRAIN SORTI
hud-status-flaps-down = VOLETS SORTIS
hud-status-brake = FREIN
hud-status-engine-hit = MOTEUR TOUCHÉ
hud-status-left-wing-hit = AILE G. TOUCHÉE
hud-status-right-wing-hit = AILE D. TOUCHÉE
hud-status-tail-hit = QUEUE TOUCHÉE
hud-warning-terrain = REDRESSEZ
hud-warning-locked = ON VOUS VERROUILLE
hud-warning-stall = DÉCROCHAGE : BAISSEZ LE NEZ
hud-warning-outside-arena = RETOUR DANS L’ARÈNE
hud-warning-arena-edge = LIMITE D’ARÈNE : DEMI-TOUR
hud-warning-missile-hide = MISSILE : CACHEZ-VOUS
hud-warning-missile-turn = MISSILE : VIREZ SERRÉ
hud-warning-missile-wait = MISSILE : ATTENDEZ
hud-warning-missile-flare = MISSILE : LEURRE AVEC { $key }

hud-landing-too-steep = Descente trop forte
hud-landing-gentle = Bonne pente pour atterrir
hud-landing-stop = Maintenez { $key } pour stopper
hud-landing-repair = Restez au sol pour réparer. { $key } freine
hud-landing-ready-to-rise = Prêt. Maintenez { $key } pour monter
hud-landing-ready = Prêt. Maintenez { $key } jusqu’à plein gaz, puis cabrez

hud-deck-marker = Porte-avions { $distance }
hud-deck-hover = Stoppez au-dessus du pont, maintenez { $key }
hud-deck-lower-gear = Pour apponter, sortez train et volets : { $gear_key } et { $flaps_key }
hud-deck-low = Trop bas : montez vers les portes
hud-deck-high = Trop haut : descendez aux portes
hud-deck-left = Plus à gauche
hud-deck-right = Plus à droite
hud-deck-too-fast = Réduisez les gaz, ou les brins ne vous arrêteront pas
hud-deck-on-path = Sur le plan de descente
hud-deck-repair = Restez sur le pont pour réparer
hud-deck-sinking = Le navire coule. Maintenez { $key } pour le catapultage
hud-deck-enemy = Aucune aide sur un pont ennemi. Maintenez { $key } pour le catapultage
hud-deck-ready = Prêt. Maintenez { $key } pour le catapultage

hud-gauge-health = ÉTAT
hud-gauge-boost = BOOST
hud-gauge-power = GAZ
hud-gauge-power-dial = gaz { $percent } %
hud-compass-north = N
hud-compass-east = E
hud-compass-south = S
hud-compass-west = O

hud-radar-revealed = REPÉRÉ

hud-sight-torpedo = TORPILLE
hud-sight-guns-hot = SURCHAUFFE
hud-sight-bomb = BOMBE : { $key }
hud-sight-hold-lock = GARDEZ LE NEZ DESSUS
hud-sight-locked = VERROUILLÉ : { $keys }
hud-sight-either-key = { $keys } ou { $key }
hud-marker-last-seen = vu ici
hud-marker-fight = Vers le combat { $distance }
hud-marker-bot = { $name } (bot)
hud-marker-protected = protégé
hud-marker-runway = Piste

hud-zone-guarded = { $distance }, défendue
hud-zone-taking = Capture : restez dedans
hud-zone-destroy-guns = Détruisez d’abord sa DCA
hud-zone-held = Votre équipe la tient
hud-zone-contested = Disputée : chassez-les

hud-objective-too-high = TROP HAUT
hud-score-leader = EN TÊTE
hud-score-second = SECOND
hud-score-you = VOUS
hud-score-best-rival = RIVAL N° 1
hud-score-kills = ABATTUS
hud-score-points = POINTS
hud-score-blue = BLEU
hud-score-orange = ORANGE
hud-score-your-team = VOTRE ÉQUIPE
hud-score-theirs = ADVERSAIRES

hud-feed-joined = { $name } arrive
hud-feed-left = { $name } s’en va
hud-feed-bailed-out = { $name } a sauté
hud-feed-you-made-bail-out = Vous avez forcé { $name } à sauter
hud-feed-made-bail-out = { $killer } a forcé { $name } à sauter
hud-feed-shot-down = { $name } abattu
hud-feed-combo = COMBO ×{ $multiplier }
hud-feed-wave = VAGUE { $number }
hud-feed-stunt-by-other = { $name } réussit un passage : { $landmark }
hud-feed-stunt-pursued = Passage en pleine poursuite : { $landmark } !
hud-feed-stunt = Passage : { $landmark }
hud-feed-stunt-reward = Boost rechargé, verrouillages ennemis rompus
hud-feed-you-destroyed = Destruction : { $object }
hud-feed-destroyed = { $name } a détruit { $object }
hud-feed-steering = Pilotage : { $steering }
hud-feed-next-aircraft = Prochain avion : { $aircraft }

hud-kill-guns =
    { $you ->
        [victim] { $killer } vous a abattu
        [killer] Vous avez abattu { $victim }
       *[other] { $killer } a abattu { $victim }
    }
hud-kill-forced-down =
    { $you ->
        [victim] { $killer } vous a poussé au crash
        [killer] Vous avez poussé { $victim } au crash
       *[other] { $killer } a poussé { $victim } au crash
    }
hud-kill-collision =
    { $you ->
        [victim] Vous avez percuté { $killer }
        [killer] { $victim } vous a percuté
       *[other] { $victim } a percuté { $killer }
    }
hud-kill-missile =
    { $you ->
        [victim] { $killer } vous a abattu au missile
        [killer] Vous avez abattu { $victim } au missile
       *[other] { $killer } a abattu { $victim } au missile
    }
hud-kill-bomb =
    { $you ->
        [victim] { $killer } vous a bombardé
        [killer] Vous avez bombardé { $victim }
       *[other] { $killer } a bombardé { $victim }
    }
hud-kill-rockets =
    { $you ->
        [victim] { $killer } vous a abattu à la roquette
        [killer] Vous avez abattu { $victim } à la roquette
       *[other] { $killer } a abattu { $victim } à la roquette
    }
hud-kill-cannon =
    { $you ->
        [victim] { $killer } vous a abattu au canon
        [killer] Vous avez abattu { $victim } au canon
       *[other] { $killer } a abattu { $victim } au canon
    }
hud-kill-long-missile =
    { $you ->
        [victim] { $killer } vous a abattu de loin
        [killer] Vous avez abattu { $victim } de loin
       *[other] { $killer } a abattu { $victim } de loin
    }
hud-kill-torpedo =
    { $you ->
        [victim] { $killer } vous a torpillé
        [killer] Vous avez torpillé { $victim }
       *[other] { $killer } a torpillé { $victim }
    }
hud-kill-mine =
    { $you ->
        [victim] { $killer } vous a eu avec une mine
        [killer] Vous avez eu { $victim } avec une mine
       *[other] { $killer } a eu { $victim } avec une mine
    }
hud-kill-blast =
    { $you ->
        [victim] { $killer } vous a abattu
        [killer] Vous avez abattu { $victim }
       *[other] { $killer } a abattu { $victim }
    }
hud-kill-rammed =
    { $you ->
        [victim] Vous avez heurté un obstacle ({ $object })
       *[other] { $victim } a heurté un obstacle ({ $object })
    }
hud-kill-bailed-out =
    { $you ->
        [victim] Vous avez sauté
       *[other] { $victim } a sauté
    }
hud-kill-went-down =
    { $you ->
        [victim] Vous êtes tombé
       *[other] { $victim } est tombé
    }
hud-kill-water =
    { $you ->
        [victim] Vous avez fini à l’eau
       *[other] { $victim } a fini à l’eau
    }
hud-kill-land =
    { $you ->
        [victim] Vous vous êtes écrasé
       *[other] { $victim } s’est écrasé
    }
hud-kill-obstacle =
    { $you ->
        [victim] Vous avez heurté un obstacle
       *[other] { $victim } a heurté un obstacle
    }

hud-kill-camera-title = KILLCAM
hud-kill-camera-guns = Mitrailleuses
hud-kill-camera-collision = Collision
hud-kill-camera-forced-down = Poussé au crash
hud-kill-camera-skip = { $key } pour passer

hud-respawn-countdown = Retour en vol dans { $seconds }
hud-respawn-no-spare = Plus d’avion de réserve
hud-respawn-next-wave = Retour à la prochaine vague
hud-respawn-stand-by = Patientez
hud-respawn-swap = { $key } pour changer d’avion

hud-hint-click = Cliquez pour piloter à la souris
hud-hint-steer-touch = Pilotez avec le pouce gauche
hud-hint-boost-touch = Maintenez BOOST pour accélérer
hud-hint-shoot-touch = Visez le ◇ doré et maintenez TIR
hud-hint-flare-touch = Un LEURRE trompe un missile. Essayez
hud-hint-steer-stick = Pilotez au stick, vers les repères rouges
hud-hint-steer-mouse = Pilotez à la souris, ou avec { $keys }
hud-hint-steer-keys = Pilotez avec { $keys }
hud-hint-boost = Maintenez { $key } pour le boost
hud-hint-boost-and-power = Maintenez { $boost_key } pour le boost. { $faster_key } et { $slower_key } règlent les gaz
hud-hint-shoot = Approchez, placez le viseur sur le ◇ doré et tirez : { $key }
hud-hint-flare = Un leurre trompe un missile. Essayez : { $flare_key }. { $help_key } affiche les touches

hud-chat-to-team = { $name }, à l’équipe : { $text }
hud-chat-spectator = { $name } (spectateur)
hud-radio-more = { $key } : suite

hud-touch-more = PLUS

hud-spectator-play = Lecture
hud-spectator-pause = Pause
hud-spectator-back = −5 s
hud-spectator-forward = +5 s
hud-spectator-slower = Ralentir
hud-spectator-faster = Accélérer
hud-spectator-previous-pilot = ◂ Pilote
hud-spectator-next-pilot = Pilote ▸
hud-spectator-director = Régie auto
hud-spectator-free = Libre
hud-spectator-view = Vue
hud-spectator-take-seat = Participer
hud-replay-error = Ce replay { $problem }
hud-replay-cut-short = L’enregistrement s’interrompt ici
hud-replay-end = Fin
hud-spectator-pilot-gone = { $name } est abattu ou hors de vue
hud-spectator-nobody = Personne n’est en vol
hud-spectator-drag = Glisser : regarder
hud-spectator-move = { $keys } : bouger
hud-spectator-rise = { $keys } : monter, descendre
hud-spectator-hurry = { $key } : accélérer

hud-stats-route = liaison
hud-stats-round-trip = aller-retour
hud-stats-loss = pertes
hud-stats-traffic = reçu, émis
hud-stats-snapshots = instantanés
hud-stats-late-inputs = entrées tardives
hud-stats-lead = avance
hud-stats-corrections = vos corrections
hud-stats-others-error = écart des autres
hud-stats-frame = image, pire
hud-stats-preset = qualité
hud-stats-milliseconds = { $time } ms
hud-stats-kilobits = { $rates } kbit/s
hud-stats-per-second = { $count } par seconde
hud-stats-count-up-to = { $count }, jusqu’à { $metres } m
hud-stats-up-to = jusqu’à { $metres } m
hud-stats-route-none = aucune
hud-stats-route-local = locale
hud-stats-route-direct = directe
hud-stats-route-punched = via NAT
hud-stats-route-relayed = relayée
