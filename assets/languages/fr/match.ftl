### Translated by a language model from ../en/match.ftl.

briefing-begun = La mission a commencé. Rejoignez les autres !
briefing-fly = Voler
briefing-hangar = Hangar
briefing-menu = Menu
briefing-you = Vous

chat-entry-to-team = À l’équipe
chat-entry-to-all = À tous
chat-entry-tab-hint = Tab pour changer
chat-entry-enter-hint = Entrée envoie
chat-entry-escape-hint = Échap annule
chat-entry-send = Envoyer
chat-entry-close = Fermer

confirm-guests =
    { $count ->
        [one] { $count } invité est avec vous.
       *[other] { $count } invités sont avec vous.
    }
confirm-end-title = Arrêter la partie ?
confirm-end-consequence = La partie tourne sur votre ordinateur : elle s’arrêtera pour tous.
confirm-end = Arrêter la partie
confirm-new-round-title = Nouvelle manche ?
confirm-new-round-consequence = Tout le monde reste, mais les scores de la manche sont perdus.
confirm-new-round = Lancer

connection-joining = Connexion
connection-calling = Connexion à { $server }
connection-starting = Lancement
connection-getting-ready = Préparation de la partie
connection-rejoining = Connexion interrompue. Nouvelle tentative… Échap ouvre le menu
connection-silent = Aucun signal du serveur…

pause-title-paused = Pause
pause-title = Menu
pause-goes-on = La partie continue.
pause-goes-on-flying-level = La partie continue, vous volez en palier.
pause-resume = Reprendre
pause-briefing = Briefing
pause-hangar = Hangar
pause-join-blue = Rejoindre l’équipe bleue
pause-join-orange = Rejoindre l’équipe orange
pause-pilots = Pilotes et scores
pause-restart = Recommencer ou changer
pause-change-match = Modifier la partie
pause-invite = Inviter des amis
pause-watch = Observer sans jouer
pause-take-seat = Participer
pause-use-directory = Utiliser cet annuaire pour ma liste
pause-settings = Options
pause-leave-match = Quitter la partie
pause-leave-replay = Quitter le replay
pause-quit = Quitter le jeu

scoreboard-title = Pilotes et scores
scoreboard-ping = PING
scoreboard-deaths = PERTES
scoreboard-assists = ASSIST.
scoreboard-kills = ABATTUS
scoreboard-points = POINTS
scoreboard-bot = BOT
scoreboard-landscape = { $world }, graine { $seed }
scoreboard-pilots = { $count } dans la partie
scoreboard-pilots-and-spectators = { $count } dans la partie, { $spectators } en tribune
scoreboard-page-hint = molette : page { $page } sur { $pages }
scoreboard-mute = Muet
scoreboard-unmute = Rétablir
scoreboard-kick = Exclure

result-you-win = Victoire
result-pilot-wins = { $name } gagne
result-your-team-wins = Votre équipe gagne { $higher } à { $lower }
result-blue-wins = L’équipe bleue gagne { $higher } à { $lower }
result-orange-wins = L’équipe orange gagne { $higher } à { $lower }
result-draw = Égalité
result-defeat = Score de { $points }, à la vague { $wave }
result-mission-failed = Mission échouée
result-lesson-passed = Leçon réussie
result-race-finished = Course terminée
result-mission-complete = Mission accomplie

result-pilots-vote = Les pilotes votent pour la manche suivante, qui débute dans { $seconds }
result-choose = Choisissez la suite, sinon le premier choix débute dans { $seconds }
result-vote = Votez pour la manche suivante, qui débute dans { $seconds }
result-chat = Chat
result-menu = Menu
result-high-score = Nouveau record
result-high-score-rank = N° { $rank } de vos records
result-best-time = Votre meilleur temps
result-unlocked = Vous débloquez : { $reward }
result-votes =
    { $count ->
        [one] { $count } vote
       *[other] { $count } votes
    }

debriefing-time = TEMPS
debriefing-crashes = CRASHS
debriefing-accuracy = PRÉCISION
debriefing-kills = ABATTUS
debriefing-lost = PERTES

help-title = Touches
help-intro-flying =
    { $key } masque cette aide. La souris vise, sa molette règle les gaz. Tout se modifie dans Options, Commandes.
help-intro-watching =
    { $key } masque cette aide. Faites glisser la souris pour regarder. Tout se modifie dans Options, Commandes.

bindings-title = Touches et boutons
bindings-column-key = TOUCHE
bindings-column-second-key = OU
bindings-column-gamepad = MANETTE
bindings-column-stick = JOYSTICK
bindings-choose = Choisissez une case pour changer sa touche ou son bouton.
bindings-waiting = Appuyez sur une touche ou un bouton. Suppr vide la case, Échap la laisse telle quelle.
bindings-press = Appuyez…
bindings-reset = Réinitialiser la page
bindings-conflict = { $key } a deux actions : « { $first } » et « { $second } ».

action-group-flying = Vol
action-group-combat = Combat
action-group-view = Vue
action-group-game = Jeu
action-group-watching = Spectateur
action-group-free-camera = Caméra libre

action-up = Haut (direct : manche poussé)
action-down = Bas (direct : manche tiré)
action-left = Gauche
action-right = Droite
action-rudder-left = Lacet à gauche
action-rudder-right = Lacet à droite
action-faster = Plus de gaz
action-slower = Moins de gaz
action-boost = Boost
action-brake = Aérofrein, freins de roues
action-steering = Changer de pilotage
action-fire = Tir
action-special = Arme spéciale
action-next-target = Cible suiv. (long : attaquant)
action-attacker = Cibler mon attaquant
action-radio = Radio : ordres et messages
action-mark = Marquer pour l’équipe
action-gear = Train
action-flaps = Volets
action-rise = Monter (stationnaire)
action-sink = Descendre (stationnaire)
action-next-aircraft = Changer le prochain avion
action-padlock = Regarder la cible
action-camera = Changer de caméra
action-look-back = Regarder derrière
action-look-around = Regarder autour
action-scoreboard = Scores
action-hud = Masquer le HUD
action-figures = Statistiques réseau
action-wireframe = Fil de fer
action-glow = Halo
action-shake = Secousses
action-menu = Menu
action-help = Afficher les touches
action-chat = Chat général
action-team-chat = Chat d’équipe
action-time-of-day = Heure (hôte)
action-new-landscape = Nouveau paysage (hôte)
action-freeze = Figer l’image
action-fullscreen = Plein écran
action-screenshot = Capture d’écran
action-quit = Quitter
action-previous-pilot = Pilote précédent
action-next-pilot = Pilote suivant
action-director = Régie auto
action-free-camera = Caméra libre
action-take-seat = Participer
action-replay-pause = Replay : pause
action-replay-back = Replay : reculer de 5 s
action-replay-forward = Replay : avancer de 5 s
action-replay-slower = Replay : ralentir
action-replay-faster = Replay : accélérer
action-camera-ahead = Avancer
action-camera-back = Reculer
action-camera-left = Gauche
action-camera-right = Droite
action-camera-up = Monter
action-camera-down = Descendre
action-camera-fast = Accélérer

touch-button-brake = Frein
touch-button-power-up = Gaz +
touch-button-power-down = Gaz −
touch-button-rise = Haut
touch-button-sink = Bas
touch-button-target = Cible
touch-button-swap = Avion
touch-button-view = Vue
touch-button-chat = Chat
touch-button-special = Spécial
touch-button-radio = Radio
touch-button-mark = Marquer

control-name-thumb = le pouce gauche
control-name-stick = le stick
control-name-mouse = la souris
control-name-throttle = la manette des gaz
control-name-throttle-keys = { $faster } et { $slower }

radio-menu-to-wingmen = Aux ailiers
radio-menu-to-team = À l’équipe
radio-menu-to-all = À tous
radio-menu-attack = attaquez ma cible
radio-menu-cover = couvrez-moi
radio-menu-form-up = en formation
radio-menu-at-will = combat libre
radio-menu-mark = marquer ceci
radio-menu-help = À l’aide !
radio-menu-follow = Suivez-moi
radio-menu-on-my-way = J’arrive
radio-menu-tallyho = Tallyho !
radio-menu-good-shot = Joli tir !
radio-menu-thanks = Merci
radio-menu-good-game = Belle partie

unit-kilometres-per-hour = km/h
unit-miles-per-hour = mph
unit-knots = kt
unit-metres = m
unit-feet = ft
unit-kilometres = km
unit-miles = mi
unit-nautical-miles = NM

screenshot-saved = Enregistré : { $file }
screenshot-failed = impossible d’écrire { $file } : { $error }

scoreboard-more = Plus…
person-reason = Motif
person-report = Signaler à l’hôte
person-vote = Voter l’exclusion
person-moderate = En tant que modérateur
person-mute = Rendre muet 10 minutes
person-ban = Bannir un jour
person-move = Changer d’équipe
person-about-report = Un signalement garde le chat récent et l’instant du replay.
league-get-ready = Échauffement : { $ready } prêts sur { $pilots }. Confirmez dans le menu ({ $key })
league-waiting = Échauffement : { $ready } prêts sur { $pilots }
league-paused = La partie est en pause
league-delay = Les spectateurs ont { $seconds } s de différé. Patientez
league-series = En { $rounds } manches : bleu { $blue }, orange { $orange }
league-ready = Je suis prêt
league-not-ready = Je ne suis pas prêt
league-start = Lancer la manche
league-pause = Pause pour tous
league-resume = Reprendre pour tous
