"""`tictactoe arena`: two opponents play each other, with a blank memory of their own."""

import random
from collections.abc import Iterable
from pathlib import Path

from rich.console import Console
from rich.progress import track

from tictactoe.errors import tell
from tictactoe.search import Exploiter, minimax_moves

from engine.memory import Memory
from engine.opponents import OPPONENTS, Turn, consider
from engine.player import Player
from engine.rules import Position


class Arena:
    def __init__(self, seed: int | None) -> None:
        self.memory = Memory()
        self._chance = random.Random(seed)
        self._exploiters: dict[str, Exploiter] = {}  # by victim, until the memory changes

    def play(self, x: str, o: str) -> Position:
        """One game. Classic and learner learn from it, as they would from a person."""
        names = {"X": x, "O": o}
        players = {
            side: Player(name, self.memory, self._chance.choice)
            for side, name in names.items()
            if name in OPPONENTS
        }
        position = Position()
        while not position.result:
            if position.turn in players:
                square, _ = players[position.turn].choose(position)
            elif names[position.turn] == "minimax":
                square = self._chance.choice(minimax_moves(position))
            else:
                victim = o if position.turn == "X" else x
                square = self._chance.choice(self.exploiter(victim).moves(position))
            position = position.play(square)
        if sum(player.learn(position.result) for player in players.values()):
            self._exploiters.clear()
        return position

    def exploiter(self, victim: str) -> Exploiter:
        def options(position: Position) -> list[int]:
            if victim in OPPONENTS:
                return consider(OPPONENTS[victim], Turn(position, self.memory))[0]
            return minimax_moves(position)  # Another exploiter is taken to make no mistakes.

        return self._exploiters.setdefault(victim, Exploiter(options))


def arena(x: str, o: str, games: int, seed: int | None, plot: Path | None) -> None:
    if plot:
        from tictactoe import curves  # matplotlib is optional

        curves.require_writable(plot)  # Say so now, not after a long run.
    rounds: Iterable[int] = range(games)
    console = Console(stderr=True)
    if console.is_terminal:
        rounds = track(rounds, "Playing", console=console, transient=True)
    ring = Arena(seed)
    results = [str(ring.play(x, o).result) for _ in rounds]

    tell(f"{games:,} {'game' if games == 1 else 'games':13}{'wins':>9}{'ties':>9}{'losses':>9}")
    for side, other, name in (("X", "O", x), ("O", "X", o)):
        counts = "".join(f"{results.count(result):9,}" for result in (side, "tie", other))
        tell(f"{side + ' ' + name:{14 + len(f'{games:,}')}}{counts}")
    if plot:
        curves.draw({f"{x} as X against {o} as O": results}, plot)
        tell(f"Drew {plot}")
