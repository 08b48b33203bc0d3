### The room League.

league-who-plays = Who plays in the league?
league-built-in = Built-in players
league-games-a-side = Games a side
league-start = Start the league
league-already-playing = A league is playing. Stop it first.
league-over-limit = That is too many: { league-too-many }
league-too-few = A league needs at least two players. Add tickets or files, or tick a player.

## The class's files

hand-ins-label = Players' files
hand-ins-drop = Drop the class’s .py files here, their folder, or a ZIP.
hand-ins-choose-files = Choose files
hand-ins-choose-folder = Choose a folder
hand-ins-count =
    { $count ->
        [one] { $count } player handed in
       *[other] { $count } players handed in
    }
hand-ins-players = Players
hand-ins-remove = Remove { $name }
hand-ins-clear = Clear the list
hand-ins-left-out-list = Left out
hand-ins-left-out = { $path } is left out: { $reason }
hand-ins-too-large = it is over { $megabytes } MB
hand-ins-one-folder = Nothing was added. Drop the one folder that holds all of those.
hand-ins-unchanged = The list is as it was. { $reason }
hand-ins-too-many = That is over { NUMBER($most, useGrouping: 0) } files.
hand-ins-empty = There was no file in that.
hand-ins-folder-replaced = This { $folder } replaces the one before. To have both, rename one.
hand-ins-already-here = { $path } is here already. If it is another pupil’s, rename it.
hand-ins-replace-question = Replace { $files }?
hand-ins-replace-warning = That name is in the list already. If this is another pupil’s file, keep both.
hand-ins-replace-yes = Yes, replace
hand-ins-keep-both = Keep both

## The table

league-table = The table
league-stage-loading = Loading the players…
league-stage-playing = Playing…
league-stage-checking = Checking the games that were called off…
league-did-not-start = The league did not start.
league-failed = The league stopped. { $reason }
league-unchecked = Stopped before the games that were called off were checked, so the table may be wrong.
league-stopped = Stopped after { $played } of { $total } games. Some have played more than others.
league-finished = Finished: { $total } games, { $games } a side, under { $rules } rules.
league-stale = The players have changed since.
league-save-csv = Save the CSV
league-see-left-out = { $count } left out ↑
league-see-forfeits = Forfeits ↓
league-see-warnings = Warnings ↓
column-rank = rank
column-player = player
column-points = points
column-wins = wins
column-ties = ties
column-losses = losses
column-forfeits = forfeits

## Watch a game

league-watch = Watch a game
league-game = Game
league-show-game = Show the game
league-same-player = Choose two different players.
league-not-played = That game has not been played.
