### Translated by a language model from ../en/received.ftl.

said-mode-ffa = Deathmatch
said-mode-ffa-about = Jeder gegen jeden. Die meisten Abschüsse gewinnen.
said-mode-teams = Teams
said-mode-teams-about = Blau gegen Orange. Das Team mit den meisten Abschüssen gewinnt.
said-mode-survival = Überleben
said-mode-survival-about = Gegner in Wellen. Zerstöre, so viel du kannst, bevor es dich erwischt.
said-mode-bases = Basen
said-mode-bases-about = Bombardiere und beschieße den gegnerischen Flugplatz und schütze deinen.
said-mode-free = Freier Flug
said-mode-free-about = Keine Gegner, keine Grenzen. Erkunde, lande und starte.
said-mode-conquest = Eroberung
said-mode-conquest-about = Flieg in einer Zone, um sie zu erobern. Jede Zone deines Teams bringt Punkte.
said-mode-mission = Mission
said-mode-mission-about = Fliegt gemeinsam eine Mission. Bots füllen die freien Plätze.

said-objective-first-to = SIEG BEI { $count }
said-objective-destroy = ZERSTÖRE { $count }
said-objective-get-ready = Bereit machen
said-objective-wave = Welle { $number }
said-objective-spare-aircraft = Ersatzflugzeuge
said-caption-left = ÜBRIG
said-caption-foes-left = GEGNER ÜBRIG
said-caption-alarm = % ALARM

name-squadron-crimson-talons = Die Purpurklauen
name-squadron-night-herons = Die Nachtreiher
name-squadron-iron-swifts = Die Eisensegler
name-squadron-storm-petrels = Die Sturmschwalben
name-squadron-ash-vipers = Die Aschevipern
name-squadron-last-ravens = Die Letzten Raben

said-award-best-shot = Scharfschütze
said-award-best-shot-figure = { $number } % Treffer
said-award-longest-streak = Längste Serie
said-award-longest-streak-figure =
    { $count ->
        [one] { $count } Abschuss
       *[other] { $count } Abschüsse
    }
said-award-daredevil = Draufgänger
said-award-daredevil-figure =
    { $count ->
        [one] { $count } Stunt
       *[other] { $count } Stunts
    }
said-award-wrecker = Abrissbirne
said-award-wrecker-figure =
    { $count ->
        [one] { $count } Ziel
       *[other] { $count } Ziele
    }
said-award-longest-shot = Weitester Schuss
said-award-longest-shot-figure = { $number } m
said-award-best-wingman = Top-Flügelmann
said-award-best-wingman-figure =
    { $count ->
        [one] { $count } Assist
       *[other] { $count } Assists
    }
said-award-slippery = Aalglatt
said-award-slippery-figure =
    { $count ->
        [one] { $count } Lenkwaffe getäuscht
       *[other] { $count } Lenkwaffen getäuscht
    }

name-order-attack-my-target = mein Ziel angreifen
name-order-cover-me = deckt mich
name-order-form-up = formieren
name-order-at-will = freie Jagd
said-order-attacking = Greife dein Ziel an.
said-order-covering = Ich decke dich.
said-order-forming-up = Schließe auf.
said-order-breaking-off = Drehe ab. Gute Jagd.
said-order-not-flying = Befehle kannst du nur im Flug geben.
said-order-no-wingman = Kein Flügelmann ist frei für Befehle.
said-order-no-target = Du hast kein Angriffsziel.

name-speaker-control = Leitstelle
said-mission-checkpoint = Checkpoint. Repariert und aufmunitioniert.
said-mission-fuel-low = Noch Treibstoff für eine Minute.
said-mission-no-aircraft = Kein Flugzeug mehr übrig.
said-mission-no-fuel = Der Staffel ging der Treibstoff aus.
said-mission-failed = Gescheitert: { $phrase }.
said-mission-for-silver = Silber gibt es für höchstens { $time }.
said-mission-for-gold = Gold gibt es für höchstens { $time }.
said-mission-for-gold-one-attempt = Gold gibt es für höchstens { $time } in einem Anlauf.
said-mission-for-gold-bonuses = Gold gibt es für höchstens { $time } mit allen Bonuszielen.
said-mission-for-gold-one-attempt-bonuses = Gold gibt es für höchstens { $time } in einem Anlauf, mit allen Bonuszielen.

said-vote-checkpoint = Zurück zum Checkpoint
said-vote-restart = Von vorn
said-vote-next = Weiter: { $phrase }
said-vote-again = Nochmal fliegen

said-notice-closing = Der Server schließt nach dieser Runde.
said-notice-idle = Du warst inaktiv und schaust jetzt zu.
said-notice-no-room-to-watch = Kein Platz für weitere Zuschauer.
said-notice-no-seat = Alle Plätze sind belegt.
said-notice-about-to-close = Der Server schließt gleich.
said-notice-line-too-long = Nicht gesendet: Eine Zeile hat höchstens { $count } Zeichen.
said-notice-too-many-lines =
    Nicht gesendet: Du kannst { $count_lines } Zeilen am Stück schreiben, danach eine alle { $count_seconds } Sekunden.
said-notice-too-many-talking = Nicht gesendet: Zu viele reden gerade; versuch es gleich noch mal.

name-world-archipelago = Archipel
name-world-alpine = Gebirge
name-world-canyon = Canyon
name-world-moon = Mond
name-world-fractal = Fraktal
name-time-dawn = Morgen
name-time-noon = Mittag
name-time-sunset = Abend
name-time-night = Nacht
name-weather-clear = klar
name-weather-cloudy = bewölkt
name-weather-overcast = bedeckt
name-weather-rain = Regen
name-weather-storm = Sturm
name-weather-fog = Nebel

name-landmark-bridge = Brücke
name-landmark-trestle = Viadukt
name-landmark-dam = Staudamm
name-landmark-harbour = Hafen
name-landmark-lighthouse = Leuchtturm
name-landmark-arch = Felsbogen
name-landmark-stacks = Felsnadeln
name-landmark-mast = Funkmast
name-landmark-turbines = Windräder
name-landmark-cableway = Seilbahn
name-landmark-hull = Wrack

name-side-blue = Blau
name-side-orange = Orange
name-skill-adaptive = adaptiv
name-skill-rookie = Neuling
name-skill-veteran = Veteran
name-skill-ace = Ass
name-difficulty-easy = leicht
name-difficulty-normal = normal
name-difficulty-hard = schwer
name-medal-bronze = Bronze
name-medal-silver = Silber
name-medal-gold = Gold

name-paint-trainer = Trainer
name-paint-racer = Renner
name-paint-desert = Wüste
name-paint-glacier = Gletscher
name-paint-midnight = Mitternacht
name-paint-heron = Heron
name-emblem-chevron = Winkel
name-emblem-roundel = Kokarde
name-emblem-diamond = Raute
name-emblem-bolt = Blitz
name-emblem-star = Stern
name-emblem-crown = Krone

said-aircraft-kestrel = Vielseitiger Propellerjäger mit dem längsten Boost
said-aircraft-wasp = Kunstflug-Doppeldecker: kurvt am engsten, bricht zuerst
said-aircraft-bison = Schwere Zweimot: träge, robust und schlagkräftig
said-aircraft-lance = Jet: am schnellsten, weite Kurven, die meisten Lenkwaffen
said-aircraft-skiff = Raumschiff: schwebt und landet auf jeder ebenen Fläche

name-rating-speed = Tempo
name-rating-turn = Kurven
name-rating-roll = Rollen
name-rating-climb = Steigen
name-rating-boost = Boost
name-rating-guns = MGs
name-rating-armour = Schutz

name-weapon-missiles = Lenkwaffen
name-weapon-flares = Flares
name-weapon-bombs = Bomben
name-weapon-rockets = Raketen
name-weapon-cannon = Kanone
name-weapon-long-missiles = Fernlenkwaffen
name-weapon-torpedoes = Torpedos
name-weapon-mines = Minen
name-weapon-smoke = Rauch
name-weapons-all = alle

said-weapon-rocket-purpose = Eine Salve, die Bodenziele zerlegt und im Frontalanflug kaum Lücken lässt.
said-weapon-rocket-counter = Sie fliegen geradeaus, also dreh ab.
said-weapon-cannon-shell-purpose = Einzelne, langsame Granaten. Zwei Treffer holen einen Jäger runter.
said-weapon-cannon-shell-counter = Flieg nie geradeaus vor ihr her.
said-weapon-long-missile-purpose = Reicht 2,8 km weit und ignoriert Flares, solange deine Nase aufs Ziel zeigt.
said-weapon-long-missile-counter = Flieg hinter Gelände, Wolken oder Rauch, oder zwing den Schützen zum Abdrehen.
said-weapon-torpedo-purpose = Versenkt einen Zerstörer. Wirf ihn aus unter 90 m ins Wasser und ziele vor das Schiff.
said-weapon-torpedo-counter = Der Anflug ist tief und gerade, also schieß aufs Flugzeug.
said-weapon-mine-purpose = Sie schweben 16 s hinter dir und zünden, sobald ein Gegner nahe ist.
said-weapon-mine-counter = Sie blinken rot. Bleib aus der Spur des Minenlegers.
said-weapon-smoke-purpose = Keine Erfassung, keine Lenkwaffe, kein Schütze, kein Blick dringt durch.
said-weapon-smoke-counter = Flieg außen herum oder feuere blind: Kugeln gehen durch.

name-title-missile = Lenkwaffe
name-title-flare = Flare
name-title-bomb = Bombe
name-title-rocket = Raketen
name-title-cannon-shell = Schwere Kanone
name-title-long-missile = Fernlenkwaffe
name-title-torpedo = Torpedo
name-title-mine = Luftminen
name-title-smoke = Rauchwand
name-title-shell = Flak
name-title-repair = Reparatur
name-title-rearm = Munition
name-title-balloon = Ballon
name-title-airship = Luftschiff
name-title-saucer = Ufo
name-title-hangar = Hangar
name-title-tower = Tower
name-title-fuel-tank = Tank
name-title-flak-gun = Flakgeschütz
name-title-freighter = Frachter
name-title-destroyer = Zerstörer
name-title-carrier = Träger
name-title-locomotive = Lokomotive
name-title-wagon = Waggon
name-title-lorry = Laster
name-title-armoured-car = Panzerwagen
name-title-ships-bridge = Kommandobrücke
name-title-gun-turret = Geschützturm
name-title-radar = Radar
name-title-missile-launcher = Lenkwaffenwerfer
name-title-fortress = Festung
name-title-engine = Motor
said-pickup-repair = Repariert
said-pickup-rearm = Nachgeladen

name-object-missile = Lenkwaffe
name-object-flare = Flare
name-object-bomb = Bombe
name-object-shell = Flakgranate
name-object-repair = Reparatur
name-object-rearm = Munition
name-object-balloon = Ballon
name-object-airship = Luftschiff
name-object-saucer = Ufo
name-object-hangar = Hangar
name-object-tower = Tower
name-object-fuel-tank = Tank
name-object-flak-gun = Flakgeschütz
name-object-freighter = Frachter
name-object-destroyer = Zerstörer
name-object-carrier = Träger
name-object-locomotive = Lokomotive
name-object-wagon = Waggon
name-object-lorry = Laster
name-object-armoured-car = Panzerwagen
name-object-ships-bridge = Kommandobrücke
name-object-gun-turret = Geschützturm
name-object-radar = Radar
name-object-missile-launcher = Lenkwaffenwerfer
name-object-rocket = Rakete
name-object-cannon-shell = Kanonengranate
name-object-long-missile = Fernlenkwaffe
name-object-torpedo = Torpedo
name-object-mine = Mine
name-object-fortress = Festung
name-object-engine = Motor
name-unit-train = Zug
name-unit-convoy = Konvoi
name-unit-radar-site = Radarstellung
name-unit-missile-site = Lenkwaffenstellung

name-a-missile = eine Lenkwaffe
name-a-long-missile = eine Fernlenkwaffe
name-a-hangar = einen Hangar
name-a-tower = einen Tower
name-a-fuel-tank = einen Tank
name-a-flak-gun = ein Flakgeschütz
name-a-freighter = einen Frachter
name-a-destroyer = einen Zerstörer
name-a-carrier = einen Träger
name-a-locomotive = eine Lokomotive
name-a-wagon = einen Waggon
name-a-lorry = einen Laster
name-a-armoured-car = einen Panzerwagen
name-a-ships-bridge = eine Kommandobrücke
name-a-gun-turret = einen Geschützturm
name-a-radar = ein Radar
name-a-missile-launcher = einen Lenkwaffenwerfer
name-a-fortress = eine Festung
name-a-engine = einen Motor

name-quality-low = niedrig
name-quality-medium = mittel
name-quality-high = hoch

name-column-name = Name
name-column-mode = Modus
name-column-world = Welt
name-column-people = Spieler
name-column-ping = Ping
name-column-lock = PW

said-closed-left = Der Pilot ist gegangen.
said-closed-other-version = Der Server nutzt eine andere Protokollversion.
said-closed-shutting-down = Der Server fährt herunter.
said-closed-full = Das Match ist voll. Versuch es später noch mal.
said-closed-crowded-address = Zu viele Piloten sind von deiner Adresse beigetreten. Versuch es wieder, wenn einer gegangen ist.
said-closed-wrong-password = Das Passwort ist falsch oder fehlt.
said-closed-throttled = Zu viele Versuche von deiner Adresse; warte eine Minute und versuch es noch mal.
said-closed-no-hello = Die Anmeldung kam nicht rechtzeitig an; prüfe deine Verbindung und versuch es noch mal.
said-closed-malformed = Eine Nachricht war unverständlich; prüfe, ob beide Seiten dieselbe Version nutzen.
said-closed-flooding = Dein Programm hat weit mehr gesendet, als ein Pilot muss.
said-closed-not-reading = Dein Programm liest nicht mehr, was der Server sendet.
said-closed-displaced = Dein Pilot ist von woanders beigetreten.
said-closed-kicked = Der Host hat dich aus dem Match entfernt.
said-closed-banned = Der Host hat dich oder jemanden mit deiner Adresse gesperrt.
said-closed-draining = Der Server schließt gleich und lässt niemanden mehr herein.
said-closed-no-room-to-watch = Kein Platz für weitere Zuschauer; versuch es später noch mal.
said-closed-idle = Du warst zu lange inaktiv, und zum Zuschauen war kein Platz.
said-closed-blank-name = Dein Name enthält nichts Sichtbares; wähle einen anderen.
said-closed-no-reason = Der Server hat die Verbindung getrennt.

# In the dative, after "mit" and "von".
said-match-at = einem Match bei { $directory }
said-error-unknown-host = { $host } wurde nicht gefunden. Prüfe den Namen und deine Verbindung.
said-error-no-answer =
    Keine Antwort von { $phrase }; prüfe die Adresse, ob der Server läuft und ob sein UDP-Port offen ist.
said-error-no-answer-in-browser =
    Keine Antwort von { $phrase }. Prüfe deine Verbindung und ob das Match noch läuft.
said-error-no-answer-from-match = Keine Antwort vom Match. Prüfe deine Verbindung und ob es noch läuft.
said-error-no-answer-from-directory = Keine Antwort vom Verzeichnis; prüfe seine Adresse und deine Verbindung.
said-error-directory-version = Das Verzeichnis hat eine andere Version; aktualisiere Tallyho oder bitte den Betreiber darum.
said-error-page-version =
    Diese Seite und ihr Server haben verschiedene Versionen. Lade die Seite neu. Hilft das nicht, muss der Host die
    Browser-Dateien des Servers aktualisieren.
said-error-key-changed =
    { $server } hat einen anderen Schlüssel gezeigt als erwartet. Vielleicht hat der Host das Spiel neu installiert, oder
    jemand gibt sich als dieser Server aus. Frag den Host, bevor du dem neuen Schlüssel vertraust.
said-error-directory-key-changed =
    Das Verzeichnis führte zu einem Server mit unerwartetem Schlüssel; bitte den Host um eine neue Einladung.
said-error-host-silent = Das Verzeichnis kennt das Match, aber der Host antwortet nicht; vielleicht ist es gerade zu Ende.
said-error-lost = Die Verbindung ist abgebrochen. Prüfe dein Netzwerk und tritt erneut bei.
said-error-message-too-long =
    Eine Nachricht mit { $count } Bytes überschreitet das Limit; prüfe, ob der Server dieselbe Tallyho-Version nutzt.
said-error-message-unreadable = Eine Nachricht war nicht lesbar; prüfe, ob der Server dieselbe Tallyho-Version nutzt.
said-error-message-left-over =
    Eine Nachricht hat überzählige Bytes; prüfe, ob der Server dieselbe Tallyho-Version nutzt.
said-error-message-out-of-range =
    Eine Nachricht enthält einen unzulässigen Wert; prüfe, ob der Server dieselbe Tallyho-Version nutzt.
said-error-not-an-address = { $address } ist keine Adresse zum Beitreten; nimm die des Servers oder localhost.
said-error-code-without-directory =
    Ein Code braucht die Adresse seines Verzeichnisses; frag den Host und schreib ihn so: { $example }.
said-error-no-home = Dieser Benutzer hat keinen persönlichen Ordner für die Schlüssel des Spiels.
said-error-file = { $path } ist nicht nutzbar: { $cause }. Behebe das und versuch es noch mal.
said-error-system = Das System verweigert, was ein Pilot braucht: { $cause }.
said-error-local-network = Suche im lokalen Netzwerk nicht möglich ({ $cause }); tritt per Adresse oder Einladung bei.

said-mistyped-address = schreib sie als HOST oder HOST:PORT, etwa example.org:7667 oder [::1]:7667
said-mistyped-directory = schreib sie als HOST oder HOST:PORT, etwa example.org oder 192.0.2.1:7669
said-mistyped-port = der Port muss eine Zahl von 1 bis 65535 sein
said-mistyped-code = ein Code hat zwölf Ziffern, etwa 4821-0937-5512
said-mistyped-invitation = die Einladung ist unvollständig oder vertippt; kopiere noch mal die ganze Zeile
said-mistyped-password = ein Passwort hat höchstens { $count } Bytes

said-refusal-no-such-match =
    Das Verzeichnis kennt dieses Match nicht; prüfe Code oder Einladung und ob das Match noch läuft.
said-refusal-guessing = Zu viele falsche Codes von deiner Adresse; warte eine Minute und versuch es noch mal.
said-refusal-throttled = Zu viele Anfragen von deiner Adresse ans Verzeichnis; warte kurz und versuch es noch mal.
said-refusal-busy = Das Verzeichnis ist überlastet; versuch es später noch mal.
said-refusal-crowded-address =
    Das Verzeichnis nimmt pro Adresse höchstens { $count ->
        [one] { $count } Match
       *[other] { $count } Matches
    } an; beende zuerst ein anderes.
said-refusal-full =
    Das Verzeichnis ist mit { $count ->
        [one] { $count } Match
       *[other] { $count } Matches
    } voll; versuch es später noch mal.
said-refusal-key-in-use =
    Ein späterer Server mit demselben Schlüssel hat diesen im Verzeichnis verdrängt; beende ihn oder gib ihm einen
    eigenen Datenordner.
said-refusal-bad-signature = Die Signatur des Servers ist falsch; prüfe, ob er eine unveränderte Version nutzt.
said-refusal-blocked = Der Betreiber des Verzeichnisses hat diesen Server oder seine Adresse gesperrt; nutze ein anderes Verzeichnis.
said-refusal-no-relay = Das Verzeichnis hat kein Relay; bitte den Host, einen Port zu öffnen oder ein anderes Verzeichnis zu nutzen.
said-refusal-no-relay-no-route =
    Kein direkter Weg führt zu diesem Match, und das Verzeichnis hat kein Relay; bitte den Host, einen Port zu öffnen
    oder ein anderes Verzeichnis zu nutzen.
said-refusal-relay-full = Das Relay des Verzeichnisses hat Platz für { $count } Piloten und ist voll; versuch es später noch mal.
said-refusal-relay-full-no-route =
    Kein direkter Weg führt zu diesem Match, und das Relay des Verzeichnisses hat Platz für { $count } Piloten und ist
    voll; versuch es später noch mal.
said-refusal-relay-crowded =
    Das Relay des Verzeichnisses nimmt pro Adresse höchstens { $count } Piloten an; versuch es wieder, wenn einer
    gegangen ist.
said-refusal-relay-crowded-no-route =
    Kein direkter Weg führt zu diesem Match, und das Relay des Verzeichnisses nimmt pro Adresse höchstens { $count }
    Piloten an; versuch es wieder, wenn einer gegangen ist.

said-hosting-folder-in-use =
    ein anderer Server nutzt den Datenordner { $path }; beende ihn oder gib diesem mit --data-dir einen eigenen
said-hosting-port-in-use = { $protocol }-Port { $port } ist belegt; wähle mit { $flag } einen anderen
said-hosting-cannot-listen = Empfang auf { $address } nicht möglich: { $cause }; wähle mit { $flag } eine andere Adresse
said-hosting-system = das System verweigert, was der Server braucht: { $cause }
said-hosting-no-home = dieser Benutzer hat keinen persönlichen Ordner für Daten; gib mit --data-dir einen an
said-hosting-disk-full = { $path } ist nicht nutzbar: Der Datenträger ist voll; gib Speicherplatz frei
said-hosting-file = { $path } ist nicht nutzbar: { $cause }; behebe das oder gib mit --data-dir einen anderen Ordner an
said-hosting-file-without-remedy = { $path } ist nicht nutzbar: { $cause }
said-hosting-no-web-files =
    die Browser-Dateien des Spiels liegen nicht in { $path }; scripts/web erzeugt sie, und --web-dir nennt ihren Ordner
said-hosting-no-web-at-directory = das Verzeichnis liefert ihnen das Spiel nicht aus

said-reach-calling = Verbinde mit { $directory }…
said-reach-checking = Deine Erreichbarkeit wird von außen geprüft…
said-reach-direct = Direkt erreichbar: Dein Port ist offen.
said-reach-punching =
    Per Hole Punching erreichbar: Dein Router lässt vermittelte Piloten herein. Die wenigen, bei denen das scheitert,
    laufen über das Relay des Verzeichnisses.
said-reach-punching-no-relay =
    Per Hole Punching erreichbar: Dein Router lässt vermittelte Piloten herein. Bei einigen scheitert das, und dieses
    Verzeichnis hat kein Relay.
said-reach-none = Nicht erreichbar: Piloten brauchen ein Relay zu dir, und dieses Verzeichnis hat keines. Nutze ein anderes.
said-reach-relay-only =
    Wie gewünscht nur per Relay erreichbar, deine Adresse bleibt also verborgen. Das Relay überträgt bis zu { $number }
    kbit/s pro Pilot.
said-reach-relay =
    Per Relay erreichbar: Dein Router lässt niemanden herein, daher nimmt das Spiel einen Umweg. Das Relay überträgt bis
    zu { $number } kbit/s pro Pilot.
said-reach-removed = { $phrase } Der Betreiber des Verzeichnisses hat das Match von der Liste genommen.
said-reach-unknown-directory = Verzeichnis { $host } nicht gefunden ({ $cause }). Prüfe den Namen und deine Verbindung.
said-reach-silent-directory =
    Das Verzeichnis { $directory } antwortet nicht. Prüfe seine Adresse und deine Verbindung. Piloten ohne Relay fliegen
    weiter.
said-reach-directory-version = Das Verzeichnis hat eine andere Version. Aktualisiere Tallyho oder nutze ein anderes Verzeichnis.

said-router-udp-port = UDP-Port { $number }
said-router-tcp-port = TCP-Port { $number }
said-router-both-ports = UDP-Port { $number_udp } und TCP-Port { $number_tcp }
said-router-no-network =
    Dieses Match läuft auf { $address }, wohin kein Router weiterleiten kann. Verbinde dich mit einem IPv4-Netzwerk und
    hoste ein Match, dem andere beitreten können.
said-router-silent =
    Kein Router hat geantwortet. Aktiviere UPnP in den Router-Einstellungen oder leite { $phrase } an { $address } weiter.
said-router-refused =
    Dein Router will den Port nicht öffnen. Erlaube in seinen Einstellungen UPnP für diesen Rechner oder leite
    { $phrase } an { $address } weiter.
said-router-port-taken =
    Dein Router leitet { $phrase } schon an einen anderen Rechner weiter. Lösche die Regel in seinen Einstellungen oder
    hoste auf einem anderen Port.
said-router-no-public-address =
    Dein Router hat keine öffentliche Adresse. Prüfe, ob er online ist; falls ja, bitte deinen Anbieter um eine
    öffentliche IPv4-Adresse oder hoste über ein Verzeichnis.
said-router-behind-another =
    Dein Router hängt hinter einem anderen und hat keine öffentliche Adresse. Leite { $phrase } auf deinem an
    { $address } weiter und auf dem äußeren an { $outer_address }. Geht das nicht, hoste über ein Verzeichnis.
said-router-shared-address =
    Bei deinem Anbieter teilen sich Kunden eine öffentliche Adresse, und dein Router hat nur { $address }. Bitte den
    Anbieter um eine öffentliche IPv4-Adresse oder hoste über ein Verzeichnis.

said-replay-not-a-replay = { $file } ist kein Tallyho-Replay
said-replay-newer =
    { $file } hat „{ $part }“ in Version { $found }, dieses Spiel liest nur bis Version { $known }; aktualisiere Tallyho
said-replay-unknown-object = { $file } enthält das Objekt { $object }, das diese Version nicht kennt; aktualisiere Tallyho
said-replay-empty = { $file } bricht vor dem ersten Flug ab; kopiere die Datei neu oder warte, falls die Aufnahme noch läuft
said-replay-damaged-start = { $file } ist am Anfang beschädigt; kopiere das Original noch einmal
said-replay-damaged = { $file } ist ab { $time } beschädigt; kopiere das Original noch einmal
said-replay-unreadable = { $file } ist nicht lesbar: { $cause }
said-replay-stopped-damaged = ist ab { $time } beschädigt; kopiere das Original noch einmal
said-replay-stopped-unreadable = ist nicht lesbar: { $cause }

said-no-graphics-driver =
    kein Grafiktreiber gefunden (Vulkan, Metal oder DirectX 12); installiere den Treiber deiner Grafikkarte. Unter Debian
    oder Ubuntu läuft das Paket mesa-vulkan-drivers auch ohne Karte
said-no-window = Fenster lässt sich nicht öffnen: { $cause }

said-closed-members-only = Dieses Match ist nur für Mitglieder; bitte den Host, dich aufzunehmen.
said-closed-voted-out = Die anderen Piloten haben dich aus dem Match gewählt.
said-with-time-and-reason = { $phrase } Restzeit: { $time }. Grund: { $reason }
said-with-time = { $phrase } Restzeit: { $time }.
said-with-reason = { $phrase } Grund: { $reason }
said-muted = Du bist stummgeschaltet.
said-unmuted = Du bist nicht mehr stummgeschaltet.
said-commands = Befehle: /report NAME GRUND, /votekick NAME, /ready, /unready.
said-no-such-person = Niemand hier heißt so.
said-that-is-you = Das bist du.
said-report-limit = Du kannst eine Meldung pro Minute senden.
said-report-sent = Deine Meldung ist beim Host.
said-report-notice = { $name } hat { $other } gemeldet.
said-vote-other-open = Eine andere Abstimmung läuft noch.
said-vote-one-each = Jede Adresse hat eine Stimme, nach einer Minute Flug.
said-vote-count = { $count } von { $number } Stimmen für einen Rauswurf. Zum Zustimmen: /votekick { $name }
said-voted-out = { $name } wurde hinausgewählt.
said-vote-refused = Diese Abstimmung geht nicht. Nimm /report.
said-vote-too-few = Zu wenige Piloten für eine Abstimmung. Nimm /report.
said-vote-limit = Du kannst alle fünf Minuten eine Abstimmung starten.
said-teams-locked = Die Teams stehen bis zum Ende der Serie fest.
said-no-ready-check = Niemand wartet darauf, dass du bereit bist.
said-series-blue = Blau gewinnt die Serie { $count } zu { $number }.
said-series-orange = Orange gewinnt die Serie { $count } zu { $number }.
said-series-abandoned = Die Teams waren nicht rechtzeitig bereit. Die Serie ist abgebrochen.
said-series-score = In der Serie steht es Blau { $count }, Orange { $number }.
