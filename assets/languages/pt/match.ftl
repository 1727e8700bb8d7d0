### Translated by a language model from ../en/match.ftl.

briefing-begun = A missão já começou. Junte-se aos outros!
briefing-fly = Voar
briefing-hangar = Hangar
briefing-menu = Menu
briefing-you = Você

chat-entry-to-team = Para a equipe
chat-entry-to-all = Para todos
chat-entry-tab-hint = Tab alterna
chat-entry-enter-hint = Enter envia
chat-entry-escape-hint = Esc cancela
chat-entry-send = Enviar
chat-entry-close = Fechar

confirm-guests =
    { $count ->
        [one] Há um convidado com você.
       *[other] Há { $count } convidados com você.
    }
confirm-end-title = Encerrar a partida?
confirm-end-consequence = A partida roda no seu computador, então acaba para todos.
confirm-end = Encerrar partida
confirm-new-round-title = Iniciar nova rodada?
confirm-new-round-consequence = Todos ficam, mas o placar desta rodada será perdido.
confirm-new-round = Iniciar

connection-joining = Entrando
connection-calling = Chamando { $server }
connection-starting = Iniciando
connection-getting-ready = Preparando a partida
connection-rejoining = A conexão caiu. Tentando reconectar… Esc abre o menu
connection-silent = Nenhum sinal do servidor…

pause-title-paused = Pausa
pause-title = Menu
pause-goes-on = A partida continua.
pause-goes-on-flying-level = A partida continua, e você segue em voo nivelado.
pause-resume = Retomar
pause-briefing = Briefing
pause-hangar = Hangar
pause-join-blue = Ir para a equipe azul
pause-join-orange = Ir para a equipe laranja
pause-pilots = Pilotos e placar
pause-restart = Reiniciar ou escolher outra
pause-change-match = Alterar a partida
pause-invite = Convidar amigos
pause-watch = Assistir sem ocupar vaga
pause-take-seat = Ocupar vaga
pause-use-directory = Usar este diretório na minha lista
pause-settings = Opções
pause-leave-match = Sair da partida
pause-leave-replay = Sair do replay
pause-quit = Sair

scoreboard-title = Pilotos e placar
scoreboard-ping = PING
scoreboard-deaths = MORTES
scoreboard-assists = ASSIST.
scoreboard-kills = ABATES
scoreboard-points = PONTOS
scoreboard-bot = BOT
scoreboard-landscape = { $world }, semente { $seed }
scoreboard-pilots = { $count } na partida
scoreboard-pilots-and-spectators = { $count } na partida, { $spectators } assistindo
scoreboard-page-hint = página { $page } de { $pages }, role para mudar
scoreboard-mute = Calar
scoreboard-unmute = Ouvir
scoreboard-kick = Expulsar

result-you-win = Você venceu
result-pilot-wins = { $name } venceu
result-your-team-wins = Sua equipe venceu por { $higher } a { $lower }
result-blue-wins = A equipe azul venceu por { $higher } a { $lower }
result-orange-wins = A equipe laranja venceu por { $higher } a { $lower }
result-draw = Empate
result-defeat = { $points } pontos, na onda { $wave }
result-mission-failed = Missão fracassada
result-lesson-passed = Aula concluída
result-race-finished = Corrida concluída
result-mission-complete = Missão cumprida

result-pilots-vote = Os pilotos votam na próxima rodada, que começa em { $seconds }
result-choose = Escolha o que vem agora, ou a primeira opção começa em { $seconds }
result-vote = Vote na próxima rodada, que começa em { $seconds }
result-chat = Chat
result-menu = Menu
result-high-score = Novo recorde
result-high-score-rank = { $rank }º lugar nos seus recordes
result-best-time = Seu melhor tempo
result-unlocked = Você ganhou: { $reward }
result-votes =
    { $count ->
        [0] { $count } votos
        [one] { $count } voto
       *[other] { $count } votos
    }

debriefing-time = TEMPO
debriefing-crashes = ACIDENTES
debriefing-accuracy = PRECISÃO
debriefing-kills = ABATES
debriefing-lost = PERDAS

help-title = Teclas
help-intro-flying =
    { $key } oculta isto. O mouse mira, e a roda dele é a manete. Troque qualquer tecla em Opções, Controles.
help-intro-watching =
    { $key } oculta isto. Arraste o mouse para olhar em volta. Troque qualquer tecla em Opções, Controles.

bindings-title = Teclas e botões
bindings-column-key = TECLA
bindings-column-second-key = OU
bindings-column-gamepad = CONTROLE
bindings-column-stick = MANCHE
bindings-choose = Escolha um campo para atribuir outra tecla ou botão.
bindings-waiting = Aperte uma tecla ou botão. Delete limpa o campo, e Esc o deixa como estava.
bindings-press = Aperte…
bindings-reset = Redefinir a página
bindings-conflict = { $key } faz duas coisas: “{ $first }” e “{ $second }”.

action-group-flying = Voo
action-group-combat = Combate
action-group-view = Visão
action-group-game = Jogo
action-group-watching = Espectador
action-group-free-camera = Câmera livre

action-up = Cima (direta: manche à frente)
action-down = Baixo (direta: manche atrás)
action-left = Esquerda
action-right = Direita
action-rudder-left = Leme à esquerda
action-rudder-right = Leme à direita
action-faster = Mais potência
action-slower = Menos potência
action-boost = Turbo
action-brake = Freio aéreo e das rodas
action-steering = Trocar pilotagem
action-fire = Atirar
action-special = Arma especial
action-next-target = Próximo alvo (segure: agressor)
action-attacker = Mirar no meu agressor
action-radio = Rádio: ordens e frases
action-mark = Marcar para a equipe
action-gear = Trem
action-flaps = Flaps
action-rise = Subir (pairando)
action-sink = Descer (pairando)
action-next-aircraft = Trocar o próximo avião
action-padlock = Olhar para o alvo
action-camera = Trocar câmera
action-look-back = Olhar para trás
action-look-around = Olhar em volta
action-scoreboard = Placar
action-hud = Ocultar o HUD
action-figures = Estatísticas de rede
action-wireframe = Wireframe
action-glow = Brilho
action-shake = Tremor da câmera
action-menu = Menu
action-help = Mostrar as teclas
action-chat = Chat geral
action-team-chat = Chat da equipe
action-time-of-day = Hora do dia (anfitrião)
action-new-landscape = Novo terreno (anfitrião)
action-freeze = Congelar a imagem
action-fullscreen = Tela cheia
action-screenshot = Captura de tela
action-quit = Sair
action-previous-pilot = Piloto anterior
action-next-pilot = Próximo piloto
action-director = Diretor
action-free-camera = Câmera livre
action-take-seat = Ocupar vaga
action-replay-pause = Replay: pausar
action-replay-back = Replay: voltar 5 s
action-replay-forward = Replay: avançar 5 s
action-replay-slower = Replay: mais lento
action-replay-faster = Replay: mais rápido
action-camera-ahead = Frente
action-camera-back = Trás
action-camera-left = Esquerda
action-camera-right = Direita
action-camera-up = Cima
action-camera-down = Baixo
action-camera-fast = Acelerar

touch-button-brake = Freio
touch-button-power-up = Motor +
touch-button-power-down = Motor −
touch-button-rise = Subir
touch-button-sink = Descer
touch-button-target = Alvo
touch-button-swap = Trocar
touch-button-view = Visão
touch-button-chat = Chat
touch-button-special = Espec.
touch-button-radio = Rádio
touch-button-mark = Marcar

control-name-thumb = o polegar esquerdo
control-name-stick = o manche
control-name-mouse = o mouse
control-name-throttle = a manete
control-name-throttle-keys = { $faster } e { $slower }

radio-menu-to-wingmen = Para os alas
radio-menu-to-team = Para a equipe
radio-menu-to-all = Para todos
radio-menu-attack = ataquem meu alvo
radio-menu-cover = me cubram
radio-menu-form-up = em formação
radio-menu-at-will = fogo livre
radio-menu-mark = marcar isto
radio-menu-help = Socorro!
radio-menu-follow = Sigam-me
radio-menu-on-my-way = A caminho
radio-menu-tallyho = Tallyho!
radio-menu-good-shot = Belo tiro!
radio-menu-thanks = Valeu
radio-menu-good-game = Bom jogo

unit-kilometres-per-hour = km/h
unit-miles-per-hour = mph
unit-knots = kt
unit-metres = m
unit-feet = ft
unit-kilometres = km
unit-miles = mi
unit-nautical-miles = NM

screenshot-saved = Salvo em { $file }
screenshot-failed = não foi possível gravar { $file }: { $error }

scoreboard-more = Mais…
person-reason = Motivo
person-report = Denunciar ao anfitrião
person-vote = Votar para remover
person-moderate = Como moderador
person-mute = Silenciar por 10 minutos
person-ban = Banir por um dia
person-move = Mover para a outra equipe
person-about-report = A denúncia guarda o chat recente e o momento do replay.
league-get-ready = Aquecimento: { $ready } de { $pilots } prontos. Confirme no menu ({ $key })
league-waiting = Aquecimento: { $ready } de { $pilots } prontos
league-paused = A partida está pausada
league-delay = Espectadores veem a partida com { $seconds } s de atraso. Aguarde
league-series = Melhor de { $rounds }: azul { $blue }, laranja { $orange }
league-ready = Estou pronto
league-not-ready = Não estou pronto
league-start = Começar a rodada
league-pause = Pausar para todos
league-resume = Retomar para todos
