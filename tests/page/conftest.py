"""The built file, in a real Chromium."""

import pytest

from dev.browser import CHROMIUM, UNHURRIED, chromium
from support.needs import missing
from support.tab import Tab
from tictactoe.page import command


@pytest.fixture(scope="module")
def browser(node_modules):
    if not CHROMIUM:
        missing("needs chromium on the PATH")
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def address(node_modules, tmp_path_factory):
    file = tmp_path_factory.mktemp("page") / "toy.html"
    file.write_text(command.html_of(node_modules), encoding="utf-8")
    file.with_name("blank.html").touch()
    return file.as_uri()


@pytest.fixture
def open_tab(browser, address):
    """All tabs of one test share their storage. None may make a request or throw an error."""
    contexts, troubles = [], []
    blank = address.replace("toy.html", "blank.html")
    own = ("data:", "blob:", address, blank, address.replace("toy.html", "menu-card.svg"))

    def open_one(room="", script="", stored=None, starts=True, hasty=False, **device):
        if not contexts:
            contexts.append(browser.new_context(**device))
            contexts[0].on("request", lambda r: r.url.startswith(own) or troubles.append(r))
            contexts[0].on("weberror", lambda error: troubles.append(error.error))
        tab = Tab(contexts[0].new_page())
        if stored:  # Chromium may give an empty storage to a script that runs as a file loads.
            tab.page.goto(blank)
            tab.page.evaluate("(stored) => { Object.assign(localStorage, stored) }", stored)
        tab.page.add_init_script(script if hasty else UNHURRIED + script)
        tab.page.goto(address + room)
        if starts and room not in ("#league", "#toy"):
            tab.hears("stars" if room == "#puzzles" else "turn X")
        return tab

    yield open_one
    for context in contexts:
        context.close()
    assert troubles == []


@pytest.fixture
def tab(open_tab):
    return open_tab()
