"""Photographs every room on a phone, and lists the words that do not fit.

Run: python tools/dev/rooms.py de
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, Page

from dev.browser import UNHURRIED, chromium, type_and_wait, wait_for_line
from tictactoe import PROJECT
from tictactoe.common.messages import message
from tictactoe.page import command, npm
from tictactoe.words import languages, words

MISFITS = Path(__file__).with_name("misfits.js").read_text(encoding="utf-8")
SAMPLES = PROJECT / "tests/samples"
GAMES_MS = 120_000


class Tour:
    """Goes through the page. `scenes` stops at each thing to look at, and gives its name."""

    def __init__(self, page: Page, language: str) -> None:
        self._page, self._language = page, language

    def scenes(self) -> Iterator[str]:
        for room in (self._play, self._dialogs, self._learn, self._make, self._league, self._build):
            yield from room()

    def _press(self, code: str) -> None:
        name = words(message(code), self._language)
        self._page.get_by_role("button", name=name, exact=True).last.click()

    def _enter(self, room: str) -> None:
        self._page.evaluate("(room) => { location.hash = room }", room)
        self._wait_for(f".in-{room}")

    def _wait_for(self, selector: str) -> None:
        self._page.locator(selector).first.wait_for()

    def _wait_for_table(self, holder: str) -> None:
        """A table shows while its games are still being played, beside a progress bar."""
        self._page.locator(f"{holder}:not(:has(progress)) table").wait_for(timeout=GAMES_MS)

    def _load(self, sample: str) -> None:
        self._page.locator(".room input[type=file]").set_input_files(SAMPLES / sample)
        self._press("page-ok")

    def _play(self) -> Iterator[str]:
        wait_for_line(self._page, "turn X")
        yield "play"
        type_and_wait(self._page, "menu", "menu")
        yield "menu"
        type_and_wait(self._page, "progress", "progress")
        yield "progress"
        type_and_wait(self._page, "vanishing menu b abcdfe", "O E")
        yield "vanishing"
        type_and_wait(self._page, "normal menu b adbec", "result")
        yield "result"
        self._enter("puzzles")
        wait_for_line(self._page, "stars")
        yield "puzzles"
        type_and_wait(self._page, "puzzles 1", "turn X")
        yield "puzzle"

    def _dialogs(self) -> Iterator[str]:
        self._page.locator(".who").click()
        yield "who"
        self._press("who-fresh")
        yield "start-fresh"
        self._press("page-go-back")

    def _learn(self) -> Iterator[str]:
        self._enter("learn")
        yield "learn"
        self._load("backup-v3.txt")
        type_and_wait(self._page, "e", "O ")
        self._wait_for(".steps")
        yield "thinking"

    def _make(self) -> Iterator[str]:
        self._enter("make")
        yield "make"
        self._load("trained_cards.py")
        self._press("make-test")
        self._wait_for_table(".panel:has(#verdict)")
        yield "cards"
        self._press("ticket-copy")
        self._page.locator("#name").fill("Ada")
        self._page.keyboard.press("Enter")
        self._wait_for("dialog textarea")
        yield "ticket"
        self._press("page-close")
        self._press("make-way-python")
        self._page.get_by_role("textbox", name="mine.py").fill("def choose(position)\n")
        self._wait_for(".mistake")
        yield "python"

    def _league(self) -> Iterator[str]:
        self._enter("league")
        yield "league"
        players = [SAMPLES / "five_cards.py", SAMPLES / "trained_cards.py"]
        self._page.locator("input[type=file]:not([webkitdirectory])").first.set_input_files(players)
        self._wait_for("text=/trained.cards/")
        self._press("league-start")
        self._wait_for_table(".results")
        yield "league-table"

    def _build(self) -> Iterator[str]:
        self._enter("toy")
        yield "build"
        self._page.get_by_role("button", name="Pico 2 W").click()
        for answer in ("drive-no", "breakouts", "switches", "neotrellis", "drive-yes"):
            self._press(f"build-{answer}")
            yield f"build-{answer}"


def misfits(
    browser: Browser, address: str, language: str, width: int = 360, pictures: Path | None = None
) -> list[str]:
    """Returns a line for each text that does not fit, and saves pictures if given a folder."""
    found: dict[str, str] = {}  # A text is listed only for the first scene that has it.
    with browser.new_context(
        viewport={"width": width, "height": 664}, locale=language, reduced_motion="reduce"
    ) as context:
        context.add_init_script(UNHURRIED)
        page = context.new_page()
        page.goto(address)
        for number, scene in enumerate(Tour(page, language).scenes(), 1):
            for misfit in page.evaluate(MISFITS):
                found.setdefault(misfit, scene)
            if pictures:
                is_whole = not page.get_by_role("dialog").count()
                page.screenshot(path=pictures / f"{number:02}-{scene}.png", full_page=is_whole)
    return [f"{scene}: {misfit}" for misfit, scene in found.items()]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=languages())
    parser.add_argument("--width", type=int, default=360, help="the phone's width in CSS pixels")
    options = parser.parse_args()
    folder = PROJECT / "build/rooms" / options.language
    folder.mkdir(parents=True, exist_ok=True)
    file = folder / "toy.html"
    file.write_text(command.html_of(npm.install()), encoding="utf-8")
    with chromium() as browser:
        found = misfits(browser, file.as_uri(), options.language, options.width, folder)
    print(*found, f"Texts that do not fit: {len(found)}. The pictures are in {folder}.", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
