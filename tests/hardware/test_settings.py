import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rig import ROOT, Rig
from tictactoe.boards import pins_of
from tictactoe.flashing.payload import settings_template

from hardware.boards import PICO
from hardware.settings import Settings
from hardware.settings_file import read_settings
from hardware.settings_parser import PARSERS, PIN_COUNTS

NAMES = [*PARSERS, *PIN_COUNTS]
DEFAULTS = {name: getattr(Settings(PICO), name) for name in NAMES}
CLEAN = """TTT_BRIGHTNESS = 55
CIRCUITPY_WIFI_PASSWORD = "hunter2"
TTT_X_COLOR = "#ff00aa"
TTT_PIXEL_PIN = "GP17"
TTT_OPPONENT = "ranked"
"""


def read(file):
    """What differs from the defaults, and the warnings."""
    warnings = []
    file = file.encode() if isinstance(file, str) else file
    settings = read_settings(
        file, PICO, pins_of(PICO).get, lambda e: warnings.append("warning " + e[1])
    )
    values = {name: getattr(settings, name) for name in NAMES}
    return {name: value for name, value in values.items() if value != DEFAULTS[name]}, warnings


def curly(text):
    return re.sub(r'"(.*?)"', r"“\1”", text)


SAVED = {
    "clean": CLEAN,
    "BOM": "\ufeff" + CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no last newline": CLEAN.strip(),
    "single quotes": CLEAN.replace('"', "'"),
    "no quotes": CLEAN.replace('"', ""),
    "curly quotes": curly(CLEAN),
    "curly quotes from Windows": curly(CLEAN).encode("cp1252"),
    "UTF-16": ("\ufeff" + curly(CLEAN)).encode("utf-16-le"),
    "UTF-16 big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "lower case": CLEAN.lower(),
    "upper case": CLEAN.upper(),
    "no spaces": CLEAN.replace(" ", ""),
    "tabs and indents": "  " + CLEAN.replace(" ", "\t").replace("\n", "\n  "),
    "colons": CLEAN.replace(" =", ":"),
    "comments": "# TTT_THINK_MS = 1\n" + CLEAN.replace("\n", " # mine: é = 3\n"),
    "in a table": "[game]\n" + CLEAN,
    "repeated": CLEAN * 2,
}


@pytest.mark.parametrize("file", SAVED.values(), ids=SAVED)
def test_however_it_is_saved_it_means_the_same(file):
    values = {"brightness": 55, "x_color": 0xFF00AA, "pixel_pin": "GP17", "opponent": "ranked"}
    assert read(file) == (values, [])


@pytest.mark.parametrize(
    ("name", "written", "value"),
    [
        *[("brightness", each, 40) for each in ("40", '"40%"', "40 %", "0.4", ".4", "0,4", "40.0")],
        ("brightness", "1", 1),
        ("brightness", "1.0", 100),
        ("brightness", "0.29", 29),
        *[("o_color", each, 0x11AAFF) for each in ("#11AAff", "11aaff", "0x11aaff", '"#1af"')],
        *[("think_ms", each, 1000) for each in ("1000", '"1000"', "1_000", "1000 ms", "1000.0")],
        ("sleep_seconds", "60s", 60),
        ("pixel_pin", "board.gp0", "GP0"),
        ("pixel_order", "rgbw", "RGBW"),
        ("pixel_layout", "[8, 7, 6, 5, 4, 3, 2, 1, 0]", [8, 7, 6, 5, 4, 3, 2, 1, 0]),
        ("pixel_layout", "0 1 2 / 5 4 3 / 6 7 8", [0, 1, 2, 5, 4, 3, 6, 7, 8]),
        ("key_pins", str([f"GP{n}" for n in range(9)]), [f"GP{n}" for n in range(9)]),
    ],
)
def test_values_as_people_write_them(name, written, value):
    assert read(f"TTT_{name.upper()} = {written}") == ({name: value}, [])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        *[(f"TTT_BRIGHTNESS = {x}", "1 to 100") for x in (0, 101, -5, "nan", "", "3 0", "1.2.3")],
        *[(f"TTT_THINK_MS = {x}", "whole") for x in (-1, 0.4, "1,000", "1.000", "true", "9" * 50)],
        *[(f"TTT_X_COLOR = {x}", "colour") for x in ("red", "#ff60", "#000000", 255, "")],
        ("TTT_OPPONENT = clever", "learner"),
        ("TTT_PIXEL_ORDER = RGG", "GRB"),
        ("TTT_PIXEL_LAYOUT = 0 0 1 2 3 4 5 6 7", "nine different"),
        ("TTT_PIXEL_LAYOUT = 0 1 2 3 4 5 6 7 8 x", "nine different"),
        ("TTT_PIXEL_PIN = GP99", "GP99"),
        ("TTT_PIXEL_PIN = board_id", "BOARD_ID"),
        ("TTT_PIXEL_PIN = GP3", "GP3"),
        ("TTT_KEY_PINS = GP2 GP3", "needs 9"),
        ("TTT_KEY_PINS = GP0 GP1 GP2 GP3 GP4 GP5 GP6 GP7 GP0", "GP0"),
        ("TTT_KEY_PINS = GP0 GP1 GP2 GP3 GP4 GP5 GP6 GP26 A0", "A0"),
        ("TTT_KEY_PINS = GP0 GP1 GP2 GP3 GP4 GP5 GP6 GP7 GP16", "GP16"),
        ("TTT_ROW_PINS = GP0 GP1 GP2", "TTT_COLUMN_PINS"),
        ("TTT_X_COLOUR = #ffffff", "not a setting"),
        ("TTT_FITTED_PIXELS = 3", "not a setting"),
    ],
)
def test_a_bad_value_gets_one_warning_and_the_default(line, cause):
    values, (warning,) = read(line)
    assert values == {} and line.split()[0] in warning and cause in warning
    rig = Rig(line)
    rig.press("BE")
    assert rig.console[0] == warning and rig.moves() == "E"


def test_a_key_set_twice_is_named():
    values, (warning,) = read("TTT_BRIGHTNESS = 10\nTTT_BRIGHTNESS = 20")
    assert values == {"brightness": 20} and "TTT_BRIGHTNESS is set twice" in warning


def test_other_programs_keys_are_never_printed():
    assert read('TTTV_PASSWORD = "x"\nWIFI = "TTT_secret"\n"unclosed\n') == ({}, [])


def test_settings_reach_the_game():
    rig = Rig(CLEAN + "TTT_O_COLOR = #00ff00")
    rig.run(30)
    assert rig.console == ["menu ranked"]
    assert (rig.color("A"), rig.color("C")) == ((141, 0, 94), (0, 141, 0))


def test_the_template_and_the_manual_have_every_setting():
    template = settings_template().decode()
    assert read(template) == ({}, [])
    for text in (template, (ROOT / "docs" / "settings.md").read_text(encoding="utf-8")):
        assert set(re.findall(r"TTT_(\w+)", text)) == {name.upper() for name in NAMES}
    without_matrix = re.sub(r"# (TTT_(?!ROW|COLUMN))", r"\1", template)
    assert read(without_matrix) == ({}, [])


@given(st.sampled_from([*NAMES, "", "\x1b[2j"]), st.binary(max_size=40) | st.text().map(str.encode))
def test_no_file_crashes_it_or_steers_the_terminal(name, value):
    _, warnings = read(f"TTT_{name} = ".encode() + value)
    assert all(each.startswith("warning TTT_") and each.isprintable() for each in warnings)
