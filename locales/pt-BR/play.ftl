### What both games share.

target = Meta
left = Faltam
best = Recorde
time = Tempo
reset = Reiniciar
hint = Dica
result = Resultado
helped-caption = As estrelas desta tentativa ficarão vazadas.
start-clean = Começar do zero
tally = { move-count }.
said-new-attempt = Nova tentativa.
said-reset = Reiniciado.
said-undone = Desfeito.
said-redone = Refeito.
said-rewound = Jogadas desfeitas.
hint-working = Pensando em uma dica…
working = Calculando…
said-hint = Dica: { $text }
legend-choose = escolher
legend-slide = deslizar
legend-send = soltar, despachar
legend-history = desfazer, refazer, reiniciar, dica

## The win

said-solved = Resolvido em { move-count }, { $is-target ->
    [yes] meta
   *[no] mínimo
} { $par }. { -star-count }.
win-title = { $stars ->
    [3] Perfeito
    [2] Mandou bem
   *[1] Saiu do sufoco
}
win-legend = Você é uma lenda
win-title-helped = Resolvemos juntos
win-stars = { $is-helped ->
    [yes] { $stars } de 3 estrelas, com ajuda
   *[no] { $stars } de 3 estrelas
}
win-hollow = Resolva sem ajuda para preencher as estrelas.
said-helped = Com ajuda.
win-unaided = Sem ajuda
win-after-help = Sem ajuda, após uma tentativa com ajuda
win-helped = Com ajuda
win-new-best = Novo recorde
win-capped = Usar um recurso limita as estrelas a duas.
win-for-three = Para três estrelas, resolva em { move-count }.
win-for-two = Para duas estrelas, resolva em até { move-count }.
share-first = Enviar 1ª vitória
review = Rever
retry = De novo
next = Próximo
cheer = Viva!
cheer-shorter = Achar um atalho?
