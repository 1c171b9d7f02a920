### The menu, and the dialogs that it leads to.

continue = Continuar
unfinished = Partidas sin terminar
create = Crear
editor-note = Crea tu propio puzle
edit-this = Editar este puzle
my-puzzles-note = Los que creaste o guardaste
open-note = Desde un archivo, un enlace o un texto pegado
solvers-on-this = Algoritmos con este puzle
about-moves = { $moves ->
    [one] Más o menos { move-count }
   *[other] Unas { move-count }
}
standing-of-all = { $count } de { $total } resueltos
daily-standing = { $is-done ->
    [yes] Resuelto
   *[no] Nuevo hoy
}
daily-standing-streak = { daily-standing } · racha de { $days ->
    [one] { $days } día
   *[other] { $days } días
}

## Levels

series = Series
tab-solved = Resuelto
levels-key = El dorado indica un jefe; el escudo, una victoria sin ayuda; y la estrella hueca, una con ayuda.
stars = Estrellas
level-label = { $is-boss ->
    [yes] Nivel { $level }, jefe
   *[no] Nivel { $level }
}
tile-locked = { $name }, bloqueado
tile-noted = { $name }. { $text }
tile-solved = { $is-unaided ->
    [yes] { $name }, { -star-count }, sin ayuda
   *[no] { $name }, { -star-count }
}
stars-won = { -star-count }
stars-with-help = { $count ->
    [0] { -star-count } con ayuda
   *[other] { -star-count }, { $count } sin ayuda
}
jump-title = Ir a un nivel
jump-range = Nivel, del 1 al { $total }
go = Ir

## The calendar

current-streak = Racha actual
best-streak = Mejor racha
earlier-month = Mes anterior
later-month = Mes siguiente
calendar-rule = Suave el lunes, feroz el domingo. Cualquiera de los tres del día mantiene tu racha, si lo juegas ese mismo día. Los puntos indican cuáles resolviste.
share-day = Compartir el { $date }
share-result = Compartir resultado
play-today = Jugar el de hoy

## Statistics

statistics = Estadísticas
statistics-label = Tus cifras
statistics-solved = Resueltos
statistics-solved-of = { $count }/{ $total }
statistics-other = Otros tableros
statistics-perfect = 3 estrellas
statistics-with-help = +{ $count } con ayuda
statistics-best-time = Mejor tiempo
over-par-title = Los más alejados del par
over-par-figures = { move-count }, par { $par }
over-par = { $over } de más

## My puzzles

library-empty = Aquí estarán los puzles que crees o guardes.
library-unsolved = Sin resolver
library-remove = Quitar { $name }
library-removed = Se quitó { $name }.
library-restore = Deshacer: recuperar { $name }
drafts = Borradores
draft-present = En el editor
draft-earlier = Borrador anterior { $number }
keep-title = Guardar en Mis puzles
keep-replace = Reemplazar «{ $name }»
keep-both = Guardar ambos
keep-name = Nombre
untitled = Sin título
kept = Guardado en Mis puzles.
library-full = En Mis puzles no caben más de { $most }. Quita uno primero.

## Installing

install = Instalar
install-title = Añadir a la pantalla de inicio
install-copy = Copia tu código de progreso. La app de la pantalla de inicio guarda sus datos aparte y empieza de cero.
install-share = Toca <b>Compartir</b> <svg><use href="#i-share"/></svg> en la barra del navegador, o dentro de <b>⋯</b>. Luego toca <b>Añadir a pantalla de inicio</b> (o «Agregar a Inicio»).
install-paste = En la app, pega el código en <b>Ajustes</b>, <b>Exportar o importar</b>.
install-copy-button = Copiar mi código
statistics-none = Resuelve un puzle y tu camino empezará aquí.
statistics-days = Días jugados: { $count } de los últimos { $total }
statistics-sprint = Récord de tableros en un Sprint
more = Más
