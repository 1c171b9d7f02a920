### The menu, and the dialogs that it leads to.

continue = Weiterspielen
unfinished = Angefangene Spiele
create = Erstellen
editor-note = Bau dein eigenes Rätsel
edit-this = Dieses Rätsel bearbeiten
my-puzzles-note = Was du gebaut oder dir gemerkt hast
open-note = Aus einer Datei, einem Link oder eingefügtem Text
solvers-on-this = Löser für dieses Rätsel
about-moves = Etwa { move-count }
standing-of-all = { $count } von { $total } gelöst
daily-standing = { $is-done ->
    [yes] Gelöst
   *[no] Heute neu
}
daily-standing-streak = { daily-standing } · Serie: { -day-count }

## Levels

series = Modi
tab-solved = Gelöst
levels-key = Gold steht für einen Boss, ein Schild für eine Lösung ohne Hilfe und ein hohler Stern für eine mit Hilfe.
stars = Sterne
level-label = { $is-boss ->
    [yes] Level { $level }, Boss
   *[no] Level { $level }
}
tile-locked = { $name }, gesperrt
tile-noted = { $name }. { $text }
tile-solved = { $is-unaided ->
    [yes] { $name }, { -star-count }, ohne Hilfe
   *[no] { $name }, { -star-count }
}
stars-won = { -star-count }
stars-with-help = { $count ->
    [0] { -star-count } mit Hilfe
   *[other] { -star-count }, { $count } ohne Hilfe
}
jump-title = Gehe zu Level
jump-range = Level, von 1 bis { $total }
go = Los

## The calendar

current-streak = Aktuelle Serie
best-streak = Längste Serie
earlier-month = Voriger Monat
later-month = Nächster Monat
calendar-rule = Montags sanft, sonntags knallhart. Jedes der drei Rätsel eines Tages hält deine Serie am Laufen, wenn du es am selben Tag spielst. Die Punkte zeigen, welche du gelöst hast.
share-day = { $date } teilen
share-result = Ergebnis teilen
play-today = Heutiges Rätsel

## Statistics

statistics = Statistik
statistics-label = Deine Zahlen
statistics-solved = Gelöst
statistics-solved-of = { $count }/{ $total }
statistics-other = Andere Bretter
statistics-perfect = 3 Sterne
statistics-with-help = +{ $count } mit Hilfe
statistics-best-time = Bestzeit
over-par-title = Am weitesten über Par
over-par-figures = { move-count }, Par { $par }
over-par = { $over } über Par

## My puzzles

library-empty = Hier landen die Rätsel, die du baust oder dir merkst.
library-unsolved = Ungelöst
library-remove = „{ $name }“ entfernen
library-removed = „{ $name }“ entfernt.
library-restore = Rückgängig: „{ $name }“ wiederherstellen
drafts = Entwürfe
draft-present = Im Editor
draft-earlier = Früherer Entwurf { $number }
keep-title = Rätsel merken
keep-replace = „{ $name }“ ersetzen
keep-both = Beide behalten
keep-name = Name
untitled = Ohne Namen
kept = Unter „Meine Rätsel“ gemerkt.
library-full = „Meine Rätsel“ ist mit { $most } Rätseln voll. Entferne zuerst eins.

## Installing

install = Installieren
install-title = Zum Home-Bildschirm
install-copy = Kopiere den Code mit deinem Spielstand. Die App auf dem Home-Bildschirm startet mit eigenem Speicher.
install-share = Tippe auf <b>Teilen</b> <svg><use href="#i-share"/></svg> in der Browserleiste oder dort unter <b>⋯</b>. Tippe dann auf <b>Zum Home-Bildschirm</b>.
install-paste = Füge den Code in der App unter <b>Einstellungen</b>, <b>Export und Import</b> ein.
install-copy-button = Code kopieren
statistics-none = Löse ein Rätsel, dann beginnt hier dein Weg.
statistics-days = An { $count } der letzten { $total } Tage gespielt
statistics-sprint = Meiste Bretter in einem Lauf
more = Mehr
