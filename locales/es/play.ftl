### What both games share.

target = Meta
left = Faltan
best = Récord
time = Tiempo
reset = Reiniciar
hint = Pista
result = Resultado
helped-caption = Las estrellas de este intento quedarán huecas.
start-clean = Empezar de cero
tally = { move-count }.
said-new-attempt = Nuevo intento.
said-reset = Tablero reiniciado.
said-undone = Jugada deshecha.
said-redone = Jugada rehecha.
said-rewound = Volviste atrás.
hint-working = Buscando una pista…
working = Calculando…
said-hint = Pista: { $text }
legend-choose = elegir
legend-slide = deslizar
legend-send = soltar, enviar
legend-history = deshacer, rehacer, reiniciar, pista

## The win

said-solved = Resuelto en { move-count }, { $is-target ->
    [yes] meta
   *[no] par
} { $par }. { -star-count }.
win-title = { $stars ->
    [3] ¡Perfecto!
    [2] ¡Buena maniobra!
   *[1] ¡Vía libre!
}
win-legend = ¡Eres una leyenda!
win-title-helped = Resuelto en equipo
win-stars = { $is-helped ->
    [yes] { $stars } de 3 estrellas, con ayuda
   *[no] { $stars } de 3 estrellas
}
win-hollow = Resuélvelo sin ayuda para rellenar las estrellas.
said-helped = Con ayuda.
win-unaided = Sin ayuda
win-after-help = Sin ayuda, tras un intento con ayuda
win-helped = Con ayuda
win-new-best = Nuevo récord
win-capped = Con un comodín, el máximo es de dos estrellas.
win-for-three = Para tres estrellas: { move-count }.
win-for-two = Para dos estrellas: { move-count } o menos.
share-first = Compartir primera victoria
review = Repaso
retry = Repetir
next = Siguiente
cheer = ¡Bravo!
cheer-shorter = ¿Buscas un atajo?
