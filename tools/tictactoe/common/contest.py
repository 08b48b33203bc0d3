"""Games between programs, and a league's scores. This file also runs on MicroPython."""

from engine import TYPE_CHECKING
from engine.memory import Memory
from engine.opponents import Rules
from engine.player import Player
from engine.rules import Position

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

    from engine.opponents import Pick

    Chooser = Callable[[Position], int]
    Pair = tuple[str, str]  # X and O
    Row = tuple[int, str, list[int]]  # a rank, a name, and its counts

CASUAL = "casual"  # It plays like a person in a hurry.
COLUMNS = ["player", "points", "wins", "ties", "losses", "forfeits"]
FORMULA_SIGNS = ("=", "+", "-", "@")
PATIENCE_SECONDS = 5  # for one move


def casual_moves(position: Position) -> list[int]:
    return position.winning_moves() or position.blocking_moves() or position.free_squares()


def play_game(
    x: "str | Chooser", o: "str | Chooser", rules: Rules, memory: Memory, pick: "Pick"
) -> Position:
    return list(move_by_move(x, o, rules, memory, pick))[-1]


def move_by_move(
    x: "str | Chooser", o: "str | Chooser", rules: Rules, memory: Memory, pick: "Pick"
) -> "Iterator[Position]":
    """Each side is casual, an opponent's name or a function. Opponents learn as from a person."""
    sides = {"X": x, "O": o}
    players = {
        side: Player(name, memory, pick, rules)
        for side, name in sides.items()
        if isinstance(name, str) and name != CASUAL
    }
    position = rules.start
    while not position.result:
        mover = sides[position.turn]
        if not isinstance(mover, str):
            square = mover(position)
        elif mover == CASUAL:
            square = pick(casual_moves(position))
        else:
            square, _ = players[position.turn].choose(position)
        position = position.play(square)
        yield position
    for player in players.values():
        player.learn(position.result, position.moves)
    memory.save()


def pairings(names: "Iterable[str]") -> "list[Pair]":
    """Each plays each, on both sides."""
    entrants = list(names)
    return [(x, o) for x in entrants for o in entrants if x != o]


class Outcome:
    """Of one game. A culprit forfeits it and, if it is out, all its later games too."""

    def __init__(
        self,
        result: str = "",
        culprit: str = "",
        cause: tuple[str, ...] = (),
        is_out: bool = False,
        seconds: tuple[float, float] = (0, 0),
    ) -> None:
        self.result = result  # "X", "O" or "tie", if the game was finished
        self.culprit = culprit
        self.cause = cause
        self.is_out = is_out
        self.seconds = seconds  # that X and O thought for


class Standings:
    """It must be given the games in the order of `pairings`."""

    def __init__(self, names: "Iterable[str]") -> None:
        self.out: set[str] = set()
        self.played = 0
        self.causes: list[tuple[str, ...]] = []  # each is a heading, and then its lines
        self._counts = {name: dict.fromkeys(COLUMNS[1:], 0) for name in names}
        self._told: set[str] = set()

    def add(self, pair: "Pair", outcome: Outcome) -> None:
        forfeiters = [name for name in pair if name in self.out]
        if outcome.culprit and not forfeiters:
            forfeiters = [outcome.culprit]
            self._blame(outcome)
        self.played += 1
        for side, name in zip("XO", pair):
            counts = self._counts[name]
            if name in forfeiters:
                counts["forfeits"] += 1
                counts["losses"] += 1
            elif forfeiters or outcome.result == side:
                counts["wins"] += 1
            else:
                counts["ties" if outcome.result == "tie" else "losses"] += 1
            counts["points"] = points(counts["wins"], counts["ties"])

    def rows(self) -> "list[Row]":
        """The best first. Those with equal points share a rank."""
        table = [(name, [each[at] for at in COLUMNS[1:]]) for name, each in self._counts.items()]
        table.sort(key=lambda row: (-row[1][0], -row[1][1], row[0]))
        all_points = [counts[0] for _, counts in table]
        return [(all_points.index(counts[0]) + 1, name, counts) for name, counts in table]

    def csv_rows(self) -> list[list[str]]:
        """A spreadsheet must not take a name for a formula."""
        return [
            ["'" + name if name.lstrip()[:1] in FORMULA_SIGNS else name] + list(map(str, counts))
            for _, name, counts in self.rows()
        ]

    def _blame(self, outcome: Outcome) -> None:
        which = "the rest of its games" if outcome.is_out else "each game in which it goes wrong"
        heading = f"{outcome.culprit} forfeits {which}:"
        if heading not in self._told:
            self._told.add(heading)
            self.causes.append((heading,) + outcome.cause)
        if outcome.is_out:
            self.out.add(outcome.culprit)


def points(wins: int, ties: int) -> int:
    return 2 * wins + ties
