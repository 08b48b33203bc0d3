language-name = Deutsch
language-tag = de

page-language = Sprache
page-title = Tic-Tac-Toe, das lernt
page-tab = { $room }: Tic-Tac-Toe, das lernt
page-heading = Tic-Tac-Toe, { $learns }
page-heading-learns = das lernt
page-needs = Das Spielzeug ist nicht gestartet. Es braucht JavaScript und mindestens Chrome oder Edge 108, Firefox 114 oder Safari 16.4. Öffne es auf iPad oder iPhone über eine Webadresse.
page-licences = Lizenzen
page-rooms = Räume
page-for-grown-ups = Für Erwachsene
page-for-teachers = Für Lehrkräfte: eine Stunde
page-sheet = Arbeitsblatt { $number }
page-not-keeping = Dieser Browser merkt sich nichts Neues. Speichere, bevor du gehst.
page-save-now = Jetzt speichern
page-storage-cleared = Der Browser hat seine Daten gelöscht. Diese Seite hatte noch alles und hat es zurückgelegt.
page-drop-elsewhere = Die Datei wurde nicht geöffnet. Spielerdateien gehören in „Spieler bauen“ oder „Liga“.
page-python-stopped = Python hat angehalten ({ $reason }).
page-ok = OK
page-undo = Rückgängig
page-close = Schließen
page-stop = Stopp
page-go-back = Nein, zurück
page-games = Spiele

room-play = Spielen
room-puzzles = Rätsel
room-learn = So lernt’s
room-make = Spieler bauen
room-league = Liga

one-of = { $others } oder { $last }

name =
    { $name ->
        [random] Zufall
        [fair] Fair
        [classic] Klassik
        [ranked] Rang
        [learner] Lehrling
        [perfect] Perfekt
        [mine] Eigenbau
        [casual] Locker
        [minimax] Minimax
        [normal] Normal
        [vanishing] Geister
        [x] als X
        [o] als O
        [friends] Freunde
        [watch] Demo
        [rules] Regeln
        [puzzles] Rätsel
        [progress] Stand
        [sound] Ton
        [forget] vergessen
        [menu] Menü
       *[other] { $name }
    }
name-note =
    { $name ->
        [random] spielt drauflos
        [fair] passt sich dir an
        [classic] merkt sich Siege
        [ranked] Mitte, dann Ecken
        [learner] lernt aus Fehlern
        [perfect] ohne Fehler
        [mine] deine mine.py
        [normal] Steine bleiben liegen
        [vanishing] Alte verschwinden
       *[other] { "" }
    }

grid-side = { $side } auf { $squares }
grid-marks = { $sides }
grid-described = { $sides }. Der Zug ist { $square }
grid-in-order = { $sides }, die ältesten zuerst. Der Zug ist { $square }
grid-with-held = { $grid }. Sicher gewesen wäre: { $squares }
tag-won = Sieg
tag-tied = Remis
tag-lost = verloren
tag-untried = nie probiert
tag-unsure = unklar
replay-move = Zug { $move } von { $last }. { $ending }
replay-play = Abspielen
replay-back = Ein Zug zurück
replay-next = Ein Zug weiter

who-guest = Gast
who-numbered-guest = { who-guest } { $number }
who-button = Wer spielt: { $name }
who-question = Wer spielt?
who-name = Name
who-name-missing = Tippe zuerst einen Namen ein.
who-name-taken = Den Namen gibt es schon. Wähle ihn aus oder hänge einen Buchstaben an.
who-add = Namen hinzufügen
who-rename = { $name } umbenennen
who-add-note = Ein neuer Name beginnt ohne Sterne. Beim Umbenennen bleiben sie. Namen bleiben in diesem Browser.
who-whose-player = Wem gehört der Spieler?
who-name-note = So nennt dich die Seite. Wer nach dir kommt, fügt oben einen Namen hinzu.
who-fresh = Neu anfangen
who-fresh-question = Neu anfangen?
who-fresh-yes = Ja, neu anfangen
who-remove = Namen entfernen
who-remove-question = Diesen Namen entfernen?
who-remove-yes = Ja, entfernen
who-lose-all = Sterne, Gedächtnis, Spieler und Einstellungen von { $name } sind dann weg. Du kannst sie vorher speichern.
who-cleared = Für { $name } ist alles gelöscht.
who-removed-elsewhere = Dieser Name wurde in einem anderen Tab entfernt.

work-save = Arbeit speichern
work-load = Arbeit laden
work-file = { $name } Tic-Tac-Toe
work-loaded = Die Arbeit von { $name } ist da, aus { $file }.
work-replace-question = Die Arbeit von { $name } ersetzen?
work-replace-warning = { $name } hat in diesem Browser schon gearbeitet. Sterne, Gedächtnis, Spieler und Einstellungen aus { $file } ersetzen das. Du kannst vorher speichern, was hier ist.
work-damaged = { $file } ist unvollständig oder verändert. Drücke dort, wo du gearbeitet hast, noch einmal „Arbeit speichern“.
work-newer = { $file } stammt von einer neueren Seite. Öffne die Datei in der neuesten Seite.

memory-save = Gedächtnis speichern
memory-default-file = Gedaechtnis
memory-not-saved = Das Gedächtnis wurde nicht gespeichert. { $reason }
memory-loaded = Aus { $file } dazugekommen: { $count }. Alles alte Wissen ist noch da.
memory-loaded-damaged = { memory-loaded } Die Datei ist beschädigt: { $damage }.
memory-not-all-kept = { $text } Aber dieser Browser konnte { NUMBER($count, useGrouping: 0) } der Fakten und Sterne nicht behalten. Nach dem Neuladen ist das weg.
memory-not-loaded = Es wurde nichts geladen. { $reason }
memory-somebody-else = Jetzt spielt jemand anderes.
memory-forget = Vergessen
memory-forget-question = Alles vergessen?
memory-forget-warning = Alles Gelernte ist dann weg, auch die Sterne von { $name }. Die Stufe von Fair beginnt von vorn. Du kannst vorher speichern.
memory-forget-yes = Ja, vergessen
memory-forgotten = Alles ist vergessen, und die Stufe von Fair beginnt von vorn.
memory-forgotten-elsewhere = In einem anderen Tab hat jemand alles vergessen lassen.
memory-copy-forgotten = Nur die Kopie hat vergessen. Dein Lehrling und deine Sterne sind noch da.
