"""The display in each language: every text is there, fits its row, and is in the font."""

import runpy
import string

import pytest

from support.folders import ROOT
from support.rig import MACROPAD, NO_PAUSE, Rig

from engine import games
from engine.colors import NAMED, name_of
from hardware import COLUMNS
from hardware.settings.texts import PLAIN_NAMES
from hardware.settings.values import LANGUAGES

OTHERS = [code for code in LANGUAGES if code != "en"]
COLORS = {name_of(color) for color in NAMED.values()}
# These are the longest things that the toy fills in, where that is not a digit.
NUMBERS = {"TRICKS": [999], "FACTS": [999], "STARS": [81], "MAP": [81], "PRIZES": [81]}
NUMBERS |= {"WIN_IN": ["9.9", 7], "WIN_NOW": ["9.9"], "TEST_KEY": ["middle KEY11"]}
NAMED_THINGS = dict.fromkeys(("YOUR_TURN", "SIDES_TURN", "SIDE_WINS", "GET_READY"), COLORS)
NAMED_THINGS |= {"SOUND": ["on", "off"], "TEST_KNOB": ["left", "right"]}
NAMED_THINGS |= {"TEST_COLOR": ["red", "green", "blue"]}


def values_of(code):
    path = ROOT / "hardware" / ("words.py" if code == "en" else f"languages/{code}.py")
    found = runpy.run_path(str(path)).items()
    return {name: value for name, value in found if name.isupper()}


def shape_of(value):
    """Returns the value with each text reduced to its rows' counts of {}."""
    if isinstance(value, dict):
        return {key: shape_of(each) for key, each in value.items()}
    if isinstance(value, tuple):
        return tuple(map(shape_of, value))
    return [row.count("{") + row.count("}") for row in value.split("\n")] if value else ""


def texts_in(value):
    if isinstance(value, str):
        return [value]
    parts = value.values() if isinstance(value, dict) else value
    return [text for part in parts for text in texts_in(part)]


def pad(code, lines=""):
    return Rig(f'TTT_LANGUAGE = "{code}"\n' + NO_PAUSE + lines, board_id=MACROPAD)


def test_each_file_is_offered():
    assert {path.stem for path in (ROOT / "hardware/languages").glob("??.py")} == set(OTHERS)


@pytest.mark.parametrize("code", OTHERS)
def test_a_language_has_what_english_has_and_no_more(code):
    theirs, ours = values_of(code), values_of("en")
    names = set(PLAIN_NAMES) - (NAMED.keys() - COLORS) | ours.pop("NAMES").keys()
    assert theirs.pop("NAMES").keys() == names
    assert shape_of(theirs) == shape_of(ours)


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_row_fits_with_the_longest_values_and_is_in_the_font(code):
    values = values_of(code)
    for name, value in values.items():
        named = [values["NAMES"].get(each, each) for each in NAMED_THINGS.get(name, [])]
        longest = [max(named, key=len)] if named else NUMBERS.get(name, [9] * 5)
        for text in texts_in(value):
            rows = text.format(*longest).split("\n")
            assert max(map(len, rows)) <= COLUMNS, rows
            assert set("".join(rows)) <= set(string.printable[:95]), rows


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_menu_loses_the_end_of_a_row(code):
    rig = Rig(f"TTT_LANGUAGE = {code}", board_id=MACROPAD, mine="def choose(position): pass")
    names = values_of(code)["NAMES"]
    for rules in games.NAMES:
        for opponent in games.OPPONENT_NAMES:
            rig.type(f"{rules} {opponent}", ms=400)
            rows = rig.screen()
            assert names.get(opponent, opponent).upper() in " ".join(rows[1:4]).split()
            ends = [rows[at].split()[-1].lower() for at in (0, 2, 3)]
            wanted = [rules, "fair" if opponent == "fair" else "ranked", "watch"]
            assert ends == [names.get(each, each).lower() for each in wanted]


def test_a_game_and_the_wiring_test_in_german():
    rig = pad("de")
    rig.type("b eabcdfh", ms=600)
    assert rig.screen()[:3] == ["Orange gewinnt!", "Nochmal?", "Orange 1 Blau 0 =0"]
    assert rig.console[-1] == "result X EABCDFH" and not rig.said("warning")
    rig.type("test", ms=400)
    assert rig.screen()[1] == "Alle Tasten: Rot"


@pytest.mark.parametrize("written", ["pt", "PT", "pt-BR", "pt_BR"])
def test_the_users_own_words_still_win(written):
    rig = pad(written, 'TTT_SAY_NAMES_ORANGE = "ouro"\nTTT_SAY_TURN_KEYS = "sair"')
    rig.type("b", ms=400)
    rows = rig.screen()
    assert rows[0] == "Sua vez, ouro" and "Azul" in rows[2] and rows[4] == "sair"


def test_another_language_is_a_warning_and_english_loads_nothing():
    rig = pad("fr")
    (warning,) = rig.said("warning")
    assert "TTT_LANGUAGE needs one of de, en, es, pt" in warning
    for each in (rig, Rig(board_id=MACROPAD)):
        assert not [name for name in each.interpreter.modules if "languages" in name]
