"""Each language fits: the rooms on a phone, the sheets on paper, and all of them in one page."""

import re
from urllib.request import urlopen

import pytest

from dev import lesson, rooms
from support import made_up
from tictactoe import words
from tictactoe.common.messages import message


def lengthened(english):
    """Makes each word about a third longer, as German's are."""
    return re.sub("[a-z]{3,}", lambda word: word[0] + word[0][: len(word[0]) // 3], english)


@pytest.mark.parametrize("language", words.languages())
def test_every_room_fits_a_phone(browser, address, language):
    misfits = rooms.misfits(browser, address, language)
    assert not misfits, "\n".join(misfits)


@pytest.mark.parametrize("language", words.languages())
def test_tags_and_headings_are_whole_words(language):
    codes = ["tag-won", "tag-tied", "tag-lost"]
    codes += [f"column-{name}" for name in ("points", "wins", "ties", "losses")]
    assert [code for code in codes if "." in words.words(message(code), language)] == []


def test_the_tour_stops_only_when_the_games_are_over(open_tab):
    page = open_tab(locale="en").page
    for scene in rooms.Tour(page, "en").scenes():
        assert not page.locator("progress").count(), scene


def test_longer_words_stay_inside_their_boxes(browser, node_modules, tmp_path, monkeypatch):
    catalogue = made_up.catalogue("de", "Long", lengthened)
    address = made_up.address_of(tmp_path, node_modules, de=catalogue)
    monkeypatch.setattr(rooms, "words", lambda code, _: lengthened(words.words(code)))
    misfits = rooms.misfits(browser, address, "de")
    assert [misfit for misfit in misfits if "sticks out" in misfit] == []
    # A drawing cannot wrap its words, so there a translator has to be told.
    assert all(any(fault in misfit for misfit in misfits) for fault in ("runs off", "runs into"))


def test_text_that_does_not_fit_is_found(browser):
    with browser.new_page() as page:
        page.set_content("""<div id="page">
            <button style="width: 3em">Unbreakable</button>
            <button style="height: 2em; width: 5em">one two three four five six</button>
            <p style="width: 3em; overflow-wrap: anywhere">Breakable</p><button>Fine</button>
            <div class="wide" style="width: 3em; overflow-x: auto">Scrollable</div>
            <hr style="width: 200vw">""")
        assert page.evaluate(rooms.MISFITS) == [
            "sticks out: Unbreakable",
            "sticks out: one two three four five six",
            "is broken in two: Breakable",
            "has to be scrolled: Scrollable",
            "sticks out: something, so the page scrolls sideways",
        ]


@pytest.mark.parametrize("language", words.languages())
@pytest.mark.parametrize("sheet", lesson.SHEETS)
def test_the_sheet_prints_on_one_page(browser, sheet, language):
    if not lesson.source_of(sheet, language).exists():
        pytest.skip("a release gives the English sheet in its place")
    with browser.new_page() as page:
        page.set_content(lesson.page_of(sheet, language))
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1, paper


def test_the_page_with_all_its_languages_is_small_enough_to_mail(address):
    assert len(urlopen(address).read()) < 1_300_000
