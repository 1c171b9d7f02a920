hand-in = Abgeben
hand-in-note = So entsteht ein Link für deine Lehrkraft, mit deinem Namen und deiner ersten Lösung jedes Rätsels. Du kannst später noch einmal abgeben.
hand-in-no-name = Gib deinen Namen ein, damit klar ist, von wem die Arbeit ist.
hand-in-shortened = Die längsten Lösungen werden nur als Summen gesendet, ohne ihre Züge.
class = Meine Klasse
class-note = Alle Abgaben in einer Tabelle
class-how = Erstelle ein Paket und gib deiner Klasse den Link oder den QR-Code. Alle spielen es, wählen in seiner Liste „Abgeben“ und senden dir einen Link. Füge diese Links unter „Meine Klasse“ hinzu, um die Ergebnisse zu sehen. Nichts verlässt ein Gerät, solange es niemand sendet.
class-add = Links einfügen
class-field = Füge beliebig viele Links der Klasse ein, auch mit den Nachrichten drumherum
class-no-links = Hier steht kein Link, der mit „Abgeben“ erstellt wurde.
class-read = Gelesene Links: { $count }.
class-damaged = Abgeschnitten oder beschädigt und ausgelassen: { $count }.
class-count = Abgaben: { $count }
class-solved = Gelöst
class-replayed = Züge geprüft
seconds = Sekunden
save-csv = CSV
class-watch = Noch einmal ansehen
class-work =
    { $is-done ->
        [yes] Gelöst.
       *[no] Nicht gelöst.
    } Züge insgesamt: { $moves }. Zeit: { $time }. { $text }.
class-key = Jede Zelle zeigt alle gemachten Züge und die Zeit. Die Glühbirne heißt mit Hilfe, das Kreuz nicht gelöst. Züge werden nachgespielt und so geprüft; Zeit und Hilfe stehen so da, wie sie gesendet wurden.
class-unproved = Ein * steht für eine Lösung, die ohne ihre Züge kam, etwa eine sehr lange oder eine von außerhalb des Pakets.
class-hardest = Am schwersten
hand-in-paste = Füge ihn jetzt in eine Nachricht an deine Lehrkraft ein.
class-challenges = Ausgelassen, weil sie von „{ share }“ und nicht von „{ hand-in }“ stammen: { $text }.
class-choose = Wähle eine Zelle, um die Lösung zu sehen.
