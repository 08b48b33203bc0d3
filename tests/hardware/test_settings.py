"""Reading settings.toml, as people really write and save it."""

import re
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.colors import CSS4_COLORS

from support.folders import ROOT
from support.rig import Rig
from tictactoe.boards import pins_of
from tictactoe.common.drive.template import template_for

from hardware.boards import PICO
from hardware.settings import NAMES, read_settings

DEFAULTS = {name: getattr(read_settings(None, PICO, str, print), name) for name in NAMES}
CLEAN = """TTT_BRIGHTNESS = 55
CIRCUITPY_WIFI_PASSWORD = "hunter2"
TTT_X_COLOR = "#ff00aa"
TTT_PIXEL_PIN = "GP17"
TTT_OPPONENT = "ranked"
"""


def read(file):
    """Returns the settings that differ from the defaults, and the warnings."""
    warnings = []
    file = file.encode() if isinstance(file, str) else file
    settings = read_settings(
        BytesIO(file), PICO, pins_of(PICO).get, lambda e: warnings.append("warning " + e.text)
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
        *[
            (f"TTT_X_COLOR = {x}", "colour")
            for x in ("rouge", "#ff60", "#000000", "black", 0, 1 << 24, "1 2 256", "1 2", "")
        ],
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


def test_a_key_set_twice_gets_a_warning():
    values, (warning,) = read("TTT_BRIGHTNESS = 10\nTTT_BRIGHTNESS = 20")
    assert values == {"brightness": 20} and "TTT_BRIGHTNESS is set twice" in warning


def test_other_programs_keys_are_never_printed():
    assert read('TTTV_PASSWORD = "x"\nWIFI = "TTT_secret"\n"unclosed\n') == ({}, [])


def test_settings_reach_the_game():
    rig = Rig(CLEAN + "TTT_O_COLOR = #00ff00")
    rig.run(30)
    assert rig.console == ["menu ranked"]
    assert (rig.color("A"), rig.color("C")) == ((141, 0, 94), (0, 141, 0))


def test_a_setting_that_was_pasted_onto_the_end_of_a_line_of_circuitpythons():
    values, (warning,) = read('CIRCUITPY_WIFI_PASSWORD = "hunter2"TTT_KEYPAD = "neotrellis"')
    assert not values and "TTT_KEYPAD counts only if" in warning and "hunter2" not in warning


def test_the_template_and_the_manual_have_every_setting():
    template = template_for("raspberry_pi_pico").decode()
    assert read(template) == ({}, [])
    for text in (template, (ROOT / "docs" / "settings.md").read_text(encoding="utf-8")):
        assert set(re.findall(r"TTT_(?!SAY|TUNE)(\w+)", text)) == {name.upper() for name in NAMES}
    without_matrix = re.sub(r"# (TTT_(?!ROW|COLUMN|SPEAKER|KEYPAD|I2C))", r"\1", template)
    assert read(without_matrix) == ({}, [])


@given(st.sampled_from([*NAMES, "", "\x1b[2j"]), st.binary(max_size=40) | st.text().map(str.encode))
def test_no_file_crashes_it_or_prints_a_control_character(name, value):
    _, warnings = read(f"TTT_{name} = ".encode() + value)
    assert all(each.startswith("warning TTT_") and each.isprintable() for each in warnings)


@pytest.mark.parametrize(
    ("written", "color"),
    [
        *[(each, 0xFF0000) for each in ('"red"', "Red", "[255, 0, 0]", '"255 0 0"', "16711680")],
        *[(each, 0xFF0000) for each in ("rgb(255,0,0)", "0xFF_00_00", "0o77600000", "+16_711_680")],
        *[(each, 0x0000FF) for each in ("255", "0xff", "0b11111111", "[\n0,\n0, # b\n0xff,\n]")],
        *[('"112233"', 0x112233), ("001122", 0x001122), ("orange", 0xFFA500), ("pink", 0xFFC0CB)],
    ],
)
def test_colours_as_people_write_them(written, color):
    assert read(f"TTT_X_COLOR = {written}") == ({"x_color": color}, [])


def test_the_basic_colours_of_css():
    names = (
        "silver gray white maroon red purple fuchsia green lime olive yellow navy blue teal aqua"
    )
    for name in names.split():
        assert f"#{read(f'TTT_O_COLOR = {name}')[0]['o_color']:06x}" == CSS4_COLORS[name].lower()


def test_six_bare_digits_stay_hexadecimal_and_get_a_warning():
    values, (warning,) = read("TTT_X_COLOR = 112233")
    assert values == {"x_color": 0x112233} and '"#112233"' in warning


def test_a_list_on_several_lines():
    text = (
        'TTT_KEY_PINS = [ # mine\n"GP2", "GP3", "GP4", # top\n\n[GP5, GP6, GP7],\nGP8, GP9, GP11,'
    )
    pins = [f"GP{number}" for number in (*range(2, 10), 11)]
    assert read(text + "\n]\nTTT_THINK_MS = 1") == ({"key_pins": pins, "think_ms": 1}, [])
    values, (warning,) = read('TTT_PIXEL_PIN = [\nWIFI = "hunter2"\nTTT_THINK_MS = 1')
    assert values == {"think_ms": 1} and "hunter2" not in warning.lower()


@pytest.mark.parametrize(
    "text",
    [
        *["export TTT_OPPONENT=perfect", "set TTT_OPPONENT=perfect", "$env:TTT_OPPONENT='perfect'"],
        *[
            '[TTT]\nOPPONENT = "perfect"',
            "[tictactoe]\nopponent = perfect",
            "ttt:\n opponent: perfect",
        ],
        *['{\n"TTT_OPPONENT": "perfect",\n}', "- TTT_OPPONENT: perfect", "TTT OPPONENT = perfect"],
        *["TTT.OPPONENT = perfect", "TTTOPPONENT = perfect", "TTT_OPPONENT perfect"],
        *['os.environ["TTT_OPPONENT"] = "perfect"', "TTT_OPPONENT = perfect #" + " é" * 3000],
        "TTT_OPPONENT = perfect".encode("utf-16-le"),
        "TTT_OPPONENT = perfect".encode("utf-32"),
        b"# caf\xe9\n" * 1400 + b"TTT_OPPONENT = perfect",
        'NOTE = "é"\n' * 4200 + "TTT_OPPONENT = perfect",
        'KEY = "' + "x" * 9000 + '"\nTTT_OPPONENT = perfect',
    ],
    ids=lambda text: ascii(text[:30]),
)
def test_whatever_surrounds_it_a_setting_takes_effect(text):
    assert read(text) == ({"opponent": "perfect"}, [])


@pytest.mark.parametrize(
    "text",
    [
        *["OPPONENT = perfect", "TT_OPPONENT = perfect", "MY_TTT_OPPONENT = perfect"],
        *['WIFI = "hunter2" TTT_OPPONENT = "perfect"', 'ttt = { opponent = "perfect" }'],
        *['{"WIFI": "hunter2", "TTT_OPPONENT": "perfect"}', "[TTT]\nOPONENT = hunter2"],
        *[r"\f0\fs24 \cf0 TTT_OPPONENT = perfect", "[game]\nopponent = perfect"],
        *[f'KEY = "{"hunter2" * 9}{"x" * n}" TTT_OPPONENT = perfect' for n in range(720, 730)],
    ],
    ids=lambda text: text[:30],
)
def test_a_setting_that_cannot_take_effect_gets_a_warning(text):
    values, warnings = read(text)
    assert values == {} and warnings and "hunter2" not in str(warnings).lower()


@pytest.mark.parametrize(
    "text",
    [
        *["; TTT_THINK_MS = 1", "// TTT_THINK_MS = 1", " # TTT_THINK_MS = 1", "LED_BRIGHTNESS = 1"],
        *["A = 1 # TTT_THINK_MS = 1", 'A = [\n"TTT_secret",\n]', "[ttt]\n[mine]\nspeed = 1"],
        "#" + " " * 2000 + "TTT_THINK_MS = 1",
    ],
    ids=lambda text: text[:30],
)
def test_comments_and_other_programs_settings_get_no_warning(text):
    assert read(text) == ({}, [])


def test_a_file_past_the_limit_is_refused_unread_and_warnings_are_bounded():
    class Unreadable(BytesIO):
        read = None

    told = []
    read_settings(Unreadable(b"\n" * 64_001), PICO, str, told.append)
    assert "over 64000 bytes" in told[0].text
    assert read(b"\n" * 63_984 + b"TTT_THINK_MS = 1") == ({"think_ms": 1}, [])
    assert len(read("".join(f"TTT_{n} = 1\n" for n in range(999)))[1]) == 16
