### Translated by a language model from ../en/missions.ftl.

missions-place-finish = Arrivée
missions-objective-1 = Franchir les anneaux
missions-place-home = Base
missions-objective-2 = Rentrer à la base
missions-objective-3 = Se poser à la base
missions-radio-1 = Alignez-vous à deux kilomètres et descendez doucement.
missions-briefing-1 = Voler bas raccourcit, mais virer serré ralentit. Gardez { $key_boost } pour les lignes droites.
missions-place-start = Départ
missions-debriefing-1 = Le chrono est arrêté.

mission-steering-title = Pilotage
mission-steering-about = Virez, montez et piquez à travers une série d’anneaux.
mission-steering-briefing-1 =
    Bienvenue à la Postale des Îles. Nous portons le courrier, et depuis peu on nous tire dessus pour cela. Alors nous
    formons nos nouveaux pilotes comme il faut.
mission-steering-briefing-2 =
    Pilotez avec { $key_steer }. L’avion s’incline et cabre tout seul. Franchissez l’anneau doré, et le suivant
    s’allume. Ici, un crash ne coûte rien.
mission-steering-place-airfield = Aérodrome
mission-steering-radio-1 = Pilotez avec { $key_steer } et franchissez l’anneau doré.
mission-steering-radio-2 = Raté ? Dépassez-le largement, puis faites demi-tour. La flèche vous l’indique.
mission-steering-radio-3 = Bien. Les anneaux blancs sont les suivants : repérez-les tôt.
mission-steering-radio-4 = On descend. Maintenez { $key_boost } pour accélérer.
mission-steering-debriefing = Vous savez diriger un avion. Maintenant, on va l’armer.

mission-guns-title = Tir et déflexion
mission-guns-about = Tirez sur des ballons, puis sur quelque chose qui bouge.
mission-guns-briefing-1 = Tirez avec { $key_fire }. De courtes rafales évitent la surchauffe.
mission-guns-briefing-2 =
    Le temps que les balles arrivent, une cible mobile n’est plus là. Le losange doré devant votre cible indique où
    tirer : placez le viseur sur le losange, pas sur l’avion. Il devient rouge quand vous visez juste.
mission-guns-place-balloons = Ballons
mission-guns-radio-1 = Placez le viseur sur un ballon et maintenez { $key_fire }.
mission-guns-objective-1 = Crever les ballons
mission-guns-radio-2 = Vos mitrailleuses portent à 900 mètres. Approchez et stabilisez le viseur.
mission-guns-radio-3 = Deux drones, à présent. Visez le losange doré devant votre cible.
mission-guns-radio-4 = Vous arrivez trop vite ? Maintenez { $key_brake }.
mission-guns-objective-2 = Abattre les drones
mission-guns-radio-5 = Placez-vous derrière, à moins de 400 mètres, le viseur sur le losange.
mission-guns-debriefing = Le viseur sur le losange, et de près. C’est l’essentiel du combat aérien.

mission-missiles-title = Missiles et leurres
mission-missiles-about = Verrouillez, tirez, et leurrez ce qu’on vous envoie.
mission-missiles-briefing-1 =
    Gardez une cible dans l’axe, entre 250 et 1 500 mètres, jusqu’à ce que son cercle rougisse et que le son devienne
    continu. Appuyez alors sur { $key_missile }. Tiré de près par l’arrière, un missile ne laisse pas le temps de réagir.
mission-missiles-briefing-2 =
    Quand un missile vous poursuit, attendez qu’il soit proche et appuyez sur { $key_flare }. Un leurre largué trop tôt
    est perdu. Nos missiles sont en carton : vous ne risquez rien.
mission-missiles-place-drone = Drone
mission-missiles-radio-1 = Gardez le drone dans l’axe. Quand VERROUILLÉ s’affiche, appuyez sur { $key_missile }.
mission-missiles-objective-1 = Abattre le drone au missile
mission-missiles-radio-2 = Restez à plus de 250 mètres derrière lui, attendez VERROUILLÉ, puis { $key_missile }.
mission-missiles-radio-3 = À vous de faire la cible. Quand l’alerte affiche LEURRE, appuyez sur { $key_flare }.
mission-missiles-objective-2 = Leurrer les missiles
mission-missiles-radio-4 = Un leurre agit à moins de 650 mètres du missile. Laissez-le venir, puis { $key_flare }.
mission-missiles-debriefing = Tirez de près, leurrez tard.

mission-energy-title = Énergie
mission-energy-about = Échangez la vitesse contre l’altitude, et inversement.
mission-energy-briefing-1 =
    Vitesse et altitude sont une même monnaie. Monter dépense de la vitesse, piquer la rachète, et un virage serré la
    brûle pour rien. Trop lente, l’aile décroche.
mission-energy-briefing-2 =
    Maintenez { $key_boost } pour quelques secondes de surpuissance ; elle se recharge quand vous relâchez. Maintenez
    { $key_brake } pour ralentir. C’est en vitesse de croisière que vous virez le plus court.
mission-energy-place-the-top = Sommet
mission-energy-radio-1 = Montez tout en haut. Voyez votre vitesse chuter, et maintenez { $key_boost } avant d’en manquer.
mission-energy-objective-1 = Monter par les anneaux
mission-energy-radio-2 = Vous décrochez ? Baissez le nez, reprenez de la vitesse et réessayez avec { $key_boost }.
mission-energy-radio-3 = Maintenant, encaissez. Piquez, et regardez la vitesse revenir.
mission-energy-objective-2 = Piquer par les anneaux
mission-energy-radio-4 = À gauche toute après le prochain anneau. Maintenez { $key_brake } pour serrer le virage.
mission-energy-debriefing = L’altitude, c’est de la vitesse en banque. Arrivez avec des économies.

mission-bombing-title = Bombes et roquettes
mission-bombing-about = Démolissez des cibles au sol.
mission-bombing-briefing-1 =
    Le cercle au sol indique où tomberait une bombe. Volez en palier vers 150 mètres, amenez le cercle sur la cible et
    appuyez sur { $key_bomb }. Sous 60 mètres, le souffle vous atteint aussi.
mission-bombing-briefing-2 =
    Vous emportez aussi une arme spéciale, à choisir au hangar. Aujourd’hui, ce sont des roquettes : visez et maintenez
    { $key_special }.
mission-bombing-place-old-tank = Vieille citerne
mission-bombing-place-fuel-dump = Dépôt
mission-bombing-radio-1 = Volez en palier. Quand le cercle au sol atteint la citerne et rougit, appuyez sur { $key_bomb }.
mission-bombing-objective-1 = Bombarder la citerne
mission-bombing-radio-2 = Éloignez-vous d’un kilomètre et revenez en palier. On vous envoie une bombe toutes les 25 secondes.
mission-bombing-radio-3 = Une autre, par-delà le détroit. Les roquettes ne portent qu’à 800 mètres : piquez doucement et attendez.
mission-bombing-radio-4 = Quand un petit cercle blanc apparaît, mettez le viseur dessus, maintenez { $key_special } et redressez.
mission-bombing-objective-2 = Raser le dépôt à la roquette
mission-bombing-radio-5 = Éloignez-vous d’un kilomètre et piquez à nouveau. Les mitrailleuses marchent aussi, en plus lent.
mission-bombing-debriefing = Les mécanos aimeraient récupérer leur cabane.

mission-landing-title = Atterrissage
mission-landing-about = Posez-vous sur une piste, en un seul morceau.
mission-landing-briefing-1 =
    Sur tout aérodrome, atterrir permet de réparer et de réarmer. Suivez les anneaux jusqu’à la piste.
mission-landing-briefing-2 =
    Sortez le train avec { $key_gear } et les volets avec { $key_flaps }. Réduisez la puissance avec { $key_throttle },
    gardez les ailes à plat et laissez l’avion se poser. Puis maintenez { $key_brake }.
mission-landing-place-runway = Piste
mission-landing-radio-1 = Sortez le train avec { $key_gear }, les volets avec { $key_flaps }.
mission-landing-objective-1 = Suivre le plan de descente
mission-landing-objective-2 = Atterrir et stopper
mission-landing-radio-2 = Refaites un tour. Train sorti, ailes à plat, et descendez en douceur sur la piste.
mission-landing-radio-3 = Ralentissez vers 250 km/h. La puissance se règle avec { $key_throttle }.
mission-landing-radio-4 = Visez le seuil de piste. Arrondissez juste au-dessus, puis { $key_brake }.
mission-landing-debriefing = Vous avez vos ailes. La Postale a du travail pour vous.

mission-first-light-title = Premières lueurs
mission-first-light-about = Votre première tournée pour la Postale des Îles. Quelqu’un a dressé un péage dans le ciel.
mission-first-light-briefing-1 =
    La Postale des Îles survole ces eaux depuis soixante ans, sans jamais avoir payé l’air. La semaine dernière, une
    firme nommée la Levy nous a écrit que le ciel lui appartenait désormais. Facture jointe.
mission-first-light-briefing-2 =
    Faites la tournée du matin avec votre patrouille, et voyez ce qu’ils construisent au large du phare. Marram, la
    receveuse des postes, est à la radio.
mission-first-light-place-village = Village
mission-first-light-place-lighthouse = Phare
mission-first-light-place-toll-gate = Péage
mission-first-light-radio-1 = Bonjour, la patrouille. Suivez les anneaux en passant par le village.
mission-first-light-radio-2 = Les autres sont vos ailiers. Donnez-leur vos ordres avec { $key_orders }.
mission-first-light-objective-1 = Faire la tournée du matin
mission-first-light-radio-3 = Le village est sans courrier depuis une semaine. Ils croient qu’on le lit.
mission-first-light-radio-4 = Avions de la Postale, vous utilisez notre ciel. La première minute est offerte.
mission-first-light-radio-5 = Ignorez-le. Avec { $key_boost }, vous y serez plus vite.
mission-first-light-radio-6 = Voilà le phare. Le gardien dit de regarder à gauche.
mission-first-light-radio-7 = Des ballons, avec les tarifs pendus dessous. Descendez-moi ça.
mission-first-light-objective-2 = Abattre le péage
mission-first-light-radio-8 = Appareils sans licence, vous avez dégradé un bien de la société. Ne bougez plus.
mission-first-light-radio-9 = Ils sont armés. Ma foi, vous aussi.
mission-first-light-objective-3 = Repousser la Levy
mission-first-light-radio-10 = D’autres à l’est, avec des missiles. Gardez un doigt sur { $key_flare }.
mission-first-light-radio-11 = C’était pour vous occuper. Ils ont amarré un dirigeable au nord, en plein sur notre route.
mission-first-light-radio-12 = Il a un canon de DCA. Approchez en zigzag.
mission-first-light-objective-4 = Détruire le dirigeable
mission-first-light-objective-5 = Abattre son escorte
mission-first-light-radio-13 =
    Ce navire a apporté les ballons, et sa cale en est pleine. Piquez dessus, et maintenez { $key_special } en plus de
    { $key_fire }.
mission-first-light-objective-6 = Couler le porte-ballons
mission-first-light-radio-14 = La mer est pleine de sacs. Nos sacs ! La voilà, notre semaine de courrier perdu.
mission-first-light-radio-15 =
    Les bateaux vont le repêcher. Guidez-les au ras de l’eau, et crevez les ballons qui se sont échappés.
mission-first-light-objective-7 = Guider les bateaux
mission-first-light-objective-8 = Crever les ballons égarés
mission-first-light-radio-16 = Rentrez. Les derniers sont sur vos talons, alors ne les ramenez pas ici.
mission-first-light-objective-9 = Dégager vos arrières
mission-first-light-debriefing = La Levy a envoyé une seconde facture, pour un dirigeable. Marram l’a encadrée.

mission-the-mail-title = Le courrier doit passer
mission-the-mail-about = Escortez deux lents avions-cargos par-dessus les montagnes.
mission-the-mail-briefing-1 =
    La Levy a fermé les cols, et les villages d’en haut sont sans courrier ni médicaments depuis un mois. Deux Bison
    vont tout emporter. Ils ne peuvent pas se battre, et ne feront pas demi-tour.
mission-the-mail-briefing-2 =
    Restez près d’eux. Les chasseurs de la Levy vous ignoreront pour viser le fret : tirez sur tout ce qui suit un
    Bison. Au moins un doit arriver.
mission-the-mail-place-meeting = Rendez-vous
mission-the-mail-place-the-pass = Le col
mission-the-mail-place-high-village = Village perché
mission-the-mail-radio-1 = Les Bison attendent au sud. Allez les chercher.
mission-the-mail-objective-1 = Rejoindre les cargos
mission-the-mail-radio-2 = Vous voilà. Nous, on vole droit, lentement, et on ferme les yeux.
mission-the-mail-objective-2 = Escorter les cargos
mission-the-mail-failure-1 = Les deux cargos sont tombés, et le courrier avec.
mission-the-mail-objective-3 = N’en perdre aucun
mission-the-mail-radio-3 = Des chasseurs descendent du nord.
mission-the-mail-radio-4 = Des Wasp devant ! Ils ont des missiles !
mission-the-mail-radio-5 = Remise de gaz ! Il y a des canons sur la piste du village. La Levy nous a devancés.
mission-the-mail-radio-6 = Les Bison vont tourner en rond, mais pas longtemps. Passez devant et dégagez la piste.
mission-the-mail-objective-4 = Détruire les canons de la piste
mission-the-mail-failure-2 = Les cargos sont tombés en panne sèche avant que la piste soit libre.
mission-the-mail-radio-7 = On arrive. Venez nous chercher, s’il vous plaît. Des jets rôdent.
mission-the-mail-objective-5 = Mener les cargos à bon port
mission-the-mail-failure-3 = Les deux cargos sont tombés, en vue du village.
mission-the-mail-debriefing =
    Onze sacs livrés. Dans l’un d’eux, les horaires de la Levy, envoyés par quelqu’un qui signe d’un héron.

mission-milk-run-title = Vol de routine
mission-milk-run-about = Un convoi dans le brouillard. Protégez le nôtre, puis trouvez le leur.
mission-milk-run-briefing-1 =
    Le carburant de toute la Postale remonte la vallée dans trois camions, à la faveur du brouillard. Mais celui-ci
    cache aussi bien la Levy : vous ne verrez un assaillant que de près, ou quand il tire.
mission-milk-run-briefing-2 = Restez bas, près des camions. Visez les lueurs des tirs, et gare aux collines.
mission-milk-run-place-our-convoy = Notre convoi
mission-milk-run-radio-1 = Il y a une route quelque part là-dessous. Descendez vers le repère.
mission-milk-run-objective-1 = Trouver la route
mission-milk-run-radio-2 = C’est vous, là-haut ? On ne voit pas notre capot. On démarre.
mission-milk-run-objective-2 = Escorter le convoi
mission-milk-run-failure-1 = Le carburant brûle sur la route de la vallée.
mission-milk-run-objective-3 = Sauver trois véhicules
mission-milk-run-radio-3 = Des moteurs, à l’est. Pas les vôtres.
mission-milk-run-radio-4 = Deux groupes, cette fois. Un pour vous, un pour les camions.
mission-milk-run-radio-5 = En voilà d’autres. Il est encore loin, ce village ?
mission-milk-run-radio-6 = On y est. Mais on a vu des traces de pneus : ils ont eu la même idée, sur la route du nord-est.
mission-milk-run-radio-7 = Et le brouillard se lève. Prenez-les à découvert. Restez sous 50 mètres près de leurs lance-missiles.
mission-milk-run-objective-4 = Détruire le convoi de la Levy
mission-milk-run-objective-5 = Détruire les lance-missiles
mission-milk-run-radio-8 = Ce carburant sera porté à votre compte.
mission-milk-run-objective-6 = Repousser les huissiers
mission-milk-run-radio-9 = Venez voir votre carburant. Gare aux bancs de brouillard.
mission-milk-run-debriefing = Nous avons notre carburant, et le leur flambe. Les lettres de la Levy ont cessé d’être polies.

mission-heavy-weather-title = Gros temps
mission-heavy-weather-about = Un flot de bombardiers fait route vers le centre de tri.
mission-heavy-weather-briefing-1 =
    La Levy a décidé de saisir notre aérodrome, par le haut. Des bombardiers arrivent de l’est par vagues, entourés de
    chasseurs.
mission-heavy-weather-briefing-2 =
    Interceptez chaque vague le plus loin possible. Un Bison encaisse beaucoup : prenez le canon ou les roquettes, et
    laissez les chasseurs à vos ailiers. Nous pouvons perdre quelques bâtiments, mais pas tous.
mission-heavy-weather-place-sorting-office = Centre de tri
mission-heavy-weather-place-patrol-line = Ligne de guet
mission-heavy-weather-radio-1 = Gagnez la ligne de guet, et restez sous les nuages.
mission-heavy-weather-objective-1 = Gagner la ligne de guet
mission-heavy-weather-radio-2 = Première vague, plein est. Pas d’escorte. Ils nous croient désarmés.
mission-heavy-weather-objective-2 = Arrêter les bombardiers
mission-heavy-weather-objective-3 = Protéger le centre de tri
mission-heavy-weather-failure-1 = Le centre de tri est en ruines.
mission-heavy-weather-radio-3 = Deuxième vague, au nord-est, avec des chasseurs.
mission-heavy-weather-radio-4 = Et une troisième, au sud-est. Ils vous attirent bien loin.
mission-heavy-weather-radio-5 = Patrouille de la Postale, regardez derrière vous. Ces bombardiers étaient un appât.
mission-heavy-weather-radio-6 = Qui a parlé ? Peu importe : des assaillants en rase-mottes au sud-ouest ! Revenez !
mission-heavy-weather-objective-4 = Intercepter le raid rasant
mission-heavy-weather-radio-7 = Voilà tout ce qui leur reste, par le sud-est.
mission-heavy-weather-objective-5 = Arrêter la dernière vague
mission-heavy-weather-objective-6 = Ne perdre aucun bâtiment
mission-heavy-weather-radio-8 = À défaut des locaux, nous saisirons le personnel.
mission-heavy-weather-objective-7 = Repousser les jets
mission-heavy-weather-debriefing =
    Le centre de tri tient debout. Un pilote de leur escorte a fait tout le raid sans tirer : un Lance gris, orné d’un
    héron.

mission-under-the-rim-title = Sous les crêtes
mission-under-the-rim-about = Un aller dans le canyon, sous le radar, et un retour plus rapide encore.
mission-under-the-rim-briefing-1 =
    Les horaires disaient vrai : la Levy guide tous ses raids depuis un seul radar, au fin fond des canyons. Volez haut,
    et il vous verra bien avant que vous ne le voyiez.
mission-under-the-rim-briefing-2 =
    Suivez les anneaux au fond du canyon et restez sous 170 mètres. Si l’alerte monte, descendez. Détruisez le radar, et
    repartez par où Marram vous le dira.
mission-under-the-rim-place-canyon-mouth = Entrée du canyon
mission-under-the-rim-place-way-out = Sortie
mission-under-the-rim-radio-1 = Plongez dedans. Silence radio jusqu’à l’arrivée.
mission-under-the-rim-objective-1 = Suivre le canyon
mission-under-the-rim-objective-2 = Rester sous 170 m
mission-under-the-rim-failure-1 = Le radar vous a repéré, et la Levy a bouclé le canyon.
mission-under-the-rim-radio-2 = Montez, et à l’attaque. Les lance-missiles ne valent rien sans leur propre radar.
mission-under-the-rim-objective-3 = Détruire les deux radars
mission-under-the-rim-objective-4 = Raser la tour et le carburant
mission-under-the-rim-radio-3 = La tour et son carburant, maintenant, sinon ils auront tout réparé vendredi.
mission-under-the-rim-radio-4 =
    Des camions filent avec l’antenne de rechange. Arrivez dans l’axe de la route, et commencez par le blindé.
mission-under-the-rim-objective-5 = Arrêter les camions
mission-under-the-rim-radio-5 = Merci de votre visite. Nous vous attendions depuis mardi.
mission-under-the-rim-radio-6 = C’est un piège. Ouvrez-vous un passage.
mission-under-the-rim-objective-6 = Briser l’embuscade
mission-under-the-rim-radio-7 = Des jets derrière vous, et d’autres arrivent. Sortez par le canyon est, aussi vite que vous l’osez.
mission-under-the-rim-objective-7 = Prendre la fuite
mission-under-the-rim-failure-2 = La Levy a fermé le canyon est avant votre passage.
mission-under-the-rim-radio-8 = Les derniers vous barrent la route. Ceux-là sèment des mines : ne restez pas dans leur sillage.
mission-under-the-rim-objective-8 = Dégager la voie du retour
mission-under-the-rim-debriefing =
    La Levy est aveugle d’ici à la mer. Mais ils savaient que vous veniez, et quelqu’un va porter le chapeau.

mission-lamps-out-title = Tous feux éteints
mission-lamps-out-about = Un raid de nuit sur l’aérodrome de la Levy, et un atterrissage dans le noir.
mission-lamps-out-briefing-1 =
    Le radar détruit, nous pouvons leur rendre leur visite. Les bombardiers de la Levy dorment dans trois hangars, sur
    le terrain de l’est. Arrivez au ras de l’eau, éliminez la DCA, puis bombardez les hangars.
mission-lamps-out-briefing-2 =
    Leurs chasseurs de nuit mettront un moment à trouver leurs bottes. Ensuite, posez-vous à la base : nous allumerons
    la piste.
mission-lamps-out-place-levy-airfield = Aérodrome Levy
mission-lamps-out-radio-1 = Suivez les anneaux. Fiez-vous à eux plus qu’à vos yeux.
mission-lamps-out-objective-1 = Traverser le détroit
mission-lamps-out-radio-2 = Attendez. Un patrouilleur, derrière vous, va signaler votre route de retour. Aveuglez-le d’abord.
mission-lamps-out-objective-2 = Détruire le radar du patrouilleur
mission-lamps-out-radio-3 = Les canons d’abord. Ne volez jamais longtemps droit sur eux.
mission-lamps-out-objective-3 = Détruire la DCA
mission-lamps-out-objective-4 = Bombarder les hangars
mission-lamps-out-objective-5 = Brûler le carburant
mission-lamps-out-radio-4 = Aux hangars, maintenant. Le cercle sur le toit, puis { $key_bomb }.
mission-lamps-out-radio-5 = Qui fait tout ce bruit ? Faites décoller les Owl !
mission-lamps-out-radio-6 =
    Ne rentrez pas encore ! Des chasseurs étaient en l’air depuis le début, à attendre que vous les meniez chez nous.
mission-lamps-out-radio-7 = Leurs missiles ignorent les leurres. Passez derrière une colline, ou forcez le tireur à virer.
mission-lamps-out-objective-6 = Abattre les chasseurs de nuit
mission-lamps-out-radio-8 = Et voici ceux qui ont eu une panne d’oreiller, par l’est.
mission-lamps-out-radio-9 = Les feux sont allumés. Le train avec { $key_gear }, les volets avec { $key_flaps }, et en douceur.
mission-lamps-out-debriefing =
    Plus de bombardiers. Au retour, le Lance gris vous a croisé dans le noir, et a battu des ailes.

mission-the-heron-title = Le Héron
mission-the-heron-about = Le meilleur pilote de la Levy vous provoque en duel parmi les cimes.
mission-the-heron-briefing-1 =
    Une carte est arrivée, ornée d’un héron : « Ils me soupçonnent. Il faut qu’on me voie vous abattre, ou essayer. Le
    grand pic, au couchant. Je ne ferai pas exprès de vous manquer. »
mission-the-heron-briefing-2 =
    Le Héron n’a jamais perdu un combat, et pilote un Lance plus blindé qu’il n’est permis. Il va plus vite que vous,
    mais vire plus large. Imposez un combat tournoyant.
mission-the-heron-place-the-high-peak = Le grand pic
mission-the-heron-radio-1 = Je n’aime pas ça. Mais j’aimerais bien savoir qui nous écrit.
mission-the-heron-objective-1 = Remonter la vallée
mission-the-heron-objective-2 = Monter jusqu’au pic
mission-the-heron-radio-2 = Le Héron ne se bat pas avec n’importe qui. Il faudra d’abord nous battre.
mission-the-heron-objective-3 = Battre les témoins du Héron
mission-the-heron-radio-3 = Ceux-là, c’étaient les apprentis.
mission-the-heron-radio-4 = Joli travail. On nous observe, alors pardonnez-moi.
mission-the-heron-objective-4 = Abattre le Héron
mission-the-heron-radio-5 = Vous volez comme un facteur. Servez-vous de la montagne !
mission-the-heron-radio-6 = Aïe. J’avais caché un Wasp sous une meule de foin. Il n’est pas armé, et je souhaiterais démissionner.
mission-the-heron-radio-7 = Démission refusée.
mission-the-heron-objective-5 = Ramener le Héron à la base
mission-the-heron-failure-1 = La Levy a clôturé le compte du Héron.
mission-the-heron-radio-8 = D’autres devant. C’est moi qui les ai formés, hélas.
mission-the-heron-debriefing =
    Le Héron nous a apporté une bouilloire, une piètre opinion de nos avions, et la position de la flotte de la Levy.

mission-toll-fleet-title = La flotte du péage
mission-toll-fleet-about = Décollez d’un porte-avions, coulez une flotte, et gardez un pont où revenir.
mission-toll-fleet-briefing-1 =
    La compagnie des ferries nous a prêté un bateau à toit plat. De là, nous pouvons atteindre la flotte qui transporte
    la recette de la Levy : deux cargos et un destroyer.
mission-toll-fleet-briefing-2 =
    Maintenez { $key_boost } pour le catapultage. Vous emportez des torpilles : arrivez sous 90 mètres, avec de l’eau
    libre devant vous, visez le losange doré à l’avant du navire et appuyez sur { $key_special } à environ 500 mètres.
mission-toll-fleet-place-our-carrier = Porte-avions
mission-toll-fleet-place-toll-fleet = Flotte Levy
mission-toll-fleet-radio-1 = Pont dégagé. Maintenez { $key_boost }, et attention à la marche.
mission-toll-fleet-objective-1 = Trouver la flotte
mission-toll-fleet-radio-2 = Le destroyer a des missiles. Sous 50 mètres, ils ne vous voient pas.
mission-toll-fleet-objective-2 = Couler la flotte
mission-toll-fleet-radio-3 = Bombes et mitrailleuses coulent aussi les navires. Les torpilles vont juste plus vite.
mission-toll-fleet-radio-4 = Leurs chasseurs se sont réveillés.
mission-toll-fleet-radio-5 = Bombardiers au nord-est, droit sur nous ! Nous ne sommes pas assurés pour ça !
mission-toll-fleet-objective-3 = Arrêter la riposte
mission-toll-fleet-objective-4 = Garder le porte-avions à flot
mission-toll-fleet-failure-1 = Le ferry a coulé, et vous n’avez plus où vous poser.
mission-toll-fleet-radio-6 = Ces navires flottaient trop haut pour être pleins. La vraie recette file vers le sud.
mission-toll-fleet-objective-5 = Couler le navire au trésor
mission-toll-fleet-objective-6 = Couler son escorte
mission-toll-fleet-radio-7 =
    Revenez à bord. Le train avec { $key_gear }, les volets avec { $key_flaps }, et suivez les portes par l’arrière.
mission-toll-fleet-objective-7 = Apponter
mission-toll-fleet-radio-8 = Par l’arrière, sans être plein gaz. Les brins feront le reste.
mission-toll-fleet-debriefing = Un an de péages gît au fond de la mer. Les pêcheurs n’ont jamais autant aimé la plongée.

mission-far-side-title = Face cachée
mission-far-side-about = La Levy tient ses comptes sur la Lune. Foncez les détruire.
mission-far-side-briefing-1 =
    Toutes les dettes que réclame la Levy sont consignées en un seul lieu, hors d’atteinte des tribunaux : trois
    stations relais sur la Lune. Le Héron sait où ils rangent les clés des Skiff.
mission-far-side-briefing-2 =
    Dès la première station détruite, les autres commenceront à mettre les registres à l’abri. Faites vite. Un Skiff
    peut faire du surplace, mais devient alors une cible facile.
mission-far-side-place-first-relay = Premier relais
mission-far-side-place-second-relay = Deuxième relais
mission-far-side-place-third-relay = Troisième relais
mission-far-side-place-the-vault = Le coffre
mission-far-side-place-the-ride-home = La navette
mission-far-side-radio-1 = Restez dans les cratères. Et tâchez de ne pas admirer la vue.
mission-far-side-objective-1 = Traverser les cratères
mission-far-side-objective-2 = Détruire le premier relais
mission-far-side-objective-3 = Détruire les deux autres
mission-far-side-failure-1 = Les registres sont à l’abri sur la face cachée, et les dettes aussi.
mission-far-side-radio-2 = Le compte à rebours est lancé. Foncez !
mission-far-side-radio-3 = Plus rien ne peut sortir. Le coffre est sur le terrain d’atterrissage, flanqué de deux canons.
mission-far-side-objective-4 = Raser le coffre
mission-far-side-radio-4 = Vous pensiez que nous n’avions pas de copie papier ?
mission-far-side-radio-5 = Trois coursiers filent vers la face cachée en semant des mines. Aucun ne doit s’échapper.
mission-far-side-objective-5 = Rattraper les coursiers
mission-far-side-failure-2 = Un coursier s’est enfui avec les registres.
mission-far-side-radio-6 = Bien joué. Cela dit, ils ont l’air d’être entre vous et la navette du retour.
mission-far-side-objective-6 = Nettoyer le ciel
mission-far-side-objective-7 = Rejoindre la navette
mission-far-side-debriefing =
    Sur les îles, plus personne ne doit rien à personne. Il ne reste qu’un actif à la Levy, et il est en route.

mission-the-assessor-title = Le Percepteur
mission-the-assessor-about = Une forteresse volante, à démonter pièce par pièce.
mission-the-assessor-briefing-1 =
    Le siège social de la Levy a des ailes. Il s’appelle le Percepteur, il est plus large que notre village, et il
    tourne autour des îles en choisissant quoi raser en premier.
mission-the-assessor-briefing-2 =
    Rien ne percera sa coque tant que quelque chose y fonctionne. Détruisez les canons, puis les moteurs, et achevez-le.
    Les roquettes ou le canon vous aideront. Le Héron vole avec vous.
mission-the-assessor-radio-1 = Ceci est notre dernier avis.
mission-the-assessor-radio-2 = Les chasseurs d’abord. Lui ne risque pas de filer.
mission-the-assessor-objective-1 = Percer l’écran de chasse
mission-the-assessor-radio-3 = Quatre tourelles, un radar et un lance-missiles, tous sur le dessus. Piquez, et redressez tôt.
mission-the-assessor-objective-2 = Détruire ses armes
mission-the-assessor-radio-4 = Il ouvre ses portes. Ce sont les administrateurs, et ils savent voler.
mission-the-assessor-objective-3 = Révoquer le conseil
mission-the-assessor-radio-5 = Aux moteurs, maintenant.
mission-the-assessor-objective-4 = Détruire les moteurs
mission-the-assessor-objective-5 = L’abattre
mission-the-assessor-radio-6 = Il plane. Videz tout ce que vous avez dans la coque !
mission-the-assessor-radio-7 = Je gardais cet avion pour ma retraite.
mission-the-assessor-objective-6 = Solder le compte
mission-the-assessor-radio-8 =
    Tout le village est sur le terrain. Venez vous poser : le train avec { $key_gear }, les volets avec { $key_flaps }.
mission-the-assessor-debriefing =
    Le ciel n’est de nouveau à personne. Marram signale que la deuxième tournée a du retard, si ça ne vous dérange pas.

mission-archipelago-race-title = Le tour des îles
mission-archipelago-race-about = Entre les îles, les roues dans les embruns.
mission-archipelago-race-briefing-1 =
    Entre les îles, les roues dans les embruns. Le chrono s’arrête au dernier anneau, et un crash vous ramène à l’anneau
    précédent. L’avion pâle est le fantôme de votre meilleure course.

mission-alpine-race-title = Le tour de la montagne
mission-alpine-race-about = Le long du lac, par le col, et tout autour de la montagne.
mission-alpine-race-briefing-1 =
    Le long du lac, par le col, et tout autour de la montagne. Le chrono s’arrête au dernier anneau, et un crash vous
    ramène à l’anneau précédent. L’avion pâle est le fantôme de votre meilleure course.

mission-canyon-race-title = La faille
mission-canyon-race-about = Au fond du canyon, sous les crêtes.
mission-canyon-race-briefing-1 =
    Au fond du canyon, sous les crêtes. Le chrono s’arrête au dernier anneau, et un crash vous ramène à l’anneau
    précédent. L’avion pâle est le fantôme de votre meilleure course.

mission-moon-race-title = Saute-cratère
mission-moon-race-about = De cratère en cratère, sous un ciel noir.
mission-moon-race-briefing-1 =
    De cratère en cratère, sous un ciel noir. Le chrono s’arrête au dernier anneau, et un crash vous ramène à l’anneau
    précédent. L’avion pâle est le fantôme de votre meilleure course.

mission-fractal-race-title = Sprint en plaine
mission-fractal-race-about = Autour du pied de la montagne, et retour par la côte.
mission-fractal-race-briefing-1 =
    Autour du pied de la montagne, et retour par la côte. Le chrono s’arrête au dernier anneau, et un crash vous ramène
    à l’anneau précédent. L’avion pâle est le fantôme de votre meilleure course.
