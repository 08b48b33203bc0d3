"""A player as long as a board is said to have room for. It rates squares, and later searches."""

import random

ROWS = [(0, 1, 2), (3, 4, 5), (6, 7, 8)]
COLUMNS = [(0, 3, 6), (1, 4, 7), (2, 5, 8)]
DIAGONALS = [(0, 4, 8), (2, 4, 6)]
WORTH = {"empty": 1, "ours": 4, "theirs": 3, "shared": 0}
SEARCH_FROM = 6  # free squares


def rival_of(side):
    if side == "X":
        return "O"
    return "X"


def lines_through(square):
    found = []
    for line in ROWS + COLUMNS + DIAGONALS:
        if square in line:
            found.append(line)
    return found


def marks_on(position, line):
    marks = []
    for square in line:
        if position.at(square) is not None:
            marks.append(position.at(square))
    return marks


def state_of(position, line):
    marks = marks_on(position, line)
    has_ours = position.turn in marks
    has_theirs = rival_of(position.turn) in marks
    if has_ours and has_theirs:
        return "shared"
    if has_ours:
        return "ours"
    if has_theirs:
        return "theirs"
    return "empty"


def rating_of(position, square):
    rating = 0
    for line in lines_through(square):
        rating = rating + WORTH[state_of(position, line)]
    return rating


def threats_after(position, square):
    after = position.play(square)
    if after.result is not None:
        return 0
    return len(after.blocking_moves())


def double_threats(position):
    squares = []
    for square in position.free_squares():
        if threats_after(position, square) >= 2:
            squares.append(square)
    return squares


def outlook(position, floor, ceiling):
    if position.result == "tie":
        return 0
    if position.result is not None:
        return -1
    for square in position.free_squares():
        found = -outlook(position.play(square), -ceiling, -floor)
        if found > floor:
            floor = found
        if floor >= ceiling:
            break
    return floor


def outlook_after(position, square):
    return -outlook(position.play(square), -1, 1)


def best_by(measure, position):
    highest = None
    squares = []
    for square in position.free_squares():
        value = measure(position, square)
        if highest is None or value > highest:
            highest = value
            squares = []
        if value == highest:
            squares.append(square)
    return squares


def choose(position):
    if len(position.winning_moves()) > 0:
        return position.winning_moves()[0]
    if len(position.blocking_moves()) > 0:
        return position.blocking_moves()[0]
    if len(double_threats(position)) > 0:
        return random.choice(double_threats(position))
    # Early on there are too many games to try, so rate the squares.
    if len(position.free_squares()) > SEARCH_FROM:
        squares = best_by(rating_of, position)
    else:
        squares = best_by(outlook_after, position)
    if "E" not in position.moves and 4 in squares:
        return "E"
    return random.choice(squares)
