### Translated by a language model from ../en/hud.ftl.

hud-store-missiles = MÍSSEIS
hud-store-flares = FLARES
hud-store-bombs = BOMBAS
hud-store-rockets = FOGUETES
hud-store-cannon = CANHÃO
hud-store-long-missiles = LONGOS
hud-store-torpedoes = TORPEDOS
hud-store-mines = MINAS
hud-store-smoke = FUMAÇA
hud-status-gear-down = TREM BAIXADO
hud-status-flaps-down = FLAPS BAIXADOS
hud-status-brake = FREIO
hud-status-engine-hit = DANO NO MOTOR
hud-status-left-wing-hit = DANO NA ASA ESQ.
hud-status-right-wing-hit = DANO NA ASA DIR.
hud-status-tail-hit = DANO NA CAUDA
hud-warning-terrain = SUBA
hud-warning-locked = INIMIGO TRAVANDO A MIRA
hud-warning-stall = ESTOL: BAIXE O NARIZ
hud-warning-outside-arena = VOLTANDO À ARENA
hud-warning-arena-edge = LIMITE DA ARENA: VOLTE
hud-warning-missile-hide = MÍSSIL: ESCONDA-SE
hud-warning-missile-turn = MÍSSIL: FECHE A CURVA
hud-warning-missile-wait = MÍSSIL: ESPERE
hud-warning-missile-flare = MÍSSIL: { $key } SOLTA FLARE

hud-landing-too-steep = Descida íngreme demais
hud-landing-gentle = Descida boa para pousar
hud-landing-stop = Segure { $key } para parar
hud-landing-repair = Fique no solo para reparos. { $key } freia
hud-landing-ready-to-rise = Pronto. Segure { $key } para subir
hud-landing-ready = Pronto. Segure { $key } para potência máxima e erga o nariz

hud-deck-marker = Porta-aviões { $distance }
hud-deck-hover = Pare sobre o convés e segure { $key }
hud-deck-lower-gear = Para pousar, baixe trem e flaps: { $gear_key } e { $flaps_key }
hud-deck-low = Baixo: suba até os portais
hud-deck-high = Alto: desça até os portais
hud-deck-left = À esquerda
hud-deck-right = À direita
hud-deck-too-fast = Reduza a potência, ou os cabos não vão segurar você
hud-deck-on-path = Na rampa de planeio
hud-deck-repair = Fique no convés para reparos
hud-deck-sinking = O navio está afundando. Segure { $key } para catapultar
hud-deck-enemy = Sem ajuda em convés inimigo. Segure { $key } para catapultar
hud-deck-ready = Pronto. Segure { $key } para catapultar

hud-gauge-health = VIDA
hud-gauge-boost = TURBO
hud-gauge-power = POTÊNCIA
hud-gauge-power-dial = pot. { $percent }%
hud-compass-north = N
hud-compass-east = L
hud-compass-south = S
hud-compass-west = O

hud-radar-revealed = DETECTADO

hud-sight-torpedo = TORPEDO
hud-sight-guns-hot = ARMA QUENTE
hud-sight-bomb = BOMBA: { $key }
hud-sight-hold-lock = MANTENHA O NARIZ NO ALVO
hud-sight-locked = TRAVADO: { $keys }
hud-sight-either-key = { $keys } ou { $key }
hud-marker-last-seen = visto aqui
hud-marker-fight = Ao combate { $distance }
hud-marker-bot = { $name } (bot)
hud-marker-protected = protegido
hud-marker-runway = Pista

hud-zone-guarded = { $distance }, defendida
hud-zone-taking = Capturando: fique na zona
hud-zone-destroy-guns = Destrua as defesas antes
hud-zone-held = Zona da sua equipe
hud-zone-contested = Em disputa: expulse o inimigo

hud-objective-too-high = MUITO ALTO
hud-score-leader = LÍDER
hud-score-second = SEGUNDO
hud-score-you = VOCÊ
hud-score-best-rival = MELHOR RIVAL
hud-score-kills = ABATES
hud-score-points = PONTOS
hud-score-blue = AZUL
hud-score-orange = LARANJA
hud-score-your-team = SUA EQUIPE
hud-score-theirs = RIVAIS

hud-feed-joined = { $name } entrou
hud-feed-left = { $name } saiu
hud-feed-bailed-out = { $name } se ejetou
hud-feed-you-made-bail-out = Você fez { $name } se ejetar
hud-feed-made-bail-out = { $killer } fez { $name } se ejetar
hud-feed-shot-down = Você abateu { $name }
hud-feed-combo = COMBO ×{ $multiplier }
hud-feed-wave = ONDA { $number }
hud-feed-stunt-by-other = { $name } fez uma acrobacia: { $landmark }
hud-feed-stunt-pursued = Acrobacia sob perseguição: { $landmark }!
hud-feed-stunt = Acrobacia: { $landmark }
hud-feed-stunt-reward = Turbo cheio, e ninguém mais está travado em você
hud-feed-you-destroyed = { $object }: alvo destruído
hud-feed-destroyed = { $name } destruiu { $object }
hud-feed-steering = Pilotagem: { $steering }
hud-feed-next-aircraft = Seu próximo avião: { $aircraft }

hud-kill-guns =
    { $you ->
        [victim] { $killer } abateu você
        [killer] Você abateu { $victim }
       *[other] { $killer } abateu { $victim }
    }
hud-kill-forced-down =
    { $you ->
        [victim] { $killer } fez você cair
        [killer] Você fez { $victim } cair
       *[other] { $killer } fez { $victim } cair
    }
hud-kill-collision =
    { $you ->
        [victim] Você colidiu com { $killer }
        [killer] { $victim } colidiu com você
       *[other] { $victim } colidiu com { $killer }
    }
hud-kill-missile =
    { $you ->
        [victim] { $killer } abateu você com um míssil
        [killer] Você abateu { $victim } com um míssil
       *[other] { $killer } abateu { $victim } com um míssil
    }
hud-kill-bomb =
    { $you ->
        [victim] { $killer } bombardeou você
        [killer] Você bombardeou { $victim }
       *[other] { $killer } bombardeou { $victim }
    }
hud-kill-rockets =
    { $you ->
        [victim] { $killer } abateu você com foguetes
        [killer] Você abateu { $victim } com foguetes
       *[other] { $killer } abateu { $victim } com foguetes
    }
hud-kill-cannon =
    { $you ->
        [victim] { $killer } abateu você com o canhão
        [killer] Você abateu { $victim } com o canhão
       *[other] { $killer } abateu { $victim } com o canhão
    }
hud-kill-long-missile =
    { $you ->
        [victim] { $killer } abateu você de longe
        [killer] Você abateu { $victim } de longe
       *[other] { $killer } abateu { $victim } de longe
    }
hud-kill-torpedo =
    { $you ->
        [victim] { $killer } torpedeou você
        [killer] Você torpedeou { $victim }
       *[other] { $killer } torpedeou { $victim }
    }
hud-kill-mine =
    { $you ->
        [victim] { $killer } abateu você com uma mina
        [killer] Você abateu { $victim } com uma mina
       *[other] { $killer } abateu { $victim } com uma mina
    }
hud-kill-blast =
    { $you ->
        [victim] { $killer } derrubou você
        [killer] Você derrubou { $victim }
       *[other] { $killer } derrubou { $victim }
    }
hud-kill-rammed =
    { $you ->
        [victim] Você colidiu com { $object }
       *[other] { $victim } colidiu com { $object }
    }
hud-kill-bailed-out =
    { $you ->
        [victim] Você se ejetou
       *[other] { $victim } se ejetou
    }
hud-kill-went-down =
    { $you ->
        [victim] Você caiu
       *[other] { $victim } caiu
    }
hud-kill-water =
    { $you ->
        [victim] Você caiu na água
       *[other] { $victim } caiu na água
    }
hud-kill-land =
    { $you ->
        [victim] Você bateu no solo
       *[other] { $victim } bateu no solo
    }
hud-kill-obstacle =
    { $you ->
        [victim] Você bateu num obstáculo
       *[other] { $victim } bateu num obstáculo
    }

hud-kill-camera-title = CÂMERA DE ABATE
hud-kill-camera-guns = Tiros
hud-kill-camera-collision = Colisão
hud-kill-camera-forced-down = Queda forçada
hud-kill-camera-skip = { $key } para pular

hud-respawn-countdown = De volta ao ar em { $seconds }
hud-respawn-no-spare = Acabaram os aviões de reserva
hud-respawn-next-wave = Você volta na próxima onda
hud-respawn-stand-by = Aguarde
hud-respawn-swap = { $key } troca de avião

hud-hint-click = Clique para pilotar com o mouse
hud-hint-steer-touch = Pilote com o polegar esquerdo
hud-hint-boost-touch = Segure TURBO para acelerar
hud-hint-shoot-touch = Mire no ◇ dourado e segure ATIRAR
hud-hint-flare-touch = Um FLARE despista um míssil. Experimente
hud-hint-steer-stick = Pilote com o manche, rumo às marcas vermelhas
hud-hint-steer-mouse = Pilote com o mouse ou com { $keys }
hud-hint-steer-keys = Pilote com { $keys }
hud-hint-boost = Segure { $key } para o turbo
hud-hint-boost-and-power = Segure { $boost_key } para o turbo. { $faster_key } e { $slower_key } ajustam a potência
hud-hint-shoot = Chegue perto, ponha a mira no ◇ dourado e atire: { $key }
hud-hint-flare = Um flare despista um míssil. Experimente: { $flare_key }. { $help_key } mostra todas as teclas

hud-chat-to-team = { $name }, para a equipe: { $text }
hud-chat-spectator = { $name } (assistindo)
hud-radio-more = { $key }: mais

hud-touch-more = MAIS

hud-spectator-play = Reproduzir
hud-spectator-pause = Pausar
hud-spectator-back = −5 s
hud-spectator-forward = +5 s
hud-spectator-slower = + lento
hud-spectator-faster = + rápido
hud-spectator-previous-pilot = ◂ Piloto
hud-spectator-next-pilot = Piloto ▸
hud-spectator-director = Diretor
hud-spectator-free = Livre
hud-spectator-view = Visão
hud-spectator-take-seat = Ocupar vaga
hud-replay-error = Este replay { $problem }
hud-replay-cut-short = A gravação foi interrompida aqui
hud-replay-end = Fim
hud-spectator-pilot-gone = { $name } caiu ou está fora de vista
hud-spectator-nobody = Ninguém está no ar
hud-spectator-drag = Arraste para olhar
hud-spectator-move = { $keys } movem
hud-spectator-rise = { $keys } sobem e descem
hud-spectator-hurry = { $key } acelera

hud-stats-route = rota
hud-stats-round-trip = ida e volta
hud-stats-loss = perda
hud-stats-traffic = receb., env.
hud-stats-snapshots = snapshots
hud-stats-late-inputs = ações tardias
hud-stats-lead = adiantado em
hud-stats-corrections = suas correções
hud-stats-others-error = erro dos outros
hud-stats-frame = quadro, pior
hud-stats-preset = qualidade
hud-stats-milliseconds = { $time } ms
hud-stats-kilobits = { $rates } kbit/s
hud-stats-per-second = { $count } por segundo
hud-stats-count-up-to = { $count }, até { $metres } m
hud-stats-up-to = até { $metres } m
hud-stats-route-none = nenhuma
hud-stats-route-local = local
hud-stats-route-direct = direta
hud-stats-route-punched = hole punch
hud-stats-route-relayed = via relay
