### The coach. "Tiene que" is for a goal that every solution reaches, and "conviene" for advice.

## The goal

-cell-count = { $cells ->
    [one] { $cells } casilla
   *[other] { $cells } casillas
}
-goal-place = { $spot ->
    [exit] hasta la salida
    [top-left] hasta la esquina superior izquierda
    [top-right] hasta la esquina superior derecha
    [bottom-left] hasta la esquina inferior izquierda
    [bottom-right] hasta la esquina inferior derecha
    [kerb] { direction-name } hasta el borde
   *[lane] { -cell-count } más { direction-name }
}
goal = { $is-forced ->
    [yes] { CAPITAL(-the-vehicle) } tiene que ir { -goal-place }.
   *[no] Un buen plan es llevar { -the-vehicle } { -goal-place }.
}
goal-name = { $spot ->
    [exit] { CAPITAL($vehicle) } a la salida
    [top-left] { CAPITAL($vehicle) } a la esquina superior izquierda
    [top-right] { CAPITAL($vehicle) } a la esquina superior derecha
    [bottom-left] { CAPITAL($vehicle) } a la esquina inferior izquierda
    [bottom-right] { CAPITAL($vehicle) } a la esquina inferior derecha
    [kerb] { CAPITAL($vehicle) } { direction-name } hasta el borde
   *[lane] { CAPITAL($vehicle) }, { -cell-count } { direction-name }
}
goal-exit = Vía libre. Saca el coche rojo.
goal-places = Está en la { $place }, y su destino es la { $other }.
makes-room = Así haces espacio para { -the-other }.
hint-again-why = Pulsa Pista otra vez para ver cómo.
hint-again-play = Pulsa Pista otra vez para hacer la jugada.
goal-reached-title = Objetivo cumplido
goal-reached = { CAPITAL(-the-vehicle) } ya está en su lugar.
said-goal-reached = Objetivo cumplido.
goal-dropped = Ese objetivo ya no queda cerca por el camino más corto. Pulsa Pista para ver otro.

## The reason

move-it-for-now = Por ahora, mueve { -the-vehicle } { -cell-count } { direction-name }.
move-it = Mueve { -the-vehicle } { -cell-count } { direction-name }.
put-hint-away = Quitar la pista
then = Después: { $name }.
hint-way = { $cells } { direction-name }
hint-row-frees = libera
hint-row-helps = ayuda a
moves-left-helps = Ver las jugadas que faltan cuenta como ayuda. Puedes ocultarlas en Ajustes.

## Solution

solution = Solución
solution-goal = Objetivo { $number } de { $total }
solution-move = Jugada { $number } de { $total }: { FORM($slide, "inline") }.
solution-out = Sale en { move-count }.
solution-reached = Objetivo cumplido en { move-count }, sin desperdiciar ninguna.
backward = Atrás
forward = Adelante
leave = Salir
said-own-position = De vuelta en tu posición.

## Review

review-back = Volver al resultado
review-summary = { move-count }, par { $par }: los peores rodeos
review-perfect = Una solución perfecta
review-goals = Tus objetivos
review-reached-at = Jugada { $number }
review-before = Antes de la jugada { $number }.
review-played = Tu jugada: { FORM($slide, "inline") }.
detour = { $misstep ->
    [circle] Las jugadas { $first } a { $last } volvieron al punto de partida.
    [short] La jugada { $first } era buena idea, pero se quedó corta.
    [long] La jugada { $first } era buena idea, pero fue demasiado lejos.
   *[no-nearer] { $moves ->
        [one] La jugada { $first } no te acercó a la salida.
       *[other] Las jugadas { $first } a { $last } no te dejaron más cerca de la salida.
    }
}
detour-idea = La idea: { $name }.
detour-cost = +{ $moves }
detour-saving = Mira cómo ahorrar { move-count }
better-line = Mejor camino
review-retry = Probar desde aquí
review-retry-note = cuenta como ayuda
review-scrub = Jugada
review-chart = La línea discontinua es una partida perfecta.
review-verdict = Jugada { $number }: { $verdict ->
    [progress] avance
    [neutral] neutra
   *[back] retroceso
}, a { move-count } del final.

## Techniques and their lessons

technique-name = { $technique ->
    [clear] Despeja el camino
    [work-back] Piensa desde la salida
    [truck] El camión tiene que bajar
    [creep] Avanza poco a poco
    [reverse] Primero, hacia atrás
   *[block] Empeorar para mejorar
}
technique-summary = { $technique ->
    [clear] Aparta los demás y luego saca el coche rojo.
    [work-back] ¿Qué bloquea al coche rojo? ¿Y qué bloquea a ese?
    [truck] Es tan largo que no cabe por encima de la fila de salida.
    [creep] Si el coche rojo avanza un poco, deja espacio detrás.
    [reverse] A veces el coche rojo tiene que retroceder para que pase otro.
   *[block] A veces tienes que cerrarte el paso por un rato.
}
lesson-moral = { $technique ->
    [clear] Mira la fila del coche rojo. Todo lo que haya entre él y la salida tiene que subir o bajar.
    [work-back] Pregúntate qué bloquea al coche rojo, luego qué bloquea a ese, y así hasta llegar a uno que pueda moverse. Muévelo primero.
    [truck] Un camión que cruza la fila de salida solo puede apartarse hacia abajo. Por eso hay que despejar las tres últimas casillas de su columna.
    [creep] El coche rojo también estorba a otros. Si avanza un poco, puede dejar que uno pase por detrás.
    [reverse] El coche rojo puede retroceder. Así puede abrir paso a un vehículo que tiene que cruzar la fila de salida.
   *[block] Una jugada que bloquea la fila de salida puede ser la correcta, si libera lo que necesitas.
}
lesson = Lección
lesson-number = Lección { $number }
lesson-total = de { $last }
lesson-done = Lección superada
lesson-next = Siguiente lección
link-no-lesson = No existe la lección «{ $text }». Van de la 1 a la { $last }.
