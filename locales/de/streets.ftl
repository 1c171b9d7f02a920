side-streets = Gassen
side-street = Gasse
street-range = Die Level der Gassen gehen von 1 bis { $last }.
street-ambulance = Krankenwagen
street-ice = Dünnes Eis
street-turntable = Drehscheibe
street-barrier = Schranke
street-tunnel = Tunnel
street-bales = Strohballen
street-pairs = Kreuzung
street-done = „{ $name }“ geschafft
next-street = Nächste Gasse: { $name }

two-rules = Zwei Regeln
rule-line = { $rule ->
    [ambulance] Auch er muss hinaus, durch sein eigenes Tor.
    [ice] Fahr darüber, aber halte nie darauf.
    [turntable] Fahr ein Auto darauf und dreh dann den Griff.
    [barrier] Sie ist offen, solange ein Fahrzeug auf der Platte steht.
    [tunnel] Fahr an einem Ende hinein und am anderen heraus.
   *[bales] Jedes Fahrzeug kann einen schieben, aber nie ziehen.
}
rule-help = { $rule ->
    [ambulance] Er und das rote Auto fahren davon, sobald du sie an ihrer Ausfahrt loslässt, in beliebiger Reihenfolge.
    [ice] Lässt du ein Fahrzeug auf dem Eis los, rutscht es auf festen Boden.
    [turntable] Eine Vierteldrehung im Uhrzeigersinn ist ein Zug. Sie dreht sich nicht, wenn sie leer ist oder ein Fahrzeug nur halb darauf steht. Auch die Taste T dreht sie.
    [barrier] Sie schließt sich nie über einem Fahrzeug.
    [tunnel] Ein Fahrzeug darf mittendrin halten. Halte den Finger am Bildschirmrand, dann zieht der Tunnel es weiter.
   *[bales] Ein Ballen braucht ein freies Feld und schiebt keinen zweiten. Wenn danach kein Sieg mehr möglich ist, sagt es dir das Spiel.
}
dead-end-title = Sackgasse
dead-end = Von hier aus ist kein Sieg mehr möglich.
go-back = Zurück

ambulance-name = { $form ->
    [nominative] der Krankenwagen
    [accusative] den Krankenwagen
    [by] vom Krankenwagen
    [pronoun] ihn
    [subject] er
   *[other] Krankenwagen
}
ambulance-gate = das Tor des Krankenwagens
has-left = { CAPITAL(FORM($vehicle, "nominative")) } ist draußen.
thin-ice = dünnes Eis
the-turntable = die Drehscheibe
turntable-handle = Griff der Drehscheibe
turn-it = Drehscheibe drehen
turntable-covers = Die Drehscheibe reicht von { $place } bis { $other }.
turntable-empty = Leer dreht sich die Drehscheibe nicht.
turntable-jammed = { CAPITAL(FORM($vehicle, "nominative")) } steht nur halb auf der Drehscheibe und blockiert sie.
the-plate = die Platte
the-barrier = { $is-clear ->
    [yes] die offene Schranke
   *[no] die geschlossene Schranke
}
tunnel-joins = Ein Tunnel verbindet { $place } mit { $other }.
span-astride = { $place } und durch den Tunnel bis { $other }
a-bale = ein Strohballen
toy-at = { CAPITAL($name) }: { $place }.
blocked-by-toy = { CAPITAL(FORM($vehicle, "nominative")) } kommt nicht weiter: { $name }.

deed-name = { $kind ->
    [leave] durchs Tor fahren
    [cross] das Eis queren
    [board] auf die Scheibe fahren
    [clear] die Scheibe räumen
    [turn] gedreht werden
    [hold] die Platte drücken
    [pass] die Schranke passieren
    [tunnel] den Tunnel nehmen
   *[push] einen Ballen schieben
}
goal-of-deed = { $is-forced ->
    [yes] { CAPITAL(FORM($vehicle, "nominative")) } muss { $deed }.
   *[no] Ein guter Plan: { CAPITAL(FORM($vehicle, "nominative")) } sollte { $deed }.
}
goal-of-deed-name = { CAPITAL($vehicle) }: { $deed }
for-deed = Der Zweck: { $deed }.
hint-turn = drehen
