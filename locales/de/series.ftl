### Where puzzles come from, and what they are called.

level = Level { $level }
campaign = Kampagne
campaign-range = Die Level der Kampagne gehen von 1 bis { $last }.
campaign-locked = Level { $level } öffnet sich, wenn du eines der drei davor löst.
rank-1 = Neuling
rank-2 = Pendler
rank-3 = Kurier
rank-4 = Taxi-Ass
rank-5 = Legende
boss-caption = Der schwerste dieser zehn Staus.
planters = Blumenkübel
planters-caption = Sie bewegen sich nie. Plane sie mit ein.
junior = Junior
junior-range = Die Junior-Level gehen von 1 bis { $last }.
endless = Endlos
endless-range = Die Endlos-Level gehen von 1 bis { $last }.
bus-jam = Bus Jam
bus-range = Die Level von Bus Jam gehen von 1 bis { $last }.

quick-play = Schnellspiel
quick-1 = Eine Minute
quick-2 = Leicht
quick-3 = Mittel
quick-4 = Schwer
quick-5 = Teuflisch

puzzle = Rätsel
custom = Eigenes
my-puzzles = Meine Rätsel
board-number = Brett { $number }
board-total = von { $last }

## The Daily

daily = Tagesrätsel
daily-button = Täglich
tiers = Die Rätsel des Tages
tier-name = { $tier ->
    [mini] Mini
    [expert] Profi
   *[daily] Tagesrätsel
}
tier-solved = { $tier ->
    [mini] Mini-Rätsel
    [expert] Profi-Rätsel
   *[daily] Tagesrätsel
} gelöst.
friend = Freund
to-beat = Unterbiete { $count }
win-against = { $contest ->
    [ahead] Du warst besser als dein Freund mit { -moves-dative }.
    [level] Gleichstand: Dein Freund brauchte auch { move-count }.
   *[behind] Dein Freund brauchte { move-count }.
}
practice = Übung
practice-caption = Ein Tagesrätsel zählt nur an seinem eigenen Tag für die Serie.
-day-count = { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
}
streak = Serie: { -day-count }. Rekord: { $best }.
daily-share-title = Gridlock { tier-name } { $date }
daily-share-result = { $text } { move-count }, { $help ->
    [unaided] ohne Hilfe, { $time }
    [earlier] ohne Hilfe nach einem Versuch mit Hilfe
    [moves-left] mit Anzeige der übrigen Züge
    [solution] mit der Lösung
   *[hints] mit Tipps
}
daily-share-best = { $text } Rekord: { move-count }

## What Bus Jam's levels introduce

novelty-taps = Alle einsteigen
novelty-taps-caption = Tippe auf einen Bus in der Farbe, die vorn in der Schlange steht.
novelty-stalls = Buchten
novelty-stalls-caption = Ein Bus wartet, bis er voll ist. Halte eine Bucht frei.
novelty-drags = Ziehen
novelty-drags-caption = Steckt ein Bus fest, zieh ihn weg: egal wohin, auch seitwärts.
novelty-line = Vorausschauen
novelty-line-caption = Tippe auf die Schlange, um alle Wartenden zu sehen.
novelty-long = Lange Busse
novelty-long-caption = Sie sind drei Felder lang und haben sechs Sitze.
novelty-planters-caption = Einen Bus, der auf einen Kübel zeigt, musst du ziehen.
novelty-helpers = Joker
novelty-helpers-caption = Kran und Reserve helfen je einmal. Dann gibt es höchstens zwei Sterne.
novelty-garages = Garagen
novelty-garages-caption = Mach das Tor frei, dann kommt der nächste Bus heraus.
novelty-shapes = Neue Formen
novelty-shapes-caption = Busse dürfen über den Grünstreifen fahren, aber nicht darauf halten.
novelty-turned = Schräglage
novelty-turned-caption = Der Parkplatz ist gedreht. Die Regeln bleiben gleich.
novelty-four-stalls = Vier Buchten
novelty-four-stalls-caption = Ab jetzt eine weniger.
novelty-three-stalls = Drei Buchten
novelty-three-stalls-caption = Jetzt muss jeder Zug sitzen.
