### German. Model-translated, and unchecked by native speakers.
###
### The player is "du". Glossary: lot Parkplatz, board Brett, cell Feld, row Reihe, column Spalte,
### exit Ausfahrt, kerb Bordstein, planter Blumenkübel, move Zug, position Stellung, par Par,
### target Vorgabe, goal Ziel, hint Tipp, puzzle Rätsel, Daily Tagesrätsel, streak Serie,
### stall Bucht, line Schlange, helper Joker, keep merken.

gridlock = Gridlock
page-title = { $title } · { $subtitle } · { gridlock }
screen-name = { $title } · { $subtitle }

## Figures

amount = { $count }
unknown = –
count-of-total = { $count } von { $total }
move-count = { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}
-moves-dative = { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
}
-star-count = { $stars ->
    [one] { $stars } Stern
   *[other] { $stars } Sterne
}
-vehicle-count = { $vehicles ->
    [one] { $vehicles } Fahrzeug
   *[other] { $vehicles } Fahrzeuge
}

## Vehicles and places
##
## With no form, a name has no article: "blauer Laster". The forms "nominative", "accusative" and
## "by" bring the definite article: "der blaue Laster", "den blauen Laster", "vom blauen Laster".
## The form "pronoun" is the accusative one, "ihn" or "es", and "subject" is "er" or "es".

# Each must be able to take an ending, which "orange" and "pink" cannot in standard German.
-paint-name = { $paint ->
    [orange] orangefarben
    [yellow] gelb
    [green] grün
    [teal] türkis
    [blue] blau
    [indigo] indigoblau
    [violet] violett
    [pink] pinkfarben
    [white] weiß
    [brown] braun
    [lime] hellgrün
    [grey] grau
   *[red] rot
}
-body-noun = { $body ->
    [truck] Laster
    [tanker] Tankwagen
    [flatbed] Tieflader
    [van] Lieferwagen
    [hatchback] Kleinwagen
    [taxi] Taxi
    [pickup] Pick-up
    [convertible] Cabrio
   *[car] Auto
}
-body-gender = { $body ->
    [truck] m
    [tanker] m
    [flatbed] m
    [van] m
    [hatchback] m
    [taxi] n
    [pickup] m
    [convertible] n
   *[car] n
}
vehicle-name = { KEY(-body-gender) ->
    [m] { $form ->
        [nominative] der { -paint-name }e { -body-noun }
        [accusative] den { -paint-name }en { -body-noun }
        [by] vom { -paint-name }en { -body-noun }
        [pronoun] ihn
        [subject] er
       *[other] { -paint-name }er { -body-noun }
    }
   *[n] { $form ->
        [nominative] das { -paint-name }e { -body-noun }
        [accusative] das { -paint-name }e { -body-noun }
        [by] vom { -paint-name }en { -body-noun }
        [pronoun] es
        [subject] es
       *[other] { -paint-name }es { -body-noun }
    }
}
direction-name = { $direction ->
    [left] nach links
    [right] nach rechts
    [up] nach oben
   *[down] nach unten
}
square = Reihe { $row }, Spalte { $column }
span-across = Reihe { $row }, Spalte { $first } bis { $last }
span-down = Spalte { $column }, Reihe { $first } bis { $last }
vehicle-at = { CAPITAL($vehicle) }, { $place }
slide = { CAPITAL($vehicle) } { -cell-count } { direction-name }
lot-empty = Ein leerer Parkplatz
lot-summary = Der Parkplatz: 6 Reihen und 6 Spalten, die Ausfahrt liegt rechts in Reihe 3.
lot-planter = Ein Blumenkübel in { $place }.

## The page around every screen

menu = Menü
levels = Level
back = Zurück
back-to-game = Zurück zum Spiel
back-to-editor = Zurück zum Editor
help = Hilfe
help-label = Hilfe: So wird gespielt
boss = Boss
close = Schließen
cancel = Abbrechen
dismiss = Ausblenden
share = Teilen
keep = Merken
skip = Auslassen
play = Spielen
playback = Abspielen
pause = Pause
undo = Rückgängig
redo = Vor
earlier = Vorige
later = Nächste
go-to = Gehe zu …
moves = Züge
par = Par
stage-label = Das Spielbrett
stage-help = Hier funktionieren Tab und die Pfeiltasten. Das Fragezeichen zeigt dir alle Tasten.
selected-vehicle = Das gewählte Fahrzeug
slide-button = { CAPITAL(direction-name) } schieben
sound-on = Ton an.
sound-off = Ton aus.
copied = In die Zwischenablage kopiert.
copy-title = Zum Kopieren
copy-by-hand = Das Spiel kann hier nicht auf die Zwischenablage zugreifen. Markiere diesen Text und kopiere ihn.

## Help that every screen has

help-title = So wird gespielt
help-done = Alles klar
keyboard = Tastatur
keys-choose = <kbd>Tab</kbd>
keys-shift-arrow = <kbd>Umschalt</kbd> und Pfeiltaste
keys-arrows = Pfeiltasten
key-enter = Enter
key-delete = Entf

## Links

bad-link-title = Dieser Link führt ins Leere
play-on = Weiterspielen
play-another = Anderes Rätsel
edit-it = Bearbeiten
link-bad-board = Das Brett in diesem Link ist nicht lesbar: { CAPITAL($cause) }.
link-no-level = Es gibt kein Level „{ $text }“. { $cause }
link-no-daily = Für „{ $text }“ gibt es kein Tagesrätsel. Das Datum muss ein echter Tag von 2000-01-01 bis 2999-12-31 sein, in dieser Schreibweise.
link-no-tier = Es gibt kein Tagesrätsel „{ $text }“. Neben dem normalen hat jeder Tag noch „mini“ und „expert“.
link-no-quick = Es gibt kein Schnellspiel „{ $text }“. Nötig sind eine Schwierigkeit von 1 bis 5, ein Bindestrich und ein Startwert.
link-no-pick = Dieses Level hat keine Variante „{ $text }“. Die Nummern gehen von 0 bis { $last }.
link-no-maze = Es gibt kein Labyrinth „{ $text }“. Ein Startwert ist eine ganze Zahl mit bis zu 19 Ziffern.
lot-help = Auf dem Parkplatz liest E den Weg zur Ausfahrt vor, 1 bis 6 eine Reihe.
