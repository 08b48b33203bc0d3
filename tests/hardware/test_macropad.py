"""The display, the speaker, the knob and the bottom keys, through the real loop."""

from itertools import groupby

import pytest

from support.folders import write_files
from support.rig import MACROPAD, NO_PAUSE, NORMAL_FACTS, OFF, RED, WHITE, Rig, flash_with
from tictactoe.common.memory.grids import pattern_of
from tictactoe.common.virtual.chip import Namespace
from tictactoe.flashing.payload import game_files

from engine import games

MENU = [
    "vs learner     normal",
    "play X friends play O",
    "random classic ranked",
    "LEARNER perfect watch",
    "puzzle progress rules",
]


def pad(settings="", **options):
    return Rig(settings, board_id=MACROPAD, **options)


def screen_after(rig, typed):
    rig.type(typed, ms=300)
    return rig.screen()


def tune(rig, ms=1500):
    """Runs for `ms`, and returns the notes that sounded, in hertz."""
    notes, end = [], rig.chip.now + ms
    rig.run_until(lambda: notes.append(rig.note()) or rig.chip.now >= end)
    return tuple(note for note, _ in groupby(notes) if note)


def lit_bottom_keys(rig):
    return "".join(key for key in "JKL" if rig.color(key) != OFF)


def test_the_menu_names_every_key_the_opponent_and_the_rules():
    rig = pad()
    assert rig.screen() == MENU and not rig.parts.display.auto_refresh
    rig.press("HL", gap=200)
    assert rig.screen()[0] == "vs perfect  vanishing" and rig.screen()[4] == "Old marks vanish"
    rig.run(2200)
    assert rig.screen()[3:] == ["learner PERFECT watch", MENU[4]]


def test_a_game_in_a_childs_words():
    rig = pad(nvm=flash_with({("lost", pattern_of(".O..X...."))}))
    score, tricks = "You 0  Me 0  Ties 0", "Tricks you found: 1"
    first = ["You are orange. Go!", "Get three in a row", score, tricks, "menu    hint"]
    assert screen_after(rig, "a") == first
    assert screen_after(rig, "e") == ["Thinking...", "I lost there before", score, tricks, "menu"]
    rig.run(800)
    assert rig.screen()[:2] == ["You are orange. Go!", "I'm trying a new move"]
    assert screen_after(rig, "e")[1] == "That key is taken"
    assert rig.finish_game()[0] == "O"
    rig.run(300)
    assert rig.screen()[:3] == ["I win! Play again?", "I'll remember my win", "You 0  Me 1  Ties 0"]


def test_two_people_and_watching():
    rig = pad()
    assert screen_after(rig, "b e")[0] == "Your turn, blue"
    assert screen_after(rig, "abcdfh")[:3] == [
        "Orange wins!",
        "Play again?",
        "Orange 1 Blue 0 Tie 0",
    ]
    assert screen_after(rig, "menu i") and screen_after(rig, "")[0] == "I'm playing myself"


@pytest.mark.parametrize(("start", "you"), [("A", "X"), ("C", "O")])
def test_the_score_knows_which_side_you_are(start, you):
    rig = pad(NO_PAUSE + "TTT_OPPONENT = perfect")
    rig.press(start)
    assert rig.finish_game()[0] not in (you, "tie")
    rig.run(300)
    assert rig.screen()[0] == "I win! Play again?" and rig.screen()[2] == "You 0  Me 1  Ties 0"


def test_every_reason_and_set_of_rules_has_words():
    rig = pad()
    words = rig.interpreter.modules["hardware.words"]
    players = [each for rules in games.RULES for each in rules.opponents.values()]
    reasons = {step.reason for each in players for step in each.steps}
    assert reasons - {""} == words.REASONS.keys() - {"mine"}
    assert list(words.RULES) == games.NAMES
    assert words.NOTES.keys() == set(games.OPPONENT_NAMES)


def test_a_long_score_still_fits():
    modules = pad().interpreter.modules
    events = modules["engine.events"]
    started, settings = events.GameStarted("human", "a"), modules["engine.settings"].Settings()
    game = modules["hardware.game_captions"].GameCaptions(started, "normal", settings)
    game.hear(events.Scored(999, 998, 997))
    assert game.rows()[2] == "You 999 Me 998 =997"
    modules["hardware.words"].NAMES.update(orange="Charlotte", blue="Alexandra")
    started = events.GameStarted("human", "human")
    game = modules["hardware.game_captions"].GameCaptions(started, "normal", settings)
    game.hear(events.Scored(10, 9, 8))
    assert game.rows()[2] == "Cha 10 Ale 9 =8"


def test_only_a_few_neighbouring_characters_are_drawn_in_a_pass():
    rig = pad(NO_PAUSE)
    rig.type("c", ms=200)
    assert rig.screen()[0] == "You are blue. Go!" and rig.parts.display.widest_refresh == 5


def test_warnings_are_shown_whole_page_by_page_until_a_press():
    rig = pad("TTT_X_COLOR = é\nTTT_SPEED = 1\n")
    shown = []
    while rig.screen() != MENU:
        assert rig.chip.now < 60_000
        shown += rig.screen()
        rig.run(6000)
    assert " ".join(shown).split() == " ".join(rig.said("warning")).replace("warning", "!").split()
    again = pad("TTT_SPEED = 1")
    again.press("G", gap=200)
    assert again.screen() == MENU


def test_holding_e_shows_the_same_progress_as_the_bottom_key():
    by_key, by_hold = (pad(nvm=flash_with(NORMAL_FACTS)) for _ in range(2))
    by_key.press("K", gap=200)
    by_hold.press("E", hold=2100, gap=200)
    assert by_hold.screen() == by_key.screen()


def test_progress_and_forgetting_are_explained():
    rig = pad(nvm=flash_with(NORMAL_FACTS | {("star", 0), ("star", 80)}))
    rig.press("K", gap=200)
    assert rig.console[-1] == "progress traps=0 facts=331"
    assert rig.screen()[1:] == [
        "Stars: 2 of 81",
        "Tricks you found: 49",
        "Moves I know: 331",
        "Now I can't be beaten",
    ]
    rig.run(3000)
    assert rig.screen() == MENU
    rig.press("G", hold=5100, gap=200)
    assert "Yes: the red key." in rig.screen()
    rig.press("E", gap=200)
    assert rig.screen()[4] == "I forgot everything"


@pytest.mark.parametrize("other", ["J", "K", "L", "knob"])
def test_a_bottom_key_or_the_knob_cancels_forgetting(other):
    rig = pad(nvm=flash_with({("won", 16)}))
    rig.press("G", hold=5100)
    rig.press([other, "E"])
    assert rig.said("forget?") and not rig.said("forgot")


def test_asleep_it_is_dark_and_silent_and_the_knob_only_wakes_it():
    rig = pad()
    rig.skip(181_000)
    assert rig.screen() == [] and rig.colors() == [OFF] * 12
    assert not rig.chip.pins["SPEAKER_ENABLE"].driven_high
    rig.turn_knob(1)
    rig.run(50)
    assert rig.screen() == MENU and rig.console == ["menu learner"]


def test_the_knob_steps_through_the_opponents_in_the_menu_only():
    rig = pad("TTT_OPPONENT = random")
    for clicks in (1, 1, 1, 1, 1, 1, -1, -2):
        rig.turn_knob(clicks)
        rig.run(10)
    names = "random fair classic ranked learner perfect random perfect ranked"
    assert [line[5:] for line in rig.console] == names.split()
    rig.press("B")
    rig.turn_knob(1)
    rig.run(10)
    assert rig.console[-1] == "turn X"


def test_the_bottom_keys_are_lit_when_they_apply():
    rig = pad()
    assert lit_bottom_keys(rig) == "JKL"
    rig.press("AL")
    assert lit_bottom_keys(rig) == "JK" and rig.console[1:] == ["game X=human O=learner", "turn X"]
    rig.press("KEK")
    assert lit_bottom_keys(rig) == "J" and len(rig.said("hint")) == 1
    rig.press("J")
    assert rig.console[-1] == "menu learner"


C5, D5, E5, G5, A5, C6, D6, E6, G6 = SCALE = (523, 587, 659, 784, 880, 1047, 1175, 1319, 1568)
RISING, FALLING, LEVEL = (C5, E5, G5, C6), (G5, E5, D5, C5), (G5, G5)


def test_each_square_has_its_note():
    rig, notes = pad(NO_PAUSE), {}
    for key in "ABCDEFGHI":
        rig.type("menu b", ms=20)
        rig.type(key, ms=1)
        (notes[key],) = tune(rig, 200)
    assert tuple(notes.values()) == SCALE


@pytest.mark.parametrize(
    ("typed", "result", "ending"),
    [
        ("b eabcdfh", "X", RISING),
        ("b adbeif", "O", RISING),
        ("b eacgdfbhi", "tie", LEVEL),
        ("ranked a aigh", "X", RISING),  # A person wins,
        ("ranked a bdh", "O", FALLING),  # and loses.
        ("ranked c bd", "X", FALLING),
    ],
)
def test_each_ending_has_its_tune(typed, result, ending):
    rig = pad(NO_PAUSE, boot=False)
    rig.interpreter.modules["random"] = Namespace(choice=lambda moves: moves[len(moves) // 3])
    rig.type(typed, ms=1)
    rig.wait_for("result")
    assert rig.console[-1].split()[1] == result
    assert tune(rig)[-len(ending) :] == ending and rig.note() == 0


def test_a_refusal_a_hint_and_a_lesson_each_have_a_tune():
    rig, tunes = pad(NO_PAUSE), []
    rig.type("b e", ms=300)
    for typed in ("e", "hint"):
        rig.type(typed, ms=1)
        tunes.append(tune(rig))
    rig.type("menu c")
    rig.finish_game()
    tunes.append(tune(rig)[-3:])
    assert tunes == [(262, 262), (G6, G6), (C6, E6, G6)] and rig.said("learned")


@pytest.mark.parametrize("how", ["knob", "hold", "typed"])
def test_sound_goes_off_and_on(how):
    rig = pad()
    for expected in ((), (880,)):
        if how == "typed":
            rig.type("sound")
        else:
            rig.press(["knob"]) if how == "knob" else rig.press("H", hold=2100)
        rig.type("menu b e", ms=20)
        assert tune(rig, 300) == expected
        rig.type("menu")
    assert rig.said("speaker") == ["speaker off", "speaker on"] and not rig.said("menu perfect")[2:]


def test_a_buzzer_on_any_board_and_starting_silent():
    for settings, expected in (("", (880,)), ("TTT_SOUND = off", ())):
        rig = Rig("TTT_SPEAKER_PIN = GP18\n" + settings)
        rig.type("b e", ms=10)
        assert tune(rig, 300) == expected and list(rig.parts.outputs) == [rig.chip.pins["GP18"]]


def test_ctrl_c_silences_it():
    rig = pad()
    rig.type("b e", ms=60)
    assert rig.note()
    rig.interrupt()
    assert rig.note() == 0 and rig.colors() == [OFF] * 12


def test_the_wiring_test_covers_every_part():
    rig = pad()
    rig.type("test", ms=10)
    assert tune(rig, 400) and rig.colors() == [RED] * 12 and rig.screen()[4] == "#" * 21
    rig.run(3000)
    for key, name in (("J", "left KEY10"), ("L", "right KEY12"), ("knob", "knob BUTTON")):
        rig.press([key], gap=150)
        assert rig.console[-1] == "test key " + name and rig.screen()[1] == "Key " + name
        assert key == "knob" or rig.color(key) == WHITE
    rig.turn_knob(-1)
    rig.run(10)
    assert rig.console[-1] == "test knob left"


def broken(*arguments, **options):
    raise OSError("it broke")


@pytest.mark.parametrize(
    ("part", "spoil"),
    [
        ("screen", lambda rig: delattr(rig.chip.modules["board"], "DISPLAY")),
        ("screen", lambda rig: setattr(rig.chip.modules["board"], "DISPLAY", None)),
        ("screen", lambda rig: rig.interpreter.modules.pop("terminalio")),
        ("speaker", lambda rig: rig.chip.pins["SPEAKER"].claim()),
        ("knob", lambda rig: rig.interpreter.modules.pop("rotaryio")),
        ("bottom keys", lambda rig: rig.chip.pins["KEY11"].claim()),
        ("screen", lambda rig: (rig.run(300), setattr(rig.parts.display, "refresh", broken))),
        ("knob", lambda rig: (rig.run(300), delattr(rig.parts.encoder, "position"))),
    ],
)
def test_a_part_that_is_missing_or_fails_costs_only_itself(part, spoil):
    rig = pad(boot=False)
    spoil(rig)
    rig.run(300)
    rig.press("BEABCDFH", gap=20)
    assert bool(tune(rig)) == (part != "speaker") and rig.console[-1] == "result X EABCDFH"
    (warning,) = rig.said("warning", "error")
    assert f"the {part} " in warning and (
        part == "screen" or rig.screen()[0].startswith("Orange wins")
    )


@pytest.mark.parametrize(
    ("key", "confirmation"),
    [("D", "Old marks vanish"), ("F", "matches your level"), ("H", "Sound is off")],
)
def test_after_a_hold_the_screen_confirms_it_for_two_seconds(key, confirmation):
    rig = pad()
    rig.press(key, hold=2100, gap=0)
    assert rig.screen()[4] == confirmation
    rig.run(1800)
    assert rig.screen()[4] == confirmation
    rig.run(300)
    assert rig.screen()[4] == MENU[4]


def test_an_exception_shows_its_cause_and_location_until_a_press(monkeypatch):
    rig = pad()
    with monkeypatch.context() as patch:
        patch.setattr(rig.interpreter.modules["engine.rules"].Position, "play", broken)
        rig.type("b e", ms=1000)
    first = rig.screen()
    assert " ".join(first).startswith("! OSError: it broke (test_macropad.py, line ")
    rig.wait_for("menu")
    rig.run(2000)
    assert rig.screen() == first
    rig.press("G", gap=200)
    assert rig.screen() == MENU


def test_it_undoes_what_an_earlier_program_did_to_the_display():
    rig = pad(boot=False)
    display = rig.parts.display
    display.rotation, display.brightness, display.is_on = 90, 0.0, False
    rig.run(300)
    assert (display.rotation, display.brightness, rig.screen()) == (0, 1.0, MENU)


def test_the_amplifier_is_on_only_for_a_tune():
    rig = pad()
    amplifier = rig.chip.pins["SPEAKER_ENABLE"]
    rig.press("B")
    assert not amplifier.driven_high
    rig.press("E", gap=0)
    assert amplifier.driven_high
    rig.run(100)
    assert not amplifier.driven_high


def edited(tmp_path, name, lines):
    """Copies the firmware to a folder, with those lines added to one file in hardware/."""
    files = game_files()
    files[f"hardware/{name}.py"] += lines.encode()
    return write_files(tmp_path, files)


def test_a_letter_that_the_font_lacks_is_drawn_as_its_nearest():
    rig = pad('TTT_SAY_YOUR_TURN = "À toi, Zoé’s\t猫"')
    assert screen_after(rig, "a")[0] == "A toi, Zoe's ?" and not rig.said("warning")


@pytest.mark.parametrize(
    ("name", "line", "words"),
    [
        ("words", 'YOU_WIN = "Bravo', "screen is off, after SyntaxError"),
        ("words", "YOU_WIN = Bravo", "in words.py, line "),
        ("words", 'SIDES_TURN = "{} {}"', "screen is off"),
        ("words", "SIDE_WINS = 1", "screen is off"),
        ("tunes", "WIN = ACD", "in tunes.py, line "),
        ("tunes", "WIN = 5", "speaker is off"),
        ("tunes", 'WIN = "do ré mi" * 99', ""),
    ],
)
def test_a_broken_tune_or_caption_never_stops_the_game(tmp_path, name, line, words):
    rig = pad(firmware=edited(tmp_path, name, line))
    assert "result X EABCDFH" in rig.type("b eabcdfh", ms=5000) and not rig.said("error")
    assert [words in each for each in rig.said("warning")] == [True] * bool(words)
