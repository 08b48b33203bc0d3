# A player made from cards. The squares:  0 1 2
#                                         3 4 5
#                                         6 7 8
import random


def keep(squares, wanted):
    # If no square fits a card, that card is skipped.
    fitting = [s for s in squares if s in wanted]
    return fitting or squares


def is_safe(after):
    # Two threats do no harm if I can win first.
    if after.result:
        return True
    for reply in after.free_squares():
        then = after.play(reply)
        has_two = len(then.blocking_moves()) >= 2
        if has_two and not then.winning_moves():
            return False
    return True


def choose(position):
    squares = position.free_squares()

    # Win: get three in a row.
    squares = keep(squares, position.winning_moves())

    # Block: stop their three in a row.
    squares = keep(squares, position.blocking_moves())

    # Allow no two threats: stop them making two.
    safe = [s for s in squares if is_safe(position.play(s))]
    squares = keep(squares, safe)

    # Centre: take the middle.
    squares = keep(squares, [4])

    # Corner: take a corner.
    squares = keep(squares, [0, 2, 6, 8])

    # Take any square that is left.
    return random.choice(squares)
