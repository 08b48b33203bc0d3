"""Measures the firmware on an emulated Pico, and prints the table in docs/figures.md.

Run: CIRCUITPY_UF2=FILE python tools/benchmark.py. It exits non-zero if a budget is broken.
"""

import os
import random
import re
import shutil
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from pathlib import Path

from emulator import Pico, first_boot, flashed_drive
from make_tables import forced_moves
from tictactoe.memory.facts import Facts
from tictactoe.memory.file_store import FileStore
from tictactoe.memory.serial_store import add_requests
from tictactoe.search import all_positions
from tictactoe.virtual.flash import Flash

from engine.memory import KINDS, can_be_true
from engine.places import PLACES
from engine.rules import LETTERS
from engine.symmetry import patterns_after

PRESSES = 100
TAP_MS = 40
MARKER_GPIO = 20
SETTINGS = "TTT_THINK_MS = 0\n"

Figures = dict[str, float]

# Name, title, unit, must, aim.
ROWS = (
    ("light", f"Key-down to light, the worst of {PRESSES} presses", "ms", 20, 15),
    ("choose", "Choosing a move, the worst of any opponent", "ms", 10, 3),
    ("gap", "Longest gap between key scans, saving and animating included", "ms", 20, 8),
    ("lost", f"{TAP_MS} ms taps lost while it waits for a person", "", 0, 0),
    ("start", "Start to menu, libraries as `.py`", "s", 1.8, 1.0),
    ("heap", "Heap in use after a game", "KB", 60, 40),
    ("erases", "Flash erases in a lifetime of play", "", 0, 0),
)


def all_facts() -> Facts:
    return {(kind, place) for kind in KINDS for place in PLACES if can_be_true(kind, place)}


def nvm_with(facts: Facts) -> bytes:
    flash = Flash()
    FileStore(flash).add(facts)
    return bytes(flash.image)


def prepare(uf2: Path, probe: str | None, until: str, files: dict[str, str] | None = None) -> bytes:
    """A flashed Pico after its first boot. A probe runs in place of code.py."""
    with tempfile.TemporaryDirectory() as scratch:
        drive = flashed_drive(Path(scratch, "drive"), SETTINGS)
        if probe:
            shutil.copyfile(Path(__file__).with_name("probes") / probe, drive / "code.txt")
        for name, text in (files or {}).items():
            (drive / name).write_text(text)
        return first_boot(uf2, drive, until)


def boot(flash: bytes, facts: Facts, until: str) -> Pico:
    pico = Pico(flash=flash)
    pico.nvm = nvm_with(facts)
    pico.run(6000, until=until)
    return pico


def tap(pico: Pico, letter: str, chance: random.Random) -> float | None:
    """Milliseconds from key-down until its pixel has a mark's colour. None if the tap was lost."""
    pico.run(chance.uniform(0.1, 20))  # so that presses fall in every part of a frame
    start = pico.now
    pico.press(letter, hold=TAP_MS, gap=15)
    for time, frame in pico.frames:
        if time > start and len(set(frame[LETTERS.index(letter)])) > 1:  # neither grey nor off
            return time - start
    return None


def play(pico: Pico, presses: int) -> list[float | None]:
    """Random games against each opponent that has a table or a memory, as X and as O."""
    chance = random.Random(1)
    taps: list[float | None] = []
    while len(taps) < presses:
        for keys in ("GA", "GC", "EA", "HC"):
            pico.type(f"menu {keys}\n")
            pico.run(1000, until="turn")
            while len(taps) < presses:
                game = pico.console.rpartition("game ")[2]
                if "result" in game:
                    break
                if game.splitlines()[-1].startswith("turn"):
                    taken = re.findall(r"^[XO] ([A-I])", game, re.MULTILINE)
                    letter = chance.choice([each for each in LETTERS if each not in taken])
                    taps.append(tap(pico, letter, chance))
                pico.run(10)
    return taps


def heap_kb(pico: Pico) -> float:
    return int(re.findall(r"heap (\d+)", pico.console)[-1]) / 1000


def longest_gap(scans: list[float]) -> float:
    """Each scan begins with a pulse, which is two changes."""
    return max(later - earlier for earlier, later in pairwise(scans[::2]))


def tap_figures(taps: list[float | None]) -> Figures:
    return {"light": max(each for each in taps if each is not None), "lost": taps.count(None)}


def measure_unprobed(uf2: Path) -> Figures:
    pico = boot(prepare(uf2, None, "menu"), all_facts(), "menu")
    start = pico.now / 1000
    return {"start": start, **tap_figures(play(pico, PRESSES))}


def measure_probed(uf2: Path) -> Figures:
    flash = prepare(uf2, "firmware.py", "menu")
    gaps = []
    for facts in (set(), all_facts()):  # Only a memory with room in it saves anything.
        pico = boot(flash, facts, "menu")
        scans = pico.watch_pin(MARKER_GPIO)
        play(pico, PRESSES // 3)
        gaps.append(longest_gap(scans))
        if not facts and "learned" not in pico.console:
            raise RuntimeError("no game taught anything, so saving was not measured")
    pico.type("test\n")
    pico.run(1000, until="bytes")
    return {"gap": max(gaps), "heap": heap_kb(pico)}


def measure_lifetime(uf2: Path) -> Figures:
    """Every fact that can be true, saved one at a time by the code that saves a lesson."""
    pico = boot(prepare(uf2, None, "menu"), set(), "menu")
    for request in add_requests(all_facts()):
        pico.type(f"memory {request}\n")
        pico.run(2000, until="memory added")
    if pico.nvm != nvm_with(all_facts()):
        raise RuntimeError("the memory did not fill up")
    return {"erases": pico.nvm_operations.count("erase")}


def measure_choosing(uf2: Path) -> Figures:
    """Every unforced position, up to symmetry. A forced move takes only the first steps."""
    unforced = {
        frozenset(patterns_after(position, position.free_squares()).values()): position.moves
        for position in all_positions()
        if not position.result and not forced_moves(position)
    }
    files = {"positions.txt": "".join(moves + "\n" for moves in unforced.values())}
    pico = boot(prepare(uf2, "choosing.py", "ready", files), all_facts(), "ready")
    edges = pico.watch_pin(MARKER_GPIO)
    pico.run(20_000, until="chosen", wall_seconds=1200)
    *choices, alpha_beta = (end - start for start, end in zip(edges[::2], edges[1::2]))
    return {"choose": max(choices), "alpha-beta choose": alpha_beta}


def measure_bare_loop(uf2: Path) -> Figures:
    pico = boot(prepare(uf2, "bare_loop.py", "bytes"), set(), "bytes")
    figures = {"start": pico.now / 1000, "heap": heap_kb(pico)}
    scans = pico.watch_pin(MARKER_GPIO)
    chance = random.Random(1)
    figures |= tap_figures([tap(pico, LETTERS[count % 9], chance) for count in range(PRESSES)])
    figures["gap"] = longest_gap(scans)
    return {f"bare loop {name}": value for name, value in figures.items()}


def _amount(value: float, unit: str) -> str:
    digits = {"s": 2, "": 0}.get(unit, 1)
    return f"{value:.{digits}f} {unit}".strip()


def table(figures: Figures) -> str:
    lines = ["| What | Measured | Must | Aim | Baseline |", "|---|---|---|---|---|"]
    for name, title, unit, must, aim in ROWS:
        baselines = [
            f"{baseline}: {_amount(figures[f'{baseline} {name}'], unit)}"
            for baseline in ("bare loop", "alpha-beta")
            if f"{baseline} {name}" in figures
        ]
        budgets = [f"{budget} {unit}".strip() for budget in (must, aim)]
        cells = [title, _amount(figures[name], unit), *budgets, "".join(baselines)]
        lines.append("| " + " | ".join(cells) + " |")
    return "\n".join(lines)


def main() -> None:
    uf2 = Path(os.environ.get("CIRCUITPY_UF2", ""))
    if not uf2.is_file() or not shutil.which("mcopy"):
        sys.exit("Install mtools, and set CIRCUITPY_UF2 to a Pico's UF2 from circuitpython.org.")
    print("Measuring, which takes some minutes.", file=sys.stderr)
    jobs = (measure_unprobed, measure_probed, measure_bare_loop, measure_choosing, measure_lifetime)
    figures: Figures = {}
    with ProcessPoolExecutor(min(len(jobs), os.cpu_count() or 1)) as pool:
        for future in [pool.submit(job, uf2) for job in jobs]:
            figures |= future.result()
    print(table(figures))
    if broken := [title for name, title, _, must, _ in ROWS if figures[name] > must]:
        sys.exit("Over budget: " + "; ".join(broken))


if __name__ == "__main__":
    main()
