### Translated by a language model from ../en/hud.ftl.

hud-store-missiles = MISILES
hud-store-flares = BENGALAS
hud-store-bombs = BOMBAS
hud-store-rockets = COHETES
hud-store-cannon = CAÑÓN
hud-store-long-missiles = LARGO ALC.
hud-store-torpedoes = TORPEDOS
hud-store-mines = MINAS
hud-store-smoke = HUMO
hud-status-gear-down = TREN ABAJO
hud-status-flaps-down = FLAPS ABAJO
hud-status-brake = FRENO
hud-status-engine-hit = MOTOR DAÑADO
hud-status-left-wing-hit = ALA IZQ. DAÑADA
hud-status-right-wing-hit = ALA DER. DAÑADA
hud-status-tail-hit = COLA DAÑADA
hud-warning-terrain = ASCIENDE
hud-warning-locked = TE ESTÁN FIJANDO
hud-warning-stall = PÉRDIDA: BAJA LA NARIZ
hud-warning-outside-arena = VOLVIENDO A LA ARENA
hud-warning-arena-edge = FIN DE LA ARENA: REGRESA
hud-warning-missile-hide = MISIL: OCÚLTATE
hud-warning-missile-turn = MISIL: VIRA FUERTE
hud-warning-missile-wait = MISIL: ESPERA
hud-warning-missile-flare = MISIL: BENGALA CON { $key }

hud-landing-too-steep = Descenso muy brusco
hud-landing-gentle = Buen descenso: aterriza
hud-landing-stop = Mantén { $key } para parar
hud-landing-repair = Quédate en tierra para reparar. { $key } frena
hud-landing-ready-to-rise = Listo. Mantén { $key } para subir
hud-landing-ready = Listo. Mantén { $key } para acelerar a fondo y sube la nariz

hud-deck-marker = Portaaviones { $distance }
hud-deck-hover = Detente sobre la cubierta y mantén { $key }
hud-deck-lower-gear = Para aterrizar, baja tren y flaps: { $gear_key } y { $flaps_key }
hud-deck-low = Vas bajo: sube a los marcos
hud-deck-high = Vas alto: baja a los marcos
hud-deck-left = A la izquierda
hud-deck-right = A la derecha
hud-deck-too-fast = Reduce potencia o los cables no te frenarán
hud-deck-on-path = En la senda de planeo
hud-deck-repair = Quédate en cubierta para reparar
hud-deck-sinking = El barco se hunde. Mantén { $key } para la catapulta
hud-deck-enemy = Sin ayuda en cubierta enemiga. Mantén { $key } para la catapulta
hud-deck-ready = Listo. Mantén { $key } para la catapulta

hud-gauge-health = SALUD
hud-gauge-boost = TURBO
hud-gauge-power = POTENCIA
hud-gauge-power-dial = potencia { $percent }%
hud-compass-north = N
hud-compass-east = E
hud-compass-south = S
hud-compass-west = O

hud-radar-revealed = DETECTADO

hud-sight-torpedo = TORPEDO
hud-sight-guns-hot = ARMAS AL ROJO
hud-sight-bomb = BOMBA: { $key }
hud-sight-hold-lock = SIGUE APUNTÁNDOLE
hud-sight-locked = FIJADO: { $keys }
hud-sight-either-key = { $keys } o { $key }
hud-marker-last-seen = visto aquí
hud-marker-fight = Al combate { $distance }
hud-marker-bot = { $name } (bot)
hud-marker-protected = protegido
hud-marker-runway = Pista

hud-zone-guarded = { $distance }, defendida
hud-zone-taking = Capturando: no salgas
hud-zone-destroy-guns = Destruye antes sus cañones
hud-zone-held = Es de tu equipo
hud-zone-contested = En disputa: expúlsalos

hud-objective-too-high = MUY ALTO
hud-score-leader = LÍDER
hud-score-second = SEGUNDO
hud-score-you = TÚ
hud-score-best-rival = MEJOR RIVAL
hud-score-kills = DERRIBOS
hud-score-points = PUNTOS
hud-score-blue = AZUL
hud-score-orange = NARANJA
hud-score-your-team = TU EQUIPO
hud-score-theirs = RIVALES

hud-feed-joined = { $name } se unió
hud-feed-left = { $name } se fue
hud-feed-bailed-out = { $name } saltó del avión
hud-feed-you-made-bail-out = Obligaste a { $name } a saltar
hud-feed-made-bail-out = { $killer } obligó a { $name } a saltar
hud-feed-shot-down = Derribaste a { $name }
hud-feed-combo = COMBO ×{ $multiplier }
hud-feed-wave = OLEADA { $number }
hud-feed-stunt-by-other = Acrobacia de { $name }: { $landmark }
hud-feed-stunt-pursued = ¡Acrobacia bajo persecución: { $landmark }!
hud-feed-stunt = Acrobacia: { $landmark }
hud-feed-stunt-reward = Turbo recargado, y ya nadie te tiene fijado
hud-feed-you-destroyed = Destruiste: { $object }
hud-feed-destroyed = { $name } destruyó { $object }
hud-feed-steering = Pilotaje: { $steering }
hud-feed-next-aircraft = Tu próximo avión: { $aircraft }

hud-kill-guns =
    { $you ->
        [victim] { $killer } te derribó
        [killer] Derribaste a { $victim }
       *[neither] { $killer } derribó a { $victim }
    }
hud-kill-forced-down =
    { $you ->
        [victim] { $killer } te hizo caer
        [killer] Hiciste caer a { $victim }
       *[neither] { $killer } hizo caer a { $victim }
    }
hud-kill-collision =
    { $you ->
        [victim] Chocaste con { $killer }
        [killer] { $victim } chocó contigo
       *[neither] { $victim } chocó con { $killer }
    }
hud-kill-missile =
    { $you ->
        [victim] { $killer } te derribó con un misil
        [killer] Derribaste a { $victim } con un misil
       *[neither] { $killer } derribó a { $victim } con un misil
    }
hud-kill-bomb =
    { $you ->
        [victim] { $killer } te bombardeó
        [killer] Bombardeaste a { $victim }
       *[neither] { $killer } bombardeó a { $victim }
    }
hud-kill-rockets =
    { $you ->
        [victim] { $killer } te derribó con cohetes
        [killer] Derribaste a { $victim } con cohetes
       *[neither] { $killer } derribó a { $victim } con cohetes
    }
hud-kill-cannon =
    { $you ->
        [victim] { $killer } te derribó con el cañón
        [killer] Derribaste a { $victim } con el cañón
       *[neither] { $killer } derribó a { $victim } con el cañón
    }
hud-kill-long-missile =
    { $you ->
        [victim] { $killer } te derribó de lejos
        [killer] Derribaste a { $victim } de lejos
       *[neither] { $killer } derribó a { $victim } de lejos
    }
hud-kill-torpedo =
    { $you ->
        [victim] { $killer } te torpedeó
        [killer] Torpedeaste a { $victim }
       *[neither] { $killer } torpedeó a { $victim }
    }
hud-kill-mine =
    { $you ->
        [victim] { $killer } te derribó con una mina
        [killer] Derribaste a { $victim } con una mina
       *[neither] { $killer } derribó a { $victim } con una mina
    }
hud-kill-blast =
    { $you ->
        [victim] { $killer } te abatió
        [killer] Abatiste a { $victim }
       *[neither] { $killer } abatió a { $victim }
    }
hud-kill-rammed =
    { $you ->
        [victim] Chocaste contra: { $object }
       *[neither] { $victim } chocó contra: { $object }
    }
hud-kill-bailed-out =
    { $you ->
        [victim] Saltaste del avión
       *[neither] { $victim } saltó del avión
    }
hud-kill-went-down =
    { $you ->
        [victim] Caíste
       *[neither] { $victim } cayó
    }
hud-kill-water =
    { $you ->
        [victim] Caíste al agua
       *[neither] { $victim } cayó al agua
    }
hud-kill-land =
    { $you ->
        [victim] Te estrellaste
       *[neither] { $victim } se estrelló
    }
hud-kill-obstacle =
    { $you ->
        [victim] Chocaste con un obstáculo
       *[neither] { $victim } chocó con un obstáculo
    }

hud-kill-camera-title = CÁMARA DE DERRIBO
hud-kill-camera-guns = Balas
hud-kill-camera-collision = Colisión
hud-kill-camera-forced-down = Caída forzada
hud-kill-camera-skip = { $key } para omitir

hud-respawn-countdown = Vuelves al aire en { $seconds }
hud-respawn-no-spare = No quedan aviones de reserva
hud-respawn-next-wave = Volarás en la próxima oleada
hud-respawn-stand-by = Espera
hud-respawn-swap = { $key } para cambiar de avión

hud-hint-click = Haz clic para maniobrar con el ratón
hud-hint-steer-touch = Maniobra con el pulgar izquierdo
hud-hint-boost-touch = Mantén TURBO para acelerar
hud-hint-shoot-touch = Apunta al ◇ dorado y mantén FUEGO
hud-hint-flare-touch = Una BENGALA engaña al misil. Pruébala
hud-hint-steer-stick = Con la palanca, ve hacia las marcas rojas
hud-hint-steer-mouse = Maniobra con el ratón o con { $keys }
hud-hint-steer-keys = Maniobra con { $keys }
hud-hint-boost = Mantén { $key } para el turbo
hud-hint-boost-and-power = Mantén { $boost_key } para el turbo. { $faster_key } y { $slower_key } regulan la potencia
hud-hint-shoot = Acércate, pon la mira en el ◇ dorado y dispara: { $key }
hud-hint-flare = Una bengala engaña al misil. Pruébala: { $flare_key }. { $help_key } muestra las teclas

hud-chat-to-team = { $name }, al equipo: { $text }
hud-chat-spectator = { $name } (observando)
hud-radio-more = { $key }: más

hud-touch-more = MÁS

hud-spectator-play = Reproducir
hud-spectator-pause = Pausa
hud-spectator-back = −5 s
hud-spectator-forward = +5 s
hud-spectator-slower = Más lento
hud-spectator-faster = Más rápido
hud-spectator-previous-pilot = ◂ Piloto
hud-spectator-next-pilot = Piloto ▸
hud-spectator-director = Director
hud-spectator-free = Libre
hud-spectator-view = Vista
hud-spectator-take-seat = Volar
hud-replay-error = Esta repetición { $problem }
hud-replay-cut-short = La grabación se cortó aquí
hud-replay-end = Fin
hud-spectator-pilot-gone = { $name } cayó o no está a la vista
hud-spectator-nobody = No hay nadie en el aire
hud-spectator-drag = Arrastra y mira
hud-spectator-move = { $keys } mover
hud-spectator-rise = { $keys } subir y bajar
hud-spectator-hurry = { $key } acelerar

hud-stats-route = ruta
hud-stats-round-trip = ida y vuelta
hud-stats-loss = pérdida
hud-stats-traffic = bajada, subida
hud-stats-snapshots = instantáneas
hud-stats-late-inputs = entradas tardías
hud-stats-lead = adelanto
hud-stats-corrections = correcciones tuyas
hud-stats-others-error = error ajeno
hud-stats-frame = fotograma, peor
hud-stats-preset = calidad
hud-stats-milliseconds = { $time } ms
hud-stats-kilobits = { $rates } kbit/s
hud-stats-per-second = { $count } por segundo
hud-stats-count-up-to = { $count }, hasta { $metres } m
hud-stats-up-to = hasta { $metres } m
hud-stats-route-none = ninguna
hud-stats-route-local = local
hud-stats-route-direct = directa
hud-stats-route-punched = cruce NAT
hud-stats-route-relayed = repetidor
