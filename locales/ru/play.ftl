### What both games share.

target = Цель
left = Осталось
best = Рекорд
time = Время
reset = Заново
hint = Подсказка
result = Итог
helped-caption = Звёзды за эту попытку будут пустыми.
start-clean = С чистого листа
tally = { move-count }.
said-new-attempt = Новая попытка.
said-reset = Начато заново.
said-undone = Отменено.
said-redone = Возвращено.
said-rewound = Ходы отмотаны.
hint-working = Ищем подсказку…
working = Считаем…
said-hint = Подсказка. { $text }
legend-choose = выбрать
legend-slide = сдвинуть
legend-send = поставить, отправить
legend-history = отменить, вернуть, заново, подсказка

## The win

said-solved = Решено за { move-count }, { $is-target ->
    [yes] цель
   *[no] минимум
} — { $par }. { -star-count }.
win-title = { $stars ->
    [3] Идеально
    [2] Отличная езда
   *[1] Пробка позади
}
win-legend = Ты — легенда
win-title-helped = Решили вместе
win-stars = { $is-helped ->
    [yes] { -star-count } из 3, с помощью
   *[no] { -star-count } из 3
}
win-hollow = Реши без помощи, чтобы закрасить звёзды.
said-helped = С помощью.
win-unaided = Без помощи
win-after-help = Без помощи, после попытки с помощью
win-helped = С помощью
win-new-best = Новый рекорд
win-capped = С помощником — не больше двух звёзд.
win-for-three = Для трёх звёзд уложись в { move-count }.
win-for-two = Для двух звёзд уложись в { move-count }.
share-first = Отправить первый итог
review = Разбор
retry = Ещё раз
next = Дальше
cheer = Ура!
cheer-shorter = Найдёшь путь короче?
