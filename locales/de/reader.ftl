### Opening boards from a paste or a file.

open-a-puzzle = Rätsel öffnen
open-field = Ein Link, ein Brett oder eine ganze Sammlung
open-formats = Ein Brett pro Zeile, Raster aus sechs Reihen, Listen oder Tabellen von Fahrzeugen oder JSON. Bis zu 50.000 Bretter oder 4 MB.
open-last = Zurück zur letzten Sammlung
open-file = Datei wählen
open = Öffnen
reading = Wird gelesen …
read-progress = Das ist ein Spielstand. Importiere ihn in den Einstellungen.
read-too-large = Das sind über 4 MB, so viel lässt sich hier nicht öffnen. Teile es auf.
read-too-many = Das sind über 50.000 Bretter, so viele lassen sich hier nicht öffnen. Teile sie auf.
read-nothing = Darin steckt kein Brett.
read-only-faults = Kein Brett war lesbar. { $text }

read-notes-title = So wurde es gelesen

collection = Sammlung
-board-count = { $count ->
    [one] { $count } Brett
   *[other] { $count } Bretter
}
collection-summary = { -board-count }.
collection-summary-faults = { -board-count }, dazu { $total ->
    [one] { $total } unlesbares.
   *[other] { $total } unlesbare.
}
collection-go-to = Gehe zu Brett Nummer
collection-range = Die Bretter sind von 1 bis { $last } nummeriert.

## Causes. Each follows a colon, where it is given its capital, and has no full stop.

fault-at-line = Zeile { $number }: { CAPITAL($cause) }.
board-length = ein Brett hat 36 Zeichen, dieses hat { $count }
board-character = Zeichen { $number } ist „{ $text }“, aber ein Feld ist o (leer), x (Blumenkübel) oder ein Großbuchstabe
board-no-red-car = es gibt kein rotes Auto (A)
board-misplaced-red-car = das rote Auto (A) muss zwei Felder lang sein und waagerecht in der dritten Reihe stehen
shape-one-cell = Fahrzeug { $name } ist nur ein Feld lang
shape-too-long = Fahrzeug { $name } ist { $count } Felder lang, ein Auto hat aber 2 und ein Laster 3
shape-not-straight = Fahrzeug { $name } ist geknickt oder zerstückelt
nth-vehicle = Nr. { $number }
fault-overlap = Fahrzeug { $name } überschneidet sich mit Fahrzeug { $other }
fault-off-the-lot = Fahrzeug { $name } passt nicht auf den 6×6-Parkplatz
fault-no-red-car = es gibt kein rotes Auto: Kein zwei Felder langes Auto steht waagerecht in der dritten Reihe
fault-which-red-car = jedes der Fahrzeuge { $name } könnte das rote Auto sein: Nenne das richtige A und gib dem anderen einen anderen Namen
fault-ambiguous-empty = „o“ könnte ein Fahrzeug oder leere Felder bedeuten: Gib ihm einen anderen Buchstaben oder nimm nur ein Zeichen für leere Felder
fault-missing-cell = ein Feld hat keinen Eintrag, obwohl dieses Brett leere Felder mit einer Zahl markiert
# The reader knows only English headings, so these are quoted in English.
fault-missing-column = in der Kopfzeile der Tabelle fehlt { $heading ->
    [column] „column“ (Spalte)
    [row] „row“ (Reihe)
    [length] „length“ (Länge)
   *[orientation] „orientation“ (Ausrichtung)
}
fault-size = dieses Brett ist { $columns }×{ $rows } groß, der Parkplatz von Gridlock aber 6×6
-count-cells = { $count ->
    [one] { $count } Feld
   *[other] { $count } Felder
}
fault-row-length = diese Reihe hat { -count-cells }, es müssen aber 6 sein
fault-cell-count = dieses Brett hat { -count-cells }, ein 6×6-Brett hat aber 36
fault-field = Fahrzeug { $name } hat „{ $text }“ als { $heading ->
    [column] Spalte
    [row] Reihe
    [length] Länge
   *[orientation] Ausrichtung
}
fault-not-a-board = „{ $text }“ ist kein lesbares Brett. Dieses ist eines: { $other }
fault-line-too-long = die Zeile ist länger als { $number } Byte
fault-not-a-cell = „{ $text }“ ist kein Feld: Erwartet wird ein Buchstabe, eine Zahl oder ein Punkt
fault-not-a-vehicle = „{ $text }“ ist kein Fahrzeug in der Schreibweise der übrigen Liste
fault-joined-lines = hier wurden wohl zwei Zeilen zusammengefügt
fault-torn = dieses Brett bricht bei Feld { $count } ab und geht in der nächsten Zeile weiter
fault-exit-out-of-reach = die Ausfahrt liegt an Feld { $number } ihrer Seite, aber nur das dritte oder vierte lässt sich zur Ausfahrt von Gridlock drehen
fault-exit-misses-red = Fahrzeug { $name } ist kein zwei Felder langes Auto auf einer Linie mit der Ausfahrt
fault-two-exits = dieses Brett hat eine zweite Ausfahrt
fault-json = das ist kein gültiges JSON
fault-binary = das ist kein Text und enthält daher kein Brett

## What was assumed or left out. Each follows a colon too.

note-red-car = Fahrzeug { $name } gilt als das rote Auto, weil es waagerecht in der dritten Reihe steht
note-turned = das Brett wurde gedreht oder gespiegelt, um seine Ausfahrt von { $direction ->
    [left] links
    [up] oben
    [down] unten
   *[right] der vierten Reihe
} ans rechte Ende der dritten Reihe zu bringen
note-fuel = der Treibstoff wurde ignoriert
note-columns = die Liste hat keine Kopfzeile und wurde in der Folge { $is-row-first ->
    [yes] Reihe, Spalte
   *[no] Spalte, Reihe
} gelesen, gezählt ab { $number }
note-count = die Fahrzeugzahl in der Kopfzeile ({ $count }) wurde ignoriert, weil das Raster eine andere ergibt
note-ignored = „{ $text }“ wurde ignoriert
fault-doubtful = es ist unklar, welches Brett gemeint ist
fault-no-meaning = keine Lesart der Liste ab „{ $text }“ ergibt ein gültiges Brett. Diese funktioniert: { $other }
note-empty-mark = „{ $text }“ wurde als leeres Feld gelesen, weil das Brett sonst keines hat
which-board = Welches Brett ist es?
