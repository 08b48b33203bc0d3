"""What the little screen says, in a child's words. Its last row names the keys under it."""

from adafruit_ticks import ticks_add, ticks_diff

from engine import events, go
from engine.screens.menu import KEYS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.game_captions import GameCaptions

COLUMNS, ROWS = 21, 5
ASIDE_MS = 2000
PAGE_MS = 6000
MOST_PAGES = 6
WHOLE_SCREENS = {
    events.FORGETTING: "Forget all I learned?\n\nHold until all\nkeys are red.\nNo: let go now.",
    events.ASKED_TO_FORGET: "Forget all I learned?\n\nYes: the red key.\nNo: any other key.",
    events.TESTING_COLOR: "Wiring test\nAll keys: {}\nListen for beeps" + ("\n" + "#" * 21) * 2,
    events.TESTING_KEYS: "Wiring test\nPress every key.\nTurn, press the knob.\n\nHold a key: menu",
    events.TESTED_KEY: "Wiring test\nKey {}\n\n\nHold a key: menu",
    events.TESTED_KNOB: "Wiring test\nKnob turned {}\n\n\nHold a key: menu",
}


class Captions:
    def __init__(self, rules: str) -> None:
        self._rules = rules
        self._rows = ["", "     Tic-tac-toe", "", "", ""]
        self._game: GameCaptions | None = None
        self._opponent = ""
        self._tally = ""
        self._aside = ""  # It takes the last row for a moment.
        self._cover: list[str] = []  # the progress, while it is asked for
        self._pages: list[list[str]] = []  # warnings, which take the whole screen in turn
        self._until: int | None = None  # when the aside or page has been up for long enough
        self._changed = True

    def hear(self, event: "events.Event") -> None:
        kind = event[0]
        self._changed = True
        if kind == events.TOUCHED:
            self._aside, self._pages, self._until = "", [], None
        elif kind in WHOLE_SCREENS:
            self._rows, self._game = WHOLE_SCREENS[kind].format(*event[1:]).split("\n"), None
        elif kind in events.TROUBLES:
            self._pages = (self._pages + _pages("! " + event[1]))[-MOST_PAGES:]
        elif kind == events.MENU:
            self._open_menu(event[1])
        elif kind == events.RULES:
            self._rules = event[1]
            self._aside = "Old marks vanish" if event[1] == "vanishing" else "Marks stay put"
        elif kind == events.SOUND:
            self._aside = "Sound is on" if event[1] else "Sound is off"
        elif kind == events.FORGOT:
            self._aside = "I forgot everything"
        elif kind == events.COUNTED:
            self._tally = _tally(event[1], event[2])
            self._follow_game(event)
        elif kind == events.PROGRESS:
            self._cover = ["What I have learned", "", _tally(None, event[2])]
            self._cover += [] if event[1] is None else [self._tally]
        elif kind == events.PROGRESS_HIDDEN:
            self._cover = []
        else:
            self._follow_game(event)

    def have_changed(self, now: int) -> bool:
        if self._until is None:
            if self._pages or self._aside:
                self._until = ticks_add(now, PAGE_MS if self._pages else ASIDE_MS)
        elif ticks_diff(now, self._until) >= 0:
            self._aside, self._pages, self._until = "", self._pages[1:], None
            self._changed = True
        changed, self._changed = self._changed, False
        return changed

    def text(self) -> str:
        """All rows run together, each as wide as the screen."""
        rows = ((self._pages[0] if self._pages else self._cover or self._rows) + [""] * ROWS)[:ROWS]
        if self._aside and not self._pages:
            rows[-1] = self._aside
        return "".join([(row + " " * COLUMNS)[:COLUMNS] for row in rows])

    def _open_menu(self, opponent: str) -> None:
        chosen = [job for jobs in KEYS for job in jobs if job[3] == (go.CHOOSE, opponent)]
        if chosen and self._opponent not in ("", opponent):
            self._aside = self._aside or chosen[0][1]
        self._opponent, self._game = opponent, None
        names = [job[0].upper() if job in chosen else job[0] for job, _ in KEYS]
        self._rows = [_spread("vs " + opponent, "", self._rules)]
        self._rows += [_spread(*names[at : at + 3]) for at in (0, 3, 6)]
        self._rows.append(_spread("", "progress", "rules"))

    def _follow_game(self, event: "events.Event") -> None:
        if event[0] == events.STARTED and not self._game:
            from hardware.game_captions import GameCaptions

            self._game = GameCaptions(event[1:], self._rules == "vanishing")
            self._rows = self._game.rows
        if self._game:
            self._game.hear(event)
            if self._game.shows_tally:
                self._rows[3] = self._tally


def _tally(traps: int | None, facts: int) -> str:
    if traps is None:
        return f"I know {facts} move" + "s" * (facts != 1)
    return f"{traps} trap" + "s" * (traps > 1) + " left to find" if traps else "No traps left!"


def _spread(left: str, middle: str, right: str) -> str:
    """Three labels, over the three columns of keys."""
    row = left + " " * max(1, (COLUMNS - len(middle) + 1) // 2 - len(left)) + middle
    row = row.rstrip()
    return row + " " * max(1, COLUMNS - len(row) - len(right)) + right


def _pages(text: str) -> list[list[str]]:
    text = "".join([each if " " <= each <= "~" else "?" for each in text[:200]])
    rows = []
    while text:
        end = text.rfind(" ", 2, COLUMNS + 1) if len(text) > COLUMNS else -1
        end = end if end > 0 else COLUMNS
        rows.append(text[:end])
        text = text[end:].lstrip()
    return [rows[start : start + ROWS] for start in range(0, len(rows), ROWS)]
