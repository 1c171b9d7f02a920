### Brazilian Portuguese. Model-translated, and unchecked by native speakers.
###
### The player is "você". Glossary: puzzle = desafio, level = fase (in Training, nível),
### move = jogada, par = mínimo, target = meta, goal = objetivo, hint = dica, board = tabuleiro,
### lot = pátio, cell = casa, planter = canteiro, stall = vaga, line = fila, helper = recurso,
### streak = sequência, must = precisa, should = o ideal é.
###
### The plural form "one" takes in zero, so a count that can be zero has a [0] of its own.

gridlock = Gridlock
page-title = { $title } · { $subtitle } · { gridlock }
screen-name = { $title } · { $subtitle }

## Figures

amount = { $count }
unknown = –
count-of-total = { $count } de { $total }
move-count = { $moves ->
    [0] { $moves } jogadas
    [one] { $moves } jogada
    [many] { $moves } de jogadas
   *[other] { $moves } jogadas
}
-par-count = { $par ->
    [one] { $par } jogada
   *[other] { $par } jogadas
}
-star-count = { $stars ->
    [0] { $stars } estrelas
    [one] { $stars } estrela
    [many] { $stars } de estrelas
   *[other] { $stars } estrelas
}
-vehicle-count = { $vehicles ->
    [one] { $vehicles } veículo
    [many] { $vehicles } de veículos
   *[other] { $vehicles } veículos
}

## Vehicles and places. A name has two forms: "def" adds its article, and "gender" answers m or f.

-gender = { $body ->
    [van] f
    [pickup] f
   *[car] m
}
-o = { KEY(-gender) ->
    [f] a
   *[m] o
}
-paint-name = { $paint ->
    [orange] laranja
    [yellow] amarel{ -o }
    [green] verde
    [teal] turquesa
    [blue] azul
    [indigo] anil
    [violet] rox{ -o }
    [pink] rosa
    [white] branc{ -o }
    [brown] marrom
    [lime] verde-limão
    [grey] cinza
   *[red] vermelh{ -o }
}
-body-noun = { $body ->
    [truck] caminhão
    [tanker] caminhão-tanque
    [flatbed] caminhão-prancha
    [van] van
    [hatchback] hatch
    [taxi] táxi
    [pickup] picape
    [convertible] conversível
   *[car] carro
}
vehicle-name = { $form ->
    [gender] { -gender }
    [def] { -o } { -body-noun } { -paint-name }
   *[bare] { -body-noun } { -paint-name }
}
-vehicle = { FORM($vehicle, "def") }
-other = { FORM($other, "def") }
-vehicle-o = { FORM($vehicle, "gender") ->
    [f] a
   *[m] o
}
direction-name = { $direction ->
    [left] para a esquerda
    [right] para a direita
    [up] para cima
   *[down] para baixo
}
square = linha { $row }, coluna { $column }
span-across = linha { $row }, colunas { $first } a { $last }
span-down = coluna { $column }, linhas { $first } a { $last }
vehicle-at = { CAPITAL($vehicle) }, { $place }
-subject = { $form ->
    [inline] { $vehicle }
   *[other] { CAPITAL($vehicle) }
}
slide = { -subject } { -cell-count } { direction-name }
lot-empty = Um pátio vazio
lot-summary = O pátio: 6 linhas por 6 colunas, com a saída à direita da linha 3.
lot-planter = Um canteiro na { $place }.

## The page around every screen

menu = Menu
levels = Fases
back = Voltar
back-to-game = Voltar ao jogo
back-to-editor = Voltar ao editor
help = Ajuda
help-label = Ajuda: como jogar
boss = Chefão
close = Fechar
cancel = Cancelar
dismiss = Dispensar
share = Enviar
keep = Guardar
skip = Pular
play = Jogar
playback = Assistir
pause = Pausar
undo = Desfazer
redo = Refazer
earlier = Anteriores
later = Seguintes
go-to = Ir para…
moves = Jogadas
par = Mínimo
stage-label = O tabuleiro
stage-help = Tab e as setas funcionam aqui. Aperte o ponto de interrogação para ver todas as teclas.
selected-vehicle = O veículo selecionado
slide-button = Deslizar { direction-name }
sound-on = Som ligado.
sound-off = Som desligado.
copied = Copiado para a área de transferência.
copy-title = Copie isto
copy-by-hand = Aqui o jogo não tem acesso à área de transferência. Selecione este texto e copie.

## Help that every screen has

help-title = Como jogar
help-done = Entendi
keyboard = Teclado
keys-choose = <kbd>Tab</kbd>
keys-shift-arrow = <kbd>Shift</kbd> e uma seta
keys-arrows = Setas
key-enter = Enter
key-delete = Delete

## Links

bad-link-title = Esse link não leva a lugar nenhum
play-on = Continuar jogando
play-another = Jogar outro
edit-it = Editar
link-bad-board = Não foi possível ler o tabuleiro deste link: { $cause }.
link-no-level = Não existe a fase “{ $text }”. { $cause }
link-no-daily = Não há desafio diário para “{ $text }”. A data precisa ser um dia real entre 2000-01-01 e 2999-12-31, escrito nesse formato.
link-no-tier = Não existe o desafio diário “{ $text }”. Além do principal, cada dia tem um mini e um expert.
link-no-quick = Não existe o Jogo rápido “{ $text }”. Ele leva uma dificuldade de 1 a 5, um hífen e uma semente.
link-no-pick = Esta fase não tem a variante “{ $text }”. Elas vão de 0 a { $last }.
link-no-maze = Não existe o labirinto “{ $text }”. A semente é um número inteiro de até 19 dígitos.
lot-help = No pátio, E lê o caminho até a saída, e 1 a 6, uma linha.
