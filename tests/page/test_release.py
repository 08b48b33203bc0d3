"""`make release`, and its folder as a site."""

import shutil
import subprocess
from pathlib import Path
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from dev import lesson, release
from dev.emulator.bootloader import copy_uf2
from dev.emulator.flashed import VARIABLES, uf2_of
from support.folders import files_in
from support.needs import need
from support.rig import MACROPAD
from support.server import hosting, serving
from support.tab import Tab
from support.uf2s import RP2040, RP2350, fake_circuitpython
from tictactoe.building.kits import KITS
from tictactoe.flashing import circuitpython
from tictactoe.page import npm

from hardware.boards import BOARDS, PICO

KINDS_OF_KEYS = ("NeoKey snap-apart", "NeoKey breakouts", "Plain switches")
IMAGED = BOARDS.keys() - {"trellis_m4_express"}
SOURCES = {f"https://circuitpython.org/board/{board}/" for board in BOARDS}
# In English, the page links to no sheet in another language.
UNLINKED = {name for name in lesson.pages() if name.count(".") == 2}
LINKS = "[...document.links].map((link) => link.href)"


def made_up(board, version="10.2.1"):
    return fake_circuitpython(board, version, RP2040 if BOARDS[board].chip == "RP2040" else RP2350)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "site" / "toys" / "release"


@pytest.fixture
def make(node_modules, out, tmp_path, capsys):
    """Makes a release from these UF2s, by name. Returns its complaint, if it has one."""

    def run(uf2s):
        folder = tmp_path / "uf2s"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        for name, content in (uf2s or {}).items():
            (folder / name).write_bytes(content)
        given = [] if uf2s is None else ["--uf2s", str(folder)]
        code = release.main(given, out)
        complaint = capsys.readouterr().err
        assert bool(code) == bool(complaint)
        return complaint

    return run


@pytest.fixture
def no_cases(monkeypatch):
    """Stands in for OpenSCAD, since the cases take most of the time."""
    monkeypatch.setattr(release, "_cases", dict)


def links_in(browser, address):
    """Returns the links of every choice in Build one, with the steps that each board was shown."""
    tab, links, steps = Tab(browser.new_page()), set(), {}
    tab.page.goto(address + "#toy")
    tab.says(".grown-ups", "For teachers")  # The page has found the rest of its release.
    tab.button("No, or I have no board yet")
    for board, kit in KITS.items():
        tab.button(kit.title)
        for keys in KINDS_OF_KEYS if kit.is_wired else [kit.title]:
            tab.button(keys)
            tab.is_chosen(kit.title, keys)
            links |= set(tab.page.evaluate(LINKS))
        steps[board] = tab.page.locator(".room").inner_text()
    tab.enter("Play")
    tab.hears("turn X")
    tab.unfold("For teachers: a lesson")
    tab.page.goto(tab.page.get_by_role("link", name="For teachers").evaluate("(link) => link.href"))
    links |= set(tab.page.evaluate(LINKS))
    tab.page.get_by_role("link", name="the second lesson").click()
    tab.says("h1", "A second lesson")
    links |= set(tab.page.evaluate(LINKS))
    tab.page.close()
    return {link.partition("#")[0] for link in links} - {address}, steps


def test_with_no_uf2s_it_downloads_them_all_and_every_link_works(make, out, browser, monkeypatch):
    path = "/bin/{0}/en_US/adafruit-circuitpython-{0}-en_US-10.2.1.uf2"
    with serving({path.format(board): made_up(board) for board in IMAGED}) as (address, _):
        monkeypatch.setattr(circuitpython, "SERVER", address)
        assert not make(None)
    files = files_in(out)
    assert len(files) == 11 + 4 * 2 * 3 + 4 + len(lesson.pages())
    checked = subprocess.run(
        ["sha256sum", "--check", "SHA256SUMS.txt"], cwd=out, capture_output=True
    )
    assert checked.returncode == 0 and checked.stdout.count(b": OK") == len(files) - 1
    for part in (b"CodeMirror", b"re1.5", b"Terminus", b"lwIP", b"neopixel"):
        assert part.lower() in files["LICENCES.txt"].lower()
    for root, subpath in ((out, "/"), (out.parents[1], "/toys/release/")):
        with hosting(root) as address:
            links, steps = links_in(browser, address + subpath)
            own = links - SOURCES
            served = {link.removeprefix(address + subpath): urlopen(link).read() for link in own}
        assert served == {name: files[name] for name in files.keys() - UNLINKED} and links > SOURCES
    assert {board for board in steps if "replaces every file" in steps[board]} == IMAGED


def test_a_board_with_no_image_is_sent_to_circuitpython_org(make, out, browser, no_cases):
    litter = {"._any.uf2": b"\0", "notes.txt": b""}
    assert not make({"any name (1).UF2": made_up(MACROPAD)} | litter)
    links, _ = links_in(browser, (out / "index.html").as_uri())
    beside = {(out / name).as_uri() for name in files_in(out).keys() - UNLINKED - {"index.html"}}
    assert links == SOURCES | beside and (out / f"tictactoe-{MACROPAD}.uf2").exists()


def test_only_a_board_with_no_drive_is_led_to_an_image_that_is_there(make, out, browser, no_cases):
    assert not make({"a.uf2": made_up(MACROPAD)})
    alone = out.parent / "index.html"
    shutil.copy(out / "index.html", alone)
    with browser.new_page() as page:
        tab, image = Tab(page), page.get_by_role("link", name="Download the image")
        page.goto((out / "index.html").as_uri() + "#toy")
        tab.button("No, or I have no board yet", "MacroPad RP2040")
        expect(image).to_be_visible()
        assert tab.find("Put the game on it").is_visible()  # The other way is in a fold.
        tab.button("Yes, it appears")
        assert "image" not in page.locator(".room").text_content()

        with page.expect_event("requestfailed"):
            page.goto(alone.as_uri() + "#toy")
        tab.button("No, or I have no board yet", "MacroPad RP2040")
        expect(page.get_by_role("button", name="Put the game on it")).to_be_visible()
        links = {link.partition("#")[0] for link in page.evaluate(LINKS)}
        assert links - SOURCES == {alone.as_uri()}


def test_a_run_that_fails_leaves_what_was_there(make, out, no_cases, monkeypatch):
    good = {"a.uf2": made_up(PICO)}
    assert "could not be downloaded" in make(None) and not out.parent.exists()
    assert not make(good)
    before = files_in(out)
    for uf2s, words in [
        ({}, "has no .uf2 file"),
        (good | {"b.uf2": made_up(MACROPAD)[:-512]}, "b.uf2 is damaged"),
        (good | {"b.uf2": b"<html>"}, "b.uf2 is no UF2"),
        (good | {"b.uf2": made_up(MACROPAD, "9.1.0")}, "too old"),
        (good | {"b.uf2": fake_circuitpython(MACROPAD, family=RP2350)}, "is for an RP2350"),
        (good | {"b.uf2": fake_circuitpython("a_watch")}, "for which there is no image"),
        (good | {"b.uf2": made_up(PICO, "9.2.8")}, "both for raspberry_pi_pico"),
        ({"b.uf2": before[f"tictactoe-{PICO}.uf2"]}, "holds more than CircuitPython"),
    ]:
        assert words in make(uf2s)
    with monkeypatch.context() as patch:
        patch.setattr(npm, "is_installed", lambda folder: False)
        patch.setenv("PATH", "")
        assert "needs npm" in make(good)
    rename = Path.rename
    with monkeypatch.context() as patch:
        patch.setattr(
            Path, "rename", lambda at, to: rename(at / "no" if at.name == "new" else at, to)
        )
        assert "No such file" in make({"b.uf2": made_up(MACROPAD)})
    assert files_in(out) == before and list(out.parent.iterdir()) == [out]


def test_it_replaces_only_its_own_files(make, out, no_cases):
    assert not make({"a.uf2": made_up(PICO)})
    (out / "CNAME").write_text("mine")
    assert "CNAME" in make({"a.uf2": made_up(MACROPAD)})
    (out / "CNAME").unlink()
    assert not make({"a.uf2": made_up(MACROPAD)})
    assert [path.name for path in out.glob("*.uf2")] == [f"tictactoe-{MACROPAD}.uf2"]


@pytest.mark.parametrize("variable", ["CIRCUITPY_UF2", "CIRCUITPY_MACROPAD_UF2"])
def test_its_image_boots_a_new_board_to_a_game(make, out, no_cases, variable):
    need(variable)
    kind = VARIABLES[variable]
    assert not make({"a.uf2": uf2_of(variable).read_bytes()})
    image = (out / f"tictactoe-{kind.BOARD}.uf2").read_bytes()
    board = kind(flash=copy_uf2(image, b"\xff" * (kind.MEGABYTES << 20)))
    board.run(8000, until="menu learner")
    board.press("A", gap=200)
    board.press("E", gap=0)
    board.run(2000, until="turn X")
    assert "X E\nO " in board.console and "warning" not in board.console
