### The coach. Each sentence states a proved fact. "Precisa" is for what every solution does,
### and "o ideal é" for advice; "deve" could mean either.

## The goal

-cell-count = { $cells ->
    [one] { $cells } casa
   *[other] { $cells } casas
}
-goal-deed = { $spot ->
    [exit] chegar à saída
    [top-left] chegar ao canto superior esquerdo
    [top-right] chegar ao canto superior direito
    [bottom-left] chegar ao canto inferior esquerdo
    [bottom-right] chegar ao canto inferior direito
    [kerb] ir { direction-name } até o fim
   *[lane] andar mais { -cell-count } { direction-name }
}
goal = { $is-forced ->
    [yes] { CAPITAL(-vehicle) } precisa { -goal-deed }.
   *[no] Um bom plano é fazer { -vehicle } { -goal-deed }.
}
goal-name = { $spot ->
    [exit] { CAPITAL($vehicle) } para fora
    [top-left] { CAPITAL($vehicle) } para o canto superior esquerdo
    [top-right] { CAPITAL($vehicle) } para o canto superior direito
    [bottom-left] { CAPITAL($vehicle) } para o canto inferior esquerdo
    [bottom-right] { CAPITAL($vehicle) } para o canto inferior direito
    [kerb] { CAPITAL($vehicle) } { direction-name } até o fim
   *[lane] { CAPITAL($vehicle) } { -cell-count } { direction-name }
}
goal-exit = O caminho está livre. Saia com o carro vermelho.
goal-places = Está na { $place }, e o destino é a { $other }.
makes-room = Isso abre espaço para { -other }.
hint-again-why = Aperte Dica de novo para saber como.
hint-again-play = Aperte Dica de novo para fazer a jogada.
goal-reached-title = Objetivo alcançado
goal-reached = { CAPITAL(-vehicle) } está no lugar.
said-goal-reached = Objetivo alcançado.
goal-dropped = Pelo caminho mais curto, esse objetivo já não está perto. Aperte Dica para ver outro.

## The reason

move-it-for-now = Por enquanto, mova { -vehicle } { -cell-count } { direction-name }.
move-it = Mova { -vehicle } { -cell-count } { direction-name }.
put-hint-away = Guardar a dica
then = Depois: { $name }.
hint-way = { $cells } { direction-name }
hint-row-frees = libera
hint-row-helps = ajuda
moves-left-helps = Mostrar as jogadas que faltam conta como ajuda. Dá para ocultar nos Ajustes.

## Solution

solution = Solução
solution-goal = Objetivo { $number } de { $total }
solution-move = Jogada { $number } de { $total }: { FORM($slide, "inline") }.
solution-out = Saída em { move-count }.
solution-reached = Objetivo alcançado em { move-count }, sem desperdício.
backward = Recuar
forward = Avançar
leave = Sair
said-own-position = De volta à sua posição.

## Review

review-back = Voltar ao resultado
review-summary = { move-count }, mínimo { $par }: maiores desvios
review-perfect = Uma solução perfeita
review-goals = Seus objetivos
review-reached-at = Jogada { $number }
review-before = Antes da jogada { $number }.
review-played = Você jogou: { FORM($slide, "inline") }.
detour = { $misstep ->
    [circle] As jogadas { $first } a { $last } voltaram ao ponto de partida.
    [short] A jogada { $first } era a ideia certa, mas parou antes da hora.
    [long] A jogada { $first } era a ideia certa, mas foi longe demais.
   *[no-nearer] { $moves ->
        [one] A jogada { $first } não deixou a saída mais perto.
       *[other] As jogadas { $first } a { $last } não deixaram a saída mais perto.
    }
}
detour-idea = A ideia: { $name }.
detour-cost = +{ $moves }
detour-saving = Veja como poupar { move-count }
better-line = Caminho melhor
review-retry = Tentar daqui
review-retry-note = conta como ajuda
review-scrub = Jogada
review-chart = A linha tracejada é uma solução perfeita.
review-verdict = Jogada { $number }: { $verdict ->
    [progress] avanço
    [neutral] neutra
   *[back] retrocesso
}, faltando { move-count }.

## Techniques and their lessons

technique-name = { $technique ->
    [clear] Abra caminho
    [work-back] Pense a partir da saída
    [truck] Caminhão precisa descer
    [creep] Avance aos poucos
    [reverse] Dê ré primeiro
   *[block] Piorar para melhorar
}
technique-summary = { $technique ->
    [clear] Tire os outros da frente e saia com o carro vermelho.
    [work-back] Quem bloqueia o carro vermelho? E quem bloqueia esse?
    [truck] Ele é comprido demais para caber acima da linha da saída.
    [creep] Avançar um pouco o carro vermelho libera o espaço atrás dele.
    [reverse] O carro vermelho pode ter que dar ré para outro passar.
   *[block] Às vezes é preciso fechar o próprio caminho por um tempo.
}
lesson-moral = { $technique ->
    [clear] Olhe a linha do carro vermelho. Tudo o que está entre ele e a saída tem que subir ou descer.
    [work-back] Veja quem bloqueia o carro vermelho, depois quem bloqueia esse, até achar um que possa andar. Comece por ele.
    [truck] Um caminhão atravessado na linha da saída só sai dela por baixo. Então é preciso liberar as três casas de baixo da coluna dele.
    [creep] O carro vermelho também atrapalha os outros. Avançar um pouco com ele pode deixar alguém passar por trás.
    [reverse] O carro vermelho pode dar ré. Isso pode abrir a faixa para um veículo que precisa cruzar a linha da saída.
   *[block] Uma jogada que bloqueia a linha da saída ainda pode ser a certa, se liberar aquilo de que você precisa.
}
lesson = Lição
lesson-number = Lição { $number }
lesson-total = de { $last }
lesson-done = Lição concluída
lesson-next = Próxima lição
link-no-lesson = Não existe a lição “{ $text }”. Elas vão de 1 a { $last }.
