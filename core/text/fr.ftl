### French, model-translated from en.ftl, whose comments say how each message is used. The player is "tu".
### disc: pion, hole: case, grid and board: grille, column: colonne, row: rangée, line: ligne,
### a four: ligne de quatre, make four: aligner quatre pions, threat: menace, move: coup, win: victoire,
### loss: défaite, draw: match nul, level: égalité, streak: série, hint: indice, review: analyse, puzzle: défi.
### A no-break space (U+00A0) goes before a colon, a question mark or an exclamation mark, and after "n°".
### The French plural category [one] covers 0 as well as 1, so a [one] variant shows its number, not a fixed "1".

## Screens and buttons

play = Jouer
puzzles = Défis
learn = Leçons
record = Bilan
how-to-play = Comment jouer
settings = Réglages
sound = Son
haptics = Vibration
threats = Montrer les menaces
threats-detail = Marque les cases qui feraient une ligne de quatre. Une victoire avec cette aide ne compte pas comme ta victoire la plus rapide.
opponent = Adversaire
more = Plus d’options
back = Retour
close = Fermer
done = Terminé
saved-games = Parties enregistrées
dismiss = OK
undo = Annuler
new-game = Nouvelle partie
hint = Indice
review = Analyse
step-back = Reculer
step-forward = Avancer
try-from-here = Essayer d’ici
next = Suivant
try-again = Réessayer
start-again = Rejouer
aim-tip = Glisse pour viser, puis lâche
terminal-keys = 1 à 7 lâchent un pion, u annule, h donne un indice, n lance une nouvelle partie, q quitte

## Opponents

easy-name = Facile
easy-description = Se trompe de temps en temps
normal-name = Normal
normal-description = Te bloque et anticipe un peu
hard-name = Difficile
hard-description = Voit beaucoup de coups à l’avance
perfect-name = Parfait
perfect-description = Ne se trompe jamais
two-name = Deux joueurs
two-description = Chacun son tour sur cet appareil

## The note under the grid

turn =
    { $who ->
       *[you] À toi de jouer
        [computer] Jaune réfléchit…
        [red] À Rouge de jouer
        [yellow] À Jaune de jouer
    }
won =
    { $who ->
        [you] Tu as gagné en { moves }
        [red] Rouge a gagné en { moves }
       *[yellow] Jaune a gagné en { moves }
    }
draw = Match nul
moves =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
not-saved = Cette partie n’est pas enregistrée
practice = Entraînement : le premier résultat compte
fastest-yet = Ta victoire la plus rapide contre { $level }
wins-in-a-row = Cela fait { $streak } victoires de suite
perfect-starts = Parfait gagne toujours quand il commence
perfect-replies = Tu commences, donc Parfait peut être battu

## Why an action was refused

no-such-column = Il n’y a pas de colonne { $column }
column-full = La colonne { $column } est pleine
game-over = Cette partie est finie
out-of-turn = Attends que Jaune joue
nothing-to-undo = Il n’y a rien à annuler
already-new = C’est déjà une nouvelle partie
just-looking = Tu peux seulement regarder cette grille
not-over = Cette partie n’est pas encore finie
nothing-to-open = Il n’y a rien à ouvrir ici

## Before giving up a game

give-up-title = Commencer une nouvelle partie ?
give-up-loses = Cette partie comptera comme une défaite.
give-up-clears = Cette partie sera effacée et ne comptera pas.
keep-playing = Continuer à jouer

## The record

summary-none = Pas encore de partie
summary =
    { $won ->
        [one] { $won } victoire sur { $played }
       *[other] { $won } victoires sur { $played }
    }
summary-streak = { summary } · série de { $streak }
summary-fastest = { summary } · record : { moves }
summary-two = Jaune { $lost } · Rouge { $won } · Matchs nuls { $drawn }
figure-played = Parties
figure-won = Victoires
figure-lost = Défaites
figure-drawn = Matchs nuls
figure-streak = Série
figure-best-streak = Meilleure série
figure-fastest = Victoire la plus rapide
figure-yellow = Victoires de Jaune
figure-red = Victoires de Rouge
no-win-yet = Pas encore
recent =
    { $count ->
        [one] Dernière partie
       *[other] { $count } dernières parties
    }
recent-spoken = { recent }. Victoires : { $won }, défaites : { $lost }, matchs nuls : { $drawn }
recent-spoken-two = { recent }. Jaune : { $lost }, Rouge : { $won }, matchs nuls : { $drawn }
past-games = Parties précédentes
past-draw = Match nul
past-left = Tu as quitté cette partie
show-more = Voir plus
earlier-games =
    { $count ->
        [one] { $count } partie plus ancienne
       *[other] { $count } parties plus anciennes
    }

## For screen readers

red = rouge
yellow = jaune
drop-here = lâcher un pion
column =
    { $count ->
        [0] Colonne { $column }, vide
        [6] Colonne { $column }, pleine. Depuis le bas : { $discs }
       *[other] Colonne { $column }. Depuis le bas : { $discs }
    }
hole-empty = Colonne { $column }, rangée { $row } : vide
hole-filled = Colonne { $column }, rangée { $row } : { $colour }
hole-last = { hole-filled }, dernier coup
hole-winning = { hole-filled }, dans la ligne gagnante
mark-best = Un des meilleurs coups
mark-mistake = Une erreur
mark-played = Le coup qui a été joué
mark-threat =
    { $who ->
        [red] Rouge alignerait quatre pions ici, et la case est déjà jouable
       *[yellow] Jaune alignerait quatre pions ici, et la case est déjà jouable
    }
mark-waiting-threat =
    { $who ->
        [red] Rouge alignerait quatre pions ici, mais la case n’est pas encore jouable
       *[yellow] Jaune alignerait quatre pions ici, mais la case n’est pas encore jouable
    }
solved = Résolu
spoken-dropped =
    { $who ->
        [you] Tu as joué colonne { $column }, rangée { $row }
        [red] Rouge a joué colonne { $column }, rangée { $row }
       *[yellow] Jaune a joué colonne { $column }, rangée { $row }
    }
spoken-lifted =
    { $count ->
        [one] { $count } pion retiré
       *[other] { $count } pions retirés
    }

## Trouble with saved games

warning-disk-full = Cet appareil est plein, donc ta partie n’est pas enregistrée. Continue à jouer : elle le sera dès qu’il y aura de la place.
warning-save-failed = Ta partie n’a pas pu être enregistrée. Continue à jouer : de notre côté, nous continuons d’essayer.
warning-in-use = Four in a Row est déjà ouvert ailleurs. Ce que tu joues ici ne sera pas enregistré.
warning-newer-state = Tes parties ont été enregistrées par une version plus récente. Elles sont en sécurité, mais ce que tu joues maintenant ne sera pas enregistré tant que tu n’auras pas fait la mise à jour.
warning-unreadable-state = Tes parties enregistrées n’ont pas pu être lues. Elles restent telles quelles, mais ce que tu joues maintenant ne sera pas enregistré.
warning-unreadable-log = Tes parties précédentes n’ont pas pu être lues, donc le bilan est incomplet. Elles restent telles quelles.
warning-newer-games = Certaines parties précédentes ont été enregistrées par une version plus récente. Elles sont en sécurité et compteront de nouveau après la mise à jour.
warning-damaged = Certaines de tes parties enregistrées étaient abîmées. Le reste a été chargé, et rien n’a été effacé.

## How to play

help-goal-title = Fais une ligne de quatre
help-goal = Aligne quatre de tes pions : à l’horizontale, à la verticale ou en diagonale. Si la grille est pleine et que personne n’a réussi, c’est un match nul.
help-dropping-title = Lâche un pion
help-dropping = Touche une colonne, ou glisse pour viser, puis lâche. Le pion tombe dans la case vide la plus basse. Si tu changes d’avis, glisse loin de la grille avant de lâcher.
help-turns-title = Chacun son tour
help-turns = Contre l’ordinateur, tu joues Rouge, et vous commencez à tour de rôle. À deux joueurs, Jaune commence. Si tu changes d’adversaire, ta partie t’attend.
help-undo-title = Annuler et Nouvelle partie
help-undo = Annule autant que tu veux. Une fois la partie finie, son résultat ne change plus, et la suite est un entraînement. Quitter une partie contre l’ordinateur avec Nouvelle partie compte comme une défaite.
help-keys-title = Avec un clavier
help-keys = ← et → servent à viser. Entrée, Espace ou ↓ lâche le pion. Les touches 1 à 7 le lâchent directement dans une colonne.

## Hints and threats

hint-coming = Recherche d’un indice…
hint-wins-now = La colonne { $column } gagne tout de suite
hint-blocks =
    { $who ->
        [red] La colonne { $column } bloque une ligne de quatre de Rouge
       *[yellow] La colonne { $column } bloque une ligne de quatre de Jaune
    }
hint-two-threats = La colonne { $column } crée deux menaces à la fois
hint-only-safe = Seule la colonne { $column } n’offre pas la victoire à l’adversaire
hint-wins = La colonne { $column } gagne en { moves } au plus
hint-draws = La colonne { $column } assure le match nul
hint-resists =
    { $who ->
        [red] Rouge peut forcer la victoire. La colonne { $column } résiste le plus longtemps
       *[yellow] Jaune peut forcer la victoire. La colonne { $column } résiste le plus longtemps
    }
caution =
    { $who ->
        [red] Attention : ensuite, Rouge peut aligner quatre pions
       *[yellow] Attention : ensuite, Jaune peut aligner quatre pions
    }

## The review

review-coming = Analyse de la partie…
review-turned = La partie a basculé au coup n° { $move }
# "n° 3" stands in for the ordinal, whose ending changes with the number (1er, 2e).
review-move =
    { $who ->
        [you] Ton coup n° { $move }
        [red] Coup n° { $move } de Rouge
       *[yellow] Coup n° { $move } de Jaune
    }
review-left = Tu as quitté la partie ici
review-played =
    { $who ->
        [you] Tu as joué la colonne { $column }.
        [red] Rouge a joué la colonne { $column }.
       *[yellow] Jaune a joué la colonne { $column }.
    }

review-allowed-win =
    { $who ->
        [you] Ce coup te permettait de { review-force-win }.
        [red] Ce coup permettait à Rouge de { review-force-win }.
       *[yellow] Ce coup permettait à Jaune de { review-force-win }.
    }
review-allowed-draw = Ce coup a transformé une victoire en match nul.
review-four = Ce coup a aligné quatre pions.
review-found-win = Bien vu : aucune autre colonne ne préservait la victoire.
review-found-draw = Bien vu : aucune autre colonne n’assurait le match nul.
review-kept-win = Ce coup a gardé la victoire en main.
review-kept-draw = Ce coup a maintenu l’égalité.
review-already-lost = Face aux meilleurs coups, aucune colonne ne pouvait sauver la partie ici.

review-force-win =
    { $moves ->
        [1] gagner tout de suite
       *[other] forcer la victoire en { moves }
    }
review-better-win =
    { $moves ->
        [1] La colonne { $column } aurait gagné tout de suite.
       *[other] La colonne { $column } aurait gagné, en { moves } au plus.
    }
review-better-draw = La colonne { $column } aurait assuré le match nul.
review-turned-earlier = La partie a basculé au coup n° { $move }. Recule pour voir comment.
review-no-turn =
    { $who ->
        [you] Aucun coup n’a fait basculer cette partie. Tu as commencé, et tu n’as jamais laissé filer la victoire.
        [red] Aucun coup n’a fait basculer cette partie. Rouge a commencé, et n’a jamais laissé filer la victoire.
       *[yellow] Aucun coup n’a fait basculer cette partie. Jaune a commencé, et n’a jamais laissé filer la victoire.
    }
review-left-winning = Rien n’était encore décidé. Avec les meilleurs coups, tu pouvais encore gagner.
review-left-level = Rien n’était encore décidé. Avec les meilleurs coups, c’était un match nul.
review-credit =
    { $who ->
        [you] Bien joué : tu as trouvé la seule bonne colonne { review-finds }.
        [red] Bien joué : Rouge a trouvé la seule bonne colonne { review-finds }.
       *[yellow] Bien joué : Jaune a trouvé la seule bonne colonne { review-finds }.
    }
review-finds =
    { $count ->
        [one] au coup n° { $list }
       *[other] aux coups n° { $list }
    }
verdict-wins = Gagne
# A draw is "match nul" elsewhere, but that does not fit over a column, and "Nul" alone also means "rubbish".
verdict-draws = Égalité
verdict-loses = Perd
timeline = Qui gagnait
timeline-ahead =
    { $who ->
        [you] Ici, tu étais en train de gagner
        [red] Ici, Rouge était en train de gagner
       *[yellow] Ici, Jaune était en train de gagner
    }
timeline-level = Ici, il y avait égalité
practice-title = Entraînement
does-not-count = Cette partie ne compte pas

## Puzzles

puzzles-for-you = Pour toi
puzzles-by-length = Par nombre de coups
puzzles-by-theme = Par thème
pack-daily = Le défi du jour
solve = Résoudre
solve-again = Résoudre à nouveau
pack-missed = Tes victoires manquées
pack-missed-none = Aucune dans tes dernières parties
pack-win-in = Gagne en { moves }
pack-progress =
    { $solved ->
        [one] { $solved } résolu sur { $count }
       *[other] { $solved } résolus sur { $count }
    }
place-in = { $name } · { $place } sur { $count }
puzzle-tags = { $grade } · { $theme }
grade =
    { $grade ->
        [1] Simple
        [2] Malin
        [3] Coriace
       *[4] Diabolique
    }
theme-four = Trouve la ligne de quatre
theme-double-threat = Doubles menaces
theme-stacked-threats = Menaces empilées
theme-forcing = Coups forçants
theme-quiet = Coups tranquilles
theme-squeeze = À court de coups sûrs
theme-missed = Tiré d’une de tes parties
win-in = Gagne en { moves }
well-done = Bravo !
not-quite = Pas tout à fait
refuted-loses =
    { $moves ->
        [1] Après la colonne { $column }, Jaune gagne dans la colonne { $reply }.
       *[other] Après la colonne { $column }, Jaune joue la colonne { $reply } et peut gagner en { moves }.
    }
refuted-draws = Après la colonne { $column }, Jaune joue la colonne { $reply } et peut assurer le match nul.
refuted-slow = La colonne { $column } gagne quand même, mais trop lentement. Jaune joue la colonne { $reply }, et il faut encore { moves } pour gagner.

## Learn

guide = Le guide
how-to-win = Comment gagner
chapter-rules-title = Les règles
chapter-rules-summary = La grille, les tours de jeu et quatre façons de gagner
chapter-sense-title = Bien jouer
chapter-sense-summary = Les menaces, le centre et la case du dessus
chapter-game-title = Une première partie
chapter-game-summary = Contre Facile, juste pour t’entraîner

lesson-grid-title = Les pions tombent
lesson-grid = La grille a sept colonnes et six rangées. Tu choisis une colonne, et ton pion tombe dans sa case vide la plus basse. Essaie d’en lâcher quelques-uns.
lesson-turns-title = Chacun son tour
lesson-turns = Rouge et Jaune lâchent un pion à tour de rôle. Personne ne peut passer, et un pion reste là où il tombe. Ici, tu joues les deux couleurs.
lesson-full-title = Une colonne pleine
lesson-full = Toute colonne où il reste de la place est permise. La colonne 4 est pleine : essaie-la, et ce sera toujours à toi. Tu ne peux pas non plus jouer quand ce n’est pas ton tour, ni après la fin.
lesson-across-title = Quatre à l’horizontale
lesson-across = Le premier qui aligne quatre pions gagne aussitôt. La ligne peut être horizontale, dans n’importe quelle rangée.
lesson-up-title = Quatre à la verticale
lesson-up = Elle peut monter tout droit dans une colonne.
lesson-rising-title = Quatre en diagonale, en montant
lesson-rising = Elle peut grimper comme un escalier. Ce sont les lignes les plus faciles à rater.
lesson-falling-title = Quatre en diagonale, en descendant
lesson-falling = Ou elle peut pencher de l’autre côté. N’importe quel pion peut soutenir une ligne, même un pion de l’adversaire.
lesson-draw-title = Match nul
lesson-draw = Si les 42 cases sont pleines et que personne n’a aligné quatre pions, c’est un match nul.
lesson-threats-title = Les menaces
lesson-threats = Une menace est une case vide qui ferait une ligne de quatre. Celle de Jaune est jouable : un pion y tomberait maintenant. Les deux menaces de Rouge attendent que les cases du dessous se remplissent.
lesson-win-title = D’abord, peux-tu gagner ?
lesson-win = Commence chaque tour en cherchant une ligne de quatre pour toi. Jaune a aussi une menace, mais la colonne 3 termine la partie avant.
lesson-block-title = Ensuite, dois-tu bloquer ?
lesson-block = Si tu ne peux pas gagner, cherche une menace jouable contre toi. Jaune est sur le point d’aligner quatre pions avec la colonne 5, donc tu dois y jouer.
lesson-check-title = Puis choisis, et vérifie
lesson-check = Choisis un coup, et vérifie ce qu’il permet avant de lâcher. La colonne 4 semble bonne, mais Jaune alignerait trois pions avec les deux bouts libres. La colonne 3 ou 6 l’en empêche.
lesson-centre-title = Le centre compte
lesson-centre = Il y a 69 lignes de quatre possibles. Parmi elles, 51 passent par la colonne du milieu, et seulement 15 par une colonne du bord. Le milieu est le seul premier coup qui permet de forcer la victoire.
lesson-above-title = Attention à la case du dessus
lesson-above = Chaque pion rend jouable la case au-dessus de lui. Si tu joues la colonne 4 ici, Jaune lâche son pion sur le tien et gagne. Joue ailleurs.
lesson-game = Maintenant, essaie tout cela contre Facile : gagne, bloque, choisis, vérifie. Demande un indice quand tu veux.

lesson-open-three-title = Trios ouverts
lesson-open-three-summary = Trois pions alignés, les deux bouts libres
lesson-open-three = Aligne trois pions avec une case jouable à chaque bout. Jaune ne peut bloquer qu’un bout, et tu prends l’autre.
lesson-double-threat-title = Doubles menaces
lesson-double-threat-summary = Un pion qui sert dans deux lignes
lesson-double-threat = Cherche une case qui est dans deux de tes lignes. Un pion à cet endroit crée deux menaces jouables, et Jaune ne peut pas bloquer les deux.
lesson-stacked-threats-title = Menaces empilées
lesson-stacked-threats-summary = Profite du pion qui te bloque
lesson-stacked-threats = Crée deux menaces dans une colonne, l’une juste au-dessus de l’autre. Quand Jaune bloque celle du bas, son pion soutient ton pion gagnant.
lesson-forcing-title = Coups forçants
lesson-forcing-summary = Ne laisse aucun choix, coup après coup
lesson-forcing = Une menace jouable doit être bloquée, donc tu sais où Jaune va jouer. Crée une menace à chaque coup, jusqu’à ce que l’une d’elles soit impossible à arrêter.
lesson-odd-even-title = Rangées paires et impaires
lesson-odd-even-summary = Qui sera à court de coups sûrs ?
lesson-odd-even = Quand la grille se remplit, celui qui a commencé obtient en général les rangées 1, 3 et 5, et l’autre les rangées 2, 4 et 6. Tu as commencé. Crée une menace dans une rangée impaire, puis attends : Jaune devra jouer dessous.

## Moving to another device

transfer = Changer d’appareil
transfer-detail = Exporter enregistre tes parties et tes défis dans un fichier. Importer ajoute ce fichier à ce qu’un appareil a déjà.
export-games = Exporter
import-games = Importer
exported = Le fichier contient { transfer-tally }.
imported = Tu as ajouté { transfer-tally }.
imported-nothing = Ce fichier n’a rien de nouveau pour cet appareil.
export-incomplete = Certaines parties enregistrées n’ont pas pu être lues et peuvent manquer dans le fichier.
export-too-large = Il dépasse { $megabytes } Mo : il est trop gros pour être importé. Garde aussi les parties sur cet appareil.
import-left-out =
    { $count ->
        [one] { $count } partie en cours a été laissée de côté, car sa grille est occupée. Celle de cet appareil a été gardée.
       *[other] { $count } parties en cours ont été laissées de côté, car leurs grilles sont occupées. Celles de cet appareil ont été gardées.
    }
conflict-title = { $name } : quelle partie garder ?
conflict = Il y a deux parties pour cette grille. Colonnes jouées sur cet appareil : { $own }. Dans l’autre partie : { $other }. Celle que tu laisses ne comptera pas comme une défaite.
conflict-own = Garder celle-ci
conflict-other = Prendre l’autre
conflict-later = Plus tard
transfer-tally = { transfer-games }, { transfer-playing } et { transfer-solved }
transfer-games =
    { $games ->
        [one] { $games } partie finie
       *[other] { $games } parties finies
    }
transfer-playing =
    { $playing ->
        [one] { $playing } partie en cours
       *[other] { $playing } parties en cours
    }
transfer-solved =
    { $solved ->
        [one] { $solved } défi résolu
       *[other] { $solved } défis résolus
    }
export-failed = Le fichier n’a pas pu être enregistré à cet endroit. Tes parties sont en sécurité : essaie ailleurs.
import-failed = { import-unreadable } Rien n’a été modifié.
import-refused = { $cause } Rien n’a été modifié.
import-missing = Ce fichier n’existe pas.
import-unreadable = Ce fichier n’a pas pu être lu.
import-too-large = Ce fichier dépasse { $megabytes } Mo : il est trop gros.
import-empty = Ce fichier est vide.
import-not-utf8 = Ce fichier n’est pas un export de Four in a Row : ce n’est pas du texte UTF-8.
import-cut-short = Ce fichier est coupé avant la fin. Copie-le ou exporte-le de nouveau.
import-damaged = Ce fichier est abîmé à la ligne { $line }.
import-foreign = Ce fichier n’est pas un export de Four in a Row.
import-newer = Ce fichier vient d’une version plus récente. Mets d’abord Four in a Row à jour.
import-illegal-game = La partie { $place } de ce fichier ne respecte pas les règles ou est incomplète.
import-illegal-in-progress = Une partie en cours de ce fichier ne respecte pas les règles ou est incomplète.
import-illegal-puzzle = Un défi résolu de ce fichier n’est pas une position valide.
import-too-many-puzzles = Avec ce fichier, cet appareil aurait plus de { $count } défis résolus : c’est trop.
import-cannot-save = Les parties ne peuvent pas être enregistrées ici pour le moment.

## About

about = À propos
version = Version { $version }
privacy = Four in a Row ne collecte rien et n’envoie rien. Il n’y a ni compte, ni publicité, ni accès au réseau. Tes parties restent sur cet appareil, sauf si tu les exportes ou si la sauvegarde de l’appareil les copie.
notices = Mentions open source

## In a browser

board = Grille
click-tip = Clique sur une colonne, ou tape de 1 à 7
copied = Copié. À coller dans un message.
loading = Un instant…
failed = Il y a eu un problème. Tes parties enregistrées sont en sécurité.
needs-script = Le jeu a besoin de JavaScript. Tu peux lire les règles et le guide de stratégie sans lui.
rules-and-strategy = Règles et stratégie
open-lesson = Ouvrir cette leçon
warning-storage-refused = Ce navigateur ne laisse pas le jeu enregistrer. Tu peux continuer à jouer, mais exporte tes parties avant de partir.
keep-games = Garder tes parties
keep-games-detail = Tes parties sont gardées dans ce navigateur, qui peut les effacer si tu ne reviens pas pendant une semaine ou plus. Pour ne pas les perdre, choisis Installer ou Sur l’écran d’accueil dans le menu du navigateur, ou exporte-les.
privacy-in-browser = Four in a Row ne collecte rien et n’envoie rien. Il n’y a ni compte, ni publicité, ni cookie, et il ne charge que ses propres fichiers. Tes parties restent dans ce navigateur, sauf si tu les exportes.
