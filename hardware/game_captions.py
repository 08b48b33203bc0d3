"""What the display shows during a match, and during a puzzle."""

from engine import events
from engine.colors import name_of
from engine.opponents import HUMAN
from engine.settings import Settings
from hardware import words

COLUMNS, ROWS = 21, 5
FIRST_DIM_MOVE = 5
REMARKS: dict[type, str] = {
    events.Avoided: words.AVOIDED,
    events.Hinted: words.HINT,
    events.TakenBack: words.WRONG,
}


def called(name: str) -> str:
    return words.NAMES.get(name, name)


def _remark_on(event: "events.Event") -> str:
    if isinstance(event, events.Refused):
        return words.STILL_TAKEN if event.is_fading else words.TAKEN
    return REMARKS.get(type(event), "")


def _name(side: str, settings: Settings) -> str:
    """A child sees colours on the keys, and not letters."""
    return called(name_of(settings.color_of(side)) or side)


class GameCaptions:
    def __init__(self, started: events.GameStarted, rules: str, settings: Settings) -> None:
        self.opponent = started.o if started.x == HUMAN else started.x
        self.people = [started.x, started.o].count(HUMAN)
        self._person_is_x = started.x == HUMAN
        self._settings = settings
        _, self._goal, self._reminder = words.RULES[rules]
        self._heading = self._remark = self._keys = ""
        self._standing = ""  # the learner's, or fair's
        self._cheer = self._lesson = ""
        self._advice: tuple[str, str] | None = None  # It takes two rows.
        self._moves = 0  # in the game that is on
        self._score = self._worded(events.Scored(0, 0, 0))

    def rows(self) -> list[str]:
        footnote = self._standing or self._reminder
        if self._reminder and self._moves >= FIRST_DIM_MOVE:
            footnote = self._reminder
        remark, footnote = self._advice or (self._remark, footnote)
        return [self._heading, self._cheer or remark, self._score, footnote, self._keys]

    def advise(self) -> None:
        self._advice = words.ADVICE.get(self.opponent, words.ADVICE[""])

    def hear(self, event: "events.Event") -> None:
        self._remark = _remark_on(event) or self._remark
        if isinstance(event, (events.GameStarted, events.Moved)):
            self._heading = words.THINKING if self.people else words.WATCHING
            self._keys = words.GAME_KEYS
        if isinstance(event, events.GameStarted):
            self._remark, self._cheer, self._advice = self._goal, "", None
        elif isinstance(event, events.Moved):
            self._remark = words.REASONS.get(event.reason, "")
            self._moves += 1
        elif isinstance(event, events.TurnBegan):
            wording = words.YOUR_TURN if self.people == 1 else words.SIDES_TURN
            self._heading = wording.format(_name(event.side, self._settings))
            self._keys = words.TURN_KEYS
        elif isinstance(event, events.Scored):
            self._score = self._worded(event)
        elif isinstance(event, events.GameEnded):
            self._end(event)
        elif isinstance(event, events.Learned):
            self._remark = self._lesson
        elif isinstance(event, events.BecameUnbeatable):
            self._cheer = words.UNBEATABLE
        elif isinstance(event, events.LevelSet):
            self._standing = words.LEVEL.format(event.level)
            self._cheer = words.BEST_LEVEL if event.is_best else ""
        elif isinstance(event, events.Counted) and self.opponent == "fair":
            self._standing = words.LEVEL.format(event.level)
        elif isinstance(event, events.Counted) and self.opponent == "learner":
            self._standing = words.TRICKS.format(event.tricks)
            if event.tricks is None:
                self._standing = words.FACTS.format(event.facts)

    def _end(self, ended: events.GameEnded) -> None:
        self._remark, self._moves = "", 0
        if self.people != 1:
            name = _name(ended.result, self._settings)
            winner = words.SIDE_WINS.format(name[0].upper() + name[1:])
            self._heading = words.NOBODY_WINS if ended.result == "tie" else winner
            self._remark = words.AGAIN if self.people else ""
        elif ended.result == "tie":
            self._heading, self._lesson = words.TIE, words.LEARNED_TIE
        elif ended.beat_a_person:
            self._heading, self._lesson = words.I_WIN, words.LEARNED_WIN
        else:
            self._heading, self._lesson = words.YOU_WIN, words.LEARNED_TRICK

    def _worded(self, score: events.Scored) -> str:
        row = words.SIDES_SCORE.format(score.x, score.o, score.ties)
        if self.people == 1:
            you, me = (score.x, score.o) if self._person_is_x else (score.o, score.x)
            row = words.OUR_SCORE.format(you, me, score.ties)
        return row if len(row) <= COLUMNS else row.replace("  ", " ").replace("Ties ", "=")


class PuzzleCaptions:
    def __init__(self, started: events.PuzzleStarted, settings: Settings) -> None:
        self._title = words.PUZZLE.format(started.name)
        self._color = _name("X", settings)
        self._moves_left = started.moves
        _, goal, reminder = words.RULES[started.rules]
        self._remark = self._reminder = reminder or goal
        self._heading = words.GET_READY.format(self._color)
        self._keys = words.PUZZLE_KEYS
        self._prize = ""

    def rows(self) -> list[str]:
        if self._prize:
            return self._prize.split("\n") + [words.NEXT_PUZZLE, self._keys]
        task = words.WIN_IN.format(self._moves_left) if self._moves_left > 1 else words.WIN_NOW
        return [self._title, self._heading, task, self._remark, self._keys]

    def hear(self, event: "events.Event") -> None:
        self._remark = _remark_on(event) or self._remark
        if isinstance(event, events.TurnBegan):
            self._heading, self._keys = words.YOUR_TURN.format(self._color), words.SOLVING_KEYS
        elif isinstance(event, events.Moved) and event.side == "X":
            self._heading, self._remark, self._keys = words.THINKING, words.RIGHT, words.PUZZLE_KEYS
            self._moves_left -= 1
        elif isinstance(event, events.Moved):
            self._remark = self._reminder
        elif isinstance(event, events.Solved):
            self._prize = words.PRIZES[event.prize].format(event.stars)
