### French, with “tu”. A no-break space (U+00A0) goes before : ; ? and !, inside « », and before a unit.
###
### Cards: paquet (pack), famille (suit), valeur (rank), as, valet, dame, roi; pique, cœur, carreau,
###   trèfle. Short names keep the A, J, Q and K that the cards show.
### Piles: pile, réserve, talon (stock), défausse (waste), colonne, fondation, case vide (gap),
###   éventail (fan), suite (run), carré (set), valeur de départ (base rank).
### Play: piocher (turn), passage (pass), monter (found), dire stop (call), finir (go out),
###   décaler (shift), duel (contest), invalider (void), ajourner (adjourn).
### Games: réussite (solo game), course (race), donne (deal), manche (round), partie (match), défi,
###   replay, analyse (review), sauvegarde (record), indice (hint), fête (party), soirée (evening).
### Results: rang (rank), tableau (board), classement (standings, leaderboard), cote (rating),
###   classée (rated), avance (allowance), compensation (credit), série (streak).
### People: l’hôte, responsable (organiser), l’admin (operator), adversaire, participant (guest),
###   sourdine (mute), retirer la parole (silence), exclure (remove), feu vert (ready).
###
### No word agrees with a player's sex. No name or solo game's title follows “de” or “que”, which
### would elide before a vowel. A card has the forms `le`, `du`, `ton` and `autre`, a rank `un`,
### `autre`, `rouge` and `noir`, and a pile in a sentence `de`. The category `one` includes 0.

## about-page

about-page-lead = À propos de ce serveur
about-page-contact = Contact
about-page-stores = Ce qu’il conserve

## board

board-how-to-play = Comment jouer
board-menu = Menu
board-pause = Pause
board-play-on = Reprendre
board-round-over = La manche est terminée
board-left-unsettled = Tu as quitté la table avant que le serveur reçoive tes derniers coups : ils sont peut-être perdus.
board-sound = Son
board-paused = En pause
board-paused-by-host = L’hôte a mis le jeu en pause.
board-table = Table de jeu
board-call = Stop !
board-you-won = Gagné !
board-no-play = { CAPITAL($what) } : aucun coup possible.
board-playable = Peut monter sur une fondation
board-shifted = Jeu bloqué ! Chaque talon se décale d’une carte.
board-new-deal = Nouvelle donne.
board-choose-base = Choisis une carte pour ouvrir les fondations.
board-you-out = Tu as fini !
board-go = Partez !
board-turned = Cartes piochées.
board-waste-returned = La défausse redevient le talon.
board-out =
    { $count ->
        [one] { $team } a fini !
       *[other] { $team } ont fini !
    }
board-many-moves = { $count } coups.
board-turned-up = Tu pioches { FORM($card, "le") }.
board-carried =
    { $more ->
        [0] { CAPITAL($card) }
        [one] { CAPITAL($card) } et une autre
       *[other] { CAPITAL($card) } et { $more } autres
    } { $target ->
        [column] sur la colonne { $number }
        [reserve] sur la réserve
        [waste] sur la défausse
       *[foundation] sur une fondation
    }.
board-some-card = Une carte
board-contest-lost = { $name } l’emporte de { $margin }
board-contest-won = Tu bats { $name } de { $margin }
board-milliseconds = { $ms } ms
board-seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
board-program = { $name } (programme)
board-nameplate =
    { $presence ->
        [left] { $name } (a quitté la table)
        [away] { $name } (hors ligne)
       *[here] { $name }
    } : { $reserve } dans la réserve, { $founded } sur les fondations
board-unfold = +{ $count } : { $pile }, tout afficher
board-pile-empty = { $pile } : vide
board-stock-empty = { $pile } : vide, retourne la défausse
board-stock-spent = { $pile } : épuisé
board-empty-foundation = { $pile } : vide, commence par { FORM($rank, "un") }
board-suit-foundation = Fondation { FORM($suit, "fondation") } : vide, commence par { FORM($rank, "un") }
board-column = { $pile } : { $cards }
board-pile-hidden = { $pile } : { board-pile-size }
board-pile-top = { $pile } : { $card }, { board-pile-size }
board-pile-spread = { $pile } : { $card }, sur { $cards }, { board-pile-size }
board-pile-size =
    { $size ->
        [one] { $size } carte
       *[other] { $size } cartes
    }
board-key-space = Espace
board-key-digits = 1 à 9, 0
board-key-shift = Maj + touche d’une pile
board-key-arrows = ← → et Entrée
board-does-turn = Piocher au talon
board-does-reserve = Jouer la carte du dessus de la réserve
board-does-waste = Jouer la carte du dessus de la défausse
board-does-column = Jouer depuis cette colonne
board-does-fan = Jouer depuis cet éventail
board-does-pick = Prendre la carte ; la touche d’une colonne, ou F pour une fondation, la pose ensuite
board-does-depth = Prendre plus ou moins de cartes d’une colonne
board-does-walk = Passer d’une pile à l’autre, et la jouer comme avec sa touche
board-does-call = Dire stop, quand ta réserve est vide
board-put-back = Carte reposée.
board-nothing-to-play = { $pile } : aucune carte à jouer.
board-picked-up = { $pile } : carte en main. Choisis où la poser.
board-picked-from = À partir { FORM($card, "du") }.
board-key-backspace = Retour arrière
board-does-hint = Indice ; appuie de nouveau pour jouer le coup
board-does-undo = Annuler
board-does-redo = Refaire
board-does-restart = Recommencer la donne
board-does-new-deal = Nouvelle donne
board-does-ready = Feu vert pour la manche suivante
board-does-chat = Chat
board-does-vote = Voter quand le jeu est bloqué
board-does-host-pause = Pause, pour l’hôte d’une table privée
board-help-keys = Touches
board-help-title = { $title } : comment jouer
board-help-tap = Touche une carte ou clique dessus pour la jouer, ou fais-la glisser pour choisir sa place. Touche le talon, face cachée, pour piocher.
board-help-slide = Tant que tu as une case vide, dépose une carte sur une colonne pour la glisser dessous.

## card

card-short = { $rank }{ $symbol }
    .le = { card-article }{ card-short }
    .du = { card-article.du }{ card-short }
    .ton = { card-article.ton } { card-short }
    .autre = { card-article.un } autre { card-short }
card-article =
    { $rank ->
        [A] l’
        [Q] la{" "}
       *[other] le{" "}
    }
    .du =
        { $rank ->
            [A] de l’
            [Q] de la{" "}
           *[other] du{" "}
        }
    .ton =
        { $rank ->
            [Q] ta
           *[other] ton
        }
    .un =
        { $rank ->
            [Q] une
           *[other] un
        }
card-coloured = { $rank } { card-colour }
    .le = le { card-coloured }
    .du = du { card-coloured }
    .ton = ton { card-coloured }
    .autre = un autre { card-coloured }
card-spoken = { card-rank } de { card-suit }
    .le = { card-article }{ card-spoken }
    .du = { card-article.du }{ card-spoken }
    .ton = { card-article.ton } { card-spoken }
    .autre = { card-article.un } autre { card-spoken }
card-face-down = face cachée
    .le = une carte face cachée
    .du = d’une carte face cachée
card-rank =
    { $rank ->
        [A] as
        [J] valet
        [Q] dame
        [K] roi
       *[other] { $rank }
    }
    .un = { card-article.un } { card-rank }
    .autre = { card-article.un } autre { card-rank }
    .rouge = { card-article.un } { card-rank } rouge
    .noir =
        { $rank ->
            [Q] une dame noire
           *[other] un { card-rank } noir
        }
card-suit =
    { $suit ->
        [clubs] trèfle
        [diamonds] carreau
        [hearts] cœur
       *[spades] pique
    }
    .fondation = à { card-suit }
card-colour =
    { $suit ->
        [clubs] vert
        [diamonds] jaune
        [hearts] rouge
       *[spades] bleu
    }
    .fondation = du { card-colour }
pile-column = Colonne { $number }
pile-foundation = Fondation
pile-numbered-foundation = Fondation { $number }
pile-reserve = Réserve
pile-fan = Éventail { $number }
pile-stock = Talon
pile-waste = Défausse
pile-noun-column = la colonne { $number }
    .de = de la colonne { $number }
pile-noun-foundation = une fondation
    .de = d’une fondation
pile-noun-reserve = la réserve
    .de = de la réserve
pile-noun-fan = l’éventail { $number }
    .de = de l’éventail { $number }
pile-noun-stock = le talon
    .de = du talon
pile-noun-waste = la défausse
    .de = de la défausse

## challenge

challenge-points =
    { $count ->
        [one] { $points } point
       *[other] { $points } points
    }
challenge-rivals =
    { $count ->
        [one]
            { $level ->
                [1] { $count } bot novice
                [2] { $count } bot amateur
                [3] { $count } bot confirmé
                [4] { $count } bot expert
                [5] { $count } bot démon
               *[6] { $count } bot archidémon
            }
       *[other]
            { $level ->
                [1] { $count } bots novices
                [2] { $count } bots amateurs
                [3] { $count } bots confirmés
                [4] { $count } bots experts
                [5] { $count } bots démons
                [6] { $count } bots archidémons
               *[0] { $count } bots
            }
    }
challenge-duration =
    { $count ->
        [one]
            { $unit ->
                [minute] { $count } minute
                [hour] { $count } heure
               *[day] { $count } jour
            }
       *[other]
            { $unit ->
                [minute] { $count } minutes
                [hour] { $count } heures
               *[day] { $count } jours
            }
    }
challenge-title =
    { $daily ->
        [yes] La course du jour
       *[no] Un défi
    }
challenge-heading-daily = La course<em>du jour.</em>
challenge-heading-yours = Ton<em>défi.</em>
challenge-heading-by = <bdi>{ $name }</bdi><em>te défie.</em>
challenge-lead-racing = Ta course a commencé, et les bots n’attendent pas.
challenge-lead-closed = Cette journée est terminée, mais tu peux t’entraîner sur ses cartes.
challenge-lead-daily = Une manche de { $game } contre { $rivals }, avec les mêmes cartes pour tous. C’est ton premier essai qui compte.
challenge-lead-yours =
    { $bots ->
        [0] Joue ces cartes pour fixer le score à battre.
       *[other] Joue ces cartes contre { $rivals } pour fixer le score à battre.
    }
challenge-lead =
    { $bots ->
        [0] Une manche de { $game }, avec les mêmes cartes.
       *[other] Une manche de { $game } contre { $rivals }, avec les mêmes cartes.
    }
challenge-lead-to-beat = { challenge-lead } Feras-tu mieux que { challenge-points } ?
challenge-deal = Distribuer mes cartes
challenge-back = Retour à ta course
challenge-practise = S’entraîner
challenge-learn = Apprendre d’abord
challenge-today = Course du jour
challenge-terms = Comment ça marche
challenge-day-before = La veille
challenge-terms-attempt = Ton essai compte dès la donne. Il n’y a pas de pause, et les bots continuent si tu pars.
challenge-terms-winning = Le meilleur score gagne, puis la manche la plus courte. Ta cote ne change pas.
challenge-terms-new-cards = De nouvelles cartes arrivent dans { $left }, à minuit UTC.
challenge-stopped = Ta course a été arrêtée avant le décompte des points.
challenge-scored-title = Tu as marqué { challenge-points }
challenge-scored = Tu as marqué { challenge-points }.
challenge-scored-rank = Tu as marqué { challenge-points }, ce qui te place au rang { $rank } sur { $players }.
challenge-went-out =
    { $who ->
        [you] Tu as fini en { $time }.
        [nobody] Personne n’a fini. La manche a duré { $time }.
       *[other] { $name } a fini en { $time }.
    }
challenge-was-practice = C’était un entraînement : le tableau ne change pas.
challenge-unranked =
    { $why ->
        [scripted] Aucune main ne joue aussi vite : ce résultat ne figure pas au tableau.
       *[program] Un programme a joué cette course, et le tableau est réservé aux humains.
    }
challenge-replay = Replay
challenge-replay-of = Replay de la course jouée par { $name }
challenge-open = Le défi
challenge-race-again = Rejouer
challenge-board =
    { $daily ->
        [yes] Le tableau du jour
       *[no] Tous les résultats
    }
challenge-whole-board = Tout le tableau
challenge-raced =
    { $count ->
        [one] { $count } participant
       *[other] { $count } participants
    }
challenge-board-empty = Personne n’a encore joué. La première place est libre.
challenge-board-ended-empty = Personne n’a joué ce jour-là.
challenge-side-by-side = Côte à côte
challenge-your-friend = Ton adversaire
challenge-winner = Vainqueur :
challenge-no-result-yet = Pas encore de résultat
challenge-cards-played = Cartes jouées
challenge-reserve-left = En réserve
challenge-out-in = A fini en
challenge-time = Temps
challenge-fact-out = A fini
challenge-fact-program = un programme
challenge-fact-seen = avait déjà joué ces cartes
challenge-fact-shared-network = donne déjà vue sur son réseau
challenge-invite =
    { $daily ->
        [yes] Ce lien donne ces cartes et ces bots pendant encore { $left }.
       *[no] Quiconque a ce lien peut jouer ces cartes une fois, d’ici { $left }.
    }
challenge-link = Lien du défi
challenge-unnamed = Les autres te voient sous le nom « { $name } » tant que tu n’en as pas choisi un.
challenge-list = Tes défis
challenge-from-you = { $game }, lancé par toi
challenge-from = { $game }, lancé par <bdi>{ $name }</bdi>
challenge-under-way = Ta course a commencé.
challenge-yet-to-race = Tu n’as pas encore joué.
challenge-nobody-else = Personne d’autre n’a joué.
challenge-time-left = Encore { $left }.
challenge-race-now = Jouer
challenge-club-empty = Aucun membre n’a encore joué les cartes du jour.
challenge-club-raced = { $count } membres ont joué.
challenge-unknown = Aucun défi ne correspond à ce lien. Un défi dure { $days } jours.
challenge-unknown-day = Il n’y a pas de course pour ce jour. Une course du jour ouvre à sa date, puis est conservée { $days } jours.
challenge-day-over = La course de ce jour-là est terminée. Celle d’aujourd’hui a de nouvelles cartes.
challenge-attempted = Tu as déjà joué ton essai. Tu peux encore t’entraîner.
challenge-attempt-first = C’est ton premier essai qui compte : l’entraînement ne vient qu’après.
challenge-full = Ce tableau a déjà ses { $most } joueurs.
challenge-in-too-many = Tu participes à { $most } défis. Attends que l’un d’eux expire.
challenge-secret-replay = Ce replay montre les cartes de la course du jour. Il s’ouvrira quand tu auras joué, ou à la fin de la journée.
challenge-round-gone = Cette manche n’est plus conservée, ou n’est pas terminée.
challenge-round-not-yours = Ce n’est possible qu’avec une manche que tu as jouée.

## client

client-not-a-link = { $text } n’est pas un lien vers un serveur. Un lien ressemble à http://hôte:port/t/CODE.
client-cannot-reach = Impossible de joindre { $address } : { $cause }
client-no-answer = pas de réponse à temps
client-nothing-listening = rien n’écoute à cette adresse
client-not-our-server = ce qui répond n’est pas un serveur Racing Demon
client-unanswered = La connexion a été coupée avant la réponse du serveur.
client-not-at-table = Le client n’est à aucune table.
client-no-round = Aucune manche n’a encore été distribuée.
client-erased = Ce profil a été effacé.
client-another-player = Tu joues maintenant avec un autre profil.

## club

club-start-pitch = Un seul lien pour ceux avec qui tu joues, semaine après semaine. Il garde vos règles maison, votre partie en cours et le classement de la saison. Personne n’a besoin de compte.
club-name = Nom du club
club-name-example = Le Nerts du vendredi
club-start = Créer le club
club-not-in = Pas dans ce club
club-tabs = Pages du club
club-tab-club = Club
club-tab-season = Saison
club-tab-members = Membres
club-member-count =
    { $count ->
        [one] { $count } membre
       *[other] { $count } membres
    }
club-summary =
    { $party ->
        [yes] Fête { $game } · { club-member-count }
       *[no] Club de { $game } · { club-member-count }
    }
club-more-names =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
club-present-names =
    { $count ->
        [one]
            { $where ->
                [table] { $names } est à la table.
                [tournament] { $names } joue un tournoi.
               *[page] { $names } est là.
            }
       *[other]
            { $where ->
                [table] { $names } sont à la table.
                [tournament] { $names } jouent un tournoi.
               *[page] { $names } sont là.
            }
    }
club-present-count =
    { $count ->
        [one]
            { $where ->
                [table] { $count } membre est à la table.
                [tournament] { $count } membre joue un tournoi.
               *[page] { $count } membre est là.
            }
       *[other]
            { $where ->
                [table] { $count } membres sont à la table.
                [tournament] { $count } membres jouent un tournoi.
               *[page] { $count } membres sont là.
            }
    }
club-nobody-else = Personne d’autre n’est encore là.
club-join-and-sit = Rejoindre et s’asseoir
club-big-screen = Grand écran
club-join-anyway = <b>Tu ne joues pas tout de suite ?</b> Rejoins quand même le club : il sera sur ta page d’accueil.
club-join-new-device = Déjà membre, sur un nouvel appareil ? Demande aux responsables un lien vers ton ancienne place.
club-join = Rejoindre le club
club-next-in-line = Aucun responsable n’est passé depuis longtemps, et la relève te revient.
club-step-in = Devenir responsable
club-table-tournament = Le tournoi
club-table-match = La partie
club-table-waiting = À la table
club-table-unfinished = Partie à finir
club-table-deal = Une donne du tournoi.
club-table-deal-over = Sa donne du tournoi est terminée.
club-table-playing = { $game }, manche { $round } en cours.
club-table-undealt = { $game }, en attente de la donne.
club-table-after =
    { $rounds ->
        [one] { $game }, après { $rounds } manche.
       *[other] { $game }, après { $rounds } manches.
    }
club-table-after-tournament = { club-table-after } La partie reprendra après le tournoi.
club-table-unattended = { club-table-after } La partie reprendra quand ses joueurs s’assiéront.
club-whole-season = Toute la saison
club-replace-link = Remplacer le lien
club-replace-link-title = Remplacer le lien ?
club-replace-link-text = L’ancien lien ne marchera plus que pour les membres, qui verront le nouveau. Commence donc par exclure les inconnus dans l’onglet Membres. Un grand écran qui n’est pas celui d’un membre aura besoin du nouveau lien.
club-replace-link-yes = Remplacer
club-replace-link-no = Le garder
club-link-replaced = Le club a un nouveau lien.
club-game =
    { $changed ->
        [yes] <a>{ $game }</a>, avec ces changements :
       *[no] <a>{ $game }</a>, avec les règles standard.
    }
club-rules-title = Les règles du club
club-about =
    { $party ->
        [yes] La fête
       *[no] Le club
    }
club-party-run-by = La fête est dirigée depuis la machine qui l’héberge.
club-run-by = Organisé par { $names }.
club-tournament-needs-two = Tu pourras lancer un tournoi dès que deux personnes seront assises.
club-rename-club = Renommer le club
club-rename = Renommer
club-leave = Quitter le club
club-leave-title = Quitter le club ?
club-leave-text = Tes résultats restent, et tu les retrouveras si tu reviens par le lien du club.
club-leave-last-organiser = { club-leave-text } Un autre membre en devient responsable.
club-leave-last-member = Tu es son dernier membre : le club ferme pour de bon, avec tous ses résultats.
club-member-here = En ligne
club-member-at-table = À la table
club-member-seen = Visite le { $day }
club-organiser = Responsable
club-find-member = Chercher un membre
club-choose-member = Choisis un membre pour le renommer, l’exclure ou lui rendre sa place sur un nouvel appareil.
club-no-such-name = Aucun membre ne porte ce nom.
club-removed = Membres exclus
club-member-name = Nom dans le club
club-name-saved = Le nom est enregistré.
club-own-name = Reprendre son propre nom
club-organiser-hint = A les mêmes droits que toi, pour que le club ne dépende jamais d’un seul téléphone.
club-resign-title = Ne plus être responsable ?
club-resign-text = Seuls les autres responsables pourront te rendre ce rôle.
club-resign-yes = Arrêter
club-resign-no = Continuer
club-remove = Exclure du club
club-remove-title = Exclure ce membre ?
club-remove-text = { $name } perd sa place à table, et ne pourra revenir qu’avec l’accord d’un responsable.
club-new-device = Sur un nouvel appareil
club-new-device-hint = Un lien à usage unique transfère cette place, avec ses résultats, vers l’appareil qui l’ouvre.
club-make-link = Créer un lien à usage unique
club-one-time-link = Lien à usage unique
club-one-time-qr = Code QR du lien à usage unique
club-one-time-terms = Il marche une seule fois, jusqu’au { $day }, et quiconque l’ouvre prend cette place. Ne l’envoie donc qu’à ce membre.
club-place-broken = Ce lien ne marche pas
club-place-title = Te revoilà
club-place-offer = Ce lien te donne la place occupée par <b>{ $name }</b> dans <b>{ $club }</b>, avec tous ses résultats. Il marche une seule fois, et l’appareil qui avait cette place la perd.
club-place-joined-as = Tu es déjà membre sous le nom « <bdi>{ $name }</bdi> ». Les deux historiques n’en feront plus qu’un.
club-place-take = Prendre ma place
club-place-not-me = Ce n’est pas moi
club-place-taken = Ta place dans le club est maintenant sur cet appareil.
club-unknown = Aucun club ne correspond à ce lien.
club-closed = Ce club a été fermé.
club-old-link = Ce lien est réservé aux membres. Demande le lien du club à l’un d’eux.
club-you-were-removed =
    { $party ->
        [yes] L’hôte t’a retiré l’accès à la fête.
       *[no] Un responsable t’a retiré l’accès au club.
    }
club-you-moved = Ta place dans le club est passée sur un autre appareil.
club-you-left = Tu as quitté le club.
club-only-organiser =
    { $party ->
        [yes] Seule la personne devant la machine qui héberge la fête peut faire cela.
       *[no] Seuls les responsables peuvent faire cela.
    }
club-not-to-organiser = Tu ne peux pas faire cela à un responsable.
club-table-has-none = Cette table n’appartient à aucun club : c’est à son hôte de le faire.
club-party-has-no-organisers = Une fête se dirige depuis la machine qui l’héberge.
club-party-keeps-link = Une fête est ouverte à tout son réseau, et garde son lien.
club-organiser-must-be-member = Seul un membre peut être responsable.
club-needs-organiser = Il faut un responsable au club. Nomme d’abord quelqu’un d’autre.
club-no-such-member = Ce membre n’existe pas.
club-full = Le club est complet : il a { $most } membres.
club-in-too-many = Tu es déjà dans { $most } clubs. Quittes-en un d’abord.
club-joined-too-many = Tu as rejoint { $most } clubs, et c’est la limite.
club-started-too-many = Ton adresse a créé trop de clubs. Attends un peu.
club-too-many-tables = Le club a { $most } tables. Mets fin à une partie inachevée.
club-barred = L’accès à ces tables t’a été interdit.
club-not-heir = Seul le membre le plus ancien peut prendre la relève, après { $days } jours sans visite d’un responsable.
club-place-expired = Ce lien a déjà servi ou a expiré. Demandes-en un autre aux responsables.
club-place-removed = Ce membre a été exclu. Réadmets-le d’abord.
club-place-own = Cette place est la tienne. Ouvre le lien sur le nouvel appareil.
club-place-own-link = C’est toi qui as créé ce lien. Envoie-le sur le nouvel appareil de ce membre.

## coach

coach-can-win = Puis-je encore gagner ?
coach-find-mistake = Où est l’erreur ?
coach-show-win = Montre-moi la solution
coach-show-it = Montre-moi
coach-stop = Arrêter
coach-resume = Reprendre de là
coach-thinking = Le coach réfléchit…
coach-peeking = Le coach regarde les cartes cachées…
coach-starting = Après une installation, la première réponse peut prendre une demi-minute.
coach-playing-out = Le coach joue la solution.
coach-playing-out-hint = Arrête quand tu veux, puis avance avec Refaire.
coach-give-up-question = Abandonner et voir la solution ?
coach-give-up-uncounted = Si le coach trouve comment gagner cette partie, elle ne comptera pas dans tes statistiques. La jouer jusqu’au bout ne rapporte rien.
coach-give-up-lost = Si le coach trouve comment gagner cette partie, elle compte ici comme perdue, ce qui met fin à ta série. La jouer jusqu’au bout ne rapporte rien.
coach-give-up-lost-at = Si le coach trouve comment gagner cette partie, elle compte ici comme perdue, à { $amount }, ce qui met fin à ta série. La jouer jusqu’au bout ne rapporte rien.
coach-give-up-no = Chercher encore
coach-solo-only = Le coach n’aide que dans les réussites.
coach-not-playing = Le coach n’aide que pendant une partie.
coach-busy = Le coach s’occupe d’autres joueurs. Réessaie bientôt.
coach-broke-off = La recherche s’est interrompue. Réessaie.
coach-overtaken = La partie a avancé depuis cette question.
coach-too-fast = Tu as beaucoup sollicité le coach. Laisse-lui quelques secondes.
coach-turn-stock = piocher au talon
coach-turn-waste = retourner la défausse
coach-move =
    { $place ->
        [foundation] monter { FORM($card, "le") } sur une fondation
        [gap] poser { FORM($card, "le") } dans la case vide
       *[column] poser { FORM($card, "le") } sur { FORM($onto, "le") }
    }
coach-hint = { CAPITAL($move) }.
coach-no-way-on = Le coach ne voit pas d’issue.
coach-why-no-way = Aucun des coups essayés ne fait monter de carte ni n’en découvre une nouvelle.
coach-why-starts = Cela ouvre une fondation.
coach-why-safe = Aucune colonne n’en a besoin.
coach-why-look = Parcourir tout le talon ne coûte rien, et montre sur quelles cartes compter.
coach-why-wait = Cela semble mieux que de jouer maintenant.
coach-why-nothing = Aucune carte visible n’est utile.
coach-why-base = C’est la meilleure valeur de départ, en devinant les cartes cachées.
coach-why-wins = Tu en as vu assez pour situer chaque carte, et la partie peut se gagner d’ici.
coach-why-turn =
    Continue jusqu’à voir { FORM($card, "le") }, qui peut { $place ->
        [foundation] monter sur une fondation
        [gap] aller dans la case vide
       *[column] aller sur { FORM($onto, "le") }
    }.
coach-why-gain =
    { $gain ->
        [reserve] Cela libère une carte de la réserve.
        [pile] Cela vide cette pile.
        [gap] Cela ouvre une case pour la réserve.
        [set] Cela complète un carré.
        [home] Cela fait monter une carte de plus.
        [waste] Cela sort une carte de la défausse.
       *[column] Cela libère une colonne.
    }
coach-why-best = { coach-why-gain } C’est le meilleur de { $choices } choix, en devinant les cartes cachées.
coach-why-later =
    { $plays ->
        [1] Ensuite,
       *[other] { $plays } coups plus tard,
    } { FORM($card, "le") } pourra { $place ->
        [foundation] monter sur une fondation
        [gap] aller dans la case vide
       *[column] aller sur { FORM($onto, "le") }
    }, ce qui { $gain ->
        [reserve] libère une carte de la réserve
        [pile] vide cette pile
        [gap] ouvre une case pour la réserve
        [set] complète un carré
        [home] fait monter une carte de plus
        [waste] sort une carte de la défausse
       *[column] libère une colonne
    }.
coach-peeked = { $verdict } Le coach a regardé les cartes cachées.
coach-winnable = Oui, tu peux encore gagner.
coach-unwinnable = Non, tu ne peux plus gagner d’ici.
coach-undecided = Pas de verdict : aucune solution trouvée, mais il en existe peut-être une.
coach-no-mistake = Aucune erreur : tu peux encore gagner.
coach-never-winnable = Aucune erreur : cette donne était impossible à gagner.
coach-deal-undecided = Le coach ne sait pas si cette donne était gagnable.
coach-lost-by = La partie était perdue après le coup { $lost }, sinon avant. { coach-deal-undecided }
coach-mistake =
    { $followed ->
        [yes] Le coup { $lost } a fait perdre la partie : { $move }, avec les cartes montées ensuite. Jusque-là, elle était gagnable.
       *[no] Le coup { $lost } a fait perdre la partie : { $move }. Jusque-là, elle était gagnable.
    }
coach-winnable-until =
    { $won ->
        [0] La partie était gagnable au départ. La suite reste incertaine : elle n’est peut-être pas perdue.
       *[other] La partie était gagnable après le coup { $won }. La suite reste incertaine : elle n’est peut-être pas perdue.
    }
coach-lost-between =
    { $won ->
        [0] La partie était gagnable au départ, et perdue après le coup { $lost }. Entre les deux, rien n’est sûr.
       *[other] La partie était gagnable après le coup { $won }, et perdue après le coup { $lost }. Entre les deux, rien n’est sûr.
    }

## common

common-yes = Oui
common-no = Non
common-close = Fermer
common-cancel = Annuler
common-save = Enregistrer
common-done = Terminé
common-try-again = Réessayer
common-bot-level =
    { $level ->
        [1] Novice
        [2] Amateur
        [3] Confirmé
        [4] Expert
        [5] Démon
       *[6] Archidémon
    }
    .adjectif =
        { $level ->
            [1] novice
            [2] amateur
            [3] confirmé
            [4] expert
            [5] démon
           *[6] archidémon
        }
common-dismiss = Masquer
common-not-now = Plus tard

## daily

daily-title = Donnes du jour
daily-lead = Une donne de { $game } par jour, pour tout le monde. Elle change à { $time }, heure locale.
daily-streak = Jours de suite
daily-best-streak = Meilleure série
daily-days-won = Jours gagnés
daily-earlier-month = Mois précédent
daily-later-month = Mois suivant
daily-mark-streak = Gagnée le jour même
daily-mark-late = Rattrapée
daily-mark-opened = Commencée
daily-mark-shown = Solution vue
daily-marked-day = { $day } : { $mark }
daily-today = Aujourd’hui
daily-won-in =
    Tu l’as gagnée en { $time } et { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }, { $assisted ->
        [yes] avec aide
       *[no] sans aide
    }.
daily-shown = Tu as vu la solution : ce jour ne peut plus être gagné.
daily-open-today = Elle est gagnable. Gagne-la aujourd’hui pour ajouter un jour à ta série.
daily-open-late = Elle est gagnable. Un jour rattrapé s’ajoute à tes victoires, mais pas à une série.
daily-carry-on = Reprendre
daily-play = Jouer cette donne
daily-won = Tu as gagné la donne du { $day }.
daily-won-assisted = Elle est notée « avec aide » : coup annulé, coach, export ou cartes déjà vues.
daily-won-late = Un rattrapage remplit le calendrier, mais ne prolonge pas une série.
daily-won-before = Tu avais déjà gagné cette donne, et c’est ce résultat qui reste.
daily-played-out = Tu as vu la solution : ce jour ne compte pas comme gagné.
daily-own-game = Ton propre { $game }
daily-calendar = Calendrier
daily-result = Ton résultat
daily-share =
    Racing Demon, { $game } du { $date } : gagné en { $time } et { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }, { $assisted ->
        [yes] avec aide
       *[no] sans aide
    }.
daily-share-streak = { $result } { $days } jours de suite.
daily-date =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }
daily-being-erased = Ce profil est en cours d’effacement, et ne peut commencer aucune donne du jour.
daily-number-and-day = Demande une donne par son numéro ou par son jour, mais pas par les deux.
daily-not-a-day = Ce n’est pas une date. Écris-la sous la forme { $today }.
daily-too-soon = Ce jour n’est pas encore arrivé. Les jours suivent l’heure UTC, où nous sommes le { $today }.
daily-too-old = Les donnes du jour ne remontent qu’au { $first }.

## game

game-canfield = Canfield
game-canfield-summary = Le classique : dégage treize cartes, en piochant trois par trois.
game-chameleon = Caméléon
game-chameleon-summary = Trois colonnes, toutes familles mêlées, et un seul passage du talon.
game-rainbow = Arc-en-ciel
game-rainbow-summary = Le Canfield sans les couleurs, en un seul passage.
game-selective = Sélectif
game-selective-summary = Tu choisis la valeur de départ parmi cinq cartes.
game-storehouse = Entrepôt
game-storehouse-summary = Les 2 sont déjà sortis, mais les colonnes se font par famille.
game-superior = Supérieur
game-superior-summary = La réserve est visible, et les cases vides sont à toi.
game-eagle-wing = Aile d’aigle
game-eagle-wing-summary = Huit colonnes courtes, alimentées par une réserve cachée.
game-variegated-demon = Démon bariolé
game-variegated-demon-summary = Deux paquets, et les huit as sortis dès le départ.
game-duchess = Duchesse
game-duchess-summary = Quatre éventails ouverts, dont l’un te donne la valeur de départ.
game-american-toad = Crapaud américain
game-american-toad-summary = Deux paquets, huit colonnes et une réserve de vingt cartes.
game-beehive = Ruche
game-beehive-summary = Pas de fondations : réunis chaque valeur en un carré.
game-nerts = Nerts
game-nerts-summary = Tout le monde joue en même temps. Vide ta réserve, puis dis stop.
game-nerts-league = Ligue Nerts
game-nerts-league-summary = Une partie plus longue, avec dix points pour qui dit stop.
game-racing-demon = Racing Demon
game-racing-demon-summary = Les cases vides se remplissent seules, et les rois rapportent un bonus.
game-colour-blitz = Blitz couleurs
game-colour-blitz-summary = Quarante cartes en quatre couleurs, et une petite réserve.
game-colour-dash = Sprint couleurs
game-colour-dash-summary = Rien à construire : il faut juste foncer vers le centre.
game-unknown = Aucun jeu ne s’appelle { $typed }. Les jeux sont { $games }.
game-attempt =
    { $kind ->
        [daily] Course du jour
        [challenge] Défi { $game }
       *[practice] Entraînement { $game }
    }
game-races = Courses
game-solo = Réussites
game-also-called = Aussi appelé { LIST($names, type: "or") }
game-rules-of = { $title } : les règles
game-rules = Règles
game-all-lead = Une seule famille de jeux. Tu peux en changer toutes les règles.
game-play = Jouer
game-race-bots = Contre les bots
game-with-friends = Entre amis
game-change-rules = Changer les règles
game-how-to-play = Comment jouer
game-show-rules = Voir ces règles

## home

home-headline = Sans tours.<br/><em>Sans pitié.</em>
home-greeting = La course aux cartes qu’on appelle aussi Nerts. Tout le monde joue en même temps, et les mains les plus vives gagnent.
home-learn = Tu débutes ? Apprends en une minute
home-party = Rejoindre la fête
home-party-hint = Prends place avec tout le monde
home-bots = Affronter les bots
home-bots-hint =
    { $count ->
        [one]
            Toi contre { $count } bot { $level ->
                [1] novice
                [2] amateur
                [3] confirmé
                [4] expert
                [5] démon
               *[6] archidémon
            }
       *[other]
            Toi contre { $count } bots { $level ->
                [1] novices
                [2] amateurs
                [3] confirmés
                [4] experts
                [5] démons
               *[6] archidémons
            }
    }
home-set-up = Préparer une course
home-set-up-start = Jouer
home-set-up-bots = Bots
home-set-up-level = Leur niveau
home-friends = Jouer entre amis
home-friends-hint = Une table et un lien à partager
home-solo = Faire une réussite
home-solo-hint = { $game }, à ton rythme
home-club = Créer un club
home-club-hint = Un lien durable, des saisons et un classement
home-quick-match = Partie rapide
home-quick-match-hint = Une course classée contre des humains
home-activity-hint = Course classée · { $playing } en jeu, { $searching } en attente
home-leaderboard = Classement
home-leaderboard-hint = Les meilleurs d’ici, et ton rang
home-matches = Tes parties
home-matches-hint = Ton historique, et jouer sur un autre appareil
home-past-games = Réussites passées
home-past-games-hint = Tes réussites et leurs chiffres
home-guided = Manche guidée
home-guided-hint = Apprends la course en jouant
home-about = À propos de ce serveur et de ce qu’il conserve
home-join-table = Rejoindre une table
home-public-tables = Tables publiques
home-no-tables = Aucune pour l’instant. <a>Ouvres-en une à tout le monde.</a>
home-table = { $game } avec <bdi>{ $host }</bdi>
home-table-people =
    { $count ->
        [one] { $count } personne
       *[other] { $count } personnes
    }
home-table-bots =
    { $count ->
        [one] { $count } bot
       *[other] { $count } bots
    }
home-table-waiting = en attente
home-table-under-way = en cours
home-watch = Regarder
home-join = Rejoindre
home-daily-race = Course du jour
home-daily-race-hint = Mêmes cartes et bots pour tous
home-daily-race-begun-hint = Commencée, pas encore terminée
home-daily-race-scored-hint = Ton score : { $points }
home-daily-race-ranked-hint = Ton score : { $points }, rang { $rank } sur { $players }
home-daily-deal = Donne du jour
home-daily-deal-hint = Le même Canfield pour tous
home-daily-deal-begun-hint = Commencée, pas encore gagnée
home-daily-deal-shown-hint = Tu as vu la solution du jour
home-daily-deal-won-hint = Gagnée aujourd’hui, en { $time }
home-calendar = Calendrier
home-calendar-hint = Des donnes à rattraper
home-streak-hint =
    { $days ->
        [one] { $days } jour de suite
       *[other] { $days } jours de suite
    }
home-network-open = Tout ton réseau local peut accéder à ce jeu, à l’adresse { $address }.
home-network-close = Le fermer au réseau
home-network-question = Fermer le jeu au réseau ?
home-network-warning = Tous ceux qui jouent depuis un autre appareil seront déconnectés.
home-network-yes = Le fermer
home-network-no = Le laisser ouvert

## http

http-description = Le Nerts contre des amis et des bots, et la réussite Canfield en solo.
http-needs-javascript = Racing Demon a besoin de JavaScript.
http-too-many-requests = Ton adresse a envoyé trop de requêtes. Attends un peu.

## identity

identity-name-kept = « { $name } » est réservé aux profils effacés.
identity-code-length = Le code compte { $length } lettres et chiffres.
identity-code-unknown = Ce code est faux, déjà utilisé ou expiré. Demandes-en un nouveau sur l’autre appareil.
identity-code-erased = Le profil qui a créé ce code a été effacé.
identity-code-banned = Le profil qui a créé ce code a été banni.
identity-too-many-codes = Cela fait trop de codes. Attends une minute, puis réessaie.

## language

language-name = Français

## lesson

lesson-offer = Tu débutes ? Apprends en une minute
lesson-title = Apprends en une minute
lesson-intro = Chacun a son paquet, et tout le monde joue en même temps sur des piles communes, au centre.
lesson-aim = Le but est de te débarrasser au plus vite d’une pile, ta réserve. Un guide te montrera chaque coup.
lesson-skip = Passer
lesson-begin = Je me lance
lesson-end = Tu sais tout
lesson-real-race = Dans une vraie course, ta réserve est plus grosse et personne ne t’attend.
lesson-on-to-race = Passer à ta course
lesson-back-to-table = Retour à ta table
lesson-race-bots = Affronter les bots
lesson-founded =
    { $count ->
        [one] Tu as joué { $count } carte au centre, à un point la carte.
       *[other] Tu as joué { $count } cartes au centre, à un point chacune.
    }
lesson-penalty =
    { $points ->
        [one] Chaque carte restée dans une réserve coûte { $points } point.
       *[other] Chaque carte restée dans une réserve coûte { $points } points.
    }
lesson-counting = On compte maintenant les cartes.
lesson-reserve = Vide ta réserve
lesson-reserve-text = C’est la pile en surbrillance. Prépare-toi !
lesson-call = Ta réserve est vide !
lesson-call-text = Touche « Stop ! » pour finir la manche, avant que ton adversaire marque encore.
lesson-turn = Pioche au talon
lesson-turn-text = Rien d’utile ? Touche le talon, face cachée, pour piocher trois cartes. Celle du dessus est jouable.
lesson-ace = Les as vont au centre
lesson-found = Monte par famille
lesson-fill = Remplis la case vide
lesson-build = Les colonnes descendent
lesson-gap = Libère une case
lesson-ace-text = Touche { FORM($card, "le") }. Chaque carte jouée au centre rapporte un point.
lesson-found-text = Touche { FORM($card, "le") }. Le centre est commun : joue sur n’importe quelle pile.
lesson-fill-text = Une colonne vide accepte toute carte. Fais-y glisser { FORM($card, "le") }, ou touche cette carte.
lesson-build-text = Fais glisser { FORM($card, "le") } sur { FORM($onto, "le") } : une valeur de moins, et l’autre couleur.
lesson-gap-text = Fais glisser { FORM($card, "le") } sur { FORM($onto, "le") } : cela libère une colonne pour ta réserve.

## lobby

lobby-your-table = Ta table
lobby-save-name = Enregistrer
lobby-start = Lancer la course
lobby-hosts-table = Chez <name>{ $host }</name>
lobby-best-over =
    { $rounds ->
        [one] Meilleur score en { $rounds } manche
       *[other] Meilleur score en { $rounds } manches
    }
lobby-first-to =
    { $target ->
        [one] Partie en { $target } point
       *[other] Partie en { $target } points
    }
lobby-about-minutes =
    { $minutes ->
        [one] environ { $minutes } minute
       *[other] environ { $minutes } minutes
    }
lobby-about-hours = environ { $hours } h
lobby-house-rules =
    { $count ->
        [0] règles standard
        [one] { $count } règle maison
       *[other] { $count } règles maison
    }
lobby-invite = Inviter
lobby-invite-alone = Ce jeu ne tourne que sur ta machine : personne d’autre ne peut encore y accéder.
lobby-invite-open = L’ouvrir au réseau local
lobby-invite-open-hint = Tout le monde sur ton Wi-Fi pourra accéder au jeu, jusqu’à ce que tu le refermes.
lobby-invite-hint = Tes amis scannent, suivent le lien ou tapent le code sur la page d’accueil.
lobby-invite-closed-server = Les nouveaux venus ont aussi besoin du lien d’invitation du serveur, fourni par son admin.
lobby-invite-local-link = Ce lien ne marche que sur cette machine.
lobby-invite-locked = La table est verrouillée : plus personne ne peut la rejoindre.
lobby-invite-qr =
    { $kind ->
        [club] Code QR du lien du club
        [party] Code QR du lien de la fête
       *[table] Code QR du lien de la table
    }
lobby-invite-code =
    { $kind ->
        [club] Code du club
        [party] Code de la fête
       *[table] Code de la table
    }
lobby-invite-link =
    { $kind ->
        [club] Lien vers ce club
        [party] Lien vers cette fête
       *[table] Lien vers cette table
    }
lobby-players = Joueurs
lobby-add-bot = Ajouter un bot
lobby-see-spectators = Voir qui regarde
lobby-you = Toi
lobby-host = Hôte
lobby-acting-host = Hôte par intérim
lobby-program = Programme
lobby-left = A quitté
lobby-away = Hors ligne
lobby-ready = Feu vert
lobby-not-ready = Pas encore
lobby-seat-button-note = Le bouton à côté d’un nom règle les partenaires, la taille de la réserve, ou le niveau et le style d’un bot.
lobby-removed-bot-note = La place d’un bot retiré se libère à la fin de cette manche.
lobby-credit-note = La compensation rattrape une connexion lente quand deux cartes visent la même pile.
lobby-bot =
    { $standingIn ->
        [yes] Bot { FORM($level, "adjectif") } en remplacement
       *[no] Bot { FORM($level, "adjectif") }
    }
lobby-with-partner = Avec { $name }
lobby-reserve-of = Réserve de { $count }
lobby-allowance = Avance +{ $points }
lobby-credit = Compensation de { $ms } ms
lobby-spectators =
    { $count ->
        [one] { $count } personne regarde.
       *[other] { $count } personnes regardent.
    }
lobby-allowance-note =
    { $betweenRounds ->
        [yes] L’avance s’ajoute au score de cette personne pour la manche suivante.
       *[no] L’avance s’ajoute au score de cette personne pour cette manche.
    }
lobby-seat-options = Options pour { $name }
lobby-stand-in = Un bot prend le relais
lobby-stand-in-hint = Jusqu’à son retour.
lobby-level = Niveau
lobby-style = Style
lobby-style-plain = Neutre
lobby-style-hasty = Pressé
lobby-style-hasty-hint = Un bot pressé va vite, mais rate des coups.
lobby-style-careful = Prudent
lobby-style-careful-hint = Un bot prudent est lent, mais ne rate presque rien.
lobby-style-streaky = Irrégulier
lobby-style-streaky-hint = Un bot irrégulier joue par à-coups.
lobby-style-builder = Bâtisseur
lobby-style-builder-hint = Un bâtisseur fait de longues colonnes, et oublie le centre.
lobby-partner = Partenaire
lobby-no-partner = Personne
lobby-reserve = Cartes dans la réserve
lobby-remove-from-table = Exclure de la table
lobby-remove-question = Exclure cette personne ?
lobby-remove = Exclure
lobby-keep = Garder
lobby-remove-text = { $name } ne pourra pas revenir à cette table.
lobby-seat-note = Les partenaires partagent leurs cartes et leur score. Une réserve plus petite est un avantage, dès la donne suivante.
lobby-rules = Règles
lobby-next-rules = Règles de la prochaine partie
lobby-read-rules = Lire les règles
lobby-change-rules = Changer les règles
lobby-use-rules = Adopter ces règles
lobby-public = Table publique
lobby-public-hint = Affichée sur la page d’accueil.
lobby-locked = Verrouillée
lobby-locked-hint = Plus personne ne peut la rejoindre.
lobby-played-under =
    { $count ->
        [0] { $title }, avec les règles standard.
       *[other] { $title }, avec des règles maison :
    }
lobby-waiting-for-more = On attend d’autres joueurs
lobby-rivals-left = Tes adversaires ont quitté la table
lobby-others-left = Tous les autres sont partis. Invite quelqu’un ou ajoute un bot
lobby-alone = Invite quelqu’un, ajoute un bot ou entraîne-toi en solo
lobby-others-ready = Tous les autres sont prêts
lobby-watching-full = La table est complète, alors tu regardes
lobby-im-ready = On y va
lobby-wait-for-me = Attendez-moi
lobby-play-alone = Jouer en solo
lobby-deal-now = Distribuer
lobby-deal-without-question = Distribuer sans attendre ?
lobby-deal-without = Distribuer quand même
lobby-wait = Attendre
lobby-others =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
lobby-next-round-in = Manche suivante dans <timer/>
lobby-dealing-without-in = On attend { $names }. Sinon, on distribue dans <timer/>
lobby-no-deal =
    { $count ->
        [one] Pas de donne : { $names } est hors ligne
       *[other] Pas de donne : { $names } sont hors ligne
    }
lobby-ready-waiting-for = C’est bon pour toi. On attend { $names }
lobby-waiting-for = On attend { $names }
lobby-waiting-for-you-and = On vous attend, { $name } et toi
lobby-waiting-for-you-and-others = On vous attend, toi et { $count } autres
lobby-are-away =
    { $count ->
        [one] { $names } est hors ligne
       *[other] { $names } sont hors ligne
    }
lobby-are-away-sentence = { lobby-are-away }.
lobby-sits-out =
    { $partnered ->
        [yes] Qui est hors ligne saute la manche sans perdre de points, sauf si son binôme la joue.
       *[no] Qui est hors ligne saute la manche sans perdre de points.
    }

## move

move-nothing-to-turn = Le talon et la défausse sont vides.
move-under-foundation = Rien ne se glisse sous une fondation.
move-no-more-passes =
    { $count ->
        [1] Tu as déjà fait ton seul passage du talon.
       *[other] Tu as déjà fait tes { $count } passages du talon.
    }
move-from-foundation = Aucune carte ne quitte une fondation.
move-not-on-top = { CAPITAL(FORM($card, "le")) } n’est pas au sommet { FORM($pile, "de") }.
move-not-in-column = { CAPITAL(FORM($card, "le")) } n’est pas dans la colonne { $number }.
move-no-foundations = Ce jeu n’a pas de fondations : réunis un carré dans une colonne.
move-covered = { CAPITAL(FORM($card, "le")) } est sous d’autres cartes, et ne peut donc pas monter.
move-needs-foundation = { CAPITAL(FORM($card, "le")) } attend { FORM($top, "le") } au sommet d’une fondation.
move-not-a-target = Rien ne se pose sur { $pile }.
move-there-already = { CAPITAL(FORM($card, "le")) } est déjà dans la colonne { $number }.
move-under-gap = On ne glisse rien sous une case vide.
move-column-full = Dans ce jeu, une colonne contient au plus { $count } cartes.
move-no-building = Dans ce jeu, on ne construit pas sur les colonnes.
move-highest = { CAPITAL(FORM($card, "le")) } a la plus haute valeur, et ne se pose donc sur aucune carte.
move-needs-same-rank = { CAPITAL(FORM($card, "le")) } ne va que sur { FORM($rank, "autre") }.
move-needs-rank = { CAPITAL(FORM($card, "le")) } ne va que sur { FORM($rank, "un") }.
move-needs-colour =
    { CAPITAL(FORM($card, "le")) } ne va que sur { $red ->
        [yes] { FORM($rank, "rouge") }
       *[no] { FORM($rank, "noir") }
    }.
move-needs-card = { CAPITAL(FORM($card, "le")) } ne va que sur { FORM($top, "le") }.
move-needs-either = { CAPITAL(FORM($card, "le")) } ne va que sur { FORM($first, "le") } ou { FORM($second, "le") }.
move-reserve-in-fans = La réserve de ce jeu est en éventails : r1 à r{ $count }.
move-no-such-pile =
    { $column ->
        [yes] Il n’y a pas de colonne { $number } dans ce jeu.
       *[no] Il n’y a pas d’éventail { $number } dans ce jeu.
    }
move-choose-from-fan = Choisis d’abord la valeur de départ, en montant la carte du dessus d’un éventail sur une fondation.
move-choose-from-column = Choisis d’abord la valeur de départ, en montant la carte d’une colonne sur une fondation.
move-turn-first = Les cartes du talon doivent d’abord être piochées.
move-hidden-reserve = Cette réserve ne sert qu’à remplir les cases vides, jusqu’à sa dernière carte.
move-none-between-columns = Dans ce jeu, les cartes ne passent pas d’une colonne à l’autre.
move-only-end-card = Dans ce jeu, seule la dernière carte d’une colonne se déplace.
move-only-whole-column = Dans ce jeu, seule une colonne entière se déplace sur une autre.
move-part-of-column = Déplace la dernière carte ou la colonne entière, pas une partie.
move-whole-into-gap = Une colonne entière ne peut pas aller dans une case vide.
move-gap-from-reserve = Les cases vides se remplissent avec la réserve, tant qu’il en reste.
move-gap-from-waste = Une case vide prend la carte du dessus de la défausse, pas celle d’une autre colonne.
move-slide-off = Glisser dessous est une règle maison, et elle est désactivée.
move-slide-one = On ne glisse qu’une carte à la fois sous une colonne.
move-slide-needs-gap = Pour glisser une carte dessous, il faut une case vide.

## network

network-closed = La personne qui héberge ce jeu l’a fermé au réseau.
network-none =
    Cette machine n’est sur aucun réseau local. Rejoins un réseau Wi-Fi, active un partage de connexion, ou choisis une adresse avec `racing-demon party --address`. { $count ->
        [0] Elle n’a aucune adresse.
        [one] Son adresse : { $addresses }.
       *[other] Ses adresses : { $addresses }.
    }
network-address =
    { $ip } ({ $interface }, { $kind ->
        [hotspot] partage de connexion de cette machine
        [wifi] Wi-Fi
        [wired] réseau local
        [self-assigned] réseau sans routeur
        [public] publique, donc peut-être accessible depuis Internet
        [virtual] conteneurs ou machines virtuelles
        [vpn] VPN
        [unplugged] non connectée
       *[loopback] cette machine seulement
    })

## offline

offline-title = Pas de connexion
offline-cause = Ton appareil est hors ligne, ou le serveur du jeu ne répond pas.
offline-return = Laisse cette page ouverte : elle te ramènera au jeu toute seule.

## ongoing

ongoing-with-people = { $title } avec { $names }
ongoing-with-bots =
    { $bots ->
        [one] { $title } avec { $bots } bot
       *[other] { $title } avec { $bots } bots
    }
ongoing-alone = Ta table de { $title }
ongoing-round = Manche { $round }
ongoing-waiting = En attente
ongoing-adjourned = Ajournée
ongoing-here = { $count } en ligne
ongoing-members =
    { $count ->
        [one] { $count } membre
       *[other] { $count } membres
    }
ongoing-unfinished = partie à finir
ongoing-moves =
    { $count ->
        [one] { $count } coup joué
       *[other] { $count } coups joués
    }
ongoing-title = Reprendre
ongoing-more = { $count } de plus
ongoing-more-to-carry-on = Encore { $count } à reprendre
ongoing-stage-round =
    { $adjourned ->
        [yes] ajournée, manche { $round }
       *[no] manche { $round }
    }
ongoing-stage-waiting =
    { $adjourned ->
        [yes] ajournée, en attente
       *[no] en attente
    }
ongoing-too-many-reads = Ton adresse a consulté trop de tables. Attends un peu.

## option

option-range = un nombre de { $low } à { $high }
option-values = { LIST($values, type: "or") }
option-bad-value = L’option { $option } accepte { $values }, mais pas { $typed }.
option-reserve = Cartes dans la réserve
option-columns = Colonnes
option-build = Construction des colonnes
option-build-alternate = couleurs alternées
option-build-suit = même famille
option-build-any = toutes familles
option-build-none = aucune
option-build-rank = même valeur
option-moves = Déplacements entre colonnes
option-moves-single = la dernière carte
option-moves-whole = la colonne entière
option-moves-column = dernière carte ou colonne
option-moves-runs = toute suite
option-moves-none = aucun
option-refill = Tant qu’il y a une réserve, une case vide prend
option-refill-auto = sa carte, aussitôt
option-refill-hand = sa carte, à la main
option-refill-free = ce que tu veux
option-draw = Cartes piochées à la fois
option-packs = Paquets
option-face = La réserve montre
option-face-top = sa carte du dessus
option-face-up = toutes ses cartes
option-face-down = sa dernière carte seulement
option-base = Valeur de départ
option-base-dealt = tirée à la donne
option-base-chosen = à ton choix
option-base-twos = les 2
option-base-aces = les as
option-base-none = pas de fondations
option-gaps = Ton choix pour une case vide
option-gaps-waste = le dessus de la défausse
option-gaps-any = toute carte ou suite mobile
option-wrap = Construire sur la valeur de départ
option-wrap-full = permis
option-wrap-base = interdit
option-passes = Passages du talon
option-passes-unlimited = illimités
option-casino = Décompte casino
option-casino-off = non
option-casino-52 = 52 $ le paquet
option-casino-50 = 50 $ le paquet
option-pack = Paquet
option-pack-52 = 52 cartes
option-pack-40 = 40 cartes en quatre couleurs
option-extra-columns = Colonnes en plus
option-extra-columns-none = aucune
option-extra-columns-two = deux à deux joueurs
option-extra-columns-both = deux à deux joueurs, une à trois
option-slide = Glisser dessous
option-slide-off = non
option-slide-on = oui
option-penalty = Points perdus par carte restante
option-out-bonus = Bonus pour qui finit
option-king-bonus = Bonus par fondation achevée
option-ends = Une manche se termine
option-ends-call = au stop
option-ends-empty = dès qu’une réserve est vide
option-target = Points pour gagner
option-rounds = Manches
option-rounds-auto = selon la table
option-rounds-target = jusqu’au score à atteindre
option-handicap = Handicap automatique
option-handicap-off = non
option-handicap-auto = oui
option-marking = Repérage des cartes jouables
option-marking-allowed = permis
option-marking-forbidden = interdit
option-credit-ms = Compensation maximale d’une connexion lente, en ms
option-unknown = { $game } n’a pas d’option { $typed }. Ses options sont { $options }.
option-repeated = L’option { $option } a reçu deux valeurs différentes.
option-needs-solo = { $game } est une course, et il faut ici une réussite.
option-house-rule = { $option } : { $value }
option-too-few-cards = Cette disposition demande { $needed } cartes, et il n’y en a que { $held }.
option-sets-need-ranks = Sans fondations, on ne gagne qu’avec des carrés : construis donc par même valeur (build=rank).
option-ranks-need-sets = Des colonnes de même valeur réunissent des carrés : joue donc sans fondations (base=none).
option-sets-need-one-pack = Un carré réunit les quatre cartes d’une valeur : un jeu sans fondations se joue donc avec un seul paquet.
option-set-too-long = Un carré ne tient pas dans les colonnes de ce jeu, limitées à { $limit } cartes.
option-sets-have-no-base = Sans fondations, il n’y a pas de valeur de départ : permets donc de construire dessus (wrap=full).
option-face-down-refill = Une réserve face cachée ne peut remplir les cases vides que d’elle-même, aussitôt (refill=auto).
option-unequal-fans =
    La réserve est répartie en { $fans } éventails égaux, ce qui est impossible avec { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }.
option-fans-refill = Avec des éventails, c’est à toi de dire lequel remplit une case vide : elle ne peut donc pas se remplir aussitôt.
option-slide-needs-gaps = Pour glisser dessous, il faut des colonnes où l’on construit et des cases vides à ton choix (refill=free).

## page

page-site = Site
page-all-games = Tous les jeux
page-statistics = Statistiques
page-settings = Réglages
page-home = Accueil
page-loading = Chargement
page-error = Pas de cartes ici
page-back-to-start = Retour à l’accueil
page-not-found = Il n’y a pas de page à cette adresse.
page-not-fetched = Impossible de charger cette page depuis le serveur.
page-dialog-not-fetched = Impossible de charger cela depuis le serveur. Recharge la page pour l’obtenir : tu garderas ta partie.
page-reload-question = Recharger la page ?
page-reload = Recharger
page-notice = Annonce : { $text }
page-erased = Tout est effacé. Tu repars avec un nouveau profil.
page-now-playing-as = Ce navigateur joue maintenant sous le nom « { $name } ».
page-your-name = Ton nom
page-blank-name = Un nom doit contenir un caractère visible.
page-storage-blocked = Ce navigateur bloque le stockage : en rechargeant la page, tu perdras ta place et tes statistiques.
page-reconnecting = Pas de connexion au serveur. Reconnexion…
page-check-wifi = { page-reconnecting } Vérifie ton Wi-Fi, ou demande à qui héberge le jeu de le rouvrir au réseau.
page-table-waiting = La table attend le serveur. Tes cartes ne risquent rien.
page-server-slow = Le serveur tarde à répondre…
page-reaction-unsure = La connexion a été coupée : ta réaction n’est peut-être pas arrivée.
page-record-unsure = La connexion a été coupée : la sauvegarde n’est peut-être pas arrivée.
page-by-invitation = Sur invitation
page-invitation-link = Lien d’invitation
page-come-in = Entrer
page-share = Partager
page-copy = Copier
page-link-copied = Le lien est copié.
page-result-copied = Le résultat est copié.
page-copy-link = Copie le lien sélectionné.
page-copy-result = Copie le résultat sélectionné.

## party

party-none-title = Pas de fête ici
party-none-text = Ce serveur n’accueille pas de fête. « racing-demon party » en lance une.
party-not-at =
    { $party ->
        [yes] Pas à la fête
       *[no] Pas au club
    }
party-join-title =
    { $party ->
        [yes] Rejoindre la fête
       *[no] S’asseoir au club
    }
party-ask-name = Comment doit-on t’appeler ?
party-table = Table { $number }
party-guests = Participants
party-column-table = Table
party-column-reserve = Réserve
party-column-last = Dern.
party-column-points = Points
party-column-final = Finale
party-column-score = Score
party-mark-bot = bot
party-mark-away = hors ligne
party-guest-count =
    { $count ->
        [one] { $count } participant
       *[other] { $count } participants
    }
party-guest-state =
    { $away ->
        [yes] Hors ligne
       *[no] En ligne
    }
party-guest-table = table { $number }
party-guest-score = score { $score }
party-guest-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
party-guest-removed = Accès retiré
party-remove = Exclure
party-remove-named = Exclure { $name }
party-keep = Garder
party-readmit = Réadmettre
party-readmit-named = Réadmettre { $name }
party-remove-title = Exclure cette personne ?
party-remove-text =
    { $over ->
        [yes] { $name } perd sa place, et ne pourra revenir que si tu l’y autorises dans Participants. Le classement final ne change pas.
       *[no] { $name } perd sa place à table et au classement, et ne pourra revenir que si tu l’y autorises dans Participants.
    }
party-readmitted =
    { $over ->
        [yes] { $name } peut revenir.
       *[no] { $name } peut revenir, et retrouvera ses points.
    }
party-start-tournament = Lancer un tournoi
party-plan-title = Tournoi
party-plan-start = Lancer
party-plan-finishing = Les manches en cours se terminent d’abord. Leurs parties reprendront ensuite.
party-plan-rounds = Manches avant la finale
party-plan-finals = Donnes en finale
party-plan-table-size = Joueurs par table, au plus
party-plan-deal-time = Une donne dure au plus
party-plan-break = Pause entre les manches
party-plan-seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
party-plan-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
party-back-to-free-play = Retour au jeu libre
party-end-tournament = Arrêter le tournoi
party-end-title = Arrêter le tournoi ?
party-end-text =
    { $over ->
        [yes] Tout le monde revient au jeu libre.
       *[no] Il ne comptera pas dans la saison, et tout le monde revient au jeu libre.
    }
party-end-yes = L’arrêter
party-end-no = Le garder
party-hold-break = Attendez-moi
party-hold-next-break = Attendre après la manche
party-deal-now = Distribuer
party-deal-now-title = Distribuer maintenant ?
party-deal-now-text = Des participants sont en pleine manche. Leurs cartes seront ramassées sans être comptées.
party-deal-now-yes = Distribuer
party-deal-now-no = Attendre
party-end-round = Finir la manche
party-end-round-title = Finir cette manche ?
party-end-round-text = Chaque table est comptée en l’état.
party-end-round-yes = La finir
party-end-round-no = Continuer
party-round = Manche { $round } sur { $rounds }
party-final = La finale
party-final-deal = Finale, donne { $deal } sur { $deals }
party-starts-after-round = Un tournoi commence après cette manche. Joue-la jusqu’au bout.
party-waits-for-pause = Un tournoi attend. Cette manche prend fin si elle reste une minute en pause.
party-uncounted = Trop peu de joueurs pour qu’il compte dans la saison.
party-over = Le tournoi est terminé.
party-waiting-for-guests = On attend le retour des participants
party-waiting-for-away = On attend les absents encore { $time }
party-waiting-for-pause = On attend un jeu en pause encore { $time }
party-tables-playing =
    { $count ->
        [one] { $count } table en jeu
       *[other] { $count } tables en jeu
    }
party-tables-playing-until = { party-tables-playing }, encore { $time } au plus
party-playing-until = Encore { $time } au plus
party-starts-in = Commence dans { $time }
party-starts-when-told = Commence au signal de l’hôte
party-starts-after-cards = Commence après les donnes en cours
party-starts-with-two = Commence dès qu’il y a deux participants
party-time-left = Reste { $time }
party-time-nearly-up = Le temps est presque écoulé.
party-won =
    { $count ->
        [0] Personne n’a gagné
        [one] <bdi>{ $names }</bdi> a gagné
       *[other] <bdi>{ $names }</bdi> ont gagné
    }
party-won-at = { party-won } à la table { $table }
party-you-won =
    { $count ->
        [0] Tu as gagné
       *[other] <bdi>{ $names }</bdi> & toi avez gagné
    }
party-watch = Regarder
party-watching = Tu regardes
party-back-to-standings = Retour au classement
party-who-is-playing = Qui joue
party-place-of = Rang sur { $count }
party-points = Points
party-last-deal = Dernière donne
party-ended-without-you = Il s’est terminé sans toi.
party-finalists-playing = Les { $count } meilleurs jouent la finale.
party-you-are-finalist = Tu es en finale.
party-who-qualifies = Les { $count } meilleurs jouent la finale, sauf ceux qui sont partis ou hors ligne depuis cinq minutes.
party-missed-last-round = La dernière manche a été distribuée sans toi, mais tu peux regarder. { party-who-qualifies }
party-keep-page-open = Garde cette page ouverte : elle te conduira à ta table.
party-in-from-next-round = Tu joues dès la manche suivante. { party-keep-page-open }
party-leave =
    { $party ->
        [yes] Quitter la fête
       *[no] Quitter le tournoi
    }
party-leave-title = { party-leave } ?
party-leave-placed = Le tournoi est terminé, et tu gardes ton rang.
party-leave-no-deals = Tu n’as plus de donne à jouer, et tu gardes tes points.
party-leave-final = Tu es en finale, et elle continuera sans toi. Tu recevras quand même tes cartes, et chacune de celles restées dans ta réserve te coûtera des points.
party-leave-this-deal = Cette donne ne te rapportera aucun point, sauf si tu reviens avant la fin.
party-leave-before-final = Si tu n’es pas de retour quand la finale est distribuée, tu ne pourras pas la jouer.
party-leave-points-wait = Tu ne recevras plus de cartes jusqu’à ton retour. Tes points t’attendent.
party-full = Les tables sont complètes : elles ont { $most } participants.
party-has-tournament = Il y a déjà un tournoi. Arrête-le d’abord.
party-no-tournament = Aucun tournoi n’est en cours.
party-match-option = `{ $option }` vaut pour les parties, et un tournoi se joue donne par donne.
party-too-few = Un tournoi demande au moins { $fewest } participants.
party-not-at-that-point = Le tournoi n’en est pas à cette étape.

## people

people-ignored = Sourdines et blocages
people-none-ignored = Il n’y a personne. Pour mettre quelqu’un en sourdine ou le bloquer, ouvre le chat de sa table.
people-unmute = Rétablir
people-unblock = Débloquer
people-title = Personnes
people-nobody-else = Il n’y a personne d’autre à cette table.
people-options = Options
people-removed = Accès retiré
people-watching = Regarde
people-left = A quitté la table
people-silenced = Parole retirée
people-muted = En sourdine
people-blocked = Blocage actif
people-seat = Siège { $seat }
people-action = { $action } : { $name }
people-mute = Mettre en sourdine
people-mute-hint = Te cache ses messages, ses réactions et son curseur, à toutes les tables.
people-block = Bloquer
people-block-hint = Vous évite aussi de vous croiser en partie rapide.
people-silence = Retirer la parole
people-remove-question = Exclure cette personne ?
people-report = Signaler
people-report-reason = Quel est le problème ?
people-report-note = Quelque chose à ajouter ?
people-report-explained = L’admin de ce serveur reçoit ton nom, les dix dernières minutes du chat de la table et un lien vers la manche. La personne n’est pas prévenue.
people-report-send = Envoyer le signalement
people-report-title = Signaler { $name }
people-report-sent =
    { $lines ->
        [0] Ton signalement a été envoyé à l’admin.
        [one] Ton signalement a été envoyé à l’admin, avec { $lines } ligne du chat.
       *[other] Ton signalement a été envoyé à l’admin, avec { $lines } lignes du chat.
    }
people-silence-hint =
    { $everywhere ->
        [yes] L’empêche d’écrire et de réagir à toutes tes tables.
       *[no] L’empêche d’écrire et de réagir à cette table.
    }
people-remove-text =
    { $everywhere ->
        [yes] { $name } ne pourra plus jouer ni regarder à aucune de tes tables.
       *[no] { $name } ne pourra pas revenir à cette table. Verrouille-la aussi, sinon cette personne pourrait revenir avec un nouveau profil.
    }
people-reason-chat = Messages grossiers
people-reason-name = Nom grossier
people-reason-cheating = Triche
people-reason-other = Autre chose

## progress

progress-title = Tes progrès
progress-lead = Tes courses, contre des humains et des bots.
progress-none = Termine une manche d’une course, et tes courbes commenceront ici.
progress-rounds = Manches
progress-rank = Rang
progress-rating = Cote
progress-rating-hint = Après chaque partie classée.
progress-pace = Cartes par minute
progress-pace-hint = Cartes jouées au centre.
progress-reaction-hint = Millisecondes entre une carte adverse et la suivante posée dessus. Moins, c’est mieux.
progress-missed-hint = Coups ratés ou tardifs, par minute. Moins, c’est mieux.
progress-out = Fini en tête
progress-out-hint = En pourcentage des manches, sur les { $rounds } dernières au moins.
progress-latest = Dernière valeur : { $value }
progress-milliseconds = { $ms } ms
progress-spoken = { $title }, du plus ancien au plus récent : { $values }
progress-record =
    { $won ->
        [one] { $won } victoire
       *[other] { $won } victoires
    } en { $played ->
        [one] { $played } partie classée
       *[other] { $played } parties classées
    }.
progress-own-record = { progress-record } C’est ton bilan public.
progress-no-record = Pas de bilan
progress-not-listed = Cette personne n’est plus au classement.

## queue

queue-title = Partie rapide
queue-ask-name = Quel nom afficher pour tes adversaires et au classement ?
queue-find = Chercher
queue-play-as = Jouer sous le nom { $name }
queue-refused = Pas de partie rapide
queue-finding = Recherche d’adversaires
queue-about = Une partie classée de Nerts, pour deux à quatre personnes d’un niveau proche du tien.
queue-quiet = C’est calme pour l’instant. Affronte les bots en attendant : on t’appellera dès qu’un adversaire arrive.
queue-race-bots = Les bots en attendant
queue-strip = En file · { $news }
queue-leave = Quitter la file
queue-others =
    { $count ->
        [0] personne encore
        [one] { $count } autre cherche
       *[other] { $count } autres cherchent
    }
queue-stalled = attente du serveur
queue-calling = appel d’un adversaire
queue-rival-here = Quelqu’un veut jouer
queue-call = Quitter les bots pour une partie classée ? Tu as { $seconds } s pour répondre.
queue-accept = Jouer
queue-waiting-for-rival = On attend aussi la réponse de ton adversaire.
queue-rival-gone = Ton adversaire n’est plus là. Tu restes dans la file.
queue-call-missed = Tu n’as pas répondu à l’appel, et tu as donc quitté la file.

## race

race-name-with-seat = { $name } (siège { $seat })
race-daily = La course du jour
race-challenge = Un défi
race-practice = Entraînement
race-leave-table = Quitter la table
race-leave-question = Quitter la table ?
race-leave = Quitter
race-stay = Rester
race-leaving-attempt = Cet essai compte. Les bots continuent, et tes cartes sont comptées en l’état.
race-leaving-before-rated = Tu renonces à cette partie, qui va être distribuée.
race-leaving-rated = Cette partie est classée : la quitter compte comme une défaite.
race-leaving-club = Les autres peuvent continuer sans toi. Si tout le monde part, la partie est gardée pour la prochaine fois.
race-leaving-match = Tu cèdes ta place, et la partie continue sans toi.
race-take-seat = S’asseoir
race-chat = Chat
race-score-sheet = Feuille de marque
race-rulings = Invalider, ajourner ou terminer
race-players-and-invitations = Joueurs et invitations
race-in-from-next = Tu joues dès la manche suivante
race-leaving-seat = Tu cèdes ta place. Pour revenir, il te faudra le code de la table, { $code }.
race-after-round = Après la manche { $round }
race-table = Table { $code }
race-adjourned = Ajournée après la manche { $round }
race-round =
    { $viewer ->
        [waiting] Complet · tu regardes la manche { $round }
        [watching] Tu regardes la manche { $round }
       *[playing] Manche { $round }
    }
race-round-of = { race-round }/{ $rounds }
race-points-of-target = { $total }/{ $target } points
race-first-to = objectif { $target }
race-not-fetched = Impossible de charger le reste de cette table. Recharge la page : tu garderas ta place.
race-dealt-without-you = Cette manche a été distribuée sans toi. Tu ne perds aucun point, et tu joues dès la suivante.
race-not-loaded = Échec du chargement
race-seconds = { $seconds } s
race-called-off-if-idle = Si personne ne joue, la partie est annulée.
race-waiting-for-player = On attend quelqu’un
race-halted = Le jeu est à l’arrêt jusqu’au retour de l’un de ses joueurs.
race-rival-absent =
    { $away ->
        [yes] <name>{ $rival }</name> hors ligne
       *[no] <name>{ $rival }</name> ne joue pas
    }
race-rival-forfeits =
    { $calledOff ->
        [yes] Annulée dans <timer/>
       *[no] Forfait dans <timer/>
    }
race-still-there = Toujours là ? <timer/>
race-avoid-forfeit =
    { $betweenRounds ->
        [yes] Donne ton feu vert, ou tu risques de perdre cette partie classée par forfait.
       *[no] Joue une carte ou pioche, ou tu risques de perdre cette partie classée par forfait.
    }
race-chat-log = Messages
race-chat-empty = Personne n’a encore rien dit.
race-chat-off = L’admin de ce serveur a désactivé le chat.
race-chat-message = Message
race-chat-send = Envoyer
race-chat-mute = Chat et réactions en sourdine
race-chat-people = Sourdine, blocage, signalement
race-chat-spectator = { $name } (regarde)
race-stuck = Ça coince ?
race-vote-shortcut = Voter si le jeu est bloqué (V)
race-vote-explained = Quand personne ne peut jouer, les talons se décalent tout seuls. Pour aller plus vite, il faut l’accord de tous ceux qui jouent encore.
race-vote-shift = Décaler les talons
race-vote-shift-effect = Chaque talon donnera de nouvelles cartes.
race-vote-end = Finir la manche
race-vote-end-effect = Elle est comptée en l’état.
race-vote-withdraw = Retirer mon vote
race-vote-backers = Pour : { $names }
race-table-code = Code de la table
race-join = Rejoindre
race-watching-until-free = La table est complète : tu regardes jusqu’à ce qu’une place se libère.
race-seat-free = Une place est libre. Prends-la si tu veux jouer.
race-watching-locked = La table est verrouillée : tu peux seulement regarder.
race-no-such-table = Table introuvable
race-not-at-table = Pas à cette table
race-no-table-yet = Pas encore de table
race-new-match = Nouvelle partie
race-invited = On t’invite
race-invited-about = Voici Racing Demon, une course aux cartes rapide où tout le monde joue en même temps.
race-invited-full = La table est complète. Tu peux regarder jusqu’à ce qu’une place se libère.
race-invited-name = Comment doit-on t’appeler à table ?
race-wait-for-seat = Attendre une place
race-sit-down = S’asseoir
race-just-watch = Juste regarder

## ranking

ranking-leaderboard = Classement
ranking-no-leaderboard = Pas de classement
ranking-lead = Les cotes viennent des parties rapides entre humains.
ranking-best = Les mains les plus vives
ranking-empty = Personne n’a encore joué de partie classée ici. La première place est libre.
ranking-you = Toi
ranking-your-rank = Ton rang, sur { $players }
ranking-your-rating = Ta cote
ranking-matches = Tes parties
ranking-playing-as = Tu joues sous le nom <bdi>{ $name }</bdi>
ranking-progress = Progrès
ranking-quick-match = Partie rapide
ranking-played = Jouées
ranking-won = Gagnées
ranking-rated = Classées
ranking-rating = Cote
ranking-history = Historique
ranking-no-matches = Chaque course que tu termines sera ici, avec ses analyses et ses replays.
ranking-earlier = Parties précédentes
ranking-match-left = Quittée
ranking-match-won = Gagnée
ranking-match-place =
    { $shared ->
        [yes] { ranking-ordinal } ex æquo sur { $teams }
       *[no] { ranking-ordinal } sur { $teams }
    }
ranking-ordinal =
    { ORDINAL($place) ->
        [one] { $place }re place
       *[other] { $place }e
    }
ranking-not-rated = non classée
ranking-ended-early = écourtée
ranking-player-left = (abandon)
ranking-no-replays = Les replays de cette partie ne sont plus conservés.
ranking-round = Manche { $round }
ranking-device = Un autre appareil
ranking-device-text = Il n’y a pas de compte : ce navigateur détient la clé de ton nom, de ta cote et de tes parties. Un code permet de les partager avec un autre appareil.
ranking-get-code = Obtenir un code
ranking-your-code = Ton code
ranking-code-where = Sur l’autre appareil, ouvre <b>{ ranking-matches }</b> et saisis :
ranking-code-terms = Il marche une seule fois, pendant <timer/>. Quiconque le saisit devient toi, alors garde-le secret.
ranking-code-used = Le code a été utilisé. L’autre appareil a maintenant ton profil aussi.
ranking-code-expired = Le code a expiré. Ferme cette fenêtre pour en obtenir un autre.
ranking-have-code = Tu as un code ?
ranking-code-label = Code d’un autre appareil
ranking-use = Valider
ranking-claim-question = Passer à l’autre profil ?
ranking-claim-text = Ce navigateur ne sera plus { $name }. Ce nom, sa cote et ses statistiques seront perdus, sauf si un autre appareil les partage.
ranking-claim-yes = Utiliser le code
ranking-claimed-already = Ce navigateur joue déjà sous le nom « { $name } ».
ranking-erase = Effacer mon profil
ranking-erase-text = Supprime de ce serveur ton nom, ta cote, ton historique, tes statistiques et tes réussites.
ranking-erase-everything = Tout effacer…
ranking-erase-question = Tout effacer ?
ranking-erase-who = Cela efface le profil <b>{ $name }</b>.
ranking-former-player = Profil effacé
ranking-erase-warning = C’est définitif, et cela vaut pour tous tes appareils. Les historiques et les replays des autres afficheront « { $former } » à ta place.
ranking-erase-no = Le garder
ranking-erase-yes = Effacer pour de bon

## rating-change

rating-change = <hidden>Variation </hidden>{ $change }

## record

record-bad-number = Un numéro de donne compte de 1 à { $most } chiffres : { $typed } n’en est donc pas un.
record-ms-number = À partir de { $first }, les donnes ms de PySolFC utilisent un autre mélange, qui n’est pas distribué ici. La donne { $number } sans ms a d’autres cartes.
record-bad-card = { $typed } n’est pas une carte. Écris une valeur et une famille : AS, 7D, 10H.
record-bad-move = { $typed } n’est pas un coup. Écris turn, ou une carte et deux piles : JS w f.
record-bad-pile = { $typed } n’est pas une pile. Les piles sont r (ou r1 à r4), s, w, f, et t1 et suivantes.
record-json-value = valeur attendue
record-json-comma = séparateur ',' attendu
record-json-colon = séparateur ':' attendu
record-json-key = nom de propriété entre guillemets droits attendu
record-json-surplus = données en trop
record-json-string = chaîne non terminée
record-json-control = caractère de contrôle non valide
record-not-text = Ce n’est pas une sauvegarde, car ce n’est pas du texte UTF-8. Une sauvegarde est du JSON, enregistré en UTF-8.
record-illegal-move = Le coup { $number } ({ $move }) est interdit. { $why }
record-missing-key = Il manque "{ $key }" dans la sauvegarde.
record-too-long = Une sauvegarde compte au plus { $most } caractères.
record-too-deep = Une sauvegarde compte au plus { $most } niveaux de crochets ou d’accolades.
record-not-an-object = Une sauvegarde est un seul objet JSON, comme { $example }.
record-bad-game = "game" doit être un nom, comme "canfield".
record-bad-rules = "rules" doit être un objet, comme { $example }.
record-cut-short = Le JSON s’arrête avant la fin de la sauvegarde.
record-empty = Il n’y a pas de sauvegarde.
record-broken = Le JSON est incorrect à la colonne { $column }, à { $typed } : { $cause }.
record-repeated-key = La clé { $typed } a reçu deux valeurs différentes.
record-bad-deck = "deck" doit énumérer des cartes, comme "2D 9H JC ...".
record-in-deck = Carte { $number } du paquet : { $why }
record-wrong-deck =
    { $packs ->
        [1] Le paquet a { record-deck-size }, et il faut une fois chacune des 52.
       *[other] Le paquet a { record-deck-size }, et il faut deux fois chacune des 52.
    }
record-missing-cards = { $why } Il manque : { $cards }.
record-repeated-cards = { $why } En trop : { $cards }.
record-more-cards =
    { $count ->
        [one] { $cards } et { $count } autre
       *[other] { $cards } et { $count } autres
    }
record-bad-moves = "moves" doit être une liste, comme ["turn", "JS w f"].
record-in-move = Coup { $number } : { $why }
record-played-deal = "waste" doit être vide : seule une donne pas encore jouée peut être lue.
record-played-columns = Chaque pile de "{ $key }" doit contenir une seule carte, comme dans une nouvelle donne.
record-pile-size = Cartes dans "{ $key }" : { $count }, alors que le jeu { $game } en distribue { $wanted }.
record-wrong-foundations = Dans { $game }, "foundations" doit contenir { $cards }.
record-bad-cards = "{ $key }" doit énumérer des cartes, comme ["10H", "AS"].
record-in-key = Dans "{ $key }" : { $why }
record-deck-size =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
record-replay-too-long = Cette manche était trop longue pour un replay.
record-replay-no-seat = Cette place n’a pas reçu de cartes dans cette manche.

## replay

replay-title = Replay de { $game }, manche { $round }
replay-back = Retour à ton analyse
replay-play = Lecture
replay-pause = Pause
replay-position = Moment de la manche
replay-speed = Vitesse { $speed }×
replay-scores = Scores, et places d’où regarder
replay-this-round = Cette manche
replay-total = total { $points }
replay-share = Partager ce replay
replay-share-note = Le lien ne montre que les cartes vues par les spectateurs.
replay-whole-round = Toute la manche
replay-open-at = Ou l’ouvrir à { $time } :
replay-this-moment = Ce moment
replay-not-kept = Ce replay n’est plus conservé, ou sa manche n’est pas terminée.

## review

review-title = Ton analyse
review-lead = { $game }, manche { $round }
review-none = Pas d’analyse
review-watch = Voir le replay
review-replay = Replay
review-again = Rejouer ces cartes
review-challenge = Défier quelqu’un
review-cards-played = Cartes jouées
review-missed = Coups ratés
review-reaction = Réaction
review-seconds = { $seconds } s
review-not-yours = Une analyse porte sur ton propre jeu, et tu n’as pas joué cette donne.
review-too-long = Cette manche était trop longue pour être analysée.
review-time = Où est passé ton temps
review-reacting = Réaction
review-reacting-hint = Répondre à une nouvelle carte adverse
review-moving = Coups
review-moving-hint = Jusqu’à une seconde par autre coup
review-turning = Pioche
review-turning-hint = Jusqu’à une seconde par pioche
review-thinking = Réflexion
review-thinking-hint = Les pauses au-delà
review-away = Absence
review-away-hint = Hors ligne
review-moments = Ce qui t’a coûté le plus
review-no-moments = Aucun coup raté ou tardif n’a été trouvé.
review-fair = Seules les cartes que tu pouvais voir sont prises en compte.
review-guide = Analyse
review-previous = Moment précédent
review-next = Moment suivant
review-place = { $place } sur { $count }
review-heading =
    { $kind ->
        [gap] Une case restée vide
        [merge] Une case à libérer
        [card_up] Une carte oubliée
        [turned_past] Une carte sautée
        [beaten] Une pile perdue
        [late_call] Un stop tardif
        [early_call] Un stop trop tôt
       *[reserve] La réserve a attendu
    }
review-reserve-up =
    Pendant { $seconds } secondes, { FORM($card, "le") } de ta réserve aurait pu { $until ->
        [taken] monter, puis un adversaire a pris la pile.
        [ended] monter, puis la manche s’est terminée.
       *[other] monter.
    }
review-column-up =
    Pendant { $seconds } secondes, { FORM($card, "le") } de la colonne { $column } aurait pu { $until ->
        [taken] monter, puis un adversaire a pris la pile.
        [ended] monter, puis la manche s’est terminée.
       *[other] monter.
    }
review-waste-up =
    Pendant { $seconds } secondes, { FORM($card, "le") } de la défausse aurait pu { $until ->
        [taken] monter, puis un adversaire a pris la pile.
        [ended] monter, puis la manche s’est terminée.
       *[other] monter.
    }
review-reserve-down =
    Pendant { $seconds } secondes, { FORM($card, "le") } de ta réserve aurait pu aller sur la colonne { $until ->
        [ended] { $column }, puis la manche s’est terminée.
       *[other] { $column }.
    }
review-gap =
    Tu as laissé la colonne { $column } vide pendant { $seconds } secondes, alors que { FORM($card, "le") } attendait sur ta { $until ->
        [ended] réserve, puis la manche s’est terminée.
       *[other] réserve.
    }
review-merge =
    Pendant { $seconds } secondes, poser { FORM($card, "le") } sur la colonne { $column } aurait libéré une case pour ta { $until ->
        [ended] réserve, puis la manche s’est terminée.
       *[other] réserve.
    }
review-beaten =
    { $margin ->
        [0] { $rival } a devancé { FORM($card, "ton") } d’un cheveu sur une pile.
       *[other] { $rival } a devancé { FORM($card, "ton") } de { $margin } ms sur une pile.
    }
review-turned-past = En piochant, tu as laissé passer { FORM($card, "le") }, qui aurait pu monter.
review-losing-call = Ton stop a mis fin à la partie alors que tu étais derrière. Tu aurais pu continuer.
review-early-call =
    { $count ->
        [one] Tu as dit stop alors que { $cards } pouvait encore monter.
       *[other] Tu as dit stop alors que { $cards } pouvaient encore monter.
    }
review-listed-card = { FORM($card, "le") }
review-late-call =
    Tu aurais pu dire stop { $seconds } secondes plus tôt, et ton adversaire le plus fort t’a pris { $points ->
        [one] { $points } point
       *[other] { $points } points
    } entre-temps.
review-advice-reserve-up = Retiens la carte qu’attend ta réserve, et guette-la au centre.
review-advice-reserve-down = Dès que ta réserve ou une colonne change, essaie la réserve sur chaque colonne.
review-advice-gap = Remplis tout de suite une case vide avec ta réserve, avant de piocher de nouveau.
review-advice-merge = Cherche une colonne qui va sur une autre, car chaque case vide prend une carte de la réserve.
review-advice-card-up = Quand une carte arrive au centre, jette un œil au bas de tes colonnes.
review-advice-turned-past = Compare au centre chaque carte piochée, avant de piocher de nouveau.
review-advice-beaten = Quand une pile n’est plus qu’à une carte de la tienne, garde le doigt sur ta carte.
review-advice-late-call = Dis stop dès que ta réserve est vide et que tu n’as plus rien à monter.
review-advice-early-call = Avant de dire stop, monte ce que tu peux et regarde les totaux.
review-advice-away = Tu étais hors ligne presque toute la manche : il y a peu à juger.
review-advice-no-cards = Tu n’as joué aucune carte au centre : il y a peu à juger.
review-advice-hesitant = Tu rates peu de coups : fie-toi à ton premier regard et continue de piocher.
review-advice-none = Tu rates peu de coups et tu hésites rarement : essaie des adversaires plus rapides.

## rules

rules-waste-top = la carte du dessus de la défausse
rules-moves-single = Seule la dernière carte d’une colonne peut aller sur une autre colonne.
rules-moves-whole = Seule une colonne entière peut aller sur une autre colonne.
rules-moves-column = La dernière carte d’une colonne, ou la colonne entière, peut aller sur une autre colonne.
rules-moves-runs = Toute carte d’une colonne peut aller sur une autre colonne, avec toutes celles qui la recouvrent.
rules-moves-none = Les cartes ne passent pas d’une colonne à l’autre.
rules-heading-sets = Les carrés
rules-heading-foundations = Les fondations
rules-heading-aim = Le but
rules-heading-deal = La donne
rules-heading-columns = Les colonnes
rules-heading-gaps = Les cases vides
rules-heading-stock = Le talon
rules-heading-contests = Deux cartes pour une pile
rules-heading-round-end = La fin d’une manche
rules-heading-stuck = Quand personne ne peut jouer
rules-heading-scoring = Le décompte
rules-heading-match = La partie
rules-at-once = Tout le monde joue en même temps, sans attendre son tour.
rules-race-aim = Vide ta réserve avant les autres, et monte le plus de cartes possible sur les fondations.
rules-sets-aim = Vide la table en réunissant chaque valeur en un carré.
rules-solo-aim = Monte les { $count } cartes sur les fondations.
rules-packs =
    { $count ->
        [1] Le jeu se joue avec un paquet.
       *[other] Le jeu se joue avec deux paquets mélangés.
    }
rules-own-pack =
    { $pack ->
        [40] Chacun a un paquet de 40 cartes : de 1 à 10, en quatre couleurs.
       *[52] Chacun a un paquet de 52 cartes.
    }
rules-placed =
    { $base ->
        [twos] On sort les 2 pour ouvrir les fondations.
       *[aces] On sort les as pour ouvrir les fondations.
    }
rules-base-dealt = Une carte est distribuée sur une fondation, et fixe la valeur de départ.
rules-columns-dealt =
    { $count ->
        [1] Une carte ouvre l’unique colonne.
       *[other] Une carte ouvre chacune des { $count } colonnes.
    }
rules-extra-columns =
    { $players ->
        [2] À deux, chacun a { $count } colonnes.
       *[3] À trois, chacun a { $count } colonnes.
    }
rules-stock-dealt = Les autres cartes forment le talon.
rules-no-reserve = Il n’y a pas de réserve.
rules-fans =
    La réserve compte { $fans } éventails { $size ->
        [1]
            { $face ->
                [down] d’une carte, face cachée.
               *[up] d’une carte, face visible.
            }
       *[other]
            { $face ->
                [top] de { $size } cartes, dont celle du dessus est visible.
                [up] de { $size } cartes, toutes visibles.
               *[down] de { $size } cartes, face cachée.
            }
    }
rules-reserve-of-one = La réserve compte une seule carte, face visible.
rules-reserve =
    { $face ->
        [top] La réserve compte { $count } cartes, dont celle du dessus est visible.
        [up] La réserve compte { $count } cartes, toutes visibles.
       *[down] La réserve compte { $count } cartes, face cachée.
    }
rules-no-foundations = Il n’y a pas de fondations où jouer.
rules-set-leaves = Quand une colonne réunit les quatre cartes d’une valeur, elles quittent aussitôt la table.
rules-base-from-fan = Ton premier coup monte la carte du dessus d’un éventail sur une fondation, ce qui fixe la valeur de départ.
rules-base-from-column = Ton premier coup monte la carte de la colonne de ton choix sur une fondation, ce qui fixe la valeur de départ.
rules-columns-close-up = Cette colonne disparaît, et les autres se resserrent.
rules-shared-foundations = Les fondations sont au centre, et tout le monde peut jouer sur chacune d’elles.
rules-race-foundation =
    { $pack ->
        [40] Tout 1 en ouvre une, qui monte dans la même couleur jusqu’au 10.
       *[52] Tout as en ouvre une, qui monte dans la même famille jusqu’au roi.
    }
rules-foundations-start =
    { $base ->
        [aces] Chacune des { $count } fondations commence par un as.
        [twos] Chacune des { $count } fondations commence par un 2.
       *[other] Chacune des { $count } fondations commence par une carte de la valeur de départ.
    }
rules-solo-foundation =
    { $base ->
        [aces] Elle monte dans la même famille jusqu’à compter 13 cartes.
       *[other] Elle monte dans la même famille, l’as venant après le roi, jusqu’à compter 13 cartes.
    }
rules-founded-stays = Une carte posée sur une fondation y reste.
rules-column-end = la dernière carte d’une colonne
rules-playable = Tu peux jouer { LIST($cards, type: "or") }, mais rien ne t’y oblige.
rules-hidden-reserve = La réserve ne sert qu’à remplir les cases vides, mais sa dernière carte est retournée et peut aussi être jouée.
rules-column-limit = Une colonne contient au plus { $count } cartes.
rules-slide = Tant que tu as une case vide, une carte peut se glisser sous une colonne dont la première carte va sur elle.
rules-fan-top = la carte du dessus d’un éventail
rules-reserve-top = la carte du dessus de la réserve
rules-no-building = On ne construit pas sur les colonnes.
rules-build-rank = Une carte peut se poser sur une autre de même valeur.
rules-build-suits =
    { $build ->
        [alternate] Les colonnes se construisent en descendant, en alternant rouge et noir.
        [suit] Les colonnes se construisent en descendant, dans la même famille.
       *[any] Les colonnes se construisent en descendant, sans tenir compte des familles.
    }
rules-build-colours =
    { $build ->
        [alternate] Les colonnes se construisent en descendant, en alternant couleurs chaudes (rouge ou jaune) et froides (bleu ou vert).
        [suit] Les colonnes se construisent en descendant, dans la même couleur.
       *[any] Les colonnes se construisent en descendant, sans tenir compte des couleurs.
    }
rules-nothing-on-ace =
    { $pack ->
        [40] Rien ne se pose sur un 1.
       *[52] Rien ne se pose sur un as.
    }
rules-nothing-on-base = Rien ne se pose sur une carte de la valeur de départ. Hormis ce cas, un roi se pose sur un as.
rules-king-on-ace = Un roi se pose sur un as.
rules-any-run = une carte ou une suite prise dans une colonne
rules-any-end = la dernière carte d’une colonne
rules-gap-takes = Tu peux remplir une case vide avec { LIST($cards, type: "or") }.
rules-gap-at-once = Une case vide est aussitôt remplie par la réserve.
rules-gap-by-hand = Tant qu’il y a une réserve, une case vide ne prend que { $card }, quand tu décides de l’y mettre.
rules-gap-takes-later = Une fois la réserve épuisée, tu peux remplir une case vide avec { LIST($cards, type: "or") }.
rules-draw =
    { $count ->
        [1] Pioche les cartes une par une, et pose-les sur la défausse.
       *[other] Pioche { $count } cartes à la fois, ou ce qu’il en reste, et pose-les sur la défausse.
    }
rules-one-pass = Tu n’as droit qu’à un passage du talon.
rules-another-pass = Quand le talon est vide, retourne la défausse, sans la mélanger, pour un nouveau passage.
rules-unlimited-passes = Le nombre de passages est illimité.
rules-passes = Tu as droit à { $count } passages en tout.
rules-quicker-stays = La carte la plus rapide reste.
rules-slower-returns = L’autre va sur une deuxième fondation qui l’accepte, ou sinon retourne d’où elle vient.
rules-credit = Le retard d’une connexion lente ne te pénalise pas, jusqu’à { $ms } ms.
rules-no-credit = La première carte arrivée au serveur compte comme la plus rapide.
rules-call = Une fois ta réserve vide, tu peux dire stop, ce qui termine la manche pour tout le monde.
rules-after-call = Tu peux d’abord continuer à marquer, mais aucun coup ne compte après le stop.
rules-ends-when-empty = La manche se termine pour tout le monde dès qu’une réserve est vide.
rules-after-empty = Aucun coup ne compte ensuite.
rules-progress = Le jeu progresse quand une carte monte sur une fondation, ou passe d’une réserve ou d’une défausse à une colonne.
rules-shift-when = Les talons se décalent quand personne ne peut progresser, après { $seconds } secondes sans progrès, ou sur un vote unanime.
rules-shift-how = Lors d’un décalage, chaque défausse est remise au talon, et la carte du dessus de chaque talon passe dessous.
rules-stuck-end = Après { $count } décalages de suite sans progrès, ou sur un vote unanime, la manche se termine et est comptée en l’état.
rules-idle = On n’attend pas une personne hors ligne ou inactive depuis { $seconds } secondes.
rules-card-scores = Chacune de tes cartes sur une fondation rapporte 1 point.
rules-penalty =
    { $points ->
        [one] Chaque carte restée dans ta réserve coûte { $points } point.
       *[other] Chaque carte restée dans ta réserve coûte { $points } points.
    }
rules-call-bonus =
    { $points ->
        [one] La première personne à dire stop gagne { $points } point de plus.
       *[other] La première personne à dire stop gagne { $points } points de plus.
    }
rules-empty-bonus =
    { $points ->
        [one] La première personne à vider sa réserve gagne { $points } point de plus.
       *[other] La première personne à vider sa réserve gagne { $points } points de plus.
    }
rules-king-bonus =
    { $points ->
        [one] Chacun de tes rois sur une fondation rapporte { $points } point de plus.
       *[other] Chacun de tes rois sur une fondation rapporte { $points } points de plus.
    }
rules-ten-bonus =
    { $points ->
        [one] Chacun de tes 10 sur une fondation rapporte { $points } point de plus.
       *[other] Chacun de tes 10 sur une fondation rapporte { $points } points de plus.
    }
rules-set-rounds =
    { $count ->
        [one] La partie se joue en { $count } manche.
       *[other] La partie se joue en { $count } manches.
    }
rules-target = La partie se termine après une manche où le total de quelqu’un atteint { $points }.
rules-large-table =
    { $count ->
        [one] À { $players } joueurs ou plus, elle se joue plutôt en { $count } manche.
       *[other] À { $players } joueurs ou plus, elle se joue plutôt en { $count } manches.
    }
rules-winner = Le plus haut total gagne ; en cas d’égalité en tête, on joue une manche de plus.
rules-most-rounds = Aucune partie ne dépasse { $count } manches.
rules-partners = Les partenaires partagent un paquet, des piles et un score, et peuvent déplacer des cartes en même temps.
rules-form = Ta forme est la moyenne de la meilleure moitié de tes manches. La référence est la meilleure forme de la table, ou { $points } si c’est plus.
rules-allowance = À chaque manche, tu reçois des points d’avance : l’écart entre ta forme et la référence, plus les deux tiers de ton retard sur la personne en tête.
rules-no-marking = Les cartes qui peuvent monter sur une fondation ne sont repérées pour personne.
rules-pack-costs = Chaque paquet coûte { $dollars } $.
rules-set-pays = Chaque carte d’un carré complet rapporte { $dollars } $.
rules-foundation-pays = Chaque carte sur une fondation, cartes de départ comprises, rapporte { $dollars } $.
rules-play-money = C’est de l’argent fictif, et ton solde se reporte d’une partie à l’autre.

## saved-replay

saved-replay-title = Voir une manche enregistrée
saved-replay-lead = Choisis une manche enregistrée par l’arène des bots. Le fichier reste sur cet appareil.
saved-replay-refused = Ce fichier n’est pas un replay enregistré, ou il est abîmé.
saved-replay-open = Ouvrir un replay
saved-replay-another = En ouvrir un autre

## season

season-numbered = Saison { $number }
season-standings = Classement
season-standings-title = Le classement de la saison
season-standings-of = Classement : { $season }
season-no-matches = Le classement commence quand deux membres terminent une partie.
season-method =
    { $needed ->
        [1] Une partie rapporte de 100 points pour la première place à 0 pour la dernière, et les membres sont classés selon leur moyenne.
       *[other] Une partie rapporte de 100 points pour la première place à 0 pour la dernière, et les membres sont classés selon leur moyenne, après { $needed } parties jouées.
    }
season-choose-member = Choisis un membre pour voir ses face-à-face.
season-show-all = Voir les { $count }
season-match-count =
    { $matches ->
        [one] { $matches } partie
       *[other] { $matches } parties
    }
season-evening-count =
    { $evenings ->
        [one] { $evenings } soirée
       *[other] { $evenings } soirées
    }
season-played =
    { $wins ->
        [one] { season-match-count } · { $wins } gagnée
       *[other] { season-match-count } · { $wins } gagnées
    }
season-too-few-played = { season-match-count } sur les { $needed } requises
season-facts-open = Depuis le { $start } · { season-evening-count } · { season-match-count }
season-facts-closed = Du { $start } au { $end } · { season-evening-count } · { season-match-count }
season-export =
    { $sheet ->
        [standings] Classement (CSV)
       *[matches] Parties (CSV)
    }
season-export-file =
    { $sheet ->
        [standings] { $club } { $season } classement
       *[matches] { $club } { $season } parties
    }
season-close = Clore la saison
season-close-title = Clore la saison ?
season-name = Nom de la saison
season-close-yes = La clore
season-close-text =
    { $count ->
        [one] { $names } remporte le titre.
       *[other] { $names } se partagent le titre.
    } La saison est conservée sous ce nom, et tout le monde commence la suivante à égalité. C’est définitif.
season-place = Rang
season-average = Moyenne
season-matches = Parties
season-won = Gagnées
season-head-to-head = Face-à-face
season-ahead-behind = Devant–derrière
season-against-spoken = { $ahead } fois devant, { $behind } fois derrière, { $level } fois à égalité
season-form = Forme
season-form-hint = Chaque point est la moyenne des { $evenings } dernières soirées d’un membre.
season-form-spoken = Forme. { $lines }
season-evenings = Soirées
season-earlier-evenings = Soirées précédentes
season-evening-facts =
    { $players ->
        [one] { season-match-count } · { $players } joueur
       *[other] { season-match-count } · { $players } joueurs
    }
season-evening-best = En tête de la soirée :
season-match-facts =
    { $tournament ->
        [yes] Tournoi de { $game }
       *[no] { $game }
    } · { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    } · { $time }
season-place-and-player = Rang et nom
season-score = Score
season-points = Points
season-champion = Vainqueur
season-champion-of =
    { $count ->
        [one] Vainqueur · <bdi>{ $season }</bdi>
       *[other] Vainqueurs · <bdi>{ $season }</bdi>
    }
season-champion-spoken =
    { $count ->
        [one] Vainqueur :
       *[other] Vainqueurs :
    }
season-bests = Records
season-best =
    { $kind ->
        [round] Meilleure manche
        [out] Fin la plus rapide
        [margin] Plus large victoire
       *[streak] Victoires de suite
    }
season-all = Toutes les saisons
season-listed-open = { season-match-count } · en cours
season-listed-closed = { season-match-count } · { $end }
season-unknown = Cette saison n’existe pas dans ce club.
season-unknown-evening = Cette soirée n’existe pas dans cette saison.
season-unplayed = Cette saison n’a pas encore eu de partie.
season-too-many = Un club peut clore { $most } saisons, et celui-ci a atteint cette limite.
season-asked-too-often = Ton adresse a demandé trop de résultats. Attends un peu.

## session

session-banned = L’admin de ce serveur t’en a interdit l’accès.
session-erased = Ce profil a été effacé. Reconnecte-toi.
session-not-local = Seule la personne devant la machine qui héberge le jeu peut faire cela.
session-no-table = Tu n’es à aucune table. Crées-en une ou rejoins-en une d’abord.
session-departing = Tu es en train de quitter cette table.
session-watching = Tu regardes, et tu n’as pas de place à cette table.
session-switched-off =
    { $switch ->
        [chat] L’admin de ce serveur a désactivé le chat.
       *[public-tables] L’admin de ce serveur a désactivé les tables publiques.
    }
session-too-fast = Doucement : cela fait trop à la fois.
session-too-many-tables = Ton adresse a ouvert trop de tables. Réessaie plus tard.
session-too-many-matches = Ton adresse a commencé trop de parties. Réessaie plus tard.
session-too-many-players = Ton adresse a créé trop de profils et de parties. Réessaie plus tard.
session-too-many-imports = Ton adresse a importé trop de coups. Réessaie plus tard.
session-too-many-moves = Ton adresse a joué trop de très longues parties. Réessaie plus tard.
session-too-many-codes = Ton adresse a essayé trop de codes incorrects. Attends un peu.
session-too-many-replays = Cela fait trop de replays à la fois. Attends un peu.
session-newer-format = Cela a été enregistré par une version plus récente du serveur.
session-no-storage = Le serveur n’a pas accès à son stockage pour l’instant.
session-no-storage-try-again = { session-no-storage } Réessaie dans un moment.
session-storage-full = Le stockage du serveur est plein : l’opération n’a pas abouti. Réessaie plus tard.
session-storage-silent = Le stockage du serveur ne répond plus : l’opération a peut-être abouti, ou non. Vérifie dans un moment.
session-failed = Le serveur n’y est pas arrivé. Réessaie.

## settings

settings-save-name = Enregistrer
settings-name-saved = Ton nom est enregistré.
settings-language = Langue
settings-as-device = Selon l’appareil
settings-theme = Thème
settings-theme-light = Clair
settings-theme-dark = Sombre
settings-large-print = Cartes à gros caractères
settings-left-handed = Disposition pour gauchers
settings-mark-playable = Repérer les cartes à monter
settings-mark-playable-hint = Entoure tes cartes qui vont sur une fondation, sauf si la partie est classée ou si l’hôte l’interdit.
settings-group-suits = Fondations par famille
settings-group-suits-hint = Chaque famille a ses propres emplacements.
settings-sound = Son
settings-vibration = Vibrations
settings-auto-call = Dire stop pour moi
settings-auto-call-hint = En course, termine la manche dès que ta réserve est vide.
settings-auto-found = Monter les cartes sûres
settings-auto-found-hint = En réussite, monte sur les fondations les cartes dont tu n’as plus besoin.
settings-winnable = Donnes gagnables seulement
settings-winnable-off = Non
settings-winnable-easy = Faciles
settings-winnable-medium = Moyennes
settings-winnable-hard = Difficiles
settings-winnable-any = Variées
settings-ignored = Sourdines et blocages

## setup

setup-match = La partie
setup-house-rules = Règles maison
setup-game = Jeu
setup-standard = Règles standard
setup-which-game = Quel jeu ?
setup-gentlest = le plus doux
setup-fair = un bon adversaire
setup-best = le plus fort
setup-which-level = Quel niveau de bot ?
setup-which-style = Quel style ?
setup-range = Un nombre de { $low } à { $high }.
setup-bad-number = { $typed } ne convient pas.
setup-use = Adopter ces règles
setup-back-to-standard = Revenir aux règles standard
setup-house-rules-for = Règles maison pour { $title }
setup-a-number = un nombre

## sheet

sheet-adjourned = La partie est ajournée
sheet-after-rounds =
    { $rounds ->
        [one] Après { $rounds } manche.
       *[other] Après { $rounds } manches.
    }
sheet-come-back =
    { $kept ->
        [yes] Reviens pour continuer, avec ceux qui seront là.
       *[no] Reviens sous 30 jours pour continuer, avec ceux qui seront là.
    }
sheet-voided = La manche { $round } a été invalidée
sheet-stands =
    { $rounds ->
        [one] La partie en reste où elle était après { $rounds } manche.
       *[other] La partie en reste où elle était après { $rounds } manches.
    }
sheet-round-took = La manche { $round } a duré { $time }.
sheet-you-sat-out = Tu ne l’as pas jouée, et tu n’as perdu aucun point.
sheet-bot-out = Un bot a fini
sheet-nobody-out = Personne n’a fini
sheet-you-out = Tu as fini
sheet-out =
    { $count ->
        [one] <name>{ $team }</name> a fini
       *[other] <name>{ $team }</name> ont fini
    }
sheet-you-won = Tu as gagné la partie
sheet-won =
    { $count ->
        [one] <name>{ $team }</name> a gagné la partie
       *[other] <name>{ $team }</name> ont gagné la partie
    }
sheet-share = { $names } se partagent la première place
sheet-you-share = { $names }, vous partagez la première place
sheet-you = Toi
sheet-no-result = Pas de résultat
sheet-everyone-left = Tout le monde est parti.
sheet-won-with =
    Avec { $points ->
        [one] { $points } point
       *[other] { $points } points
    } en { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }.
sheet-ended-by-host = L’hôte a arrêté la partie ici.
sheet-walkover = Tous les autres sont partis ou ont cessé de jouer.
sheet-cards-played =
    { $count ->
        [one] { $count } jouée
       *[other] { $count } jouées
    }
sheet-cards-left = reste { $count }
sheet-bonus = bonus { $points }
sheet-sat-out = N’a pas joué la manche { $round }
sheet-undealt = Pas encore en jeu : { $names }.
sheet-scoring = Une carte jouée au centre rapporte 1 point.
sheet-penalty =
    { $points ->
        [one] Une carte restée dans la réserve coûte { $points } point.
       *[other] Une carte restée dans la réserve coûte { $points } points.
    }
sheet-extra-note = « Avance » désigne les points du handicap. Ils comptent dans le total. Qui ne touche aucune carte n’en reçoit pas.
sheet-margin = { $ms } ms
sheet-replay = Revoir la manche { $round }
sheet-cards-of = Les cartes de la manche { $round }
sheet-learn-from = Les leçons de la manche { $round }
sheet-left-match = A quitté la partie
sheet-this-round = Cette manche
sheet-allowance = Avance
sheet-round = Manche
sheet-extra = Avance
sheet-total = Total
sheet-figures = Mains vives
sheet-figures-spoken = Les chiffres de chacun
sheet-player = Nom
sheet-pace = Cartes par minute
sheet-contests = Duels gagnés–perdus
sheet-closest = Plus petit écart
sheet-match = La partie
sheet-export-csv = Exporter en CSV
sheet-export-json = Exporter en JSON
sheet-race-again = Rejouer ces cartes
sheet-challenge = Défier quelqu’un
sheet-review-hint = Revois les moments qui t’ont coûté le plus.
sheet-review = Analyse
sheet-for-host = Pour l’hôte
sheet-rematch = Revanche
sheet-next-round = Manche suivante
sheet-chart = Totaux après chaque manche. { $lines }
sheet-rivals-found = Adversaires trouvés
sheet-rivals-found-lead = Les cartes sont distribuées dès que tout le monde est assis.
sheet-no-rival = Aucun adversaire n’a pris place : la partie a été annulée. Elle ne compte pas.
sheet-unrated-rematch = Revanche amicale
sheet-rating = Cote <b>{ $rating }</b> <change/>
sheet-scripted = <name>{ $player }</name> a joué plus vite qu’aucune main ne le peut : cette partie ne lui rapporte rien, et ne coûte rien à ses adversaires.
sheet-rulings = Les décisions de l’hôte
sheet-handicap = Handicap automatique
sheet-handicap-hint = Les moins rapides reçoivent des points d’avance à chaque manche, pour que chacun puisse gagner.
sheet-marking = Permettre le repérage
sheet-marking-hint = Chacun peut faire repérer ses cartes jouables au centre.
sheet-adjourn = Ajourner la partie
sheet-end = Terminer la partie
sheet-void-text = Ses points ne compteront pour personne. C’est définitif.
sheet-void = Invalider la manche { $round }
sheet-void-question = Invalider la manche { $round } ?
sheet-adjourn-question = Ajourner la partie ?
sheet-adjourn-text = Chacun garde sa place et ses points, et la partie reprendra avec ceux qui reviennent.
sheet-end-question = Terminer la partie ?
sheet-end-text = Qui mène après la manche { $round } gagne. C’est définitif.
sheet-round-lost = La manche en cours est invalidée.

## site

site-uninvited = { $server } n’est accessible qu’avec un lien d’invitation.
site-uninvited-wrong-link = { site-uninvited } Le tien est incomplet, ou a été remplacé.
site-uninvited-contact = { $why } Pour en demander un : { $contact }
site-this-server = Ce serveur
site-invitations-reset = Les invitations viennent d’être réinitialisées. Reconnecte-toi.
site-you = Qui tu es
site-you-no-accounts = Il n’y a ni comptes, ni mots de passe, ni publicités, ni traceurs.
site-you-device = Ton appareil garde un secret tiré au hasard, ainsi que tes réglages. Un navigateur peut aussi garder ce secret dans un cookie.
site-you-fingerprint = Le serveur te reconnaît à une empreinte de ce secret.
site-you-profile = Il conserve ton nom et tes derniers noms, les personnes que tu as mises en sourdine ou bloquées, ton éventuelle entrée sur invitation, et toute privation de parole ou d’accès décidée par son admin.
site-games = Tes parties
site-games-results = Ta cote, tes résultats, tes statistiques et tes réussites sont conservés jusqu’à ce que tu les effaces.
site-games-clubs = Un club conserve les noms et les résultats de ses membres, et le jour de leur dernière visite.
site-games-replays =
    Chaque coup d’une course est conservé pour son replay, pendant { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } au plus. Une partie inachevée peut être conservée plus longtemps.
site-games-challenges = Un résultat est conservé jusqu’à 30 jours pour un défi, et 8 pour une course du jour.
site-games-last-race =
    { $days ->
        [one] Le moment et le lieu de ta dernière course sont conservés { $days } jour.
       *[other] Le moment et le lieu de ta dernière course sont conservés { $days } jours.
    }
site-chat = Le chat
site-chat-recent = Le chat n’est pas stocké. Une table s’en souvient pendant { $minutes } minutes, pour ceux qui se reconnectent.
site-chat-reports =
    Seule exception : un signalement conserve pour l’admin le chat récent de la table, pendant { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
site-address = Ton adresse réseau
site-address-not-stored = Elle n’est pas stockée avec ton profil.
site-address-daily-race = Une course du jour en garde une empreinte pendant 8 jours, pour indiquer sur son tableau ceux qui n’ont pas été les premiers à voir les cartes depuis cette adresse.
site-address-limits = Le serveur compte ce que chaque adresse utilise, et note dans son journal celles qui atteignent une limite.
site-address-logs = Le serveur web ou l’hébergeur de l’admin peut tenir ses propres journaux.
site-seen = Qui voit ces données
site-seen-name = Les autres joueurs voient ton nom aux tables, dans les replays, dans tes clubs, dans la liste des tables publiques et dans les classements.
site-seen-figures = Depuis le classement, tout le monde peut consulter ta cote et tes chiffres de course, jour par jour. Ils ne nomment ni table, ni club, ni adversaire.
site-seen-feed = Ce serveur publie aussi les noms et les scores dans un flux, pour des tableaux d’affichage.
site-seen-operator = L’admin peut lire tout ce qui est stocké.
site-erasing = Effacer ces données
site-erasing-how = Dans un navigateur, la page « Tes parties » a un bouton qui efface ton profil.
site-erasing-name = Les résultats et les replays des autres affichent alors « { $name } » à ta place.
site-erasing-fingerprint = Seule l’empreinte reste, avec un éventuel bannissement.
site-erasing-backups = Les copies de sécurité de l’admin gardent ces données jusqu’à leur suppression.

## solo

solo-hint = Indice
solo-undo = Annuler
solo-redo = Refaire
solo-new-deal = Redonner
solo-pause-key = Pause (P)
solo-pause-at = <hidden>Pause à</hidden><time/>
solo-resume-at = <hidden>Reprendre à</hidden><time/>
solo-balance = Solde { $amount }
solo-pass = Passage { $pass } sur { $passes }
solo-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
solo-winnable =
    { $difficulty ->
        [easy] Gagnable, facile
        [medium] Gagnable, moyenne
        [hard] Gagnable, difficile
       *[any] Gagnable
    }
solo-daily-deal = Donne du { $day }
solo-numbered-deal = Donne { $deal }
solo-assisted = Avec aide
solo-uncounted = Ne compte pas
solo-house-rules =
    { $count ->
        [one] { $count } règle maison
       *[other] { $count } règles maison
    }
solo-finish-game = Terminer cette partie
solo-restart-deal = Recommencer cette donne
solo-options = Jeu et options
solo-number-and-link = Numéro et lien de la donne
solo-daily-deals = Donnes du jour
solo-export = Exporter cette partie
solo-import = Importer une partie
solo-play-another = En jouer une autre
solo-deal-number = Numéro de donne
solo-deal = Distribuer
solo-next-number = Numéro suivant
solo-todays-deal = { $game } : donne du jour
solo-no-number = Cette partie vient d’une sauvegarde : elle n’a pas de numéro de donne.
solo-this-deal = C’est la donne { $deal }. Son lien distribue les mêmes cartes à tout le monde.
solo-deal-link = Lien vers cette donne
solo-pile-cards = Ses cartes, de la première à la dernière
solo-pile-stuck = Aucune de ces cartes ne peut bouger.
solo-pile-to-foundation = { CAPITAL($card) } sur une fondation
solo-pile-to-column = { CAPITAL($card) } sur la colonne { $column }
solo-changed = La partie a changé depuis ta demande. { $question }
solo-give-up-question = Abandonner la partie en cours ?
solo-give-up-yes = Abandonner
solo-give-up-no = La continuer
solo-give-up-go-back = Revenir à cette partie
solo-ending-uncounted = Une nouvelle donne mettrait fin à ta partie ({ $game }), qui ne compte pas dans tes statistiques.
solo-ending-lost =
    Une nouvelle donne mettrait fin à ta partie ({ $game }), qui compterait comme { $money ->
        [pays] perdue et te rapporterait { $amount } $.
        [costs] perdue et te coûterait { $amount } $.
       *[none] perdue.
    }
solo-ending-moves = Cette sauvegarde annulerait les coups joués depuis son export.
solo-at-stake-deal =
    { $moves ->
        [one] { $warning } Il s’agit de la donne { $deal }, avec { $moves } coup joué.
       *[other] { $warning } Il s’agit de la donne { $deal }, avec { $moves } coups joués.
    }
solo-at-stake-record =
    { $moves ->
        [one] { $warning } Cette partie vient d’une sauvegarde, avec { $moves } coup joué.
       *[other] { $warning } Cette partie vient d’une sauvegarde, avec { $moves } coups joués.
    }
solo-import-question = Importer cette sauvegarde ?
solo-import-yes = Importer
solo-export-question = Exporter avant la fin de la partie ?
solo-export-warning = Une sauvegarde montre les cartes cachées : une victoire sera notée « avec aide » et ne comptera pas pour le meilleur temps.
solo-export-yes = Exporter
solo-restart-question = Recommencer cette donne ?
solo-restart-warning = Tes coups sont annulés et le chrono repart de zéro. Un appui sur Refaire rétablit le tout.
solo-restart-unaided-warning = { solo-restart-warning } Une victoire sera notée « avec aide ».
solo-restart = Recommencer
solo-restart-no = Continuer
solo-as-good-as-won = Cette partie est pour ainsi dire gagnée.
solo-finish = La terminer
solo-stuck = Il ne reste aucun coup utile.
solo-deal-again = Redonner
solo-played-out = Partie terminée
solo-tally-time = Temps
solo-tally-moves = Coups
solo-tally-streak = Série
solo-tally-winnings = Gains
solo-tally-balance = Solde
solo-uncounted-seen = Cette partie ne compte pas, car tu avais déjà vu ses cartes ou sa solution. La terminer n’a changé ni tes statistiques ni ton solde.
solo-uncounted-record = Cette partie ne compte pas, car elle vient d’une sauvegarde. La terminer n’a changé ni tes statistiques ni ton solde.
solo-won-assisted = Cette victoire est notée « avec aide », car tu as annulé un coup, consulté le coach ou fait un export.
solo-wins =
    { $won ->
        [one] { $game } : tu as gagné { $won } partie sur { $played }.
       *[other] { $game } : tu as gagné { $won } parties sur { $played }.
    }
solo-house-wins =
    { $won ->
        [one] { $game } : tu as gagné { $won } partie sur { $played } avec des règles maison.
       *[other] { $game } : tu as gagné { $won } parties sur { $played } avec des règles maison.
    }
solo-best-time = C’est ton meilleur temps.
solo-house-best-time = C’est ton meilleur temps avec des règles maison.
solo-play-again = Rejouer
solo-file-unreadable = Impossible de lire { $file }.
solo-file-too-large = { $file } est trop gros pour être la sauvegarde d’une seule partie.
solo-not-won-yet = Cette partie n’est pas encore gagnée à coup sûr.
solo-nothing-to-undo = Il n’y a aucun coup à annuler.
solo-nothing-after = Il n’y a aucun coup à annuler après le coup { $move }.
solo-nothing-to-redo = Il n’y a aucun coup à refaire.
solo-too-many-moves = Une partie compte au plus { $most } coups. Annules-en quelques-uns, ou redonne.
solo-too-many-records = Cela fait trop de longues sauvegardes à la fois. Attends un peu.
solo-cannot-export = Seule une réussite peut être exportée en sauvegarde.
solo-none-winnable = Aucune donne gagnable n’a été trouvée avec ces règles. Change-les, ou désactive « { settings-winnable } ».
solo-standard-rules-only = On ne connaît de donnes gagnables qu’avec les règles standard d’une réussite.

## statistics

statistics-lead = Une réussite compte dès que tu la gagnes, ou que tu l’abandonnes après un coup. Elle ne compte pas si elle vient d’une sauvegarde, ou si tu as déjà joué ses cartes.
statistics-progress = Tes progrès en course
statistics-by-game = Par jeu
statistics-table = Statistiques par jeu
statistics-none = Rien pour l’instant. <a>Fais une partie de Canfield.</a>
statistics-house-game = { $game }, règles maison
statistics-game = Jeu
statistics-played = Jouées
statistics-won = Gagnées
statistics-assisted = Avec aide
statistics-streak = Série
statistics-best-streak = Meilleure série
statistics-best-time = Meilleur temps
statistics-founded = Cartes montées
statistics-balance = Solde casino
statistics-reset = Remettre à zéro
statistics-reset-question = Remettre à zéro tes statistiques de réussites ?
statistics-reset-warning = Cela efface pour de bon les chiffres de tes réussites, ton solde casino et tes réussites passées. Tes donnes du jour, tes courses et tes parties en cours restent.
statistics-reset-yes = Remettre à zéro
statistics-reset-no = Les garder
statistics-past-games = Réussites passées
statistics-dailies = Les donnes du jour comptent dans <a>leur calendrier</a>, et non dans les chiffres ci-dessus.
statistics-past-won = { $game } : victoire
statistics-past-lost =
    { $cards ->
        [one] { $game } : défaite, avec { $cards } carte montée
       *[other] { $game } : défaite, avec { $cards } cartes montées
    }
statistics-past-assisted = avec aide
statistics-past-house-rules = règles maison
statistics-show-last = Voir les { $count } dernières

## table

table-not-dealt = Les cartes ne sont pas encore distribuées.
table-counting-down = Attends la fin du compte à rebours.
table-paused = Le jeu est en pause.
table-round-over = La manche est terminée.
table-game-over = La partie est terminée.
table-beaten =
    { $margin ->
        [0] { CAPITAL(FORM($card, "autre")) } a pris la place avant.
       *[other] { CAPITAL(FORM($card, "autre")) } a pris la place { $margin } ms plus tôt.
    }
table-closed = Cette table est fermée.
table-removed = L’hôte t’a retiré l’accès à cette table.
table-left = Tu as quitté cette table.
table-no-programs = Les parties classées sont réservées aux humains. Un programme est le bienvenu à toute autre table.
table-forfeited = Tu as quitté cette partie classée, ou cessé de jouer : elle compte comme une défaite.
table-called-off = Cette partie classée a été annulée, car personne ne jouait. Elle ne compte pas.
table-log-full = Le journal de cette table est plein. Ouvre une nouvelle table.
table-unknown = Aucune table n’a ce code. Elle a peut-être fermé.
table-unknown-race = Aucune table de course n’a ce code.
table-set-cards = Cette course a des cartes imposées : personne d’autre ne peut la regarder ni la rejoindre.
table-locked = L’hôte a verrouillé cette table.
table-code-length = Le code d’une table compte { $length } lettres et chiffres.
table-too-many-tables = Tu joues déjà à { $tables } tables. Quittes-en une d’abord.
table-spectators-full = Cette table a déjà ses { $spectators } spectateurs.
table-code-in-use = Ce code est déjà pris.
table-server-restarting = Le serveur redémarre.
table-server-fault = Le serveur n’y est pas arrivé. C’est notre faute, pas la tienne.
table-newer-server = Cette table appartient à une version plus récente du serveur.
table-no-seat = Tu n’as pas de place à cette table.
table-next-round = Tu recevras des cartes à la manche suivante.
table-solo-only = C’est réservé aux réussites : on ne reprend aucun coup dans une course.
table-race-only = C’est réservé aux courses, et ceci est une réussite.
table-one-round = Cette table ne sert qu’à une manche, avec des cartes et des bots imposés.
table-attempt-unpausable = Un essai qui compte ne peut pas être mis en pause.
table-dealt-for-you = À cette table, la manche suivante est distribuée automatiquement.
table-already-dealt = La manche est déjà distribuée.
table-no-host = Une partie classée n’a pas d’hôte : personne ne peut faire cela.
table-host-only = Il n’y a que l’hôte qui puisse faire cela.
table-other-round = Cela concernait la manche { $meant }, et non la manche { $current }.
table-someone-out = Trop tard : quelqu’un a fini.
table-early-call =
    { $left ->
        [one] Tu pourras dire stop quand ta réserve sera vide. Il y reste { $left } carte.
       *[other] Tu pourras dire stop quand ta réserve sera vide. Il y reste { $left } cartes.
    }
table-too-fast = Doucement : cette table permet { $plays } coups par seconde, en moyenne.
table-nobody-to-deal-to = Il n’y a personne à qui distribuer.
table-public-unpausable = Seule une partie privée peut être mise en pause.
table-nothing-to-pause = Il n’y a pas de manche en cours à mettre en pause.
table-no-style = Seuls les bots de niveau 1 à { $level } ont un style.
table-rules-fixed = Les règles se changent entre deux parties, pas pendant.
table-teams-fixed = Les équipes se changent entre deux parties, pas pendant.
table-club-access = Les tables d’un club sont ouvertes à tous ses membres, et à eux seuls.
table-between-rounds-only = Cela se change entre deux manches, pas pendant.
table-stand-in-only-away = Un bot ne remplace qu’une personne hors ligne.
table-no-level = Seul un bot a un niveau.
table-remove-self = Tu ne peux pas t’exclure. Quitte plutôt la table.
table-remove-organiser-only = Seuls les responsables, ou l’hôte d’une fête, peuvent exclure quelqu’un.
table-remove-owner = Cette personne a ouvert la table : l’hôte par intérim ne peut pas l’exclure.
table-seat-empty = Il n’y a personne à cette place.
table-solo-game = { $game } est une réussite, et cette table est faite pour les courses.
table-seats-taken = Les { $seats } places sont prises.
table-team-full = L’équipe { $team } a déjà ses { $partners } partenaires.
table-void-last-only = Seule la dernière manche peut être invalidée, et c’en est une autre à présent.
table-dealt-meanwhile = Une autre manche a été distribuée entre-temps.
table-nothing-scored = Aucune manche n’a encore été comptée. Invalide plutôt celle-ci.
table-match-recorded = La partie est terminée, et son résultat est enregistré.
table-no-match = Aucune partie n’est en cours.
table-the-host = L’hôte
table-ruled-voided = { $host } a invalidé la manche { $round }.
table-ruled-adjourned = { $host } a ajourné la partie après la manche { $round }.
table-ruled-ended = { $host } a terminé la partie après la manche { $round }.
table-ruled-handicap =
    { $on ->
        [yes] { $host } a activé le handicap automatique après la manche { $round }.
       *[no] { $host } a désactivé le handicap automatique après la manche { $round }.
    }
table-ruled-marking =
    { $on ->
        [yes] { $host } a permis le repérage des cartes jouables après la manche { $round }.
       *[no] { $host } a interdit le repérage des cartes jouables après la manche { $round }.
    }
table-someone-gone = une personne qui est partie
table-ruled-reserve =
    { $count ->
        [one] { $host } a fixé une réserve de { $count } carte pour { $name }.
       *[other] { $host } a fixé une réserve de { $count } cartes pour { $name }.
    }
table-person-unknown = Cette personne n’est pas à cette table, et n’y est pas passée récemment.
table-not-yourself = Tu ne peux pas te faire cela à toi-même.
table-organiser-decides = Seuls les responsables d’un club, ou l’hôte d’une fête, décident qui peut rester.
table-owner-protected = Cette personne a ouvert la table : l’hôte par intérim ne peut pas faire cela.
table-reports-too-fast = Ton adresse a envoyé trop de signalements. Attends quelques minutes.
table-ignoring-too-many = Tu peux bloquer ou mettre en sourdine { $limit } personnes. Rétablis-en une d’abord.
table-player-erased = Ce profil a été effacé.
table-reports-full = Ce serveur n’accepte plus de signalements tant que certains ne sont pas traités.
table-reports-waiting = L’admin n’a pas encore traité tes { $count } derniers signalements.
table-chat-too-fast = Laisse aux autres le temps de lire.
table-silenced =
    { $at ->
        [club] Un responsable t’a retiré la parole aux tables de ce club.
        [party] L’hôte t’a retiré la parole à cette fête.
       *[table] L’hôte t’a retiré la parole à cette table.
    }
table-muted-minutes =
    { $minutes ->
        [one] L’admin de ce serveur t’a retiré la parole pour encore { $minutes } minute.
       *[other] L’admin de ce serveur t’a retiré la parole pour encore { $minutes } minutes.
    }
table-muted-hours = L’admin de ce serveur t’a retiré la parole pour encore { $hours } heures.
table-muted-days = L’admin de ce serveur t’a retiré la parole pour encore { $days } jours.

## television

television-qr = Code QR du lien pour jouer
television-scan = Scanne pour jouer
television-empty =
    { $party ->
        [yes] Rejoins ce Wi-Fi, scanne le code et tape ton nom.
       *[no] Scanne le code, et prends place.
    }
television-advice = Le lien ne s’ouvre pas ? Coupe les données mobiles et le VPN du téléphone. Un pare-feu sur la machine qui héberge le jeu bloque peut-être le port { $port }. Les Wi-Fi d’invités et d’hôtels séparent souvent les appareils (« isolation des clients ») : utilise plutôt un partage de connexion.
television-season = La saison
television-play-too = Jouer aussi
television-club-page = Saison et membres
television-spectators = Spectateurs
television-people =
    { $party ->
        [yes]
            { $count ->
                [one] { $count } participant
               *[other] { $count } participants
            }
       *[no]
            { $count ->
                [one] { $count } joueur
               *[other] { $count } joueurs
            }
    }
television-people-at-tables = { television-people } à { $tables } tables
television-adjourned-at = Partie ajournée à la table { $table } après la manche { $round }

## terminal

terminal-nowhere-to-go = { CAPITAL(FORM($card, "le")) } ne peut aller nulle part.
terminal-tagline = Nerts contre tous, Canfield en solo
terminal-bots = Affronter les bots
terminal-bots-hint = Nerts, distribué aussitôt
terminal-set-up = Préparer une course
terminal-set-up-hint = le jeu et le nombre de bots
terminal-solo = Faire une réussite
terminal-solo-hint = Canfield et ses cousins
terminal-daily = Jeux du jour
terminal-daily-hint = les mêmes pour tous
terminal-open = Ouvrir une table
terminal-open-hint = avec un lien à partager
terminal-join = Rejoindre une table
terminal-join-hint = par son lien ou son code
terminal-quick-match = Partie rapide
terminal-quick-match-hint = classée, contre des humains
terminal-activity = classée, { $playing } en jeu, { $searching } en attente
terminal-public = Tables publiques
terminal-find = Trouver une fête
terminal-find-hint = sur ce réseau
terminal-name = Ton nom
terminal-statistics = Statistiques
terminal-rank = Rang et historique
terminal-rank-hint = et jouer sur un autre appareil
terminal-ignored = Sourdines et blocages
terminal-about = À propos du serveur
terminal-quit = Quitter
terminal-join-party = Rejoindre la fête
terminal-key-space = espace
terminal-key-enter = entrée
terminal-key-escape = échap
terminal-key-space-short = esp
terminal-escape-closes = échap ferme
terminal-on = oui
terminal-off = non
terminal-dollars =
    { $negative ->
        [yes] -{ $amount } $
       *[no] { $amount } $
    }
terminal-date-and-time = { $date } { $time }
terminal-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
terminal-reconnecting = reconnexion…
terminal-server-waiting = le serveur attend…
terminal-enlarge = agrandis à { $columns }x{ $rows }
terminal-queued = dans la file
terminal-connected = en ligne
terminal-fact-uncounted = ne compte pas
terminal-fact-pass = passage { $turn }/{ $passes }
terminal-fact-winnable =
    { $difficulty ->
        [easy] gagnable, facile
        [medium] gagnable, moyenne
        [hard] gagnable, difficile
       *[any] gagnable
    }
terminal-fact-daily = donne du { $day }
terminal-fact-deal = donne { $deal }
terminal-fact-table = table { $code }
terminal-fact-round = manche { $round }
terminal-fact-watching = tu regardes
terminal-failed = Le client du terminal a rencontré une erreur.
terminal-seat-not-kept = Ta place ne peut pas être gardée pour la prochaine fois. { $reason }
terminal-will-not-do =
    { $field ->
        [name] Ce nom ne convient pas.
        [code] Ce code ne convient pas.
        [deal] Ce numéro de donne ne convient pas.
       *[other] Ce texte ne convient pas.
    }
terminal-too-long = Il doit compter au plus { $most } caractères.
terminal-too-long-with-accents = Il est trop long, une fois ses accents comptés.
terminal-blank = Il lui faut au moins un caractère visible.
terminal-file-error =
    { $code ->
        [ENOENT] { $path } : fichier ou dossier introuvable.
        [EACCES] { $path } : accès refusé.
        [EISDIR] { $path } : c’est un dossier.
        [ENOSPC] { $path } : plus de place sur le disque.
       *[other] { $path } : { $reason }.
    }

## terminal-board

terminal-does-turn = Pioche
terminal-does-call = Stop
terminal-does-finish = Finir
terminal-does-pick-up = Prendre
terminal-does-undo = Annuler
terminal-does-redo = Refaire
terminal-does-new-deal = Donne
terminal-does-vote = Voter
terminal-does-help = Aide
terminal-does-start = Lancer
terminal-does-set-up = Régler
terminal-does-sheet = Scores
terminal-does-board = Tableau
terminal-still-there =
    { $betweenRounds ->
        [yes] Toujours là ? Donne ton feu vert d’ici { $seconds } s, ou tu risques le forfait.
       *[no] Toujours là ? Joue ou pioche d’ici { $seconds } s, ou tu risques le forfait.
    }
terminal-rival-forfeits =
    { $away ->
        [yes] { $name } est hors ligne : forfait dans { $seconds } s.
       *[no] { $name } ne joue pas : forfait dans { $seconds } s.
    }
terminal-rival-calls-off =
    { $away ->
        [yes] { $name } est hors ligne : partie annulée dans { $seconds } s.
       *[no] { $name } ne joue pas : partie annulée dans { $seconds } s.
    }
terminal-countdown = Prépare-toi : { $seconds }
terminal-played-out = Partie terminée. Elle ne compte pas. Appuie sur n pour redonner.
terminal-you-won =
    { $assisted ->
        [yes] Gagné, avec aide ! Appuie sur n pour redonner.
       *[no] Gagné ! Appuie sur n pour redonner.
    }
terminal-out =
    { $count ->
        [one] { $team } a fini !
       *[other] { $team } ont fini !
    }
terminal-which-pile = Prendre dans quelle pile ?
terminal-where-to =
    { $founds ->
        [yes] Où va { FORM($card, "le") } ? Touche d’une colonne, entrée pour une fondation, ou échap.
       *[no] Où va { FORM($card, "le") } ? Touche d’une colonne, ou échap.
    }
terminal-nothing-there = Rien n’est jouable ici pour l’instant.
terminal-can-finish = Cette partie est gagnée. Appuie sur e pour la terminer.
terminal-stuck = Plus aucun coup utile. Appuie sur z pour annuler, ou sur n pour redonner.
terminal-can-call = Ta réserve est vide. Appuie sur c pour dire stop !
terminal-open-vote =
    { $choice ->
        [shift] { $name } veut décaler les talons ({ $votes } sur { $voters }). Vote avec v.
       *[end] { $name } veut finir la manche ({ $votes } sur { $voters }). Vote avec v.
    }
terminal-sitting-out = Tu sautes cette manche sans perdre de points, et tu joues dès la suivante.
terminal-table-full = La table est complète, alors tu regardes.
terminal-seat-free = Une place est libre. Appuie sur échap, puis sur j, pour la prendre.
terminal-shifted = Plus personne n’avançait : les talons se sont décalés.
terminal-beaten = { $name } a devancé { FORM($card, "ton") } de { $margin } ms.
terminal-beaten-by-rival = Un adversaire a devancé { FORM($card, "ton") } de { $margin } ms.
terminal-paused =
    { $mayResume ->
        [yes] En pause. Appuie sur p pour reprendre.
       *[no] En pause.
    }
terminal-connection-lost = La connexion est perdue. Ta place est gardée en attendant son retour.
terminal-foundations-start = fondations : départ à { $rank }
terminal-choose-base = choisis la première carte
terminal-absent-rival =
    { $left ->
        [yes] (a quitté) { $name }
       *[no] (hors ligne) { $name }
    }
terminal-team-number = Équipe { $team }
terminal-help-turn = Piocher au talon.
terminal-help-piles = Jouer depuis la réserve, la défausse ou une colonne. La carte monte si elle le peut ; s’il y a un choix, appuie sur la touche de la colonne.
terminal-help-pick-up = Prendre la carte de la pile tapée ensuite, et choisir sa place.
terminal-help-depth = Prendre plus ou moins de cartes de la colonne en main.
terminal-help-found = Poser la carte en main sur une fondation.
terminal-help-mouse = souris
terminal-help-click = Clic pour jouer. Glisser ou clic droit pour choisir.
terminal-help-hint = Un indice. Les autres aides du coach sont dans le menu.
terminal-help-undo = Annuler et refaire.
terminal-help-new-deal = Une nouvelle donne.
terminal-help-finish = Terminer une partie gagnée à coup sûr.
terminal-help-pause = Pause.
terminal-help-call = Dire stop, une fois ta réserve vide.
terminal-help-vote = Voter quand tout le monde est bloqué.
terminal-help-chat = Chat.
terminal-help-host-pause = Pause, pour l’hôte d’une table privée.
terminal-help-fan = Jouer depuis cet éventail.
terminal-notice = Annonce

## terminal-lobby

terminal-no-result = Pas de résultat : tout le monde est parti.
terminal-won-match =
    { $count ->
        [one] { $team } a gagné la partie !
       *[other] { $team } ont gagné la partie !
    }
terminal-share-first = { $names } se partagent la première place !
terminal-seats-taken =
    { $count ->
        [one] { $title } : { $count } place prise
       *[other] { $title } : { $count } places prises
    }
terminal-adjourned =
    Ajournée après { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }. { $kept ->
        [yes] Reviens pour continuer.
       *[no] Reviens sous 30 jours pour continuer.
    }
terminal-went-out =
    { $count ->
        [one] Manche { $round } : { $team } a fini.
       *[other] Manche { $round } : { $team } ont fini.
    }
terminal-bot-out = Manche { $round } : un bot a fini.
terminal-nobody-out = Manche { $round } : personne n’a fini.
terminal-next-match = Prochaine partie : { $title }
terminal-first-to =
    { $target ->
        [one] Partie en { $target } point
       *[other] Partie en { $target } points
    }
terminal-rounds =
    { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }
terminal-more-rules = … Tape ? pour tout voir.
terminal-invite = Invite avec { $link } ({ $facts })
terminal-access-public = publique
terminal-access-private = privée
terminal-access-locked = verrouillée
terminal-access-rated = classée
terminal-spectators =
    { $count ->
        [one] { $count } spectateur
       *[other] { $count } spectateurs
    }
terminal-only-here = Ce lien ne marche que sur cette machine. Entre amis : `racing-demon party`.
terminal-seat-host = hôte
terminal-seat-style =
    { $style ->
        [hasty] pressé
        [careful] prudent
        [streaky] irrégulier
        [builder] bâtisseur
       *[plain] neutre
    }
terminal-seat-program = programme
terminal-seat-scripted = trop rapide pour un humain
terminal-seat-left = a quitté
terminal-seat-away = hors ligne
terminal-seat-ready = feu vert
terminal-seat-not-ready = pas encore
terminal-seat-reserve = réserve { $count }
terminal-seat-allowance = avance +{ $points }
terminal-seat-sat-out = n’a pas joué
terminal-race-again =
    { $board ->
        [yes] Appuie sur entrée pour le tableau, ou sur n pour t’entraîner sur ces cartes.
       *[no] Appuie sur n pour t’entraîner sur ces cartes.
    }
terminal-watching =
    { $free ->
        [yes] Tu regardes. Une place est libre : appuie sur j pour la prendre.
       *[no] Tu regardes.
    }
terminal-no-rival = Aucun adversaire n’a pris place : partie annulée. Appuie sur n pour une autre.
terminal-rivals-left = Tes adversaires ont quitté la table. Appuie sur n pour en chercher d’autres.
terminal-others-left = Tous les autres sont partis.
terminal-no-deal =
    { $count ->
        [one] Pas de donne : { $names } est hors ligne.
       *[other] Pas de donne : { $names } sont hors ligne.
    }
terminal-deal-anyway = Appuie sur g pour distribuer quand même.
terminal-dealt-within =
    { $ready ->
        [yes] On distribue d’ici { $seconds } s.
       *[no] On distribue d’ici { $seconds } s. Appuie sur entrée pour donner ton feu vert.
    }
terminal-dealing-in =
    { $count ->
        [0] Donne dans { $seconds } s au plus tard.
        [one] Donne dans { $seconds } s au plus tard : { $names } est hors ligne.
       *[other] Donne dans { $seconds } s au plus tard : { $names } sont hors ligne.
    }
terminal-get-ready =
    { $rematch ->
        [yes] Appuie sur entrée pour donner ton feu vert à la revanche.
       *[no] Appuie sur entrée pour donner ton feu vert.
    }
terminal-waiting-for = On attend { $names }.
terminal-waiting-for-more = On attend d’autres joueurs.
terminal-column-team = équipe
terminal-column-founded = jouées
terminal-column-left = reste
terminal-column-bonus = bonus
terminal-column-round = manche
terminal-column-extra = avance
terminal-column-total = total
terminal-column-round-number = M{ $round }
terminal-column-place = rang
terminal-column-pace = cart./min
terminal-column-contests = duels g-p
terminal-column-closest = écart
terminal-column-points = points
terminal-column-score = score
terminal-column-final = finale
terminal-column-average = moyenne
terminal-column-matches = parties
terminal-column-won = gagnées
terminal-column-time = temps
terminal-no-rounds = Aucune manche n’a encore été comptée.
terminal-contests = Un duel (gagné-perdu) oppose deux cartes pour une pile. L’écart est le plus serré.
terminal-your-place = Tu es au rang { $place } sur { $count }.
terminal-won-tournament =
    { $count ->
        [0] Personne n’a gagné le tournoi !
        [one] { $names } a gagné le tournoi !
       *[other] { $names } ont gagné le tournoi !
    }
terminal-too-few-played = Trop peu de joueurs pour qu’il compte.
terminal-other-tables = D’autres tables jouent encore.
terminal-round-starts =
    La manche { $round } sur { $rounds } { $when ->
        [paused] attend un jeu en pause encore { $time }.
        [timed] commence dans { $time }.
        [held] commence au signal de l’hôte.
        [finishing] commence après les donnes en cours.
       *[guests] commence dès qu’il y a deux participants.
    }
terminal-final-starts =
    La finale { $when ->
        [paused] attend un jeu en pause encore { $time }.
        [timed] commence dans { $time }.
        [held] commence au signal de l’hôte.
        [finishing] commence après les donnes en cours.
       *[guests] commence dès qu’il y a deux participants.
    }
terminal-standings-of = Classement : { $name }

## terminal-race

terminal-how-many-bots = Combien de bots ?
terminal-join-how = Colle son lien, ou tape le code d’une table de ce serveur.
terminal-public-table = { $game } avec { $host }
terminal-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
terminal-no-public-table = Ce serveur n’a pas de table publique pour l’instant.
terminal-meanwhile-hint = jusqu’à l’arrivée d’un adversaire
terminal-searching = Recherche d’adversaires d’une cote proche de la tienne.
terminal-parties = Fêtes
terminal-looking-for-parties = Recherche. Une fête s’affiche ici tant que `racing-demon party` tourne sur ce réseau.
terminal-cannot-look = Impossible de chercher sur ce réseau : { $reason }
terminal-left-queue = Tu as quitté la file.
terminal-keep-name = Appuie juste sur entrée pour t’appeler { $name }.
terminal-aids = Aides de jeu
terminal-aids-hint = cartes repérées, fondations par famille
terminal-on-but-forbidden = oui, mais interdit ici
terminal-keys-and-rules = Touches et règles
terminal-server-notice = L’annonce du serveur
terminal-quit-hint = ta place est gardée
terminal-say = Message
terminal-vote-shift = Décaler les talons d’une carte
terminal-vote-end = Finir la manche en l’état
terminal-no-vote = Ne pas voter
terminal-vote-explained = Il faut l’accord de tous ceux qui jouent encore.
terminal-react = Réagir
terminal-mute-chat = Mettre le chat en sourdine
terminal-unmute-chat = Rétablir le chat
terminal-people-hint =
    { $host ->
        [yes] sourdine, blocage, signalement, exclusion…
       *[no] sourdine, blocage, signalement
    }
terminal-again-hint = contre des bots
terminal-challenge-hint = avec ces cartes
terminal-leave-question = Partir en pleine partie ?
terminal-set-up-table = Régler la table
terminal-sits-out = Qui est hors ligne saute la manche, sauf si son binôme la joue.
terminal-make-private = Rendre la table privée
terminal-make-public = Rendre la table publique
terminal-unlock = Déverrouiller la table
terminal-lock = Verrouiller la table
terminal-no-house-rules = aucune
terminal-seats = Places
terminal-seats-hint = partenaires, handicaps, exclusion
terminal-marking = Repérage des cartes jouables
terminal-marking-hint =
    { $marking ->
        [allowed] permis
       *[forbidden] interdit
    }
terminal-whose-seat = La place de qui ?
terminal-team = Équipe
terminal-which-team = Quelle équipe ? À deux, on est partenaires
terminal-stand-in = Faire remplacer par un bot
terminal-stop-stand-in = Arrêter le remplacement
terminal-style-hint =
    { $style ->
        [hasty] rapide, mais rate des coups
        [careful] lent, mais ne rate presque rien
        [streaky] joue par à-coups
        [builder] fait de longues colonnes
       *[plain] sans manies
    }
terminal-who = Qui ?
terminal-none-ignored = Tu n’as aucune sourdine ni aucun blocage.
terminal-choose-ignored = Choisis qui rétablir.
terminal-person-seat = siège { $seat }
terminal-person-left = a quitté la table
terminal-person-removed = accès retiré
terminal-person-silenced = parole retirée
terminal-person-ignored =
    { $how ->
        [muted] en sourdine
       *[blocked] blocage actif
    }
terminal-mute-hint = cacher ses messages, à toutes les tables
terminal-block-hint = sourdine, et jamais de partie rapide ensemble
terminal-report-hint = à l’admin
terminal-unsilence = Rendre la parole
terminal-silence-hint =
    { $everywhere ->
        [yes] à toutes tes tables
       *[no] à cette table
    }
terminal-remove-hint =
    { $everywhere ->
        [yes] de toutes tes tables
       *[no] de cette table
    }
terminal-now-ignored =
    { $how ->
        [muted] { $name } est en sourdine.
       *[blocked] Tu as bloqué { $name }.
    }
terminal-no-longer-ignored =
    { $how ->
        [muted] { $name } n’est plus en sourdine.
       *[blocked] Tu as débloqué { $name }.
    }
terminal-now-silenced =
    { $silenced ->
        [yes] { $name } n’a plus la parole.
       *[no] { $name } a de nouveau la parole.
    }
terminal-remove-text = { $name } ne pourra pas revenir.
terminal-now-removed = Tu as exclu { $name }.
terminal-report-question = Signaler { $name } ?
terminal-report-explained = L’admin reçoit ton nom, les dix dernières minutes du chat et un lien vers la manche.
terminal-report-send = Envoyer
terminal-report-add-note = Ajouter une note, puis envoyer
terminal-report-note = Ta note
terminal-report-not-sent = Aucun signalement n’a été envoyé.
terminal-todays-race = La course d’aujourd’hui
terminal-place-question = Prendre cette place ?
terminal-place-offer = Elle est occupée par { $name } dans { $club }. L’appareil qui l’avait la perd.
terminal-challenge-daily = La course du { $day }
terminal-challenge-yours = Ton défi
terminal-challenge-from = Un défi lancé par { $name }
terminal-challenge-results = Résultats
terminal-challenge-terms =
    { $bots ->
        [one] Une manche de { $game } contre { $bots } bot, avec les mêmes cartes pour tous.
       *[other] Une manche de { $game } contre { $bots } bots, avec les mêmes cartes pour tous.
    }
terminal-challenge-rules = Règles maison : { $rules }.
terminal-challenge-to-beat = { $name } a marqué { challenge-points }.
terminal-challenge-open = Ton premier essai compte dès la donne, et ne peut pas être mis en pause.
terminal-challenge-closed = Cette journée est terminée.
terminal-challenge-nobody = Personne n’a joué.
terminal-challenge-shared = * Quelqu’un d’autre avait déjà reçu ces cartes sur le même réseau.
terminal-challenge-seen = † Cette personne avait déjà joué ces cartes.
terminal-challenge-link = Quiconque ouvre ce lien joue les mêmes cartes contre les mêmes bots.
terminal-review-title = Ton analyse de la manche { $round }
terminal-review-use = { $use } { $seconds } s
terminal-review-founded =
    { $count ->
        [one] { $count } carte jouée
       *[other] { $count } cartes jouées
    }
terminal-review-missed =
    { $count ->
        [one] { $count } coup raté ou tardif
       *[other] { $count } coups ratés ou tardifs
    }
terminal-review-reaction = réaction { $ms } ms
terminal-leaderboard-hint = les meilleurs d’ici, et ton rang
terminal-offer = Jouer sur un autre appareil
terminal-offer-hint = donne un code à y taper
terminal-claim = Saisir un code
terminal-claim-hint = venu de l’appareil où tu jouais
terminal-leaderboard-of =
    { $players ->
        [one] Classement de { $players } joueur
       *[other] Classement de { $players } joueurs
    }
terminal-no-rank = Termine une partie rapide pour avoir un rang.
terminal-you = toi
terminal-matches-won =
    { $won ->
        [one] Tu as gagné { $won } partie sur { $played }.
       *[other] Tu as gagné { $won } parties sur { $played }.
    }
terminal-rated-won = Classées : { $won } sur { $played }. Cote { $rating }.
terminal-match-place = rang { $place } sur { $count }
terminal-match-change = cote { $change }
terminal-code = Ton code est { $code }
terminal-code-where = Sur l’autre appareil, ouvre ce serveur et saisis-le : dans un navigateur sous « { home-matches } », ou dans un terminal sous « { terminal-rank } ».
terminal-code-terms = Il marche une seule fois, pendant { $minutes } minutes. Quiconque l’a peut jouer sous ton nom.
terminal-code-used = L’autre appareil a maintenant ton profil aussi.
terminal-code-expired = Le code a expiré.
terminal-own-server = Sur ton propre serveur, tu as toujours le profil de son dossier de données.
terminal-claim-question = Le code de ton autre appareil
terminal-claim-warning = Ce terminal ne sera plus { $name }. Pour garder la cote et les parties de ce profil, transfère-les d’abord vers un autre appareil.
terminal-now-playing-as = Tu es maintenant { $name }.

## terminal-solo

terminal-deal-by-number = Donne par numéro
terminal-which-deal = Quelle donne ?
terminal-same-number = Un même numéro donne les mêmes cartes à tout le monde.
terminal-todays-deal = Donne du jour
terminal-more-days-hint = le calendrier et les jours passés
terminal-auto-found = Monter les cartes sûres
terminal-another-game = Un autre jeu
terminal-another-game-hint = celui-ci t’attendra
terminal-import-hint = depuis un fichier de sauvegarde
terminal-restart-text = Tes coups sont annulés et le chrono repart de zéro.
terminal-restart-redo = Un appui sur Refaire rétablit le tout.
terminal-restart-helped = Une victoire sera notée « avec aide ».
terminal-give-up = Abandonner cette partie ?
terminal-game-changed = La partie a changé depuis ta demande.
terminal-export-warning = Une sauvegarde montre les cartes cachées : une victoire sera notée « avec aide ».
terminal-export-to = Exporter vers quel fichier ?
terminal-replace-file = Remplacer ce fichier ?
terminal-exported = La sauvegarde est dans { $path }
terminal-import-from = Importer quel fichier ?
terminal-no-file = Il n’y a pas de fichier { $path }
terminal-which-path = Un nom dans { $folder }, ou un chemin complet.
terminal-hint-hint = d’après les cartes que tu as vues
terminal-can-win-hint = regarde les cartes cachées
terminal-play-hinted = Jouer ce coup
terminal-playing-out = Le coach joue la solution
terminal-stop-hint = y avance ensuite coup par coup
terminal-winnable-note = Cela s’applique dès ta prochaine donne.
terminal-daily-race-hint = mêmes cartes et mêmes bots pour tous
terminal-calendar-hint = et un résultat à partager
terminal-past-days = Jours passés
terminal-past-days-hint = ils ne prolongent aucune série
terminal-next-daily = Les mêmes pour tous. Les prochains arrivent dans { $hours } h { $minutes } min, à minuit UTC.
terminal-calendar-key = * gagnée le jour même   + rattrapée   ? commencée   x solution vue
terminal-latest-win = Ta dernière victoire, à partager
terminal-day-unplayed = pas encore jouée
terminal-day-begun = commencée
terminal-day-shown = tu as vu la solution
terminal-day-won =
    { $assisted ->
        [yes] gagnée en { $time }, avec aide
       *[no] gagnée en { $time }
    }
terminal-daily-totals =
    { $streak ->
        [one] { $streak } jour
       *[other] { $streak } jours
    } de suite, { $best } au mieux, et { $won ->
        [one] { $won } jour gagné
       *[other] { $won } jours gagnés
    } en tout.
terminal-solo-games-of = Réussites jouées par { $name }
terminal-column-played = jouées
terminal-column-helped = aidées
terminal-column-streak = série
terminal-column-longest = record
terminal-column-fastest = chrono
terminal-column-cards = montées
terminal-no-statistics = Une partie compte dès qu’elle est gagnée, ou abandonnée après un coup.
terminal-balance = Solde casino : { $amount } d’argent fictif.
terminal-past-games = Tes réussites passées
terminal-no-past-games = Une partie figure ici dès qu’elle est gagnée, ou abandonnée après un coup.
terminal-past-daily = donne du { $day }
terminal-past-helped = avec aide
terminal-statistics-reset = Tes statistiques de réussites sont remises à zéro.

## tournament-call

tournament-call-title = Le tournoi a commencé
tournament-call-text = Un tournoi se joue à la fête. Les manches que tu manques ne te rapportent aucun point.
tournament-call-join = Le rejoindre
