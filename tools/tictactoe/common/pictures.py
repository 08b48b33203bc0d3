"""A position as data, for the page to draw. contents.py uses this on the laptop too."""

from engine.opponents import Rules
from engine.rules import LETTERS, SQUARES, Position


def signs_of(position: Position) -> str:
    """For A to I, with a dot for a free square."""
    return "".join([position.at(square) or "." for square in SQUARES])


def picture_of(position: Position) -> dict[str, object]:
    """Just after a move. Where marks vanish, their order is part of the picture."""
    on_the_grid = len(SQUARES) - len(position.free_squares())
    return {
        "marks": signs_of(position),
        "square": LETTERS.index(position.moves[-1]),
        "number": len(position.moves),
        "order": position.moves[-on_the_grid:] if position.MARKS_FADE else "",
    }


def replay_of(rules: Rules, moves: str, x: str, o: str) -> dict[str, object]:
    position, pictures = rules.start, []
    for letter in moves:
        position = position.play(letter)
        pictures.append(picture_of(position))
    endings = {"X": f"X wins: {x}.", "O": f"O wins: {o}.", "tie": "A tie."}
    # A game that stops short was forfeited by the side to move.
    ending = endings.get(str(position.result), f"{x if position.turn == 'X' else o} forfeits.")
    return {"x": x, "o": o, "pictures": pictures, "ending": ending}
