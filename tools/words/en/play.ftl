### The rooms Play and Puzzles.

play-against = Play against
play-level = level { $level } of { $top }
play-rules = Rules
play-new-game = New game
play-more = More
play-way-x = Play X
play-way-o = Play O
play-way-friends = Friends
play-way-watch = Watch
play-x-first = X goes first.
play-menu = Menu
play-progress = Progress

puzzles-your-stars = Your stars
puzzles-count = { $won } of { $all }
puzzles-level = Level { $level }
puzzles-level-stars = { puzzles-level }: { $count } of 9 stars
# $length is a number of moves, such as "2" or "2 or 3".
puzzles-task =
    { puzzles-level }: win in { $length } { $most ->
        [one] move
       *[other] moves
    }.
puzzles-task-vanishing = { puzzles-task } Marks vanish.
puzzles-how = Solve one with no mistake and no hint to win its star.
puzzles-save-advice = A browser may clear what it keeps. Save your stars as a file.
