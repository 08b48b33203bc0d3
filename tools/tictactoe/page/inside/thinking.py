"""A part that says why the computer moved, and what a game taught it."""

from tictactoe.page.inside.knowledge import Knowledge
from tictactoe.page.inside.names import ending_of

from engine import events, games
from engine.books import Book
from engine.opponents import FORCED, GUEST, HUMAN, SLIP, Opponent, Rules, Step, Turn
from engine.rules import LETTERS, SQUARES, Position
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
    GUEST: "What does your code say?",
}
SLIP_QUESTION = "Shall I go easy on you?"
MOST_THOUGHTS = 5


def marks_of(position: Position) -> str:
    return "".join([position.at(square) or "." for square in SQUARES])


def _listed(squares: list[int], last_word: str) -> str:
    letters = [LETTERS[square] for square in squares]
    return f" {last_word} ".join(filter(None, [", ".join(letters[:-1]), letters[-1]]))


def _known(turn: Turn, opponent: Opponent, book: Book) -> list[str]:
    """What it made of each free square. It is blank if it did not look in its memory."""
    known = [""] * 9
    if not _remembers(opponent) or not turn.patterns() or turn.sort == FORCED:
        return known
    for square, pattern in turn.patterns().items():
        kinds = [kind.name for kind in book.kinds if turn.memory.among(book, kind, [pattern])]
        endings = [ending_of(kind) for kind in kinds] + ["lost"] * (square in turn.avoided)
        heeded = [each for each in ("lost", "won", "tied") if each in opponent.lessons]
        unknown = "never tried" if "tied" in heeded else "not sure"
        known[square] = next((each for each in heeded if each in endings), unknown)
    return known


def _remembers(opponent: Opponent) -> bool:
    """Fair's lessons only move its level."""
    return bool(opponent.lessons) and SLIP not in opponent.steps


def _question(step: Step) -> str:
    return SLIP_QUESTION if step is SLIP else QUESTIONS.get(step.reason, step.reason + "?")


def _steps(turn: Turn, opponent: Opponent, known: list[str]) -> list[dict[str, str]]:
    deciding = [step.reason for step in opponent.steps].index(turn.reason)
    steps = []
    for number, step in enumerate(opponent.steps):
        outcome, answer = "no", "No"
        if number > deciding:
            outcome, answer = "unasked", ""
        elif number == deciding:
            outcome, answer = "decided", _listed(turn.moves, "or")
            if not _question(step).startswith(("Which", "What")):
                answer = "Yes: " + answer
        elif not step.reason and "lost" in known:
            outcome = "narrowed"
            answer = "Yes: so not " + _listed(turn.avoided, "or") if turn.avoided else "Everywhere"
        steps.append({"question": _question(step), "outcome": outcome, "answer": answer})
    return steps


def _caption(name: str, opponent: Opponent, known: list[str]) -> str:
    if any(known):
        return "What it knew of each free square."
    if _remembers(opponent):
        return "It had no choice, so it did not use its memory."
    return f"It knew nothing of these squares: {name} has no memory."


def _thought(turn: Turn, name: str, rules: Rules) -> dict[str, object]:
    opponent = rules.opponents[name]
    known = _known(turn, opponent, rules.book)
    return {
        "opponent": name,
        "number": len(turn.position.moves) + 1,
        "side": turn.position.turn,
        "marks": marks_of(turn.position),
        "known": known,
        "caption": _caption(name, opponent, known),
        "steps": _steps(turn, opponent, known),
    }


class Thinking(Part):
    IS_VITAL = True

    def __init__(self, toy: Toy, knowledge: Knowledge) -> None:
        self.news: dict[str, object] = {}  # until the page has been told
        self._toy = toy
        self._knowledge = knowledge
        self._turn: Turn | None = None
        self._thought: dict[str, object] = {}  # on that turn
        self._thoughts: list[dict[str, object]] = []
        self._started = events.GameStarted(HUMAN, HUMAN)
        self._rules = games.RULES[0]
        self._moves = ""  # of the last game

    def serve(self, now: int, waiting: bool) -> None:
        """A thought is taken down at once, since the memory may change before the move."""
        screen = self._toy.showing()
        if isinstance(screen, Game) and screen.thought and screen.thought is not self._turn:
            self._turn, match = screen.thought, screen.match
            name = match.names["XO".index(match.position.turn)]
            self._thought = _thought(screen.thought, name, match.rules)

    def hear(self, event: "events.Event") -> None:
        if isinstance(event, events.GameStarted):
            self._started, self._rules = event, self._toy.rules
        if isinstance(event, (events.GameStarted, events.PuzzleStarted)):
            self._thought = {}
            self.news["thoughts"] = self._thoughts = []
        elif isinstance(event, events.Moved) and event.reason and self._thought:
            self._thought["square"] = LETTERS.index(event.square)
            self._thoughts = (self._thoughts + [self._thought])[-MOST_THOUGHTS:]
            self.news["thoughts"] = self._thoughts
        elif isinstance(event, events.GameEnded):
            self._moves = event.moves
            self.news["lesson"] = {"words": self._why_nothing(event), "moves": []}
        elif isinstance(event, events.Learned):
            self.news["lesson"] = self._lesson()

    def _why_nothing(self, ended: events.GameEnded) -> str:
        names = [name for name in self._started if name != HUMAN]
        if len(names) != 1:
            return "Nothing. It learns only when it plays a person."
        opponent = self._rules.opponents.get(names[0])
        if not opponent or not _remembers(opponent):
            return f"Nothing: {names[0]} does not remember its games."
        ending = "tied" if ended.result == "tie" else "won" if ended.beat_a_person else "lost"
        if ending not in opponent.lessons:
            return f"Nothing: {names[0]} does not remember a game that it {ending}."
        return "Nothing new: it knew all that this game could show."

    def _lesson(self) -> dict[str, object]:
        """The new facts, on the moves of the game that they are about."""
        position, moves, left = self._rules.start, [], set(self._knowledge.newest)
        for letter in self._moves:
            square = LETTERS.index(letter)
            pattern, position = position.patterns().get(square), position.play(square)
            for kind, _ in [fact for fact in left if fact[1] == pattern]:
                left.discard((kind, pattern))
                move = {
                    "marks": marks_of(position),
                    "square": square,
                    "number": len(position.moves),
                }
                moves.append(dict(move, ending=ending_of(kind)))
        words = "It will remember " + ("this move." if len(moves) == 1 else "these moves.")
        if left:
            words += f" It worked out {len(left)} more from them."
        return {"words": words if moves else f"It worked out {len(left)} more.", "moves": moves}
