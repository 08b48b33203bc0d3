"""Decides which player is asked what, and checks each answer. It runs no player's code.

It has no input or output of its own. The laptop and the page each carry its requests to the
players' interpreters, and bring back their replies. common/player/loader.py has the form of both.
"""

from tictactoe.common.league.match import Match
from tictactoe.common.portable import milliseconds

from engine import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from tictactoe.common.player.loader import Reply, Request

STEP_MS = 50  # Built-in players are given only so long at a time.
NONSENSE = "its answers made no sense. Has it changed a part of Python, or of the game?"


class Referee:
    """A round is a list of matches that go on side by side, so each player is asked in batches."""

    def __init__(
        self,
        rounds: "Iterable[list[Match]]",
        cores: int,
        on_fatal: "Callable[[str, list[str]], None]",
    ) -> None:
        self.is_over = False
        self.files: set[str] = set()  # the players that need an interpreter in this round
        self.built_ins_turns: list[Match] = []
        self._rounds = iter(rounds)
        self._cores = cores
        self._on_fatal = on_fatal
        self._numbers: dict[Match, int] = {}  # of this round's matches
        self._matches_begun = 0
        self._ended: dict[str, list[int]] = {}  # by file: the matches that it can now forget
        # For each file, the matches that wait for its move, and those that it is thinking about.
        self._waiting: dict[str, list[Match]] = {}
        self._asked: dict[str, list[Match]] = {}

    def step(self, replies: "Iterable[tuple[str, Reply]]") -> "list[tuple[str, Request]]":
        """Takes the replies that have come in, and returns the requests to send now."""
        for name, reply in replies:
            self._hear(name, reply)
        end = milliseconds() + STEP_MS
        while self.built_ins_turns and milliseconds() < end:
            match = self.built_ins_turns.pop()
            match.play_built_in()
            self._queue(match)
        while not (self.is_over or self._asked or self._waiting or self.built_ins_turns):
            self._begin_round()
        requests = []
        # With all at once, a player would be timed for the others' work.
        while len(self._asked) < self._cores:
            idle = [name for name in self._waiting if name not in self._asked]
            if not idle:
                break
            requests.append(self._ask(max(idle, key=lambda name: len(self._waiting[name]))))
        return requests

    def _begin_round(self) -> None:
        matches = next(self._rounds, None)
        self.is_over = matches is None
        self._numbers = {it: number for number, it in enumerate(matches or [], self._matches_begun)}
        self._matches_begun += len(self._numbers)
        self.files = {name for it in self._numbers for name in it.pair if name in it.terms.files}
        for match in reversed(matches or []):
            self._queue(match)

    def _queue(self, match: Match) -> None:
        if match.is_over:
            for name in self.files.intersection(match.pair):
                self._ended.setdefault(name, []).append(self._numbers[match])
        elif match.mover in self.files:
            self._waiting.setdefault(match.mover, []).append(match)
        else:
            self.built_ins_turns.append(match)

    def _ask(self, name: str) -> "tuple[str, Request]":
        # The latest come first, so that a slow player finishes some games before it begins all.
        matches = self._asked[name] = self._waiting.pop(name)[::-1]
        questions = [(self._numbers[it], it.position.moves, it.luck) for it in matches]
        return name, (matches[0].terms.rules.name, questions, self._ended.pop(name, []))

    def _hear(self, name: str, reply: "Reply") -> None:
        matches, answers = self._asked.pop(name), reply.get("answers")
        if not answers or not all(map(_makes_sense, answers, matches)):
            self._drop(name)
            self._on_fatal(name, list(reply.get("fatal", [f"{name}: {NONSENSE}"])))
            return
        for match in reversed(matches[len(answers) :]):
            self._queue(match)
        for match, (move, time) in zip(matches, answers):
            if not match.is_over:  # Its rival may have dropped out meanwhile.
                match.play_answer(move, time)
            self._queue(match)

    def _drop(self, name: str) -> None:
        self.files.remove(name)
        for match in self._numbers:
            match.is_over = match.is_over or name in match.pair
        waiting = self.built_ins_turns + [it for each in self._waiting.values() for it in each]
        self.built_ins_turns, self._waiting = [], {}
        for match in waiting:
            self._queue(match)


def _makes_sense(answer: "Any", match: Match) -> bool:
    """The loader checks each move, but it shares its interpreter with the player."""
    try:
        move, time = answer
        is_legal = type(move) is int and not match.position.at(move)
        return type(time) is int and (is_legal or type(move) is list and bool(move))
    except (TypeError, ValueError):
        return False
