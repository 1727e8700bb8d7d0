### Translated by a language model from ../en/match.ftl.

briefing-begun = La misión ya empezó. ¡Únete a los demás!
briefing-fly = Volar
briefing-hangar = Hangar
briefing-menu = Menú
briefing-you = Tú

chat-entry-to-team = Al equipo
chat-entry-to-all = A todos
chat-entry-tab-hint = Tab lo cambia
chat-entry-enter-hint = Intro envía
chat-entry-escape-hint = Esc cancela
chat-entry-send = Enviar
chat-entry-close = Cerrar

confirm-guests =
    { $count ->
        [one] Hay un invitado contigo.
       *[other] Hay { $count } invitados contigo.
    }
confirm-end-title = ¿Terminar partida?
confirm-end-consequence = La partida se aloja en tu máquina, así que terminará para todos.
confirm-end = Terminar partida
confirm-new-round-title = ¿Iniciar nueva ronda?
confirm-new-round-consequence = Todos se quedan, pero se pierden los puntos de esta ronda.
confirm-new-round = Iniciar

connection-joining = Entrando
connection-calling = Conectando con { $server }
connection-starting = Iniciando
connection-getting-ready = Preparando la partida
connection-rejoining = Se cortó la conexión. Reconectando… Esc abre el menú
connection-silent = El servidor no responde…

pause-title-paused = Pausa
pause-title = Menú
pause-goes-on = La partida continúa.
pause-goes-on-flying-level = La partida continúa y vuelas nivelado.
pause-resume = Seguir
pause-briefing = Informe
pause-hangar = Hangar
pause-join-blue = Unirse al equipo azul
pause-join-orange = Unirse al equipo naranja
pause-pilots = Pilotos y puntos
pause-restart = Reiniciar o elegir otra
pause-change-match = Cambiar la partida
pause-invite = Invitar amigos
pause-watch = Solo observar
pause-take-seat = Entrar a volar
pause-use-directory = Usar este directorio en mi lista
pause-settings = Ajustes
pause-leave-match = Salir de la partida
pause-leave-replay = Cerrar la repetición
pause-quit = Salir

scoreboard-title = Pilotos y puntos
scoreboard-ping = PING
scoreboard-deaths = MUERTES
scoreboard-assists = ASIST.
scoreboard-kills = DERRIBOS
scoreboard-points = PUNTOS
scoreboard-bot = BOT
scoreboard-landscape = { $world }, semilla { $seed }
scoreboard-pilots = { $count } en la partida
scoreboard-pilots-and-spectators = { $count } en la partida, { $spectators } observando
scoreboard-page-hint = pág. { $page } de { $pages }: pasa con la rueda
scoreboard-mute = Callar
scoreboard-unmute = Oír
scoreboard-kick = Echar

result-you-win = Ganaste
result-pilot-wins = Gana { $name }
result-your-team-wins = Tu equipo gana { $higher } a { $lower }
result-blue-wins = El equipo azul gana { $higher } a { $lower }
result-orange-wins = El equipo naranja gana { $higher } a { $lower }
result-draw = Empate
result-defeat = { $points } puntos, en la oleada { $wave }
result-mission-failed = Misión fallida
result-lesson-passed = Lección aprobada
result-race-finished = Carrera terminada
result-mission-complete = Misión cumplida

result-pilots-vote = Los pilotos votan la próxima ronda, que empieza en { $seconds }
result-choose = Elige qué sigue, o la primera opción empezará en { $seconds }
result-vote = Vota la próxima ronda, que empieza en { $seconds }
result-chat = Chat
result-menu = Menú
result-high-score = Nuevo récord
result-high-score-rank = Puesto { $rank } en tus récords
result-best-time = Tu mejor tiempo
result-unlocked = Desbloqueaste: { $reward }
result-votes =
    { $count ->
        [one] { $count } voto
       *[other] { $count } votos
    }

debriefing-time = TIEMPO
debriefing-crashes = CHOQUES
debriefing-accuracy = PRECISIÓN
debriefing-kills = DERRIBOS
debriefing-lost = PERDIDOS

help-title = Teclas
help-intro-flying =
    { $key } oculta esto. El ratón apunta y su rueda es el acelerador. Reasigna lo que quieras en Ajustes, Controles.
help-intro-watching =
    { $key } oculta esto. Arrastra el ratón para mirar. Reasigna lo que quieras en Ajustes, Controles.

bindings-title = Teclas y botones
bindings-column-key = TECLA
bindings-column-second-key = O
bindings-column-gamepad = MANDO
bindings-column-stick = JOYSTICK
bindings-choose = Elige una casilla para asignarle otra tecla o botón.
bindings-waiting = Pulsa una tecla o un botón. Supr vacía la casilla y Esc la deja como estaba.
bindings-press = Pulsa…
bindings-reset = Restablecer página
bindings-conflict = { $key } hace dos cosas: «{ $first }» y «{ $second }».

action-group-flying = Vuelo
action-group-combat = Combate
action-group-view = Vista
action-group-game = Juego
action-group-watching = Espectador
action-group-free-camera = Cámara libre

action-up = Subir (directo: palanca adelante)
action-down = Bajar (directo: palanca atrás)
action-left = Izquierda
action-right = Derecha
action-rudder-left = Timón a la izquierda
action-rudder-right = Timón a la derecha
action-faster = Más potencia
action-slower = Menos potencia
action-boost = Turbo
action-brake = Aerofreno, frenos de rueda
action-steering = Cambiar pilotaje
action-fire = Fuego
action-special = Arma especial
action-next-target = Otro blanco (mantén: atacante)
action-attacker = Apuntar a mi atacante
action-radio = Radio: órdenes y frases
action-mark = Marcar para el equipo
action-gear = Tren
action-flaps = Flaps
action-rise = Subir (flotando)
action-sink = Bajar (flotando)
action-next-aircraft = Cambiar el próximo avión
action-padlock = Mirar al blanco
action-camera = Cambiar cámara
action-look-back = Mirar atrás
action-look-around = Mirar alrededor
action-scoreboard = Puntos
action-hud = Ocultar el HUD
action-figures = Datos de red
action-wireframe = Ver la malla
action-glow = Brillo
action-shake = Temblor de cámara
action-menu = Menú
action-help = Mostrar las teclas
action-chat = Chat general
action-team-chat = Chat de equipo
action-time-of-day = Hora (anfitrión)
action-new-landscape = Nuevo paisaje (anfitrión)
action-freeze = Congelar la imagen
action-fullscreen = Pantalla completa
action-screenshot = Captura
action-quit = Salir
action-previous-pilot = Piloto anterior
action-next-pilot = Piloto siguiente
action-director = Director
action-free-camera = Cámara libre
action-take-seat = Entrar a volar
action-replay-pause = Repetición: pausa
action-replay-back = Repetición: atrás 5 s
action-replay-forward = Repetición: adelante 5 s
action-replay-slower = Repetición: más lento
action-replay-faster = Repetición: más rápido
action-camera-ahead = Adelante
action-camera-back = Atrás
action-camera-left = Izquierda
action-camera-right = Derecha
action-camera-up = Arriba
action-camera-down = Abajo
action-camera-fast = Acelerar

touch-button-brake = Freno
touch-button-power-up = Motor +
touch-button-power-down = Motor −
touch-button-rise = Subir
touch-button-sink = Bajar
touch-button-target = Blanco
touch-button-swap = Avión
touch-button-view = Vista
touch-button-chat = Chat
touch-button-special = Espec.
touch-button-radio = Radio
touch-button-mark = Marcar

control-name-thumb = el pulgar izquierdo
control-name-stick = la palanca
control-name-mouse = el ratón
control-name-throttle = el acelerador
control-name-throttle-keys = { $faster } y { $slower }

radio-menu-to-wingmen = A compañeros
radio-menu-to-team = Al equipo
radio-menu-to-all = A todos
radio-menu-attack = ataca mi blanco
radio-menu-cover = cúbreme
radio-menu-form-up = a formar
radio-menu-at-will = a discreción
radio-menu-mark = marcar esto
radio-menu-help = ¡Ayuda!
radio-menu-follow = Sígueme
radio-menu-on-my-way = En camino
radio-menu-tallyho = ¡Tallyho!
radio-menu-good-shot = ¡Buen tiro!
radio-menu-thanks = Gracias
radio-menu-good-game = Bien jugado

unit-kilometres-per-hour = km/h
unit-miles-per-hour = mph
unit-knots = kt
unit-metres = m
unit-feet = ft
unit-kilometres = km
unit-miles = mi
unit-nautical-miles = NM

screenshot-saved = Se guardó { $file }
screenshot-failed = no se puede escribir { $file }: { $error }

scoreboard-more = Más…
person-reason = Motivo
person-report = Denunciar al anfitrión
person-vote = Votar su expulsión
person-moderate = Como moderador
person-mute = Silenciar 10 minutos
person-ban = Vetar un día
person-move = Pasar al otro equipo
person-about-report = La denuncia guarda el chat reciente y el momento de la repetición.
league-get-ready = Calentamiento: { $ready } de { $pilots } listos. Confirma en el menú ({ $key })
league-waiting = Calentamiento: { $ready } de { $pilots } listos
league-paused = La partida está en pausa
league-delay = Los espectadores ven la partida con { $seconds } s de retraso. Espera
league-series = Al mejor de { $rounds }: azul { $blue }, naranja { $orange }
league-ready = Estoy listo
league-not-ready = No estoy listo
league-start = Empezar la ronda
league-pause = Pausar para todos
league-resume = Reanudar para todos
