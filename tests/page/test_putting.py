"""The button "Put the game on it", on a real folder that stands in for a board's drive."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from dev.browser import CHROMIUM, UNHURRIED, WITHOUT_EXTRAS
from dev.emulator.flashed import VARIABLES, uf2_of
from dev.emulator.keypads import TrellisPico
from support.folders import files_in, make_drive, write_files
from support.needs import need
from support.old_drives import put_frozen_game, put_older_source
from support.tab import Tab

DRIVE = Path(__file__).with_name("drive.js").read_text()
PREFERENCES = {
    # Chromium would ask before it lets a page write, and a test cannot answer that.
    "profile": {"default_content_setting_values": {"file_system_write_guard": 1}},
    "safebrowsing": {"enabled": False},  # It would ask a server about every file.
}
THEIRS = {
    "code.py": b"print('my own')\n",
    "code.txt": b"outranks",
    "boot.py": b"# boots",
    "main.py": b"# main",
    "code-kept.py": b"earlier",
    "hardware": b"a file, where a folder must go",
    "settings.toml": b"SECRET = 1",
    "lib/other.mpy": b"C\x06other",
    "lib/adafruit_seesaw/seesaw.mpy": b"C\x06theirs",
    "lib/adafruit_seesaw/rotaryio.mpy": b"C\x06theirs too",
    "lib/neopixel/__init__.py": b"a package wins over a file",
    "lib/neopixel/deep/\N{SNOWMAN} &amp;.wav": bytes(range(256)) * 5000,
}
BOARD = "Adafruit CircuitPython {} on 2026-01-01; A with {}\r\nBoard ID:{}\r\n"


@pytest.fixture(scope="module")
def profile(browser, tmp_path_factory):
    folder = write_files(
        tmp_path_factory.mktemp("profile"), {"Default/Preferences": json.dumps(PREFERENCES)}
    )
    options = {"executable_path": CHROMIUM, "args": [WITHOUT_EXTRAS]}
    with browser.browser_type.launch_persistent_context(folder, **options) as context:
        yield context


@pytest.fixture
def tab(profile, address, drive):
    """Opens Build one, where the drive is the folder that will be chosen."""
    with profile.new_page() as page:
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        page.add_init_script(UNHURRIED + "localStorage.clear();" + DRIVE)
        page.goto(address + "#toy")
        tab = Tab(page)
        tab.button("Yes, it appears")
        session = profile.new_cdp_session(page)
        dragged = {"items": [], "files": [str(drive)], "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            session.send("Input.dispatchDragEvent", {"type": kind, "x": 9, "y": 9, "data": dragged})
        page.wait_for_function("() => drive.folder")
        yield tab
    assert errors == []


def put(tab, *words):
    """Presses the button, and returns what the page says at the end, which must have the words."""
    tab.button("Put the game on it")
    outcome = tab.page.locator(".putting [aria-busy=false]")
    expect(outcome).to_be_visible(timeout=60_000)
    said = outcome.inner_text()
    assert [each for each in words if each not in said] == [], said
    return said


def fail_writes(tab, condition, error="QuotaExceededError"):
    fault = f'(name, bytes) => {{ if ({condition}) throw new DOMException("No", "{error}") }}'
    tab.page.evaluate(f"() => {{ drive.fault = {fault} }}")


@pytest.fixture
def as_flash_leaves_it(cli, tmp_path):
    def flash_a_copy(drive):
        copy = shutil.copytree(drive, tmp_path / "copy")
        assert cli("flash", "--drive", copy, "--offline").code == 0
        return files_in(copy)

    return flash_a_copy


@pytest.mark.parametrize("version", ["10.2.1", "11.0.0"], ids=["bytecode", "source"])
def test_a_blank_drive_gets_what_flash_gives_with_code_py_last(
    tab, cli, drive, as_flash_leaves_it, version
):
    wanted = as_flash_leaves_it(write_files(make_drive(drive, version), {"settings.toml": ""}))
    put(tab, "The game is on your Pico.", "Eject the drive", "This board is a Pico.")
    assert files_in(drive) == wanted and ("engine/toy.mpy" in wanted) == (version == "10.2.1")
    assert tab.page.evaluate("drive.written.splice(0).at(-1)") == "code.py"
    assert "all in order" in cli("check", "--drive", drive).out
    assert "up to date" in cli("flash", "--drive", drive, "--offline").out
    put(tab, "has this game already")
    assert tab.page.evaluate("drive.written") == []


def test_another_programs_files_are_kept_and_named(tab, drive, as_flash_leaves_it):
    wanted = as_flash_leaves_it(write_files(drive, THEIRS))
    said = put(tab, "code.py was in the way, and is kept as code-kept-2.py", "main.py", "boot.py")
    assert said.count("is kept as") == 5 and "lib/neopixel-kept" in said
    assert files_in(drive) == wanted and set(THEIRS.values()) <= set(wanted.values())


def test_a_file_that_the_browser_hides_is_not_lost_with_its_folder(tab, drive):
    write_files(drive, {"time/a.py": "seen", "time/b.lnk": "hidden"})
    put(tab, "Your folder time is in the way", "Move the rest yourself")
    assert files_in(drive).items() >= {("time-kept/a.py", b"seen"), ("time/b.lnk", b"hidden")}


@pytest.mark.parametrize("put_earlier_game", [put_frozen_game, put_older_source])
def test_an_earlier_game_goes_and_edited_words_are_kept(
    tab, drive, as_flash_leaves_it, put_earlier_game
):
    words = b'YOU_WIN = "Bravo"\n'
    wanted = as_flash_leaves_it(write_files(put_earlier_game(drive), {"hardware/words.py": words}))
    said = put(tab, "kept as hardware/words-kept.py", "TTT_SAY_YOU_WIN")
    assert files_in(drive) == wanted and wanted["hardware/words-kept.py"] == words
    assert said.count("is kept as") == 1 and not (drive / "gone").exists()


@pytest.mark.parametrize(
    ("condition", "error", "words"),
    [
        ("bytes.length > 50_000", "QuotaExceededError", "too full"),
        ("name === 'code-kept-2.py'", "QuotaExceededError", "too full"),
        ("true", "NoModificationAllowedError", "read-only"),
        ("true", "InvalidStateError", "The browser said: No"),
    ],
    ids=["full", "too full for a copy", "read-only", "something else"],
)
def test_a_drive_that_refuses_writes_is_left_as_it_was(tab, drive, condition, error, words):
    before = files_in(write_files(drive, THEIRS))
    fail_writes(tab, condition, error)
    put(tab, words)
    assert files_in(drive) == before


@pytest.mark.parametrize("name", ["code-kept.py", "toy.mpy"])
def test_a_garbled_write_is_found_and_costs_nothing(tab, drive, name):
    write_files(drive, {"code.py": "mine"})
    garble = "(bad) => { drive.fault = (name, bytes) => name === bad ? bytes.toReversed() : bytes }"
    tab.page.evaluate(garble, name)
    put(tab, f"{name} did not read back")
    assert b"mine" in files_in(drive).values()


def test_what_is_no_usable_board_is_refused_untouched(tab, drive):
    for boot_out, words in [
        (None, "not a board's drive"),
        (b"\xff\x00<b>", "empty or spoiled"),
        (BOARD.format("9.2.0", "rp2040", "raspberry_pi_pico"), "9.2.0, and the game needs 9.2.1"),
        (BOARD.format("9.2.4", "rp2040", "raspberry_pi_pico_w"), "needs 9.2.5"),
        (BOARD.format("10.2.1", "samd21e18", "qtpy_m0"), "too little memory"),
    ]:
        (drive / "boot_out.txt").unlink(missing_ok=True)
        write_files(drive, {"code.py": "mine"} | ({"boot_out.txt": boot_out} if boot_out else {}))
        before = files_in(drive)
        put(tab, words, "Nothing was changed")
        assert files_in(drive) == before
    for refusal, words in [("AbortError", "No drive was chosen"), ("SecurityError", "not allow")]:
        tab.page.evaluate("(name) => { drive.refusal = name }", refusal)
        put(tab, words)


@pytest.mark.parametrize("last", ["code-kept.py", "rules.mpy", "code.py"])
def test_a_drive_that_is_pulled_out_is_mended_by_the_next_run(
    tab, cli, drive, tmp_path, as_flash_leaves_it, last
):
    wanted = as_flash_leaves_it(write_files(put_older_source(drive), {"code.py": "mine"}))
    away = tmp_path / "away"
    tab.page.expose_function("pull", lambda: drive.rename(away) and None)
    tab.page.evaluate("(last) => { drive.fault = (name) => name === last ? pull() : null }", last)
    put(tab, "went away")
    assert not drive.exists() and b"mine" in files_in(away).values()
    away.rename(drive)
    tab.page.evaluate("() => { drive.fault = () => {} }")
    put(tab, "The game is on your Pico")
    files = files_in(drive)
    assert {name for name in files if "kept" not in name} == wanted.keys() - {"code-kept.py"}
    assert b"mine" in files.values() and "all in order" in cli("check", "--drive", drive).out


def test_a_neotrellis_is_set_only_in_unedited_settings(tab, drive):
    settings, line = drive / "settings.toml", 'TTT_KEYPAD = "neotrellis"'
    tab.button("Pico W", "NeoTrellis 4×4")
    assert "left alone" not in put(tab, "This board is a Pico.")
    assert f"\n{line}\n" in settings.read_text()
    tab.button("Pico", "Plain switches")
    put(tab, "it is set for a NeoTrellis")
    tab.button("NeoTrellis 4×4")
    settings.write_text(edited := f"# {line}\nTTT_BRIGHTNESS = 5")
    put(tab, f"it still needs the line {line}")
    assert settings.read_text() == edited
    settings.write_text("ttt_keypad=neotrellis")
    assert not re.search("left alone|above", put(tab, "has this game already"))


def test_a_board_that_is_not_listed_is_told_to_name_its_pins(tab, drive):
    make_drive(drive, board="a_watch")
    put(tab, "The game is on your a_watch", "does not know this board's pins")
    assert "CIRCUITPY_HEAP" not in (drive / "settings.toml").read_text()


@pytest.mark.parametrize("variable", ["CIRCUITPY_OLDEST_UF2", "CIRCUITPY_KEYBOW_UF2"])
def test_what_it_put_on_a_used_drive_boots_to_a_game(tab, drive, variable):
    need(variable)
    kind = VARIABLES[variable]
    theirs = {name: THEIRS[name] for name in THEIRS if name.endswith("py") or name == "code.txt"}
    write_files(put_frozen_game(make_drive(drive, "9.2.8", kind.BOARD)), theirs)
    put(tab, "The game is on your")
    assert_plays(kind(uf2_of(variable), drive))


def test_a_neotrellis_plays_with_no_editing(tab, drive):
    need("CIRCUITPY_UF2")
    tab.button("Pico", "NeoTrellis 4×4")
    put(tab, "The game is on your Pico")
    assert_plays(TrellisPico(uf2_of("CIRCUITPY_UF2"), drive))


def assert_plays(board):
    board.run(15_000, until="menu learner")
    board.press("A", gap=200)
    board.press("E", gap=0)
    board.run(2000, until="turn X")
    assert "X E\nO " in board.console and not re.search("error|warning", board.console)
