"""The unchanged firmware and the real Adafruit libraries, on MicroPython under a heap cap."""

import random
import shutil

import pytest

from support.commands import run_command
from support.folders import ROOT, SAMPLES
from support.needs import missing
from support.rig import KEYS, Rig, facts_in
from support.trained import HOARDER, trained
from tictactoe.common.virtual.chip import Namespace
from tictactoe.common.virtual.flash import ERASED, Flash

SETTINGS = "\ufeffTTT_THINK_MS = “20”\r\nttt_brightness = 0.5\nTTT_SLEEP_SECONDS=9\nTTT_é = 1\n"
# Objects are twice a board's size here, so this is tighter than a Pico W's 162 KB.
HEAP_KB = 290


@pytest.fixture
def micropython(cli, drive, tmp_path):
    program = shutil.which("micropython")
    if not program:
        missing("micropython is not on PATH")
    cli("flash", "--drive", drive, "--offline", "--source")  # Our bytecode is CircuitPython's.
    (drive / "settings.toml").write_bytes(SETTINGS.encode())

    def power_on(script, image, shortest_sleep_ms=1):
        nvm = tmp_path / "nvm.bin"
        nvm.write_bytes(image)
        arguments = ["-X", f"heapsize={HEAP_KB}k"]
        arguments += [ROOT / "tests/runtimes/micropython_board.py"]
        arguments += [ROOT / "tools/tictactoe/common/virtual", nvm, shortest_sleep_ms]
        code, out, err = run_command(
            *arguments, stdin="\n".join(script), command=program, cwd=drive
        )
        assert code == 0, out[-2000:] + err
        return out.splitlines(), nvm.read_bytes()

    return power_on


def on_cpython(script, image):
    """Runs a script of micropython_board.py on CPython, and returns its lines and its nvm."""
    rig = Rig(SETTINGS, nvm=Flash(image), boot=False)
    by_the_clock = Namespace(choice=lambda moves: moves[rig.chip.now // 7 % len(moves)])
    rig.interpreter.modules["random"] = by_the_clock
    rig.run(0)
    for command, _, argument in (line.partition(" ") for line in script):
        if command == "run":
            rig.run(int(argument))
        elif command == "type":
            rig.chip.serial.send(argument.encode() + b"\n")
        elif command == "pixels":
            rig.console.append("pixels " + rig.chip.pins["GP16"].pixel_bytes.hex())
        else:
            rig.set_key(argument, command == "down")
    return [*rig.console, f"erases {rig.nvm.erases}"], bytes(rig.nvm.image)


def press(keys, hold=40):
    for key in keys:
        yield from (f"down {key}", f"run {hold}", "pixels", f"up {key}", "run 40", "pixels")


def tour():
    yield from ("run 100", "pixels", "run 200")
    for opponent in "DEFGH":
        for start in "ACI":
            yield from press(opponent + start)
            yield from ["run 2500"] if start == "I" else press(KEYS * 3)
            yield from ("type menu", "run 1000")
    yield from press("BEACGDFBHI")
    yield from ("run 10000", "pixels", *press("A"), *press("A", hold=2100))
    yield from ("type test", "run 3100", *press(KEYS), "type help menu", "type ?", "run 100")
    yield from ("type memory add lost 1032 8194 end", "run 50")
    yield from ("type learner a e menu", "run 200")  # It must now avoid the edges.
    yield from (*press("E", hold=2100), "run 3000", *press("F", hold=2100))
    yield from ("type a hint", "run 200", *press(KEYS), "type menu progress sound", "run 900")


def vanishing_tour():
    yield from ("run 300", *press("D", hold=2100), *press("E", hold=2100), "run 3000")
    for opponent in ("fair", "perfect", "classic", "learner", "learner", "learner"):
        yield from (f"type {opponent} a hint", "run 200", *press("BEAIDCFHG" * 4))
    yield from ("type menu progress", "type memory read vanishing 0", "run 900")
    yield from ("type menu", "run 100", *press("I", hold=2100), *press("E" + KEYS * 6))


def test_every_screen_and_opponent_across_restarts_is_the_same_as_on_cpython(micropython):
    image, printed = ERASED, []
    forgetting = ["run 300", *press("G", hold=5100), *press("E")]
    tours = [list(tour()), list(vanishing_tour())]
    for script in (*tours, *tours, forgetting):
        assert bool(facts_in(image)) == bool(printed)
        expected = on_cpython(script, image)
        lines, image = micropython(script, image)
        assert lines == expected[0] and image == expected[1]
        printed += lines
    assert image == ERASED
    words = {word for line in printed for word in line.split()}
    assert words >= {"centre", "win", "block", "won-before", "random", "rank", "best", "learned"}
    assert words >= {"untried", "avoid", "gone", "hint", "score", "progress", "vanishing", "fair"}
    assert words >= {"tie", "taken", "test", "help", "error", "warning", "added", "forgot"}
    assert words >= {"stars", "puzzle", "wrong", "solved", "level"}


@pytest.mark.parametrize(
    "filler", [b"# caf\xe9\n" * 9000, 'N = "é"\n'.encode() * 7000, b"x" * 63_000], ids=len
)
def test_a_large_settings_file_fits_the_heap(micropython, drive, filler):
    (drive / "settings.toml").write_bytes(filler + b"\nTTT_OPPONENT = ranked")
    assert micropython(["run 300"], ERASED)[0][0] == "menu ranked"


def test_a_trained_player_recalls_each_set_of_rules_and_learns_more(micropython, drive):
    player = trained(normal={16: "won"}, vanishing={1_000_002: "won"}).replace("\n", "\r")
    (drive / "mine.py").write_bytes(player.encode("utf-8-sig"))
    script = ["type mine c cfi", "run 1500", "type menu c vanishing c", "run 1000"]
    lines, _ = micropython(script, ERASED)
    assert "result O ECAFBI" in lines
    assert [lines[at + 1] for at, line in enumerate(lines) if line.startswith("game")] == [
        "X E mine",
        "X A mine",
        "X B mine",
    ]


def test_a_player_that_fills_the_heap_is_blamed_and_the_toy_goes_on(micropython, drive):
    (drive / "mine.py").write_text(HOARDER)
    lines, _ = micropython(["type mine i", "run 500", "type learner c", "run 500"], ERASED)
    (error,) = [line for line in lines if line.startswith("error")]
    assert "it ran out of memory" in error and lines[-3:-1] == ["X E centre", "turn O"]


@pytest.mark.parametrize("sample", ["nvm-v1.bin", "nvm-v2.bin", "nvm-v3.bin"])
def test_the_frozen_samples_open(micropython, sample):
    image = (SAMPLES / sample).read_bytes()
    requests = [
        "read normal 0",
        "read normal 400",
        "read stars 0",
        *(f"read vanishing {start}" for start in range(0, 3009, 400)),
    ]
    script = [line for request in requests for line in (f"type memory {request}", "run 50")]
    lines, _ = micropython(script, image)
    pages = [line.split() for line in lines if line.startswith("memory facts")]
    known = sum(len(page[5].replace(".", "")) for page in pages)
    assert known == len(facts_in(image))


@pytest.mark.parametrize(
    ("rules", "presses", "games"), [("normal", 70, 2000), ("vanishing", 35, 1000)]
)
def test_the_heap_stops_growing_in_a_soak_of_random_presses(micropython, rules, presses, games):
    randomness = random.Random(1)
    script = ["type " + rules, "run 600"]
    for _ in range(40):
        for _ in range(8):
            script += [
                f"type menu {randomness.choice('DEFGGGH')} {randomness.choice('AABCC')}",
                "run 600",
            ]
            for key in randomness.choices(KEYS, k=presses):
                script += [f"down {key}", "run 100", f"up {key}", "run 500"]
        script += ["type menu", "run 2000", "heap"]  # A result screen takes no input at first.
    lines, image = micropython(script, ERASED, shortest_sleep_ms=100)
    heaps = [int(line.split()[1]) for line in lines if line.startswith("heap")]
    assert sum(line.startswith("result") for line in lines) >= games
    assert not [line for line in lines if line.startswith("error")]
    assert lines[-1] == "erases 0" and len(facts_in(image)) > 50
    # Late facts may still enlarge a set. One leaked block a game would be over 30,000 bytes.
    assert max(heaps[20:]) - max(heaps[10:20]) < 1000, str(heaps)
