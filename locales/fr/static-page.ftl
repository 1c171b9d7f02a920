### Shown before the game runs, or because it cannot.

page-loading = Chargement…
failure-title = Gridlock a calé
failure-load = Impossible de charger le jeu. Vérifie ta connexion, puis réessaie.
failure-old = Ce navigateur est trop ancien, ou WebAssembly y est désactivé. Gridlock a besoin de WebAssembly pour fonctionner.
failure-panic = Un problème est survenu dans le jeu. Ta progression est enregistrée jusqu’à ton dernier coup.
failure-retry = Réessayer
