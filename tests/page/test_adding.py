"""The manual's examples of adding things, in the page."""

import pytest
from playwright.sync_api import expect

from dev.browser import UNHURRIED
from support.commands import run_copy
from support.tab import Tab
from support.worked_examples import worked_example
from tictactoe.common.memory.grids import pattern_of


@pytest.fixture
def page_with(browser, node_modules, tmp_path):
    context = browser.new_context()
    context.add_init_script(UNHURRIED)

    def build(example, room):
        tools = worked_example(example, tmp_path / "project") / "tools"
        (tools / "page/node_modules").symlink_to(node_modules)
        assert run_copy(tools, "page", "toy.html", cwd=tmp_path).code == 0
        tab = Tab(context.new_page())
        tab.page.goto((tmp_path / "toy.html").as_uri() + room)
        tab.hears("game")
        return tab

    yield build
    context.close()


def test_a_card(page_with):
    tab = page_with("A card", "#make")
    tab.button("Add Top row")
    tab.says(".goal", "It can be beaten")
    tab.after(lambda: tab.button("Play against it"), "turn X")
    tab.move("E")
    assert tab.moves()[1] in "ABC"


def test_the_games_that_a_new_card_can_lose(page_with):
    tab = page_with("A card", "#make")
    tab.button("Add Win", "Add Block", "Add Top row")
    tab.says(".goal", "It can lose 160 games as X, and 672 games as O")


def test_a_room(page_with):
    tab = page_with("A room", "#cinema")
    tab.says(".room", "perfect against itself")
    assert tab.hears("game") == "game X=perfect O=perfect"


def test_a_set_of_rules(page_with):
    tab = page_with("A set of rules", "#learn")
    tab.page.get_by_role("combobox", name="Rules").select_option("misere")
    tab.hears("rules misere")
    tab.type(f"memory add good {pattern_of('.O..X....')} end")
    for _ in range(2):
        tab.says("#known", "It knows 1 move.")
        expect(tab.page.locator("#known ~ div li")).to_contain_text(["won"])
        tab.reload()
    tab.says("#tip", "Your turn")
    tab.move("E")
    tab.says(".steps [aria-current]", "Did I win here before?Yes: B, D, F or H")
    expect(tab.page.locator(".as-played [aria-label$=': won']")).to_have_count(4)
    tab.type("menu b adbec")
    tab.hears("result O ADBEC")
    tab.says("#tip", "O")
