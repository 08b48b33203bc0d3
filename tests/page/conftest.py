"""The built file, in a real Chromium."""

import json

import pytest

from dev.browser import chromium
from tab import Tab
from tictactoe.page import command
from tictactoe.page.runtime import _unpacked


@pytest.fixture(scope="module")
def browser(runtime):
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def address(runtime, tmp_path_factory):
    file = tmp_path_factory.mktemp("page") / "toy.html"
    file.write_text(command._html(_unpacked(runtime)), encoding="utf-8")
    return file.as_uri()


@pytest.fixture
def open_tab(browser, address):
    """All tabs of one test share their storage. None may ask for anything, or fail."""
    contexts, troubles = [], []
    own = ("data:", "blob:", address)

    def open_one(room="", script="", stored=None, starts=True, **device):
        if not contexts:
            contexts.append(browser.new_context(**device))
            contexts[0].on("request", lambda r: r.url.startswith(own) or troubles.append(r))
            contexts[0].on("weberror", lambda error: troubles.append(error.error))
        tab = Tab(contexts[0].new_page())
        if stored:
            script += f"; localStorage.length || Object.assign(localStorage, {json.dumps(stored)})"
        tab.page.add_init_script(script)
        tab.page.goto(address + room)
        if starts:
            tab.hears("stars" if room == "#puzzles" else "turn X")
        return tab

    yield open_one
    contexts[0].close()
    assert troubles == []


@pytest.fixture
def tab(open_tab):
    return open_tab()
