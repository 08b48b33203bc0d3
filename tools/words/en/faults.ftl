### What goes wrong when a player's file is loaded or asked for a move.
### What stands in `backticks` is Python, and is not translated.

# $line is 0 if the line is not known. $cause is a mistake, or one of the causes below.
fault =
    { $line ->
        [0] { $file }: { $cause }
       *[other] { $file }, line { NUMBER($line, useGrouping: 0) }: { $cause }
    }
# A helper is another file, which the player imports.
fault-in-helper = in { $helper }, line { NUMBER($line, useGrouping: 0) }: { $cause }
fault-too-large = { $file } is too large, at over { $most } bytes: trim it, or move its table to a data file.
fault-not-utf8 = { $file } is not saved as UTF-8: use Save As, and choose that encoding.

## The position in which it went wrong. $side is X or O, and $free is a list such as [0, 2].

fault-on-empty-grid = It was { $side }'s turn, on the empty grid. The free squares: { $free }.
fault-after-moves = It was { $side }'s turn, after the moves "{ $moves }". The free squares: { $free }.
fault-after-the-game = It was in `after_game`, after the game "{ $moves }".

## Causes

-fault-prune = If it looks far ahead, prune the search, or remember the positions that it has seen.
fault-too-slow = it was stopped after { $seconds } s on one move. Does a loop never end? { -fault-prune }
fault-still-running = it is still there after { $seconds } s. Does a loop never end? { -fault-prune }
fault-out-of-memory = it ran out of memory. Does a list grow for ever? { -fault-prune }
# $reason is the browser's own error text.
fault-crashed = it ended the whole program ({ $reason }).
fault-nonsense = its answers made no sense. Has it changed a part of Python, or of the game?
fault-no-choose = it needs a function `def choose(position):`, spelt just so, that gives a square.
fault-helper-too-large = its helper { $helper } is too large, at over { $most } bytes: trim it, or move its table to a data file.
fault-helper-not-utf8 = it is not saved as UTF-8: use Save As, and choose that encoding.
fault-input = nobody can answer `input` here. Take it out: a player is only given `position`.
fault-input-error = EOFError: { fault-input }
fault-missing-file = OSError: there is no file { $path }.
# $error is Python's own error text, and $hint is one of the hints below.
fault-error = { $error }
fault-error-with-hint = { $error } { $hint }

## Wrong answers. "choose" is the name of the player's function.

-fault-square = a whole number from 0 to 8, or a letter from A to I
fault-answer =
    { $kind ->
        [taken] choose gave { $answer }, which is taken.
        [none] choose gave { $answer }, so a `return` may be missing. It must give { -fault-square }.
        [digits] choose gave { $answer }, but it must give { -fault-square }. The quotes make that text.
       *[other] choose gave { $answer }, but it must give { -fault-square }.
    }
# This is the $answer if Python cannot print it.
fault-answer-unprintable = an object of class { $name }
fault-hint-list = Pick one square from the list, such as with [0].
fault-hint-position = Give the square, and not the position after it.

## Hints, which follow Python's own error text.

fault-hint-square-brackets = A function needs round brackets () after its name, and not square ones.
fault-hint-no-brackets = Are the brackets () missing after a name?
fault-hint-not-callable = It is no function, so take away the brackets () after it.
fault-hint-global = To change a variable from outside the function, begin with `global` and its name.
fault-hint-import-random = Put `import random` at the top.
fault-hint-name = Is it spelt just as where it was made? Text, such as a letter, needs quotes.
fault-hint-parameter = Does its `def` name what it is given, as in `def choose(position):`?
fault-hint-attribute = Check its spelling against the list of what `position` has.
fault-hint-spelling = Check its spelling.
fault-hint-small-python = The page's small Python may lack it: do without, or use the laptop.
fault-hint-module = If it is your helper, put it beside the player, under just that name.
fault-hint-module-in-page = { fault-hint-small-python } { fault-hint-module }
fault-hint-slice = A toy cannot slice a string in steps: use `list(text)[0::3]`.
fault-hint-key = That key is not there yet. For a starting value, use `.get(key, 0)`.
fault-hint-index = Is the list empty, or shorter than that?
fault-hint-recursion = Does a function call itself for ever?
fault-hint-stack = Does a function call itself for ever, or is a very long list written out?
fault-hint-rival = { $file } is a rival. Move what they share to a helper.
fault-hint-renamed = { left-out-renamed }.
