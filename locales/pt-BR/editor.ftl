### The editor.

editor = Editor
positions = Posições
hardest = Máximo
hardest-start = Início mais difícil
make-harder = Dificultar
remove = Remover
clear = Limpar
draw-right = Desenhar para a direita
draw-down = Desenhar para baixo
pick-up = Pegar, soltar ou plantar

draft-empty = Arraste por casas vazias para desenhar um carro ou caminhão. Toque em uma para pôr um canteiro.
draft-checking = Verificando…
draft-unsolvable = Sem solução: o carro vermelho nunca consegue sair.
draft-solved = Já resolvido: afaste o carro vermelho da saída.
draft-solvable = Tem solução em { move-count }.
draft-minimal = Toda peça faz diferença.
draft-needless-planter = O canteiro destacado não faz diferença.
draft-needless-vehicle = { CAPITAL(-vehicle) } em destaque não faz diferença.
draft-needless-pieces = As { $count } peças destacadas não fazem diferença.
harder-searching = Procurando… até agora, { -par-count }
harder-found = Novo mínimo: { -par-count }.
harder-not-found = Nada mais difícil apareceu desta vez. Cada tentativa é diferente.

## What a screen reader hears

cell-vehicle = { CAPITAL($vehicle) }, na { $place }
cell-planter = Canteiro, { $place }
cell-empty = Vazia, { $place }
said-added = { CAPITAL($vehicle) } adicionad{ -vehicle-o }, { $place }.
said-removed = Peça removida.
said-moved = Peça movida.
said-no-room = Não cabe aí.
said-picked-up = Você pegou a peça.
said-put-down = Você soltou a peça.
said-planter-added = Canteiro adicionado.
said-planter-removed = Canteiro removido.

## Help

editor-help-draw = <b>Arraste por casas vazias</b> para desenhar um carro ou caminhão.
editor-help-move = <b>Arraste uma peça</b> para movê-la, ou para fora do pátio para removê-la.
editor-help-plant = <b>Toque em uma casa vazia</b> para pôr um canteiro, e de novo para tirá-lo.
editor-help-needless = Uma peça com <b>contorno tracejado</b> não faz diferença: o mínimo é o mesmo sem ela.
editor-help-card = Travou num desafio de mesa? “Resolver meu tabuleiro”, em Criar, é mais rápido.
editor-key-cursor = mover o cursor
editor-key-draw = desenhar um carro; de novo, um caminhão
editor-key-pick-up = pegar, soltar ou plantar
editor-key-remove = remover
editor-key-history = desfazer, refazer
solve-mine = Resolver meu tabuleiro
solve-mine-note = Travou no jogo de mesa? Copie-o e receba dicas
tabletop-solve = Resolver
tabletop-drag = Arraste cada peça da bandeja até o lugar, com a saída à direita.
tabletop-paint = { CAPITAL($vehicle) }: escolha a cor ou adicione a próxima peça.
tabletop-stuck = Assim o carro vermelho não consegue sair. Confira cada peça com seu tabuleiro.
tabletop-help = Copie seu tabuleiro como está: arraste peças da bandeja, deslize o carro vermelho pela linha e dê a cada peça a cor da sua. Depois, “Resolver” mostra um objetivo por vez. No teclado, as setas escolhem uma casa, Shift com uma seta desenha um carro e depois um caminhão, e Enter pega uma peça.
add-car-across = Adicionar um carro na horizontal
add-truck-across = Adicionar um caminhão na horizontal
add-car-down = Adicionar um carro na vertical
add-truck-down = Adicionar um caminhão na vertical
my-board = Meu tabuleiro
