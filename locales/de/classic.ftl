### The classic game.

making = Das Rätsel entsteht …
loading = Wird geladen…
not-loaded = Nicht geladen
part-failed = Ein Teil des Spiels konnte nicht geladen werden. Prüfe deine Verbindung.
bank-failed = Die Profi-Rätsel konnten nicht geladen werden. Prüfe deine Verbindung.
said-making = Das Rätsel wird erstellt.
read-the-lot = Parkplatz vorlesen
read-reach = Vorlesen, wie weit es kommt
read-exit = Weg zur Ausfahrt vorlesen
read-row = Reihe { $row } vorlesen
read-column = Spalte { $column } vorlesen
said-row = Reihe { $row }, von links:
said-column = Spalte { $column }, von oben:
said-way-out = Vom roten Auto zur Ausfahrt:
said-item = { CAPITAL($name) }.
said-empty = { $cells } frei.
said-room = { CAPITAL(direction-name) }, freie Felder: { $cells }.
the-exit = die Ausfahrt
the-kerb = der Bordstein
a-planter = ein Blumenkübel
classic-key-lines = Für Screenreader: diese Reihe, mit Umschalt diese Spalte
classic-key-ways = Für Screenreader: der Weg zur Ausfahrt; wie weit das Fahrzeug kommt
first-caption = Verschiebe Autos und Laster, bis das rote Auto hinausfahren kann.
said-slid = { $slide }, jetzt in { $place }.
only-moves = { $axis ->
    [across] { CAPITAL(FORM($vehicle, "nominative")) } fährt nur nach links und rechts.
   *[down] { CAPITAL(FORM($vehicle, "nominative")) } fährt nur nach oben und unten.
}
blocked-by-vehicle = { CAPITAL(FORM($vehicle, "nominative")) } wird { FORM($other, "by") } in { $place } blockiert.
blocked-by-planter = { CAPITAL(FORM($vehicle, "nominative")) } wird von einem Blumenkübel blockiert.
blocked-by-kerb = { CAPITAL(FORM($vehicle, "nominative")) } stößt an den Bordstein.
no-way-out = Kein Ausweg
unsolvable-caption = Dieses Brett ist unlösbar.
unsolvable = Dieses Brett ist unlösbar: Keine Zugfolge bringt das rote Auto zur Ausfahrt.
already-solved-title = Schon gelöst
already-solved = Hier steht das rote Auto schon zu Beginn an der Ausfahrt. Das Par ist also 0.
classic-debug = { $positions ->
    [one] { $positions } Stellung
   *[other] { $positions } Stellungen
} · { -vehicle-count } · { $planters } Blumenkübel · noch { $text }

this-puzzle = Dieses Rätsel

## Help

classic-help-picture = Ein Laster, der dem roten Auto im Weg steht, fährt nach unten. Dann fährt das rote Auto nach rechts zur Ausfahrt.
classic-help-drag = <b>Zieh</b> Autos und Laster vorwärts oder rückwärts.
classic-help-tap = Oder <b>tippe</b> auf ein Fahrzeug und dann auf die Stelle in seiner Spur, zu der es soll.
classic-help-exit = Bring das <b>rote Auto</b> zur Ausfahrt.
classic-help-par = Einmal schieben ist ein Zug, egal wie weit. <b>Par</b> ist die kleinstmögliche Zahl an Zügen: Schaffst du das, gibt es drei Sterne. Zurücknehmen kostet nichts. Mit Tipps gewonnene Sterne bleiben hohl.
classic-help-techniques = Sechs Techniken, jede mit einer Lektion
classic-key-choose = Fahrzeug wählen
classic-key-choose-too = ebenfalls wählen
classic-key-slide = schieben
classic-key-history = zurück, vor, Neustart
classic-key-hint = Tipp: das Ziel, der Weg, dann der Zug
classic-key-levels = nächstes Level, alle Level
classic-key-mute = Ton aus, Hilfe
