### The editor.

editor = Редактор
positions = Позиции
hardest = Предел
hardest-start = Труднейший старт
make-harder = Усложнить
remove = Убрать
clear = Очистить
draw-right = Рисовать вправо
draw-down = Рисовать вниз
pick-up = Взять, поставить или создать клумбу

draft-empty = Проведи по пустым клеткам — появится машина или грузовик. Нажми на клетку — будет клумба.
draft-checking = Проверяем…
draft-unsolvable = Решения нет: красной машине не выехать.
draft-solved = Уже решено: отодвинь красную машину от выезда.
draft-solvable = Решается за { move-count }.
draft-minimal = Ничего лишнего.
draft-needless-planter = Обведённая клумба ни на что не влияет.
draft-needless-vehicle = { FORM($vehicle, "gender") ->
    [f] Обведённая
    [n] Обведённое
   *[m] Обведённый
} { $vehicle } ни на что не влияет.
draft-needless-pieces = { $count } { $count ->
    [one] обведённая фигура ни на что не влияет.
    [few] обведённые фигуры ни на что не влияют.
   *[many] обведённых фигур ни на что не влияют.
}
harder-searching = Ищем… пока минимум { $par }
harder-found = Найдена задача с минимумом { $par }.
harder-not-found = В этот раз ничего сложнее не нашлось. Каждый поиск идёт по-своему.

## What a screen reader hears

cell-vehicle = { CAPITAL($vehicle) }, { $place }
cell-planter = Клумба, { $place }
cell-empty = Пусто, { $place }
said-added = { FORM($vehicle, "gender") ->
    [f] Добавлена
    [n] Добавлено
   *[m] Добавлен
} { $vehicle }, { $place }.
said-removed = Убрано.
said-moved = Передвинуто.
said-no-room = Там нет места.
said-picked-up = Взято.
said-put-down = Поставлено.
said-planter-added = Клумба добавлена.
said-planter-removed = Клумба убрана.

## Help

editor-help-draw = <b>Проведи по пустым клеткам</b>, чтобы нарисовать машину или грузовик.
editor-help-move = <b>Перетащи фигуру</b>, чтобы переставить. Вытащи за край парковки, чтобы убрать.
editor-help-plant = <b>Нажми на пустую клетку</b> — появится клумба. Нажми ещё раз — исчезнет.
editor-help-needless = Фигура, <b>обведённая пунктиром</b>, ни на что не влияет: минимум без неё тот же.
editor-help-card = Не решается настольная головоломка? Быстрее будет «Решить моё поле» в разделе «Создать».
editor-key-cursor = двигать курсор
editor-key-draw = нарисовать машину; ещё раз — грузовик
editor-key-pick-up = взять, поставить или создать клумбу
editor-key-remove = убрать
editor-key-history = отменить, вернуть
solve-mine = Решить моё поле
solve-mine-note = Тупик в настольной игре? Повтори поле и получи подсказки
tabletop-solve = Решить
tabletop-drag = Перетащи каждую фигуру из лотка на место. Выезд — справа.
tabletop-paint = { CAPITAL($vehicle) }: выбери цвет или добавь следующую фигуру.
tabletop-stuck = Так красной машине не выехать. Сверь каждую фигуру со своим полем.
tabletop-help = Повтори поле как есть: перетащи фигуры из лотка, сдвинь красную машину по её ряду и задай каждой фигуре тот же цвет, что у тебя. «Решить» покажет цели по одной. С клавиатуры: стрелки выбирают клетку, Shift со стрелкой рисует машину, затем грузовик, Enter поднимает фигуру.
add-car-across = Добавить машину по горизонтали
add-truck-across = Добавить грузовик по горизонтали
add-car-down = Добавить машину по вертикали
add-truck-down = Добавить грузовик по вертикали
my-board = Моё поле
