### Translated by a language model from ../en/received.ftl.

said-mode-ffa = Todos contra todos
said-mode-ffa-about = Cada uno por su cuenta. Gana quien logre más derribos.
said-mode-teams = Equipos
said-mode-teams-about = Azul contra naranja. Gana el equipo con más derribos.
said-mode-survival = Supervivencia
said-mode-survival-about = Oleadas de enemigos. Destruye todo lo que puedas antes de caer.
said-mode-bases = Bases
said-mode-bases-about = Bombardea y ametralla el aeródromo rival, y defiende el tuyo.
said-mode-free = Vuelo libre
said-mode-free-about = Sin enemigos ni límites. Explora, aterriza y despega.
said-mode-conquest = Conquista
said-mode-conquest-about = Vuela en una zona para capturarla. Cada zona de tu equipo da puntos.
said-mode-mission = Misión
said-mode-mission-about = Vuela una misión en grupo, con bots en los puestos libres.

said-objective-first-to = META: { $count }
said-objective-destroy = DESTRUYE { $count }
said-objective-get-ready = Prepárate
said-objective-wave = Oleada { $number }
said-objective-spare-aircraft = Aviones de reserva
said-caption-left = MÁS
said-caption-foes-left = POR DERRIBAR
said-caption-alarm = % ALARMA

name-squadron-crimson-talons = Las Garras Carmesí
name-squadron-night-herons = Las Garzas Nocturnas
name-squadron-iron-swifts = Los Vencejos de Hierro
name-squadron-storm-petrels = Los Petreles del Trueno
name-squadron-ash-vipers = Las Víboras de Ceniza
name-squadron-last-ravens = Los Últimos Cuervos

said-award-best-shot = Más certero
said-award-best-shot-figure = { $number }% aciertos
said-award-longest-streak = Mejor racha
said-award-longest-streak-figure =
    { $count ->
        [one] { $count } derribo
       *[other] { $count } derribos
    }
said-award-daredevil = Temerario
said-award-daredevil-figure =
    { $count ->
        [one] { $count } acrobacia
       *[other] { $count } acrobacias
    }
said-award-wrecker = Demoledor
said-award-wrecker-figure =
    { $count ->
        [one] { $count } blanco
       *[other] { $count } blancos
    }
said-award-longest-shot = Tiro más lejano
said-award-longest-shot-figure = { $number } m
said-award-best-wingman = Mejor compañero
said-award-best-wingman-figure =
    { $count ->
        [one] { $count } asistencia
       *[other] { $count } asistencias
    }
said-award-slippery = Escurridizo
said-award-slippery-figure =
    { $count ->
        [one] { $count } misil burlado
       *[other] { $count } misiles burlados
    }

name-order-attack-my-target = ataca mi blanco
name-order-cover-me = cúbreme
name-order-form-up = a formar
name-order-at-will = a discreción
said-order-attacking = Voy contra tu blanco.
said-order-covering = Te cubro.
said-order-forming-up = Formando.
said-order-breaking-off = Rompo formación. Buena caza.
said-order-not-flying = Debes estar volando para dar órdenes.
said-order-no-wingman = Ningún compañero puede recibir órdenes.
said-order-no-target = No tienes ningún blanco que atacar.

name-speaker-control = Control
said-mission-checkpoint = Punto de control. Avión reparado y rearmado.
said-mission-fuel-low = Queda un minuto de combustible.
said-mission-no-aircraft = No quedan aviones.
said-mission-no-fuel = La escuadrilla agotó el combustible.
said-mission-failed = Sin cumplir: { $phrase }.
said-mission-for-silver = Para la plata, termina en { $time } o menos.
said-mission-for-gold = Para el oro, termina en { $time } o menos.
said-mission-for-gold-one-attempt = Para el oro, termina en { $time } o menos, en un solo intento.
said-mission-for-gold-bonuses = Para el oro, termina en { $time } o menos, con todos los extras.
said-mission-for-gold-one-attempt-bonuses =
    Para el oro, termina en { $time } o menos, en un solo intento y con todos los extras.

said-vote-checkpoint = Volver al punto de control
said-vote-restart = Reiniciar
said-vote-next = Siguiente: { $phrase }
said-vote-again = Volar de nuevo

said-notice-closing = El servidor cerrará después de esta ronda.
said-notice-idle = Pasaste a espectador por inactividad.
said-notice-no-room-to-watch = No hay lugar para otro espectador.
said-notice-no-seat = No quedan puestos libres.
said-notice-about-to-close = El servidor está a punto de cerrar.
said-notice-line-too-long = No se envió: el máximo de caracteres por línea es { $count }.
said-notice-too-many-lines =
    No se envió: puedes escribir { $count_lines ->
        [one] { $count_lines } línea
       *[other] { $count_lines } líneas seguidas
    } y luego una cada { $count_seconds ->
        [one] segundo
       *[other] { $count_seconds } segundos
    }.
said-notice-too-many-talking = No se envió: hay demasiada gente hablando; prueba en un momento.

name-world-archipelago = archipiélago
name-world-alpine = alpino
name-world-canyon = cañón
name-world-moon = luna
name-world-fractal = fractal
name-time-dawn = alba
name-time-noon = mediodía
name-time-sunset = ocaso
name-time-night = noche
name-weather-clear = despejado
name-weather-cloudy = nuboso
name-weather-overcast = cubierto
name-weather-rain = lluvia
name-weather-storm = tormenta
name-weather-fog = niebla

name-landmark-bridge = puente
name-landmark-trestle = viaducto
name-landmark-dam = presa
name-landmark-harbour = puerto
name-landmark-lighthouse = faro
name-landmark-arch = arco
name-landmark-stacks = farallones
name-landmark-mast = antena
name-landmark-turbines = molinos
name-landmark-cableway = teleférico
name-landmark-hull = nave caída

name-side-blue = azul
name-side-orange = naranja
name-skill-adaptive = adaptable
name-skill-rookie = novato
name-skill-veteran = veterano
name-skill-ace = as
name-difficulty-easy = fácil
name-difficulty-normal = normal
name-difficulty-hard = difícil
name-medal-bronze = bronce
name-medal-silver = plata
name-medal-gold = oro

name-paint-trainer = escuela
name-paint-racer = bólido
name-paint-desert = desierto
name-paint-glacier = glaciar
name-paint-midnight = medianoche
name-paint-heron = garza
name-emblem-chevron = galón
name-emblem-roundel = escarapela
name-emblem-diamond = rombo
name-emblem-bolt = rayo
name-emblem-star = estrella
name-emblem-crown = corona

said-aircraft-kestrel = Caza de hélice versátil, con el turbo más duradero
said-aircraft-wasp = Biplano acrobático: el que más vira y menos aguanta
said-aircraft-bison = Bimotor pesado: vira lento, resiste y pega fuerte
said-aircraft-lance = Reactor: el más veloz y con más misiles; vira amplio
said-aircraft-skiff = Nave espacial: flota y se posa en cualquier llano

name-rating-speed = Velocidad
name-rating-turn = Viraje
name-rating-roll = Alabeo
name-rating-climb = Ascenso
name-rating-boost = Turbo
name-rating-guns = Armas
name-rating-armour = Blindaje

name-weapon-missiles = misiles
name-weapon-flares = bengalas
name-weapon-bombs = bombas
name-weapon-rockets = cohetes
name-weapon-cannon = cañón
name-weapon-long-missiles = misiles largo alc.
name-weapon-torpedoes = torpedos
name-weapon-mines = minas
name-weapon-smoke = humo
name-weapons-all = todas

said-weapon-rocket-purpose = Una salva que arrasa blancos en tierra y domina un cruce de frente.
said-weapon-rocket-counter = Vuelan recto, así que vira.
said-weapon-cannon-shell-purpose = Proyectiles lentos, de uno en uno. Dos derriban un caza.
said-weapon-cannon-shell-counter = Nunca vueles recto delante de él.
said-weapon-long-missile-purpose = Alcanza 2,8 km e ignora las bengalas mientras sigas apuntando al blanco.
said-weapon-long-missile-counter = Ocúltate tras terreno, nubes o humo, o haz que su piloto se desvíe.
said-weapon-torpedo-purpose = Hunde un destructor. Suéltalo al agua bajo 90 m, apuntando por delante del barco.
said-weapon-torpedo-counter = El avión se acerca bajo y recto: derríbalo.
said-weapon-mine-purpose = Flotan tras de ti 16 s y estallan cerca de cualquier enemigo.
said-weapon-mine-counter = Parpadean en rojo. No sigas la estela de quien las suelta.
said-weapon-smoke-purpose = Ciega sistemas de fijación, misiles, artilleros y pilotos.
said-weapon-smoke-counter = Rodéala o dispara a ciegas: las balas pasan.

name-title-missile = Misil
name-title-flare = Bengala
name-title-bomb = Bomba
name-title-rocket = Cohetes
name-title-cannon-shell = Cañón pesado
name-title-long-missile = Misil de largo alcance
name-title-torpedo = Torpedo
name-title-mine = Minas aéreas
name-title-smoke = Cortina de humo
name-title-shell = Fuego antiaéreo
name-title-repair = Reparación
name-title-rearm = Rearme
name-title-balloon = Globo
name-title-airship = Dirigible
name-title-saucer = Platillo
name-title-hangar = Hangar
name-title-tower = Torre
name-title-fuel-tank = Cisterna
name-title-flak-gun = Antiaéreo
name-title-freighter = Carguero
name-title-destroyer = Destructor
name-title-carrier = Portaaviones
name-title-locomotive = Locomotora
name-title-wagon = Vagón
name-title-lorry = Camión
name-title-armoured-car = Blindado
name-title-ships-bridge = Puente de mando
name-title-gun-turret = Torreta
name-title-radar = Radar
name-title-missile-launcher = Lanzamisiles
name-title-fortress = Fortaleza
name-title-engine = Motor
said-pickup-repair = Reparado
said-pickup-rearm = Rearmado

name-object-missile = misil
name-object-flare = bengala
name-object-bomb = bomba
name-object-shell = proyectil
name-object-repair = reparación
name-object-rearm = rearme
name-object-balloon = globo
name-object-airship = dirigible
name-object-saucer = platillo
name-object-hangar = hangar
name-object-tower = torre
name-object-fuel-tank = cisterna
name-object-flak-gun = antiaéreo
name-object-freighter = carguero
name-object-destroyer = destructor
name-object-carrier = portaaviones
name-object-locomotive = locomotora
name-object-wagon = vagón
name-object-lorry = camión
name-object-armoured-car = blindado
name-object-ships-bridge = puente de mando
name-object-gun-turret = torreta
name-object-radar = radar
name-object-missile-launcher = lanzamisiles
name-object-rocket = cohete
name-object-cannon-shell = bala de cañón
name-object-long-missile = misil de largo alcance
name-object-torpedo = torpedo
name-object-mine = mina
name-object-fortress = fortaleza
name-object-engine = motor
name-unit-train = tren
name-unit-convoy = convoy
name-unit-radar-site = base de radar
name-unit-missile-site = base de misiles

name-a-missile = un misil
name-a-long-missile = un misil de largo alcance
name-a-hangar = un hangar
name-a-tower = una torre
name-a-fuel-tank = una cisterna
name-a-flak-gun = un antiaéreo
name-a-freighter = un carguero
name-a-destroyer = un destructor
name-a-carrier = un portaaviones
name-a-locomotive = una locomotora
name-a-wagon = un vagón
name-a-lorry = un camión
name-a-armoured-car = un blindado
name-a-ships-bridge = un puente de mando
name-a-gun-turret = una torreta
name-a-radar = un radar
name-a-missile-launcher = un lanzamisiles
name-a-fortress = una fortaleza
name-a-engine = un motor

name-quality-low = baja
name-quality-medium = media
name-quality-high = alta

name-column-name = Nombre
name-column-mode = Modo
name-column-world = Mundo
name-column-people = Pilotos
name-column-ping = Ping
name-column-lock = Clave

said-closed-left = El piloto se fue.
said-closed-other-version = El servidor usa otra versión del protocolo.
said-closed-shutting-down = El servidor se está cerrando.
said-closed-full = La partida está llena. Inténtalo más tarde.
said-closed-crowded-address = Hay demasiados pilotos conectados desde tu dirección. Inténtalo cuando salga alguno.
said-closed-wrong-password = Falta la contraseña o es incorrecta.
said-closed-throttled = Hubo demasiados intentos desde tu dirección; espera un minuto y vuelve a intentarlo.
said-closed-no-hello = El saludo inicial no llegó a tiempo; revisa tu conexión y vuelve a intentarlo.
said-closed-malformed = Llegó un mensaje sin sentido; comprueba que ambos lados usen la misma versión.
said-closed-flooding = Tu programa envió mucho más de lo que necesita un piloto.
said-closed-not-reading = Tu programa dejó de leer lo que envía el servidor.
said-closed-displaced = Tu piloto se conectó desde otro lugar.
said-closed-kicked = El anfitrión te echó de la partida.
said-closed-banned = El anfitrión te vetó a ti o a alguien con tu dirección.
said-closed-draining = El servidor está a punto de cerrar y no admite a nadie más.
said-closed-no-room-to-watch = No hay lugar para otro espectador; inténtalo más tarde.
said-closed-idle = Pasaste demasiado tiempo sin jugar y no había lugar para observar.
said-closed-blank-name = Tu nombre no tiene ningún carácter visible; elige otro.
said-closed-no-reason = El servidor cortó la conexión.

said-match-at = una partida en { $directory }
said-error-unknown-host = No se encuentra { $host }. Revisa el nombre y tu conexión.
said-error-no-answer =
    Sin respuesta de { $phrase }; comprueba la dirección, que el servidor esté activo y que su puerto UDP esté abierto.
said-error-no-answer-in-browser = Sin respuesta de { $phrase }. Comprueba tu conexión y que la partida siga en curso.
said-error-no-answer-from-match = La partida no responde. Comprueba tu conexión y que siga en curso.
said-error-no-answer-from-directory = El directorio no responde; revisa su dirección y tu conexión.
said-error-directory-version = El directorio es de otra versión; actualiza Tallyho o pide a su operador que lo haga.
said-error-page-version =
    Esta página y su servidor son de versiones distintas. Recarga la página. Si no basta, el anfitrión debe actualizar
    los archivos para navegadores del servidor.
said-error-key-changed =
    { $server } mostró una clave distinta de la esperada. Puede que su anfitrión haya reinstalado el juego o que alguien
    lo esté suplantando. Pregunta al anfitrión antes de aceptar la nueva clave.
said-error-directory-key-changed =
    El directorio llevó a un servidor con una clave distinta de la esperada; pide otra invitación al anfitrión.
said-error-host-silent = El directorio conoce la partida, pero su anfitrión no responde; quizá acaba de terminar.
said-error-lost = Se perdió la conexión. Revisa tu red y vuelve a unirte.
said-error-message-too-long =
    Un mensaje de { $count } bytes supera el límite; comprueba que el servidor use la misma versión de Tallyho.
said-error-message-unreadable = No se pudo leer un mensaje; comprueba que el servidor use la misma versión de Tallyho.
said-error-message-left-over = A un mensaje le sobran bytes; comprueba que el servidor use la misma versión de Tallyho.
said-error-message-out-of-range =
    Un mensaje tiene un valor fuera de rango; comprueba que el servidor use la misma versión de Tallyho.
said-error-not-an-address = { $address } no es una dirección a la que unirse; usa la del servidor o localhost.
said-error-code-without-directory =
    Un código necesita la dirección de su directorio; pídela al anfitrión y escríbelo así: { $example }.
said-error-no-home = Este usuario no tiene carpeta personal donde guardar las claves del juego.
said-error-file = No se puede usar { $path }: { $cause }. Corrígelo y vuelve a intentarlo.
said-error-system = El sistema denegó lo que necesita un piloto: { $cause }.
said-error-local-network =
    No se pueden buscar partidas en la red local ({ $cause }); únete con una dirección o una invitación.

said-mistyped-address = escríbela como HOST o HOST:PUERTO, por ejemplo example.org:7667 o [::1]:7667
said-mistyped-directory = escríbela como HOST o HOST:PUERTO, por ejemplo example.org o 192.0.2.1:7669
said-mistyped-port = el puerto debe ser un número del 1 al 65535
said-mistyped-code = un código tiene doce dígitos, como 4821-0937-5512
said-mistyped-invitation = la invitación está incompleta o mal escrita; vuelve a copiar la línea entera
said-mistyped-password = una contraseña tiene como máximo { $count } bytes

said-refusal-no-such-match =
    El directorio no conoce esa partida; comprueba el código o la invitación, y que la partida siga en curso.
said-refusal-guessing = Llegaron demasiados códigos erróneos desde tu dirección; espera un minuto y vuelve a intentarlo.
said-refusal-throttled =
    El directorio recibió demasiadas solicitudes desde tu dirección; espera un momento y vuelve a intentarlo.
said-refusal-busy = El directorio está saturado; inténtalo más tarde.
said-refusal-crowded-address =
    El directorio admite como máximo { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    } por dirección; termina otra primero.
said-refusal-full =
    El directorio llegó a su límite de { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }; inténtalo más tarde.
said-refusal-key-in-use =
    Un servidor más reciente con la misma clave ocupó el lugar de este en el directorio; detenlo o dale su propia
    carpeta de datos.
said-refusal-bad-signature = La firma del servidor es incorrecta; comprueba que use una versión sin modificar.
said-refusal-blocked = El operador del directorio bloqueó este servidor o su dirección; usa otro directorio.
said-refusal-no-relay = El directorio no tiene repetidor; pide al anfitrión que abra un puerto o use otro directorio.
said-refusal-no-relay-no-route =
    No hay ruta directa a esta partida y el directorio no tiene repetidor; pide al anfitrión que abra un puerto o use
    otro directorio.
said-refusal-relay-full =
    El repetidor del directorio admite { $count ->
        [one] { $count } piloto
       *[other] { $count } pilotos
    } y está lleno; inténtalo más tarde.
said-refusal-relay-full-no-route =
    No hay ruta directa a esta partida, y el repetidor del directorio admite { $count ->
        [one] { $count } piloto
       *[other] { $count } pilotos
    } y está lleno; inténtalo más tarde.
said-refusal-relay-crowded =
    El repetidor del directorio admite como máximo { $count ->
        [one] { $count } piloto
       *[other] { $count } pilotos
    } por dirección; inténtalo cuando salga alguno.
said-refusal-relay-crowded-no-route =
    No hay ruta directa a esta partida, y el repetidor del directorio admite como máximo { $count ->
        [one] { $count } piloto
       *[other] { $count } pilotos
    } por dirección; inténtalo cuando salga alguno.

said-hosting-folder-in-use =
    otro servidor está usando la carpeta de datos { $path }; detenlo o asigna otra a este con --data-dir
said-hosting-port-in-use = el puerto { $protocol } { $port } está en uso; elige otro con { $flag }
said-hosting-cannot-listen = no se puede escuchar en { $address }: { $cause }; elige otra dirección con { $flag }
said-hosting-system = el sistema denegó lo que necesita el servidor: { $cause }
said-hosting-no-home = este usuario no tiene carpeta personal donde guardar datos; indica una con --data-dir
said-hosting-disk-full = no se puede usar { $path }: el disco está lleno; libera espacio
said-hosting-file = no se puede usar { $path }: { $cause }; corrígelo o indica otra carpeta con --data-dir
said-hosting-file-without-remedy = no se puede usar { $path }: { $cause }
said-hosting-no-web-files =
    los archivos del juego para navegadores no están en { $path }; scripts/web los genera y --web-dir indica su carpeta
said-hosting-no-web-at-directory = el directorio no ofrece el juego a los navegadores

said-reach-calling = Conectando con { $directory }…
said-reach-checking = Comprobando desde fuera cómo llegar a ti…
said-reach-direct = Acceso directo: tu puerto está abierto.
said-reach-punching =
    Acceso por cruce de NAT: tu router deja entrar a los pilotos que le presenta el directorio. Los pocos que no lo
    logran usan su repetidor.
said-reach-punching-no-relay =
    Acceso por cruce de NAT: tu router deja entrar a los pilotos que le presenta el directorio. Unos pocos no lo logran,
    y este directorio no tiene repetidor.
said-reach-none =
    Sin acceso: los pilotos necesitan un repetidor para llegar a ti y este directorio no tiene. Usa otro directorio.
said-reach-relay-only =
    Acceso solo por repetidor, como pediste, así que tu dirección queda oculta. El repetidor transmite hasta { $number }
    kbit/s por piloto.
said-reach-relay =
    Acceso por repetidor: tu router no deja entrar a nadie, así que los datos dan un rodeo. El repetidor transmite hasta
    { $number } kbit/s por piloto.
said-reach-removed = { $phrase } El operador del directorio quitó la partida de la lista.
said-reach-unknown-directory = No se encuentra el directorio { $host } ({ $cause }). Revisa su nombre y tu conexión.
said-reach-silent-directory =
    El directorio { $directory } no responde. Revisa su dirección y tu conexión. Los pilotos que no usan el repetidor
    siguen volando.
said-reach-directory-version = El directorio es de otra versión. Actualiza Tallyho o usa otro directorio.

said-router-udp-port = el puerto UDP { $number }
said-router-tcp-port = el puerto TCP { $number }
said-router-both-ports = los puertos UDP { $number_udp } y TCP { $number_tcp }
said-router-no-network =
    Esta partida escucha en { $address }, adonde ningún router puede redirigir. Conéctate a una red con IPv4 y crea una
    partida a la que otros puedan unirse.
said-router-silent =
    Ningún router respondió. En los ajustes de tu router, activa UPnP o redirige { $phrase } a { $address }.
said-router-refused =
    Tu router se negó a abrir el puerto. En sus ajustes, permite UPnP para esta máquina o redirige { $phrase } a
    { $address }.
said-router-port-taken =
    Tu router ya redirige { $phrase } a otra máquina. Quita esa regla en sus ajustes o crea la partida en otro puerto.
said-router-no-public-address =
    Tu router no tiene dirección pública. Comprueba que tenga conexión; si la tiene, pide a tu proveedor una dirección
    IPv4 pública o crea la partida mediante un directorio.
said-router-behind-another =
    Tu router está detrás de otro y no tiene dirección pública. En el tuyo, redirige { $phrase } a { $address }; en el
    exterior, a { $outer_address }. Si no puedes, crea la partida mediante un directorio.
said-router-shared-address =
    Tu proveedor comparte una dirección pública entre sus clientes, y tu router solo tiene { $address }. Pídele una
    dirección IPv4 pública o crea la partida mediante un directorio.

said-replay-not-a-replay = { $file } no es una repetición de Tallyho
said-replay-newer =
    { $file } usa la versión { $found } de «{ $part }», y este juego lee hasta la { $known }; actualiza Tallyho
said-replay-unknown-object = { $file } tiene un objeto, { $object }, que esta versión no conoce; actualiza Tallyho
said-replay-empty = { $file } se corta antes de empezar el vuelo; vuelve a copiarlo, o espera si se está grabando
said-replay-damaged-start = { $file } está dañado al principio; vuelve a copiarlo desde donde se grabó
said-replay-damaged = { $file } está dañado a partir de { $time }; vuelve a copiarlo desde donde se grabó
said-replay-unreadable = { $file } no se puede leer: { $cause }
said-replay-stopped-damaged = está dañada a partir de { $time }; vuelve a copiarla desde donde se grabó
said-replay-stopped-unreadable = no se puede leer: { $cause }

said-no-graphics-driver =
    no se encontró ningún controlador gráfico (Vulkan, Metal o DirectX 12); instala el de tu tarjeta gráfica. En Debian
    o Ubuntu, el paquete mesa-vulkan-drivers también funciona sin tarjeta
said-no-window = no se puede abrir una ventana: { $cause }

said-closed-members-only = Esta partida es solo para miembros; pide al anfitrión que te añada.
said-closed-voted-out = Los demás pilotos votaron expulsarte de la partida.
said-with-time-and-reason = { $phrase } Tiempo restante: { $time }. Motivo: { $reason }
said-with-time = { $phrase } Tiempo restante: { $time }.
said-with-reason = { $phrase } Motivo: { $reason }
said-muted = Estás silenciado.
said-unmuted = Ya no estás silenciado.
said-commands = Comandos: /report NOMBRE MOTIVO, /votekick NOMBRE, /ready, /unready.
said-no-such-person = Nadie aquí se llama así.
said-that-is-you = Ese eres tú.
said-report-limit = Puedes enviar una denuncia por minuto.
said-report-sent = Tu denuncia se envió al anfitrión.
said-report-notice = { $name } ha denunciado a { $other }.
said-vote-other-open = Hay otra votación en curso.
said-vote-one-each = Cada dirección tiene un voto, tras un minuto de vuelo.
said-vote-count = { $count } de { $number } votos para expulsar a un piloto. Para apoyar: /votekick { $name }
said-voted-out = { $name } fue expulsado por votación.
said-vote-refused = No puedes iniciar esa votación. Usa /report.
said-vote-too-few = Hay pocos pilotos para votar. Usa /report.
said-vote-limit = Puedes iniciar una votación cada cinco minutos.
said-teams-locked = Los equipos están fijos hasta el final de la serie.
said-no-ready-check = Nadie espera a que estés listo.
said-series-blue = El azul gana la serie { $count } a { $number }.
said-series-orange = El naranja gana la serie { $count } a { $number }.
said-series-abandoned = Los equipos no estuvieron listos a tiempo, así que la serie se cancela.
said-series-score = La serie va azul { $count }, naranja { $number }.
