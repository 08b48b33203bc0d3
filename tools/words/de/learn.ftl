learn-first-step = Mach einen Zug!
learn-first-step-note = Dann siehst du hier, wie der Gegner seine Antwort wählt.
learn-opponent = Gegner
learn-move = Zug { $number }
learn-move-or-later = Ab Zug { $number }
learn-about-trained = Du spielst gegen die trainierte Kopie. Die Tricks auf dem Bildschirm stammen aus dem Training. Findest du noch einen?
learn-about-lucky = Diese Kopie hat einmal mit einem schlechten Zug gewonnen, aus Glück. Beginne in der Mitte: Macht sie den Zug wieder?
learn-still-copy = Das Spielzeug hat noch das Gedächtnis der Kopie. Dein Lehrling lernt dabei nichts.
learn-back = Ohne Kopie spielen

why-title = Warum dieser Zug?
why-grid = Das Spielfeld bei diesem Zug
why-its-move = sein Zug
why-vanishes = gleich weg
why-questions = Seine Fragen
why-from-memory = Das wusste er über die freien Felder, soweit er sich erinnert.
why-no-memory = Das ist { $name }. Dieser Gegner nutzt kein Gedächtnis.
why-many-threats = Es gab mehrere Drohungen, und er kann nur eine blocken.
why-forced = Er musste dorthin setzen und brauchte sein Gedächtnis nicht.
why-all-lose = Hier verliert jeder Zug. Darum hat er sein Gedächtnis nicht genutzt.

question-centre = Ist das Spielfeld leer?
question-win = Kann ich gewinnen?
question-block = Muss ich blocken?
question-lost-before = Habe ich hier schon verloren?
question-won-before = Habe ich hier schon gewonnen?
question-untried = Habe ich einen Zug nie probiert?
question-tied-before = Gab es hier ein Unentschieden?
question-sure = Kenne ich einen Trick zum Sieg?
question-rank = Welches Feld hat die meisten Reihen?
question-best = Welcher Zug ist der beste?
question-random = Soll ich einfach raten?
question-mine = Was sagt dein Code?
question-slip = Soll ich es dir leicht machen?
question-avoid = Kenne ich einen Zug, der verliert?
question-other = { $reason }?
answer-no = Nein
answer-yes = Ja: { $squares }
answer-so-not = Ja, also nicht { $squares }
answer-not-on-the-rest = Auf den übrigen nicht
answer-everywhere = Überall

lesson-title = Was hat er aus dem Spiel gelernt?
lesson-needs-a-person = Nichts. Er lernt nur, wenn er gegen einen Menschen spielt.
lesson-no-memory = Nichts: { $name } merkt sich keine Spiele.
lesson-ignores-won = Nichts: { $name } merkt sich keine Siege.
lesson-ignores-tied = Nichts: { $name } merkt sich kein Unentschieden.
lesson-ignores-lost = Nichts: { $name } merkt sich keine Niederlagen.
lesson-nothing-new = Nichts Neues: Es kam kein Zug in sein Gedächtnis dazu.
lesson-no-trap = Nichts: Hier hat jemand nicht geblockt oder einen Sieg übersehen. Bei diesen Regeln lernt er nur aus Fallen.
lesson-moves =
    { $count ->
        [one] Diesen Zug merkt er sich.
       *[other] Diese Züge merkt er sich.
    }
lesson-deduced = Daraus hat er noch { $count } selbst herausgefunden.
lesson-only-deduced = Er hat noch { $count } selbst herausgefunden.
lesson-both-sides = Bei diesen Regeln lernt er auch aus deinen Zügen.

train-title = Probiere eine Kopie aus
train-note = Dein Lehrling und deine Tricks bleiben, wie sie sind.
train-start = Kopie trainieren
train-lucky = Klassik im Glück
train-teacher = Sie spielt gegen ein Programm, das gewinnt und blockt. Achte auf ihre Niederlagen.
train-curve = Siege und Niederlagen, Spiel für Spiel
train-wins = Siege
train-losses = Niederlagen
train-games = { $games } Spiele
train-running = Training läuft …
train-stopped = Nach { $games } Spielen gestoppt.
train-first = Die ersten { $games } Spiele: { $won } gewonnen, { $lost } verloren.
train-last = Die letzten { $games }: { $won } gewonnen, { $lost } verloren.
train-play = Gegen die Kopie spielen
train-keep = Kopie behalten
train-keep-question = Die Kopie behalten?
train-keep-warning = Dein Lehrling weiß dann alles, was die Kopie weiß. Für dich bleiben nur wenige Tricks übrig.
train-keep-yes = Ja, behalten
train-kept = Dein Lehrling weiß jetzt alles, was die Kopie wusste.

learn-memory = Sein Gedächtnis
learn-memory-trained = Das Gedächtnis der trainierten Kopie
learn-memory-lucky = Das Gedächtnis der Kopie im Glück
known-nothing = Der Lehrling im Spielzeug weiß noch nichts.
known-count =
    Im Gedächtnis: { $here ->
        [one] { $here } Zug
       *[other] { $here } Züge
    }.
known-here-and-elsewhere =
    Im Gedächtnis: { $here ->
        [one] { $here } Zug
       *[other] { $here } Züge
    } für diese Regeln und { $elsewhere ->
        [one] { $elsewhere } Zug
       *[other] { $elsewhere } Züge
    } für andere.
known-symmetry = Gedrehte und gespiegelte Spielfelder zählen als eins.
known-ages = Ein dünner Stein ist älter, ein gepunkteter verschwindet als Nächstes.
known-newest = neu
known-show-all = Alle { $count } Züge zeigen
