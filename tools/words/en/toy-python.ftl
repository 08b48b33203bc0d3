### Notes on how a toy's Python differs from a laptop's.
### What stands in `backticks` is Python, and is not translated.

difference-on-line = line { NUMBER($line, useGrouping: 0) }: { $difference }.
difference-size = it has { $size } bytes, and a board may have no room for over { $most }.
difference-size-of-file = { $file } has { $size } bytes, and a board may have no room for over { $most }.
difference-memory = it has { $count } entries in its memory, and a MacroPad may have room for only { $most }. A Pico holds more.
difference-memory-of-file = { $file } has { $count } entries in its memory, and a MacroPad may have room for only { $most }. A Pico holds more.
difference-recursion = `{ $function }` calls itself, and such a search may be too slow or too deep for a toy. Look only a few moves ahead, or skip the first moves

## Modules

difference-no-module = a board has no `{ $name }`
difference-no-helper = `{ $name }` is not on the drive: if it is your helper, copy { $name }.py there
difference-engine = on a board, `engine` is the game's own folder: give your helper another name

## Names, methods and arguments. $cure is one of the cures below.

difference-no-name = a toy lacks `{ $name }`: use `{ $instead }`
difference-no-method = a toy lacks `.{ $name }()`: { $cure }
difference-no-keyword = a toy's `{ $function }` lacks `{ $keyword }=`: { $cure }
difference-one-argument = a toy's `{ $function }` takes only one argument: { $cure }

difference-cure-use = use `{ $instead }`
difference-cure-use-both = use `{ $one }` and `{ $other }`
difference-cure-dict = use a dict
difference-cure-new-tuple = make a new tuple
difference-cure-slice = use a slice
difference-cure-while = use a `while` loop
difference-cure-unnamed = give the value without its name
difference-cure-leave-out = leave it out
difference-cure-no-defaults = give every value each time

## Syntax that a toy cannot compile

difference-star = a toy lacks `[*a]`: join lists with `+`
difference-two-stars = a toy lacks `{ "{**a}" }`: join dicts with `|`
difference-match = a toy lacks `match`: use `if` and `elif`
difference-slash = a toy lacks `/` among parameters: leave it out
difference-with-brackets = a toy lacks brackets after `with`: leave them out
difference-string-prefix = a toy lacks `F"..."` and `rf"..."`: use `f"..."`
difference-adjacent-strings = a toy may not join an f-string to the string beside it: put `+` between them
difference-field = a toy cannot read what is in this f-string's `{ "{}" }`: work it out on the line before
difference-underscore = a toy may lack the format `:_`: use `:,`
difference-named-character = a toy lacks `\N{ "{...}" }`: type the character itself

## Code that fails when it runs

difference-slice-step = a toy cannot slice a string or a tuple in steps: if this is one, use `list(...)` first
difference-changed-slice = a toy cannot change a slice that has steps: use a loop
difference-alias = a toy lacks `list[int]` outside an annotation: use plain `list`
difference-union = a toy lacks `int | str` outside an annotation: use `(int, str)`
difference-function-attribute = a toy's functions have no attributes: use a global variable
difference-missing = a toy never calls `__missing__`: use `.get()`
difference-view = a toy's `.keys()`, `.values()` and `.items()` do less: use `set(...)` on them
difference-range = a toy's `range` does less: use `list(...)` on it
difference-prefixes = a toy's `startswith` and `endswith` may take only one string: use `or`
difference-format = a toy's `.format()` lacks `{ "{0.a}" }` and `{ "{0[1]}" }`: use an f-string
difference-deque = a toy's `deque` needs its items and a greatest length: use `deque([], 100)`, or a list
difference-writing = a toy cannot write to its drive: keep it in a variable

## Code that runs, but may choose another move

difference-dict-order = a toy's dict keeps no order, which may change the move: go through a list instead
difference-set-order = a toy's set has another order, which may change the move: use `sorted` on it
difference-sort = a toy's `.sort()` mixes up ties, which may change the move: use `sorted`
difference-repeat = a toy's `re` lacks `X{ "{2}" }`: write `XX`
difference-seed = a toy's `seed` does not give a laptop's numbers: leave it out
