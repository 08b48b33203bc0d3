"""A part that says what a game taught the computer."""

from page.workers.toy.knowledge import Knowledge
from page.workers.toy.thinking import remembers
from tictactoe.common.memory.names import ending_of
from tictactoe.common.pictures import picture_of

from engine import events
from engine.opponents import HUMAN
from engine.rules import LETTERS
from engine.toy import Toy
from hardware import Part


class Lessons(Part):
    IS_VITAL = True

    def __init__(self, toy: Toy, knowledge: Knowledge) -> None:
        self.untold: dict[str, object] = {}  # until the page has been told
        self._toy = toy
        self._knowledge = knowledge
        self._computers: list[str] = []
        self._rules = toy.rules
        self._moves = ""  # of the last game

    def hear(self, event: "events.Event") -> None:
        if isinstance(event, events.GameStarted):
            self._computers = [name for name in event if name != HUMAN]
            self._rules = self._toy.rules
        elif isinstance(event, events.GameEnded):
            self._moves = event.moves
            self.untold["lesson"] = {"words": self._why_nothing(event), "moves": []}
        elif isinstance(event, events.Learned):
            self.untold["lesson"] = self._lesson()

    def _why_nothing(self, ended: events.GameEnded) -> str:
        if len(self._computers) != 1:
            return "Nothing. It learns only when it plays a person."
        name = self._computers[0]
        opponent = self._rules.opponents.get(name)
        if not opponent or not remembers(opponent):
            return f"Nothing: {name} does not remember its games."
        ending = "tied" if ended.result == "tie" else "won" if ended.beat_a_person else "lost"
        if ending not in opponent.lessons:
            return f"Nothing: {name} does not remember a game that it {ending}."
        return "Nothing new: it knew all that this game could show."

    def _lesson(self) -> dict[str, object]:
        """The new facts, on the moves of the game that they are about."""
        position, moves, left = self._rules.start, [], set(self._knowledge.newest)
        for letter in self._moves:
            pattern = position.patterns().get(LETTERS.index(letter))
            position = position.play(letter)
            for kind, _ in [fact for fact in left if fact[1] == pattern]:
                left.discard((kind, pattern))
                moves.append(dict(picture_of(position), ending=ending_of(kind)))
        words = "It will remember " + ("this move." if len(moves) == 1 else "these moves.")
        if left:
            words += f" It worked out {len(left)} more from them."
        if self._rules.start.MARKS_FADE:
            words += " Under these rules it learns from your moves too."
        return {"words": words if moves else f"It worked out {len(left)} more.", "moves": moves}
