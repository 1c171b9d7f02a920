### Shown before the game runs, or because it cannot.

page-loading = Wird geladen …
failure-title = Gridlock hat eine Panne
failure-load = Das Spiel konnte nicht geladen werden. Prüfe deine Verbindung und versuch es noch einmal.
failure-old = Dieser Browser ist zu alt oder hat WebAssembly abgeschaltet. Ohne WebAssembly läuft Gridlock nicht.
failure-panic = Im Spiel ist etwas schiefgegangen. Dein Spielstand ist bis zum letzten Zug gespeichert.
failure-retry = Erneut versuchen
