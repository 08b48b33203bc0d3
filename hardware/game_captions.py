"""What the little screen says during a game. Loaded with the first one."""

from engine import events
from engine.opponents import HUMAN

REASONS = {
    "centre": "I like the middle",
    "win": "Three in a row!",
    "block": "I had to stop you",
    "won-before": "I won this way before",
    "tied-before": "I tied here before",
    "untried": "I'm trying a new move",
    "sure": "I know this trick!",
    "rank": "It's on lots of lines",
    "best": "That's my best move",
    "random": "I just guessed",
}
REMARKS = {
    events.AVOIDED: "I lost there before",
    events.REFUSED: "That square is taken",
    events.HINTED: "Try the blinking key",
}


class GameCaptions:
    """Its rows: whose turn, why it moved, the score, what it knows, and the bottom keys."""

    def __init__(self, names: tuple[str, str], marks_fade: bool) -> None:
        self._names = names
        self._people = names.count(HUMAN)
        self._lesson = ""
        self.shows_tally = "learner" in names
        self.rows = ["", "", self._score(0, 0, 0), "Dim marks go next" * marks_fade, ""]

    def hear(self, event: "events.Event") -> None:
        kind, rows, people = event[0], self.rows, self._people
        if kind in (events.STARTED, events.MOVED):
            rows[0], rows[4] = "Thinking..." if people else "I'm playing myself", "menu"
            rows[1] = REASONS.get(event[3], "") if kind == events.MOVED else "Get three in a row"
        elif kind == events.TURN:
            rows[0] = "Your turn. You are " + event[1] if people == 1 else event[1] + "'s turn"
            rows[4] = "menu    hint"
        elif kind in REMARKS:
            rows[1] = REMARKS[kind]
        elif kind == events.SCORE:
            rows[2] = self._score(*event[1:])
        elif kind == events.ENDED:
            if event[1] == "tie":
                ending, self._lesson = "A tie!", "I'll remember the tie"
            elif event[3]:
                ending, self._lesson = "I win!", "I'll remember my win"
            else:
                ending = "You win!" if people == 1 else event[1] + " wins!"
                self._lesson = "I learned your trick!"
            rows[0], rows[1] = ending + " Play again?" * bool(people), ""
        elif kind == events.LEARNED:
            rows[1] = self._lesson
        elif kind == events.UNBEATABLE:
            rows[1] = "Now I am unbeatable!"

    def _score(self, x: int, o: int, ties: int) -> str:
        row = f"X {x}  O {o}"
        if self._people == 1:
            row = f"You {x}  Me {o}" if self._names[0] == HUMAN else f"You {o}  Me {x}"
        row += f"  Ties {ties}"
        return row if len(row) <= 21 else row.replace("  ", " ").replace("Ties ", "=")
