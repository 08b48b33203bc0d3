import asyncio
import time
from contextlib import closing

import pytest

from support.rig import BLUE, FAINT, KEYS, MACROPAD, OFF, ORANGE, Rig, facts_in, flash_with
from tictactoe.common.memory.grids import pattern_of
from tictactoe.play.app import BoardApp
from tictactoe.play.player import VirtualPlayer
from tictactoe.play.symbols import symbol_for
from tictactoe.play.widgets import glow
from tictactoe.virtual.board import VirtualBoard


class Terminal:
    """Runs the app at 80×24, on a clock that the test advances."""

    def __init__(self, board):
        self.now = 0.0
        self.app = BoardApp(board, clock=lambda: self.now)

    def wait(self, seconds):
        for _ in range(round(seconds * 50)):
            self.now += 0.02
            self.app.catch_up()

    def run(self, script, size=(80, 24)):
        async def drive():
            async with self.app.run_test(size=size) as pilot:
                await script(pilot)

        asyncio.run(drive())


@pytest.fixture
def rig():
    return Rig(nvm=flash_with({("won", 16)}))


def test_clicks_letters_and_digits_play_and_the_keys_show_the_pixels(rig):
    terminal = Terminal(rig)

    async def script(pilot):
        await pilot.click("#B")
        await pilot.press("e", "A", "2")
        terminal.wait(0.5)
        assert rig.moves() == "EAB"
        shown = [terminal.app.query_one(f"#{key} Static").styles.background for key in "EAI"]
        assert shown == [glow(ORANGE), glow(BLUE), glow((0, 2, 4))]
        await pilot.press("escape")
        terminal.wait(0.1)
        assert rig.console[-1] == "menu learner"

    terminal.run(script)
    assert len({glow(light) for light in (ORANGE, BLUE, FAINT, OFF)}) == 4


@pytest.mark.parametrize("by", ["mouse", "keyboard"])
def test_a_key_can_be_held_long_enough_to_forget(rig, by):
    terminal = Terminal(rig)

    async def script(pilot):
        await (pilot.mouse_down("#G") if by == "mouse" else pilot.press("space", "g"))
        terminal.wait(5.2)
        await (pilot.mouse_up("#G") if by == "mouse" else pilot.press("space"))
        await pilot.press("e")
        terminal.wait(0.3)

    terminal.run(script)
    assert facts_in(rig.nvm.image) == set()


def test_everything_fits_and_typed_text_stays_text():
    terminal = Terminal(VirtualBoard(None))

    async def script(pilot):
        await pilot.press("tab", *"q:x:", "enter", "tab", "d")
        terminal.wait(0.5)
        await pilot.pause()
        picture = terminal.app.export_screenshot().replace("&#160;", " ")
        for text in ("friends", "other rules", "watch", "quit", "q:x:", "menu random"):
            assert text in picture
        (size,) = {terminal.app.query_one(f"#{key}").region.height for key in KEYS}
        assert size == 7

    terminal.run(script)


def test_the_virtual_macropad_by_mouse_and_keyboard():
    rig = Rig(board_id=MACROPAD)
    terminal = Terminal(rig)

    async def script(pilot):
        async def shown(seconds=0.3):
            terminal.wait(seconds)
            await pilot.pause()
            return terminal.app.export_screenshot().replace("&#160;", " ")

        await pilot.press("right")
        assert "vs perfect" in await shown()
        await pilot.click("#knob", offset=(1, 1))
        await pilot.click("#L")
        assert "vs learner  vanishing" in await shown()
        await pilot.press("a", "e")
        assert "♪ A 880 Hz" in await shown(0.2)
        await pilot.press("down", "j")
        await shown()
        assert rig.console[-2:] == ["speaker off", "menu learner"]
        assert terminal.app.query_one("#L").region.bottom <= 23

    terminal.run(script)


@pytest.mark.parametrize("board_id", ["raspberry_pi_pico", MACROPAD])
@pytest.mark.parametrize(
    "size", [(80, 14), (45, 24), (60, 12), (20, 4), (39, 12), (19, 24), (80, 3)]
)
def test_a_small_terminal_shows_every_key_or_says_what_it_needs(size, board_id):
    terminal = Terminal(VirtualBoard(None, board_id=board_id))
    needed = (39, 12) if board_id == MACROPAD else (20, 4)

    async def script(pilot):
        await pilot.press("b", "e")
        terminal.wait(0.5)
        await pilot.pause()
        shown = " ".join(strip.text for strip in terminal.app.screen._compositor.render_strips())
        if size[0] >= needed[0] and size[1] >= needed[1]:
            assert set(KEYS + "X") <= set(shown.split())
        else:
            assert "{}x{}".format(*needed) in shown

    terminal.run(script, size)


@pytest.mark.parametrize(
    "settings", ["", "TTT_BRIGHTNESS=100", "TTT_X_COLOR=teal\nTTT_O_COLOR=pink"]
)
def test_marks_and_cues_are_told_apart_without_colour(settings):
    def symbols(rig, ms=1300):
        """Returns, for each key, every symbol that it shows in that time."""
        frames = [[symbol_for(at, rig.settings, True) for at in frame] for frame in rig.film(ms)]
        return ["".join(sorted(set(key))) for key in zip(*frames)]

    rig = Rig(settings)
    rig.type("vanishing b aebdhi hint")
    assert symbols(rig) == ["x", "X", "·", "O", "o", " ?", "·", "X", "O"]
    rig.type("normal b e")
    assert symbols(rig) == [*"····X····"]
    known = {("won", pattern_of("O...X....")), ("lost", pattern_of(".O..X...."))}
    rig = Rig(settings, nvm=flash_with(known))
    assert [symbol_for(at, rig.settings, False) for at in rig.colors()[3:8]] == [*"···●·"]
    rig.type("a e")
    assert symbols(rig, 500) == [" +", " -", " +", " -", "X", " -", " +", " -", " +"]


def test_a_player_that_never_returns_is_named_and_the_terminal_still_answers(tmp_path, monkeypatch):
    monkeypatch.setattr("tictactoe.play.player.PATIENCE_SECONDS", 1)
    (tmp_path / "mine.py").write_text(
        "import time\ndef choose(p):\n    print('\\n[b]Hm')\n    while True: time.sleep(0.01)"
    )
    board = VirtualBoard(None, b"TTT_OPPONENT = mine")
    mine, terminal = VirtualPlayer(tmp_path / "mine.py", board, True, None), Terminal(board)

    async def script(pilot):
        terminal.wait(0.1)
        await pilot.press("c")
        shown, end = "", time.monotonic() + 60
        while "Q quits" not in shown and time.monotonic() < end:
            terminal.wait(0.1)
            await pilot.pause()
            lines = terminal.app.query_one("RichLog").lines
            shown = " ".join(" ".join(line.text for line in lines).split())
        assert "[b]Hm" in shown and "line 4: it is still there" in shown

    with closing(mine):
        terminal.run(script)


def test_a_board_whose_pixels_have_no_pin_is_dark_and_says_why():
    settings = b"TTT_KEY_PINS = D2 D3 D4 D5 D6 D7 D8 D9 D10"
    terminal = Terminal(VirtualBoard(None, settings, board_id="adafruit_qtpy_rp2040"))

    async def script(pilot):
        terminal.wait(0.5)
        await pilot.pause()
        assert terminal.app.query_one("#A Static").styles.background == glow(OFF)
        assert "TTT_PIXEL_PIN" in terminal.app.export_screenshot()

    terminal.run(script)
