"""A part that says why the computer moved."""

from tictactoe.common.memory.names import ending_of
from tictactoe.common.messages import Message, message, name_of, one_of
from tictactoe.common.pictures import marks_of

from engine import events
from engine.books import Book
from engine.games import vanishing
from engine.opponents import FORCED, OWN_PLAYER, SLIP, Opponent, Rules, Step, Turn
from engine.rules import LETTERS
from engine.screens.game import Game
from engine.toy import Toy
from hardware import Part

# These are the codes of the steps' questions, by reason. The step that only avoids moves has none.
QUESTIONS = {
    "centre": "question-centre",
    "win": "question-win",
    "block": "question-block",
    "": "question-lost-before",
    "won-before": "question-won-before",
    "untried": "question-untried",
    "tied-before": "question-tied-before",
    "sure": "question-sure",
    "rank": "question-rank",
    "best": "question-best",
    "random": "question-random",
    OWN_PLAYER: "question-mine",
}
# These two steps share a reason with another step, but ask a question of their own.
OWN_QUESTIONS = [(SLIP, "question-slip"), (vanishing.AVOID, "question-avoid")]
OPEN_QUESTIONS = ("rank", "best", OWN_PLAYER)  # The answer to these is not yes or no.
MOST_THOUGHTS = 5


def _known(turn: Turn, opponent: Opponent, book: Book) -> list[str]:
    """Returns what the opponent knew of each free square, or blanks if it used no memory."""
    known = [""] * 9
    if not remembers(opponent) or not turn.patterns() or turn.category == FORCED:
        return known
    heeded = [each for each in ("lost", "won", "tied") if each in opponent.lessons]
    unknown = "untried" if "tied" in heeded else "unsure"
    for square, pattern in turn.patterns().items():
        kinds = [kind.name for kind in book.kinds if turn.memory.among(book, kind, [pattern])]
        endings = [ending_of(kind) for kind in kinds] + ["lost"] * (square in turn.avoided)
        known[square] = next((each for each in heeded if each in endings), unknown)
    return known


def remembers(opponent: Opponent) -> bool:
    """Returns whether an opponent stores facts. Fair has lessons, but they only move its level."""
    return bool(opponent.lessons) and SLIP not in opponent.steps


def _question(step: Step) -> Message:
    shared = QUESTIONS.get(step.reason, "question-other")
    code = next((code for own, code in OWN_QUESTIONS if own is step), shared)
    return message(code, reason=step.reason)


def _steps(turn: Turn, opponent: Opponent, known: list[str]) -> list[dict[str, object]]:
    deciding = [step.reason for step in opponent.steps].index(turn.reason)
    steps: list[dict[str, object]] = []
    no = message("answer-no")
    for index, step in enumerate(opponent.steps):
        answer: Message | str
        if index > deciding:
            outcome, answer = "unasked", ""
        elif index == deciding:
            outcome, answer = "decided", one_of(turn.moves)
            if step.reason not in OPEN_QUESTIONS:
                answer = message("answer-yes", squares=answer)
        elif step.reason or "lost" not in known:
            outcome, answer = "no", no
        elif turn.avoided:
            outcome, answer = "narrowed", message("answer-so-not", squares=one_of(turn.avoided))
            no = message("answer-not-on-the-rest")  # It may also have won where it lost.
        else:
            outcome, answer = "narrowed", message("answer-everywhere")
        steps.append({"question": _question(step), "outcome": outcome, "answer": answer})
    return steps


def _caption(turn: Turn, name: str, opponent: Opponent, known: list[str]) -> Message:
    if any(known):
        return message("why-from-memory")
    if not remembers(opponent):
        return message("why-no-memory", name=name_of(name))
    if turn.reason == "block" and len(turn.moves) > 1:
        return message("why-many-threats")
    return message("why-forced" if turn.category == FORCED else "why-all-lose")


def _thought(turn: Turn, name: str, rules: Rules) -> dict[str, object]:
    opponent = rules.opponents[name]
    known = _known(turn, opponent, rules.book)
    return {
        "number": len(turn.position.moves) + 1,
        "side": turn.position.turn,
        "marks": marks_of(turn.position),
        "vanishing": turn.position.play(turn.moves[0]).gone,
        "known": known,
        "caption": _caption(turn, name, opponent, known),
        "steps": _steps(turn, opponent, known),
    }


class Thinking(Part):
    IS_VITAL = True

    def __init__(self, toy: Toy) -> None:
        self.unsent: dict[str, object] = {}  # what the page has not yet been sent
        self._toy = toy
        self._turn: Turn | None = None
        self._thought: dict[str, object] = {}  # about that turn
        self._thoughts: list[dict[str, object]] = []

    def serve(self, now: int, waiting: bool) -> None:
        # A thought is recorded at once, since the memory may change before the move is made.
        screen = self._toy.showing()
        if isinstance(screen, Game) and screen.thought and screen.thought is not self._turn:
            self._turn, match = screen.thought, screen.match
            name = match.names["XO".index(match.position.turn)]
            self._thought = _thought(screen.thought, name, match.rules)

    def hear(self, event: "events.Event") -> None:
        if isinstance(event, (events.GameStarted, events.PuzzleStarted, events.RulesChosen)):
            self._thought = {}
            self.unsent["thoughts"] = self._thoughts = []
        elif isinstance(event, events.Moved) and event.reason and self._thought:
            self._thought["square"] = LETTERS.index(event.square)
            self._thoughts = (self._thoughts + [self._thought])[-MOST_THOUGHTS:]
            self.unsent["thoughts"] = self._thoughts
