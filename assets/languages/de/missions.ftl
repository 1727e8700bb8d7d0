### Translated by a language model from ../en/missions.ftl.

missions-place-finish = Ziel
missions-objective-1 = Durch die Ringe fliegen
missions-place-home = Basis
missions-objective-2 = Heimfliegen
missions-objective-3 = Daheim landen
missions-radio-1 = Richte dich zwei Kilometer vorher aus und sinke langsam.
missions-briefing-1 = Tief ist kurz, aber enge Kurven kosten Tempo. Nutze { $key_boost } auf den Geraden.
missions-place-start = Start
missions-debriefing-1 = Die Uhr ist gestoppt.

mission-steering-title = Steuern
mission-steering-about = Kurve, steige und sinke durch eine Reihe von Ringen.
mission-steering-briefing-1 =
    Willkommen bei der Inselpost. Wir befördern Briefe, und neuerdings schießt man deshalb auf uns. Also bilden wir alle
    Neuen gründlich aus.
mission-steering-briefing-2 =
    Steuere mit { $key_steer }. Das Flugzeug rollt und zieht von selbst. Flieg durch den goldenen Ring, dann leuchtet der
    nächste auf. Ein Absturz kostet hier nichts.
mission-steering-place-airfield = Flugplatz
mission-steering-radio-1 = Steuere mit { $key_steer } und flieg durch den goldenen Ring.
mission-steering-radio-2 = Einen verpasst? Flieg ein gutes Stück weiter und kehr um. Der Pfeil zeigt auf ihn.
mission-steering-radio-3 = Gut. Die weißen Ringe kommen als Nächstes, also halt früh nach ihnen Ausschau.
mission-steering-radio-4 = Abwärts. Halte { $key_boost } für mehr Tempo.
mission-steering-debriefing = Du kannst ein Flugzeug lenken. Als Nächstes bekommt es MGs.

mission-guns-title = MGs und Vorhalt
mission-guns-about = Schieß auf Ballons und dann auf etwas, das sich bewegt.
mission-guns-briefing-1 = Feuere mit { $key_fire }. Bei kurzen Feuerstößen bleiben die MGs kühl.
mission-guns-briefing-2 =
    Kugeln brauchen Zeit, und bis sie ankommen, ist ein bewegtes Ziel schon fort. Die goldene Raute vor deinem Ziel
    zeigt, wohin du schießen musst: Halte das Visier auf die Raute, nicht aufs Flugzeug. Zielst du gut, wird sie rot.
mission-guns-place-balloons = Ballons
mission-guns-radio-1 = Nimm einen Ballon ins Visier und halte { $key_fire }.
mission-guns-objective-1 = Ballons abschießen
mission-guns-radio-2 = Deine MGs reichen 900 Meter weit. Geh näher ran und halte das Visier ruhig.
mission-guns-radio-3 = Jetzt zwei Drohnen. Halte auf die goldene Raute vor deinem Ziel.
mission-guns-radio-4 = Zu schnell dran? Halte { $key_brake }.
mission-guns-objective-2 = Drohnen abschießen
mission-guns-radio-5 = Setz dich dahinter, auf unter 400 Meter, das Visier auf der Raute.
mission-guns-debriefing = Visier auf die Raute und nah ran. Viel mehr ist Luftkampf nicht.

mission-missiles-title = Lenkwaffen und Flares
mission-missiles-about = Erfasse, feuere und täusche, was auf dich abgefeuert wird.
mission-missiles-briefing-1 =
    Halte ein Ziel vor der Nase, 250 bis 1500 Meter entfernt, bis sein Ring rot wird und ein Dauerton erklingt. Drücke
    dann { $key_missile }. Eine Lenkwaffe von dicht hinten lässt keine Zeit zur Abwehr.
mission-missiles-briefing-2 =
    Kommt eine auf dich zu, warte, bis sie nah ist, und drücke { $key_flare }. Eine zu frühe Flare ist verschenkt. Unsere
    Lenkwaffen sind aus Pappe, dir kann also nichts passieren.
mission-missiles-place-drone = Drohne
mission-missiles-radio-1 = Halte die Drohne vor der Nase. Sobald ERFASST erscheint, drücke { $key_missile }.
mission-missiles-objective-1 = Drohne per Lenkwaffe abschießen
mission-missiles-radio-2 = Bleib über 250 Meter hinter ihr, warte auf ERFASST, dann { $key_missile }.
mission-missiles-radio-3 = Jetzt bist du das Ziel. Sobald die Warnung FLARE zeigt, drücke { $key_flare }.
mission-missiles-objective-2 = Lenkwaffen mit Flares täuschen
mission-missiles-radio-4 = Eine Flare wirkt, wenn die Lenkwaffe näher als 650 Meter ist. Abwarten, dann { $key_flare }.
mission-missiles-debriefing = Lenkwaffen aus der Nähe, Flares spät.

mission-energy-title = Energie
mission-energy-about = Tausche Tempo gegen Höhe und Höhe gegen Tempo.
mission-energy-briefing-1 =
    Tempo und Höhe sind dieselbe Währung. Steigen kostet Tempo, ein Sturzflug kauft es zurück, und eine enge Kurve
    verbrennt es für nichts. Bist du zu langsam, reißt die Strömung ab.
mission-energy-briefing-2 =
    Halte { $key_boost } für ein paar Sekunden Extraschub; lässt du los, lädt er sich wieder auf. Halte { $key_brake } zum
    Bremsen. Am engsten kurvst du bei Reisetempo.
mission-energy-place-the-top = Ganz oben
mission-energy-radio-1 = Hinauf mit dir. Sieh zu, wie dein Tempo fällt, und halte { $key_boost }, bevor es weg ist.
mission-energy-objective-1 = Durch die Ringe steigen
mission-energy-radio-2 = Strömungsabriss? Nase runter, Fahrt aufnehmen und noch mal mit { $key_boost }.
mission-energy-radio-3 = Jetzt wird kassiert. Geh in den Sturzflug, und das Tempo kommt zurück.
mission-energy-objective-2 = Durch die Ringe stürzen
mission-energy-radio-4 = Nach dem nächsten Ring scharf links. Halte { $key_brake }, dann wird die Kurve enger.
mission-energy-debriefing = Höhe ist Tempo auf dem Sparbuch. Bring immer welche mit.

mission-bombing-title = Bomben und Raketen
mission-bombing-about = Zerlege Dinge am Boden.
mission-bombing-briefing-1 =
    Der Ring am Boden zeigt, wo eine Bombe jetzt einschlagen würde. Flieg waagerecht in etwa 150 Metern Höhe, führe den
    Ring aufs Ziel und drücke { $key_bomb }. Unter 60 Metern erwischt die Explosion auch dich.
mission-bombing-briefing-2 =
    Außerdem trägst du eine Spezialwaffe, die du im Hangar wählst. Heute sind es Raketen: zielen und { $key_special }
    halten.
mission-bombing-place-old-tank = Alter Tank
mission-bombing-place-fuel-dump = Tanklager
mission-bombing-radio-1 = Flieg waagerecht. Wenn der Ring am Boden den Tank erreicht und rot wird, drücke { $key_bomb }.
mission-bombing-objective-1 = Tank bombardieren
mission-bombing-radio-2 = Flieg einen Kilometer raus und komm waagerecht zurück. Alle 25 Sekunden gibt es eine neue Bombe.
mission-bombing-radio-3 = Noch einer, jenseits des Sunds. Raketen reichen nur 800 Meter, also flach anfliegen und warten.
mission-bombing-radio-4 = Erscheint ein kleiner weißer Ring, nimm ihn ins Visier, halte { $key_special } und zieh hoch.
mission-bombing-objective-2 = Raketen aufs Tanklager
mission-bombing-radio-5 = Flieg einen Kilometer raus und stoß noch mal herab. Die MGs schaffen es auch, nur langsamer.
mission-bombing-debriefing = Das Bodenpersonal hätte gern seinen Schuppen zurück.

mission-landing-title = Landen
mission-landing-about = Komm auf einer Piste herunter, und zwar am Stück.
mission-landing-briefing-1 = Auf jedem Flugplatz bringt dir eine Landung Reparatur und Munition. Folge den Ringen hinab zur Piste.
mission-landing-briefing-2 =
    Fahr das Fahrwerk mit { $key_gear } aus und die Klappen mit { $key_flaps }. Nimm mit { $key_throttle } den Schub zurück,
    halte die Flügel waagerecht und lass die Maschine aufsetzen. Halte dann { $key_brake }.
mission-landing-place-runway = Piste
mission-landing-radio-1 = Fahrwerk raus mit { $key_gear }. Klappen raus mit { $key_flaps }.
mission-landing-objective-1 = Dem Gleitpfad folgen
mission-landing-objective-2 = Landen und anhalten
mission-landing-radio-2 = Durchstarten. Fahrwerk raus, Flügel waagerecht und sanft auf die Piste sinken.
mission-landing-radio-3 = Geh auf etwa 250 km/h runter. Den Schub regelst du mit { $key_throttle }.
mission-landing-radio-4 = Ziele auf den Anfang der Piste. Kurz darüber abfangen, dann { $key_brake }.
mission-landing-debriefing = Du hast deinen Flugschein. Die Post hat Arbeit für dich.

mission-first-light-title = Morgengrauen
mission-first-light-about = Deine erste Tour für die Inselpost. Jemand hat eine Mautstelle in den Himmel gebaut.
mission-first-light-briefing-1 =
    Seit sechzig Jahren fliegt die Inselpost über diese Gewässer und hat noch nie für die Luft bezahlt. Letzte Woche
    schrieb eine Firma namens Levy, der Himmel gehöre jetzt ihr. Die Rechnung lag bei.
mission-first-light-briefing-2 =
    Flieg mit deiner Staffel die Morgentour und sieh nach, was sie vor dem Leuchtturm gebaut haben. Marram, die
    Postmeisterin, ist am Funk.
mission-first-light-place-village = Dorf
mission-first-light-place-lighthouse = Leuchtturm
mission-first-light-place-toll-gate = Mautstelle
mission-first-light-radio-1 = Morgen, Poststaffel. Folgt den Ringen am Dorf vorbei.
mission-first-light-radio-2 = Die anderen sind deine Flügelleute. Mit { $key_orders } sagst du ihnen, was zu tun ist.
mission-first-light-objective-1 = Morgentour fliegen
mission-first-light-radio-3 = Das Dorf hat seit einer Woche keine Post. Die glauben, wir lesen sie.
mission-first-light-radio-4 = Postflugzeug, Sie benutzen unseren Himmel. Die erste Minute ist gratis.
mission-first-light-radio-5 = Hör nicht auf ihn. Mit { $key_boost } bist du schneller da.
mission-first-light-radio-6 = Da ist der Leuchtturm. Der Wärter sagt, du sollst links davon schauen.
mission-first-light-radio-7 = Ballons, und an jedem hängt eine Preisliste. Hol sie runter.
mission-first-light-objective-2 = Mautstelle abschießen
mission-first-light-radio-8 = Flugzeug ohne Lizenz, Sie haben Firmeneigentum beschädigt. Halten Sie still.
mission-first-light-radio-9 = Die haben MGs. Na, du ja auch.
mission-first-light-objective-3 = Die Levy abwehren
mission-first-light-radio-10 = Mehr von Osten, mit Lenkwaffen. Lass den Daumen auf { $key_flare }.
mission-first-light-radio-11 =
    Das sollte dich nur beschäftigen. Im Norden haben sie ein Luftschiff verankert, quer über unserer Route.
mission-first-light-radio-12 = Es hat ein Flakgeschütz. Flieg im Zickzack an.
mission-first-light-objective-4 = Luftschiff zerstören
mission-first-light-objective-5 = Bewacher abschießen
mission-first-light-radio-13 =
    Das Schiff da hat die Ballons gebracht, und der Laderaum ist voll davon. Stoß hinab und halte { $key_special } und
    { $key_fire } zugleich.
mission-first-light-objective-6 = Ballonschiff versenken
mission-first-light-radio-14 = Das Meer ist voller Säcke. Unsere Säcke! Das ist die Post einer ganzen Woche.
mission-first-light-radio-15 =
    Die Boote holen sie. Führe sie hin, tief über dem Wasser, und schieß jeden Ballon ab, der sich losgerissen hat.
mission-first-light-objective-7 = Den Booten den Weg zeigen
mission-first-light-objective-8 = Lose Ballons abschießen
mission-first-light-radio-16 = Komm heim. Die Letzten sitzen dir im Nacken, also bring sie nicht mit.
mission-first-light-objective-9 = Verfolger loswerden
mission-first-light-debriefing = Die Levy hat eine zweite Rechnung geschickt, über ein Luftschiff. Marram hat sie eingerahmt.

mission-the-mail-title = Die Post kommt durch
mission-the-mail-about = Geleite zwei langsame Frachter über die Berge.
mission-the-mail-briefing-1 =
    Die Levy hat die Pässe gesperrt, und die Bergdörfer sind seit einem Monat ohne Post und Medizin. Zwei Bisons bringen
    alles hin. Kämpfen können sie nicht, und umkehren werden sie nicht.
mission-the-mail-briefing-2 =
    Bleib in ihrer Nähe. Die Jäger der Levy ignorieren dich und gehen auf die Fracht los, also schieß auf alles, was
    hinter einer Bison hängt. Mindestens eine muss ankommen.
mission-the-mail-place-meeting = Treffpunkt
mission-the-mail-place-the-pass = Der Pass
mission-the-mail-place-high-village = Bergdorf
mission-the-mail-radio-1 = Die Bisons warten im Süden. Such sie.
mission-the-mail-objective-1 = Zu den Frachtern fliegen
mission-the-mail-radio-2 = Da bist du ja. Wir fliegen langsam geradeaus und machen die Augen zu.
mission-the-mail-objective-2 = Frachter eskortieren
mission-the-mail-failure-1 = Beide Frachter sind abgestürzt, und die Post mit ihnen.
mission-the-mail-objective-3 = Keinen verlieren
mission-the-mail-radio-3 = Jäger im Anflug von Norden.
mission-the-mail-radio-4 = Wasps voraus! Die haben Lenkwaffen!
mission-the-mail-radio-5 = Anflug abbrechen! Auf der Dorfpiste stehen Geschütze. Die Levy war zuerst hier.
mission-the-mail-radio-6 = Die Bisons kreisen, aber nicht lange. Flieg voraus und räum auf.
mission-the-mail-objective-4 = Geschütze auf der Piste zerstören
mission-the-mail-failure-2 = Den Frachtern ging der Sprit aus, bevor die Piste frei war.
mission-the-mail-radio-7 = Wir kommen rein. Hol uns bitte ab. Hier treiben sich Jets herum.
mission-the-mail-objective-5 = Frachter ans Ziel bringen
mission-the-mail-failure-3 = Beide Frachter sind abgestürzt, in Sichtweite des Dorfs.
mission-the-mail-debriefing =
    Elf Säcke zugestellt. In einem lag ein Flugplan der Levy, an uns geschickt von jemandem, der mit einem Reiher
    unterschreibt.

mission-milk-run-title = Spazierflug
mission-milk-run-about = Ein Konvoi im Nebel. Bring unseren durch und finde dann ihren.
mission-milk-run-briefing-1 =
    Drei Laster bringen im Schutz des Nebels Treibstoff für die ganze Post die Talstraße herauf. Die Levy verbirgt der
    Nebel genauso gut: Einen Angreifer siehst du erst, wenn er nah ist oder feuert.
mission-milk-run-briefing-2 = Bleib tief und nah bei den Lastern. Schieß auf Mündungsfeuer und achte auf die Hügel.
mission-milk-run-place-our-convoy = Unser Konvoi
mission-milk-run-radio-1 = Irgendwo da unten ist eine Straße. Folge der Markierung hinab.
mission-milk-run-objective-1 = Straße finden
mission-milk-run-radio-2 = Bist du das da oben? Wir sehen nicht mal die Motorhaube. Wir fahren los.
mission-milk-run-objective-2 = Konvoi eskortieren
mission-milk-run-failure-1 = Der Treibstoff brennt auf der Talstraße.
mission-milk-run-objective-3 = Drei Fahrzeuge retten
mission-milk-run-radio-3 = Motoren im Osten. Nicht deine.
mission-milk-run-radio-4 = Diesmal zwei Gruppen. Eine für dich, eine für die Laster.
mission-milk-run-radio-5 = Noch mehr. Wie weit ist dieses Dorf denn noch?
mission-milk-run-radio-6 = Wir sind da. Aber unterwegs waren Reifenspuren: Die hatten dieselbe Idee, auf der Nordoststraße.
mission-milk-run-radio-7 = Und der Nebel lichtet sich. Erwisch sie im Freien. Bleib bei ihren Werfern unter 50 Metern.
mission-milk-run-objective-4 = Konvoi der Levy zerstören
mission-milk-run-objective-5 = Werfer ausschalten
mission-milk-run-radio-8 = Dieser Treibstoff wird Ihnen in Rechnung gestellt.
mission-milk-run-objective-6 = Eintreiber abwehren
mission-milk-run-radio-9 = Komm und sieh dir deinen Treibstoff an. Vorsicht, Nebelbänke.
mission-milk-run-debriefing = Wir haben unseren Treibstoff, und ihrer brennt. Die Briefe der Levy sind nicht mehr höflich.

mission-heavy-weather-title = Schweres Wetter
mission-heavy-weather-about = Ein Bomberstrom ist unterwegs zum Briefzentrum.
mission-heavy-weather-briefing-1 =
    Die Levy hat beschlossen, unseren Flugplatz zu pfänden, und zwar von oben. Von Osten kommen Bomber in Wellen, umringt
    von Jägern.
mission-heavy-weather-briefing-2 =
    Fang jede Welle so weit draußen wie möglich ab. Eine Bison steckt viel ein, also nimm Kanone oder Raketen mit und
    überlass die Jäger deinen Flügelleuten. Ein paar Gebäude können wir entbehren, aber nicht alle.
mission-heavy-weather-place-sorting-office = Briefzentrum
mission-heavy-weather-place-patrol-line = Abfanglinie
mission-heavy-weather-radio-1 = Raus zur Abfanglinie, und bleib unter den Wolken.
mission-heavy-weather-objective-1 = Zur Abfanglinie fliegen
mission-heavy-weather-radio-2 = Erste Welle, genau im Osten. Ohne Geleit. Die halten uns für unbewaffnet.
mission-heavy-weather-objective-2 = Bomber stoppen
mission-heavy-weather-objective-3 = Briefzentrum schützen
mission-heavy-weather-failure-1 = Das Briefzentrum liegt in Trümmern.
mission-heavy-weather-radio-3 = Zweite Welle, Nordost, mit Jägern.
mission-heavy-weather-radio-4 = Und eine dritte, Südost. Die locken dich weit hinaus.
mission-heavy-weather-radio-5 = Poststaffel, schaut hinter euch. Die Bomber waren ein Köder.
mission-heavy-weather-radio-6 = Wer war das? Egal: Tiefflieger im Südwesten! Komm sofort zurück!
mission-heavy-weather-objective-4 = Tiefflieger abfangen
mission-heavy-weather-radio-7 = Da kommt alles, was sie noch haben, von Südosten.
mission-heavy-weather-objective-5 = Letzte Welle stoppen
mission-heavy-weather-objective-6 = Kein Gebäude verlieren
mission-heavy-weather-radio-8 = Wenn wir das Gebäude nicht bekommen, nehmen wir eben das Personal.
mission-heavy-weather-objective-7 = Jets abwehren
mission-heavy-weather-debriefing =
    Das Briefzentrum steht. Eine Maschine ihres Geleits flog den ganzen Angriff ohne einen Schuss: eine graue Lance mit
    einem Reiher darauf.

mission-under-the-rim-title = Unter der Kante
mission-under-the-rim-about = Unter dem Radar durch den Canyon, und noch schneller zurück.
mission-under-the-rim-briefing-1 =
    Der Flugplan war echt: Die Levy lenkt alle Angriffe von einem Radar aus, tief im Land der Canyons. Fliegst du hoch,
    sieht es dich lange, bevor du es siehst.
mission-under-the-rim-briefing-2 =
    Folge den Ringen am Grund des Canyons und bleib unter 170 Metern. Steigt der Alarm, geh tiefer. Zerstöre das Radar
    und verschwinde auf dem Weg, den Marram dir nennt.
mission-under-the-rim-place-canyon-mouth = Canyoneingang
mission-under-the-rim-place-way-out = Ausgang
mission-under-the-rim-radio-1 = Hinein mit dir. Kein Wort, bis du da bist.
mission-under-the-rim-objective-1 = Dem Canyon folgen
mission-under-the-rim-objective-2 = Unter 170 m bleiben
mission-under-the-rim-failure-1 = Das Radar hat dich entdeckt, und die Levy hat den Canyon abgeriegelt.
mission-under-the-rim-radio-2 = Hoch und drauf. Ohne ihr eigenes Radar sind die Werfer nutzlos.
mission-under-the-rim-objective-3 = Beide Radare zerstören
mission-under-the-rim-objective-4 = Tower und Tanks zerstören
mission-under-the-rim-radio-3 = Jetzt den Tower und seinen Treibstoff, sonst ist bis Freitag alles geflickt.
mission-under-the-rim-radio-4 =
    Laster machen sich mit der Ersatzschüssel davon. Flieg längs der Straße an und nimm dir zuerst den Panzerwagen vor.
mission-under-the-rim-objective-5 = Laster stoppen
mission-under-the-rim-radio-5 = Danke für Ihren Besuch. Wir erwarten Sie seit Dienstag.
mission-under-the-rim-radio-6 = Eine Falle. Kämpf dich frei.
mission-under-the-rim-objective-6 = Hinterhalt sprengen
mission-under-the-rim-radio-7 = Jets hinter dir, und es kommen mehr. Raus durch den Ostcanyon, so schnell du dich traust.
mission-under-the-rim-objective-7 = Entkommen
mission-under-the-rim-failure-2 = Die Levy hat den Ostcanyon abgeriegelt, bevor du durch warst.
mission-under-the-rim-radio-8 = Ein paar Letzte stehen dir im Weg. Die werfen Minen, also bleib aus ihrer Spur.
mission-under-the-rim-objective-8 = Heimweg freikämpfen
mission-under-the-rim-debriefing =
    Die Levy ist blind von hier bis zum Meer. Aber sie wusste, dass du kommst, und jemand wird dafür büßen.

mission-lamps-out-title = Licht aus
mission-lamps-out-about = Ein Nachtangriff auf den Flugplatz der Levy und eine Landung im Dunkeln.
mission-lamps-out-briefing-1 =
    Das Radar ist weg, Zeit für einen Gegenbesuch. Die Bomber der Levy stehen in drei Hangars auf dem Ostplatz. Flieg
    tief übers Wasser an, schalte die Flak aus und bombardiere dann die Hangars.
mission-lamps-out-briefing-2 =
    Ihre Nachtjäger werden eine Weile nach den Stiefeln suchen. Lande danach daheim: Wir beleuchten die Piste.
mission-lamps-out-place-levy-airfield = Levy-Flugplatz
mission-lamps-out-radio-1 = Folge den Ringen. Trau ihnen mehr als deinen Augen.
mission-lamps-out-objective-1 = Sund überqueren
mission-lamps-out-radio-2 = Warte. Hinter dir liegt ein Wachschiff, das deinen Heimweg verraten wird. Mach es erst blind.
mission-lamps-out-objective-2 = Radar des Wachschiffs zerstören
mission-lamps-out-radio-3 = Erst die Geschütze. Flieg nie lange gerade auf sie zu.
mission-lamps-out-objective-3 = Flak zerstören
mission-lamps-out-objective-4 = Hangars bombardieren
mission-lamps-out-objective-5 = Tanks anzünden
mission-lamps-out-radio-4 = Jetzt die Hangars. Ring aufs Dach, dann { $key_bomb }.
mission-lamps-out-radio-5 = Wer macht da solchen Lärm? Schickt die Owls hoch!
mission-lamps-out-radio-6 =
    Komm noch nicht heim! Die ganze Zeit waren Jäger oben und warten nur darauf, dass du ihnen zeigst, wo wir wohnen.
mission-lamps-out-radio-7 = Ihre Lenkwaffen ignorieren Flares. Flieg hinter einen Hügel oder zwing den Schützen zum Abdrehen.
mission-lamps-out-objective-6 = Nachtjäger abschießen
mission-lamps-out-radio-8 = Und da kommen die Langschläfer, von Osten.
mission-lamps-out-radio-9 = Die Lampen brennen. Fahrwerk mit { $key_gear }, Klappen mit { $key_flaps }, und schön sachte.
mission-lamps-out-debriefing =
    Keine Bomber mehr. Auf dem Heimweg zog die graue Lance im Dunkeln an dir vorbei und wackelte mit den Flügeln.

mission-the-heron-title = Heron
mission-the-heron-about = Das Ass der Levy bittet zum Duell zwischen den Gipfeln.
mission-the-heron-briefing-1 =
    Eine Karte ist gekommen, mit einem Reiher darauf: „Man verdächtigt mich. Sie müssen sehen, dass ich dich töte oder es
    versuche. Am hohen Gipfel, bei Sonnenuntergang. Ich werde nicht absichtlich danebenschießen.“
mission-the-heron-briefing-2 =
    Heron, der Reiher, hat noch nie einen Kampf verloren und fliegt eine Lance mit unverschämt viel Panzerung. Sie ist
    schneller als du, kurvt aber weiter. Mach einen Kurvenkampf daraus.
mission-the-heron-place-the-high-peak = Hoher Gipfel
mission-the-heron-radio-1 = Das gefällt mir nicht. Aber ich wüsste gern, wer uns da schreibt.
mission-the-heron-objective-1 = Das Tal hinauffliegen
mission-the-heron-objective-2 = Zum Gipfel steigen
mission-the-heron-radio-2 = Heron kämpft nicht gegen jeden. Komm erst an uns vorbei.
mission-the-heron-objective-3 = Herons Sekundanten besiegen
mission-the-heron-radio-3 = Das waren die Lehrlinge.
mission-the-heron-radio-4 = Saubere Arbeit. Man sieht uns zu, also verzeih mir.
mission-the-heron-objective-4 = Heron abschießen
mission-the-heron-radio-5 = Du fliegst wie ein Briefträger. Nutz den Berg!
mission-the-heron-radio-6 = Autsch. Ich hatte eine Wasp im Heuhaufen versteckt. Sie ist unbewaffnet, und ich möchte kündigen.
mission-the-heron-radio-7 = Kündigung abgelehnt.
mission-the-heron-objective-5 = Heron heimbringen
mission-the-heron-failure-1 = Die Levy hat Herons Konto aufgelöst.
mission-the-heron-radio-8 = Da vorn sind noch mehr. Die habe leider ich ausgebildet.
mission-the-heron-debriefing =
    Heron hat uns einen Teekessel mitgebracht, eine geringe Meinung von unseren Flugzeugen und die Position der
    Levy-Flotte.

mission-toll-fleet-title = Die Mautflotte
mission-toll-fleet-about = Starte vom Träger, versenke eine Flotte und sorge dafür, dass dir ein Deck zum Landen bleibt.
mission-toll-fleet-briefing-1 =
    Die Fährgesellschaft hat uns ein Schiff mit Flachdach geliehen. Von dort erreichen wir die Flotte mit den Einnahmen
    der Levy: zwei Frachter und einen Zerstörer.
mission-toll-fleet-briefing-2 =
    Halte { $key_boost }, um das Katapult auszulösen. Du trägst Torpedos: Flieg unter 90 Metern über freiem Wasser an,
    ziele auf die goldene Raute vor dem Schiff und drücke { $key_special } bei etwa 500 Metern.
mission-toll-fleet-place-our-carrier = Unser Träger
mission-toll-fleet-place-toll-fleet = Mautflotte
mission-toll-fleet-radio-1 = Deck ist frei. Halte { $key_boost }, und Vorsicht an der Bahnsteigkante.
mission-toll-fleet-objective-1 = Flotte finden
mission-toll-fleet-radio-2 = Der Zerstörer hat Lenkwaffen. Unter 50 Metern sehen sie dich nicht.
mission-toll-fleet-objective-2 = Flotte versenken
mission-toll-fleet-radio-3 = Auch Bomben und MGs versenken Schiffe. Torpedos sind nur schneller.
mission-toll-fleet-radio-4 = Ihre Jäger sind aufgewacht.
mission-toll-fleet-radio-5 = Bomber im Nordosten, mit Kurs auf uns! Dagegen sind wir nicht versichert!
mission-toll-fleet-objective-3 = Gegenschlag stoppen
mission-toll-fleet-objective-4 = Träger über Wasser halten
mission-toll-fleet-failure-1 = Die Fähre ist gesunken, und du kannst nirgends landen.
mission-toll-fleet-radio-6 = Die Schiffe lagen zu hoch im Wasser, um voll zu sein. Die wahren Einnahmen entwischen nach Süden.
mission-toll-fleet-objective-5 = Schatzschiff versenken
mission-toll-fleet-objective-6 = Geleit versenken
mission-toll-fleet-radio-7 =
    Komm an Bord. Fahrwerk mit { $key_gear }, Klappen mit { $key_flaps }, und folge den Toren von achtern.
mission-toll-fleet-objective-7 = Auf dem Träger landen
mission-toll-fleet-radio-8 = Von hinten und nicht mit Vollgas. Den Rest machen die Fangseile.
mission-toll-fleet-debriefing = Die Maut eines Jahres liegt auf dem Meeresgrund. Noch nie sind die Fischer so gern getaucht.

mission-far-side-title = Hinterm Mond
mission-far-side-about = Die Levy führt ihre Bücher auf dem Mond. Vernichte sie, und zwar schnell.
mission-far-side-briefing-1 =
    Alle Forderungen der Levy stehen an einem Ort, den kein Gericht erreicht: in drei Relaisstationen auf dem Mond. Heron
    weiß, wo die Schlüssel für die Skiffs hängen.
mission-far-side-briefing-2 =
    Fällt die erste Station, funken die anderen die Bücher in Sicherheit. Beeil dich. Eine Skiff kann schweben, ist dann
    aber leicht zu treffen.
mission-far-side-place-first-relay = Erstes Relais
mission-far-side-place-second-relay = Zweites Relais
mission-far-side-place-third-relay = Drittes Relais
mission-far-side-place-the-vault = Der Tresor
mission-far-side-place-the-ride-home = Abholpunkt
mission-far-side-radio-1 = Bleib in den Kratern. Und lass dich nicht von der Aussicht ablenken.
mission-far-side-objective-1 = Krater durchqueren
mission-far-side-objective-2 = Erstes Relais zerstören
mission-far-side-objective-3 = Die anderen zwei zerstören
mission-far-side-failure-1 = Die Bücher sind hinterm Mond in Sicherheit, und die Schulden auch.
mission-far-side-radio-2 = Ab jetzt läuft die Uhr. Los!
mission-far-side-radio-3 = Jetzt geht nichts mehr raus. Der Tresor steht auf dem Landefeld, daneben zwei Geschütze.
mission-far-side-objective-4 = Tresor einebnen
mission-far-side-radio-4 = Dachten Sie, wir hätten keine Kopie auf Papier?
mission-far-side-radio-5 = Drei Kuriere fliehen zur Rückseite und werfen Minen. Keiner darf entkommen.
mission-far-side-objective-5 = Kuriere abfangen
mission-far-side-failure-2 = Ein Kurier ist mit den Büchern entkommen.
mission-far-side-radio-6 = Gut gemacht. Nur sind sie jetzt wohl zwischen dir und dem Abholpunkt.
mission-far-side-objective-6 = Himmel freikämpfen
mission-far-side-objective-7 = Zum Abholpunkt fliegen
mission-far-side-debriefing =
    Auf den Inseln schuldet niemand mehr irgendwem etwas. Der Levy bleibt ein letzter Vermögenswert, und der ist
    unterwegs.

mission-the-assessor-title = Der Assessor
mission-the-assessor-about = Eine fliegende Festung, Stück für Stück zerlegt.
mission-the-assessor-briefing-1 =
    Die Zentrale der Levy hat Flügel. Sie heißt Assessor, ist breiter als unser Dorf, kreist über den Inseln und
    überlegt, was sie zuerst plattmacht.
mission-the-assessor-briefing-2 =
    Durch den Rumpf dringt nichts, solange daran noch etwas funktioniert. Schieß erst die Geschütze ab, dann die Motoren,
    und gib ihm dann den Rest. Raketen oder die Kanone helfen. Heron fliegt mit dir.
mission-the-assessor-radio-1 = Dies ist Ihre letzte Mahnung.
mission-the-assessor-radio-2 = Erst die Jäger. So schnell fliegt uns das Ding nicht davon.
mission-the-assessor-objective-1 = Jagdschutz durchbrechen
mission-the-assessor-radio-3 = Vier Türme, ein Radar und ein Werfer, alle obenauf. Stoß hinab und fang früh ab.
mission-the-assessor-objective-2 = Bewaffnung zerstören
mission-the-assessor-radio-4 = Die Tore gehen auf. Das ist der Vorstand, und der kann fliegen.
mission-the-assessor-objective-3 = Vorstand entlassen
mission-the-assessor-radio-5 = Jetzt die Motoren.
mission-the-assessor-objective-4 = Motoren zerstören
mission-the-assessor-objective-5 = Vom Himmel holen
mission-the-assessor-radio-6 = Er gleitet nur noch. Alles, was du hast, auf den Rumpf!
mission-the-assessor-radio-7 = Dieses Flugzeug hatte ich mir für den Ruhestand aufgehoben.
mission-the-assessor-objective-6 = Rechnung begleichen
mission-the-assessor-radio-8 =
    Das ganze Dorf steht auf dem Platz. Komm und lande: Fahrwerk mit { $key_gear }, Klappen mit { $key_flaps }.
mission-the-assessor-debriefing =
    Der Himmel gehört wieder niemandem. Marram sagt, die Nachmittagspost sei spät dran, und ob du wohl so nett wärst.

mission-archipelago-race-title = Rund um die Inseln
mission-archipelago-race-about = Zwischen den Inseln hindurch, die Räder in der Gischt.
mission-archipelago-race-briefing-1 =
    Zwischen den Inseln hindurch, die Räder in der Gischt. Die Uhr stoppt am letzten Ring, und ein Absturz setzt dich zum
    vorigen Ring zurück. Das blasse Flugzeug ist der Geist deines besten Flugs.

mission-alpine-race-title = Rund um den Berg
mission-alpine-race-about = Den See entlang, über den Sattel und einmal ganz um den Berg.
mission-alpine-race-briefing-1 =
    Den See entlang, über den Sattel und einmal ganz um den Berg. Die Uhr stoppt am letzten Ring, und ein Absturz setzt
    dich zum vorigen Ring zurück. Das blasse Flugzeug ist der Geist deines besten Flugs.

mission-canyon-race-title = Die Klamm
mission-canyon-race-about = Durch den Canyon, unterhalb der Kante.
mission-canyon-race-briefing-1 =
    Durch den Canyon, unterhalb der Kante. Die Uhr stoppt am letzten Ring, und ein Absturz setzt dich zum vorigen Ring
    zurück. Das blasse Flugzeug ist der Geist deines besten Flugs.

mission-moon-race-title = Kraterhüpfen
mission-moon-race-about = Von Krater zu Krater, unter schwarzem Himmel.
mission-moon-race-briefing-1 =
    Von Krater zu Krater, unter schwarzem Himmel. Die Uhr stoppt am letzten Ring, und ein Absturz setzt dich zum vorigen
    Ring zurück. Das blasse Flugzeug ist der Geist deines besten Flugs.

mission-fractal-race-title = Tieflandsprint
mission-fractal-race-about = Um den Fuß des Bergs und an der Küste entlang nach Hause.
mission-fractal-race-briefing-1 =
    Um den Fuß des Bergs und an der Küste entlang nach Hause. Die Uhr stoppt am letzten Ring, und ein Absturz setzt dich
    zum vorigen Ring zurück. Das blasse Flugzeug ist der Geist deines besten Flugs.
