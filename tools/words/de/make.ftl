make-way-cards = Karten
make-way-python = Python
make-play = Gegen ihn spielen
make-test = Testen
make-stopped = Gestoppt.
make-printed = Seine Ausgabe
make-not-checked = Der Spieler ließ sich nicht prüfen. { $reason }
make-load = mine.py laden
make-not-a-player = { $file } muss eine kurze Python-Datei sein, gespeichert als UTF-8.
make-loaded-code = { $file } ist geladen.
make-one-file = Lege hier nur eine Datei ab. Die Dateien der ganzen Klasse gehören in die Liga.
make-loaded-untrained = In der Datei steht nichts Gelerntes. Dein Spieler behält sein Gedächtnis.
make-loaded-cards = { $file } ist geladen. Hier sind die Karten.
make-hand-in = Abgeben
hand-in-saved = Als { $file } gespeichert. { $advice }
hand-in-ready = Gib das deiner Lehrkraft.
hand-in-trained =
    Darin { $count ->
        [one] steht { $count } Zug, den
       *[other] stehen { $count } Züge, die
    } dein Spieler kennt. { hand-in-ready }
hand-in-in-doubt = { hand-in-trained } Aber dein Spieler hat sich seit dem Lernen geändert.
hand-in-near-miss = Aber schau in { $nearMiss }
hand-in-untrained = Aber er hat nichts gelernt, was sich speichern lässt. Trainiere ihn zuerst.
hand-in-broken = Aber er kann noch nicht spielen: { $mistake }
hand-in-no-cards = Aber er hat keine Karten und spielt nur zufällig. Lege zuerst welche.
hand-in-starter = Aber das ist die Vorlage, nicht deine Karten. Drücke dafür zuerst „Karten“.
code-save = { $name } speichern
code-not-saved = Der Spieler wurde nicht gespeichert. { $reason }
code-unkept = Dein Spieler spielt weiter, aber { $reason }

cards-title = Baue einen Spieler
cards-order = Er probiert deine Karten von oben nach unten
cards-yours = Deine Karten
cards-more = Mehr Karten
cards-then-any = Dann nimmt er irgendein übriges Feld.
cards-none = Drücke + für deine erste Karte.
cards-move-up = { $card } nach oben
cards-move-down = { $card } nach unten
cards-move-minus = { $card } entfernen
cards-move-plus = { $card } hinzufügen
cards-removed = „{ $card }“ ist entfernt.
cards-python = Deine Karten in Python
cards-python-label = Sein Python-Code
cards-edit = Code bearbeiten
cards-replace-question = Deine Karten ersetzen?
cards-replace-warning = { $file } hat andere Karten als du.
cards-replace-yes = Ja, ersetzen

card-win = Gewinnen
card-win-note = mach drei in einer Reihe
card-block = Blocken
card-block-note = stoppe die Reihe des Gegners
card-fork = Zwickmühle bauen
card-fork-note = hab zwei Wege zum Sieg
card-no-fork = Zwickmühle verhindern
card-no-fork-note = lass den Gegner keine bauen
card-centre = Mitte
card-centre-note = nimm die Mitte
card-corner = Ecke
card-corner-note = nimm eine Ecke
card-edge = Rand
card-edge-note = nimm ein Randfeld

goal-checking = Prüfung läuft …
goal-checking-note = Dein Ziel: ein Spieler, den niemand schlägt.
goal-reached = Er ist unschlagbar!
goal-reached-note = Das gilt für jedes Spiel mit normalen Regeln.
goal-missed = Man kann ihn schlagen
goal-missed-note =
    Als X kann er { $x ->
        [one] { $x } Spiel
       *[other] { $x } Spiele
    } verlieren, als O { $o ->
        [one] { $o } Spiel
       *[other] { $o } Spiele
    }.
goal-memory =
    { $count ->
        [0] Sein Gedächtnis ist leer.
        [one] Das gilt mit dem einen Zug, den er jetzt kennt.
       *[other] Das gilt mit den { $count } Zügen, die er jetzt kennt.
    }
goal-other-rules = Karten werden nur bei normalen Regeln geprüft
goal-other-rules-note = Drücke „Testen“, dann siehst du, wie gut dein Spieler bei diesen Regeln ist.
goal-teach = Zum Training
goal-shortest-loss = So schlägt man ihn am schnellsten

code-starter-squares =
    Die Felder:  0 1 2
                 3 4 5
                 6 7 8
code-cards-squares =
    Ein Spieler aus Karten. Die Felder:  0 1 2
                                         3 4 5
                                         6 7 8
code-card = { $title }: { $note }.
code-keep = Passt kein Feld zu einer Karte, wird sie übersprungen.
code-threats = Die Felder, die der Gegner jetzt blocken muss.
code-is-safe = Eine Zwickmühle schadet nicht, wenn ich vorher gewinne.
code-any-square = Nimm irgendein übriges Feld.

editor-title = Schreibe einen Spieler
editor-way-out = Tab rückt ein. Mit Esc und dann Tab verlässt du den Editor.
editor-starter = Vorlage zurückholen
editor-mend = Reparieren
editor-mended = Repariert: Zeile { NUMBER($line, useGrouping: 0) }: { $cause }
editor-near-miss = Schau in { $nearMiss }
editor-memory-pasted = Was er gelernt hatte, ist jetzt in seinem Gedächtnis.
editor-pasted = Der Spieler im Editor
editor-old-memory = Sein Gedächtnis stammt von anderem Code. Vielleicht liegt es daran. Du kannst es unten leeren.
editor-table = Die Zeilen mit `# learned` bewirken im Editor nichts.
editor-take-table = Ins Gedächtnis verschieben
editor-on-a-toy = Auf einem echten Spielzeug: { $note }
editor-replace-question = Deinen Code ersetzen?
editor-replace-warning = Im Editor steht Code von dir. Du kannst ihn vorher speichern.
editor-replaced = Dein Code wurde ersetzt.
editor-replace-yes = Ja, ersetzen

reference-title = Das steckt in position
reference-free-squares = die freien Felder
reference-winning-moves = die Felder, die sofort gewinnen
reference-blocking-moves = die Felder, auf denen der Gegner gewinnen würde
reference-at = "X", "O" oder None
reference-play = die Stellung nach diesem Zug
reference-turn = "X" oder "O"
reference-moves = das Spiel bisher, zum Beispiel "EAB"
reference-result = None, "X", "O" oder "tie"
reference-pattern = das Muster: eine Zahl für die Stellung, egal wie das Spielfeld gedreht ist
reference-learning = Damit er lernt
reference-memory = wird gespeichert und mit abgegeben. Die Schlüssel sind Muster, die Werte ganze Zahlen oder kurze Strings
reference-after-game = bekommt die Stellung nach jedem seiner Züge, dazu "won", "tied" oder "lost"
reference-answer = choose muss ein freies Feld zurückgeben: 0 bis 8 oder einen Buchstaben von A bis I.

trial-title = Der Test
trial-playing = Spiele laufen …
trial-unfinished = Der Test wurde nicht fertig.
trial-score = Punkte: { $points } von { $most }.
trial-score-and-before = { trial-score } Vorher: { $before }.
trial-stale = Dein Spieler hat sich seitdem geändert. Teste ihn noch einmal.
trial-method = Mit den Regeln „{ $rules }“, als X und als O. Lernende Gegner beginnen ohne Wissen. Ein Sieg gibt 2 Punkte, ein Unentschieden 1 Punkt. Gleicher Code bekommt gleich viele Punkte.
trial-memory = Gegen jeden Gegner startet dein Spieler mit seinem Gedächtnis. Was er im Test lernt, behält er nicht.
trial-against = Gegen
trial-before = vorher
trial-lost-game = Ein Spiel, das er verloren hat

teach-title = Training
teach-teacher = Trainer
teach-train = Trainieren
teach-stop = Training beenden
teach-about-teacher =
    { $name ->
        [random] Dieser Trainer setzt irgendwohin.
        [fair] Dieser Trainer patzt seltener, wenn dein Spieler besser wird.
        [classic] Dieser Trainer gewinnt, blockt und wiederholt seine Siege.
        [ranked] Dieser Trainer gewinnt, blockt und mag Mitte und Ecken.
        [learner] Dieser Trainer lernt selbst, ganz von vorn.
        [perfect] Dieser Trainer macht keine Fehler und bleibt bei seinen Lieblingszügen.
        [casual] Dieser Trainer gewinnt, wenn er kann, und blockt, wenn er muss. Sonst rät er.
        [minimax] Dieser Trainer macht keine Fehler und spielt irgendeinen der besten Züge.
       *[other] { "" }
    } Dein Spieler lernt auch, wenn du gegen ihn spielst.
teach-taught = Trainiert von { $teacher }, mit den Regeln „{ $rules }“
teach-stale = Dein Spieler hat sich seit diesem Training geändert.
teach-overtaken = Das Training wurde gestoppt, weil etwas anderes sein Gedächtnis geändert hat. Drücke noch einmal „Trainieren“.
teach-head-start =
    Er kannte schon { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }.
teach-exams = So spielte dein Spieler danach, in je { $games } Spielen ohne Lernen
teach-examining = Test { $number } von { $count } läuft …
teach-nothing = Er hat sich nichts gemerkt. Schreibt `after_game` etwas in `memory`? Ein Spiel endet mit "won", "tied" oder "lost".
teach-its-teacher = { $name } (sein Trainer)

remembered-empty = Gedächtnis leeren
remembered-empty-question = Sein Gedächtnis leeren?
remembered-empty-warning = Dein Spieler vergisst dann alles Gelernte, für alle Regeln. Seine Karten und sein Code bleiben.
remembered-empty-yes = Ja, leeren
remembered-emptied = Sein Gedächtnis ist leer.
remembered-in-doubt = Dein Spieler hat sich seit dem Lernen geändert. Er nutzt sein altes Gedächtnis weiter. Leere es, wenn es nicht mehr passt.
remembered-keep = Gedächtnis behalten
remembered-unused = Dieser Spieler lernt nicht. Er nutzt das Gedächtnis also nicht, und es wird nicht abgegeben. Es bleibt hier, falls du es wieder brauchst.
remembered-undrawn =
    { $count ->
        [one] Ein Schlüssel hat kein Bild, denn er ist kein Muster einer Stellung.
       *[other] { $count } Schlüssel haben kein Bild, denn sie sind keine Muster von Stellungen.
    }
remembered-replace-question = Sein Gedächtnis ersetzen?
remembered-replace-warning = { $file } hat ein eigenes Gedächtnis. Es ersetzt das deines Spielers.
