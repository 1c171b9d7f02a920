### The editor.

editor = Editor
positions = Stellungen
hardest = Maximum
hardest-start = Schwerster Start
make-harder = Schwerer machen
remove = Entfernen
clear = Leeren
draw-right = Nach rechts zeichnen
draw-down = Nach unten zeichnen
pick-up = Aufnehmen, absetzen oder pflanzen

draft-empty = Zieh über leere Felder, um ein Auto oder einen Laster zu zeichnen. Antippen setzt einen Blumenkübel.
draft-checking = Wird geprüft …
draft-unsolvable = Unlösbar: Das rote Auto kommt nie hinaus.
draft-solved = Schon gelöst: Schieb das rote Auto von der Ausfahrt weg.
draft-solvable = Lösbar in { -moves-dative }.
draft-minimal = Jedes Teil zählt.
draft-needless-planter = Der umrandete Blumenkübel ist überflüssig.
draft-needless-vehicle = { CAPITAL(FORM($vehicle, "nominative")) } mit der Umrandung ist überflüssig.
draft-needless-pieces = Die { $count } umrandeten Teile sind überflüssig.
harder-searching = Suche läuft … bisher Par { $par }
harder-found = Par { $par } gefunden.
harder-not-found = Diesmal war nichts Schwereres dabei. Jeder Versuch ist anders.

## What a screen reader hears

cell-vehicle = { CAPITAL($vehicle) }, in { $place }
cell-planter = Blumenkübel, { $place }
cell-empty = Leer, { $place }
said-added = Hinzugefügt: { CAPITAL($vehicle) }, { $place }.
said-removed = Entfernt.
said-moved = Verschoben.
said-no-room = Dort ist kein Platz.
said-picked-up = Aufgenommen.
said-put-down = Abgesetzt.
said-planter-added = Blumenkübel hinzugefügt.
said-planter-removed = Blumenkübel entfernt.

## Help

editor-help-draw = <b>Zieh über leere Felder</b>, um ein Auto oder einen Laster zu zeichnen.
editor-help-move = <b>Zieh ein Teil</b>, um es zu versetzen. Ziehst du es vom Parkplatz, wird es entfernt.
editor-help-plant = <b>Tippe auf ein leeres Feld</b> für einen Blumenkübel, und noch einmal, um ihn wegzunehmen.
editor-help-needless = Ein Teil mit <b>gestricheltem Rand</b> ist überflüssig: Fehlt es, bleibt das Par gleich.
editor-help-card = Du hängst am echten Spielbrett fest? „Mein Brett lösen“ unter „Erstellen“ geht schneller.
editor-key-cursor = Cursor bewegen
editor-key-draw = Auto zeichnen; nochmal für einen Laster
editor-key-pick-up = aufnehmen, absetzen oder pflanzen
editor-key-remove = entfernen
editor-key-history = zurück, vor
solve-mine = Mein Brett lösen
solve-mine-note = Am echten Brett festgefahren? Nachbauen und Tipps holen
tabletop-solve = Lösen
tabletop-drag = Zieh jedes Teil aus der Ablage an seinen Platz, die Ausfahrt rechts.
tabletop-paint = { CAPITAL($vehicle) }: Wähle die Farbe oder setze das nächste Teil.
tabletop-stuck = So kommt das rote Auto nicht hinaus. Vergleiche jedes Teil mit deinem Brett.
tabletop-help = Bau dein Brett so nach, wie es jetzt steht: Zieh Teile aus der Ablage, schieb das rote Auto in seiner Reihe und gib jedem Teil dieselbe Farbe wie bei dir. „Lösen“ zeigt dann ein Ziel nach dem anderen. Per Tastatur wählen die Pfeile ein Feld, Umschalt mit Pfeil zeichnet ein Auto und dann einen Laster, und Enter hebt ein Teil an.
add-car-across = Auto waagerecht hinzufügen
add-truck-across = Laster waagerecht hinzufügen
add-car-down = Auto senkrecht hinzufügen
add-truck-down = Laster senkrecht hinzufügen
my-board = Mein Brett
