"""Chooses the words on the display. The last row labels the three keys under it."""

from adafruit_ticks import ticks_add, ticks_diff
from micropython import const

from engine import events
from engine.screens.menu import KEYS, jobs_choosing
from engine.settings import Settings
from hardware import COLUMNS, ROWS, error_location, words
from hardware.game_captions import GameCaptions, PuzzleCaptions, display_name

_ASIDE_MS = const(2000)
_PAGE_MS = const(6000)
_MOST_PAGES = const(6)
_ADVISE_AFTER = const(4)  # games in a row with no win
WHOLE_PAGES: dict[type, str] = {
    events.ColorTested: words.TEST_COLOR,
    events.KeyTested: words.TEST_KEY,
    events.KnobTested: words.TEST_KNOB,
}


class Captions:
    """Follows the events, and keeps the rows that the display should show."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._rules = settings.rules
        self._opponent = settings.opponent
        self._rows: list[str] = []
        # It supplies the rows during a game or a puzzle.
        self._game: GameCaptions | PuzzleCaptions | None = None
        self._winless = ("", 0)  # against which opponent, and for how many games
        self._aside = ""  # a note that replaces the last row for a moment
        self._aside_ms = _ASIDE_MS
        self._cover: list[str] = []  # the progress, which covers the other rows while it is open
        self._troubles: list[list[str]] = []  # pages of warnings, which fill the display in turn
        self._until: int | None = None  # when the aside or the warning expires
        self._changed = True

    def hear(self, event: "events.Event") -> None:
        self._changed = True
        if isinstance(event, events.Touched):
            self._aside, self._troubles, self._until = "", [], None
        elif isinstance(event, events.TROUBLES):
            self._until = self._until if self._troubles else None
            self._troubles = (self._troubles + _pages("! " + event.text))[-_MOST_PAGES:]
        elif isinstance(event, events.Crashed):
            self._troubles = _pages(f"! {event.trace[-1]} ({error_location(event.trace)})")
        elif isinstance(event, events.MenuOpened):
            self._open_menu(event.opponent)
        elif isinstance(event, events.RulesChosen):
            self._rules = event.name
            self._say_aside(words.RULES[event.name][0])
        elif isinstance(event, events.SoundSwitched):
            self._say_aside(words.SOUND.format(display_name(event.state)))
        elif isinstance(event, events.Forgot):
            self._say_aside(words.FORGOT, _PAGE_MS)
        elif isinstance(event, events.Kept):
            self._say_aside(words.TOO_SOON if event.is_too_soon else words.KEPT, _PAGE_MS)
        elif isinstance(event, events.ProgressShown):
            tricks = "" if event.tricks is None else words.TRICKS.format(event.tricks)
            self._cover = [words.PROGRESS, words.STARS.format(event.stars), tricks]
            self._cover.append(words.FACTS.format(event.facts))
            self._cover.append(words.UNBEATABLE if event.traps == 0 else "")
        elif isinstance(event, events.ProgressHidden):
            self._cover = []
        elif isinstance(event, events.GameStarted) and not self._game:
            self._game = GameCaptions(event, self._rules, self._settings)
        elif isinstance(event, events.PuzzleStarted):
            self._game = PuzzleCaptions(event, self._settings)
        elif isinstance(event, events.GameEnded):
            self._count_winless(event)
        elif page := _page_for(event):
            self._rows, self._game = page.split("\n"), None
        if self._game:
            self._game.hear(event)

    def have_changed(self, now: int) -> bool:
        """Expires old notes, and returns whether the rows have changed since the last call."""
        if self._until is None:
            if self._troubles or self._aside:
                self._until = ticks_add(now, _PAGE_MS if self._troubles else self._aside_ms)
        elif ticks_diff(now, self._until) >= 0:
            self._aside, self._troubles, self._until = "", self._troubles[1:], None
            self._changed = True
        changed, self._changed = self._changed, False
        return changed

    def text(self) -> str:
        """Returns all the rows as one string, each padded to the width of the display."""
        rows = self._cover or (self._game.rows() if self._game else self._rows)
        rows = ((self._troubles[0] if self._troubles else rows) + [""] * ROWS)[:ROWS]
        if self._aside and not (self._troubles or self._cover):
            rows[-1] = self._aside
        return "".join([(row + " " * COLUMNS)[:COLUMNS] for row in rows])

    def _count_winless(self, ended: events.GameEnded) -> None:
        """Counts a person's games without a win, and gives advice after too many."""
        if isinstance(self._game, GameCaptions) and self._game.people == 1:
            opponent, games = self._winless
            games = games + 1 if opponent == self._game.opponent else 1
            has_won = ended.result != "tie" and not ended.beat_a_person
            self._winless = (self._game.opponent, 0 if has_won else games)
            if self._winless[1] >= _ADVISE_AFTER:
                self._game.advise()

    def _say_aside(self, text: str, ms: int = _ASIDE_MS) -> None:
        self._aside, self._aside_ms, self._until = text, ms, None

    def _open_menu(self, opponent: str) -> None:
        is_confirming = self._aside and self._until is None  # An aside is waiting to be shown.
        if opponent != self._opponent and not is_confirming:
            self._say_aside(words.NOTES.get(opponent, ""))
        self._opponent, self._game = opponent, None
        names = [display_name(key.press.name) for key in KEYS]
        for square in jobs_choosing(opponent):
            names[square] = display_name(opponent).upper()
        self._rows = [
            _spread(words.VERSUS.format(display_name(opponent)), "", display_name(self._rules))
        ]
        self._rows += [_spread(*names[start : start + 3]) for start in (0, 3, 6)]
        self._rows.append(words.MENU_KEYS)


def _page_for(event: "events.Event") -> str:
    """Returns the page for an event that fills the whole display, or "" for any other."""
    if isinstance(event, events.MapOpened):
        cells = [words.MAP_LEVEL.format(*level) for level in enumerate(event.stars, 1)]
        rows = [_spread(*cells[start : start + 3]) for start in (0, 3, 6)]
        return "\n".join([words.MAP.format(sum(event.stars))] + rows + [words.GAME_KEYS])
    if isinstance(event, events.Forgetting):
        warning = words.STARS_GO_TOO if event.stars else ""
        return "\n".join([words.FORGET, warning, words.FORGET_STEPS[event.step]])
    if isinstance(event, events.TestingKeys):
        return words.TEST_KEYS
    page = WHOLE_PAGES.get(type(event), "")
    return page and page.format(display_name(str(event[0])))


def _spread(left: str, middle: str, right: str) -> str:
    """Returns a row with three labels, one over each column of keys."""
    row = left + " " * max(1, (COLUMNS - len(middle) + 1) // 2 - len(left)) + middle
    row = row.rstrip()
    return row + " " * max(1, COLUMNS - len(row) - len(right)) + right


def _pages(text: str) -> list[list[str]]:
    """Wraps the text into rows, and returns them in groups that each fill the display."""
    text, rows = text[:200], []
    while text:
        end = text.rfind(" ", 2, COLUMNS + 1) if len(text) > COLUMNS else -1
        end = end if end > 0 else COLUMNS
        rows.append(text[:end])
        text = text[end:].lstrip()
    return [rows[start : start + ROWS] for start in range(0, len(rows), ROWS)]
