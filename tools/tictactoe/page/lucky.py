"""The memory of "A lucky classic", which has won one game with a bad move."""

from tictactoe.memory.facts import Facts, facts_of

from engine.memory import Memory
from engine.player import Player
from engine.rules import LETTERS, Position

# Classic, as O, answers the centre on an edge. That loses, but X fails to block.
LUCKY_GAME = "EBDFGCHA"


def lucky_facts() -> Facts:
    position, memory = Position(), Memory()
    squares = [LETTERS.index(letter) for letter in LUCKY_GAME]
    classic = Player("classic", memory, lambda _: squares[len(position.moves)])
    for square in squares:
        position = position.play(classic.choose(position)[0] if position.turn == "O" else square)
    classic.learn(position.result, position.moves)
    return facts_of(memory)
