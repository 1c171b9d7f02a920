### Shown before the game runs, or because it cannot.

page-loading = Carregando…
failure-title = O Gridlock enguiçou
failure-load = Não foi possível carregar o jogo. Verifique sua conexão e tente de novo.
failure-old = Este navegador é muito antigo ou está com o WebAssembly desativado. O Gridlock precisa de WebAssembly para funcionar.
failure-panic = Algo deu errado no jogo. Seu progresso está salvo até a última jogada.
failure-retry = Tentar de novo
