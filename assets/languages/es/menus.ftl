### Translated by a language model from ../en/menus.ftl.

title-tagline = Combate aéreo arcade
title-join-this-match = Entrar en partida
title-fly-now = Volar ya
title-fly-solo = Volar solo
title-host = Crear partida
title-join-or-watch = Unirse u observar
title-join = Buscar partida
title-campaign = Campaña
title-flight-school = Escuela de vuelo
title-hangar = Hangar
title-replays = Repeticiones
title-logbook = Bitácora
title-settings = Ajustes
title-quit = Salir
title-new-player = ¿Primera vez? Aprende a volar en seis lecciones breves
title-version = versión { $version }

host-access-solo = Solo yo
host-access-private = Mis amigos
host-access-public = Todos, desde la lista
host-title-solo = Volar solo
host-title = Crear partida
host-access = Quién entra
host-password = Contraseña
host-no-password = Ninguna
host-fight = Combate
host-bots = Bots
host-bot-wingmen = Compañeros bot
host-bot-skill = Nivel de bots
host-people-against-bots = Todos contra los bots
host-land-and-sky = Tierra y cielo
host-time-of-day = Hora
host-weather = Clima
host-weapons = Armas
host-weapons-standard = sin especiales
host-weapons-none = solo balas
host-start = Iniciar
host-change-title = Cambiar la partida
host-at-once = Al instante
host-with-new-round = Con una nueva ronda
host-fly-mission = Volar una misión
host-new-round = Iniciar nueva ronda
host-world = Mundo
host-seed = Semilla
host-seed-hint = Número o palabra
host-another-seed = Otra
host-ruggedness = Relieve

invite-title = Invitar amigos
invite-scan = Apunta aquí con un teléfono para volar en él.
invite-done = Listo
invite-from-anywhere = Por internet
invite-local = En tu red
invite-elsewhere = Desde fuera
invite-link = Basta abrir este enlace en un navegador para volar:
invite-paste = Quien tenga el juego puede pegar esto en «Buscar partida»:
invite-find-or-paste = Quien tenga el juego verá esta partida en «Buscar partida». También puede pegar esto allí:
invite-public = En la lista del directorio, para todos
invite-open-port = Abrir un puerto en mi router
invite-open-to-internet = Abrir a internet
invite-asking-router = Consultando al router…
invite-port-forwarded = Tu router redirige el puerto.
invite-copy = Copiar
invite-copied = ✓ Copiado
invite-no-clipboard = No se copió
invite-forwarding-note =
    Pide a tu router que deje entrar a pilotos de fuera. Cualquiera que encuentre la partida podrá unirse, salvo que
    tenga contraseña.
invite-forwarding-note-with-directory = Pide a tu router que deje entrar a los pilotos, para no usar el repetidor.
invite-code = O puede escribir este código, si su directorio es { $directory }:
invite-no-browsers = No se puede entrar por navegador. { $cause }.

join-title = Buscar partida
join-hint = Invitación, código o dirección
join-paste = Pegar
join-button = Unirse
join-public-matches = Partidas públicas
join-watch = Solo observar
join-local = En tu red
join-looking = Buscando… En cuanto alguien cree una partida en tu red, aparecerá aquí.
join-no-lan = El juego se inició con --no-lan, así que no busca.
join-other-release = Otra versión de Tallyho
join-locked = Con clave
join-saved = Favoritas y recientes
join-none-saved = Aquí verás las partidas a las que te unas. Guárdalas con la estrella.
join-pilots = { $people } de { $seats } pilotos
join-ping = { $milliseconds } ms

join-this-server = Este servidor
join-fly = Volar
join-another-server = Otro servidor
join-link-hint = Enlace del anfitrión o código
join-go = Ir
join-code-needs-directory = Añade el directorio del código, como en 4821-0937-5512@example.org.
join-link-note = Cada servidor tiene su propia página, que se abre con su enlace.
join-not-a-link = Ese enlace no es para navegadores. Pide al anfitrión el que empieza por http.

public-title = Partidas públicas
public-no-directory = Aún no tienes directorio. Elige uno abajo y sus partidas aparecerán aquí.
public-asking = Consultando el directorio…
public-none-listed = Ahora no hay partidas. Crea una y los demás la encontrarán aquí.
public-none-fits = Ninguna coincide con el filtro.
public-quick-match = Partida rápida
public-no-open-match = Ninguna abierta
public-filter-hint = Filtra por nombre, modo o mundo
public-filter-hint-when-full = Solo se ven las más concurridas. Filtra para ver otras
public-gone = Ya no está en la lista
public-other-release = Otra versión
public-pilots = { $people } de { $seats }

directory-title = Directorio
directory-explanation =
    Un directorio muestra las partidas públicas y permite que tus amigos se unan a la tuya desde cualquier lugar sin
    configurar el router. Cualquiera puede montar uno: pide la dirección a tus amigos o a tu club. El directorio y los
    anfitriones de su lista verán tu dirección. No puede leer tus partidas.
directory-hint = Su dirección, como example.org
directory-offered = Este es el directorio de tu última invitación.
directory-use = Usarlo
directory-use-none = Ninguno

error-title-replay = No se puede ver esta repetición
error-title-password = Esta partida tiene contraseña
error-title-key-changed = La clave del servidor cambió
error-title-unreachable = Sin respuesta
error-title-no-route = No hay acceso a la partida
error-title-lost = Se perdió la conexión
error-title-closed = La partida terminó
error-title-refused = No puedes volar en esta partida
error-title-other-release = Otra versión de Tallyho
error-title-mistyped = No puedes unirte a eso
error-title-local = No se pudo iniciar la partida
error-password-hint = Contraseña
error-join = Unirse
error-join-again = Reconectar
error-try-again = Reintentar
error-trust-key = Aceptar la nueva clave
error-new-key = Ahora su clave es: { $key }

replays-title = Repeticiones
replays-none = Aún no hay. Las rondas que vueles a solas o como anfitrión se graban y aparecen aquí.
replays-kept-in-browser = Este navegador conserva las diez últimas. Guarda las que no quieras perder.
replays-open = Abrir una repetición…
replays-save = Guardar
replays-kept-in-folder = Se guardan en { $folder }
replays-cut-short = cortada, { $length }
replays-date =
    { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    } { $year }, { $time }

hangar-title = Hangar
hangar-tab-aircraft = Avión
hangar-tab-weapon = Arma
hangar-tab-paint = Pintura
hangar-chosen = ✓ Tu elección
hangar-fly-from-next-spawn = Usar este al reaparecer
hangar-fly = Volar con este
hangar-world-chooses = Que elija cada mundo
hangar-stores = { $stores }.
hangar-stores-and-hovers = { $stores }. Puede flotar.
hangar-no-specials = Esta ronda se vuela sin armas especiales.
hangar-weapon-purpose = Uso
hangar-weapon-counter = Defensa
hangar-carries = El { $aircraft } lleva { $count }.
hangar-carries-from-next-spawn = El { $aircraft } lleva { $count }. El cambio se aplica al reaparecer.
hangar-livery = Pintura
hangar-standard-livery = estándar
hangar-emblem = Emblema
hangar-no-emblem = ninguno
hangar-insignia-note = Los demás pilotos los ven. No cambian nada más.
hangar-locked = Por conseguir
hangar-unlock = { $task }: { $reward }

logbook-title = Bitácora
logbook-high-scores = Récords
logbook-totals = Totales
logbook-time-flown = Tiempo de vuelo
logbook-rounds-won = Rondas ganadas
logbook-kills = Derribos
logbook-deaths = Aviones perdidos
logbook-awards = Premios
logbook-campaign = Campaña
logbook-flight-school = Escuela de vuelo
logbook-races = Carreras
logbook-unlocks = Para lucir, en el hangar
logbook-duration = { $hours } h { $minutes } min
logbook-wins = { $wins } de { $rounds }
logbook-error = No se está anotando nada: { $error }

unlock-livery = pintura { $paint }
unlock-emblem = emblema { $emblem }
unlock-one-lesson = Aprueba una lección
unlock-six-lessons = Aprueba seis lecciones
unlock-one-mission = Gana una misión
unlock-three-missions = Gana tres misiones
unlock-lamps-out = Gana «Luces fuera»
unlock-the-heron = Gana «Heron, la Garza»
unlock-eight-missions = Gana ocho misiones
unlock-ten-missions = Gana diez misiones
unlock-ten-golds = Oro en diez misiones
unlock-five-races = Termina cinco carreras
unlock-race-gold = Oro en una carrera
unlock-kills = Logra 100 derribos
unlock-wins = Gana 25 rondas

high-scores-title = Récords de { $mode }
high-scores-play = Jugar { $mode }
high-scores-none = Aún no hay. Resiste oleada tras oleada: tus diez mejores partidas se guardan aquí.
high-scores-pilot = Piloto
high-scores-points = Puntos
high-scores-wave = Oleada
high-scores-kills = Derribos
high-scores-world = Mundo
high-scores-aircraft = Avión

mission-list-title = Misiones
mission-list-campaign = Campaña
mission-list-flight-school = Escuela de vuelo
mission-list-races = Carreras
mission-list-own = Las tuyas
mission-list-difficulty = Dificultad
mission-list-with-friends = Admitir amigos

loading-seed = semilla { $seed }
session-unknown-pilot = alguien
