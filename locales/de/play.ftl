### What both games share.

target = Vorgabe
left = Übrig
best = Rekord
time = Zeit
reset = Neustart
hint = Tipp
result = Ergebnis
helped-caption = Die Sterne aus diesem Versuch bleiben hohl.
start-clean = Neu ohne Hilfe
tally = { move-count }.
said-new-attempt = Neuer Versuch.
said-reset = Neu gestartet.
said-undone = Zurückgenommen.
said-redone = Wiederhergestellt.
said-rewound = Zurückgespult.
hint-working = Tipp wird gesucht …
working = Wird berechnet …
said-hint = Tipp: { $text }
legend-choose = wählen
legend-slide = schieben
legend-send = absetzen, losschicken
legend-history = zurück, vor, Neustart, Tipp

## The win

said-solved = Gelöst in { -moves-dative }, { $is-target ->
    [yes] Vorgabe
   *[no] Par
} { $par }. { -star-count }.
win-title = { $stars ->
    [3] Perfekt
    [2] Gut gefahren
   *[1] Raus aus dem Stau
}
win-legend = Du bist eine Legende
win-title-helped = Gemeinsam gelöst
win-stars = { $is-helped ->
    [yes] { $stars } von 3 Sternen, mit Hilfe
   *[no] { $stars } von 3 Sternen
}
win-hollow = Löse es allein, um die Sterne zu füllen.
said-helped = Mit Hilfe.
win-unaided = Ohne Hilfe
win-after-help = Ohne Hilfe, nach einem Versuch mit Hilfe
win-helped = Mit Hilfe
win-new-best = Neuer Rekord
win-capped = Mit Joker gibt es höchstens zwei Sterne.
win-for-three = Drei Sterne gibt es bei { -moves-dative }.
win-for-two = Zwei Sterne gibt es bei höchstens { -moves-dative }.
share-first = Erstes Ergebnis teilen
review = Analyse
retry = Nochmal
next = Weiter
cheer = Hurra!
cheer-shorter = Geht es kürzer?
