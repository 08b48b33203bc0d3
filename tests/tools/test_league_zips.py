"""The laptop's league, given a ZIP."""

import csv
import tempfile
import tracemalloc
from pathlib import PureWindowsPath
from zipfile import ZIP_STORED

import pytest

from support.folders import SAMPLES, files_in
from support.zips import REFUSED, SCHOOLS, players, with_field, zip_of
from tictactoe.common.entrants.archive import paths_for


def with_peak_memory(action, *args):
    tracemalloc.start()
    outcome = action(*args)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return outcome, peak


@pytest.fixture
def league(cli, tmp_path, monkeypatch):
    """Runs a league of one ZIP. It must leave no file anywhere, but for its table."""
    scratch = tmp_path / "deep/in/temp"
    scratch.mkdir(parents=True)
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    monkeypatch.chdir(tmp_path)

    def run(content):
        (tmp_path / "class.zip").write_bytes(content)
        outcome = cli("league", "class.zip", "--games", 1, "--csv", "table.csv")
        assert set(files_in(tmp_path)) <= {"class.zip", "table.csv"}
        return outcome

    return run


@pytest.mark.parametrize("system", SCHOOLS)
def test_each_systems_zip_gives_its_players(league, tmp_path, system):
    content, names = SCHOOLS[system]
    code, _, err = league(content)
    rows = csv.DictReader((tmp_path / "table.csv").read_text("utf-8-sig").splitlines())
    assert (code, err) == (0, "")
    assert {row["player"]: row["forfeits"] for row in rows} == dict.fromkeys(names, "0")


@pytest.mark.parametrize("kind", REFUSED)
def test_a_zip_past_a_limit_or_damaged_is_refused(league, kind):
    make, words = REFUSED[kind]
    league(make()).refuses(f"class.zip {words}")


@pytest.mark.parametrize(
    "name", ["../../up.py", "/top.py", "a/../../b.py", "..\\c.py", "C:\\d.py", "a/.. /e.py"]
)
def test_no_path_leaves_the_folder(name):
    _, path = paths_for("class.zip", [("plain.py", 0), (name, 0)])
    parsed = PureWindowsPath(path)  # This knows both kinds of slash, and drives.
    assert path.endswith(".py") and not parsed.anchor and ".." not in parsed.parts


def test_a_zip_of_very_many_entries_is_refused_before_they_are_listed(league):
    content = zip_of({f"{at}": "" for at in range(70_000)}, method=ZIP_STORED)
    outcome, peak = with_peak_memory(league, content)
    outcome.refuses("holds over 5,000 files")
    assert peak < 20_000_000


def test_a_zip_that_understates_a_size_is_not_unpacked_past_it(league):
    content = with_field(zip_of({"a.py": bytes(60_000_000)}), 24, "<I", 100)
    outcome, peak = with_peak_memory(league, content)
    outcome.refuses("cannot be unpacked")
    assert peak < 30_000_000


def test_what_is_wrong_inside_is_named_by_the_zips_own_path(league):
    _, _, err = league(zip_of(players("a.py", "b.py") | {"Cy.docx": ""}))
    assert err.startswith("class.zip/Cy.docx is left out: it is a document")
    league(zip_of({"notes.txt": ""})).refuses("tictactoe: class.zip has no .py file")


def test_a_file_that_holds_a_ticket_is_named(league):
    ticket = (SAMPLES / "tickets-v1.txt").read_text("utf-8").splitlines()[0]
    files = {"Di.txt": ticket, "Ana/onlinetext.html": f"<p>{ticket}</p>"}
    _, _, err = league(zip_of(players("a.py", "b.py") | files))
    for name in files:
        assert f"{name} is left out: it holds a ticket" in err
