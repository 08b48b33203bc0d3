"""The virtual board in a terminal: nine glowing keys, the menu's legend and the console."""

import time
from collections.abc import Callable

from rich.text import Text
from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding
from textual.color import Color
from textual.containers import Grid, Horizontal, Vertical
from textual.widgets import Input, RichLog, Static

from tictactoe.virtual.board import Rgb, VirtualBoard
from tictactoe.virtual.fingers import Fingers

from engine.rules import LETTERS
from engine.screens.menu import KEYS

HINTS = (
    "[b]A-I[/], [b]1-9[/] or click   [b]Space[/] hold a key   "
    "[b]Esc[/] menu   [b]Tab[/] console   [b]Q[/] quit"
)
UNLIT = Color(24, 24, 30)
FULL_GLOW = 77  # the brightest byte at the default brightness
LONGEST_FRAME_MS = 250  # After the laptop has slept, do not catch up.


def glow(light: Rgb) -> Color:
    """A keycap lit by these pixel bytes. The eye sees a dim LED as brighter than its number."""
    peak = max(light)
    if not peak:
        return UNLIT
    hue = Color(*(round(255 * (channel / peak) ** 0.8) for channel in light))
    return UNLIT.blend(hue, min(1, peak / FULL_GLOW) ** 0.6)


class Key(Vertical):
    """A keycap, with its light spilling around it."""

    def __init__(self, letter: str, fingers: Fingers) -> None:
        self._cap = Static(letter)
        super().__init__(self._cap, id=letter)
        self.letter = letter
        self._fingers = fingers
        self._light: Rgb | None = None

    def shine(self, light: Rgb) -> None:
        self.set_class(self._fingers.held == self.letter, "held")
        if light != self._light:
            self._light = light
            self._cap.styles.background = glow(light)
            self.styles.background = UNLIT.blend(glow(light), 0.25)

    def on_mouse_down(self) -> None:
        self.app.set_focus(None)
        self.capture_mouse()  # so that letting go counts wherever the pointer has gone
        self._fingers.hold(self.letter)

    def on_mouse_up(self) -> None:
        self.release_mouse()
        self._fingers.let_go()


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
    #toy { max-width: 120; }
    #keys { width: 11fr; grid-size: 3; padding: 0 1; }
    Key { padding: 1 2; }
    Key.held { padding: 2 3; }
    Key Static { height: 100%; content-align: center middle; text-style: bold; color: auto 70%; }
    #side { width: 9fr; padding-right: 1; }
    #legend, RichLog, Input { border: round #4a4a58; border-title-color: #a0a0b0; }
    #legend { height: 5; color: #c8c8d4; }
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
        self._keys = [Key(letter, self._fingers) for letter in LETTERS]
        self._log_view = RichLog(wrap=True, min_width=1, max_lines=1000)
        self._log_view.can_focus = False
        self._log_view.border_title = "console"
        self._toy = Horizontal(id="toy")
        self._hints = Static(HINTS, id="hints")

    def compose(self) -> ComposeResult:
        cells = [
            f"[b]{letter}[/] {key[0]:{width}}"
            for letter, key, width in zip(LETTERS, KEYS, (7, 11, 1) * 3)
        ]
        rows = [" ".join(cells[start : start + 3]) for start in (0, 3, 6)]
        legend = Static("\n".join(rows), id="legend")
        legend.border_title = "in the menu"
        with self._toy:
            yield Grid(*self._keys, id="keys")
            yield Vertical(
                legend, self._log_view, Input(placeholder="Tab, then type: help"), id="side"
            )
        yield self._hints

    def on_mount(self) -> None:
        self._board.run(0)  # Power on now, or a key typed ahead would start the wiring test.
        self.set_interval(1 / 50, self.catch_up)

    def on_resize(self, event: events.Resize) -> None:
        key_height = min(11, (event.size.height - 1) // 3)  # so that all three rows are equal
        self._toy.styles.height = 3 * key_height

    def catch_up(self) -> None:
        """Run the board for the time that has passed, and show what it did."""
        elapsed_ms = int((self._clock() - self._ran_at) * 1000)
        if elapsed_ms > 0:
            started = self._board.chip.now
            self._fingers.run(min(elapsed_ms, LONGEST_FRAME_MS))
            self._ran_at += max(elapsed_ms, self._board.chip.now - started) / 1000
        for key, light in zip(self._keys, self._board.colors()):
            key.shine(light)
        for line in self._board.read_lines():
            self._log_view.write(Text(line, style=_style_of(line)))

    def on_key(self, event: events.Key) -> None:
        if self.focused:
            if event.key == "escape":
                self.set_focus(None)
            return
        typed = (event.character or "").upper()
        letter = dict(zip("123456789" + LETTERS, LETTERS * 2)).get(typed)
        if letter:
            (self._fingers.hold if self._hold_next else self._fingers.tap)(letter)
            self._hold_next = False
        elif event.key == "space":
            self._hold_next = not (self._hold_next or self._fingers.held)
            self._fingers.let_go()
        elif event.key == "escape":
            self._board.chip.serial.send(b"menu\n")
        self._hints.update(self._hint())

    def action_toggle_console(self) -> None:
        self.set_focus(None if self.focused else self.query_one(Input))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._board.chip.serial.send(event.value.encode(errors="replace") + b"\n")
        event.input.clear()

    def _hint(self) -> str:
        if self._hold_next:
            return "Now type the key to hold"
        if self._fingers.held:
            return f"Holding [b]{self._fingers.held}[/]: [b]Space[/] lets go"
        return HINTS


def _style_of(line: str) -> str:
    styles = {"result": "bold", "learned": "#40e070", "warning": "#ffd040", "error": "#ff6060"}
    return styles.get(line.split()[0], "#a0a0b0" if line.startswith("turn") else "")
