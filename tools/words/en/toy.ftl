### The toy in the page. Its little screen and its console have the firmware's own words.

toy-label = The toy
toy-screen = its screen
toy-sound = Sound
toy-read-aloud = Read aloud
toy-no-voice = This device has no voice of its own for this language, so it cannot read aloud.
toy-knob-left = turn the knob left
toy-knob-right = turn the knob right
toy-played = { $side } played { $square }.

console-title = Console
console-lines = What it says
console-box = console
console-placeholder = Type here: help
# The console takes only the English words of the keys.
console-keyboard = On a keyboard, A to L or 1 to 9 are the keys. Esc opens the menu. The words on the keys can be typed here too.

## What is written on a key. A key has room for about ten letters on a line.

key-job-menu = menu
key-job-hint = hint
key-job-map = map
key-job-progress = progress
key-job-rules = rules
key-hold = hold: { $job }
key-hold-chosen = hold: { $job } ✓
key-holding = holding
key-test = test
key-vanishes-next = vanishes next
key-newest = newest
key-older = older
key-remembered = remembered
key-not-here = not here
key-reply = its answer
key-lost-here = lost here
key-won-here = won here
key-keep-holding = keep holding
key-let-go = let go
key-everything = everything
key-keep-it = keep it

## What only a screen reader says of a key

key-waking = waking up
key-wake = wake up
key-unused = not in use
key-any = any key
key-blank = blank
key-free = free
key-chosen = chosen
key-level = level { $level }, { $stars } of 9 stars
key-skip = skip ahead
key-back = go back
key-play-again = play again
key-stop-watching = stop watching
key-next = next puzzle
key-star-and-job = star, { $job }
key-mark-and-job = { $mark }, { $job }

## The tip above the keys. Each of these must fit on one line of a phone.

tip-waking = Waking up…
tip-asleep = It is asleep
tip-wake = Press any key to wake it.
tip-keep-holding = Keep holding
tip-holding-for = for: { $job }
tip-menu = The menu
tip-start = Press “{ $key }” to start.
tip-escape = Esc opens the menu.
tip-your-turn = Your turn!
tip-sides-turn = Your turn, { $side }!
tip-pick-a-square = Pick an empty square.
tip-last-three-stay = Only your last 3 marks stay.
tip-taken = That one is taken. Pick another.
tip-hint = Try the square with the bulb.
tip-thinking = Thinking…
tip-wait = Wait for your turn.
tip-plays-itself = It plays itself
tip-stop-watching = Press any key to stop.
tip-you-win = You win!
tip-side-wins = { $side } wins!
tip-watched-win = { $side } wins
tip-it-won = It won this time
tip-tie = A tie!
tip-play-again = Press any key to play again.
tip-level = Level { $level } of { $top }
tip-taught = What you taught it
tip-facts = Facts: { NUMBER($count, useGrouping: 0) }
tip-tricks = Tricks found: { NUMBER($count, useGrouping: 0) }
tip-back = Press any key to go back.
tip-pick-a-level = Pick a level
tip-easiest = Level 1 is the easiest.
tip-win-in =
    { $moves ->
        [one] Win in { $moves } move
       *[other] Win in { $moves } moves
    }
tip-get-ready = Get ready. You are X.
tip-puzzle-turn = You are X. Pick a square.
tip-try-again = Not that one. Try again.
# These three say what O's answer to a wrong move would do.
tip-would-lose = O would win!
tip-would-escape = O would get away
tip-too-slow = That is too slow
tip-reply = O answers on { $square }. Try again.
tip-good-move = Good move!
tip-solved-with-help = Solved, with help!
tip-prize-nothing = Solved!
tip-prize-again = Solved again!
tip-prize-star = You won a star!
tip-prize-level = All nine stars!
tip-prize-all = All 81 stars!
tip-to-map = Press any key for the map.
tip-to-next = Press any key for the next.
tip-forget-hold = Keep holding. Let go to keep it.
tip-let-go = Let go now.
tip-forget-confirm = Red key: yes. Any other: no.
tip-wiring-test = The wiring test
tip-try-each-key = Try each key. Esc ends it.

## Why did I lose? $square and $opening are letters, and $squares is a choice of them.

review-title = Why did I lose?
review-you = you
review-failed = The game could not be looked at. { $reason }
review-lost-from-the-start = It was not your fault. You were lost from the first move: X began on { $opening }, and under these rules that can always win.
review-first-move = You were lost from your first move, on { $square }. After that it could always trap you.
review-trap = Your move on { $square } let it trap you.
review-no-block = It had two in a row. You played { $square }, and it could win at once.
review-left-open = When you played { $square }, your oldest mark vanished. It could win there at once.
review-could-hold = A move on { $squares } would have kept you safe.
review-could-win = A move on { $squares } would have won!
review-again = Play again
