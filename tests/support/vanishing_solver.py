"""Solves vanishing marks, on pairs of tuples. It shares no code with the engine."""

from functools import cache

from support.solver import TRIPLES, views

START = ((), ())  # the marks of the side to move, and the other side's, oldest first
LINES = [set(triple) for triple in TRIPLES]
VIEWS = [[view.index(str(square)) for square in range(9)] for view in views("012345678")]


def state_of(moves):
    state = START
    for letter in moves:
        state = after(state, ord(letter) - ord("A"))
    return state


@cache
def _is_line(marks):
    return set(marks) in LINES


def is_over(state):
    return _is_line(state[1])


def free(state):
    taken = state[0] + state[1]
    return [square for square in range(9) if square not in taken]


def after(state, square):
    return state[1], (*state[0], square)[-3:]


@cache
def _views_of(marks):
    return [tuple(view[square] for square in marks) for view in VIEWS]


def shape(state):
    """Returns the smallest of the state's rotations and reflections."""
    return min(zip(_views_of(state[0]), _views_of(state[1])))


@cache
def wins(state):
    return [square for square in free(state) if is_over(after(state, square))]


def forced(state):
    """Returns the wins, or else the one safe move, or else every move if none is safe."""
    safe = [square for square in free(state) if not wins(after(state, square))]
    return wins(state) or (safe if len(safe) == 1 else [] if safe else free(state))


@cache
def states():
    found, newest = set(), {START}
    while newest:
        found |= newest
        newest = {after(s, square) for s in newest if not is_over(s) for square in free(s)} - found
    return found


@cache
def distances():
    """Returns the moves to the end with best play, by state.

    The number is odd if the side to move wins. A drawn state is left out.
    """
    known = {state: 0 for state in states() if is_over(state)}
    unknown = {s: [after(s, square) for square in free(s)] for s in states() if s not in known}
    for distance in range(1, 60):
        if distance % 2:
            new = [s for s, then in unknown.items() if distance - 1 in map(known.get, then)]
        else:
            new = [s for s, then in unknown.items() if all(known.get(e, 0) % 2 for e in then)]
        if not new:
            break
        for state in new:
            known[state] = distance
            del unknown[state]
    return known


def worth(state):
    """Returns a score for the side that has just moved: a quick win is best, a quick loss worst."""
    distance = distances().get(state)
    return 0 if distance is None else distance - 100 if distance % 2 else 100 - distance
