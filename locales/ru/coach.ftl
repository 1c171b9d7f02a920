### The coach. «Должен» is for what every solution does, and «стоит» for advice.

## The goal

-cell-count = { $cells } { $cells ->
    [one] клетку
    [few] клетки
   *[many] клеток
}
-must = { FORM($vehicle, "gender") ->
    [f] должна
    [n] должно
   *[m] должен
}
-goal-deed = { $spot ->
    [exit] доехать до выезда
    [top-left] попасть в левый верхний угол
    [top-right] попасть в правый верхний угол
    [bottom-left] попасть в левый нижний угол
    [bottom-right] попасть в правый нижний угол
    [kerb] проехать { direction-name } до упора
   *[lane] проехать { -cell-count } { direction-name }
}
goal = { $is-forced ->
    [yes] { CAPITAL($vehicle) } { -must } { -goal-deed }.
   *[no] Хороший план для { FORM($vehicle, "genitive") } — { -goal-deed }.
}
goal-name = { -subject } — { $spot ->
    [exit] на выезд
    [top-left] в левый верхний угол
    [top-right] в правый верхний угол
    [bottom-left] в левый нижний угол
    [bottom-right] в правый нижний угол
    [kerb] { direction-name } до упора
   *[lane] на { -cell-count } { direction-name }
}
goal-exit = Путь свободен. Выводи красную машину.
goal-places = Сейчас: { $place }. Нужно: { $other }.
makes-room = Это освободит место для { FORM($other, "genitive") }.
hint-again-why = Как? Нажми «Подсказка» ещё раз.
hint-again-play = Нажми «Подсказка» ещё раз, чтобы сделать ход.
goal-reached-title = Цель достигнута
goal-reached = { CAPITAL($vehicle) } на месте.
said-goal-reached = Цель достигнута.
goal-dropped = По кратчайшему пути до этой цели теперь далеко. Нажми «Подсказка», чтобы получить новую.

## The reason

move-it-for-now = Пока сдвинь { FORM($vehicle, "accusative") } { direction-name } на { $cells }.
move-it = Сдвинь { FORM($vehicle, "accusative") } { direction-name } на { $cells }.
put-hint-away = Убрать подсказку
then = Затем: { $name }.
hint-way = { $cells } { direction-name }
hint-row-frees = выпустит
hint-row-helps = поможет
moves-left-helps = Показ оставшихся ходов считается помощью. Его можно выключить в настройках.

## Solution

solution = Решение
solution-goal = Цель { $number } из { $total }
solution-move = Ход { $number } из { $total }: { FORM($slide, "inline") }.
solution-out = Выезд за { move-count }.
solution-reached = Цель достигнута за { move-count }, и ни одного лишнего.
backward = Назад
forward = Вперёд
leave = Выйти
said-own-position = Снова твоя позиция.

## Review

review-back = К результату
review-summary = { move-count }, минимум { $par }: главные потери
review-perfect = Идеальное решение
review-goals = Твои цели
review-reached-at = Ход { $number }
review-before = Перед ходом { $number }.
review-played = Сыграно: { FORM($slide, "inline") }.
detour = { $misstep ->
    [circle] Ходы { $first }–{ $last } вернули к той же позиции.
    [short] Ход { $first }: идея верная, но нужно было проехать дальше.
    [long] Ход { $first }: идея верная, но нужно было встать раньше.
   *[no-nearer] { $moves ->
        [1] Ход { $first } не приблизил к выезду.
       *[other] Ходы { $first }–{ $last } в итоге не приблизили к выезду.
    }
}
detour-idea = Идея: { FORM($name, "inline") }.
detour-cost = +{ $moves }
detour-saving = Как сберечь { move-count }
better-line = Как лучше
review-retry = Переиграть
review-retry-note = считается помощью
review-scrub = Ход
review-chart = Пунктир — идеальное решение.
review-verdict = Ход { $number }: { $verdict ->
    [progress] шаг вперёд
    [neutral] без изменений
   *[back] шаг назад
}, до выезда { move-count }.

## Techniques and their lessons

technique-name = { $technique ->
    [clear] Расчисти путь
    [work-back] Думай с конца
    [truck] Грузовик — только вниз
    [creep] Понемногу вперёд
    [reverse] Сначала назад
   *[block] Сперва хуже, потом лучше
}
technique-summary = { $technique ->
    [clear] Отодвинь остальных и выведи красную машину.
    [work-back] Кто мешает красной машине? А кто мешает ему?
    [truck] Он слишком длинный и над рядом выезда не поместится.
    [creep] Красная машина проедет немного — и освободит место позади.
    [reverse] Иногда красной машине нужно сдать назад и пропустить другую.
   *[block] Иногда приходится на время загородить себе путь.
}
lesson-moral = { $technique ->
    [clear] Посмотри на ряд красной машины. Всё, что стоит между ней и выездом, должно уехать вверх или вниз.
    [work-back] Найди, кто мешает красной машине, потом — кто мешает ему, и так до машины, которая может ехать. С неё и начни.
    [truck] Грузовик поперёк ряда выезда может уехать только вниз. Значит, три нижние клетки его столбца нужно освободить.
    [creep] Красная машина тоже мешает другим. Если сдвинуть её немного вперёд, позади может открыться проезд.
    [reverse] Красная машина умеет сдавать назад. Так можно открыть полосу тому, кто должен пересечь ряд выезда.
   *[block] Ход, который перекрывает ряд выезда, тоже может быть верным, если освобождает то, что нужно.
}
lesson = Урок
lesson-number = Урок { $number }
lesson-total = из { $last }
lesson-done = Урок пройден
lesson-next = Следующий урок
link-no-lesson = Урока «{ $text }» нет. Их номера — от 1 до { $last }.
