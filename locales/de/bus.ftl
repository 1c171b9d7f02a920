### Bus Jam.

-livery-colour = { $livery ->
    [blue] Blau
    [yellow] Gelb
    [green] Grün
    [violet] Violett
    [orange] Orange
    [white] Weiß
   *[red] Rot
}
-livery-stem = { $livery ->
    [blue] blau
    [yellow] gelb
    [green] grün
    [violet] violett
    [orange] orangefarben
    [white] weiß
   *[red] rot
}
-livery-symbol = { $livery ->
    [blue] Quadrat
    [yellow] Dreieck
    [green] Kreuz
    [violet] Stern
    [orange] Herz
    [white] Mond
   *[red] Kreis
}
livery-name = { -livery-colour } mit { -livery-symbol }
bus-name = { $form ->
    [nominative] der { -livery-stem }e Bus
    [accusative] den { -livery-stem }en Bus
    [by] vom { -livery-stem }en Bus
   *[other] { -livery-stem }er Bus
}
seat-count = { $seats } Sitze
bus-label = { CAPITAL(-livery-stem) }er Bus mit { -livery-symbol }, { seat-count }, zeigt { direction-name }, { $is-clear ->
    [yes] frei
   *[no] blockiert
}, { $place }
bus-lot = Der Parkplatz: { $rows } Reihen und { $columns } Spalten.
line-next = Als Nächstes dran: { $count }-mal { livery-name }.
line-empty = Als Nächstes dran: niemand.
stalls-free = { $stalls ->
    [one] { $stalls } Bucht frei.
   *[other] { $stalls } Buchten frei.
}
line-inspect = Schlange und Garagen ansehen
line-more = +{ $count }
bus-debug = Schwierigkeit { $text } · { $percent } % belegt · { $count } eingeparkt
decimal = { $units },{ $tenths }

crane = Kran
crane-armed = Wähle einen Bus, den der Kran in eine Bucht hebt. Dann gibt es höchstens zwei Sterne.
crane-put-away = Kran weggestellt.
spare = Reserve
spare-stall = Reservebucht
crane-new = Hebt einmal pro Level einen beliebigen Bus in eine Bucht. Dann gibt es höchstens zwei Sterne.
spare-new = Wird es eng? Tippe auf die Reservebucht. Dann gibt es höchstens zwei Sterne.
last-stall = Letzte Bucht
helper-used = Joker benutzt
helper-used-caption = Höchstens zwei Sterne. Mit „Rückgängig“ bekommst du ihn wieder.
send-off = Losschicken oder absetzen
show-line = Ganze Schlange zeigen

## What a screen reader hears

bus-moved = { CAPITAL(FORM($bus, "nominative")) } steht jetzt in { $place }.
bus-took-stall = { CAPITAL(FORM($bus, "nominative")) } ist in eine Bucht gefahren.
bus-left = { CAPITAL(FORM($bus, "nominative")) } ist voll abgefahren.
bus-released = { CAPITAL(FORM($bus, "nominative")) } ist aus seiner Garage gekommen.
spare-opened = Die Reservebucht ist offen.
blocked-by-garage = { CAPITAL(FORM($vehicle, "nominative")) } wird von einer Garage blockiert.
carry-can-stop = { $place }. Enter setzt ihn ab.
carry-cannot-stop = { $place }. Hier kann er nicht halten.
carry-blocked = Blockiert.

## Hints

hint-tap = Tippe auf { FORM($bus, "accusative") }.
hint-drag = Zieh { FORM($bus, "accusative") } den Pfeil entlang.
hint-tap-in-full = Tippe auf { FORM($bus, "accusative") } in { $place }.
hint-drag-in-full = Zieh { FORM($bus, "accusative") } in { $place }: { $way }.
hint-next = { -livery-colour } ist als Nächstes dran.
hint-boards = { $count ->
    [one] { $count } Fahrgast steigt ein.
   *[other] { $count } Fahrgäste steigen ein.
}
hint-frees = So kommt { FORM($bus, "nominative") } frei.
hint-clears = So hat er freie Bahn.
hint-releases = So kommt ein Bus aus seiner Garage.
hint-makes-room = Das schafft Platz für einen späteren Zug.
hint-waits = Er wartet in einer Bucht, bis er dran ist.
rewind-title = Ein Stück zurück?
rewind-doomed = Ohne Joker ist das nicht mehr zu gewinnen.
rewind-lost = Von hier aus ist das nicht zu gewinnen.
rewind-not-found = Von hier aus wurde kein Weg zum Sieg gefunden.
rewind-distance = Die letzte Stellung, die nachweislich zu gewinnen ist, liegt { move-count } zurück.
rewind = Zurückspulen
stay = Bleiben

## Dialogs

lost-title = Keine Bucht mehr frei
lost-caption = { $has-spare ->
    [yes] Nimm den Zug zurück oder öffne die Reservebucht.
   *[no] Nimm den Zug zurück oder fang neu an.
}
lost = { -livery-colour } ist als Nächstes dran, aber in jeder Bucht steht ein Bus in einer anderen Farbe.
lost-spare = Du kannst die Reservebucht öffnen. Dann gibt es höchstens zwei Sterne.
queue-title = Die ganze Schlange
queue-label = Buchten, Garagen und Fahrgäste
queue-stalls = In den Buchten: { $count } von { $total }
queue-garage = Garage in { $place }, zeigt { direction-name }
queue-passengers = { $count ->
    [one] { $count } Fahrgast, von vorn nach hinten
   *[other] { $count } Fahrgäste, von vorn nach hinten
}
queue-empty = Leer

## Help

bus-help = Bring alle Fahrgäste in die Busse. Wer vorn in der Schlange steht, steigt in einen Bus seiner Farbe.
bus-help-tap = <b>Tippe auf einen Bus</b> mit freier Bahn, und er fährt in eine Bucht.
bus-help-drag = <b>Zieh einen Bus</b> über leere Felder, egal wohin, um ihn zu befreien.
bus-help-full = <b>Ein voller Bus</b> fährt ab. Gehen dir die Buchten aus, ist das Spiel verloren.
bus-help-line = <b>Tippe auf die Schlange</b>, um sie ganz zu sehen und in die Garagen zu schauen.
bus-help-target = Schaffst du die <b>Vorgabe</b>, gibt es drei Sterne. Kran und Reserve helfen je einmal, dann gibt es höchstens zwei Sterne.
bus-key-choose = Bus wählen
bus-key-drag = ziehen
bus-key-send = absetzen oder losschicken
bus-key-helpers = Kran, Reserve, Schlange ansehen
