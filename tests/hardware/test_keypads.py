"""The ready-made keypads: Adafruit's own libraries, over a model of each chip."""

import pytest

from support.commands import run_command
from support.rig import BLUE, KEYS, MACROPAD, OFF, ORANGE, WHITE, Rig
from tictactoe.common.virtual.flash import Flash
from tictactoe.libraries import TOP_LEVEL

from hardware.boards import BOARDS, PICO

NEOTRELLIS = 'TTT_KEYPAD = "neotrellis"\n'
KINDS = {
    "keybow": ("pimoroni_keybow2040", ""),
    "neotrellis": (PICO, NEOTRELLIS),
    "trellis_m4": ("trellis_m4_express", ""),
}
ON_A_BUS = ["keybow", "neotrellis"]
TWELVE = KEYS + "JKL"


def toy(kind, settings="", **options):
    board, lines = KINDS[kind]
    return Rig(lines + settings, board_id=board, **options)


def tap(rig, keys, hold=40):
    rig.press(keys, hold=hold, gap=70)


def taps_in_a_stall(rig, keys):
    for key in keys:
        for down in (True, False):
            rig.set_key(key, down)
            rig.stall(40)


def all_lights(rig):
    """Returns every light of the keypad, with those that the game does not use."""
    if hasattr(rig.keypad, "cable"):
        return rig.keypad.cable.lights()
    data = rig.chip.pins["NEOPIXEL"].pixel_bytes
    return list(zip(data[1::3], data[0::3], data[2::3], strict=True))


def play_a_tie(rig):
    game = "EACGDFBHI"
    tap(rig, "B")
    for count, key in enumerate(game):
        assert [rig.color(each) for each in game[:count]] == ([ORANGE, BLUE] * 4)[:count]
        tap(rig, key)
    assert rig.console[-1] == f"result tie {game}"


@pytest.mark.parametrize("kind", KINDS)
def test_a_whole_game_and_the_bottom_row(kind):
    rig = toy(kind)
    play_a_tie(rig)
    rig.run(1000)
    tap(rig, "JLKKJ")
    heard = [line.split()[0] for line in rig.console[-5:]]
    assert heard == ["menu", "rules", "menu", "progress", "stars"]
    assert not rig.said("warning", "error")


@pytest.mark.parametrize("board", BOARDS)
def test_a_neotrellis_on_every_board(board):
    rig = Rig(NEOTRELLIS, board_id=board)
    play_a_tie(rig)
    assert not rig.said("warning", "error")


@pytest.mark.parametrize(
    ("kind", "names", "lights"),
    [
        ("keybow", "SW3 SW7 SW11 SW2 SW6 SW10 SW1 SW5 SW9 SW0 SW4 SW8", None),
        ("neotrellis", "0 1 2 4 5 6 8 9 10 12 13 14", None),
        (
            "trellis_m4",
            " ".join(f"ROW{row}+COL{column}" for row in "0123" for column in "012"),
            [0, 1, 2, 8, 9, 10, 16, 17, 18, 24, 25, 26],
        ),
    ],
)
@pytest.mark.parametrize("held", "AL")
def test_the_wiring_test_finds_the_keys_at_the_top_left(kind, names, lights, held):
    rig = toy(kind, boot=False)
    rig.set_key(held, True)
    rig.wait_for("test red")
    rig.set_key(held, False)
    rig.wait_for("test keys")
    lights = lights or [int(name.lstrip("SW")) for name in names.split()]
    for key, name, light in zip(TWELVE, names.split(), lights, strict=True):
        tap(rig, key)
        assert rig.console[-1].endswith(" " + name)
        assert {at: color for at, color in enumerate(all_lights(rig)) if color != OFF} == {
            light: WHITE
        }
    assert not rig.said("warning")


@pytest.mark.parametrize("kind", KINDS)
def test_a_board_loads_only_its_own_keypad(kind):
    def loaded(rig):
        shared = {"adafruit_debouncer", "adafruit_ticks", "adafruit_pixelbuf"}
        return (set(TOP_LEVEL) - shared) & rig.interpreter.modules.keys()

    wanted = {"keybow": {"adafruit_is31fl3731"}, "trellis_m4": {"neopixel"}}
    assert loaded(toy(kind)) == wanted.get(kind, {"adafruit_neotrellis", "adafruit_seesaw"})
    assert loaded(Rig(board_id=MACROPAD)) == {"neopixel"}


@pytest.mark.parametrize(("kind", "cap"), list(zip(KINDS, (400, 250, 400))))
def test_no_frame_asks_for_more_than_the_cap_on_current(kind, cap):
    rig, most = toy(kind, "TTT_BRIGHTNESS=100\nTTT_X_COLOR=white\nTTT_O_COLOR=white\n"), 0
    for key in "BEACGDFBHI":
        tap(rig, key)
        most = max(most, sum(map(sum, all_lights(rig))) * 20 / 255)
    assert 0.7 * cap < most <= cap


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("held_ms", "last"), [(1900, "turn O"), (2100, "menu learner")])
def test_a_hold(kind, held_ms, last):
    rig = toy(kind)
    tap(rig, "B")
    tap(rig, "E", hold=held_ms)
    assert rig.console[-1] == last


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("is_press_seen", [True, False])
def test_a_stall_never_turns_a_tap_into_a_hold(kind, is_press_seen):
    rig = toy(kind)
    tap(rig, "B")
    if not is_press_seen:
        rig.stall(3000)
    rig.set_key("E", True)
    rig.run(60)
    rig.set_key("E", False)
    rig.stall(3000)
    rig.run(200)
    assert rig.console[-1] == "turn O"


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("apart_ms", [0, 10])
def test_two_keys_at_once_make_one_move(kind, apart_ms):
    rig = toy(kind)
    tap(rig, "B")
    rig.set_key("A", True)
    rig.stall(apart_ms)
    tap(rig, "I", hold=200)
    assert rig.moves() == "A"


@pytest.mark.parametrize("kind", KINDS)
def test_taps_in_a_stall_keep_their_order_and_a_second_tap_is_no_bounce(kind):
    rig = toy(kind)
    taps_in_a_stall(rig, "BIEEA")
    rig.run(200)
    assert rig.moves() == "IEA" and rig.said("taken") == ["taken E"]


@pytest.mark.parametrize("phase", range(24))
@pytest.mark.parametrize(("open_ms", "taken"), [(9, []), (60, ["taken E"])])
def test_a_neotrellis_tells_a_worn_contact_from_a_second_tap(phase, open_ms, taken):
    rig = toy("neotrellis")
    tap(rig, "B")
    start = rig.chip.now + phase
    changes = [(start + ms, at % 2 == 0) for at, ms in enumerate((0, 90, 90 + open_ms, 240))]
    real_advance = rig.chip.advance

    def advance(ms):  # A finger does not wait for the end of a sleep.
        for _ in range(ms):
            if changes and changes[0][0] <= rig.chip.now:
                rig.set_key("E", changes.pop(0)[1])
            real_advance(1)

    rig.chip.advance = advance
    rig.run(500)
    assert rig.moves() == "E" and rig.said("taken") == taken


@pytest.mark.parametrize(("kind", "kept"), [("keybow", 32), ("neotrellis", 64), ("trellis_m4", 32)])
def test_a_full_queue_drops_the_later_taps_and_leaves_no_key_stuck(kind, kept):
    rig = toy(kind)
    rig.set_key("F", True)
    rig.run(100)
    taps_in_a_stall(rig, "DE" * 40)
    rig.set_key("F", False)
    rig.stall(20)
    rig.run(3000)
    assert len(rig.said("menu random", "menu classic")) == kept
    tap(rig, "G", hold=5200)  # A key that was thought to be down would cancel this.
    assert rig.console[-1].startswith("forget?")


@pytest.mark.parametrize("kind", ON_A_BUS)
@pytest.mark.parametrize("sleeps", range(4))
def test_a_cable_pulled_in_play_warns_once_and_the_game_goes_on_when_it_is_back(kind, sleeps):
    rig = toy(kind)
    tap(rig, "BE")
    rig.set_key("A", True)
    rig.run(60)
    for _ in range(sleeps):  # Each stops at another point of a pass.
        rig.run(0)
    rig.keypad.cable.pull()
    rig.run(100)
    rig.set_key("A", False)
    rig.type("c", ms=4000)
    (warning,) = rig.said("warning")
    assert "not answer" in warning and not rig.said("error") and rig.moves() == "EAC"
    rig.keypad.cable.plug()
    rig.run(2600)
    assert [rig.color(key) for key in "EA"] == [ORANGE, BLUE] and rig.color("C")[0] > 9
    tap(rig, "G")
    assert rig.moves() == "EACG" and rig.color("G") == BLUE and len(rig.said("warning")) == 1
    rig.keypad.cable.pull()
    rig.type("d", ms=100)
    assert len(rig.said("warning")) == 2


@pytest.mark.parametrize("kind", ON_A_BUS)
def test_a_keypad_that_comes_late(kind):
    rig = toy(kind, boot=False)
    rig.keypad.cable.pull()
    rig.run(3000)
    (warning,) = rig.said("warning")
    assert ("TTT_I2C_PINS" in warning) == (kind == "neotrellis")
    rig.keypad.cable.plug()
    rig.run(2600)
    play_a_tie(rig)


@pytest.mark.parametrize("out_ms", [50, 1000])
def test_a_neotrellis_that_was_out_and_in_again_during_a_stall(out_ms):
    rig = toy("neotrellis")
    tap(rig, "A")
    rig.keypad.cable.pull()
    rig.stall(out_ms)
    rig.keypad.cable.plug()
    rig.stall(50)
    rig.run(1100)
    tap(rig, "E")
    assert rig.color("E") == ORANGE


def test_no_byte_that_a_loose_wire_makes_up_stops_a_neotrellis():
    rig = toy("neotrellis")
    for byte in reversed(range(256)):
        rig.keypad.cable.device._ram.queue.append(byte)
        rig.run(30)
    tap(rig, TWELVE)  # This lets go of any key that seems to be down.
    rig.type("menu normal", ms=1000)
    play_a_tie(rig)
    assert not rig.said("error")


def test_a_neotrellis_on_other_pins_and_beside_a_speaker():
    rig = toy("neotrellis", "TTT_I2C_PINS = GP0 GP1\nTTT_SPEAKER_PIN = GP4")
    play_a_tie(rig)
    assert rig.chip.pins["GP0"].claimed and rig.parts.outputs and not rig.said("warning")


@pytest.mark.parametrize(
    ("kind", "line", "words"),
    [
        ("neotrellis", "TTT_SPEAKER_PIN = GP4", "as TTT_I2C_PINS already does"),
        ("neotrellis", "TTT_I2C_PINS = GP0", "needs 2"),
        ("neotrellis", "TTT_PIXEL_ORDER = RGB", "its own keys and lights"),
        ("keybow", "TTT_PIXEL_PIN = GP0", "its own keys and lights"),
        ("keybow", "TTT_SPEAKER_PIN = SW3", "already does"),
        ("keybow", "TTT_SPEAKER_PIN = SDA", "already does"),
        ("keybow", "TTT_I2C_PINS = GP0 GP1", "is not used without TTT_KEYPAD"),
        ("keybow", "TTT_KEYPAD = trellis", "needs one of neotrellis"),
        ("trellis_m4", "TTT_SPEAKER_PIN = NEOPIXEL", "already does"),
        ("trellis_m4", "TTT_ROW_PINS = ROW0 ROW1 ROW2", "its own keys and lights"),
    ],
)
def test_a_setting_that_does_not_suit_the_keypad_is_only_a_warning(kind, line, words):
    rig = toy(kind, line)
    (warning,) = rig.said("warning")
    assert words in warning
    play_a_tie(rig)


class EraseAlways(Flash):
    """A SAMD51's nvm, which is twice as large and is erased whole by every write."""

    def __setitem__(self, index, data):
        self.erases += 1
        self.image[index] = data


def test_an_m4_keeps_what_it_learns():
    nvm = EraseAlways(b"\xff" * 8192)
    rig = toy("trellis_m4", nvm=nvm)
    tap(rig, "C")
    rig.finish_game()
    known = rig.type("menu progress", ms=1500)[-1]
    assert rig.said("learned") and toy("trellis_m4", nvm=nvm).type("progress")[-1] == known


@pytest.mark.parametrize("kind", KINDS)
def test_ctrl_c_leaves_it_dark(kind):
    rig = toy(kind)
    rig.interrupt()
    assert set(all_lights(rig)) == {OFF}


@pytest.mark.parametrize("kind", KINDS)
def test_play_takes_it_behind_a_pipe(kind, tmp_path):
    board, lines = KINDS[kind]
    (tmp_path / "settings.toml").write_text(lines)
    files = "--settings", tmp_path / "settings.toml", "--memory", tmp_path / "nvm.bin"
    out = run_command("play", "--board", board, *files, stdin="b\ne\na b c\nd f h\n").out
    assert out.endswith("result X EABCDFH\n") and "warning" not in out
