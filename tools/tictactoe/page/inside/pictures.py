"""A position as data, for the page to draw. contents.py uses this on the laptop too."""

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
