### A player's file that learns. What stands in `backticks` is Python, and is not translated.

## The cards that use the memory, and the comments in their Python

card-won-before = Won before
card-won-before-note = repeat a move that won
card-tied-before = Tied before
card-tied-before-note = repeat a move that tied
card-not-lost-before = Not lost before
card-not-lost-before-note = avoid a move that lost
code-after-game = Remember how the game ended, for each of my moves.
code-recall = How the game ended when I last made this move, if ever.

## Near misses. Each follows a line's number, so it starts in lower case, and has no full stop.

near-miss = { $cause }.
near-miss-name = `{ $name }` is never called, so the player does not learn. Write `after_game`
near-miss-inside = `after_game` is inside `{ $name }`, so it is never called. Start its `def` at the very left
near-miss-async = take `async` out, or `after_game` never runs
near-miss-parameters = `after_game` is given two things. Write `def after_game(my_moves, ending):`
near-miss-swapped = `after_game` is given the moves first. Write `def after_game(my_moves, ending):`
near-miss-no-memory = what it learns cannot be kept, as there is no `memory`. Put `memory = {"{}"}` at the top
near-miss-new-memory = this makes a new `memory`, which is gone when `after_game` ends. Take the line out
near-miss-no-dict = what it learns cannot be kept, as `memory` is no dictionary. Write `memory = {"{}"}`

## Why a memory cannot be kept. The player still plays, and learns.

# It follows a file's name, so it starts in lower case.
unkept = its memory cannot be kept: { $cause }
unkept-no-after-game = it has no function `after_game`.
unkept-no-dict = it needs a dictionary called `memory`. Put `memory = {"{}"}` at the top.
# $key and $value are as Python prints them.
unkept-key = the key { $key } is not a pattern under these rules. Use `position.pattern` for each key.
unkept-value = the value { $value } is neither a whole number of up to { $digits } digits, nor a string of up to { $characters } characters with no emoji. For a fraction, store `round(value * 1000)`.
unkept-too-many = it has { $count } entries for these rules, and the most is { $most }.
unkept-too-large = the file would have over { $most } bytes. Use shorter values.

## This follows a file's name and line.

learned-damaged = this `# learned` line is damaged. Delete the line, and only its entries are lost.
