### The lab.

how-it-works = So funktioniert’s
explanation = Erklärung
explanation-par = <b>Par ist das echte Minimum.</b> Das Spiel listet alle Stellungen auf, die einen Zug vom Start entfernt sind, dann alle mit zwei Zügen Abstand und so weiter. Die erste Ebene, in der das rote Auto draußen ist, ergibt das Par: Ein kürzerer Weg wäre schon in einer früheren Ebene aufgetaucht.
explanation-hints = <b>Tipps gibt es in jeder Stellung.</b> Jeder Zug ist umkehrbar, also kann sich dieselbe Suche auch von der Ausfahrt her ausbreiten. So ist für jede Stellung bekannt, wie weit es noch ist, und als Tipp taugt jeder Zug, der einen Schritt näher führt.
explanation-levels = <b>Level werden gefunden, nicht entworfen.</b> Der Generator tauscht ein Fahrzeug nach dem anderen aus und behält vor allem die Änderungen, mit denen die entfernteste Stellung noch weiter wegrückt. Dann entfernt er alles Überflüssige.
watch-maze = Labyrinth ansehen
watch-solvers = Den Lösern zusehen
lab-help-keys = <kbd>Enter</kbd> startet oder pausiert, <kbd>R</kbd> wiederholt.

step = Schritt
speed = Tempo
speed-factor = { $count }×
skip-label = Auslassen und ans Ende springen
replay = Nochmal
replay-label = Löser nochmal abspielen
breadth-first = Breitensuche
explored = Erkundet
route = Weg

## The maze

maze = Labyrinth
maze-label = Ein Labyrinth mit 25 Spalten und 15 Reihen, von oben links nach unten rechts
maze-help = Ein Cursor gräbt das Labyrinth und kehrt in jeder Sackgasse um. Dann breitet sich eine Suche vom Start aus, bis sie auf das Ziel trifft. <b>A*</b> sucht zuerst dort, wo das Ziel am nächsten scheint.
a-star = A*
recarve = Neu graben
new-maze = Neues Labyrinth
maze-phase = Phase
maze-carving = Graben
maze-searching = Suchen
maze-solved = Gelöst
maze-path = Weg
maze-key = Legende
maze-start = Start
maze-goal = Ziel
maze-carved = Gegraben
maze-searched = Durchsucht
maze-carving-caption = Der Cursor öffnet eine zufällige Wand und kehrt in Sackgassen um.
maze-even-caption = Die Suche breitet sich gleichmäßig aus, daher ist der erste gefundene Weg der kürzeste.
maze-guided-caption = A* sucht zuerst dort, wo das Ziel am nächsten scheint.
maze-total = { $name }: { -cell-count } erkundet.

## The solvers

solvers = Löser
solvers-label = Das Brett aus Sicht der Suche und eine Karte der Suche
solvers-help = Drei Suchen treten auf einem Brett gegeneinander an. Die <b>Breitensuche</b> ordnet Stellungen nach ihrem Abstand vom Start: Tippe auf die Karte oder nimm die Pfeiltasten, um eine anzusehen. <b>Backtracking</b> folgt einer Zugfolge in die Tiefe und nimmt Züge zurück, wenn es feststeckt. Die <b>Heuristik</b> auch, probiert aber vielversprechende Züge zuerst, nach den <b>Regeln</b>, die du wählst. <b>Weg</b> spielt ab, was eine Suche gefunden hat.
backtrack = Backtracking
heuristic = Heuristik
deepest = Tiefe
race-par = Par { $text }
race-none = keiner
race-running = …
rules = Regeln
rules-label = Regeln wählen
route-label = Weg: die Lösung abspielen
map-layers = Züge ab Start →
map-stack = Stapeltiefe (rot: zurück) →
race-playback = Wiedergabe: Zug { $number } von { $last }.
race-position = Stellung { $number } liegt { move-count } vom Start entfernt.
race-shortest = Ausweg in { -moves-dative } gefunden. Kürzer geht es nicht.
race-first = Ausweg in { -moves-dative } gefunden. Es ist der erste, auf den die Suche stieß.
race-trying = Ein Zug wird probiert, { move-count } tief.
race-dead-end = Sackgasse: Ein Zug wird zurückgenommen, { move-count } tief.
race-unsolvable = Alle Stellungen sind durchprobiert: Dieses Brett ist unlösbar.
rules-title = Zuerst probieren
rule-red-right = 1. Das rote Auto nach rechts
rule-others-left = 2. Andere Fahrzeuge nach links
rule-clear-exit = 3. Ausfahrtsreihe räumen, Laster nach unten
rules-note = Jede Änderung startet die Suchen neu.
