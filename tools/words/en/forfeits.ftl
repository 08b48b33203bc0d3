### What a league says about its players and their games.

league-too-many = a league can have at most { $most } players. Split them into several.

## The cause follows each of these.

forfeit-all = { $name } forfeits all its games:
forfeit-some = { $name } forfeits each game in which it goes wrong:

## A slow player. The time that is left follows the first sentence.

game-slow = { $name } is slow: it thinks for { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s a game.
game-seconds-left =
    { $count ->
        [one] At this pace the league will take about { $count } second more.
       *[other] At this pace the league will take about { $count } seconds more.
    }
game-minutes-left =
    { $count ->
        [one] At this pace the league will take about { $count } minute more.
       *[other] At this pace the league will take about { $count } minutes more.
    }
game-hours-left =
    { $count ->
        [one] At this pace the league will take about { $count } hour more.
       *[other] At this pace the league will take about { $count } hours more.
    }

## How a replayed game ends

# $side is X or O.
game-won = { $side } wins: { $name }.
game-tied = A tie.
game-forfeited = { $name } forfeits.
game-all-forfeited = { $name } forfeits all its games.

## These stand for a $name in a replay of a game that the pupil's cards can lose.

game-your-player = your player
game-a-rival = a rival
