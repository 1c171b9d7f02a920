sprint = Sprint
sprint-number = Nr. { $number }
link-no-sprint = Es gibt keinen Sprint „{ $text }“. Ein Startwert ist eine ganze Zahl mit bis zu 19 Ziffern.
boards = Bretter
board-count = { $count ->
    [one] { $count } Brett
   *[other] { $count } Bretter
}
sprint-spare = Reserve
today = Heute
sprint-fresh = Neu
sprint-no-clock = Ohne Uhr
sprint-caption = Löse ab dem ersten Zug in drei Minuten so viele wie möglich.
sprint-untimed-caption = Du hast 20 Züge in Reserve. Jeder Zug über Par kostet einen.
sprint-help = Eine Lösung mit Par bringt 3 Sekunden zurück, jede weitere in Folge 3 mehr, bis zu 12. Zurückgenommene Züge zählen mit. Die heutigen Bretter sind für alle gleich, und geteilt wird dein erster Versuch.
sprint-first-try = Geteilt wird dein erster Versuch von heute: { board-count }.
paused = Pausiert
sprint-standing = Heute { $count } · Rekord { $best }
seconds-won = +{ $count } s
seconds-lost = −{ $count } s
said-next-board = Brett { $number }, Par { $par }.
said-ten-seconds = Noch zehn Sekunden.
sprint-time-up = Die Zeit ist um!
sprint-purse-empty = Reserve verbraucht!
sprint-all-done = Am Ziel!
sprint-again = Noch mal
share-first-try = Ersten teilen
sprint-replay = Züge, Par und Zeit. Wähl ein Brett, um es mit Tipps zu spielen.
sprint-round = Brett { $number }, { $is-done ->
    [yes] gelöst
   *[no] nicht gelöst
}: { move-count }, Par { $par }, { $time }
sprint-shared = { board-count }, { move-count }, { $is-timed ->
    [yes] auf Zeit
   *[no] ohne Uhr
}
