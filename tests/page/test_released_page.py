"""What the released page keeps, by running it, opens whole in this one."""

from urllib.parse import urlparse
from urllib.request import url2pathname

from support.releases import RELEASES, command_of
from support.rig import FIRST_FREE
from support.tab import EDGE, Tab


def test_her_facts_her_star_and_her_code(browser, addresses, runtime, tmp_path):
    file = tmp_path / "toy.html"
    assert command_of(RELEASES[-1], tmp_path)("page", file, "--runtime", runtime).code == 0
    tab = Tab(browser.new_page())
    tab.page.goto(file.as_uri())
    facts = {("lost", EDGE), ("sure", 1), ("star", 12)}
    for kind, pattern in facts:
        tab.page.get_by_label("console", exact=True).fill(f"memory add {kind} {pattern} end")
        tab.page.keyboard.press("Enter")
    tab.page.locator("textarea").fill(FIRST_FREE)
    tab.page.wait_for_function("() => localStorage.length === 4")
    with open(url2pathname(urlparse(addresses["CodeMirror"]).path), "rb") as page:
        file.write_bytes(page.read())
    tab.reload()
    tab.enter("Puzzles")
    assert tab.saved_facts() == facts
    tab.enter("Make a player")
    assert tab.code() == FIRST_FREE
    tab.page.close()
