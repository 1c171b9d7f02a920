### Where puzzles come from, and what they are called.

level = Fase { $level }
campaign = Campanha
campaign-range = As fases da Campanha vão de 1 a { $last }.
campaign-locked = A fase { $level } é liberada quando você resolve uma das três anteriores.
rank-1 = Aprendiz
rank-2 = Motorista
rank-3 = Entregador
rank-4 = Taxista
rank-5 = Lenda
boss-caption = O pior engarrafamento destes dez.
planters = Canteiros
planters-caption = Nunca saem do lugar. Leve isso em conta.
junior = Júnior
junior-range = As fases do Júnior vão de 1 a { $last }.
endless = Sem fim
endless-range = As fases do Sem fim vão de 1 a { $last }.
bus-jam = Bus Jam
bus-range = As fases do Bus Jam vão de 1 a { $last }.

quick-play = Jogo rápido
quick-1 = Um minuto
quick-2 = Fácil
quick-3 = Médio
quick-4 = Difícil
quick-5 = Insano

puzzle = Desafio
custom = Personalizado
my-puzzles = Meus desafios
board-number = Tabuleiro { $number }
board-total = de { $last }

## The Daily

daily = Diário
daily-button = Diário
tiers = Os desafios do dia
tier-name = { $tier ->
    [mini] Mini
    [expert] Expert
   *[daily] Diário
}
tier-solved = { tier-name } resolvido.
friend = Amigo
to-beat = Supere { $count }
win-against = { $contest ->
    [ahead] Você superou seu amigo, que fez { move-count }.
    [level] Você empatou com seu amigo, em { move-count }.
   *[behind] Seu amigo resolveu em { move-count }.
}
practice = Prática
practice-caption = Um desafio diário só conta para a sequência se for jogado no próprio dia.
streak = Sequência: { $days ->
    [0] { $days } dias
    [one] { $days } dia
   *[other] { $days } dias
}. Recorde: { $best }.
daily-share-title = Gridlock { tier-name } { $date }
daily-share-result = { $text } { move-count }, { $help ->
    [unaided] sem ajuda, { $time }
    [earlier] sem ajuda após uma tentativa com ajuda
    [moves-left] vendo quantas faltavam
    [solution] com a solução
   *[hints] com dicas
}
daily-share-best = { $text } { move-count } na melhor tentativa

## What Bus Jam's levels introduce

novelty-taps = Todos a bordo
novelty-taps-caption = Toque em um ônibus da cor do primeiro da fila.
novelty-stalls = Vagas
novelty-stalls-caption = O ônibus espera até lotar. Deixe uma vaga livre.
novelty-drags = Arraste
novelty-drags-caption = Deslize um ônibus preso em qualquer direção, até de lado.
novelty-line = De olho na fila
novelty-line-caption = Toque na fila para ver todos que estão esperando.
novelty-long = Ônibus longos
novelty-long-caption = Ocupam três casas e têm seis lugares.
novelty-planters-caption = Um ônibus de frente para um deles precisa ser arrastado.
novelty-helpers = Recursos
novelty-helpers-caption = Guincho e Extra: um uso cada. Máximo: duas estrelas.
novelty-garages = Garagens
novelty-garages-caption = Libere a porta, e o próximo ônibus sai.
novelty-shapes = Pátios irregulares
novelty-shapes-caption = Os ônibus podem cruzar a margem, mas não parar nela.
novelty-turned = Na diagonal
novelty-turned-caption = O pátio girou. As regras são as mesmas.
novelty-four-stalls = Quatro vagas
novelty-four-stalls-caption = Uma a menos daqui em diante.
novelty-three-stalls = Três vagas
novelty-three-stalls-caption = Cada toque conta.
