"""One game between two programs."""

from engine import TYPE_CHECKING
from engine.memory import Memory
from engine.opponents import Rules
from engine.player import Player
from engine.rules import Position

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from engine.opponents import Pick

    Chooser = Callable[[Position], int]

CASUAL = "casual"  # It plays like a person in a hurry.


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
