### Training.

training = Entraînement
training-level = Ton niveau : { -par-count }
training-new = Trouve ton niveau
easier = + facile
harder = + dur
training-unsolved = Résous d’abord celui-ci, ou passe-le.
training-return = Le revoilà
training-return-caption = Tu as croisé ce puzzle il y a quelques jours. Il ne compte pas pour ton niveau.
training-rule = L’entraînement te propose des puzzles que tu devrais résoudre sans aide environ quatre fois sur cinq. Jouer peu de coups fait monter ton niveau ; te faire aider ou passer un puzzle le fait baisser. Le temps ne compte jamais.
training-chart = Ton niveau est passé de { $first } coups, le { $date }, à { $last }.
training-setbacks = À retenter
training-no-setbacks = Les puzzles passés ou joués avec aide attendent ici, et reviennent tout seuls au bout de quelques jours.
training-setback = { $is-helped ->
    [yes] Avec aide
   *[no] Passé
}
par-of = Idéal { $par }
training-how = Comment le niveau est calculé
training-method = L’estimation est ajustée sur une étude publique de Yichen Li, menée auprès de 86 joueurs. Celle-ci ne couvre que les puzzles de 6 à 15 coups : en dehors, le niveau est une extrapolation. Les puzzles rejoués et les autres modes ne comptent pas.
practice-heading = Exercice
practise = S’exercer
practice-title = Ce qui te coûte le plus
practice-cost = Cela t’a coûté { move-count } sur tes { $count } dernières solutions.
practice-trend = { $trend ->
    [better] Ça s’améliore.
    [worse] Ces temps-ci, ça coûte plus.
   *[same] Pas de changement récent.
}
link-no-practice = L’exercice « { $text } » n’existe pas.
offer-easier = Ça se corse. L’entraînement trouve des puzzles à ton niveau, et Junior en propose de courts.
win-level = { $contest ->
    [ahead] Tu progresses : ton niveau passe à { -par-count }.
    [behind] Ton niveau est maintenant de { -par-count }.
   *[level] Ton niveau est de { -par-count }.
}
earlier-daily = Pas celui du jour
earlier-daily-caption = Il compte encore pour le jour où tu l’as commencé.
training-skipped = Passé. Il reviendra dans quelques jours, et les suivants seront plus faciles.
training-button = Progrès
unfinished-yesterday = Finis celui d’hier
