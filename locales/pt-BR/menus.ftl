### The menu, and the dialogs that it leads to.

continue = Continuar
unfinished = Partidas em andamento
create = Criar
editor-note = Monte seu próprio desafio
edit-this = Editar este desafio
my-puzzles-note = Os que você criou ou guardou
open-note = De um arquivo, link ou texto colado
solvers-on-this = Algoritmos neste desafio
about-moves = Cerca de { move-count }
standing-of-all = { $count } de { $total } resolvidas
daily-standing = { $is-done ->
    [yes] Resolvido
   *[no] Novo hoje
}
daily-standing-streak = { daily-standing } · { $days ->
    [one] sequência de { $days } dia
   *[other] { $days } dias seguidos
}

## Levels

series = Séries
tab-solved = Resolvido
levels-key = Dourado indica chefão; escudo, vitória sem ajuda; estrela vazada, vitória com ajuda.
stars = Estrelas
level-label = { $is-boss ->
    [yes] Fase { $level }, chefão
   *[no] Fase { $level }
}
tile-locked = { $name }, com cadeado
tile-noted = { $name }. { $text }
tile-solved = { $is-unaided ->
    [yes] { $name }, { -star-count }, sem ajuda
   *[no] { $name }, { -star-count }
}
stars-won = { -star-count }
stars-with-help = { $count ->
    [0] { -star-count } com ajuda
   *[other] { -star-count }, { $count } sem ajuda
}
jump-title = Ir para uma fase
jump-range = Fase, de 1 a { $total }
go = Ir

## The calendar

current-streak = Sequência atual
best-streak = Maior sequência
earlier-month = Mês anterior
later-month = Mês seguinte
calendar-rule = Leve na segunda, pedreira no domingo. Qualquer um dos três do dia mantém sua sequência, se você jogar no próprio dia. Os pontos mostram quais você resolveu.
share-day = Enviar { $date }
share-result = Enviar resultado
play-today = Jogar o de hoje

## Statistics

statistics = Estatísticas
statistics-label = Seus números
statistics-solved = Resolvidos
statistics-solved-of = { $count }/{ $total }
statistics-other = Outros tabuleiros
statistics-perfect = 3 estrelas
statistics-with-help = +{ $count } com ajuda
statistics-best-time = Melhor tempo
over-par-title = Mais longe do mínimo
over-par-figures = { move-count }, mínimo { $par }
over-par = { $over } a mais

## My puzzles

library-empty = Os desafios que você criar ou guardar ficam aqui.
library-unsolved = A resolver
library-remove = Remover { $name }
library-removed = Você removeu { $name }.
library-restore = Desfazer: recuperar { $name }
drafts = Rascunhos
draft-present = No editor
draft-earlier = Rascunho anterior { $number }
keep-title = Guardar em Meus desafios
keep-replace = Substituir “{ $name }”
keep-both = Guardar os dois
keep-name = Nome
untitled = Sem título
kept = Guardado em Meus desafios.
library-full = Meus desafios chegou ao limite de { $most }. Remova um primeiro.

## Installing

install = Instalar
install-title = Adicionar à Tela de Início
install-copy = Copie seu código de progresso. O app da Tela de Início começa com um armazenamento só dele.
install-share = Toque em <b>Compartilhar</b> <svg><use href="#i-share"/></svg> na barra do navegador, ou dentro de <b>⋯</b>. Depois toque em <b>Adicionar à Tela de Início</b>.
install-paste = No app, cole o código em <b>Ajustes</b>, <b>Exportar ou importar</b>.
install-copy-button = Copiar meu código
statistics-none = Resolva um desafio e sua estrada começa aqui.
statistics-days = Dias jogados: { $count } dos últimos { $total }
statistics-sprint = Recorde de tabuleiros numa Arrancada
more = Mais
