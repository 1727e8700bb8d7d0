### Translated by a language model from ../en/menus.ftl.

title-tagline = Combats aériens arcade
title-join-this-match = Rejoindre la partie
title-fly-now = Décoller
title-fly-solo = Vol solo
title-host = Créer une partie
title-join-or-watch = Jouer ou observer
title-join = Rejoindre
title-campaign = Campagne
title-flight-school = École de pilotage
title-hangar = Hangar
title-replays = Replays
title-logbook = Carnet de vol
title-settings = Options
title-quit = Quitter
title-new-player = Vous débutez ? Apprenez à voler en six leçons
title-version = version { $version }

host-access-solo = Moi seul
host-access-private = Ouvert aux amis
host-access-public = Tous, via la liste
host-title-solo = Vol solo
host-title = Créer une partie
host-access = Accès
host-password = Mot de passe
host-no-password = Aucun
host-fight = Combat
host-bots = Bots
host-bot-wingmen = Ailiers bots
host-bot-skill = Niveau des bots
host-people-against-bots = Tous les humains contre les bots
host-land-and-sky = Terre et ciel
host-time-of-day = Heure
host-weather = Météo
host-weapons = Armes
host-weapons-standard = sans spéciales
host-weapons-none = mitrailleuses
host-start = Lancer
host-change-title = Modifier la partie
host-at-once = Immédiat
host-with-new-round = À la nouvelle manche
host-fly-mission = Partir en mission
host-new-round = Nouvelle manche
host-world = Monde
host-seed = Graine
host-seed-hint = Un nombre ou un mot
host-another-seed = Autre
host-ruggedness = Relief

invite-title = Inviter des amis
invite-scan = Scannez ce code pour voler sur téléphone.
invite-done = OK
invite-from-anywhere = De partout
invite-local = Sur votre réseau
invite-elsewhere = Ailleurs
invite-link = Pour voler, il suffit d’ouvrir ce lien dans un navigateur :
invite-paste = Vos amis qui ont le jeu collent ceci dans Rejoindre :
invite-find-or-paste = Vos amis qui ont le jeu trouvent la partie dans Rejoindre. Ils peuvent aussi y coller ceci :
invite-public = Dans la liste de l’annuaire, pour tous
invite-open-port = Ouvrir un port de mon routeur
invite-open-to-internet = Ouvrir sur Internet
invite-asking-router = Demande au routeur…
invite-port-forwarded = Votre routeur redirige le port.
invite-copy = Copier
invite-copied = ✓ Copié
invite-no-clipboard = Échec de copie
invite-forwarding-note =
    Demande à votre routeur de laisser entrer des pilotes de l’extérieur. Quiconque trouve la partie peut alors la
    rejoindre, sauf si elle a un mot de passe.
invite-forwarding-note-with-directory = Demande à votre routeur de laisser entrer les pilotes, pour leur éviter le relais.
invite-code = Ou ils saisissent ce code, si leur annuaire est { $directory } :
invite-no-browsers = Accès impossible par navigateur. { $cause }.

join-title = Rejoindre
join-hint = Une invitation, un code ou une adresse
join-paste = Coller
join-button = Entrer
join-public-matches = Parties publiques
join-watch = Observer sans jouer
join-local = Sur votre réseau
join-looking = Recherche… Toute partie créée sur votre réseau apparaît aussitôt ici.
join-no-lan = Le jeu a été lancé avec --no-lan : pas de recherche.
join-other-release = Autre version de Tallyho
join-locked = Protégée
join-saved = Favoris et récents
join-none-saved = Les parties rejointes s’affichent ici. Cochez l’étoile pour en garder une.
join-pilots = Pilotes : { $people } sur { $seats }
join-ping = { $milliseconds } ms

join-this-server = Ce serveur
join-fly = Voler
join-another-server = Autre serveur
join-link-hint = Le lien de l’hôte, ou un code
join-go = OK
join-code-needs-directory = Ajoutez l’annuaire du code, comme dans 4821-0937-5512@example.org.
join-link-note = Chaque serveur a sa propre page, qui s’ouvre avec son lien.
join-not-a-link = Ce n’est pas un lien pour navigateur. Demandez à l’hôte celui qui commence par http.

public-title = Parties publiques
public-no-directory = Vous n’avez pas encore d’annuaire. Choisissez-en un ci-dessous pour voir ses parties.
public-asking = Appel de l’annuaire…
public-none-listed = Aucune partie pour l’instant. Créez-en une, les autres la trouveront ici.
public-none-fits = Aucune partie pour ce filtre.
public-quick-match = Partie rapide
public-no-open-match = Aucune ouverte
public-filter-hint = Filtrer par nom, mode ou monde
public-filter-hint-when-full = Seules les plus actives s’affichent. Filtrez pour les autres
public-gone = Retirée de la liste
public-other-release = Autre version
public-pilots = { $people } sur { $seats }

directory-title = Annuaire
directory-explanation =
    Un annuaire liste les parties publiques et permet à vos amis de rejoindre la vôtre de partout, sans routeur à régler.
    Chacun peut en tenir un : demandez son adresse à vos amis ou à votre club. Il connaîtra votre adresse, tout comme les
    hôtes de sa liste. Il ne peut pas lire vos échanges de jeu.
directory-hint = Son adresse, par ex. example.org
directory-offered = C’est l’annuaire de votre dernière invitation.
directory-use = Utiliser
directory-use-none = Aucun

error-title-replay = Ce replay est illisible
error-title-password = Cette partie a un mot de passe
error-title-key-changed = La clé du serveur a changé
error-title-unreachable = Sans réponse
error-title-no-route = La partie est injoignable
error-title-lost = Connexion perdue
error-title-closed = La partie est terminée
error-title-refused = Vous ne pouvez pas participer
error-title-other-release = Autre version de Tallyho
error-title-mistyped = Impossible de rejoindre
error-title-local = La partie n’a pas pu démarrer
error-password-hint = Mot de passe
error-join = Entrer
error-join-again = Y retourner
error-try-again = Réessayer
error-trust-key = Accepter cette clé
error-new-key = Sa nouvelle clé : { $key }

replays-title = Replays
replays-none = Aucun pour l’instant. Chaque manche jouée en solo ou comme hôte est enregistrée ici.
replays-kept-in-browser = Ce navigateur garde les dix derniers. Exportez-en un pour le conserver.
replays-open = Ouvrir un replay…
replays-save = Exporter
replays-kept-in-folder = Ils sont rangés dans { $folder }
replays-cut-short = interrompu, { $length }
replays-date =
    { $day } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[other] déc.
    } { $year }, { $time }

hangar-title = Hangar
hangar-tab-aircraft = Avion
hangar-tab-weapon = Arme
hangar-tab-paint = Déco
hangar-chosen = ✓ Votre choix
hangar-fly-from-next-spawn = Piloter à la prochaine sortie
hangar-fly = Piloter celui-ci
hangar-world-chooses = Choisir selon le monde
hangar-stores = { $stores }.
hangar-stores-and-hovers = { $stores }. Vol stationnaire.
hangar-no-specials = Cette manche se joue sans armes spéciales.
hangar-weapon-purpose = Emploi
hangar-weapon-counter = Parade
hangar-carries = Le { $aircraft } en emporte { $count }.
hangar-carries-from-next-spawn = Le { $aircraft } en emporte { $count }. Tout changement vaut pour la prochaine sortie.
hangar-livery = Livrée
hangar-standard-livery = standard
hangar-emblem = Emblème
hangar-no-emblem = aucun
hangar-insignia-note = Visibles des autres pilotes, sans autre effet.
hangar-locked = À débloquer
hangar-unlock = { $task } : { $reward }

logbook-title = Carnet de vol
logbook-high-scores = Records
logbook-totals = Totaux
logbook-time-flown = Temps de vol
logbook-rounds-won = Manches gagnées
logbook-kills = Avions abattus
logbook-deaths = Avions perdus
logbook-awards = Citations
logbook-campaign = Campagne
logbook-flight-school = École de pilotage
logbook-races = Courses
logbook-unlocks = À arborer, depuis le hangar
logbook-duration = { $hours } h { $minutes } min
logbook-wins = { $wins } sur { $rounds }
logbook-error = Rien n’est enregistré : { $error }

unlock-livery = livrée { $paint }
unlock-emblem = emblème { $emblem }
unlock-one-lesson = Réussir une leçon
unlock-six-lessons = Réussir six leçons
unlock-one-mission = Réussir une mission
unlock-three-missions = Réussir trois missions
unlock-lamps-out = Réussir Tous feux éteints
unlock-the-heron = Réussir Le Héron
unlock-eight-missions = Réussir huit missions
unlock-ten-missions = Réussir dix missions
unlock-ten-golds = L’or dans dix missions
unlock-five-races = Finir cinq courses
unlock-race-gold = L’or dans une course
unlock-kills = Abattre 100 avions
unlock-wins = Gagner 25 manches

high-scores-title = Records en { $mode }
high-scores-play = Jouer en { $mode }
high-scores-none = Aucun pour l’instant. Affrontez vague après vague : vos dix meilleurs scores figureront ici.
high-scores-pilot = Pilote
high-scores-points = Points
high-scores-wave = Vague
high-scores-kills = Abattus
high-scores-world = Monde
high-scores-aircraft = Avion

mission-list-title = Missions
mission-list-campaign = Campagne
mission-list-flight-school = École de pilotage
mission-list-races = Courses
mission-list-own = Les vôtres
mission-list-difficulty = Difficulté
mission-list-with-friends = Ouvert aux amis

loading-seed = graine { $seed }
session-unknown-pilot = quelqu’un
