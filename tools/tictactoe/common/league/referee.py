"""Decides which player is asked what, and checks each answer. It runs no player's code.

It has no input or output of its own. The laptop and the page each carry its requests to the
players' interpreters, and bring back their replies. common/player/loader.py has the form of both.
"""

from tictactoe.common.league.match import Match
from tictactoe.common.messages import Message, message
from tictactoe.common.player.blame import PATIENCE_SECONDS, located
from tictactoe.common.portable import milliseconds
from tictactoe.common.positions import is_legal

from engine import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from tictactoe.common.player.loader import Question, Reply, Request

STEP_MS = 50  # Built-in players run for at most this long in one step.
SHORT_PATIENCE_SECONDS = 0.3  # A player that was stopped once may well hang in every match.


class Referee:
    """Plays rounds of matches. A round's matches run side by side, so moves come in batches."""

    def __init__(
        self,
        rounds: "Iterable[list[Match]]",
        cores: int,
        on_fatal: "Callable[[str, list[Message]], None]",
    ) -> None:
        self.is_over = False
        self.files: set[str] = set()  # These players need an interpreter in this round.
        self.built_ins_turns: list[Match] = []
        self._most_matches: dict[str, int] = {}  # A file may have this many open at once.
        self._rounds = iter(rounds)
        self._cores = cores
        self._on_fatal = on_fatal
        self._numbers: dict[Match, int] = {}  # Each of this round's matches has a number.
        self._matches_begun = 0
        self._unopened: list[Match] = []
        self._open: dict[str, int] = {}  # This counts each file's open matches.
        self._stopped: set[str] = set()
        self._learners: set[str] = set()  # These files have said that they have `after_game`.
        self._ended: dict[str, list[int]] = {}  # Each file can now forget these matches.
        # Each file has matches that wait for its move, and matches that it is thinking about.
        self._waiting: dict[str, list[Match]] = {}
        self._asked: dict[str, list[Match]] = {}

    def step(self, replies: "Iterable[tuple[str, Reply]]") -> "list[tuple[str, Request, float]]":
        """Takes the replies that have come in, and returns what to send now.

        Each is a player's name, a request, and the seconds after which the player is stopped.
        """
        for name, reply in replies:
            self._receive(name, reply)
        end = milliseconds() + STEP_MS
        while self.built_ins_turns and milliseconds() < end:
            match = self.built_ins_turns.pop()
            match.play_built_in()
            self._queue(match)
        self._open_matches()
        while not (self.is_over or self._asked or self._waiting or self.built_ins_turns):
            self._begin_round()
            self._open_matches()
        requests = []
        # If all were asked at once, each would wait for the others' work, and seem slow.
        while len(self._asked) < self._cores:
            idle = [name for name in self._waiting if name not in self._asked]
            if not idle:
                break
            requests.append(self._ask(max(idle, key=lambda name: len(self._waiting[name]))))
        return requests

    def limit_matches(self, name: str, most: int) -> None:
        """Lowers the number of matches that a file may have open at once."""
        self._most_matches[name] = max(1, min(most, self._most_matches.get(name, most)))

    def _begin_round(self) -> None:
        next_round = next(self._rounds, None)
        self.is_over = next_round is None
        matches = self._unopened = list(next_round or [])
        self._numbers = {match: number for number, match in enumerate(matches, self._matches_begun)}
        self._matches_begun += len(matches)
        self.files = {name for match in matches for name in match.pair if name in match.terms.files}
        self._open = dict.fromkeys(self.files, 0)

    def _open_matches(self) -> None:
        """Opens each match in which neither player is at its limit."""
        unopened, self._unopened = self._unopened, []
        no_limit = len(self._numbers)
        for match in unopened:
            files = [name for name in match.pair if name in self._open]
            if any(self._open[name] >= self._most_matches.get(name, no_limit) for name in files):
                self._unopened.append(match)
                continue
            for name in files:
                self._open[name] += 1
            self._queue(match)

    def _queue(self, match: Match) -> None:
        if match.is_over:
            for name in self.files.intersection(match.pair):
                self._ended.setdefault(name, []).append(self._numbers[match])
                self._open[name] -= 1
        elif match.mover in self.files:
            self._waiting.setdefault(match.mover, []).append(match)
        else:
            self.built_ins_turns.append(match)

    def _ask(self, name: str) -> "tuple[str, Request, float]":
        # The latest come first, so that a slow player finishes some games before it begins all.
        matches = self._asked[name] = self._waiting.pop(name)[::-1]
        questions: list[Question]
        questions = [(self._numbers[each], each.position.moves, each.move_seed) for each in matches]
        if name in self._learners:
            questions = [each[:3] + (at.side_of(name),) for each, at in zip(questions, matches)]
        request = matches[0].terms.rules.name, questions, self._ended.pop(name, [])
        return name, request, SHORT_PATIENCE_SECONDS if name in self._stopped else PATIENCE_SECONDS

    def _receive(self, name: str, reply: "Reply") -> None:
        matches, answers = self._asked.pop(name), reply.get("answers")
        if not answers or not all(map(_makes_sense, answers, matches)):
            self._drop(name, matches)
            nonsense = [located(message("fault-nonsense"), name)]
            self._on_fatal(name, reply["fatal"] if _is_fault(reply.get("fatal")) else nonsense)
            return
        if "most_matches" in reply:
            self.limit_matches(name, reply["most_matches"])
        if "learns" in reply:
            self._learners.add(name)
            for match in matches:
                match.learners.add(name)
        for match in reversed(matches[len(answers) :]):
            self._queue(match)
        for match, (move, time) in zip(matches, answers):
            if not match.is_over:  # Its rival may have dropped out meanwhile.
                match.play_answer(move, time)
            self._queue(match)

    def _drop(self, name: str, asked: list[Match]) -> None:
        """Ends all of that player's matches in this round."""
        self.files.remove(name)
        self._stopped.add(name)
        for match in self._numbers:
            match.is_over = match.is_over or name in match.pair
        self._unopened = [match for match in self._unopened if not match.is_over]
        waiting = sum(self._waiting.values(), self.built_ins_turns)
        self.built_ins_turns, self._waiting = [], {}
        for match in waiting + asked:
            self._queue(match)


def _makes_sense(answer: "Any", match: Match) -> bool:
    """Checks an answer again, because the loader shares its interpreter with the player."""
    try:
        move, time = answer
        position = match.position
        is_wanted = type(move) is int if position.result else is_legal(move, position)
        return type(time) is int and (is_wanted or _is_fault(move))
    except (TypeError, ValueError):
        return False


def _is_fault(lines: object) -> bool:
    if not (isinstance(lines, list) and lines):
        return False
    return all(isinstance(line, dict) and "code" in line and "values" in line for line in lines)
