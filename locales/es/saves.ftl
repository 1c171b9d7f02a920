### Settings, and the player's progress.

settings = Ajustes
language = Idioma
language-name = Español
language-automatic = El del navegador
language-note = Las traducciones las hizo un modelo de lenguaje, y ningún hablante nativo las ha revisado.
language-failed = No se pudo descargar ese idioma. Comprueba tu conexión.
setting-sound = Sonido
setting-haptics = Vibración
silent-switch = ¿No suena? El modo silencio también calla el juego.
setting-timer = Mostrar el cronómetro
setting-moves-left = Mostrar las jugadas que faltan (cuenta como ayuda)
progress = Progreso

trouble-not-saving = Tu progreso no se está guardando: el almacenamiento de este navegador está bloqueado o lleno. Puedes seguir jugando y exportarlo desde Ajustes.
not-saved-yet = Aún no está guardado y se perderá si sales ahora.
trouble-damaged = Parte de tus datos guardados estaba dañada. Se recuperó lo que se pudo leer, y el original se conserva aparte.
trouble-newer = Tus datos son de una versión más reciente de Gridlock, así que quedan intactos y esta visita no se guarda. Recarga con conexión para actualizar.

storage-week = Este navegador borra el progreso de un sitio si navegas siete días sin visitarlo. Instalar el juego lo evita, y en Ajustes puedes exportar una copia.
frame-forgets = Dentro de otro sitio, Safari olvida tu progreso al cerrarse.
own-tab = Abrir en pestaña

offline-ready = Ya puedes jugar sin conexión.
offline-not-yet = Aún no puedes jugar sin conexión. Mantén la conexión un momento.
offline-impossible = Aquí no se puede jugar sin conexión. Hace falta HTTPS y una ventana que no sea privada.

## Erasing

erase-progress = Borrar el progreso
erase-title = ¿Borrar todo?
erase-warning = Tus estrellas, rachas, partidas sin terminar, borradores y todo lo de Mis puzles desaparecerán de este navegador. Solo se puede deshacer hasta que cierres la página: si tienes dudas, expórtalos antes.
erase = Borrar
erased = Progreso borrado.
restore = Deshacer el borrado
restored = Progreso recuperado.

## Export and import

transfer = Exportar o importar
transfer-why = Tu progreso solo existe en este navegador. Guarda una copia, o llévalo a otro dispositivo o a la app de la pantalla de inicio.
export-file = Exportar archivo
export-code = Copiar código
file-not-saved = Aquí no se puede guardar un archivo. Usa un código o un enlace.
file-shared = Se ha compartido { $name }.
file-downloading = { $name } se ha enviado a tus descargas.
import-field = Código para importar
import-file = Importar archivo
import-code = Importar código
import-only-adds = Importar nunca empeora un resultado. Si hay dos copias de una partida sin terminar, se queda la más reciente.
-game-count = { $games ->
    [one] { $games } partida sin terminar
   *[other] { $games } partidas sin terminar
}
imported = Importaste { $results ->
    [one] { $results } resultado nuevo o mejor
   *[other] { $results } resultados nuevos o mejores
}, { $puzzles ->
    [one] { $puzzles } puzle
   *[other] { $puzzles } puzles
} y { -game-count }.
imported-nothing = Importado. Ya tenías todo lo que contenía.
import-no-room = En Mis puzles caben { $most }, así que no hubo espacio para { $puzzles ->
    [one] { $puzzles } puzle más.
   *[other] { $puzzles } puzles más.
}
import-left-out = { $games ->
    [one] Se omitió
   *[other] Se omitieron
} { -game-count } para conservar las que ya tienes.
imported-deals = { $count ->
    [one] El modo Entrenar tiene { $count } puzle más.
   *[other] El modo Entrenar tiene { $count } puzles más.
}
imported-drafts = { $count ->
    [one] { $count } borrador está
   *[other] { $count } borradores están
} en Mis puzles.
import-too-large = No se importó nada porque ocupa más de 4 MB, y ninguna exportación ocupa tanto.
import-empty = No se importó nada porque está vacío.
import-not-progress = No se importó nada porque no es un archivo ni un código de progreso de Gridlock.
import-newer = No se importó nada porque viene de una versión más reciente de Gridlock: recarga con conexión para actualizar.
import-incomplete = No se importó nada porque está cortado o alterado: vuelve a copiarlo entero.
import-damaged = No se importó nada porque la línea { $number } está dañada.
theme = Aspecto
theme-night = Noche
theme-day = Día
theme-device = Como el dispositivo
players = Jugadores
player-add = Añadir jugador
player-number = Jugador { $number }
player-edit = Cambiar: { $name }
player-removed = Se quitó a { $name }
player-name-taken = Otro jugador ya tiene ese nombre.
players-note = Aquí pueden jugar hasta ocho, cada uno con sus estrellas, su racha y sus puzles. Cambia de jugador en la parte superior del menú.
now-playing = Ahora juega { $name }
whose-progress = Esto solo afecta a { $name }.
import-as-new = Importar como jugador nuevo
erase-type-name = Para confirmar, escribe ese nombre
erase-class = También se borra «{ class }».
imported-notes = Se importaron sus Sprints, retos, paquetes o clase.
