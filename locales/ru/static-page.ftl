### Shown before the game runs, or because it cannot.

page-loading = Загрузка…
failure-title = Игра Gridlock заглохла
failure-load = Не удалось загрузить игру. Проверь подключение и попробуй ещё раз.
failure-old = Этот браузер устарел, или в нём отключён WebAssembly. Без WebAssembly Gridlock не работает.
failure-panic = В игре что-то пошло не так. Прогресс сохранён вплоть до последнего хода.
failure-retry = Ещё раз
