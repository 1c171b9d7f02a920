### Training.

training = Treino
training-level = Seu nível: { -par-count }
training-new = Descubra seu nível
easier = + fácil
harder = + difícil
training-unsolved = Resolva este primeiro, ou pule.
training-return = De volta
training-return-caption = Você viu este há alguns dias. Ele não conta para o seu nível.
training-rule = O Treino propõe desafios que você tende a resolver sem ajuda umas quatro vezes em cinco. Usar menos jogadas conta a favor; pedir ajuda ou pular conta contra. O tempo nunca conta.
training-chart = Seu nível passou de { $first } jogadas, em { $date }, para { $last }.
training-setbacks = Para tentar de novo
training-no-setbacks = Os desafios que você pular ou em que precisar de ajuda ficam aqui e voltam sozinhos depois de alguns dias.
training-setback = { $is-helped ->
    [yes] Precisou de ajuda
   *[no] Pulado
}
par-of = Mínimo { $par }
training-how = Como o nível é calculado
training-method = A estimativa é ajustada a um estudo público de Yichen Li, com 86 jogadores. Ele só cobre desafios de 6 a 15 jogadas, então um nível fora dessa faixa é uma extrapolação. Repetições e outros modos não contam.
practice-heading = Prática
practise = Praticar
practice-title = O que mais custa a você
practice-cost = Custou { move-count } nas suas últimas { $count } soluções.
practice-trend = { $trend ->
    [better] Está melhorando.
    [worse] Ultimamente tem custado mais.
   *[same] Sem mudança ultimamente.
}
link-no-practice = Não existe a prática “{ $text }”.
offer-easier = Está ficando puxado. O Treino acha desafios do seu nível, e o Júnior tem uns mais curtos.
win-level = { $contest ->
    [ahead] Você subiu! Seu nível agora: { -par-count }.
    [behind] Seu nível agora: { -par-count }.
   *[level] Seu nível: { -par-count }.
}
earlier-daily = Não é o de hoje
earlier-daily-caption = Ainda conta para o dia em que você o começou.
training-skipped = Pulado. Ele volta em alguns dias, e por ora os próximos ficam mais fáceis.
training-button = Avanço
unfinished-yesterday = Termine o de ontem
