"""Times the page in Chromium, on this machine."""

import tempfile
import time
from contextlib import redirect_stdout
from pathlib import Path

import psutil
from playwright.sync_api import Page

from dev.browser import chromium, type_and_wait
from tictactoe.page.command import page as write_page

# This gives each figure's name, its unit and the most that it may be.
MUSTS = {
    "Size": ("MB", 1.3),
    "Opening to a first move": ("s", 2),
    "A press to its light, the worst of 27": ("ms", 50),
    "Training for 1,000 games": ("s", 10),
    "The same, under vanishing marks": ("s", 10),
    "Train it, with five cards": ("s", 15),
    "A press to its light while training": ("ms", 200),
    "CPU while asleep": ("% of a core", 2),
}
SLEEP_SECONDS = 180
# This is asked at every frame. A locator would be looked for only twice a second.
HAS_MOVED = "() => document.querySelector('[role=log]').textContent.includes('X E')"
# This times a press, from the key going down until the browser has drawn the frame with its mark.
PRESS = """async (letter) => {
  const key = document.querySelectorAll(".key")["ABCDEFGHI".indexOf(letter)];
  const lit = new Promise((done) => new MutationObserver(() => {
    if (key.querySelector(".icon")) requestAnimationFrame(done);
  }).observe(key, { childList: true }));
  const began = performance.now();
  for (const type of ["keydown", "keyup"]) {
    const event = new KeyboardEvent(type, { key: letter, code: letter, bubbles: true });
    document.body.dispatchEvent(event);
  }
  await lit;
  return performance.now() - began;
}"""


def _game(page: Page, moves: str = "EACGDFBHI") -> float:
    type_and_wait(page, "menu b", "game X=human O=human")
    return max(float(page.evaluate(PRESS, letter)) for letter in moves)


def _training(page: Page, rules: str) -> tuple[float, float]:
    type_and_wait(page, rules, "rules " + rules)
    began = time.monotonic()
    page.get_by_role("button", name="Train a copy").click()
    light = _game(page, "EAC")
    page.locator("#training", has_text="Of its first").wait_for()
    return time.monotonic() - began, light


def _teaching(page: Page) -> tuple[float, float]:
    type_and_wait(page, "normal", "rules normal")
    page.get_by_role("link", name="Make a player").click()
    for card in ("Win", "Block", "Won before", "Tied before", "Not lost before"):
        page.wait_for_timeout(600)  # The page would take two quick presses for one.
        page.get_by_role("button", name=f"Add {card}", exact=True).click()
    began = time.monotonic()
    page.get_by_role("button", name="Train it").click()
    light = _game(page, "EAC")
    page.locator("#training", has_text="Of its first").wait_for()
    seconds = time.monotonic() - began
    page.get_by_role("button", name="Stop").click()
    return seconds, light


def _cpu_seconds() -> float:
    family = psutil.Process().children(recursive=True)
    return sum(sum(each.cpu_times()[:2]) for each in family if "chrom" in each.name())


def measure() -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        file = Path(folder, "toy.html")
        with redirect_stdout(None):
            write_page(file)
        page, began = browser.new_page(), time.monotonic()
        page.goto(file.as_uri())
        page.get_by_role("button", name="E,").click()
        page.wait_for_function(HAS_MOVED)
        figures = [file.stat().st_size / 1e6, time.monotonic() - began]
        figures.append(max(_game(page) for _ in range(3)))
        page.get_by_role("link", name="How it learns").click()
        seconds, lights = zip(
            _training(page, "normal"), _training(page, "vanishing"), _teaching(page)
        )
        page.get_by_role("link", name="Puzzles").click()
        page.locator("#tip", has_text="It is asleep").wait_for(timeout=(SLEEP_SECONDS + 60) * 1000)
        page.wait_for_timeout(2000)
        before = _cpu_seconds()
        page.wait_for_timeout(10_000)
        asleep = (_cpu_seconds() - before) * 10
        return dict(zip(MUSTS, [*figures, *seconds, max(lights), asleep]))
