### Settings, and the player's progress.

settings = Réglages
language = Langue
language-name = Français
language-automatic = Celle du navigateur
language-note = Les traductions ont été faites par un modèle de langage, et aucun locuteur natif ne les a vérifiées.
language-failed = Cette langue n’a pas pu être téléchargée. Vérifie ta connexion.
setting-sound = Son
setting-haptics = Vibrations
silent-switch = Pas de son ? Le mode silencieux coupe aussi le jeu.
setting-timer = Afficher le chrono
setting-moves-left = Afficher les coups restants (compte comme une aide)
progress = Progression

trouble-not-saving = Ta progression n’est pas enregistrée : le stockage de ce navigateur est bloqué ou plein. Tu peux continuer à jouer, et l’exporter depuis les Réglages.
not-saved-yet = Ce n’est pas encore enregistré, et ce sera perdu si tu pars maintenant.
trouble-damaged = Une partie de ta sauvegarde était endommagée. Ce qui était lisible a été récupéré, et l’original est mis de côté.
trouble-newer = Ta sauvegarde vient d’une version plus récente de Gridlock : elle reste intacte, et cette visite n’est pas enregistrée. Recharge la page avec une connexion pour mettre le jeu à jour.

storage-week = Ce navigateur efface la progression d’un site après sept jours de navigation sans y revenir. Installe le jeu pour l’éviter, ou exporte une copie depuis les Réglages.
frame-forgets = Dans un autre site, Safari oublie ta progression à la fermeture.
own-tab = Ouvrir un onglet

offline-ready = Tu peux jouer hors ligne.
offline-not-yet = Le jeu hors ligne n’est pas encore prêt. Reste en ligne un instant.
offline-impossible = Le jeu hors ligne n’est pas disponible ici. Il nécessite HTTPS, hors navigation privée.

## Erasing

erase-progress = Effacer la progression
erase-title = Tout effacer ?
erase-warning = Tes étoiles, tes séries, tes parties en cours, tes puzzles et tes brouillons disparaîtront de ce navigateur. Tu ne peux annuler que tant que la page reste ouverte : dans le doute, exporte-les d’abord.
erase = Effacer
erased = Progression effacée.
restore = Annuler l’effacement
restored = Progression rétablie.

## Export and import

transfer = Exporter ou importer
transfer-why = Ta progression n’existe que dans ce navigateur. Gardes-en une copie, ou transfère-la vers un autre appareil ou l’appli de l’écran d’accueil.
export-file = Exporter un fichier
export-code = Copier un code
file-not-saved = Impossible d’enregistrer un fichier ici. Utilise un code ou un lien.
file-shared = { $name } a été partagé.
file-downloading = { $name } a été envoyé dans tes téléchargements.
import-field = Un code à importer
import-file = Importer un fichier
import-code = Importer le code
import-only-adds = Importer ne fait jamais baisser un résultat. Entre deux copies d’une partie en cours, la plus récente l’emporte.
-game-count = { $games ->
    [one] { $games } partie en cours
    [many] { $games } de parties en cours
   *[other] { $games } parties en cours
}
-puzzle-count = { $puzzles ->
    [one] { $puzzles } puzzle
    [many] { $puzzles } de puzzles
   *[other] { $puzzles } puzzles
}
imported = Tu as importé { $results ->
    [one] { $results } résultat nouveau ou meilleur
    [many] { $results } de résultats nouveaux ou meilleurs
   *[other] { $results } résultats nouveaux ou meilleurs
}, { -puzzle-count } et { -game-count }.
imported-nothing = Import terminé. Tout était déjà là.
import-no-room = La liste Mes puzzles est limitée à { $most } : la place a manqué pour { -puzzle-count }.
import-left-out = L’import a laissé de côté { -game-count }, pour garder celles qui sont ici.
imported-deals = L’entraînement compte { $count ->
    [one] { $count } puzzle
    [many] { $count } de puzzles
   *[other] { $count } puzzles
} de plus.
imported-drafts = { $count ->
    [one] { $count } brouillon est
    [many] { $count } de brouillons sont
   *[other] { $count } brouillons sont
} dans Mes puzzles.
import-too-large = Rien n’a été importé : le contenu dépasse 4 Mo, ce qui n’arrive à aucun export.
import-empty = Rien n’a été importé : le contenu est vide.
import-not-progress = Rien n’a été importé : ce n’est ni un fichier ni un code de progression de Gridlock.
import-newer = Rien n’a été importé : le contenu vient d’une version plus récente de Gridlock. Recharge la page avec une connexion pour mettre le jeu à jour.
import-incomplete = Rien n’a été importé : le contenu est coupé ou altéré. Copie-le à nouveau en entier.
import-damaged = Rien n’a été importé : la ligne { $number } est endommagée.
theme = Apparence
theme-night = Nuit
theme-day = Jour
theme-device = Comme l’appareil
players = Joueurs
player-add = Ajouter un joueur
player-number = Joueur { $number }
player-edit = Modifier : { $name }
player-removed = Retiré : { $name }
player-name-taken = Un autre joueur porte déjà ce nom.
players-note = Jusqu’à huit personnes peuvent jouer ici, chacune avec ses étoiles, sa série et ses puzzles. On change de joueur en haut du menu.
now-playing = C’est { $name } qui joue
whose-progress = Cela ne concerne que { $name }.
import-as-new = Importer comme nouveau joueur
erase-type-name = Pour confirmer, écris ce nom
erase-class = « { class } » est effacée aussi.
imported-notes = Les Sprints, duels, packs ou la classe du fichier ont été importés.
