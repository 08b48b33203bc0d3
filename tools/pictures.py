"""Remakes the manual's pictures from real runs. Run: python tools/pictures.py"""

import asyncio
import re

from card import card
from tictactoe import FIRMWARE, curves
from tictactoe.arena import Arena
from tictactoe.virtual.board import VirtualBoard
from tictactoe.virtual.flash import Flash
from tictactoe.virtual.screen import BoardApp

DOCS = FIRMWARE / "docs"


async def screenshot() -> str:
    now = 0.0
    app = BoardApp(VirtualBoard(Flash(), seed=3), clock=lambda: now)
    async with app.run_test(size=(80, 24)) as pilot:
        for key in ("", "a", "e", "c", "a"):
            await pilot.press(*key)
            for _ in range(24):
                now += 0.02
                app.catch_up()
        await pilot.pause()
        picture = app.export_screenshot(title="tictactoe play")
    # With no web font to fetch, the picture is the same everywhere.
    picture = re.sub(r"@font-face \{.*?\}", "", picture, flags=re.DOTALL)
    picture = picture.replace("<svg ", '<svg xml:space="preserve" ', 1)
    return picture.replace("Fira Code, monospace", "DejaVu Sans Mono, Menlo, Consolas, monospace")


def evening(name: str) -> list[str]:
    arena = Arena(seed=7)  # Classic's losses are near their median with this one.
    partners = ["random"] * 200 + ["minimax"] * 2000
    return [str(arena.play(partner, name).result) for partner in partners]


if __name__ == "__main__":
    (DOCS / "menu-card.svg").write_text(card(), encoding="utf-8")
    (DOCS / "play.svg").write_text(asyncio.run(screenshot()), encoding="utf-8")
    runs = {f"{name} as O": evening(name) for name in ("classic", "learner")}
    curves.draw(runs, DOCS / "learning.png")
