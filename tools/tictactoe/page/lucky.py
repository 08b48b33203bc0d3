"""The memory of "A lucky classic", which has won one game with a bad move."""

from tictactoe.common.contest import play_game
from tictactoe.common.memory.facts import Facts, facts_of

from engine.games import normal
from engine.memory import Memory
from engine.rules import LETTERS

# Classic, as O, answers the centre on an edge. That loses, but X fails to block.
LUCKY_GAME = "EBDFGCHA"


def lucky_facts() -> Facts:
    memory, squares = Memory(), map(LETTERS.index, LUCKY_GAME)

    def next_square(_: object) -> int:
        return next(squares)

    play_game(next_square, "classic", normal.RULES, memory, pick=next_square)
    return facts_of(memory)
