"""The user's own words and tunes, as settings."""

import re
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.folders import ROOT
from support.rig import MACROPAD, Rig

from hardware import tunes, words
from hardware.settings import read_settings


def read(file):
    """Returns the new value of each name, and the warnings."""
    told = []
    file = file.encode() if isinstance(file, str) else file
    settings = read_settings(BytesIO(file), MACROPAD, str, told.append)
    values = {name: {key: new} if key else new for _, name, key, new in settings.texts}
    return values, [each.text for each in told]


def every_text():
    for kind, module in (("SAY", words), ("TUNE", tunes)):
        for name, value in vars(module).items():
            entries = value.items() if isinstance(value, dict) else [(None, value)]
            for key, text in entries:
                if name.isupper() and isinstance(text, str | tuple):
                    ending = "" if key is None else "_" + re.sub(r"\W", "_", key).upper()
                    yield f"TTT_{kind}_{name}{ending}", name, key, text


def test_the_screen_and_the_speaker_use_them():
    lines = 'TTT_SAY_YOU_WIN = "Bravo, Zoé!"\nTTT_TUNE_WIN = "iji"\nTTT_BEAT_MS = 200\n'
    lines += "TTT_SAY_NAMES_ORANGE = gold\nTTT_OPPONENT = random\nTTT_THINK_MS = 0"
    rig = Rig(lines, board_id=MACROPAD)
    rig.press("A", gap=300)
    assert rig.screen()[0] == "You are gold. Go!"
    while rig.finish_game()[0] != "X":
        rig.run(1500)
        rig.press("A")
    notes, end = [], rig.chip.now + 1200
    rig.run_until(lambda: notes.append(rig.note()) or rig.chip.now > end)
    assert rig.screen()[0] == "Bravo, Zoe!" and not rig.said("warning")
    assert 195 <= 2 * notes.count(262) <= 205


@pytest.mark.parametrize(("setting", "name", "key", "text"), list(every_text()))
def test_every_text_can_be_set_to_what_it_is(setting, name, key, text):
    written = "\n".join(text) if isinstance(text, tuple) else text
    values, warnings = read(setting + ' = "' + written.replace("\n", "\\n") + '"')
    assert (values[name] if key is None else values[name][key]) == text and not warnings


def test_every_name_in_the_manual_is_a_setting():
    manual = (ROOT / "docs/changing.md").read_text(encoding="utf-8")
    named = set(re.findall(r"TTT_(?:SAY|TUNE)_\w+", manual))
    assert len(named) > 5 and not any(read(name + ' = "A"')[1] for name in named)


TEXT = "Zoé's #1: [Yes] = ok"
AS_WRITTEN = {
    "plain": f'TTT_SAY_YOU_WIN = "{TEXT}"'.encode(),
    "a comment": f'TTT_SAY_YOU_WIN="{TEXT}" # not "this"'.encode(),
    "lower case": f'  ttt_say_you_win : "{TEXT}",\r\n'.encode(),
    "single quotes": f"TTT_SAY_YOU_WIN = '{TEXT}'".encode(),
    "curly quotes": f"TTT_SAY_YOU_WIN = “{TEXT}”".encode(),
    "German quotes": f"TTT_SAY_YOU_WIN = „{TEXT}“".encode("cp1252"),
    "no closing quote": f'TTT_SAY_YOU_WIN = "{TEXT}'.encode(),
    "in our table": f'[ttt]\nsay_you_win = "{TEXT}"'.encode(),
    **{
        encoding: f'TTT_SAY_YOU_WIN = "{TEXT}"\r\n'.encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "cp1252")
    },
}


@pytest.mark.parametrize("file", AS_WRITTEN.values(), ids=AS_WRITTEN)
def test_a_text_keeps_its_capitals_and_punctuation_however_it_is_saved(file):
    assert read(file) == ({"YOU_WIN": TEXT}, [])


@pytest.mark.parametrize(
    ("line", "name", "value"),
    [
        ("TTT_SAY_YOU_WIN = Well done  # for Zoé", "YOU_WIN", "Well done"),
        (r'TTT_SAY_YOU_WIN = "\"Yes\" \\ \o/"', "YOU_WIN", r'"Yes" \ \o/'),
        ('TTT_SAY_YOU_WIN = ""', "YOU_WIN", ""),
        ('TTT_SAY_YOUR_TURN = "Go!"', "YOUR_TURN", "Go!"),
        ('TTT_SAY_TEST_KEY = "{}"', "TEST_KEY", "{}\n\n\n\n"),
        ('TTT_TUNE_WIN = "aac aae"', "WIN", "AAC AAE"),
    ],
)
def test_other_ways_to_write_one(line, name, value):
    assert read(line) == ({name: value}, [])


@pytest.mark.parametrize(
    ("name", "text", "problem"),
    [
        ("SAY_YOUWIN", "a", "is not a setting"),
        ("TUNE_MOST_BEATS", "A", "is not a setting"),
        ("SAY_REASONS", "a", "is not a setting"),
        ("SAY_NAMES_ORNAGE", "a", "is not a setting"),
        ("TUNE_HERTZ_A", "A", "is not a setting"),
        ("TUNE_YOU_WIN", "A", "is not a setting"),
        ("SAY_YOU_WIN", "Bravo {}", "may have 0 {}"),
        ("SAY_YOUR_TURN", "{} and {}", "may have 1 {}"),
        ("SAY_YOUR_TURN", "You are {color}", "no other braces"),
        ("SAY_YOUR_TURN", "{{}}", "no other braces"),
        ("SAY_YOU_WIN", r"One\nTwo", "has 2 rows and room for 1"),
        ("TUNE_WIN", "do re mi", "needs the notes A to J"),
        ("TUNE_WIN", "A" * 49, "over 48 beats"),
    ],
)
def test_a_slip_is_named_and_the_default_applies(name, text, problem):
    values, (warning,) = read(f'TTT_{name} = "{text}"\nTTT_SAY_ME = "I"')
    assert values == {"ME": "I"} and warning.startswith(f"TTT_{name} ") and problem in warning


def test_a_long_row_is_named_and_cut_short():
    rig = Rig('TTT_SAY_YOUR_TURN = "Your turn now, dear {}"', board_id=MACROPAD)
    rig.press("A", gap=300)
    (warning,) = rig.said("warning")
    assert "TTT_SAY_YOUR_TURN is cut short" in warning
    assert rig.screen()[0] == "Your turn now, dear o"


def test_reading_them_on_the_laptop_changes_no_table():
    assert read("TTT_SAY_NOTES_FAIR = a") == ({"NOTES": {"fair": "a"}}, [])
    assert words.NOTES["fair"] == "matches your level"


@given(st.sampled_from(list(every_text())), st.text("{}{}{}0:a\\n\"'#", max_size=12))
def test_whatever_is_accepted_can_be_filled_in(entry, written):
    setting, name, key, original = entry
    values, _ = read(f'{setting} = "{written}"')
    text = original if name not in values else values[name] if key is None else values[name][key]
    pairs = zip(text, original, strict=True) if isinstance(text, tuple) else [(text, original)]
    for new, old in pairs:
        assert new.count("\n") == old.count("\n")
        new.format(*range(max(old.count("{}"), name == "PRIZES")))


def test_one_wording_of_the_score_serves_however_long_the_names_are():
    rig = Rig('TTT_SAY_SCORES = "{} {} - {} {} ties {}"', board_id=MACROPAD)
    rig.press("B", gap=300)
    assert "Ora 0 - Blu 0 ties 0" in rig.screen()
