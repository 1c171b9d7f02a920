hand-in = Rendre
hand-in-note = Cela crée un lien à envoyer à ton professeur, avec ton nom et ta première solution de chaque puzzle. Tu pourras rendre ton travail à nouveau plus tard.
hand-in-no-name = Écris ton nom, pour que ton professeur sache à qui est ce travail.
hand-in-shortened = Les solutions les plus longues sont envoyées en totaux, sans leurs coups.
class = Ma classe
class-note = Ce que rendent les élèves, dans un tableau
class-how = Crée un pack et donne son lien ou son code QR à ta classe. Chaque élève y joue, choisit « Rendre » dans sa liste et t’envoie un lien. Ajoute ces liens à Ma classe pour voir les résultats. Rien ne quitte un appareil sans que quelqu’un l’envoie.
class-add = Ajouter des liens
class-field = Colle les liens de tes élèves, avec ou sans les messages qui les entourent
class-no-links = Il n’y a ici aucun lien créé par « Rendre ».
class-read = Liens lus : { $count }.
class-damaged = Tronqués ou abîmés, et laissés de côté : { $count }.
class-count = Élèves : { $count }
class-solved = Résolus
class-replayed = Coups vérifiés
seconds = Secondes
save-csv = CSV
class-watch = Revoir
class-work =
    { $is-done ->
        [yes] Résolu.
       *[no] Non résolu.
    } Coups en tout : { $moves }. Temps : { $time }. { $text }.
class-key = Chaque case donne tous les coups joués et le temps. L’ampoule signale une aide, la croix un puzzle non résolu. Les coups sont vérifiés en les rejouant ; le temps et l’aide sont ceux que l’élève a envoyés.
class-unproved = Un * marque une solution arrivée sans ses coups, par exemple très longue ou faite hors du pack.
class-hardest = Le plus dur
hand-in-paste = Colle-le maintenant dans un message à ton professeur.
class-challenges = Écartés, car ils viennent de { share } et non de { hand-in } : { $text }.
class-choose = Choisis une case pour voir la solution.
