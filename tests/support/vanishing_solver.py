"""Vanishing marks solved on pairs of tuples, by rounds. It shares no code with the engine."""

from functools import cache

from support.solver import TRIPLES, views

START = ((), ())  # the marks of the side to move, and the other side's, oldest first
LINES = [set(triple) for triple in TRIPLES]
VIEWS = [[view.index(str(at)) for at in range(9)] for view in views("012345678")]


def state_of(moves):
    state = START
    for letter in moves:
        state = after(state, ord(letter) - ord("A"))
    return state


def is_over(state):
    return set(state[1]) in LINES


def free(state):
    return [at for at in range(9) if at not in state[0] + state[1]]


def after(state, at):
    return state[1], (*state[0], at)[-3:]


def shape(state):
    return min(tuple(tuple(view[at] for at in marks) for marks in state) for view in VIEWS)


def wins(state):
    return [at for at in free(state) if is_over(after(state, at))]


def forced(state):
    safe = [at for at in free(state) if not wins(after(state, at))]
    return wins(state) or (safe if len(safe) == 1 else [] if safe else free(state))


@cache
def states():
    found, newest = set(), {START}
    while newest:
        found |= newest
        newest = {after(s, at) for s in newest if not is_over(s) for at in free(s)} - found
    return found


@cache
def distances():
    """Moves to the end with best play: odd if the side to move wins. A draw is missing."""
    known = {state: 0 for state in states() if is_over(state)}
    unknown = {s: [after(s, at) for at in free(s)] for s in states() if s not in known}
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
    """To the side that has just moved: a quick win is best, and a quick loss worst."""
    distance = distances().get(state)
    return 0 if distance is None else distance - 100 if distance % 2 else 100 - distance
