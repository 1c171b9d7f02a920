### Settings, and the player's progress.

settings = Einstellungen
language = Sprache
language-name = Deutsch
language-automatic = Wie im Browser
language-note = Die Übersetzungen stammen von einem Sprachmodell und wurden nicht von Muttersprachlern geprüft.
language-failed = Diese Sprache konnte nicht geladen werden. Prüfe deine Verbindung.
setting-sound = Ton
setting-haptics = Vibration
silent-switch = Kein Ton? Der Stummmodus schaltet auch das Spiel stumm.
setting-timer = Zeit anzeigen
setting-moves-left = Übrige Züge anzeigen (zählt als Hilfe)
progress = Spielstand

trouble-not-saving = Dein Spielstand wird nicht gespeichert: Der Speicher dieses Browsers ist gesperrt oder voll. Du kannst weiterspielen und ihn in den Einstellungen exportieren.
not-saved-yet = Das ist noch nicht gespeichert und geht verloren, wenn du jetzt gehst.
trouble-damaged = Ein Teil deines Spielstands war beschädigt. Was lesbar war, ist gerettet, und das Original wird aufbewahrt.
trouble-newer = Dein Spielstand stammt aus einer neueren Version von Gridlock. Er bleibt unverändert, und dieser Besuch wird nicht gespeichert. Lade die Seite online neu, um das Spiel zu aktualisieren.

storage-week = Dieser Browser löscht den Spielstand, wenn du an sieben Tagen surfst, ohne die Seite zu besuchen. Installierst du das Spiel, passiert das nicht. In den Einstellungen kannst du auch eine Kopie exportieren.
frame-forgets = In einer fremden Seite vergisst Safari beim Beenden deinen Fortschritt.
own-tab = Im Tab öffnen

offline-ready = Du kannst offline spielen.
offline-not-yet = Offline spielen geht noch nicht. Bleib noch kurz verbunden.
offline-impossible = Offline spielen geht hier nicht. Dafür braucht es HTTPS und ein Fenster, das nicht privat ist.

## Erasing

erase-progress = Spielstand löschen
erase-title = Alles löschen?
erase-warning = Deine Sterne, Serien, angefangenen Spiele und Entwürfe sowie „Meine Rätsel“ verschwinden aus diesem Browser. Rückgängig machen kannst du das nur, solange die Seite offen ist. Exportiere sie im Zweifel vorher.
erase = Löschen
erased = Spielstand gelöscht.
restore = Löschen aufheben
restored = Fortschritt wiederhergestellt.

## Export and import

transfer = Export und Import
transfer-why = Dein Spielstand liegt nur in diesem Browser. Sichere eine Kopie oder nimm ihn mit auf ein anderes Gerät oder in die App auf dem Home-Bildschirm.
export-file = Datei exportieren
export-code = Code kopieren
file-not-saved = Hier lässt sich keine Datei speichern. Nimm einen Code oder einen Link.
file-shared = { $name } wurde geteilt.
file-downloading = { $name } wurde an deine Downloads übergeben.
import-field = Code zum Importieren
import-file = Datei importieren
import-code = Code importieren
import-only-adds = Ein Import verschlechtert nie ein Ergebnis. Gibt es ein angefangenes Spiel doppelt, gilt das neuere.
-game-count = { $games ->
    [one] { $games } angefangenes Spiel
   *[other] { $games } angefangene Spiele
}
imported = Importiert: { $results ->
    [one] { $results } neues oder besseres Ergebnis
   *[other] { $results } neue oder bessere Ergebnisse
}, { $puzzles } Rätsel und { -game-count }.
imported-nothing = Importiert. Alles darin war schon da.
import-no-room = „Meine Rätsel“ fasst { $most } Rätsel, daher war für { $puzzles ->
    [one] { $puzzles } weiteres
   *[other] { $puzzles } weitere
} kein Platz.
import-left-out = { -game-count } weggelassen, damit die vorhandenen bleiben.
imported-deals = Das Training hat { $count } Rätsel dazubekommen.
imported-drafts = { $count ->
    [one] { $count } Entwurf liegt
   *[other] { $count } Entwürfe liegen
} in „Meine Rätsel“.
import-too-large = Nichts importiert: Das sind über 4 MB, und so groß ist kein Export.
import-empty = Nichts importiert: Der Inhalt ist leer.
import-not-progress = Nichts importiert: Das ist weder eine Datei noch ein Code mit einem Gridlock-Spielstand.
import-newer = Nichts importiert: Das stammt aus einer neueren Version von Gridlock. Lade die Seite online neu, um das Spiel zu aktualisieren.
import-incomplete = Nichts importiert: Der Inhalt ist abgeschnitten oder fehlerhaft. Kopiere ihn noch einmal vollständig.
import-damaged = Nichts importiert: Zeile { $number } ist beschädigt.
theme = Aussehen
theme-night = Nacht
theme-day = Tag
theme-device = Wie das Gerät
players = Spieler
player-add = Spieler hinzufügen
player-number = Spieler { $number }
player-edit = { $name } ändern
player-removed = Entfernt: { $name }
player-name-taken = Diesen Namen hat schon jemand.
players-note = Bis zu acht können hier spielen, mit eigenen Sternen, Serien und Rätseln. Gewechselt wird oben im Menü.
now-playing = Jetzt spielt { $name }
whose-progress = Das betrifft nur { $name }.
import-as-new = Als neuen Spieler importieren
erase-type-name = Gib zur Bestätigung diesen Namen ein
erase-class = „{ class }“ wird auch gelöscht.
imported-notes = Enthaltene Sprints, Duelle, Pakete oder die Klasse wurden importiert.
