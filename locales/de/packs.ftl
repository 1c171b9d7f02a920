### Sets of puzzles: packs, and cards on paper.

pack = Paket
pack-place = { $title } · { $number } von { $last }
pack-progress = { $is-done ->
    [yes] Fertig: Du hast alle gelöst.
   *[no] { $count } von { $total } gelöst.
}
pack-too-long = In einen Link oder ein Kartenset passen bis zu { $most } Rätsel. Wähle weniger aus oder speichere sie als Datei.
link-bad-pack = Brett { $number } dieses Pakets ist nicht lesbar. Vielleicht wurde der Link abgeschnitten.
link-long-pack = In den Link eines Pakets passen bis zu { $most } Bretter, dieser hat mehr.
choose-done = Fertig
chosen-count = Gewählt: { $count }
save-file = Speichern
share-link = Link

print = Drucken
print-subtitle = Karten
print-cards = Karten drucken
print-note = Ein Rätsel, ein Kapitel oder ein neues Set auf Papier
print-fresh = Neues Set: { $name }
print-making = Die Karten entstehen …
card-count = { $count ->
    [one] { $count } Karte
   *[other] { $count } Karten
}
print-summary = { card-count }, sechs pro Seite im Format A4 oder Letter.
print-left-out = Fürs Brettspiel ungeeignet und weggelassen: { $count }.
print-help = Der Code auf jeder Karte öffnet ihr Rätsel im Spiel. Das Brettspiel hat zwölf Autos samt dem roten, vier Laster und keine Blumenkübel.
print-code = Ein QR-Code, der dieses Rätsel öffnet
print-rule = Schieb die Fahrzeuge vor und zurück, bis das dunkle Auto A hinausfahren kann. Par ist die kleinstmögliche Zahl an Zügen.
answer-key = Lösungen
answer-key-note = B↓2 heißt: Schieb B zwei Felder nach unten.
tabletop-only = Nur fürs Brettspiel
link-no-print = Unter „{ $text }“ gibt es nichts zu drucken. Gib Kampagnenlevel von 1 bis { $last } an, zum Beispiel 1-12.
link-cut = Dieser Link ist abgeschnitten oder beschädigt. Lass ihn dir noch einmal geben.
link-newer = Ein Link stammt aus einer neueren Version des Spiels. Lade online neu, um zu aktualisieren.
make-pack = Paket erstellen
make-pack-note = Rätsel in einem Link, für eine Klasse oder Freunde
pack-title = Titel
pack-full = In ein Paket passen bis zu { $most } Rätsel.
add = Hinzufügen
add-puzzles = Rätsel hinzufügen
choose-range = Alle von { $first } bis { $last }
move-up = Nach oben
by-par = Nach Par
fresh-count = Anzahl:
fresh-easiest = Par des ersten:
fresh-hardest = Par des letzten:
fresh-note = Par ist die kleinste Zahl von Zügen, die ein Rätsel löst. Es steigt gleichmäßig vom ersten zum letzten.
fresh-ran-out = Es gibt keine weiteren Rätsel mit diesem Par.
qr-code = QR-Code
wall-note = Scannen und spielen. Zum Abgeben: { levels } › { hand-in }
wall-too-long = Dieses Paket passt nicht in einen QR-Code. Wähle weniger Rätsel oder sende den Link.
pack-empty = Füge Rätsel hinzu. Dann kannst du sie als einen Link senden, ihren QR-Code zeigen oder sie drucken.
