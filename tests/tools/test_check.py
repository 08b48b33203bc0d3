import pytest

from support.folders import files_in, make_drive

from hardware.boards import BOARDS


@pytest.fixture
def flashed(cli, drive):
    cli("flash", "--drive", drive, "--offline")
    return drive


@pytest.mark.parametrize("form", [[], ["--source"]])
def test_a_flashed_drive_is_in_order(cli, flashed, form):
    cli("flash", "--drive", flashed, "--offline", *form)
    code, out, _ = cli("check", "--drive", flashed)
    assert code == 0 and "CircuitPython 10.2.1" in out and "in order" in out


def test_a_new_drive_lacks_everything(cli, drive):
    code, out, _ = cli("check", "--drive", drive)
    assert (
        code == 1 and "Missing: the whole game" in out and "Missing library: lib/neopixel.py" in out
    )


@pytest.mark.parametrize(
    ("name", "content", "fault"),
    [
        ("engine/toy.mpy", None, "Missing: engine/toy.mpy"),
        ("engine/toy.mpy", b"C\x06old", "Stale or changed: engine/toy.mpy"),
        ("engine/toy.py", b"", "In the way: engine/toy.py"),
        ("code.py", b"", "Stale or changed: code.py"),
        ("code.txt", b"", "In the way: code.txt"),
        ("lib/neopixel.mpy", None, "Missing library: lib/neopixel.py"),
        ("lib/neopixel.mpy", b"C\x06old", "Stale or changed library: lib/neopixel.mpy"),
        ("lib/neopixel.py", b"", "lib/neopixel.py hides lib/neopixel.mpy"),
    ],
)
def test_each_fault_is_named_and_its_cure_works(cli, flashed, name, content, fault):
    (flashed / name).unlink(missing_ok=True)
    if content is not None:
        (flashed / name).write_bytes(content)
    before = files_in(flashed)
    code, out, _ = cli("check", "--drive", flashed)
    assert code == 1 and fault in out and out.count("`tictactoe flash`") == 1
    assert files_in(flashed) == before
    cli("flash", "--drive", flashed, "--offline")
    assert cli("check", "--drive", flashed).code == 0


@pytest.mark.parametrize(("header", "code"), [(b"C\x06", 0), (b"C\x05", 1)])
def test_a_library_installed_by_hand_is_judged_by_its_header(cli, flashed, header, code):
    cli("flash", "--drive", flashed, "--offline", "--source")
    (flashed / "lib/neopixel.py").unlink()
    (flashed / "lib/neopixel.mpy").write_bytes(header + b"compiled")
    assert cli("check", "--drive", flashed).code == code


def test_an_old_circuitpython_and_bad_settings_for_that_board(cli, flashed):
    make_drive(flashed, "9.1.0", "adafruit_macropad_rp2040")
    (flashed / "settings.toml").write_text('WIFI = "hunter2"\nTTT_PIXEL_PIN = "GP16"')
    code, out, _ = cli("check", "--drive", flashed)
    assert code == 1 and "9.1.0 is too old" in out and "TTT_PIXEL_PIN names GP16" in out
    assert "hunter2" not in out


@pytest.mark.parametrize("name", ["engine/toy.py", "code.py"])
def test_an_edit_is_a_note_and_flash_says_where_it_went(cli, flashed, name):
    cli("flash", "--drive", flashed, "--offline", "--source")
    edited, kept = (flashed / name).read_bytes() + b"# mine\n", name.replace(".py", "-kept.py")
    (flashed / name).write_bytes(edited)
    code, out, _ = cli("check", "--drive", flashed)
    assert code == 0 and f"Note: {name} has been edited" in out
    assert kept in cli("flash", "--drive", flashed, "--offline").out
    assert (flashed / kept).read_bytes() == edited


@pytest.mark.parametrize(
    ("board", "lines", "fault"),
    [
        ("pimoroni_keybow2040", "", ""),
        ("trellis_m4_express", "", ""),
        ("adafruit_itsybitsy_rp2040", "TTT_KEYPAD = neotrellis\nTTT_I2C_PINS = SDA SCL", ""),
        ("adafruit_itsybitsy_rp2040", "TTT_KEYPAD = neotrellis", "set TTT_I2C_PINS"),
        ("raspberry_pi_pico", "TTT_KEYPAD = neotrellis\nTTT_I2C_PINS = GP2 GP7", ""),
        ("raspberry_pi_pico", "TTT_KEYPAD = neotrellis\nTTT_I2C_PINS = GP5 GP4", "cannot be SDA"),
        ("raspberry_pi_pico_w", "TTT_KEYPAD = neotrellis\nTTT_I2C_PINS = LED GP1", "cannot be SDA"),
        *((board, "TTT_KEYPAD = neotrellis", "") for board in BOARDS),
    ],
)
def test_the_ready_made_keypads(cli, flashed, board, lines, fault):
    make_drive(flashed, board=board)
    (flashed / "settings.toml").write_text(lines)
    code, out, _ = cli("check", "--drive", flashed)
    assert code == bool(fault) and fault in out


@pytest.mark.parametrize(("pixels", "code"), [("", 1), ("TTT_PIXEL_PIN = D0", 0)])
def test_keys_that_take_the_pixels_pin_leave_the_lights_off(cli, flashed, pixels, code):
    make_drive(flashed, board="adafruit_qtpy_rp2040")
    (flashed / "settings.toml").write_text("TTT_KEY_PINS = D2 D3 D4 D5 D6 D7 D8 D9 D10\n" + pixels)
    outcome = cli("check", "--drive", flashed)
    assert outcome.code == code and ("set TTT_PIXEL_PIN" in outcome.out) == bool(code)
