"""A part that says why the computer moved."""

from tictactoe.common.memory.names import ending_of
from tictactoe.common.pictures import signs_of

from engine import events
from engine.books import Book
from engine.games import vanishing
from engine.opponents import FORCED, OWN_PLAYER, SLIP, Opponent, Rules, Step, Turn
from engine.rules import LETTERS
from engine.screens.game import Game
from engine.toy import Toy
from hardware import Part

# By the reason that a step gives. The one that only strikes moves out gives none.
QUESTIONS = {
    "centre": "Is the grid empty?",
    "win": "Can I win?",
    "block": "Must I block?",
    "": "Did I lose here before?",
    "won-before": "Did I win here before?",
    "untried": "Is there a move I never tried?",
    "tied-before": "Did I tie here before?",
    "sure": "Do I know a trick that wins?",
    "rank": "Which square is on most lines?",
    "best": "Which move is best?",
    "random": "Shall I just guess?",
    OWN_PLAYER: "What does your code say?",
}
# Under vanishing marks it learns from the other side's moves too.
OWN_QUESTIONS = [
    (SLIP, "Shall I go easy on you?"),
    (vanishing.AVOID, "Do I know a move that loses?"),
]
MOST_THOUGHTS = 5


def _one_of(squares: list[int]) -> str:
    letters = [LETTERS[square] for square in squares]
    return " or ".join(filter(None, [", ".join(letters[:-1]), letters[-1]]))


def _known(turn: Turn, opponent: Opponent, book: Book) -> list[str]:
    """What it made of each free square. It is blank if it did not look in its memory."""
    known = [""] * 9
    if not remembers(opponent) or not turn.patterns() or turn.category == FORCED:
        return known
    heeded = [each for each in ("lost", "won", "tied") if each in opponent.lessons]
    unknown = "never tried" if "tied" in heeded else "not sure"
    for square, pattern in turn.patterns().items():
        kinds = [kind.name for kind in book.kinds if turn.memory.among(book, kind, [pattern])]
        endings = [ending_of(kind) for kind in kinds] + ["lost"] * (square in turn.avoided)
        known[square] = next((each for each in heeded if each in endings), unknown)
    return known


def remembers(opponent: Opponent) -> bool:
    """Fair's lessons only move its level."""
    return bool(opponent.lessons) and SLIP not in opponent.steps


def _question(step: Step) -> str:
    shared = QUESTIONS.get(step.reason, step.reason + "?")
    return next((question for own, question in OWN_QUESTIONS if own is step), shared)


def _steps(turn: Turn, opponent: Opponent, known: list[str]) -> list[dict[str, str]]:
    deciding = [step.reason for step in opponent.steps].index(turn.reason)
    steps, no = [], "No"
    for number, step in enumerate(opponent.steps):
        outcome, answer = "no", no
        if number > deciding:
            outcome, answer = "unasked", ""
        elif number == deciding:
            outcome, answer = "decided", _one_of(turn.moves)
            if not _question(step).startswith(("Which", "What")):
                answer = "Yes: " + answer
        elif not step.reason and "lost" in known:
            outcome = "narrowed"
            answer = "Yes: so not " + _one_of(turn.avoided) if turn.avoided else "Everywhere"
            no = "Not on the rest" if turn.avoided else no  # It may have won where it lost.
        steps.append({"question": _question(step), "outcome": outcome, "answer": answer})
    return steps


def _caption(turn: Turn, name: str, opponent: Opponent, known: list[str]) -> str:
    if any(known):
        return "What it knew of each free square, as far as it remembers."
    if not remembers(opponent):
        return f"This is {name}. It does not use a memory."
    if turn.reason == "block" and len(turn.moves) > 1:
        return "There was more than one threat, and it can block only one."
    if turn.category == FORCED:
        return "It had to play there, so it did not use its memory."
    return "Every move loses here, so it did not use its memory."


def _thought(turn: Turn, name: str, rules: Rules) -> dict[str, object]:
    opponent = rules.opponents[name]
    known = _known(turn, opponent, rules.book)
    return {
        "number": len(turn.position.moves) + 1,
        "side": turn.position.turn,
        "marks": signs_of(turn.position),
        "vanishing": turn.position.play(turn.moves[0]).gone,
        "known": known,
        "caption": _caption(turn, name, opponent, known),
        "steps": _steps(turn, opponent, known),
    }


class Thinking(Part):
    IS_VITAL = True

    def __init__(self, toy: Toy) -> None:
        self.untold: dict[str, object] = {}  # until the page has been told
        self._toy = toy
        self._turn: Turn | None = None
        self._thought: dict[str, object] = {}  # on that turn
        self._thoughts: list[dict[str, object]] = []

    def serve(self, now: int, waiting: bool) -> None:
        """A thought is taken down at once, since the memory may change before the move."""
        screen = self._toy.showing()
        if isinstance(screen, Game) and screen.thought and screen.thought is not self._turn:
            self._turn, match = screen.thought, screen.match
            name = match.names["XO".index(match.position.turn)]
            self._thought = _thought(screen.thought, name, match.rules)

    def hear(self, event: "events.Event") -> None:
        if isinstance(event, (events.GameStarted, events.PuzzleStarted)):
            self._thought = {}
            self.untold["thoughts"] = self._thoughts = []
        elif isinstance(event, events.Moved) and event.reason and self._thought:
            self._thought["square"] = LETTERS.index(event.square)
            self._thoughts = (self._thoughts + [self._thought])[-MOST_THOUGHTS:]
            self.untold["thoughts"] = self._thoughts
