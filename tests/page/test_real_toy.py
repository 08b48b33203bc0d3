"""Connect, and copying both ways, over a stand-in for Web Serial."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from dev.emulator.flashed import flashed_drive, uf2_of
from dev.emulator.pico import Pico
from support.cable import emulated_toy, old_toy, virtual_toy
from support.folders import SAMPLES
from support.needs import need
from support.rig import NORMAL_FACTS, facts_in, flash_with
from tictactoe.common.memory.backup import read_backup
from tictactoe.common.memory.names import facts_named, names_of
from tictactoe.common.virtual.flash import ERASED, Flash

PORT = Path(__file__).with_name("port.js").read_text()
IN_PAGE = {("won", 16), ("sure", 1), ("star", 0), ("star", 80)}
ON_TOY = {("won", 16), ("tied", 16), ("doomed", 3), ("star", 12)}
SAMPLE = read_backup((SAMPLES / "backup-v3.txt").read_bytes(), "the sample")
# The emulator is slower than a board, so the page's clock is slowed too.
PATIENT = "const now = performance.now.bind(performance); performance.now = () => now() / 100;"


@pytest.fixture
def room(open_tab):
    """Opens the room. The tab's `board` is on the far end of the cable, and can be replaced."""

    def enter(board, in_page=IN_PAGE, script=""):
        stored = {f"tictactoe fact {name}": "1" for name in names_of(in_page)}
        tab = open_tab("#toy", PORT + script, stored | {"tictactoe name": "Zoé <b>"})
        tab.board = board

        def exchange(typed):
            output = tab.board(bytes(typed))
            return None if output is None else list(output)

        tab.page.expose_function("exchange", exchange)
        return tab

    return enter


def press(tab, button, *words):
    tab.button(button)
    for each in words:
        expect(tab.page.locator(".outcome")).to_contain_text(each, timeout=120_000)
    expect(tab.page.locator("[aria-disabled]")).to_have_count(0, timeout=120_000)


def stored_facts(tab):
    keys = tab.page.evaluate("Object.keys(localStorage)")
    return facts_named([key[15:] for key in keys if key.startswith("tictactoe fact ")])


def counts(tab):
    return [row.split("\t") for row in tab.page.locator(".counts tbody tr").all_inner_texts()]


def test_both_copies_only_add_and_say_whose_memory_it_is(room):
    flash = flash_with(ON_TOY)
    tab = room(virtual_toy(flash, typed=b"i\n"))  # It prints a game of its own meanwhile.
    press(tab, "Connect", "Connected")
    assert counts(tab)[0] == ["Zoé <b>, in this page", "2", "2"] and counts(tab)[1][1] == "1"
    assert stored_facts(tab) == IN_PAGE and not facts_in(flash.image) & IN_PAGE - ON_TOY
    assert tab.page.evaluate("port.rates") == [115200]
    assert tab.page.evaluate("port.vendors") == [0x239A, 0x2E8A, 0x2886, 0x16D0]
    press(tab, "Copy to the toy", "Added 2 stars and 1 fact from Zoé <b>'s memory to the toy.")
    assert facts_in(flash.image) >= IN_PAGE | ON_TOY and stored_facts(tab) == IN_PAGE
    press(tab, "Copy to the page", "Added 1 star and 2 facts to Zoé <b>'s memory")
    assert IN_PAGE | ON_TOY <= stored_facts(tab) <= facts_in(flash.image) and flash.erases == 0
    press(tab, "Copy to the toy", "Added nothing new from")
    tab.button("Disconnect")
    tab.page.wait_for_function("() => !port.isOpen")
    tab.enter("Puzzles")
    tab.says(".star-count", "3 of 81")


def test_each_child_has_a_separate_memory(room):
    flash = flash_with(ON_TOY)
    tab = room(virtual_toy(flash), script=PATIENT)
    press(tab, "Connect", "Connected")
    tab.page.evaluate("port.isStalled = true")
    tab.button("Copy to the page")
    tab.who("Add a name", name="Ben")
    tab.page.evaluate("port.isStalled = false")
    tab.says(".outcome", "Nothing was copied, as somebody else is playing now")
    press(tab, "Copy to the toy", "Added nothing new from Ben's")
    press(tab, "Copy to the page", "Added 1 star and 3 facts to Ben's")
    assert facts_in(flash.image) == ON_TOY and stored_facts(tab) == IN_PAGE
    tab.who()
    tab.page.get_by_role("dialog").get_by_role("button", name="Zoé").click()
    expect(tab.page.locator(".room")).not_to_contain_text("Ben")


def test_a_toy_that_learns_one_of_them_meanwhile_is_not_called_faulty(room):
    toy = virtual_toy(flash := Flash())
    its_own = b"memory add won 16 end\r"  # Its answer is dropped, as a game would give none.

    def board(data):
        if b"add won" in data:
            toy(its_own)
        return toy(data)

    tab = room(board)
    press(tab, "Connect", "Connected")
    press(tab, "Copy to the toy", "Added 2 stars and 2 facts")
    assert facts_in(flash.image) == IN_PAGE and not tab.page.locator(".outcome li").count()


@pytest.mark.parametrize(
    ("refusal", "words"),
    [
        ({"choose": "NotFoundError"}, "No toy was chosen"),
        ({"choose": "NotFoundError"}, "If no list appeared, this browser is forbidden"),
        ({"choose": "SecurityError"}, "does not allow"),
        ({"open": "NetworkError"}, "Close any other tab or program"),
    ],
)
def test_no_toy_or_a_busy_port_and_then_it_works(room, refusal, words):
    tab = room(virtual_toy(Flash()))
    tab.page.evaluate("(refusal) => { port.refusals = refusal }", refusal)
    press(tab, "Connect", words)
    tab.page.evaluate("port.refusals = {}")
    press(tab, "Connect", "Connected")


@pytest.mark.parametrize(
    ("board", "words"),
    [
        (lambda data: b"", "not running the game"),
        (lambda data: b"\xff\xfe<b>21.5 degrees\r\n", "not running the game"),
        (lambda data: b"\r\n>>> " * bool(data), "not running the game"),
        (lambda data: b"memory facts flash won 1 tied lost end\r\n", "not understood"),
    ],
    ids=["silent", "chatty", "at its prompt", "garbled"],
)
def test_a_board_that_runs_something_else_is_let_go(room, board, words):
    tab = room(board)
    press(tab, "Connect", words)
    assert not tab.page.evaluate("port.isOpen") and stored_facts(tab) == IN_PAGE
    tab.board = virtual_toy(Flash())
    press(tab, "Connect", "Connected")


def test_a_toy_at_its_prompt_is_started_again(room):
    def at_prompt(data):
        if b"\x04" in data:
            tab.board = virtual_toy(flash_with(ON_TOY))
        return b"\r\n>>> " * (b"\r" in data)

    tab = room(at_prompt)
    press(tab, "Connect", "Connected", "stopped at its >>> prompt")
    assert counts(tab)[1] == ["The toy", "1", "3"]


def test_an_older_game_is_told_to_update_and_then_has_all_its_memory(room):
    flash = Flash(image := (SAMPLES / "nvm-v2.bin").read_bytes())
    tab = room(old_toy(flash, ["normal", "vanishing"]))
    press(tab, "Connect", "older game", "Put the new game on it", "What it has learned stays")
    assert flash.image == image and tab.find("Copy to the toy").count() == 0
    tab.board = virtual_toy(flash)
    press(tab, "Connect", "Connected")
    press(tab, "Copy to the page", "in this page.")
    assert stored_facts(tab) == IN_PAGE | facts_in(image)


@pytest.mark.parametrize("fault", ["no flash", "a spoiled byte"])
def test_a_toy_that_cannot_save_is_never_said_to_have(room, fault):
    flash = flash_with({("tied", 16)})
    flash.image[487] = 0x12  # where the first star goes
    tab = room(virtual_toy(None if fault == "no flash" else flash))
    press(tab, "Connect", "Connected")
    left = "2 stars and 2 facts" if fault == "no flash" else "2 stars"
    press(tab, "Copy to the toy", "cannot save", f"The other {left} must wait")
    assert stored_facts(tab) == IN_PAGE


def test_a_newer_memory_is_left_alone(room):
    flash = Flash(newer := b"TTTMEM\x02\xfd" + ERASED[8:])
    tab = room(virtual_toy(flash))
    press(tab, "Connect", "newer format", "newest version of this page")
    assert flash.image == newer and tab.find("Copy to the toy").count() == 0


def test_a_cable_pulled_in_either_copy_and_the_copy_repeated(room):
    flash = flash_with(ON_TOY)
    tab = room(virtual_toy(flash, unplug=lambda: flash.programs > 50), NORMAL_FACTS)
    press(tab, "Connect", "Connected")
    press(tab, "Copy to the toy", "unplugged. Nothing is lost")
    expect(tab.find("Connect")).to_be_focused()
    assert ON_TOY < facts_in(flash.image) < ON_TOY | NORMAL_FACTS
    toy = tab.board = virtual_toy(flash)
    press(tab, "Connect", "Connected")
    tab.board = lambda data: None if b"800" in data else toy(data)
    press(tab, "Copy to the page", "unplugged")
    assert stored_facts(tab) == NORMAL_FACTS
    tab.board = virtual_toy(flash)
    press(tab, "Connect", "Connected")
    press(tab, "Copy to the toy", "to the toy.")
    press(tab, "Copy to the page", "in this page.")
    assert facts_in(flash.image) == stored_facts(tab) == ON_TOY | NORMAL_FACTS and not flash.erases
    tab.board = lambda data: None
    tab.says(".outcome", "unplugged")


def test_android_is_told_of_bluetooth_and_not_of_the_cable(room):
    android = "Object.defineProperty(navigator, 'userAgent', { value: 'Linux; Android 15' });"
    tab = room(virtual_toy(Flash()), script=android + "port.refusals.choose = 'NotFoundError';")
    press(tab, "Connect", "only Bluetooth")
    assert "cable" not in tab.page.locator(".outcome").inner_text()


def test_the_buffer_is_large_and_an_overrun_does_not_disconnect(room):
    tab = room(virtual_toy(flash_with(ON_TOY)))
    press(tab, "Connect", "Connected")
    tab.page.evaluate("port.overruns = 2")
    tab.page.wait_for_function("() => !port.overruns || !port.isOpen")
    expect(tab.find("Copy to the page")).to_be_visible()
    press(tab, "Copy to the page", "Added 1 star and 2 facts")
    assert tab.page.evaluate("port.bufferSize") >= 1 << 16
    tab.button("Disconnect")
    tab.page.wait_for_function("() => !port.isOpen")


def test_a_browser_with_no_web_serial_says_which_have_it(open_tab):
    tab = open_tab("#toy", "delete Navigator.prototype.serial")
    tab.says(".room", re.compile("Chrome, Edge and Firefox 151"))
    assert tab.find("Connect").count() == 0


def test_with_real_circuitpython_that_was_stopped(room, tmp_path):
    need("CIRCUITPY_UF2")
    pico = Pico(uf2_of("CIRCUITPY_UF2"), flashed_drive(tmp_path / "drive"))
    pico.nvm = bytes(flash_with(ON_TOY).image)
    pico.run(8000, until="menu learner")
    pico.type("\x03")
    pico.run(1000, until="Press any key")
    tab = room(emulated_toy(pico), SAMPLE, PATIENT)
    press(tab, "Connect", "Connected", "stopped at its >>> prompt")
    press(tab, "Copy to the toy", "to the toy.")
    press(tab, "Copy to the page", "in this page.")
    assert facts_in(pico.nvm) == stored_facts(tab) == ON_TOY | SAMPLE
    assert "erase" not in pico.nvm_operations
