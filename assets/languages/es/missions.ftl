### Translated by a language model from ../en/missions.ftl.

missions-place-finish = Meta
missions-objective-1 = Atraviesa los aros
missions-place-home = Base
missions-objective-2 = Vuelve a la base
missions-objective-3 = Aterriza en la base
missions-radio-1 = Alinéate a dos kilómetros y baja despacio.
missions-briefing-1 = Volar bajo acorta, pero un viraje cerrado quita velocidad. Usa { $key_boost } en las rectas.
missions-place-start = Salida
missions-debriefing-1 = El cronómetro se detuvo.

mission-steering-title = Pilotaje
mission-steering-about = Vira, sube y baja por una línea de aros.
mission-steering-briefing-1 =
    Te damos la bienvenida al Correo Insular. Llevamos cartas, y últimamente nos disparan por ello, así que formamos a
    cada piloto como es debido.
mission-steering-briefing-2 =
    Maniobra con { $key_steer }. El avión se inclina y vira solo. Atraviesa el aro dorado y se encenderá el siguiente.
    Aquí estrellarse es gratis.
mission-steering-place-airfield = Aeródromo
mission-steering-radio-1 = Maniobra con { $key_steer } y atraviesa el aro dorado.
mission-steering-radio-2 = ¿Fallaste uno? Aléjate bien y da la vuelta. La flecha lo señala.
mission-steering-radio-3 = Bien. Los aros blancos son los siguientes: búscalos con tiempo.
mission-steering-radio-4 = Vamos abajo. Mantén { $key_boost } para ganar velocidad.
mission-steering-debriefing = Ya sabes dirigir un avión. Ahora le pondremos armas.

mission-guns-title = Tiro y anticipación
mission-guns-about = Dispara a unos globos, y luego a algo que se mueve.
mission-guns-briefing-1 = Dispara con { $key_fire }. Con ráfagas cortas, las ametralladoras no se calientan.
mission-guns-briefing-2 =
    Las balas tardan en llegar, y para entonces un blanco en movimiento ya se fue. El rombo dorado delante de tu blanco
    indica dónde disparar: pon la mira en el rombo, no en el avión. Se vuelve rojo cuando apuntas bien.
mission-guns-place-balloons = Globos
mission-guns-radio-1 = Pon la mira en un globo y mantén { $key_fire }.
mission-guns-objective-1 = Dispara a los globos
mission-guns-radio-2 = Tus ametralladoras alcanzan 900 metros. Acércate y estabiliza la mira.
mission-guns-radio-3 = Ahora, dos drones. Apunta al rombo dorado delante de tu blanco.
mission-guns-radio-4 = ¿Te acercas muy rápido? Mantén { $key_brake }.
mission-guns-objective-2 = Derriba los drones
mission-guns-radio-5 = Ponte detrás, a menos de 400 metros, con la mira en el rombo.
mission-guns-debriefing = La mira en el rombo, y bien cerca. El combate aéreo es poco más que eso.

mission-missiles-title = Misiles y bengalas
mission-missiles-about = Fija, lanza y engaña a lo que te lancen.
mission-missiles-briefing-1 =
    Mantén un blanco frente a ti, entre 250 y 1500 metros, hasta que su aro se vuelva rojo y el tono sea continuo.
    Entonces pulsa { $key_missile }. Un misil lanzado de cerca y por detrás no da tiempo a reaccionar.
mission-missiles-briefing-2 =
    Cuando venga uno hacia ti, espera a que esté cerca y pulsa { $key_flare }. Una bengala antes de tiempo no sirve de
    nada. Nuestros misiles son de cartón, así que no corres peligro.
mission-missiles-place-drone = Dron
mission-missiles-radio-1 = Mantén el dron frente a ti. Cuando diga FIJADO, pulsa { $key_missile }.
mission-missiles-objective-1 = Derriba el dron con un misil
mission-missiles-radio-2 = Síguelo a más de 250 metros, espera a ver FIJADO y pulsa { $key_missile }.
mission-missiles-radio-3 = Te toca ser el blanco. Cuando la alerta diga BENGALA, pulsa { $key_flare }.
mission-missiles-objective-2 = Engaña misiles con bengalas
mission-missiles-radio-4 = La bengala funciona a menos de 650 metros del misil. Espéralo y pulsa { $key_flare }.
mission-missiles-debriefing = El misil, de cerca; la bengala, tarde.

mission-energy-title = Energía
mission-energy-about = Cambia velocidad por altura, y altura por velocidad.
mission-energy-briefing-1 =
    Velocidad y altura son la misma moneda. Subir gasta velocidad, picar la recupera y un viraje cerrado la derrocha. Si
    vas muy lento, el ala entra en pérdida.
mission-energy-briefing-2 =
    Mantén { $key_boost } para tener unos segundos de potencia extra; se recarga al soltar. Mantén { $key_brake } para
    frenar. A velocidad de crucero viras más cerrado.
mission-energy-place-the-top = Lo más alto
mission-energy-radio-1 = Hasta arriba. Mira cómo cae tu velocidad y mantén { $key_boost } antes de que se agote.
mission-energy-objective-1 = Sube por los aros
mission-energy-radio-2 = ¿En pérdida? Baja la nariz, gana velocidad y prueba otra vez con { $key_boost }.
mission-energy-radio-3 = Ahora, a cobrar. Pica y mira cómo vuelve la velocidad.
mission-energy-objective-2 = Pica por los aros
mission-energy-radio-4 = Todo a la izquierda tras el próximo aro. Mantén { $key_brake } para cerrar el viraje.
mission-energy-debriefing = La altura es velocidad en el banco. Llega con ahorros.

mission-bombing-title = Bombas y cohetes
mission-bombing-about = Destroza cosas en tierra.
mission-bombing-briefing-1 =
    El aro del suelo indica dónde caería ahora una bomba. Vuela nivelado a unos 150 metros, lleva el aro hasta el blanco
    y pulsa { $key_bomb }. Por debajo de 60 metros, la explosión también te alcanza.
mission-bombing-briefing-2 =
    También llevas un arma especial, que eliges en el hangar. Hoy son cohetes: apunta y mantén { $key_special }.
mission-bombing-place-old-tank = Cisterna vieja
mission-bombing-place-fuel-dump = Depósito
mission-bombing-radio-1 =
    Vuela nivelado. Cuando el aro del suelo llegue a la cisterna y se vuelva rojo, pulsa { $key_bomb }.
mission-bombing-objective-1 = Bombardea la cisterna
mission-bombing-radio-2 = Aléjate un kilómetro y vuelve nivelado. Te enviamos otra bomba cada 25 segundos.
mission-bombing-radio-3 = Otro, cruzando el estrecho. Los cohetes solo alcanzan 800 metros: pica con suavidad y espera.
mission-bombing-radio-4 = Cuando veas un pequeño aro blanco, pon la mira en él, mantén { $key_special } y asciende.
mission-bombing-objective-2 = Lanza cohetes al depósito
mission-bombing-radio-5 = Aléjate un kilómetro y vuelve a picar. Las ametralladoras también sirven, pero tardan más.
mission-bombing-debriefing = El personal de tierra quiere que le devuelvas su cobertizo.

mission-landing-title = Aterrizaje
mission-landing-about = Baja a una pista, de una pieza.
mission-landing-briefing-1 = Al aterrizar en cualquier aeródromo, te reparan y rearman. Sigue los aros hasta la pista.
mission-landing-briefing-2 =
    Baja el tren con { $key_gear } y los flaps con { $key_flaps }. Reduce la potencia con { $key_throttle }, mantén las
    alas niveladas y deja que se pose. Luego mantén { $key_brake }.
mission-landing-place-runway = Pista
mission-landing-radio-1 = Tren abajo con { $key_gear }. Flaps abajo con { $key_flaps }.
mission-landing-objective-1 = Sigue la senda de planeo
mission-landing-objective-2 = Aterriza y frena
mission-landing-radio-2 = Da otra vuelta. Tren abajo, alas niveladas y desciende con suavidad a la pista.
mission-landing-radio-3 = Reduce a unos 250 km/h. La potencia se regula con { $key_throttle }.
mission-landing-radio-4 = Apunta a la cabecera. Nivela justo encima y luego { $key_brake }.
mission-landing-debriefing = Ya tienes tus alas. El Correo tiene un trabajo para ti.

mission-first-light-title = Primera luz
mission-first-light-about = Tu primer reparto con el Correo Insular. Alguien puso un peaje en el cielo.
mission-first-light-briefing-1 =
    El Correo Insular lleva sesenta años sobrevolando estas aguas y nunca ha pagado por el aire. La semana pasada, una
    empresa llamada Levy escribió para decir que ahora el cielo es suyo, y adjuntó una factura.
mission-first-light-briefing-2 =
    Haz el reparto de la mañana con tu escuadrilla y averigua qué están construyendo frente al faro. Marram, la jefa de
    correos, está en la radio.
mission-first-light-place-village = Pueblo
mission-first-light-place-lighthouse = Faro
mission-first-light-place-toll-gate = Peaje
mission-first-light-radio-1 = Buenos días, escuadrilla. Sigue los aros que pasan por el pueblo.
mission-first-light-radio-2 = Los demás son tus compañeros. Dales órdenes con { $key_orders }.
mission-first-light-objective-1 = Haz el reparto de la mañana
mission-first-light-radio-3 = El pueblo lleva una semana sin cartas. Creen que las estamos leyendo.
mission-first-light-radio-4 = Aviones del Correo, están usando nuestro cielo. El primer minuto es gratis.
mission-first-light-radio-5 = No le hagas caso. Con { $key_boost } llegas antes.
mission-first-light-radio-6 = Ahí está el faro. El farero dice que mires a su izquierda.
mission-first-light-radio-7 = Globos, cada uno con su lista de precios colgando. Échalos abajo.
mission-first-light-objective-2 = Derriba el peaje
mission-first-light-radio-8 = Aeronave sin licencia, ha dañado bienes de la empresa. No se mueva.
mission-first-light-radio-9 = Tienen armas. Bueno, tú también.
mission-first-light-objective-3 = Rechaza a la Levy
mission-first-light-radio-10 = Vienen más por el este, con misiles. Ten un dedo sobre { $key_flare }.
mission-first-light-radio-11 = Eso era para entretenerte. Amarraron un dirigible al norte, en plena ruta.
mission-first-light-radio-12 = Tiene un antiaéreo. Acércate en zigzag.
mission-first-light-objective-4 = Destruye el dirigible
mission-first-light-objective-5 = Derriba a su escolta
mission-first-light-radio-13 =
    Ese barco trajo los globos y tiene la bodega llena. Pica sobre él y mantén { $key_special } junto con { $key_fire }.
mission-first-light-objective-6 = Hunde el barco de los globos
mission-first-light-radio-14 = El mar está lleno de sacos. ¡Nuestros sacos! Ahí está el correo perdido de toda la semana.
mission-first-light-radio-15 = Los botes lo recogerán. Guíalos a ras del agua y revienta los globos que se hayan soltado.
mission-first-light-objective-7 = Guía a los botes
mission-first-light-objective-8 = Revienta los globos sueltos
mission-first-light-radio-16 = Vuelve a casa. Los últimos te pisan los talones, así que no los traigas contigo.
mission-first-light-objective-9 = Despeja tu cola
mission-first-light-debriefing = La Levy envió una segunda factura, por un dirigible. Marram la enmarcó.

mission-the-mail-title = El correo siempre llega
mission-the-mail-about = Escolta a dos cargueros lentos sobre las montañas.
mission-the-mail-briefing-1 =
    La Levy cerró los pasos, y los pueblos altos llevan un mes sin correo ni medicinas. Dos Bison lo llevarán todo. No
    pueden combatir y no darán media vuelta.
mission-the-mail-briefing-2 =
    No te alejes de ellos. Los cazas de la Levy te ignorarán y atacarán la carga, así que dispara a todo lo que siga a
    un Bison. Debe llegar al menos uno.
mission-the-mail-place-meeting = Encuentro
mission-the-mail-place-the-pass = El paso
mission-the-mail-place-high-village = Pueblo alto
mission-the-mail-radio-1 = Los Bison esperan al sur. Ve a buscarlos.
mission-the-mail-objective-1 = Reúnete con los cargueros
mission-the-mail-radio-2 = Ahí estás. Nosotros volamos recto, despacio y con los ojos cerrados.
mission-the-mail-objective-2 = Escolta a los cargueros
mission-the-mail-failure-1 = Cayeron los dos cargueros, y el correo con ellos.
mission-the-mail-objective-3 = No pierdas ninguno
mission-the-mail-radio-3 = Cazas, bajando desde el norte.
mission-the-mail-radio-4 = ¡Varios Wasp al frente! ¡Llevan misiles!
mission-the-mail-radio-5 = ¡Abortamos! Hay cañones en la pista del pueblo. La Levy llegó primero.
mission-the-mail-radio-6 = Los Bison darán vueltas, pero no por mucho tiempo. Adelántate y despéjala.
mission-the-mail-objective-4 = Destruye los cañones de la pista
mission-the-mail-failure-2 = Los cargueros agotaron el combustible antes de que despejaras la pista.
mission-the-mail-radio-7 = Allá vamos. Ven a buscarnos, por favor. Hay reactores cerca.
mission-the-mail-objective-5 = Cubre su llegada
mission-the-mail-failure-3 = Cayeron los dos cargueros, con el pueblo a la vista.
mission-the-mail-debriefing =
    Once sacos entregados. En uno había un horario de la Levy, enviado por alguien que firma con una garza.

mission-milk-run-title = Pan comido
mission-milk-run-about = Un convoy en la niebla. Protege el nuestro y luego busca el suyo.
mission-milk-run-briefing-1 =
    El combustible de todo el Correo sube en tres camiones por la carretera del valle, al amparo de la niebla. La niebla
    oculta igual de bien a la Levy: solo verás a un atacante cuando esté cerca o cuando dispare.
mission-milk-run-briefing-2 = Vuela bajo y cerca de los camiones. Dispara a los fogonazos, y cuidado con las colinas.
mission-milk-run-place-our-convoy = Nuestro convoy
mission-milk-run-radio-1 = Ahí debajo hay una carretera. Baja siguiendo el marcador.
mission-milk-run-objective-1 = Busca la carretera
mission-milk-run-radio-2 = ¿Eres tú, ahí arriba? No vemos ni el capó. Arrancamos.
mission-milk-run-objective-2 = Escolta al convoy
mission-milk-run-failure-1 = El combustible arde en la carretera del valle.
mission-milk-run-objective-3 = Salva tres vehículos
mission-milk-run-radio-3 = Motores, al este. Y no son los tuyos.
mission-milk-run-radio-4 = Esta vez son dos grupos. Uno para ti y otro para los camiones.
mission-milk-run-radio-5 = Vienen más. ¿Cuánto falta para ese pueblo?
mission-milk-run-radio-6 = Llegamos. Pero vimos huellas de ruedas: tuvieron la misma idea, por la carretera del noreste.
mission-milk-run-radio-7 =
    Y la niebla se levanta. Atrápalos al descubierto. Cerca de sus lanzamisiles, no pases de 50 metros de altura.
mission-milk-run-objective-4 = Destruye el convoy de la Levy
mission-milk-run-objective-5 = Silencia los lanzamisiles
mission-milk-run-radio-8 = Ese combustible se cargará a su cuenta.
mission-milk-run-objective-6 = Rechaza a los cobradores
mission-milk-run-radio-9 = Ven a ver tu combustible. Cuidado con los bancos de niebla.
mission-milk-run-debriefing = Tenemos nuestro combustible, y el suyo arde. Las cartas de la Levy ya no son corteses.

mission-heavy-weather-title = Mal tiempo
mission-heavy-weather-about = Una columna de bombarderos va hacia la central de correos.
mission-heavy-weather-briefing-1 =
    La Levy decidió embargar nuestro aeródromo, desde arriba. Llegan oleadas de bombarderos por el este, rodeados de
    cazas.
mission-heavy-weather-briefing-2 =
    Intercepta cada oleada lo más lejos que puedas. Un Bison aguanta mucho, así que lleva el cañón o cohetes y deja los
    cazas a tus compañeros. Podemos perder algunos edificios, pero no todos.
mission-heavy-weather-place-sorting-office = Central de correos
mission-heavy-weather-place-patrol-line = Línea de patrulla
mission-heavy-weather-radio-1 = Ve a la línea de patrulla, siempre bajo las nubes.
mission-heavy-weather-objective-1 = Ve a la línea de patrulla
mission-heavy-weather-radio-2 = Primera oleada, justo al este. Sin escolta. Creen que no tenemos armas.
mission-heavy-weather-objective-2 = Detén los bombarderos
mission-heavy-weather-objective-3 = Mantén la central en pie
mission-heavy-weather-failure-1 = La central de correos quedó en ruinas.
mission-heavy-weather-radio-3 = Segunda oleada, al noreste, con cazas.
mission-heavy-weather-radio-4 = Y una tercera, al sureste. Te están llevando muy lejos.
mission-heavy-weather-radio-5 = Piloto del Correo, mira atrás. La columna era un cebo.
mission-heavy-weather-radio-6 = ¿Quién era? Da igual: ¡atacantes a baja altura, al suroeste! ¡Vuelve aquí!
mission-heavy-weather-objective-4 = Caza a los que vuelan bajo
mission-heavy-weather-radio-7 = Ahí viene todo lo que les queda, por el sureste.
mission-heavy-weather-objective-5 = Detén la última oleada
mission-heavy-weather-objective-6 = No pierdas edificios
mission-heavy-weather-radio-8 = Si no podemos quedarnos con el edificio, nos quedaremos con el personal.
mission-heavy-weather-objective-7 = Rechaza los reactores
mission-heavy-weather-debriefing =
    La central sigue en pie. Un avión de su escolta pasó todo el ataque sin disparar: un Lance gris, con una garza
    pintada.

mission-under-the-rim-title = Bajo el borde
mission-under-the-rim-about = Por el cañón, bajo el radar, y de vuelta aún más rápido.
mission-under-the-rim-briefing-1 =
    El horario era auténtico: la Levy dirige todos sus ataques desde un solo radar, en lo profundo de los cañones. Si
    vuelas alto, te verá mucho antes que tú a él.
mission-under-the-rim-briefing-2 =
    Sigue los aros por el fondo del cañón, por debajo de 170 metros. Si la alarma empieza a subir, baja. Destruye el
    radar y sal por donde te diga Marram.
mission-under-the-rim-place-canyon-mouth = Boca del cañón
mission-under-the-rim-place-way-out = Escape
mission-under-the-rim-radio-1 = Adentro. Ni una palabra hasta que llegues.
mission-under-the-rim-objective-1 = Sigue el cañón
mission-under-the-rim-objective-2 = No subas de 170 m
mission-under-the-rim-failure-1 = El radar te vio y la Levy cerró el cañón.
mission-under-the-rim-radio-2 = Arriba y al ataque. Los lanzamisiles no sirven de nada sin su propio radar.
mission-under-the-rim-objective-3 = Destruye ambos radares
mission-under-the-rim-objective-4 = Destruye torre y combustible
mission-under-the-rim-radio-3 = Ahora la torre y su combustible, o lo tendrán arreglado para el viernes.
mission-under-the-rim-radio-4 =
    Unos camiones huyen con la antena de repuesto. Entra siguiendo la carretera y ataca primero al blindado.
mission-under-the-rim-objective-5 = Detén los camiones
mission-under-the-rim-radio-5 = Gracias por venir. Esperábamos su visita desde el martes.
mission-under-the-rim-radio-6 = Es una trampa. Ábrete paso.
mission-under-the-rim-objective-6 = Rompe la emboscada
mission-under-the-rim-radio-7 = Tienes reactores detrás, y vienen más. Sal por el cañón del este, tan rápido como te atrevas.
mission-under-the-rim-objective-7 = Escapa
mission-under-the-rim-failure-2 = La Levy cerró el cañón del este antes de que pasaras.
mission-under-the-rim-radio-8 = Los últimos te cortan el paso. Estos sueltan minas, así que no sigas su estela.
mission-under-the-rim-objective-8 = Despeja la ruta a casa
mission-under-the-rim-debriefing =
    La Levy está ciega de aquí al mar. Pero sabían que ibas, y alguien cargará con la culpa.

mission-lamps-out-title = Luces fuera
mission-lamps-out-about = Un ataque nocturno al aeródromo de la Levy y un aterrizaje a oscuras.
mission-lamps-out-briefing-1 =
    Sin el radar, podemos devolverles la visita. Los bombarderos de la Levy están en tres hangares del campo del este.
    Entra a ras del agua, acaba con los antiaéreos y luego bombardea los hangares.
mission-lamps-out-briefing-2 =
    Sus pilotos nocturnos tardarán un rato en encontrar las botas. Después, aterriza en la base: encenderemos la pista.
mission-lamps-out-place-levy-airfield = Aeródromo Levy
mission-lamps-out-radio-1 = Sigue los aros. Confía en ellos más que en tus ojos.
mission-lamps-out-objective-1 = Cruza el estrecho
mission-lamps-out-radio-2 = Espera. Tienes detrás un barco vigía que delatará tu ruta de regreso. Ciégalo primero.
mission-lamps-out-objective-2 = Destruye el radar del vigía
mission-lamps-out-radio-3 = Primero los cañones. Nunca vueles recto hacia ellos mucho tiempo.
mission-lamps-out-objective-3 = Elimina los antiaéreos
mission-lamps-out-objective-4 = Bombardea los hangares
mission-lamps-out-objective-5 = Quema el depósito
mission-lamps-out-radio-4 = Ahora los hangares. El aro sobre el techo, y luego { $key_bomb }.
mission-lamps-out-radio-5 = ¿Quién hace ese ruido? ¡Que despeguen los Owl!
mission-lamps-out-radio-6 = ¡No vuelvas aún! Ya tenían cazas en el aire, esperando a que les mostraras dónde vivimos.
mission-lamps-out-radio-7 = Sus misiles ignoran las bengalas. Ocúltate tras una colina o haz que el tirador se desvíe.
mission-lamps-out-objective-6 = Derriba los cazas nocturnos
mission-lamps-out-radio-8 = Y por el este, los que se quedaron dormidos.
mission-lamps-out-radio-9 = Luces encendidas. Tren con { $key_gear }, flaps con { $key_flaps }, y con suavidad.
mission-lamps-out-debriefing =
    Se acabaron los bombarderos. De regreso, el Lance gris pasó a tu lado en la oscuridad y saludó con las alas.

mission-the-heron-title = Heron, la Garza
mission-the-heron-about = El as de la Levy pide un duelo entre las cumbres.
mission-the-heron-briefing-1 =
    Llegó una tarjeta con una garza: «Sospechan de mí. Tienen que verme matarte, o intentarlo. En el pico alto, al
    ocaso. No fallaré a propósito».
mission-the-heron-briefing-2 =
    Heron, la Garza, nunca ha perdido un combate, y vuela un Lance con más blindaje del que sería justo. Es más rápido
    que tu avión, pero vira más abierto. Lleva el combate a los virajes.
mission-the-heron-place-the-high-peak = El pico alto
mission-the-heron-radio-1 = No me gusta. Pero quisiera saber quién nos ha estado escribiendo.
mission-the-heron-objective-1 = Remonta el valle
mission-the-heron-objective-2 = Sube hasta el pico
mission-the-heron-radio-2 = Heron no se bate con cualquiera. Primero tendrás que vencernos.
mission-the-heron-objective-3 = Vence a los padrinos de Heron
mission-the-heron-radio-3 = Esos eran los aprendices.
mission-the-heron-radio-4 = Bien hecho. Nos están mirando, así que perdóname.
mission-the-heron-objective-4 = Derriba a Heron
mission-the-heron-radio-5 = Vuelas como un cartero. ¡Usa la montaña!
mission-the-heron-radio-6 = Ay. Tenía un Wasp escondido en un pajar. No lleva armas, y quisiera presentar mi renuncia.
mission-the-heron-radio-7 = Renuncia denegada.
mission-the-heron-objective-5 = Lleva a Heron a la base
mission-the-heron-failure-1 = La Levy cerró la cuenta de Heron.
mission-the-heron-radio-8 = Hay más delante. A esos los entrené yo, lamento decirlo.
mission-the-heron-debriefing =
    Heron nos trajo una tetera, una pobre opinión de nuestros aviones y la posición de la flota de la Levy.

mission-toll-fleet-title = La flota del peaje
mission-toll-fleet-about = Despega de un portaaviones, hunde una flota y conserva una cubierta a la que volver.
mission-toll-fleet-briefing-1 =
    La compañía del ferri nos prestó un barco de techo plano. Desde él podemos alcanzar la flota que lleva la
    recaudación de la Levy: dos cargueros y un destructor.
mission-toll-fleet-briefing-2 =
    Mantén { $key_boost } para disparar la catapulta. Llevas torpedos: entra por debajo de 90 metros con agua despejada
    al frente, apunta al rombo dorado delante del barco y pulsa { $key_special } a unos 500 metros.
mission-toll-fleet-place-our-carrier = Portaaviones
mission-toll-fleet-place-toll-fleet = Flota Levy
mission-toll-fleet-radio-1 = Cubierta despejada. Mantén { $key_boost }, y cuidado con el escalón.
mission-toll-fleet-objective-1 = Busca la flota
mission-toll-fleet-radio-2 = El destructor tiene misiles. Por debajo de 50 metros no te ven.
mission-toll-fleet-objective-2 = Hunde la flota
mission-toll-fleet-radio-3 = Las bombas y las balas también hunden barcos. Los torpedos solo tardan menos.
mission-toll-fleet-radio-4 = Sus cazas se despertaron.
mission-toll-fleet-radio-5 = ¡Bombarderos al noreste, y vienen hacia nosotros! ¡El seguro no cubre esto!
mission-toll-fleet-objective-3 = Detén el contraataque
mission-toll-fleet-objective-4 = Mantén a flote el portaaviones
mission-toll-fleet-failure-1 = El ferri se hundió y no tienes dónde aterrizar.
mission-toll-fleet-radio-6 = Esos barcos iban muy ligeros para estar llenos. La verdadera recaudación se escapa al sur.
mission-toll-fleet-objective-5 = Hunde el barco del tesoro
mission-toll-fleet-objective-6 = Hunde su escolta
mission-toll-fleet-radio-7 =
    Ven a bordo. Tren con { $key_gear }, flaps con { $key_flaps }, y sigue los marcos para entrar por popa.
mission-toll-fleet-objective-7 = Aterriza en cubierta
mission-toll-fleet-radio-8 = Por detrás, y sin ir a plena potencia. Los cables harán el resto.
mission-toll-fleet-debriefing = Un año de peajes yace en el fondo del mar. A los pescadores nunca les gustó tanto bucear.

mission-far-side-title = La cara oculta
mission-far-side-about = La Levy guarda sus libros de cuentas en la Luna. Corre a destruirlos.
mission-far-side-briefing-1 =
    Todas las deudas que reclama la Levy están anotadas en un solo lugar, adonde no llega ningún tribunal: tres
    estaciones repetidoras en la Luna. Heron sabe dónde guardan las llaves de los Skiff.
mission-far-side-briefing-2 =
    Cuando caiga la primera estación, las otras empezarán a poner los libros a salvo. Date prisa. Un Skiff puede flotar,
    pero flotando es un blanco fácil.
mission-far-side-place-first-relay = Estación 1
mission-far-side-place-second-relay = Estación 2
mission-far-side-place-third-relay = Estación 3
mission-far-side-place-the-vault = La bóveda
mission-far-side-place-the-ride-home = Nave de regreso
mission-far-side-radio-1 = Ve por los cráteres. Y procura no mirar el paisaje.
mission-far-side-objective-1 = Cruza los cráteres
mission-far-side-objective-2 = Destruye la primera estación
mission-far-side-objective-3 = Destruye las otras dos
mission-far-side-failure-1 = Los libros están a salvo en la cara oculta, y las deudas también.
mission-far-side-radio-2 = El reloj ya corre. ¡Vamos!
mission-far-side-radio-3 = Ya no puede salir nada. La bóveda está en el campo de aterrizaje, con dos cañones al lado.
mission-far-side-objective-4 = Arrasa la bóveda
mission-far-side-radio-4 = ¿Creían que no teníamos copia en papel?
mission-far-side-radio-5 = Tres mensajeros huyen hacia la cara oculta soltando minas. Que no escape ninguno.
mission-far-side-objective-5 = Caza a los mensajeros
mission-far-side-failure-2 = Un mensajero escapó con los libros.
mission-far-side-radio-6 = Bien hecho. Ahora parece que están entre tú y la nave de regreso.
mission-far-side-objective-6 = Despeja el cielo
mission-far-side-objective-7 = Llega a la nave de regreso
mission-far-side-debriefing =
    En las islas ya nadie debe nada a nadie. A la Levy le queda un solo activo, y viene en camino.

mission-the-assessor-title = El Assessor
mission-the-assessor-about = Una fortaleza volante, desmontada pieza a pieza.
mission-the-assessor-briefing-1 =
    La sede de la Levy tiene alas. Se llama Assessor, «el Tasador», es más ancha que nuestro pueblo y sobrevuela las
    islas eligiendo qué arrasar primero.
mission-the-assessor-briefing-2 =
    Nada atravesará su casco mientras le funcione algo. Destruye las armas, luego los motores, y después remátalo. Los
    cohetes o el cañón ayudarán. Heron vuela contigo.
mission-the-assessor-radio-1 = Este es su último aviso.
mission-the-assessor-radio-2 = Primero los cazas. Esa mole no irá muy lejos.
mission-the-assessor-objective-1 = Rompe la barrera de cazas
mission-the-assessor-radio-3 = Cuatro torretas, un radar y un lanzamisiles, todo arriba. Pica sobre ellos y sal a tiempo.
mission-the-assessor-objective-2 = Destruye sus armas
mission-the-assessor-radio-4 = Está abriendo las compuertas. Esos son los directivos, y saben volar.
mission-the-assessor-objective-3 = Despide a la directiva
mission-the-assessor-radio-5 = Ahora los motores.
mission-the-assessor-objective-4 = Destruye los motores
mission-the-assessor-objective-5 = Derríbalo
mission-the-assessor-radio-6 = Está planeando. ¡Dale al casco con todo!
mission-the-assessor-radio-7 = Guardaba este avión para mi jubilación.
mission-the-assessor-objective-6 = Salda la cuenta
mission-the-assessor-radio-8 =
    Todo el pueblo salió al aeródromo. Ven y aterriza: tren con { $key_gear }, flaps con { $key_flaps }.
mission-the-assessor-debriefing =
    El cielo vuelve a no ser de nadie. Marram dice que el segundo reparto va con retraso, y que si no te importa.

mission-archipelago-race-title = Vuelta a las islas
mission-archipelago-race-about = Entre las islas, con las ruedas en la espuma.
mission-archipelago-race-briefing-1 =
    Entre las islas, con las ruedas en la espuma. El cronómetro se detiene en el último aro, y si te estrellas vuelves
    al aro anterior. El avión pálido es el fantasma de tu mejor carrera.

mission-alpine-race-title = Vuelta a la montaña
mission-alpine-race-about = Por el lago, sobre el collado y alrededor de toda la montaña.
mission-alpine-race-briefing-1 =
    Por el lago, sobre el collado y alrededor de toda la montaña. El cronómetro se detiene en el último aro, y si te
    estrellas vuelves al aro anterior. El avión pálido es el fantasma de tu mejor carrera.

mission-canyon-race-title = La grieta
mission-canyon-race-about = Cañón abajo, sin asomar por el borde.
mission-canyon-race-briefing-1 =
    Cañón abajo, sin asomar por el borde. El cronómetro se detiene en el último aro, y si te estrellas vuelves al aro
    anterior. El avión pálido es el fantasma de tu mejor carrera.

mission-moon-race-title = Saltacráteres
mission-moon-race-about = De cráter en cráter, bajo un cielo negro.
mission-moon-race-briefing-1 =
    De cráter en cráter, bajo un cielo negro. El cronómetro se detiene en el último aro, y si te estrellas vuelves al
    aro anterior. El avión pálido es el fantasma de tu mejor carrera.

mission-fractal-race-title = Esprint del llano
mission-fractal-race-about = Rodea el pie de la montaña y vuelve por la costa.
mission-fractal-race-briefing-1 =
    Rodea el pie de la montaña y vuelve por la costa. El cronómetro se detiene en el último aro, y si te estrellas
    vuelves al aro anterior. El avión pálido es el fantasma de tu mejor carrera.
