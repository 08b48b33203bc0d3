### The room Make a player.

make-way-cards = Cards
make-way-python = Python
make-play = Play against it
make-test = Test it
make-stopped = Stopped.
make-printed = It printed
make-not-checked = The player could not be checked. { $reason }
make-load = Load mine.py
make-not-a-player = { $file } must be a short Python file, saved as UTF-8.
make-loaded-code = Loaded { $file }.
make-one-file = Drop just one file here. A whole class’s files go in League.
make-loaded-untrained = That file has learned nothing, so your player keeps the memory that it had.
make-loaded-cards = Loaded { $file }. Here are its cards.
make-hand-in = Hand it in
# $advice is one of the next six entries.
hand-in-saved = Saved as { $file }. { $advice }
hand-in-ready = Give it to your teacher.
hand-in-trained =
    It has the { $count ->
        [one] { $count } move
       *[other] { $count } moves
    } that your player knows. { hand-in-ready }
hand-in-in-doubt = { hand-in-trained } But your player has changed since it learned that.
hand-in-near-miss = But look at { $nearMiss }
hand-in-untrained = But it has learned nothing that can be kept. Train it first.
hand-in-broken = But it cannot play yet: { $mistake }
hand-in-no-cards = But it has no cards, so it plays at random. Lay some first.
hand-in-starter = But that is the starter, and not your cards. For those, press Cards first.
# $name is mine.py, or one of the next two entries, which also name their files.
code-save = Save { $name }
code-not-saved = The player was not saved. { $reason }
# $reason begins in lower case.
code-unkept = Your player still plays, but { $reason }

## Cards

cards-title = Build a player
cards-order = It tries your cards from the top
cards-yours = Your cards
cards-more = More cards
cards-then-any = Then it takes any square that is left.
cards-none = Press + to add your first card.
cards-move-up = Move { $card } up
cards-move-down = Move { $card } down
cards-move-minus = Remove { $card }
cards-move-plus = Add { $card }
cards-removed = { $card } is removed.
cards-python = The Python that they make
cards-python-label = Its Python
cards-edit = Edit this Python
cards-replace-question = Replace your cards?
cards-replace-warning = { $file } has other cards than yours.
cards-replace-yes = Yes, replace them

card-win = Win
card-win-note = get three in a row
card-block = Block
card-block-note = stop their three in a row
card-fork = Make two threats
card-fork-note = have two ways to win
card-no-fork = Allow no two threats
card-no-fork-note = stop them making two
card-centre = Centre
card-centre-note = take the middle
card-corner = Corner
card-corner-note = take a corner
card-edge = Edge
card-edge-note = take a side

goal-checking = Checking every game…
goal-checking-note = Your goal: a player that cannot be beaten.
goal-reached = It cannot be beaten!
goal-reached-note = That is so in every game under normal rules.
goal-missed = It can be beaten
goal-missed-note =
    It can lose { $x ->
        [one] { $x } game
       *[other] { $x } games
    } as X, and { $o ->
        [one] { $o } game
       *[other] { $o } games
    } as O.
goal-memory =
    { $count ->
        [0] Its memory is empty.
        [one] That is with the one move that it knows now.
       *[other] That is with the { $count } moves that it knows now.
    }
goal-other-rules = Cards are checked only under normal rules
goal-other-rules-note = Under these rules, press Test it to see how good your player is.
goal-teach = Teach it
goal-shortest-loss = A shortest way to beat it

## The comments in a player's Python. Keep the digits in columns.

code-starter-squares =
    The squares:  0 1 2
                  3 4 5
                  6 7 8
code-cards-squares =
    A player made from cards. The squares:  0 1 2
                                            3 4 5
                                            6 7 8
code-card = { $title }: { $note }.
code-keep = If no square fits a card, that card is skipped.
code-threats = The squares that the other side now has to block.
code-is-safe = Two threats do no harm if I can win first.
code-any-square = Take any square that is left.

## The editor

editor-title = Write a player
editor-way-out = Tab indents. To leave the editor, press Esc and then Tab.
editor-starter = Bring back the starter
editor-mend = Mend it
editor-mended = Mended: line { NUMBER($line, useGrouping: 0) }: { $cause }
editor-near-miss = Look at { $nearMiss }
editor-memory-pasted = What it had learned is now in its memory.
editor-pasted = The player in the editor
editor-old-memory = Its memory was learned by other code, which may be the cause. You can empty it, below.
editor-table = The `# learned` lines do nothing in the editor.
editor-take-table = Move them into its memory
editor-on-a-toy = On a real toy: { $note }
editor-replace-question = Replace your Python?
editor-replace-warning = The editor has code that you wrote. You can save it first.
editor-replaced = Your Python was replaced.
editor-replace-yes = Yes, replace it

reference-title = What position has
reference-free-squares = the squares that can be played
reference-winning-moves = the squares that win at once
reference-blocking-moves = the squares where the other side would win
reference-at = "X", "O" or None
reference-play = the position after that move
reference-turn = "X" or "O"
reference-moves = the game so far, such as "EAB"
reference-result = None, "X", "O" or "tie"
reference-pattern = one number for the position, however the grid is turned
reference-learning = To make it learn
reference-memory = is kept and handed in. Its keys are patterns, and its values whole numbers or short strings
reference-after-game = is given the position after each of its moves, and "won", "tied" or "lost"
reference-answer = choose must return a free square: 0 to 8, or a letter from A to I.

## Test it

trial-title = The test
trial-playing = Playing…
trial-unfinished = The test did not finish.
trial-score = Score: { $points } of { $most }.
trial-score-and-before = { trial-score } Before: { $before }.
trial-stale = Your player has changed since. Test it again.
trial-method = Under { $rules } rules, as X and as O. The learners start blank. A win is 2 points and a tie 1. The same code gets the same score.
trial-memory = Each match starts from your player’s memory, and what it learns there is not kept.
trial-against = Against
trial-before = before
trial-lost-game = A game that it lost

## Train it

teach-title = Teach it
teach-teacher = Teacher
teach-train = Train it
teach-stop = End the games
teach-about-teacher =
    { $name ->
        [random] This teacher plays any square.
        [fair] This teacher slips less as your player gets better.
        [classic] This teacher wins, blocks, and repeats its own wins.
        [ranked] This teacher wins, blocks, and likes the centre and the corners.
        [learner] This teacher learns too, from nothing.
        [perfect] This teacher makes no mistakes, and keeps to its favourite moves.
        [casual] This teacher wins if it can, blocks if it must, and otherwise guesses.
        [minimax] This teacher makes no mistakes, and plays any of the best moves.
       *[other] { "" }
    } Your player also learns from you, on the keys.
teach-taught = Taught by { $teacher }, under { $rules } rules
teach-stale = Your player has changed since this training.
teach-overtaken = The training stopped, as something else changed its memory meanwhile. Train it again to go on.
teach-head-start =
    It already knew { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }.
teach-exams = How your player then did, in { $games } games each with no learning
teach-examining = Testing { $number } of { $count }…
teach-nothing = It remembered nothing. Does `after_game` put anything in `memory`? An ending is "won", "tied" or "lost".
teach-its-teacher = { $name } (its teacher)

## Its memory

remembered-empty = Empty its memory
remembered-empty-question = Empty its memory?
remembered-empty-warning = Your player will forget all that it has learned, under every set of rules. Its cards and its code stay.
remembered-empty-yes = Yes, empty it
remembered-emptied = Its memory is empty.
remembered-in-doubt = Your player has changed since it learned what is in its memory. It still uses that memory. If that no longer fits, empty it.
remembered-keep = Keep its memory
remembered-unused = This player does not learn, so it does not use this memory, and that is not handed in. It is kept in case you go back.
remembered-undrawn =
    { $count ->
        [one] One key is not drawn, as it is no position’s pattern.
       *[other] { $count } keys are not drawn, as they are no position’s pattern.
    }
remembered-replace-question = Replace its memory?
remembered-replace-warning = { $file } has a memory of its own, which will take the place of your player’s.
