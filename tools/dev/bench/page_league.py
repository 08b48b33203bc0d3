"""Times a class's league in the page, beside a bare loop of the same games in one worker."""

import math
import tempfile
import time
from contextlib import redirect_stdout
from pathlib import Path

import psutil
from playwright.sync_api import Page

from dev.bench import bare_league
from dev.bench.league import megabytes_of
from dev.browser import chromium, module_address
from tictactoe import PROJECT
from tictactoe.page.command import page as write_page

MUSTS = {
    "30 players": ("s", math.inf),
    "The same, over a bare loop's time": ("times", 1.5),
    "Memory for 30 players": ("MB", 500),
    "Memory for 300 players": ("MB", 500),
    "300 players, until the table shows": ("s", 5),
    "Stop, while they load or play": ("s", 1),
}
GAMES = 10  # a side, which is the page's default
SECONDS_OF_300 = 120  # Their whole league would take an hour.
CARDS = ("win block no-fork centre corner", "win block centre corner")
EXAMPLES = ("careful", "corners")
CARDS_SOURCE = "async ([address, cards]) => (await import(address)).sourceOf(cards)"
RESULTS_SAY = "(words) => document.querySelector('.results')?.textContent.includes(words)"
BARE_LOOP = """async ([address, program, sources, games]) => {
  const { Python } = await import(address);
  const began = performance.now();
  const files = { "page/workers/bare/calls.py": program };
  const python = new Python("bare", [sources], { files });
  for (const x of sources.keys()) {
    for (const o of sources.keys()) if (x !== o) await python.call("play", x, o, games);
  }
  python.stop();
  return (performance.now() - began) / 1000;
}"""


def _megabytes() -> float:
    return megabytes_of(psutil.Process().children(recursive=True))


def _enter(page: Page, folder: Path, players: int) -> list[str]:
    """Returns the sources that it has entered."""
    address = module_address("player/cards.ts")
    kinds: list[str] = [page.evaluate(CARDS_SOURCE, [address, cards.split()]) for cards in CARDS]
    kinds += [(PROJECT / f"docs/examples/{name}.py").read_text() for name in EXAMPLES]
    sources = [kinds[number % len(kinds)] for number in range(players)]
    folder.mkdir(exist_ok=True)
    for number, source in enumerate(sources):
        (folder / f"pupil{number}.py").write_text(source)
    page.locator("#folder").set_input_files(folder)
    page.get_by_text(f"{players} players").wait_for()
    return sources


def _press(page: Page, button: str, until: str) -> float:
    began = time.monotonic()
    page.get_by_role("button", name=button, exact=True).click()
    page.wait_for_function(RESULTS_SAY, arg=until)
    return time.monotonic() - began


def _watch(page: Page, most_seconds: float) -> tuple[float, float]:
    """Starts the league. Returns its seconds, and the most megabytes that it added."""
    before, most, began = _megabytes(), 0.0, time.monotonic()
    _press(page, "Start the league", "Stop")
    status = page.locator("#league-status")
    while "Finished" not in status.inner_text() and time.monotonic() - began < most_seconds:
        most = max(most, _megabytes() - before)
        time.sleep(0.5)
    if page.locator(".results .notes li", has_text="forfeits").count():
        raise RuntimeError(page.inner_text(".results"))
    return time.monotonic() - began, most


def measure() -> dict[str, float]:
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        file, folder = Path(scratch, "toy.html"), Path(scratch, "class")
        with redirect_stdout(None):
            write_page(file)
        page = browser.new_page()
        page.goto(file.as_uri() + "#league")
        sources = _enter(page, folder, 30)
        seconds, megabytes = _watch(page, math.inf)
        address = module_address("python/python.ts")
        program = Path(bare_league.__file__).read_text()
        bare = page.evaluate(BARE_LOOP, [address, program, sources, GAMES])
        page.reload()
        _enter(page, folder, 300)
        table = _press(page, "Start the league", "pupil299.py")
        stops = [_press(page, "Stop", "Stopped after")]
        _, megabytes_of_300 = _watch(page, SECONDS_OF_300)
        stops.append(_press(page, "Stop", "Stopped after"))
        figures = seconds, seconds / bare, megabytes, megabytes_of_300, table, max(stops)
        return dict(zip(MUSTS, figures))
