"""The built page in a real Chromium: the one on the PATH."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Locator, Page, sync_playwright


@contextmanager
def chromium() -> Iterator[Browser]:
    program = shutil.which("chromium") or shutil.which("google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


def console_lines(page: Page) -> Locator:
    """Even while they are folded away."""
    return page.locator("[role=log] > div")


def wait_for_line(page: Page, beginning: str, count: int = 1) -> None:
    """Until so many of the console's lines begin so."""
    lines = console_lines(page).filter(has_text=re.compile("^" + re.escape(beginning)))
    lines.nth(count - 1).wait_for(state="attached")


def type_line(page: Page, line: str) -> None:
    """It leaves the console folded, and the focus where it is."""
    box = page.get_by_label("console", exact=True)
    box.evaluate("(box, line) => { box.value = line }", line)
    box.dispatch_event("keydown", {"key": "Enter"})
