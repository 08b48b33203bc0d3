"""Turns positions and games into data for the page to draw."""

from tictactoe.common.messages import Message, message, name_of

from engine.opponents import Rules
from engine.rules import LETTERS, SQUARES, Position


def marks_of(position: Position) -> str:
    """Returns the marks on squares A to I, with a dot for a free square."""
    return "".join([position.at(square) or "." for square in SQUARES])


def picture_of(position: Position) -> dict[str, object]:
    """Returns the grid just after a move. Where marks vanish, it includes their order."""
    on_the_grid = len(SQUARES) - len(position.free_squares())
    return {
        "marks": marks_of(position),
        "square": LETTERS.index(position.moves[-1]),
        "number": len(position.moves),
        "order": position.moves[-on_the_grid:] if position.MARKS_FADE else "",
    }


def replay_of(rules: Rules, moves: str, x: str | Message, o: str | Message) -> dict[str, object]:
    """Returns a picture for each move of the game between x and o, and how it ended."""
    position, pictures = rules.start, []
    for letter in moves:
        position = position.play(letter)
        pictures.append(picture_of(position))
    names = {"X": name_of(x), "O": name_of(o)}
    if position.result == "tie":
        ending = message("game-tied")
    elif position.result:
        ending = message("game-won", side=position.result, name=names[position.result])
    else:  # A game that stops short was forfeited by the side to move.
        ending = message("game-forfeited", name=names[position.turn])
    return {"x": names["X"], "o": names["O"], "pictures": pictures, "ending": ending}
