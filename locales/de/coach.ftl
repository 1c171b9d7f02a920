### The coach. Each sentence states a proved fact. "Muss" is for a goal that every solution
### reaches, and "sollte" for one that is only good.

## The goal

-cell-count = { $cells ->
    [one] { $cells } Feld
   *[other] { $cells } Felder
}
-goal-deed = { $spot ->
    [exit] die Ausfahrt erreichen
    [top-left] in die Ecke oben links
    [top-right] in die Ecke oben rechts
    [bottom-left] in die Ecke unten links
    [bottom-right] in die Ecke unten rechts
    [kerb] ganz { direction-name }
   *[lane] { -cell-count } weiter { direction-name }
}
goal = { $is-forced ->
    [yes] { CAPITAL(FORM($vehicle, "nominative")) } muss { -goal-deed }.
   *[no] Ein guter Plan: { CAPITAL(FORM($vehicle, "nominative")) } sollte { -goal-deed }.
}
goal-name = { $spot ->
    [exit] { CAPITAL($vehicle) } zur Ausfahrt
    [top-left] { CAPITAL($vehicle) } in die Ecke oben links
    [top-right] { CAPITAL($vehicle) } in die Ecke oben rechts
    [bottom-left] { CAPITAL($vehicle) } in die Ecke unten links
    [bottom-right] { CAPITAL($vehicle) } in die Ecke unten rechts
    [kerb] { CAPITAL($vehicle) } ganz { direction-name }
   *[lane] { CAPITAL($vehicle) } { -cell-count } { direction-name }
}
goal-exit = Der Weg ist frei. Fahr das rote Auto hinaus.
goal-places = Das Fahrzeug steht in { $place }. Sein Ziel: { $other }.
makes-room = Das schafft Platz für { FORM($other, "accusative") }.
hint-again-why = Nochmal „Tipp“ zeigt dir, wie.
hint-again-play = Nochmal „Tipp“ macht den Zug.
goal-reached-title = Ziel erreicht
goal-reached = { CAPITAL(FORM($vehicle, "nominative")) } steht richtig.
said-goal-reached = Ziel erreicht.
goal-dropped = Auf dem kürzesten Weg ist dieses Ziel nicht mehr bald zu erreichen. Drück „Tipp“ für ein neues.

## The reason

move-it-for-now = Schieb { FORM($vehicle, "accusative") } erst einmal { -cell-count } { direction-name }.
move-it = Schieb { FORM($vehicle, "accusative") } { -cell-count } { direction-name }.
put-hint-away = Tipp ausblenden
then = Dann: { $name }.
hint-way = { $cells } { direction-name }
hint-row-frees = befreit
hint-row-helps = hilft
moves-left-helps = Die Anzeige der übrigen Züge zählt als Hilfe. In den Einstellungen kannst du sie ausblenden.

## Solution

solution = Lösung
solution-goal = Ziel { $number } von { $total }
solution-move = Zug { $number } von { $total }: { $slide }.
solution-out = In { -moves-dative } draußen.
solution-reached = Ziel in { -moves-dative } erreicht, ohne Umweg.
backward = Zurück
forward = Vor
leave = Beenden
said-own-position = Zurück in deiner eigenen Stellung.

## Review

review-back = Zurück zum Ergebnis
review-summary = { move-count }, Par { $par }: die größten Umwege
review-perfect = Perfekt gelöst
review-goals = Deine Ziele
review-reached-at = Zug { $number }
review-before = Vor Zug { $number }.
review-played = Gespielt: { $slide }.
detour = { $misstep ->
    [circle] Die Züge { $first } bis { $last } führten im Kreis herum.
    [short] Zug { $first } war die richtige Idee, ging aber nicht weit genug.
    [long] Zug { $first } war die richtige Idee, ging aber zu weit.
   *[no-nearer] { $moves ->
        [one] Zug { $first } brachte dich der Ausfahrt nicht näher.
       *[other] Die Züge { $first } bis { $last } brachten dich der Ausfahrt insgesamt nicht näher.
    }
}
detour-idea = Die Idee: { $name }.
detour-cost = +{ $moves }
detour-saving = So sparst du { move-count }
better-line = Besserer Weg
review-retry = Ab hier spielen
review-retry-note = zählt als Hilfe
review-scrub = Zug
review-chart = Die gestrichelte Linie ist eine perfekte Lösung.
review-verdict = Zug { $number }: { $verdict ->
    [progress] Fortschritt
    [neutral] neutral
   *[back] Rückschritt
}, noch { move-count }.

## Techniques and their lessons

technique-name = { $technique ->
    [clear] Bahn frei
    [work-back] Von der Ausfahrt her denken
    [truck] Laster müssen nach unten
    [creep] Ein Stück vorrücken
    [reverse] Erst rückwärts
   *[block] Erst schlechter, dann besser
}
technique-summary = { $technique ->
    [clear] Schieb die anderen zur Seite und fahr dann das rote Auto hinaus.
    [work-back] Wer blockiert das rote Auto? Und wer blockiert den?
    [truck] Sie sind zu lang für den Platz über der Ausfahrtsreihe.
    [creep] Rückt das rote Auto ein Stück vor, wird dahinter Platz frei.
    [reverse] Manchmal muss das rote Auto zurück, um andere durchzulassen.
   *[block] Manchmal musst du dir eine Weile selbst den Weg zuparken.
}
lesson-moral = { $technique ->
    [clear] Schau dir die Reihe des roten Autos an. Alles zwischen ihm und der Ausfahrt muss nach oben oder unten.
    [work-back] Frag dich, wer das rote Auto blockiert und wer wiederum den, bis du ein Fahrzeug findest, das fahren kann. Fang damit an.
    [truck] Ein Laster, der quer zur Ausfahrtsreihe steht, kann sie nur nach unten verlassen. Die drei untersten Felder seiner Spalte müssen also frei werden.
    [creep] Auch das rote Auto steht anderen im Weg. Fährt es ein Stück vor, kommt vielleicht jemand dahinter vorbei.
    [reverse] Das rote Auto kann auch rückwärtsfahren. Das kann einem Fahrzeug die Spur öffnen, das die Ausfahrtsreihe kreuzen muss.
   *[block] Ein Zug, der die Ausfahrtsreihe blockiert, kann trotzdem richtig sein, wenn er frei macht, was du brauchst.
}
lesson = Lektion
lesson-number = Lektion { $number }
lesson-total = von { $last }
lesson-done = Lektion geschafft
lesson-next = Nächste Lektion
link-no-lesson = Es gibt keine Lektion „{ $text }“. Die Nummern gehen von 1 bis { $last }.
