"""The virtual board in a terminal: its glowing keys, the menu's legend and the console."""

import time
from collections.abc import Callable

from rich.text import Text
from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding
from textual.containers import Grid, Horizontal, Vertical
from textual.widgets import Input, RichLog, Static

from tictactoe.play.fingers import Fingers
from tictactoe.play.symbols import LEGEND, symbol_for
from tictactoe.play.widgets import Key, Speaker, TopOfPad
from tictactoe.virtual.board import KEY_NAMES, VirtualBoard

from engine.opponents import OWN_PLAYER
from engine.rules import LETTERS
from engine.screens.menu import KEYS, Job
from hardware.game_captions import display_name
from hardware.own_player import FILE

FEW_HINTS = "[b]Esc[/] menu  [b]Q[/] quit"
HINTS = (
    "[b]A-I[/], [b]1-9[/] or click   [b]Space[/] hold a key   "
    "[b]Esc[/] menu   [b]Tab[/] console   [b]Q[/] quit"
)
PAD_HINTS = (
    "[b]A-L[/] or click  [b]Space[/] hold  [b]← →[/] knob  [b]↓[/] press it  "
    "[b]Esc[/] menu  [b]Tab[/] console  [b]Q[/] quit"
)
IN_GAME, OUT_OF_GAME = ("game ", "turn "), ("menu ", "test ", "stars ", "puzzle ")
SIDE_COLUMNS = 39
LONGEST_FRAME_MS = 250  # After the laptop has slept, do not catch up.


def legend(has_own_player: bool) -> str:
    """Returns the menu's legend: what pressing each key does, and under it what holding does."""

    def label(job: Job) -> str:
        return display_name(job.name) if has_own_player or job.name != OWN_PLAYER else ""

    rows = []
    for start in (0, 3, 6):
        keys = list(zip(LETTERS, KEYS))[start : start + 3]
        rows.append(" ".join(f"[b]{letter}[/] {label(key.press):9}" for letter, key in keys))
        holds = [label(key.hold) for _, key in keys]
        if any(holds):
            rows.append("[i #8a8a9a]" + " ".join(f"{name:11}" for name in holds) + "[/]")
    return "\n".join(row.rstrip() for row in rows)


class BoardApp(App[None]):
    TITLE = "tic-tac-toe"
    ALLOW_SELECT = False
    AUTO_FOCUS = None
    ENABLE_COMMAND_PALETTE = False
    BINDINGS = [
        Binding("q,Q", "quit"),
        Binding("ctrl+c", "quit", priority=True),
        Binding("tab", "toggle_console", priority=True),
    ]
    CSS = """
    Screen { background: #0b0b0f; align: center middle; }
    #toy { max-width: 104; }
    #pad { width: 1fr; padding: 0 1; }
    #keys { grid-size: 3; height: 1fr; }
    #top { height: 7; }
    #oled { width: 25; height: 7; padding: 0 1; border: round #4a4a58; background: #000; }
    #knob { height: 3; margin-top: 1; border: round #a0a0b0; text-align: center; }
    #speaker { height: 1; text-align: center; color: #ffd040; }
    Key { padding: 1 2; }
    Key.held { padding: 1 3; }
    .small Key { padding: 0 1 1 1; }
    .small Key.held { padding: 0 2 1 2; }
    .flat Key, .flat Key.held { padding: 0 1; }
    .narrow #side, .low #legend { display: none; }
    #cramped { display: none; }
    Key Static { height: 100%; content-align: center middle; text-style: bold; color: auto 70%; }
    #side { width: 39; padding-right: 1; }
    #legend, RichLog, Input { border: round #4a4a58; border-title-color: #a0a0b0; }
    RichLog { border-subtitle-color: #a0a0b0; }
    #legend { height: auto; color: #c8c8d4; }
    RichLog { height: 1fr; background: transparent; overflow-x: hidden; scrollbar-size: 0 0; }
    Input { background: transparent; padding: 0; }
    Input:focus { border: round #ff9a40; }
    #hints { dock: bottom; height: 1; text-align: center; color: #a0a0b0; }
    """

    def __init__(self, board: VirtualBoard, clock: Callable[[], float] = time.monotonic) -> None:
        super().__init__()
        self._board = board
        self._clock = clock
        self._ran_at = clock()
        self._fingers = Fingers(board)
        self._hold_next = False
        self.should_end: Callable[[], bool] = lambda: False
        self._letters = "".join(KEY_NAMES[: len(board.colors())])
        self._keys = [Key(letter, self._fingers) for letter in self._letters]
        self._speaker = Speaker(board)
        self._top = TopOfPad(board, self._fingers, self._speaker) if board.parts.display else None
        self._usual_hints = PAD_HINTS if self._top else HINTS
        self._log_view = RichLog(wrap=True, min_width=1, max_lines=1000)
        self._log_view.can_focus = False
        self._log_view.border_title = "console"
        self._log_view.border_subtitle = LEGEND
        self._toy = Horizontal(id="toy")
        self._hints = Static(self._usual_hints, id="hints")
        self._cramped = Static(id="cramped")
        self._in_game = False

    def compose(self) -> ComposeResult:
        jobs = Static(legend(FILE in self._board.files), id="legend")
        jobs.border_title = "in the menu: press, and hold"
        typing = Input(placeholder="Tab, then type: help")
        with self._toy:
            yield Vertical(
                *[self._top] if self._top else [], Grid(*self._keys, id="keys"), id="pad"
            )
            below = [] if self._top else [self._speaker]
            yield Vertical(jobs, self._log_view, typing, *below, id="side")
        yield self._cramped
        yield self._hints

    def on_mount(self) -> None:
        self._board.run(0)  # Power on now, or a key typed ahead would start the wiring test.
        self.set_interval(1 / 50, self.catch_up)

    def on_resize(self, event: events.Resize) -> None:
        width, height = event.size
        rows, top, pad_width = len(self._keys) // 3, *((7, 39) if self._top else (0, 20))
        key_height = min(9, (height - 1 - top) // rows)  # so that all rows are equal
        self._toy.styles.height = max(0, top + rows * key_height)
        self._toy.set_class(key_height < 5, "small")
        self._toy.set_class(key_height < 2, "flat")
        self._toy.set_class(height < 18, "low")
        self._toy.set_class(width < pad_width + SIDE_COLUMNS, "narrow")
        self._toy.display = key_height >= 1 and width >= pad_width
        self._cramped.display = not self._toy.display
        self._cramped.update(f"Make this window {pad_width}x{top + rows + 1} or larger.")
        self.call_after_refresh(lambda: self._hints.update(self._hint()))

    def catch_up(self) -> None:
        """Runs the board for the time that has passed, and shows what it did."""
        if self.should_end():
            self.exit()
        elapsed_ms = int((self._clock() - self._ran_at) * 1000)
        if elapsed_ms > 0:
            started = self._board.chip.now
            self._fingers.run(min(elapsed_ms, LONGEST_FRAME_MS))
            self._ran_at += max(elapsed_ms, self._board.chip.now - started) / 1000
        for line in self._board.read_lines():
            self._log_view.write(Text(line, style=_style_of(line)))
            if line.startswith(IN_GAME + OUT_OF_GAME):
                self._in_game = line.startswith(IN_GAME)
        for key, light in zip(self._keys, self._board.colors()):
            key.shine(
                light,
                symbol_for(light, self._board.settings, self._in_game and key.letter in LETTERS),
            )
        self._speaker.catch_up()
        if self._top:
            self._top.catch_up()

    def on_key(self, event: events.Key) -> None:
        if self.focused:
            if event.key == "escape":
                self.set_focus(None)
            return
        typed = (event.character or "").upper()
        letter = dict(zip("123456789" + self._letters, LETTERS + self._letters)).get(typed)
        if letter:
            (self._fingers.hold if self._hold_next else self._fingers.tap)(letter)
            self._hold_next = False
        elif event.key == "space":
            self._hold_next = not (self._hold_next or self._fingers.held)
            self._fingers.let_go()
        elif event.key in ("left", "right") and self._top:
            self._board.turn_knob(1 if event.key == "right" else -1)
        elif event.key == "down" and self._top:
            self._fingers.tap("knob")
        elif event.key == "escape":
            self._board.chip.serial.send(b"menu\n")
        self._hints.update(self._hint())

    def action_toggle_console(self) -> None:
        can_type = not self.focused and not self._toy.has_class("narrow")
        self.set_focus(self.query_one(Input) if can_type else None)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._board.chip.serial.send(event.value.encode(errors="replace") + b"\n")
        event.input.clear()

    def _hint(self) -> str:
        if self._hold_next:
            return "Now type the key to hold"
        if self._fingers.held:
            return f"Holding [b]{self._fingers.held}[/]: [b]Space[/] lets go"
        return self._usual_hints if self.size.width >= 80 else FEW_HINTS


def _style_of(line: str) -> str:
    styles = {
        "result": "bold",
        "learned": "#40e070",
        "solved": "bold #ffc000",
        "warning": "#ffd040",
        "error": "#ff6060",
    }
    return styles.get(line.partition(" ")[0], "#a0a0b0" if line.startswith("turn") else "")
