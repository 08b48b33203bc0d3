"""Remakes the manual's pictures from real runs. Run: python tools/dev/pictures.py"""

import asyncio
import re
import tempfile
from pathlib import Path
from statistics import mean

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from dev.browser import chromium, type_line, wait_for_line
from dev.card import card
from tictactoe import PROJECT
from tictactoe.arena.ring import Arena
from tictactoe.building.circuit import wiring
from tictactoe.building.neokeys import breakouts, snap_apart
from tictactoe.common.memory.file_store import FileStore
from tictactoe.common.memory.grids import pattern_of
from tictactoe.common.virtual.flash import Flash
from tictactoe.page.command import page as write_page
from tictactoe.play.app import BoardApp
from tictactoe.virtual.board import VirtualBoard

from engine.games import named
from hardware.boards import PICO

DOCS = PROJECT / "docs"
RUNS, GAMES, WINDOW = 30, 600, 20


async def screenshot(*steps: tuple[str, int]) -> str:
    """Returns an SVG of the terminal after those steps. Each is a key, and frames to wait."""
    flash = Flash()  # The learner has won with a corner, and lost with an edge.
    known = {"won": pattern_of("O...X...."), "lost": pattern_of(".O..X....")}
    FileStore(flash).add({(kind, pattern) for kind, pattern in known.items() if pattern})
    now = 0.0
    board = VirtualBoard(flash, seed=3, board_id="adafruit_macropad_rp2040")
    app = BoardApp(board, clock=lambda: now)
    async with app.run_test(size=(80, 24)) as pilot:
        for key, frames in (("", 20), *steps):
            await pilot.press(*key)
            for _ in range(frames):
                now += 0.02
                app.catch_up()
        await pilot.pause()
        picture = app.export_screenshot(title="tictactoe play --board adafruit_macropad_rp2040")
    # With no web font to fetch, the picture is the same everywhere.
    picture = re.sub(r"@font-face \{.*?\}", "", picture, flags=re.DOTALL)
    picture = picture.replace("<svg ", '<svg xml:space="preserve" ', 1)
    return picture.replace("Fira Code, monospace", "DejaVu Sans Mono, Menlo, Consolas, monospace")


def life(rules: str, seed: int) -> list[str]:
    """Returns how the learner's games against casual end, as it takes X and O in turn."""
    arena, endings = Arena(seed, named(rules)), []
    for game in range(GAMES):
        names = ("learner", "casual") if game % 2 else ("casual", "learner")
        result = arena.play(*names).result
        is_own = result == "XO"[names.index("learner")]
        endings.append("ties" if result == "tie" else "wins" if is_own else "loses")
    return endings


def learning() -> Figure:
    figure = Figure(figsize=(6.4, 3.9), layout="constrained")
    figure.suptitle("The learner against a player who wins and blocks", fontsize=12)
    panels = figure.subplots(1, 2, sharey=True)
    for panel, rules, title in zip(panels, ("normal", "vanishing"), ("Normal", "Vanishing marks")):
        lives = [life(rules, seed) for seed in range(RUNS)]
        starts = range(0, GAMES, WINDOW)
        for ending, color in (("wins", "#008a3c"), ("loses", "#d02020")):
            shares = [mean(each[at : at + WINDOW].count(ending) for each in lives) for at in starts]
            shares = [share / WINDOW for share in shares]
            panel.plot([at + WINDOW / 2 for at in starts], shares, color=color, linewidth=2.5)
            above = shares[-1] + (0.06 if shares[-1] < 0.9 else -0.09)
            panel.text(GAMES, above, "it " + ending, color=color, ha="right", weight="bold")
        panel.set(title=title, xlabel="games played", xlim=(0, GAMES), ylim=(0, 1))
        panel.yaxis.set_major_formatter(PercentFormatter(1))
        panel.spines[["top", "right"]].set_visible(False)
    return figure


def page_picture() -> None:
    """Photographs the page as a learner that knows two facts explains its move."""
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        write_page(Path(folder, "toy.html"))
        page = browser.new_page(viewport={"width": 1200, "height": 740})
        page.goto(Path(folder, "toy.html").as_uri() + "#learn")
        for kind, grid in (("won", "O...X...."), ("lost", ".O..X....")):
            type_line(page, f"memory add {kind} {pattern_of(grid)} end")
        wait_for_line(page, "memory added", 2)
        page.keyboard.press("e")
        wait_for_line(page, "turn X", 2)
        page.wait_for_timeout(1500)
        page.screenshot(path=DOCS / "page.jpg", quality=85)


if __name__ == "__main__":
    (DOCS / "menu-card.svg").write_text(card(), encoding="utf-8")
    (DOCS / "wiring.svg").write_text(wiring(PICO), encoding="utf-8")
    (DOCS / "breakouts.svg").write_text(breakouts(PICO), encoding="utf-8")
    (DOCS / "snap-apart.svg").write_text(snap_apart(PICO), encoding="utf-8")
    for name, steps in {"play": [("a", 20), ("e", 18)], "puzzle": [("j", 20), ("b", 90)]}.items():
        (DOCS / f"{name}.svg").write_text(asyncio.run(screenshot(*steps)), encoding="utf-8")
    learning().savefig(DOCS / "learning.png", dpi=110)
    page_picture()
