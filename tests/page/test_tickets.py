"""Tickets, from the pupil's button to the league's list."""

import base64
import random
import re
import textwrap
import unicodedata
import zlib

import pytest
from playwright.sync_api import expect

from support.folders import SAMPLES
from support.rig import FIRST_FREE
from support.untidy_class import LAST_FREE
from support.zips import zip_of

CARDS, TRAINED, PYTHON = (SAMPLES / "tickets-v1.txt").read_text("utf-8").splitlines()
FIVE_CARDS = (SAMPLES / "five_cards.py").read_text()
TRAINED_CARDS = (SAMPLES / "trained_cards.py").read_text()
ANA = {"tictactoe name": "Ana María", "tictactoe cards": "win block no-fork centre corner"}
NO_CLIPBOARD = "delete Navigator.prototype.clipboard;"
SHARE_SHEET = """window.shared = [];
navigator.canShare = () => true;
navigator.share = async ({ text, files }) => {
  if (window.refusal) throw new DOMException("", window.refusal);
  shared.push(text ?? [files[0].name, await files[0].text()]);
};"""
LIKE_SAFARI = "delete Navigator.prototype.userAgentData;"


def check_of(text):
    total = 1
    for character in text:
        total = (total * 1009 + ord(character)) % 99_991
    return f"{total:05}"


def short_ticket(name, number):
    """Follows docs/players.md, for a name of plain letters."""
    digits = f"{number:07}" + check_of(f"{name.upper()}{number:07}")
    return f"TTT1 {name}: {' '.join(textwrap.wrap(digits, 4))}"


def long_ticket(name, source, cards="python"):
    deflated = zlib.compress(f"{cards}\n{source}".encode(), 9)[2:-4]
    packed = base64.b64encode(deflated).decode().rstrip("=")
    packed = re.sub("(?i)[0+/]|(?<=tt)t", lambda found: f"0{'0+/tT'.index(found[0])}", packed)
    body = packed + check_of(name.upper() + packed)
    return f"{short_ticket(name, 9_900_000 + len(body))} {body}"


@pytest.fixture
def tab(open_tab):
    return open_tab("#league")


def box(tab):
    return tab.page.get_by_label("Tickets", exact=True)


def paste(tab, *lines):
    """Replaces the box's text in one step, as typing many lines is slow."""
    replace = "(box, text) => { box.value = text; box.dispatchEvent(new Event('input')) }"
    box(tab).evaluate(replace, "\n".join(lines))


def lists(tab, *names):
    expect(tab.page.locator(".entrants bdi")).to_have_text(sorted(names))


def unread(tab):
    return tab.page.locator(".tickets li")


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


def give(tab, files):
    chosen = [{"name": at, "mimeType": "text/plain", "buffer": as_bytes(files[at])} for at in files]
    tab.page.get_by_label("Players' files").set_input_files(chosen)


def copied(tab):
    tab.says("dialog [role=status]", "Copied!")
    tab.button("Close")
    tab.enter("League")
    box(tab).press("Control+v")
    return box(tab).input_value()


def test_the_frozen_tickets_are_the_very_players_of_their_files(tab):
    paste(tab, CARDS, TRAINED, PYTHON)
    lists(tab, "Ana María", "Zoë 7", "李明")
    names = ["Ana María.py", "Zoë 7.py", "李明.py"]
    # A file and a ticket count once only if they are the same player.
    give(tab, dict(zip(names, (FIVE_CARDS, TRAINED_CARDS, LAST_FREE))))
    lists(tab, *names, "李明")
    tab.says(".namesakes", "李明.py and 李明 are different players, and both play")
    give(tab, {names[2]: FIRST_FREE})
    tab.button("Yes, replace")
    lists(tab, *names)
    tab.button("Remove Zoë 7.py")
    lists(tab, names[0], names[2])


@pytest.mark.parametrize("script", ["", NO_CLIPBOARD], ids=["clipboard", "refused"])
def test_a_ticket_for_cards_is_copied_and_is_short(open_tab, script):
    tab = open_tab("#make", script, ANA)
    tab.button("Copy my ticket")
    assert copied(tab) == CARDS


def test_where_nothing_may_copy_the_ticket_is_selected(open_tab):
    tab = open_tab("#make", NO_CLIPBOARD + "document.execCommand = () => false;", ANA)
    tab.button("Copy my ticket")
    tab.says("dialog", "This is your ticket")
    expect(tab.page.locator("dialog")).not_to_contain_text("Press and hold")
    tab.button("Copy my ticket")
    tab.says("dialog", "Press and hold the ticket")
    assert tab.page.evaluate("getSelection().toString()") == CARDS


def test_a_ticket_that_a_chat_may_cut_says_so(open_tab):
    tab = open_tab("#make", "", ANA)
    tab.write(FIRST_FREE + f"# {random.Random(1).randbytes(2000).hex()}")
    tab.button("Copy my ticket")
    tab.says("dialog", "a chat may cut it short")


def test_a_guest_is_asked_for_a_name_and_a_trained_ticket_and_a_tick_have_the_memory(open_tab):
    tab = open_tab("#make")
    tab.load("Load mine.py", SAMPLES / "trained_cards.py")
    tab.notices("Loaded")
    tab.button("Copy my ticket")
    tab.page.keyboard.type('*Jo_"B":\n')
    tab.says("dialog", "It has the 132 moves")
    assert re.fullmatch(r"TTT1 Jo B: \d{4} \d{4} \d{4} [A-Za-z0-9]+", copied(tab))
    tab.who("Add a name", name="Next")
    tab.page.get_by_role("checkbox", name="Jo").check()
    give(tab, {"Jo B.py": TRAINED_CARDS, "z.py": FIRST_FREE})
    lists(tab, "Jo B.py", "z.py")
    tab.button("Remove Jo B.py")
    lists(tab, "z.py")
    expect(tab.page.get_by_role("checkbox", name="Jo")).not_to_be_checked()


def test_a_ticked_name_plays_its_player_as_it_is_now(open_tab):
    tab = open_tab("#league", stored=ANA)
    tab.page.get_by_role("checkbox", name="Ana María").check()
    lists(tab, "Ana María")
    tab.enter("Make a player")
    tab.write("def choose(position):\n    return 1 // 0")
    tab.enter("League")
    tab.page.get_by_label("random").check()
    tab.button("Start the league")
    tab.says(".results", "Ana María, line 2: ZeroDivisionError")


def test_tickets_are_found_in_whatever_a_chat_a_form_or_a_typist_makes_of_them(tab):
    digits = CARDS.partition(": ")[2]
    for text in (
        f"[10:02] Ana: here is ours {CARDS} 10:03 thanks!",
        f'"2026/01/05","{CARDS}",7',
        f"**{CARDS}**{CARDS}",
        CARDS.replace(" ", "\u00a0"),
        unicodedata.normalize("NFD", CARDS),
        "\n> ".join(textwrap.wrap(CARDS, 9)),
        f"Ttt 1 Ana María {digits.replace(' ', '')}.",
    ):
        paste(tab, text)
        lists(tab, "Ana María")
        expect(unread(tab)).to_have_count(0)
    paste(tab, f"ttt1 ana maria {digits.replace(' ', '-')}", "\n> ".join(textwrap.wrap(TRAINED)))
    lists(tab, "Ana maria", "Zoë 7")
    paste(tab, "")
    give(tab, {"answers.csv": f"time;ticket\r\n10:02;{PYTHON}\r\n"})
    lists(tab, "李明")


@pytest.mark.parametrize("ticket", [CARDS, PYTHON], ids=["short", "long"])
def test_no_slip_of_one_character_and_no_cut_is_taken_for_another_player(tab, ticket):
    name = ticket[5:].partition(":")[0]
    cuts = [ticket[:size] for size in range(len("TTT1"), len(ticket))]
    wrong, any_slip = [], []
    for at, right in enumerate(ticket):
        before, after = ticket[:at], ticket[at + 1 :]
        others = "0123456789Qz".replace(right, "")
        (wrong if right.isalnum() else any_slip).extend(before + each + after for each in others)
        any_slip += [before + after, before + after[:1] + right + after[1:]]
        any_slip += [before + each + after for each in " :*"] + [before + "7" + right + after]
    for slips, must_be_named in ((cuts + wrong, True), (any_slip, False)):
        for start in range(0, len(slips), 450):
            batch = slips[start : start + 450]
            marker = f"Marker{len(slips)}x{start}"  # Once this is listed, the batch has been read.
            paste(tab, *batch, ticket, short_ticket(marker, 1))
            lists(tab, name, marker)
            expect(tab.page.locator(".namesakes li", has_text="different tickets")).to_have_count(0)
            if must_be_named:
                assert unread(tab).count() == len(batch)
                assert not tab.page.locator(".namesakes li").count()
    paste(tab, ticket[:-1])
    tab.says(".tickets", f"“TTT1 {name}: ")
    tab.says(".tickets", "is cut short or mistyped")


def test_of_two_tickets_from_one_name_the_last_plays_unless_both_are_wanted(tab):
    first, last = long_ticket("Ben", "def choose("), long_ticket("BEN", FIRST_FREE)
    paste(tab, first, CARDS, last, CARDS)
    lists(tab, "BEN", "Ana María")
    expect(tab.page.locator(".namesakes li")).to_have_text(
        [
            "BEN has 2 different tickets. The last one plays.",
            re.compile("^Ana María came 2 times"),
        ]
    )
    tab.page.get_by_label("Let earlier tickets play too").check()
    lists(tab, "BEN", "Ben", "Ana María")
    tab.button("Start the league")
    tab.says("#league-status", "Finished")
    expect(tab.page.locator(".results li")).to_have_text([re.compile("^Ben forfeits all")])
    tab.button("Remove Ben")
    lists(tab, "BEN", "Ana María")
    tab.says("#league-status", "The players have changed since")


def test_a_name_is_only_a_name(tab):
    marked_up = short_ticket("bAb", 1).replace("bAb", "=<b>A</b>")
    paste(tab, short_ticket("random", 0), short_ticket("constructor", 9_864_100), marked_up)
    lists(tab, "Random", "Constructor", "B A b")
    tab.page.get_by_role("checkbox", name="random").check()
    tab.page.get_by_label("Games a side").fill("1")
    tab.button("Start the league")
    tab.says("#league-status", "Finished")
    expect(tab.page.locator(".standings tbody td:last-child")).to_have_text(["0"] * 4)  # forfeits
    names = ["B A b", "Constructor", "Random", "random"]
    assert sorted(tab.page.locator(".standings bdi").all_inner_texts()) == names
    rows = tab.save("Save the CSV").path().read_text("utf-8").splitlines()[1:]
    assert sorted(row.partition(",")[0] for row in rows) == names


def test_tickets_past_a_limit_or_from_a_later_page_are_refused(tab):
    huge, large = long_ticket("Big", "#" * 50_000_000), long_ticket("Big", "#" * 490_000)
    for lines, words, names in (
        ([huge], "its player is over 500,000 bytes", ["Ana María"]),
        ([CARDS.replace("TTT1", "TTT2")], "newer page", ["Ana María"]),
        ([long_ticket("Al", "", "win joker")], "newer page", ["Ana María"]),
        ([large] * 41, "20 MB of players", []),
        ([CARDS] * 1000, "1,000 tickets", []),
        (["chat " * 20] * 20_000, "2,000,000 characters", []),
    ):
        paste(tab, *lines, CARDS)
        tab.says(".tickets", words)
        lists(tab, *names)


def test_handing_in_offers_the_share_sheet(open_tab):
    tab = open_tab("#make", SHARE_SHEET + LIKE_SAFARI, ANA)
    tab.button("Hand it in", "Share my ticket", "Share Ana María.py")
    tab.page.wait_for_function("() => shared.length === 2")
    assert tab.page.evaluate("shared") == [CARDS, ["Ana María.py", FIVE_CARDS]]
    tab.page.evaluate("window.refusal = 'NotAllowedError'")
    tab.button("Share my ticket")
    tab.says("dialog", "could not be shared")
    assert tab.save("Save Ana María.py").path().read_text() == FIVE_CARDS

    chromium = open_tab("#make", SHARE_SHEET)
    chromium.button("Hand it in")
    expect(chromium.page.get_by_role("button", name="Share")).to_have_text(["Share my ticket"])


def test_pupils_with_one_name_and_one_player_are_noted_and_ticked_ones_both_play(open_tab):
    stored = {"name": "Peña", "cards": "win", "#z name": "Pena", "#z cards": "win"}
    tab = open_tab("#league", stored={f"tictactoe {key}": stored[key] for key in stored})
    paste(tab, short_ticket("Lucas", 1), short_ticket("Lucas", 1))
    tab.says(".namesakes", "Lucas came 2 times")
    for name in ("Peña", "Pena"):
        tab.page.get_by_role("checkbox", name=name).check()
    lists(tab, "Lucas", "Pena", "Peña")


def test_a_ticket_and_the_same_player_in_the_pupils_folder_play_once(tab):
    give(tab, {"class.zip": zip_of({"Ana María/mine.py": FIVE_CARDS, "z.py": FIRST_FREE})})
    lists(tab, "Ana María/mine.py", "z.py")
    paste(tab, CARDS, short_ticket("Bo", 1))
    lists(tab, "Ana María/mine.py", "Bo", "z.py")


def test_tickets_are_read_at_any_depth_of_a_zip(tab):
    html = CARDS.replace("í", "&iacute;").replace(" ", "&nbsp;")
    files = {
        "Di.txt": short_ticket("Di", 1),
        "Li/week 1/ticket.txt": PYTHON,
        "Ana_7_assignsubmission_onlinetext/onlinetext.html": f"<p><b>{html}</b></p><img src=a.png>",
    }
    give(tab, {"class.zip": zip_of(files)})
    lists(tab, "Ana María", "Di", "李明")
    expect(tab.page.locator(".notes li")).to_have_count(0)


def test_a_drop_that_is_refused_pastes_no_ticket(tab):
    give(tab, {"answers.txt": CARDS, "class.zip": "damaged"})
    tab.notices("The list is as it was")
    expect(box(tab)).to_have_value("")


def test_a_mistyped_start_is_named_however_the_digits_are_grouped(tab):
    gaps = (" ", "-", "", "\u00a0")
    paste(tab, *(f"TT1 Ana: 0011{gap}7119{gap}2833" for gap in gaps), "+491701234567: hello")
    expect(unread(tab)).to_have_count(len(gaps))


def test_a_name_that_ends_in_a_year_needs_no_colon(tab):
    paste(tab, short_ticket("Team2026", 1).replace("2026:", " 2026"))
    lists(tab, "Team 2026")


def test_every_stored_name_gives_a_ticket_of_its_own(open_tab):
    names = ["🇧🇷", "🇪🇸", "???", "!!!", "x" * 100]
    stored = {f"tictactoe #{at} name": name for at, name in enumerate(names)}
    tab, tickets = open_tab("#make", stored=stored), []
    for name in names:
        tab.who(name)
        tab.button("Copy my ticket")
        tickets.append(tab.page.locator("dialog textarea").input_value())
        tab.button("Close")
    tab.enter("League")
    paste(tab, *tickets)
    expect(tab.page.locator(".entrants li")).to_have_count(len(names))
    tab.says(".entrants", "🇧🇷")


def test_a_ticked_name_that_starts_fresh_no_longer_plays(open_tab):
    tab = open_tab("#league", stored=ANA)
    tab.page.get_by_role("checkbox", name="Ana María").check()
    lists(tab, "Ana María")
    tab.who("Start fresh", "Yes, start fresh")
    lists(tab)


UNBEATABLE = "win block no-fork centre corner"
ONLY_LOOKED = {
    "at Python": {"cards": UNBEATABLE, "way": "python"},
    "at Python, and emptied it": {"cards": UNBEATABLE, "way": "python", "mine.py": ""},
    "at cards": {"mine.py": FIVE_CARDS, "way": "cards"},
}


@pytest.mark.parametrize("looked", ONLY_LOOKED)
def test_a_ticked_pupil_plays_with_what_was_made_and_not_with_what_was_showing(open_tab, looked):
    stored = {"name": "Ana", **ONLY_LOOKED[looked]}
    tab = open_tab("#league", stored={f"tictactoe #a {key}": stored[key] for key in stored})
    for name in ("Ana", "perfect"):
        tab.page.get_by_role("checkbox", name=name).check()
    lists(tab, "Ana")
    tab.button("Start the league")
    tab.says("#league-status", "Finished")
    expect(tab.page.locator(".winner")).to_have_count(2)


def test_another_language_does_not_make_a_league_of_ticked_names_stale(open_tab):
    stored = {"tictactoe #a name": "Ana", "tictactoe #a cards": "win"}
    tab = open_tab("#league", stored=stored)
    for name in ("Ana", "perfect"):
        tab.page.get_by_role("checkbox", name=name).check()
    tab.button("Start the league")
    tab.says("#league-status", "Finished")
    tab.button("Language", "Deutsch")
    status = tab.page.locator("#league-status").inner_text()
    tab.enter("Spielen")
    tab.enter("Liga")
    tab.button("Spiel zeigen")
    expect(tab.page.locator(".replay")).to_be_visible()
    assert tab.page.locator("#league-status").inner_text() == status


def test_a_guest_who_is_asked_for_a_name_goes_on_with_the_same_button(open_tab):
    tab = open_tab("#make")
    tab.button("Copy my ticket")
    tab.page.get_by_role("textbox", name="Name").fill("Bo")
    tab.button("Copy my ticket")
    expect(tab.page.locator("dialog textarea")).to_have_value(re.compile("^TTT1 Bo:"))
