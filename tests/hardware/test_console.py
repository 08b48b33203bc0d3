"""The serial console: what can be typed, and what must be ignored."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.rig import MACROPAD, NO_PAUSE, NORMAL_FACTS, ORANGE, Rig, facts_in, flash_with

LINE_LIMIT = 200
EVERYTHING = [
    "help",
    "zebra",
    "c eabcdfghi",
    "menu a eabcdfghi",
    "menu b ee",
    "memory read normal 0",
]
EVERYTHING += [
    "memory add won 16 end",
    "memory read vanishing 0",
    "progress sound sound menu b hint",
]
EVERYTHING += ["vanishing progress b abdcefgh", "menu a e", "fair c abcdefghi"]
EVERYTHING += ["puzzles a abcdefghi", "test"]


def test_the_lines_of_a_game():
    rig = Rig()
    rig.type("f a e e i", ms=1500)
    assert rig.console[:8] == [
        "menu learner",
        "menu ranked",
        "game X=human O=ranked",
        "turn X",
        "X E",
        f"O {rig.moves()[1]} rank",
        "turn X",
        "taken E",
    ]


@pytest.mark.parametrize(
    "typed", ["e a b", "[E,A,B]", "EAB", "5 1 2", "512", "e\ra\nb", '["e", "a", "b"]', "ex\bab"]
)
def test_ways_to_type_keys(typed):
    rig = Rig()
    rig.type("b")
    rig.type(typed)
    assert rig.moves() == "EAB"


def test_typed_keys_wait_for_the_sweep_the_computer_and_the_result():
    rig = Rig(boot=False)
    rig.type("b eabcdfh a e menu c a", ms=2000)
    assert rig.said("X")[:6] == ["X E", "X B", "X D", "X H", "X E", "X E centre"]
    assert len(rig.said("game")) == 3 and rig.said("O")[-1] == "O A"


@pytest.mark.parametrize(
    "typed",
    ["e z", "0", "eaj", "menus", "é", b"\xc3", "\x1b[2J", "e" * (LINE_LIMIT + 1), "e " * 3000]
    + ["memory", "memory forget", "memory add won 16", "memory add won 3 end"]
    + ["memory add lost 16 end", "memory add won 16 x end", "memory add won 16 514 5"],
)
def test_anything_else_gets_one_error_and_changes_nothing(typed):
    rig = Rig()
    rig.type("b")
    (line,) = rig.type(typed, ms=1000)
    assert line.startswith("error ") and line.isprintable()
    assert rig.type("e") == ["X E", "turn O"] and rig.nvm.programs == 0


def test_the_longest_line_and_blank_lines_and_help():
    rig = Rig()
    assert rig.type("") == []
    assert rig.type("d".rjust(LINE_LIMIT)) == ["menu random"]
    assert rig.type("HELP")[0].startswith("help ")


def test_a_flood_is_read_a_little_at_a_time():
    rig = Rig()
    rig.chip.serial.send(b" " * 5000)
    rig.run(0)
    assert 4968 <= rig.chip.serial.in_waiting < 5000


def test_a_typed_key_wakes_it_and_counts():
    rig = Rig("TTT_SLEEP_SECONDS = 1")
    rig.run(2000)
    assert rig.type("d") == ["menu random"] and any(map(any, rig.colors()))


def test_with_no_host_it_plays_on_and_keeps_its_warnings_for_one():
    rig = Rig("TTT_SPEED = 3\n" + NO_PAUSE, boot=False)
    rig.chip.serial.connected = False
    rig.run(300)
    rig.press("CABCDFGHI")
    assert facts_in(rig.nvm.image) and rig.console == []
    for connected in (True, False, True):
        rig.chip.serial.connected = connected
        rig.run(10)
    assert rig.console == ["warning TTT_SPEED is not a setting: mend settings.toml"]


@pytest.mark.parametrize("has_module", [True, False])
def test_it_plays_with_the_usb_console_turned_off_or_missing(has_module):
    rig = Rig(boot=False)
    rig.chip.modules["usb_cdc"].console = None
    if not has_module:
        del rig.interpreter.modules["usb_cdc"]
    rig.run(300)
    rig.press("BE")
    assert rig.color("E") == ORANGE


WORDS = st.sampled_from(
    b"menu help memory add won lost read end 16 e ab 5 \n \r , \x15".split(b" ")
)


@given(st.lists(WORDS | st.binary(max_size=6), max_size=25).map(b" ".join))
def test_no_input_stops_it_or_prints_a_control_character(data):
    rig = Rig(NO_PAUSE)
    rig.shortest_sleep_ms = 50
    rig.type(data, ms=1)
    rig.chip.serial.send(b"menu b eabcdfh\n")
    rig.wait_for("result X EABCDFH", ms=60_000)
    assert all(line.isprintable() for line in rig.console)


TITLE = "\x1b]0;🐍code.py | 10.2.1\x1b\\"


@pytest.mark.parametrize("title", ["", TITLE, TITLE.replace("\x1b", "^["), TITLE[9:]])
def test_its_own_lines_echoed_start_nothing(title):
    talker = Rig(NO_PAUSE + "TTT_SPEED = 1\n", nvm=flash_with(NORMAL_FACTS), board_id=MACROPAD)
    for line in EVERYTHING:
        talker.type(line, ms=7000)
    talker.press("A")
    talker.turn_knob(1)
    talker.run(10)
    talker.type("menu")
    talker.press("G", hold=5100)
    talker.press("E")
    templates = talker.interpreter.modules["hardware.console.lines"].LINES.values()
    unprinted = {each.split()[0] for each in templates} - {
        each.split()[0] for each in talker.console
    }
    assert unprinted <= {"learned", "unbeatable", "tricks"}
    assert all(talker.said(word) for word in ("avoid", "gone", "hint", "speaker", "progress f"))
    for state in ("", "b e"):
        rig = Rig()
        rig.type(state)
        for line in sorted(
            {*talker.console, "learned 3", "tricks 3", "unbeatable", "code.py output:"}
        ):
            assert rig.type(title + line + "\r\n\r", ms=200) == [], line
        assert rig.is_waiting()


def test_what_only_resembles_its_own_lines_is_typed_input():
    rig = Rig()
    assert rig.type("menu E") == ["menu learner", "menu classic"]
    assert rig.type("X marks")[0].startswith("error")


@pytest.mark.parametrize("enter", [b"\r", b"\n", b"\r\n", b"\n\r", b"\r\0", b"\x1bOM"])
def test_every_terminals_enter(enter):
    rig = Rig()
    rig.chip.serial.send(enter.join([b"b", b"\x1b[200~e\x1b[201~", b"\x11a", b""]))
    rig.run(100)
    assert rig.moves() == "EA" and not rig.said("error")


@pytest.mark.parametrize(("left", "closes"), [(b"~\0x\xf0~", False), (b"AT", True)])
def test_bytes_left_by_a_probe_do_not_spoil_the_next_line(left, closes):
    rig = Rig()
    rig.chip.serial.send(left)
    rig.run(50)
    rig.chip.serial.connected = not closes
    rig.run(1500)
    rig.chip.serial.connected = True
    assert rig.type("d") == ["menu random"]


def test_a_slow_typist_loses_nothing():
    rig = Rig()
    rig.chip.serial.send(b"me")
    rig.run(20_000)
    assert rig.type("nu") == ["menu learner"]


def test_a_memory_request_overtakes_queued_keys():
    rig = Rig("TTT_THINK_MS = 60000")
    rig.type("a e a b c")
    assert rig.type("memory read stars 0") == [f"memory facts stars flash 0 {'.' * 81} end"]


def test_the_queue_is_bounded_and_loses_no_key():
    rig = Rig()
    rig.shortest_sleep_ms = 20
    rig.chip.serial.send(b"b\n" + b"eabcdfha\n" * 300)
    rig.run(20_000)
    assert rig.chip.serial.in_waiting > 1000
    rig.run_until(lambda: rig.is_waiting() or rig.chip.now > 600_000)
    assert len(rig.said("result X EABCDFH")) == 300
