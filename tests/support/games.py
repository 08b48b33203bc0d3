"""Walks every line of play, using the engine's own moves."""

from collections import Counter
from fractions import Fraction

from tictactoe.search import Exploiter

from engine.games import normal
from engine.memory import Memory
from engine.opponents import Turn
from engine.rules import Position


def anything(position):
    return position.free_squares()


def opponent(name, memory=None, rules=normal.RULES):
    """Returns a function that gives the moves that the opponent likes best in a position."""
    memory = memory or Memory()
    return lambda position: Turn(rules.opponents[name], position, memory).moves


def walk(x, o, weigh):
    """Returns the total of each result over all games, where `weigh` shares out each choice."""
    known = {}

    def results(position):
        if position.result:
            return Counter([position.result])
        if position not in known:
            moves = (x if position.turn == "X" else o)(position)
            known[position] = Counter()
            for move in moves:
                for result, amount in results(position.play(move)).items():
                    known[position][result] += weigh(amount, len(moves))
        return known[position]

    return results(Position())


def count_games(x, o):
    return walk(x, o, lambda amount, choices: amount)


def chances(x, o):
    return walk(x, o, Fraction)


def can_beat_learner(memory, side):
    return bool(Exploiter(opponent("learner", memory)).winning_lines(side))


def every_game(x, o, position=None):
    position = position or Position()
    if position.result:
        yield position
    else:
        for move in (x if position.turn == "X" else o)(position):
            yield from every_game(x, o, position.play(move))
