### The lab.

how-it-works = Como funciona
explanation = Explicação
explanation-par = <b>O mínimo é exato.</b> O jogo lista todas as posições a uma jogada do início, depois todas a duas jogadas, e assim por diante. A primeira camada com o carro vermelho fora dá o mínimo: um caminho mais curto teria aparecido em uma camada anterior.
explanation-hints = <b>A dica funciona de qualquer posição.</b> Toda jogada pode ser desfeita, então a mesma busca pode se espalhar ao contrário, a partir da saída. Assim se sabe quanto falta em cada posição, e a dica é qualquer jogada que chegue um passo mais perto.
explanation-levels = <b>As fases são descobertas, não desenhadas.</b> O gerador troca um veículo por vez e, em geral, mantém as trocas que afastam ainda mais a posição mais distante. Depois tira tudo o que não faz diferença.
watch-maze = Ver um labirinto
watch-solvers = Ver os algoritmos
lab-help-keys = <kbd>Enter</kbd> inicia ou pausa, e <kbd>R</kbd> repete.

step = Passo
speed = Ritmo
speed-factor = { $count }×
skip-label = Pular para o fim
replay = Repetir
replay-label = Repetir o algoritmo
breadth-first = Em largura
explored = Explorado
route = Rota

## The maze

maze = Labirinto
maze-label = Um labirinto de 25 colunas por 15 linhas, percorrido do canto superior esquerdo ao inferior direito
maze-help = Um cursor escava o labirinto e recua a cada beco sem saída. Depois uma busca se espalha do início até encontrar a chegada. O <b>A*</b> procura primeiro onde a chegada parece mais perto.
a-star = A*
recarve = Escavar de novo
new-maze = Novo labirinto
maze-phase = Etapa
maze-carving = Escavando
maze-searching = Buscando
maze-solved = Resolvido
maze-path = Caminho
maze-key = Legenda
maze-start = Início
maze-goal = Chegada
maze-carved = Escavado
maze-searched = Explorado
maze-carving-caption = O cursor abre uma parede ao acaso e recua nos becos sem saída.
maze-even-caption = A busca se espalha por igual, então a primeira rota achada é a mais curta.
maze-guided-caption = O A* procura primeiro onde a chegada parece mais perto.
maze-total = { $name }: { $cells } casas exploradas.

## The solvers

solvers = Algoritmos
solvers-label = O tabuleiro como a busca o vê e um mapa da busca
solvers-help = Três buscas apostam corrida no mesmo tabuleiro. <b>Em largura</b> mapeia as posições pela distância do início: toque no mapa ou use as setas para ver uma delas. <b>Retrocesso</b> mergulha em uma sequência de jogadas e as desfaz quando fica sem saída. <b>Heurística</b> faz o mesmo, mas tenta primeiro as jogadas promissoras, segundo as <b>Regras</b> que você escolher. <b>Rota</b> mostra o que uma busca encontrou.
backtrack = Retrocesso
heuristic = Heurística
deepest = Prof. máx.
race-par = Mínimo { $text }
race-none = não há
race-running = …
rules = Regras
rules-label = Escolher as regras
route-label = Rota: assistir à solução
map-layers = Jogadas desde o início →
map-stack = Altura da pilha (vermelho: recuo) →
race-playback = Mostrando a jogada { $number } de { $last }.
race-position = A posição { $number } fica a { move-count } do início.
race-shortest = Achou uma saída em { move-count }. Não existe outra mais curta.
race-first = Achou uma saída em { move-count }. Foi a primeira que apareceu.
race-trying = Tentando uma jogada, a { move-count } de profundidade.
race-dead-end = Beco sem saída: desfazendo uma jogada, a { move-count } de profundidade.
race-unsolvable = Todas as posições foram testadas: este tabuleiro não tem solução.
rules-title = Tentar primeiro
rule-red-right = 1. O carro vermelho, para a direita
rule-others-left = 2. Outros veículos, para a esquerda
rule-clear-exit = 3. Quem bloqueia a saída; caminhões descem
rules-note = Qualquer mudança reinicia as buscas.
