side-streets = Переулки
side-street = Переулок
street-range = Номера уровней в переулках — от 1 до { $last }.
street-ambulance = Скорая
street-ice = Тонкий лёд
street-turntable = Поворотный круг
street-barrier = Шлагбаум
street-tunnel = Тоннель
street-bales = Тюки сена
street-pairs = Перекрёсток
street-done = Переулок «{ $name }» пройден
next-street = Следующий переулок: { $name }

two-rules = Два правила
rule-line = { $rule ->
    [ambulance] Она тоже должна выехать, через свои ворота.
    [ice] По нему можно проехать, но стоять нельзя.
    [turntable] Поставь на него машину и поверни ручку.
    [barrier] Он поднят, пока на плите стоит машина.
    [tunnel] Въезжай с одного конца, выезжай с другого.
   *[bales] Тюк можно толкать любой машиной, но нельзя тянуть.
}
rule-help = { $rule ->
    [ambulance] Она и красная машина уезжают, когда отпускаешь их у своего выезда, в любом порядке.
    [ice] Отпущенная на льду машина съезжает на твёрдую землю.
    [turntable] Четверть оборота по часовой стрелке — один ход. Круг не повернётся пустым или если машина стоит на нём лишь частью. Клавиша T тоже его поворачивает.
    [barrier] Он никогда не опускается на машину.
    [tunnel] Машина может остановиться на полпути. Задержи палец у края экрана, и тоннель потянет её дальше.
   *[bales] Тюку нужна свободная клетка, и другой тюк он не сдвинет. Если после толчка выиграть нельзя, игра скажет об этом.
}
dead-end-title = Тупик
dead-end = Отсюда уже не выиграть.
go-back = Назад

ambulance-name = { $form ->
    [gender] f
    [to-which] которой
    [genitive] скорой
    [dative] скорой
    [accusative] скорую
   *[other] скорая
}
ambulance-gate = ворота скорой
has-left = { CAPITAL($vehicle) } уже за воротами.
thin-ice = тонкий лёд
the-turntable = поворотный круг
turntable-handle = Ручка поворотного круга
turn-it = Повернуть круг
turntable-covers = Углы поворотного круга: { $place } и { $other }.
turntable-empty = Пустой круг не поворачивается.
turntable-jammed = { CAPITAL($vehicle) } стоит на круге лишь частью и мешает повороту.
the-plate = плита
the-barrier = { $is-clear ->
    [yes] открытый шлагбаум
   *[no] закрытый шлагбаум
}
tunnel-joins = Концы тоннеля: { $place } и { $other }.
span-astride = { $place }, а за тоннелем — { $other }
a-bale = тюк сена
toy-at = { CAPITAL($name) }: { $place }.
blocked-by-toy = { CAPITAL(FORM($vehicle, "dative")) } мешает { $name }.

deed-name = { $kind ->
    [leave] выехать в ворота
    [cross] проехать по льду
    [board] встать на круг
    [clear] освободить круг
    [turn] повернуться на круге
    [hold] прижать плиту
    [pass] проехать шлагбаум
    [tunnel] въехать в тоннель
   *[push] толкнуть тюк
}
goal-of-deed = { $is-forced ->
    [yes] { CAPITAL($vehicle) } { -must } { $deed }.
   *[no] Хороший план для { FORM($vehicle, "genitive") } — { $deed }.
}
goal-of-deed-name = { CAPITAL($vehicle) }: { $deed }
for-deed = Это чтобы { $deed }.
hint-turn = поворот
