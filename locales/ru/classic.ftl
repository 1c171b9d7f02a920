### The classic game.

making = Создаём задачу…
loading = Загрузка…
not-loaded = Не загрузилось
part-failed = Не удалось загрузить часть игры. Проверь подключение.
bank-failed = Не удалось загрузить задачи «Эксперт». Проверь подключение.
said-making = Создаём задачу.
read-the-lot = Прочитать парковку
read-reach = Прочитать, куда можно доехать
read-exit = Прочитать путь к выезду
read-row = Прочитать ряд { $row }
read-column = Прочитать столбец { $column }
said-row = Ряд { $row }, слева:
said-column = Столбец { $column }, сверху:
said-way-out = От красной машины до выезда:
said-item = { CAPITAL($name) }.
said-empty = Пустых: { $cells }.
said-room = { CAPITAL(direction-name) }, свободных клеток: { $cells }.
the-exit = выезд
the-kerb = бордюр
a-planter = клумба
classic-key-lines = Для экранного диктора: этот ряд, а с Shift — столбец
classic-key-ways = Для экранного диктора: путь к выезду; куда может доехать машина
first-caption = Двигай машины и грузовики, чтобы выпустить красную машину.
said-slid = { $slide }, теперь { $place }.
only-moves = { $axis ->
    [across] { CAPITAL($vehicle) } ездит только влево и вправо.
   *[down] { CAPITAL($vehicle) } ездит только вверх и вниз.
}
blocked-by-vehicle = { CAPITAL(FORM($vehicle, "dative")) } мешает { $other }: { $place }.
blocked-by-planter = { CAPITAL(FORM($vehicle, "dative")) } мешает клумба.
blocked-by-kerb = { CAPITAL(FORM($vehicle, "dative")) } мешает бордюр.
no-way-out = Не выехать
unsolvable-caption = У этой задачи нет решения.
unsolvable = У этой задачи нет решения: никакие ходы не приведут красную машину к выезду.
already-solved-title = Уже решено
already-solved = Красная машина с самого начала стоит у выезда, поэтому минимум — 0.
classic-debug = { $positions } { $positions ->
    [one] позиция
    [few] позиции
   *[many] позиций
} · { -vehicle-count } · { $planters } { $planters ->
    [one] клумба
    [few] клумбы
   *[many] клумб
} · осталось: { $text }

this-puzzle = Эта задача

## Help

classic-help-picture = Грузовик на пути красной машины сдвигается вниз. Затем красная машина едет вправо, к выезду.
classic-help-drag = <b>Двигай</b> машины и грузовики вперёд и назад.
classic-help-tap = Или <b>нажми</b> на машину, а потом на нужное место на её полосе.
classic-help-exit = Доведи <b>красную машину</b> до выезда.
classic-help-par = Сдвиг на любое расстояние — один ход. <b>Минимум</b> — наименьшее возможное число ходов: уложись в него и получи три звезды. За отмену хода штрафа нет. С подсказками звёзды будут пустыми.
classic-help-techniques = Шесть приёмов, по уроку на каждый
classic-key-choose = выбрать машину
classic-key-choose-too = тоже выбрать
classic-key-slide = сдвинуть её
classic-key-history = отменить, вернуть, заново
classic-key-hint = подсказка: цель, способ, затем ход
classic-key-levels = следующий уровень, все уровни
classic-key-mute = звук, справка
