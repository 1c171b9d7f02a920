### Training.

training = Training
training-level = Dein Niveau: Par { $par }
training-new = Findet dein Niveau
easier = Leichter
harder = Schwerer
training-unsolved = Löse erst dieses Rätsel oder lass es aus.
training-return = Ein Wiedersehen
training-return-caption = Dieses Rätsel hattest du vor ein paar Tagen. Es zählt nicht für dein Niveau.
training-rule = Das Training gibt dir Rätsel, die du in etwa vier von fünf Fällen allein schaffen dürftest. Weniger Züge heben dein Niveau, Hilfe und Auslassen senken es. Die Zeit zählt nie.
training-chart = Dein Niveau lag am { $date } bei Par { $first } und liegt jetzt bei Par { $last }.
training-setbacks = Zum Wiederholen
training-no-setbacks = Rätsel, die du auslässt oder bei denen du Hilfe brauchst, warten hier und kommen nach ein paar Tagen von selbst wieder.
training-setback = { $is-helped ->
    [yes] Hilfe gebraucht
   *[no] Ausgelassen
}
par-of = Par { $par }
training-how = So wird das Niveau berechnet
training-method = Die Schätzung ist an eine öffentliche Studie von Yichen Li mit 86 Teilnehmenden angepasst. Diese deckt nur Par 6 bis 15 ab, ein Niveau außerhalb davon ist also hochgerechnet. Wiederholungen und andere Modi zählen nicht.
practice-heading = Übung
practise = Üben
practice-title = Was dich am meisten kostet
practice-cost = Das hat dich in den letzten { $count } Lösungen { move-count } gekostet.
practice-trend = { $trend ->
    [better] Es wird besser.
    [worse] Zuletzt hat es mehr gekostet.
   *[same] Zuletzt unverändert.
}
link-no-practice = Die Übung „{ $text }“ gibt es nicht.
offer-easier = Langsam wird es knifflig. Das Training findet Rätsel auf deinem Niveau, und bei Junior gibt es kurze.
win-level = { $contest ->
    [ahead] Es geht aufwärts: Dein Niveau ist jetzt Par { $par }.
    [behind] Dein Niveau ist jetzt Par { $par }.
   *[level] Dein Niveau ist Par { $par }.
}
earlier-daily = Nicht das heutige
earlier-daily-caption = Es zählt noch für den Tag, an dem du es begonnen hast.
training-skipped = Ausgelassen. Es kommt in ein paar Tagen wieder, und vorerst wird es leichter.
training-button = Verlauf
unfinished-yesterday = Gestriges beenden
