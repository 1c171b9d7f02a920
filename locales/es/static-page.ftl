### Shown before the game runs, or because it cannot.

page-loading = Cargando…
failure-title = Gridlock se atascó
failure-load = No se pudo cargar el juego. Revisa tu conexión y vuelve a intentarlo.
failure-old = Este navegador es demasiado antiguo o tiene WebAssembly desactivado. Gridlock necesita WebAssembly para funcionar.
failure-panic = Algo falló dentro del juego. Tu progreso está guardado hasta tu última jugada.
failure-retry = Reintentar
