### The room How it learns.

learn-first-step = Play a move!
learn-first-step-note = Then see here how it chose its answer.
learn-opponent = Opponent
learn-move = Move { $number }
learn-move-or-later = Move { $number } or later
learn-about-trained = You are playing the trained copy. The tricks on its screen were found in training. Can you find another?
learn-about-lucky = This copy once won with a bad move, by luck. Start in the middle: will it make that move again?
learn-still-copy = The toy still has the copy’s memory. Your own learner learns nothing from these games.
learn-back = Stop playing the copy

## Why that move?

why-title = Why that move?
why-grid = The grid as it was played
why-its-move = its move
why-vanishes = vanishes
why-questions = Its questions
why-from-memory = What it knew of each free square, as far as it remembers.
why-no-memory = This is { $name }. It does not use a memory.
why-many-threats = There was more than one threat, and it can block only one.
why-forced = It had to play there, so it did not use its memory.
why-all-lose = Every move loses here, so it did not use its memory.

question-centre = Is the grid empty?
question-win = Can I win?
question-block = Must I block?
question-lost-before = Did I lose here before?
question-won-before = Did I win here before?
question-untried = Is there a move I never tried?
question-tied-before = Did I tie here before?
question-sure = Do I know a trick that wins?
question-rank = Which square is on most lines?
question-best = Which move is best?
question-random = Shall I just guess?
question-mine = What does your code say?
question-slip = Shall I go easy on you?
question-avoid = Do I know a move that loses?
# This is for a step that has no question above.
question-other = { $reason }?
answer-no = No
answer-yes = Yes: { $squares }
answer-so-not = Yes: so not { $squares }
answer-not-on-the-rest = Not on the rest
answer-everywhere = Everywhere

## What did that game teach it?

lesson-title = What did that game teach it?
lesson-needs-a-person = Nothing. It learns only when it plays a person.
lesson-no-memory = Nothing: { $name } does not remember its games.
lesson-ignores-won = Nothing: { $name } does not remember a game that it won.
lesson-ignores-tied = Nothing: { $name } does not remember a game that it tied.
lesson-ignores-lost = Nothing: { $name } does not remember a game that it lost.
lesson-nothing-new = Nothing new: that game added no move to its memory.
lesson-no-trap = Nothing: a missed block or a missed win decided that game. Under these rules it learns only from traps.
lesson-moves =
    { $count ->
        [one] It will remember this move.
       *[other] It will remember these moves.
    }
lesson-deduced = It worked out { $count } more from them.
lesson-only-deduced = It worked out { $count } more.
lesson-both-sides = Under these rules it learns from your moves too.

## Try a copy

train-title = Try a copy
train-note = Your own learner, and your tricks, stay as they are.
train-start = Train a copy
train-lucky = A lucky classic
train-teacher = It plays a program that wins and blocks. Watch its losses.
train-curve = Its wins and losses, game by game
train-wins = it wins
train-losses = it loses
train-games = { $games } games
train-running = Training…
train-stopped = Stopped after { $games } games.
train-first = Of its first { $games } games it won { $won } and lost { $lost }.
train-last = Of its last { $games } it won { $won } and lost { $lost }.
train-play = Play the copy
train-keep = Keep the copy
train-keep-question = Keep the copy?
train-keep-warning = Your own learner will know all that the copy knows. That leaves you few tricks to find.
train-keep-yes = Yes, keep it
train-kept = Your own learner now knows all that the copy knew.

## Its memory

learn-memory = Its memory
learn-memory-trained = The trained copy’s memory
learn-memory-lucky = The lucky copy’s memory
known-nothing = The toy’s learner knows nothing yet.
known-count =
    It knows { $here ->
        [one] { $here } move
       *[other] { $here } moves
    }.
known-here-and-elsewhere =
    It knows { $here ->
        [one] { $here } move
       *[other] { $here } moves
    } under these rules, and { $elsewhere ->
        [one] { $elsewhere } move
       *[other] { $elsewhere } moves
    } under others.
known-symmetry = Turned and mirrored grids count as one.
known-ages = A thin mark is older, and a dotted one vanishes next.
known-newest = newest
known-show-all = Show all { $count } moves
