### The places that the levels lead through, and the cars that stars open.

chapter = Kapitel { $number }
place-name = { $number ->
    [2] Schlittschuhteich
    [3] Leuchtturmkap
    [4] Lagerfeuerlichtung
    [5] Die Oase
    [6] Windmühlenhof
    [7] Helikopterhöhe
    [8] Laternenmarkt
    [9] Karussellpier
    [10] Mondsee
    [11] Das letzte Motel
    [12] Der Irrgarten
    [13] Flutlichtpark
    [14] Igludorf
    [15] Wrackbucht
    [16] Steinkreis
    [17] Ufo-Krater
    [18] Ballonwiese
    [19] Die Glaskuppel
    [20] Der Gipfel
   *[1] Brunnenplatz
}
journey-standing = { $count } von { $total } gelöst · { -star-count }
next-stop = Nächster Halt
win-boss = Boss besiegt
win-rank = Rang „{ $name }“ geschafft
next-rank = Dein neuer Rang: { $name }
journey-end = Am Ende der Reise, mit { $count } von { $total } Sternen

garage = Garage
new-hero = Neu in deiner Garage
garage-stars = In allen Modi zusammen hast du { -star-count }.
garage-next = Noch { -star-count } bis zum nächsten Auto.
garage-full = Alle Autos gehören dir.
hero-name = { $hero ->
    [ladybird] Marienkäfer
    [squad] Polizeiauto
    [rally] Rallyeauto
    [fire] Feuerwehr
    [hot-rod] Hot Rod
    [racer] Rennwagen
    [rocket] Rakete
   *[coupe] Coupé
}
garage-locked = { $name }: Dafür brauchst du noch { -star-count }, aus jedem beliebigen Modus.
cars = Autos
journey-stretch = { $first }–{ $last }: { $text }
