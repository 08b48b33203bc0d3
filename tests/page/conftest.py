"""The built file, in a real Chromium."""

import json

import pytest

from dev.browser import chromium
from support.tab import Tab
from tictactoe.page import command, packages


@pytest.fixture(scope="module")
def browser(runtime):
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def addresses(runtime, tmp_path_factory):
    """Of the page, by its editor."""
    folder, built = tmp_path_factory.mktemp("page"), {}
    python = packages._from_folder(packages.RUNTIME, runtime.parent)
    code_mirror = packages._from_folder(packages.EDITOR, runtime.parent)
    assert code_mirror, "put the editor's .tgz files beside TICTACTOE_RUNTIME"
    for editor, files in (("CodeMirror", code_mirror), ("plain box", {})):
        built[editor] = folder / f"{editor}.html"
        built[editor].write_text(command.html_of(python, files), encoding="utf-8")
    return {editor: file.as_uri() for editor, file in built.items()}


@pytest.fixture
def open_tab(browser, addresses):
    """All tabs of one test share their storage. None may ask for anything, or fail."""
    contexts, troubles = [], []
    own = ("data:", "blob:", *addresses.values())

    def open_one(room="", script="", stored=None, starts=True, editor="CodeMirror", **device):
        if not contexts:
            contexts.append(browser.new_context(**device))
            contexts[0].on("request", lambda r: r.url.startswith(own) or troubles.append(r))
            contexts[0].on("weberror", lambda error: troubles.append(error.error))
        tab = Tab(contexts[0].new_page())
        if stored:
            script += f"; localStorage.length || Object.assign(localStorage, {json.dumps(stored)})"
        tab.page.add_init_script(script)
        tab.page.goto(addresses[editor] + room)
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
