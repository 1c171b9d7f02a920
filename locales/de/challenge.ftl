share-title = Gridlock · { $name }
share-in-all = { $count ->
    [0] { move-count } insgesamt, mit den zurückgenommenen
    [one] { move-count } insgesamt, mit { $count } Neustart
   *[other] { move-count } insgesamt, mit { $count } Neustarts
}
share-repeat = Nicht der erste Versuch.
share-beat = Schaffst du es besser?
share-match = Schaffst du das auch?
share-score = Ich { $count }, { $name } { $total }. Du bist dran.
to-match = Erreiche { $count }
challenge-name-title = Dein Name in Duellen
challenge-name = Name
challenge-name-note = Er steht mit deinen Zügen im Link. Du kannst ihn leer lassen oder in den Einstellungen ändern.
challenge-cut = Das Duell in diesem Link ist abgeschnitten oder beschädigt. Hier ist sein Rätsel.
challenge-newer = Dieses Duell stammt aus einer neueren Version des Spiels. Hier ist sein Rätsel.
challenge-unsound = Die Züge dieses Duells lassen sich nicht nachspielen, daher entfällt es.
challenge-totals = Der Link enthält nur die Summen, nicht die Züge.
said-challenge = Ein Duell mit { $name }: { $text }.
running-score = Du { $count } – { $total } { $name }
ghost = Geisterauto zeigen
ghost-at = { $name } hatte zu dieser Zeit { $percent } % geschafft
verdict = Ergebnis
verdict-title = { $contest ->
    [ahead] Du gewinnst
    [level] Unentschieden
   *[behind] { $name } gewinnt
}
verdict-ground = { $ground ->
    [help] Weil ohne Hilfe gespielt.
    [boards] Mit mehr Brettern.
    [moves] Mit weniger Zügen insgesamt.
   *[time] Gleich viele Züge, aber schneller.
}
you = Du
moves-in-all = Züge insgesamt
watch-both = Beide Lösungen noch mal ansehen
send-back = Zurückschicken
challenge-rule = Bei Gleichstand gewinnt, wer schneller ist.
challenge-go-on = Weiter geht’s: Spiel ein neues und teile es.
