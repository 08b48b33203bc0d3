"""Cards, and the Python that they make."""

from functools import cache
from itertools import permutations

import pytest
from playwright.sync_api import expect

from dev.browser import module_address
from page.workers.tutor.goal import Losses, options_of
from support import solver
from support.folders import SAMPLES
from support.rig import FIRST_FREE
from tictactoe.common.player.learned import split
from tictactoe.flashing.inspection import player_findings
from tictactoe.page.cards import CARDS

from engine.rules import Position

FIVE = "win block no-fork centre corner"
# The games that a player can lose as X and as O, by an independent model.
COUNTS = {
    "": (77_904, 131_184),
    "centre corner": (240, 2376),
    "win block": (1888, 6432),
    "win block centre corner": (0, 48),
    "win block centre corner no-fork": (0, 16),
    FIVE: (0, 0),
}


@pytest.fixture
def tab(open_tab):
    return open_tab("#make")


@pytest.fixture
def sources_of(tab):
    """A function that asks the page's own module for the Python of each list of cards."""
    address = module_address("player/cards.ts")
    script = "async ([address, orders]) => orders.map((await import(address)).sourceOf)"
    return lambda orders: tab.page.evaluate(script, [address, [list(each) for each in orders]])


def test_the_games_that_cards_can_lose_and_a_shortest_one(sources_of):
    for source, counts in zip(sources_of(map(str.split, COUNTS)), COUNTS.values()):
        for side, count in zip("XO", counts):
            losses = Losses(source, side)
            list(losses.search())
            assert losses.count == count
            assert len(losses.shortest) == shortest_loss(options_of(source), side)


def test_the_cards_that_learn_share_one_memory_and_make_the_frozen_sample(tab, sources_of):
    names = ["win", "block", "won-before", "tied-before", "not-lost-before"]
    code, _ = split((SAMPLES / "trained_cards.py").read_text(), "mine.py")
    five, *alone = sources_of([names, *([name] for name in names)])
    assert five == code and [each.count("def after_game") for each in alone] == [0, 0, 1, 1, 1]
    script = "async ([address, code]) => (await import(address)).cardsIn(code)"
    assert tab.page.evaluate(script, [module_address("player/cards.ts"), code]) == names


def test_on_a_phone_a_card_that_is_added_by_keyboard_keeps_the_focus_in_view(open_tab):
    tab = open_tab("#make", viewport={"width": 390, "height": 500})
    for card in ("Win", "Edge"):
        tab.find(f"Add {card}").press("Enter")
        expect(tab.find(f"Move {card} up")).to_be_focused()
        expect(tab.find(f"Move {card} up")).to_be_in_viewport()


def test_taking_the_cards_from_the_top_is_no_answer(tab):
    spare = tab.page.get_by_role("list", name="More cards").get_by_role("button")
    for _ in CARDS:
        spare.first.click()
        tab.says(".goal", "It can be beaten")


def shortest_loss(options, side):
    layer = {Position()}
    for length in range(10):
        if any(solver.result(solver.board_of(each.moves)) == "OX"[side == "O"] for each in layer):
            return length
        layer = {
            each.play(square)
            for each in layer
            if not each.result
            for square in (options(each) if each.turn == side else each.free_squares())
        }
    return 0


def test_no_four_cards_are_enough_and_24_orders_of_five_are(sources_of):
    class Remembering(Position):
        """Thousands of players meet the same few positions."""

        play, winning_moves = cache(Position.play), cache(Position.winning_moves)
        free_squares, blocking_moves = cache(Position.free_squares), cache(Position.blocking_moves)

    def can_lose(options, side):
        @cache
        def from_here(position):
            if position.result:
                return position.result not in (side, "tie")
            squares = options(position) if position.turn == side else position.free_squares()
            return any(from_here(position.play(square)) for square in squares)

        return from_here(Remembering())

    names = [card["name"] for card in CARDS if not card["learns"]]
    orders = [order for size in range(6) for order in permutations(names, size)]
    players = zip(orders, map(options_of, sources_of(orders)))
    unbeaten = [order for order, it in players if not (can_lose(it, "O") or can_lose(it, "X"))]
    assert [len(order) for order in unbeaten] == [5] * 24 and tuple(FIVE.split()) in unbeaten


def test_two_threats_keeps_just_the_squares_that_leave_two_ways_to_win(sources_of):
    fork, everything = sources_of([["fork"], [card["name"] for card in CARDS]])
    assert options_of(fork)(Position().play("A").play("B").play("E").play("I")) == [3, 6]
    assert player_findings(everything.encode(), lambda module: False) == []


def test_from_no_cards_to_unbeatable_by_keyboard_and_mouse(tab, tmp_path):
    tab.says(".goal", "It can lose 77,904 games as X, and 131,184 games as O")
    tab.button("Add Win", "Add Block", "Add Centre", "Add Edge", "Remove Edge")
    tab.page.locator("#card-corner").drag_to(tab.page.locator(".laid p"))
    tab.says(".goal", "It can lose 0 games as X, and 48 games as O")
    tab.says(".replay", "Move 7 of 7. X wins: a rival")
    tab.button("Replay")
    tab.says(".replay", "Move 2 of 7")
    tab.find("Add Allow no two threats").press("Enter")
    tab.find("Move Allow no two threats up").press("Enter")
    tab.page.keyboard.press("Enter")
    tab.says(".goal", "It cannot be beaten!")
    saved = tab.save("Save mine.py").path().read_text()
    assert (
        saved == tab.page.locator("pre").text_content() == (SAMPLES / "five_cards.py").read_text()
    )
    tab.click("A")
    tab.hears("O E mine")

    tab.page.evaluate("scrollTo(0, 0)")  # Playwright cannot scroll in the middle of a drag.
    tab.page.locator("#card-centre").drag_to(tab.page.locator("#card-win"))
    tab.page.locator("#card-block").drag_to(tab.page.locator("#card-edge"))
    tab.reload()
    expect(tab.laid_cards()).to_have_text(["Centre", "Win", "Allow no two threats", "Corner"])
    (tmp_path / "Anna.py").write_bytes(saved.replace("\n", "\r\n").encode("utf-8-sig"))
    tab.button("Python")
    tab.load("Load mine.py", tmp_path / "Anna.py")
    tab.button("Yes, replace them")
    expect(tab.laid_cards()).to_have_text(
        ["Win", "Block", "Allow no two threats", "Centre", "Corner"]
    )


def test_the_editor_takes_their_python_but_never_replaces_the_pupils_code_unasked(tab):
    tab.button("Add Win")
    made = tab.page.locator("pre").text_content()
    tab.button("Edit this Python")
    tab.is_chosen("Python")
    assert tab.code() == made
    tab.write(FIRST_FREE)
    tab.button("Cards", "Add Block", "Edit this Python")
    assert tab.save("Save mine.py").path().read_text() == FIRST_FREE
    tab.button("No, go back")
    assert tab.code() == FIRST_FREE
    tab.button("Cards", "Edit this Python", "Yes, replace it")
    tab.is_chosen("Python")
    assert "# Block" in tab.code()
