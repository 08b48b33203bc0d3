"""Drives the built page in the Chromium that is on the PATH."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import quote

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from tictactoe.page import npm

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
# Chromium's own interface costs a second of CPU for each window. This option replaces Playwright's
# own list, so it also turns off the features that would use the network.
WITHOUT_EXTRAS = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI,"
    "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,"
    "PreconnectToSearch,HttpsUpgrades,PaintHolding"
)
# A script presses far quicker than a person, and the page would take that for a double press. With
# this in the page, the Tab key comes between each two presses, and parts them.
UNHURRIED = """addEventListener("pointerdown", () => {
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Tab", bubbles: true }));
}, true);
"""


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=[WITHOUT_EXTRAS])


def module_address(path: str) -> str:
    """Returns an address from which a script in the page can import one of the page's modules."""
    module = npm.bundle(npm.install(), f"src/{path}", "--bundle", "--format=esm")
    return "data:text/javascript," + quote(module[".js"])


def console_lines(page: Page) -> Locator:
    """Returns the console's lines, even while they are folded away."""
    return page.locator("[role=log] > div")


def wait_for_line(page: Page, beginning: str, count: int = 1) -> None:
    """Waits until `count` of the console's lines have that beginning."""
    lines = console_lines(page).filter(has_text=re.compile("^" + re.escape(beginning)))
    lines.nth(count - 1).wait_for(state="attached")


def type_line(page: Page, line: str) -> None:
    """Types a line on the console, without unfolding it or moving the focus."""
    box = page.locator(".console input")
    box.evaluate("(box, line) => { box.value = line }", line)
    box.dispatch_event("keydown", {"key": "Enter"})


def type_and_wait(page: Page, line: str, answer: str) -> None:
    """Types a line, and waits for one more on the console that begins with `answer`."""
    seen = sum(each.startswith(answer) for each in console_lines(page).all_text_contents())
    type_line(page, line)
    wait_for_line(page, answer, seen + 1)
