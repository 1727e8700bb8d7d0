### Translated by a language model from ../en/received.ftl.

said-mode-ffa = Mêlée générale
said-mode-ffa-about = Chacun pour soi. Qui abat le plus d’avions gagne.
said-mode-teams = Équipes
said-mode-teams-about = Bleus contre orange. L’équipe qui abat le plus d’avions gagne.
said-mode-survival = Survie
said-mode-survival-about = Des vagues d’ennemis. Détruisez-en le plus possible avant de tomber.
said-mode-bases = Bases
said-mode-bases-about = Bombardez et mitraillez l’aérodrome adverse, et défendez le vôtre.
said-mode-free = Vol libre
said-mode-free-about = Ni ennemis ni limites. Explorez, atterrissez, décollez.
said-mode-conquest = Conquête
said-mode-conquest-about = Volez dans une zone pour la prendre. Chaque zone tenue rapporte des points.
said-mode-mission = Mission
said-mode-mission-about = Une mission à plusieurs, avec des bots aux places libres.

said-objective-first-to = PREMIER À { $count }
said-objective-destroy = DÉTRUIRE { $count }
said-objective-get-ready = Préparez-vous
said-objective-wave = Vague { $number }
said-objective-spare-aircraft = Avions de réserve
said-caption-left = REST.
said-caption-foes-left = À ABATTRE
said-caption-alarm = % D’ALERTE

name-squadron-crimson-talons = Les Serres pourpres
name-squadron-night-herons = Les Hérons de nuit
name-squadron-iron-swifts = Les Martinets de fer
name-squadron-storm-petrels = Les Pétrels tempête
name-squadron-ash-vipers = Les Vipères cendrées
name-squadron-last-ravens = Les Derniers Corbeaux

said-award-best-shot = Fin tireur
said-award-best-shot-figure = { $number } % au but
said-award-longest-streak = Meilleure série
said-award-longest-streak-figure =
    { $count ->
        [one] { $count } abattu
       *[other] { $count } abattus
    }
said-award-daredevil = Casse-cou
said-award-daredevil-figure =
    { $count ->
        [one] { $count } cascade
       *[other] { $count } cascades
    }
said-award-wrecker = Démolisseur
said-award-wrecker-figure =
    { $count ->
        [one] { $count } cible
       *[other] { $count } cibles
    }
said-award-longest-shot = Tir le plus long
said-award-longest-shot-figure = { $number } m
said-award-best-wingman = Meilleur ailier
said-award-best-wingman-figure =
    { $count ->
        [one] { $count } assistance
       *[other] { $count } assistances
    }
said-award-slippery = Anguille
said-award-slippery-figure =
    { $count ->
        [one] { $count } missile leurré
       *[other] { $count } missiles leurrés
    }

name-order-attack-my-target = attaquez ma cible
name-order-cover-me = couvrez-moi
name-order-form-up = en formation
name-order-at-will = combat libre
said-order-attacking = J’attaque votre cible.
said-order-covering = Je vous couvre.
said-order-forming-up = Je rassemble.
said-order-breaking-off = Je dégage. Bonne chasse.
said-order-not-flying = Il faut être en vol pour donner des ordres.
said-order-no-wingman = Aucun ailier n’est disponible.
said-order-no-target = Vous n’avez pas de cible à attaquer.

name-speaker-control = Contrôle
said-mission-checkpoint = Point de reprise. Avion réparé et réarmé.
said-mission-fuel-low = Plus qu’une minute de carburant.
said-mission-no-aircraft = Il ne reste aucun avion.
said-mission-no-fuel = La patrouille est en panne sèche.
said-mission-failed = Échec : { $phrase }.
said-mission-for-silver = Pour l’argent, finissez en { $time } au plus.
said-mission-for-gold = Pour l’or, finissez en { $time } au plus.
said-mission-for-gold-one-attempt = Pour l’or, finissez en { $time } au plus, en un seul essai.
said-mission-for-gold-bonuses = Pour l’or, finissez en { $time } au plus, avec tous les bonus.
said-mission-for-gold-one-attempt-bonuses = Pour l’or, finissez en { $time } au plus, en un seul essai, avec tous les bonus.

said-vote-checkpoint = Retour au point de reprise
said-vote-restart = Recommencer
said-vote-next = Suite : { $phrase }
said-vote-again = Rejouer

said-notice-closing = Le serveur ferme après cette manche.
said-notice-idle = Faute d’activité, vous passez en spectateur.
said-notice-no-room-to-watch = Il n’y a plus de place pour un spectateur.
said-notice-no-seat = Toutes les places sont prises.
said-notice-about-to-close = Le serveur va fermer.
said-notice-line-too-long =
    { $count ->
        [one] Non envoyé : un message est limité à { $count } caractère.
       *[other] Non envoyé : un message est limité à { $count } caractères.
    }
said-notice-too-many-lines =
    Non envoyé : la limite est de { $count_lines ->
        [one] { $count_lines } message
       *[other] { $count_lines } messages
    } d’affilée, puis un toutes les { $count_seconds } s.
said-notice-too-many-talking = Non envoyé : trop de monde parle ; réessayez dans un instant.

name-world-archipelago = archipel
name-world-alpine = alpin
name-world-canyon = canyon
name-world-moon = lune
name-world-fractal = fractal
name-time-dawn = aube
name-time-noon = midi
name-time-sunset = couchant
name-time-night = nuit
name-weather-clear = dégagé
name-weather-cloudy = nuageux
name-weather-overcast = couvert
name-weather-rain = pluie
name-weather-storm = orage
name-weather-fog = brouillard

name-landmark-bridge = pont
name-landmark-trestle = viaduc
name-landmark-dam = barrage
name-landmark-harbour = port
name-landmark-lighthouse = phare
name-landmark-arch = arche
name-landmark-stacks = aiguilles
name-landmark-mast = antenne
name-landmark-turbines = éoliennes
name-landmark-cableway = téléphérique
name-landmark-hull = épave

name-side-blue = bleu
name-side-orange = orange
name-skill-adaptive = adaptatif
name-skill-rookie = novice
name-skill-veteran = vétéran
name-skill-ace = as
name-difficulty-easy = facile
name-difficulty-normal = normal
name-difficulty-hard = difficile
name-medal-bronze = bronze
name-medal-silver = argent
name-medal-gold = or

name-paint-trainer = école
name-paint-racer = course
name-paint-desert = désert
name-paint-glacier = glacier
name-paint-midnight = minuit
name-paint-heron = héron
name-emblem-chevron = chevron
name-emblem-roundel = cocarde
name-emblem-diamond = losange
name-emblem-bolt = éclair
name-emblem-star = étoile
name-emblem-crown = couronne

said-aircraft-kestrel = Chasseur à hélice polyvalent, au boost le plus long
said-aircraft-wasp = Biplan de voltige : le plus agile, le plus fragile
said-aircraft-bison = Bimoteur lourd : lent à virer, robuste et cogneur
said-aircraft-lance = Jet : le plus rapide, virages larges, le plus de missiles
said-aircraft-skiff = Vaisseau : vol stationnaire, se pose sur tout sol plat

name-rating-speed = Vitesse
name-rating-turn = Virage
name-rating-roll = Roulis
name-rating-climb = Montée
name-rating-boost = Boost
name-rating-guns = Tir
name-rating-armour = Blindage

name-weapon-missiles = missiles
name-weapon-flares = leurres
name-weapon-bombs = bombes
name-weapon-rockets = roquettes
name-weapon-cannon = canon
name-weapon-long-missiles = missiles LP
name-weapon-torpedoes = torpilles
name-weapon-mines = mines
name-weapon-smoke = fumigène
name-weapons-all = toutes

said-weapon-rocket-purpose = Une salve qui ravage les cibles au sol et sature une passe frontale.
said-weapon-rocket-counter = Elles filent tout droit : virez.
said-weapon-cannon-shell-purpose = Un obus lent à la fois. Deux coups au but abattent un chasseur.
said-weapon-cannon-shell-counter = Ne volez jamais droit devant lui.
said-weapon-long-missile-purpose = Porte à 2,8 km et ignore les leurres, tant que votre nez reste sur la cible.
said-weapon-long-missile-counter = Passez derrière un relief, un nuage ou de la fumée, ou forcez le tireur à virer.
said-weapon-torpedo-purpose = Coule un destroyer. À larguer sur l’eau, à moins de 90 m de haut, en visant devant le navire.
said-weapon-torpedo-counter = L’approche est basse et rectiligne : abattez l’avion.
said-weapon-mine-purpose = Elles flottent 16 s derrière vous et explosent près de tout ennemi.
said-weapon-mine-counter = Elles clignotent en rouge. Évitez le sillage de leur poseur.
said-weapon-smoke-purpose = Ni verrouillage, ni missile, ni canonnier, ni regard ne le perce.
said-weapon-smoke-counter = Contournez-le ou tirez à l’aveugle : les balles passent.

name-title-missile = Missile
name-title-flare = Leurre
name-title-bomb = Bombe
name-title-rocket = Roquettes
name-title-cannon-shell = Canon lourd
name-title-long-missile = Missile longue portée
name-title-torpedo = Torpille
name-title-mine = Mines aériennes
name-title-smoke = Écran de fumée
name-title-shell = La DCA
name-title-repair = Réparation
name-title-rearm = Munitions
name-title-balloon = Ballon
name-title-airship = Dirigeable
name-title-saucer = Soucoupe
name-title-hangar = Hangar
name-title-tower = Tour
name-title-fuel-tank = Citerne
name-title-flak-gun = Canon de DCA
name-title-freighter = Cargo
name-title-destroyer = Destroyer
name-title-carrier = Porte-avions
name-title-locomotive = Locomotive
name-title-wagon = Wagon
name-title-lorry = Camion
name-title-armoured-car = Blindé
name-title-ships-bridge = Passerelle
name-title-gun-turret = Tourelle
name-title-radar = Radar
name-title-missile-launcher = Lance-missiles
name-title-fortress = Forteresse
name-title-engine = Moteur
said-pickup-repair = Réparé
said-pickup-rearm = Réarmé

name-object-missile = missile
name-object-flare = leurre
name-object-bomb = bombe
name-object-shell = obus
name-object-repair = réparation
name-object-rearm = munitions
name-object-balloon = ballon
name-object-airship = dirigeable
name-object-saucer = soucoupe
name-object-hangar = hangar
name-object-tower = tour
name-object-fuel-tank = citerne
name-object-flak-gun = canon de DCA
name-object-freighter = cargo
name-object-destroyer = destroyer
name-object-carrier = porte-avions
name-object-locomotive = locomotive
name-object-wagon = wagon
name-object-lorry = camion
name-object-armoured-car = blindé
name-object-ships-bridge = passerelle
name-object-gun-turret = tourelle
name-object-radar = radar
name-object-missile-launcher = lance-missiles
name-object-rocket = roquette
name-object-cannon-shell = obus de canon
name-object-long-missile = missile LP
name-object-torpedo = torpille
name-object-mine = mine
name-object-fortress = forteresse
name-object-engine = moteur
name-unit-train = train
name-unit-convoy = convoi
name-unit-radar-site = station radar
name-unit-missile-site = site de missiles

name-a-missile = un missile
name-a-long-missile = un missile LP
name-a-hangar = un hangar
name-a-tower = une tour
name-a-fuel-tank = une citerne
name-a-flak-gun = un canon de DCA
name-a-freighter = un cargo
name-a-destroyer = un destroyer
name-a-carrier = un porte-avions
name-a-locomotive = une locomotive
name-a-wagon = un wagon
name-a-lorry = un camion
name-a-armoured-car = un blindé
name-a-ships-bridge = une passerelle
name-a-gun-turret = une tourelle
name-a-radar = un radar
name-a-missile-launcher = un lance-missiles
name-a-fortress = une forteresse
name-a-engine = un moteur

name-quality-low = basse
name-quality-medium = moyenne
name-quality-high = haute

name-column-name = Nom
name-column-mode = Mode
name-column-world = Monde
name-column-people = Joueurs
name-column-ping = Ping
name-column-lock = Accès

said-closed-left = Le pilote est parti.
said-closed-other-version = Le serveur utilise une autre version du protocole.
said-closed-shutting-down = Le serveur s’arrête.
said-closed-full = La partie est complète. Réessayez plus tard.
said-closed-crowded-address = Trop de pilotes sont connectés depuis votre adresse. Réessayez quand l’un d’eux sera parti.
said-closed-wrong-password = Le mot de passe est incorrect ou manquant.
said-closed-throttled = Trop de tentatives depuis votre adresse ; attendez une minute et réessayez.
said-closed-no-hello = Le message initial n’est pas arrivé à temps ; vérifiez votre connexion et réessayez.
said-closed-malformed = Un message était incompréhensible ; vérifiez que la version est la même des deux côtés.
said-closed-flooding = Votre programme a envoyé bien plus de données qu’il n’en faut à un pilote.
said-closed-not-reading = Votre programme a cessé de lire ce que le serveur envoie.
said-closed-displaced = Votre pilote s’est connecté depuis un autre endroit.
said-closed-kicked = L’hôte vous a exclu de la partie.
said-closed-banned = L’hôte vous a banni, vous ou quelqu’un à votre adresse.
said-closed-draining = Le serveur va fermer et n’accepte plus personne.
said-closed-no-room-to-watch = Il n’y a plus de place pour un spectateur ; réessayez plus tard.
said-closed-idle = Vous êtes resté inactif trop longtemps, et il n’y avait plus de place en spectateur.
said-closed-blank-name = Votre nom ne contient rien de visible ; choisissez-en un autre.
said-closed-no-reason = Le serveur a coupé la connexion.

said-match-at = une partie sur { $directory }
said-error-unknown-host = Impossible de trouver { $host }. Vérifiez le nom et votre connexion.
said-error-no-answer =
    Impossible de joindre { $phrase } ; vérifiez l’adresse, que le serveur tourne et que son port UDP est ouvert.
said-error-no-answer-in-browser =
    Impossible de joindre { $phrase }. Vérifiez votre connexion, et que la partie est toujours en cours.
said-error-no-answer-from-match = La partie ne répond pas. Vérifiez votre connexion, et que la partie est toujours en cours.
said-error-no-answer-from-directory = L’annuaire ne répond pas ; vérifiez son adresse et votre connexion.
said-error-directory-version =
    L’annuaire utilise une autre version ; mettez Tallyho à jour, ou demandez à son administrateur de le faire.
said-error-page-version =
    Cette page et son serveur n’ont pas la même version. Rechargez la page. Si cela ne suffit pas, l’hôte doit mettre à
    jour les fichiers du serveur destinés aux navigateurs.
said-error-key-changed =
    { $server } a présenté une clé inattendue. Son hôte a peut-être réinstallé le jeu, ou quelqu’un se fait passer pour
    lui. Consultez l’hôte avant d’accepter la nouvelle clé.
said-error-directory-key-changed =
    L’annuaire a mené à un serveur dont la clé est inattendue ; demandez une nouvelle invitation à l’hôte.
said-error-host-silent = L’annuaire connaît la partie, mais son hôte ne répond pas ; elle vient peut-être de finir.
said-error-lost = La connexion a été perdue. Vérifiez votre réseau et reconnectez-vous.
said-error-message-too-long =
    Un message de { $count } octets dépasse la limite ; vérifiez que le serveur utilise la même version de Tallyho.
said-error-message-unreadable = Un message est illisible ; vérifiez que le serveur utilise la même version de Tallyho.
said-error-message-left-over =
    Un message contient des octets en trop ; vérifiez que le serveur utilise la même version de Tallyho.
said-error-message-out-of-range =
    Un message contient une valeur hors limites ; vérifiez que le serveur utilise la même version de Tallyho.
said-error-not-an-address = { $address } n’est pas une adresse joignable ; utilisez celle du serveur, ou localhost.
said-error-code-without-directory =
    Un code nécessite l’adresse de son annuaire ; demandez-la à l’hôte et écrivez-le ainsi : { $example }.
said-error-no-home = Cet utilisateur n’a pas de dossier personnel où garder les clés du jeu.
said-error-file = Impossible d’utiliser { $path } : { $cause }. Corrigez cela et réessayez.
said-error-system = Le système a refusé ce dont un pilote a besoin : { $cause }.
said-error-local-network =
    Impossible de chercher des parties sur le réseau local ({ $cause }) ; utilisez une adresse ou une invitation.

said-mistyped-address = écrivez-la sous la forme HÔTE ou HÔTE:PORT, comme example.org:7667 ou [::1]:7667
said-mistyped-directory = écrivez-la sous la forme HÔTE ou HÔTE:PORT, comme example.org ou 192.0.2.1:7669
said-mistyped-port = le port doit être un nombre de 1 à 65535
said-mistyped-code = un code a douze chiffres, comme 4821-0937-5512
said-mistyped-invitation = l’invitation est tronquée ou mal saisie ; recopiez la ligne entière
said-mistyped-password = un mot de passe est limité à { $count } octets

said-refusal-no-such-match =
    L’annuaire ne connaît pas cette partie ; vérifiez le code ou l’invitation, et que la partie est toujours en cours.
said-refusal-guessing = Trop de codes erronés depuis votre adresse ; attendez une minute et réessayez.
said-refusal-throttled = L’annuaire a reçu trop de requêtes de votre adresse ; attendez un instant et réessayez.
said-refusal-busy = L’annuaire est surchargé ; réessayez plus tard.
said-refusal-crowded-address =
    L’annuaire accepte au plus { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    } par adresse ; arrêtez-en d’abord une autre.
said-refusal-full =
    L’annuaire a atteint sa limite de { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    } ; réessayez plus tard.
said-refusal-key-in-use =
    Un serveur plus récent ayant la même clé a remplacé celui-ci dans l’annuaire ; arrêtez-le, ou donnez-lui son propre
    dossier de données.
said-refusal-bad-signature = La signature du serveur est incorrecte ; vérifiez qu’il utilise une version non modifiée.
said-refusal-blocked = L’administrateur de l’annuaire a bloqué ce serveur ou son adresse ; utilisez un autre annuaire.
said-refusal-no-relay = L’annuaire n’a pas de relais ; demandez à l’hôte d’ouvrir un port ou de changer d’annuaire.
said-refusal-no-relay-no-route =
    Aucun accès direct ne mène à cette partie, et l’annuaire n’a pas de relais ; demandez à l’hôte d’ouvrir un port ou
    de changer d’annuaire.
said-refusal-relay-full =
    Le relais de l’annuaire, limité à { $count ->
        [one] { $count } pilote
       *[other] { $count } pilotes
    }, est complet ; réessayez plus tard.
said-refusal-relay-full-no-route =
    Aucun accès direct ne mène à cette partie, et le relais de l’annuaire, limité à { $count ->
        [one] { $count } pilote
       *[other] { $count } pilotes
    }, est complet ; réessayez plus tard.
said-refusal-relay-crowded =
    L’annuaire relaie au plus { $count ->
        [one] { $count } pilote
       *[other] { $count } pilotes
    } par adresse ; réessayez quand une place se libère.
said-refusal-relay-crowded-no-route =
    Aucun accès direct ne mène à cette partie, et l’annuaire relaie au plus { $count ->
        [one] { $count } pilote
       *[other] { $count } pilotes
    } par adresse ; réessayez quand une place se libère.

said-hosting-folder-in-use =
    un autre serveur utilise le dossier de données { $path } ; arrêtez-le, ou donnez à celui-ci le sien avec --data-dir
said-hosting-port-in-use = le port { $protocol } { $port } est occupé ; choisissez-en un autre avec { $flag }
said-hosting-cannot-listen = impossible d’écouter sur { $address } : { $cause } ; choisissez une autre adresse avec { $flag }
said-hosting-system = le système a refusé ce dont le serveur a besoin : { $cause }
said-hosting-no-home = cet utilisateur n’a pas de dossier personnel pour les données ; indiquez-en un avec --data-dir
said-hosting-disk-full = impossible d’utiliser { $path } : le disque est plein ; libérez de l’espace
said-hosting-file = impossible d’utiliser { $path } : { $cause } ; corrigez cela, ou indiquez un autre dossier avec --data-dir
said-hosting-file-without-remedy = impossible d’utiliser { $path } : { $cause }
said-hosting-no-web-files =
    les fichiers du jeu pour navigateurs ne sont pas dans { $path } ; scripts/web les génère, et --web-dir indique leur
    dossier
said-hosting-no-web-at-directory = l’annuaire ne fournit pas le jeu aux navigateurs

said-reach-calling = Connexion à { $directory }…
said-reach-checking = Test de votre accessibilité depuis l’extérieur…
said-reach-direct = Joignable directement : votre port est ouvert.
said-reach-punching =
    Joignable par traversée de NAT : votre routeur laisse entrer les pilotes qui lui sont présentés. L’annuaire relaie
    les rares pour qui cela échoue.
said-reach-punching-no-relay =
    Joignable par traversée de NAT : votre routeur laisse entrer les pilotes qui lui sont présentés. Cela échoue pour
    quelques-uns, et cet annuaire n’a pas de relais.
said-reach-none = Injoignable : il faut un relais pour vous atteindre, et cet annuaire n’en a pas. Changez d’annuaire.
said-reach-relay-only =
    Joignable par relais uniquement, comme demandé : votre adresse reste cachée. Le relais transmet jusqu’à
    { $number } kbit/s par pilote.
said-reach-relay =
    Joignable par relais : votre routeur ne laisse entrer personne, le jeu fait donc un détour. Le relais transmet
    jusqu’à { $number } kbit/s par pilote.
said-reach-removed = { $phrase } L’administrateur de l’annuaire a retiré la partie de la liste.
said-reach-unknown-directory = L’annuaire { $host } est introuvable ({ $cause }). Vérifiez son nom et votre connexion.
said-reach-silent-directory =
    L’annuaire { $directory } ne répond pas. Vérifiez son adresse et votre connexion. Les pilotes non relayés continuent
    de voler.
said-reach-directory-version = L’annuaire utilise une autre version. Mettez Tallyho à jour, ou changez d’annuaire.

said-router-udp-port = le port UDP { $number }
said-router-tcp-port = le port TCP { $number }
said-router-both-ports = le port UDP { $number_udp } et le port TCP { $number_tcp }
said-router-no-network =
    Cette partie écoute sur { $address }, où aucun routeur ne peut rediriger. Connectez-vous à un réseau IPv4 et créez
    une partie ouverte aux autres.
said-router-silent =
    Aucun routeur n’a répondu. Dans les réglages du vôtre, activez l’UPnP ou redirigez { $phrase } vers { $address }.
said-router-refused =
    Votre routeur a refusé d’ouvrir le port. Dans ses réglages, autorisez l’UPnP pour cette machine ou redirigez
    { $phrase } vers { $address }.
said-router-port-taken =
    Votre routeur redirige déjà { $phrase } vers une autre machine. Supprimez cette règle dans ses réglages, ou hébergez
    sur un autre port.
said-router-no-public-address =
    Votre routeur n’a pas d’adresse publique. Vérifiez qu’il est en ligne ; si oui, demandez une adresse IPv4 publique à
    votre fournisseur, ou hébergez via un annuaire.
said-router-behind-another =
    Votre routeur est derrière un autre et n’a pas d’adresse publique. Sur le vôtre, redirigez { $phrase } vers
    { $address } ; sur l’autre, faites de même vers { $outer_address }. À défaut, hébergez via un annuaire.
said-router-shared-address =
    Votre fournisseur partage une adresse publique entre ses clients, et votre routeur n’a que { $address }.
    Demandez-lui une adresse IPv4 publique, ou hébergez via un annuaire.

said-replay-not-a-replay = { $file } n’est pas un replay de Tallyho
said-replay-newer =
    { $file } utilise la version { $found } de « { $part } », et ce jeu ne lit que jusqu’à la version { $known } ;
    mettez Tallyho à jour
said-replay-unknown-object = { $file } contient un objet, { $object }, inconnu de cette version ; mettez Tallyho à jour
said-replay-empty = { $file } s’interrompt avant tout vol ; recopiez-le, ou attendez s’il est en cours d’enregistrement
said-replay-damaged-start = { $file } est endommagé dès le début ; recopiez-le depuis l’endroit où il a été enregistré
said-replay-damaged = { $file } est endommagé après { $time } ; recopiez-le depuis l’endroit où il a été enregistré
said-replay-unreadable = { $file } est illisible : { $cause }
said-replay-stopped-damaged = est endommagé après { $time } ; recopiez-le depuis l’endroit où il a été enregistré
said-replay-stopped-unreadable = est illisible : { $cause }

said-no-graphics-driver =
    aucun pilote graphique trouvé (Vulkan, Metal ou DirectX 12) ; installez celui de votre carte graphique. Sous Debian
    ou Ubuntu, le paquet mesa-vulkan-drivers fonctionne aussi sans carte
said-no-window = impossible d’ouvrir une fenêtre : { $cause }

said-closed-members-only = Cette partie est réservée aux membres ; demandez à l’hôte de vous ajouter.
said-closed-voted-out = Les autres pilotes ont voté votre exclusion.
said-with-time-and-reason = { $phrase } Temps restant : { $time }. Motif : { $reason }
said-with-time = { $phrase } Temps restant : { $time }.
said-with-reason = { $phrase } Motif : { $reason }
said-muted = Vous ne pouvez plus écrire.
said-unmuted = Vous pouvez de nouveau écrire.
said-commands = Commandes : /report NOM MOTIF, /votekick NOM, /ready, /unready.
said-no-such-person = Personne ici ne porte ce nom.
said-that-is-you = C’est vous.
said-report-limit = Vous pouvez envoyer un signalement par minute.
said-report-sent = Votre signalement a été envoyé à l’hôte.
said-report-notice = { $name } a signalé { $other }.
said-vote-other-open = Un autre vote est en cours.
said-vote-one-each = Chaque adresse a une voix, après une minute de vol.
said-vote-count = { $count } voix sur { $number } pour exclure un pilote. Pour approuver : /votekick { $name }
said-voted-out = { $name } a été exclu par vote.
said-vote-refused = Ce vote est impossible. Utilisez /report.
said-vote-too-few = Trop peu de pilotes pour un vote. Utilisez /report.
said-vote-limit = Vous pouvez lancer un vote toutes les cinq minutes.
said-teams-locked = Les équipes sont figées jusqu’à la fin de la série.
said-no-ready-check = Personne n’attend que vous soyez prêt.
said-series-blue = Les bleus gagnent la série { $count } à { $number }.
said-series-orange = Les orange gagnent la série { $count } à { $number }.
said-series-abandoned = Les équipes n’étaient pas prêtes à temps : la série est abandonnée.
said-series-score = Dans la série : bleu { $count }, orange { $number }.
