"""The built file, in a real Chromium."""

import json

import pytest

from dev.browser import CHROMIUM, chromium
from support.rig import missing
from support.tab import Tab
from tictactoe.page import command

# A test presses far quicker than a person, and the page would take that for a double press. So
# unless a test is `hasty`, the Tab key comes between each two presses, and parts them.
UNHURRIED = """addEventListener("pointerdown", () => {
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Tab", bubbles: true }));
}, true);
"""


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
    return file.as_uri()


@pytest.fixture
def open_tab(browser, address):
    """All tabs of one test share their storage. None may make a request or throw an error."""
    contexts, troubles = [], []
    own = ("data:", "blob:", address)

    def open_one(room="", script="", stored=None, starts=True, hasty=False, **device):
        if not contexts:
            contexts.append(browser.new_context(**device))
            contexts[0].on("request", lambda r: r.url.startswith(own) or troubles.append(r))
            contexts[0].on("weberror", lambda error: troubles.append(error.error))
        tab = Tab(contexts[0].new_page())
        if stored:
            script += f"; localStorage.length || Object.assign(localStorage, {json.dumps(stored)})"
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
