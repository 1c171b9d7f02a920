share-title = Gridlock · { $name }
share-in-all = { $count ->
    [0] Всего { move-count }, считая отменённые
   *[other] Всего { move-count }, перезапусков: { $count }
}
share-repeat = Не первая попытка.
share-beat = Сможешь лучше?
share-match = Сможешь так же?
share-score = Я — { $count }, { $name } — { $total }. Твой ход.
to-match = Повтори { $count }
challenge-name-title = Твоё имя в вызовах
challenge-name = Имя
challenge-name-note = Оно попадёт в ссылку вместе с ходами. Можно оставить пустым или изменить в настройках.
challenge-cut = Вызов в ссылке обрезан или повреждён. Вот сама задача.
challenge-newer = Этот вызов — из более новой версии игры. Вот сама задача.
challenge-unsound = Ходы из этого вызова не воспроизводятся, поэтому он пропущен.
challenge-totals = В ссылке только итоги, без ходов.
said-challenge = Вызов, соперник — { $name }: { $text }.
running-score = Ты { $count } – { $total } { $name }
ghost = Показывать призрака
ghost-at = { $name } к этому времени: { $percent }% пути
verdict = Итог
verdict-title = { $contest ->
    [ahead] Твоя победа
    [level] Ничья
   *[behind] Побеждает { $name }
}
verdict-ground = { $ground ->
    [help] За игру без помощи.
    [boards] Решено больше полей.
    [moves] Меньше ходов в сумме.
   *[time] Ходов поровну, но быстрее.
}
you = Ты
moves-in-all = Всего ходов
watch-both = Показать оба решения ещё раз
send-back = Ответить
challenge-rule = При равенстве побеждает тот, кто быстрее.
challenge-go-on = Чтобы продолжить, сыграй ещё и отправь результат.
