### Bus Jam.

-livery-colour = { $livery ->
    [blue] azul
    [yellow] amarillo
    [green] verde
    [violet] violeta
    [orange] naranja
    [white] blanco
   *[red] rojo
}
livery-name = { CAPITAL(-livery-colour) } con { -livery-symbol }
-livery-symbol = { $livery ->
    [blue] cuadrado
    [yellow] triángulo
    [green] cruz
    [violet] estrella
    [orange] corazón
    [white] luna
   *[red] círculo
}
bus-name = { $form ->
    [gender] m
   *[plain] autobús { -livery-colour }
}
seat-count = { $seats ->
    [one] { $seats } asiento
   *[other] { $seats } asientos
}
bus-label = Autobús { -livery-colour } con { -livery-symbol }, { seat-count }, orientado { direction-name }, { $is-clear ->
    [yes] con vía libre
   *[no] bloqueado
}, { $place }
bus-lot = El estacionamiento: { $rows } filas por { $columns } columnas.
line-next = Al frente de la cola: { $count } de { -livery-colour } con { -livery-symbol }.
line-empty = No queda nadie en la cola.
stalls-free = { $stalls ->
    [one] { $stalls } parada libre.
   *[other] { $stalls } paradas libres.
}
line-inspect = Ver la cola y los garajes
line-more = +{ $count }
bus-debug = dificultad { $text } · { $percent } % ocupado · encerrados: { $count }
decimal = { $units },{ $tenths }

crane = Grúa
crane-armed = Elige cualquier autobús para llevarlo a una parada. Máximo: dos estrellas.
crane-put-away = Grúa guardada.
spare = Extra
spare-stall = Parada extra
crane-new = Una vez por nivel, lleva cualquier autobús a una parada. Máximo: dos estrellas.
spare-new = ¿Te faltan paradas? Toca la extra para abrirla. Máximo: dos estrellas.
last-stall = Última parada libre
helper-used = Comodín usado
helper-used-caption = Máximo: dos estrellas. Si deshaces, lo recuperas.
send-off = Enviar o soltar
show-line = Ver toda la cola

## What a screen reader hears

bus-moved = El { $bus } se movió a la { $place }.
bus-took-stall = El { $bus } ocupó una parada.
bus-left = El { $bus } se fue lleno.
bus-released = El { $bus } salió de su garaje.
spare-opened = La parada extra está abierta.
blocked-by-garage = { CAPITAL(-the-vehicle) } topa con un garaje.
carry-can-stop = { CAPITAL($place) }. Pulsa Intro para soltarlo.
carry-cannot-stop = { CAPITAL($place) }. Aquí no puede parar.
carry-blocked = Bloqueado.

## Hints

hint-tap = Toca el { $bus }.
hint-drag = Arrastra el { $bus } siguiendo la flecha.
hint-tap-in-full = Toca el { $bus } de la { $place }.
hint-drag-in-full = Arrastra el { $bus } de la { $place }: { $way }.
hint-next = Es el turno del { -livery-colour }.
hint-boards = { $count ->
    [one] Sube { $count } pasajero.
   *[other] Suben { $count } pasajeros.
}
hint-frees = Así queda libre el { $bus }.
hint-clears = Así tendrá vía libre.
hint-releases = Así sale un autobús de su garaje.
hint-makes-room = Así haces espacio para otra jugada.
hint-waits = Esperará su turno en una parada.
rewind-title = ¿Retroceder un poco?
rewind-doomed = Así no se puede ganar sin un comodín.
rewind-lost = Desde aquí no se puede ganar.
rewind-not-found = No se encontró cómo ganar desde aquí.
rewind-distance = La última posición ganadora conocida fue hace { move-count }.
rewind = Retroceder
stay = Seguir aquí

## Dialogs

lost-title = Sin paradas libres
lost-caption = { $has-spare ->
    [yes] Deshaz o abre la parada extra.
   *[no] Deshaz o empieza de nuevo.
}
lost = Es el turno del { -livery-colour }, pero en todas las paradas hay un autobús de otro color.
lost-spare = Puedes abrir la parada extra, pero ganarás dos estrellas como máximo.
queue-title = Toda la cola
queue-label = Paradas, garajes y pasajeros
queue-stalls = En las paradas: { $count } de { $total }
queue-garage = Garaje en la { $place }, con salida { direction-name }
queue-passengers = { $count ->
    [one] { $count } pasajero en la cola
   *[other] { $count } pasajeros, desde el primero
}
queue-empty = Vacío

## Help

bus-help = Sube a todos los pasajeros a un autobús. Suben por orden de cola, cada uno a un autobús de su color.
bus-help-tap = <b>Toca un autobús</b> que tenga vía libre y ocupará una parada.
bus-help-drag = <b>Arrastra un autobús</b> por casillas vacías, en cualquier dirección, para liberarlo.
bus-help-full = <b>Un autobús lleno</b> se va. Si te quedas sin paradas, pierdes.
bus-help-line = <b>Toca la cola</b> para verla entera y mirar dentro de los garajes.
bus-help-target = Iguala la <b>meta</b> para ganar tres estrellas. Grúa y Extra sirven una vez cada una y te dejan en dos estrellas como máximo.
bus-key-choose = elegir un autobús
bus-key-drag = arrastrarlo
bus-key-send = soltarlo o enviarlo
bus-key-helpers = grúa, extra, ver la cola
