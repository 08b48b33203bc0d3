import csv
import os
import signal
import subprocess
import sys
from multiprocessing.connection import Connection

import pytest

from rig import COMMAND, FIRST_FREE, run_command
from tictactoe.common.contest import Outcome
from tictactoe.common.league.pace import Pace
from untidy_class import LEFT_OUT, PLAYERS, UNTIDY, write_class

ANY_FREE = (
    "import random\ndef choose(position):\n    return random.choice(position.free_squares())\n"
)

# As X it takes the centre, and beats an edge. Any other game it gives up.
PUNISHES_AN_EDGE = """
def choose(position):
    assert position.turn == "X" and position.moves[1:2] in "BDFH"
    free = position.free_squares()
    forks = [square for square in free if len(position.play(square).blocking_moves()) > 1]
    start = {"": "E", "EB": "A", "ED": "A", "EF": "I", "EH": "I"}.get(position.moves, "")
    return (start or position.winning_moves() or forks)[0]
"""


@pytest.fixture
def folder(tmp_path):
    return lambda files: write_class(tmp_path / "class", files)


@pytest.fixture
def league(cli, tmp_path):
    """Gives the CSV's rows by player, and what was printed."""

    def run(*arguments):
        outcome = cli("league", *arguments, "--csv", tmp_path / "table.csv")
        assert outcome.code == 0
        heading, *rows = csv.reader((tmp_path / "table.csv").read_text("utf-8").splitlines())
        assert heading == ["player", "points", "wins", "ties", "losses", "forfeits"]
        return {name: list(map(int, counts)) for name, *counts in rows}, outcome

    return run


def test_every_pair_plays_on_both_sides_and_the_best_comes_first(league, folder):
    # Between two of these, X always wins.
    table, outcome = league(
        folder({"a.py": FIRST_FREE, "b.py": FIRST_FREE, "aid.py": "x = 1"}), "perfect"
    )
    assert table == {
        "perfect": [800, 400, 0, 0, 0],
        "a.py": [200, 100, 0, 300, 0],
        "b.py": [200, 100, 0, 300, 0],
    }
    assert [line.split()[:3] for line in outcome.out.splitlines()[1:4]] == [
        ["1", "perfect", "800"],
        ["2", "a.py", "200"],
        ["2", "b.py", "200"],
    ]
    assert league("ranked", "minimax", "--games", 3, "--seed", 1)[0]["minimax"][3] == 0
    assert league("perfect", "minimax", "--games", 3)[0]["perfect"] == [6, 0, 6, 0, 0]


def test_a_seed_repeats_under_both_rules(league, folder):
    by_set = "def choose(p):\n    return list({'ABCDEFGHI'[at] for at in p.free_squares()})[0]"
    players = (folder({"a.py": ANY_FREE, "b.py": by_set}), "learner", "--games", 30)
    for rules in ("normal", "vanishing"):
        one, same, other = (league(*players, "--rules", rules, "--seed", at)[0] for at in (1, 1, 2))
        assert one == same != other


def test_helpers_globals_and_seeds_stay_with_their_own_player(league, folder):
    source = "import aid\n" + FIRST_FREE.replace("    return", "    {}\n    return")
    source = source.format("from aid import WHO; assert WHO == aid.WHO == {}")
    files = {f"{who}/mine.py": source.format(who) for who in "12"} | {
        f"{who}/aid.py": f"WHO = {who}" for who in "12"
    }
    files |= {"3/mine.py": "import aid\n" + FIRST_FREE}
    root = folder(files)
    table, outcome = league(root / "1", root / "2/mine.py", root / "3", "--games", 2)
    assert {name: row[4] for name, row in table.items()} == {
        "1/mine.py": 0,
        "2/mine.py": 0,
        "3/mine.py": 8,
    }
    assert "No module named 'aid'" in outcome.err

    seeding = "import random\n" + FIRST_FREE.replace("    return", "    random.seed(1)\n    return")
    tables = [
        league(folder({"a.py": ANY_FREE, "b.py": each}), "--seed", 1)[0]
        for each in (FIRST_FREE, seeding)
    ]
    assert tables[0] == tables[1]


@pytest.mark.parametrize(
    ("source", "forfeits", "cause"),
    [
        ("def choose(p):\n    return p.free_squares()[0] if p.turn == 'X' else 9", 3, "gave 9"),
        (
            "def choose(p):\n    print('Hello')\n    return int(input('Which?'))",
            6,
            "Nobody is there",
        ),
        ("def choose(p):\n    raise KeyboardInterrupt", 6, "line 2"),
        ("def choose(p:", 6, "SyntaxError"),
        (FIRST_FREE.encode("utf-16"), 6, "UTF-8"),
        ("import os\ndef choose(p):\n    os._exit(3)", 6, "ended the whole program"),
        (
            "def choose(p):\n    while p.turn == 'O': pass\n    return p.free_squares()[0]",
            3,
            "line 2: it is still there",
        ),
        ("import builtins\nbuiltins.vars = choose = 0\nwhile True: pass", 6, "line 3: it is still"),
        ("while True:\n    try: choose = 1\n    except: pass", 6, "after 5 s"),
        ("def choose(p):\n    return 9**9**9", 6, "still running after 5 s"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_player_that_goes_wrong_forfeits_and_the_cause_is_told_once(
    league, folder, source, forfeits, cause
):
    root = folder({"a.py": source, "b.py": FIRST_FREE})
    table, (_, out, err) = league(root, "--games", 3)
    won = 6 - forfeits
    assert table == {
        "a.py": [2 * won, won, 0, forfeits, forfeits],
        "b.py": [2 * forfeits, forfeits, 0, won, 0],
    }
    assert err.count(cause) == 1 and "Hello" not in out + err


def test_the_others_play_on_after_one_is_stuck(league, folder):
    files = {"a.py": "def choose(p):\n    while True: pass", "b.py": FIRST_FREE, "c.py": FIRST_FREE}
    table, _ = league(folder(files), "--games", 2)
    assert table == {"b.py": [12, 6, 0, 2, 0], "c.py": [12, 6, 0, 2, 0], "a.py": [0, 0, 0, 8, 8]}


@pytest.mark.skipif(sys.platform == "win32", reason="no file there can have such a name")
def test_names_stay_text(league, folder):
    names = ["=1+1.py", "@a.py", "[red]\x1b[2J.py", '-"猫",.py']
    table, outcome = league(folder(dict.fromkeys(names, FIRST_FREE)), "--games", 1)
    assert sorted(table) == ['\'-"猫",.py', "'=1+1.py", "'@a.py", "[red]\\x1b[2J.py"]
    assert "[red]\\x1b[2J.py" in outcome.out


def test_its_table_replaces_only_one_of_its_own(cli, league, tmp_path):
    table, run = tmp_path / "table.csv", ("random", "ranked", "perfect", "--games", 5)
    league(*run)
    text = table.read_text()
    table.write_text("\ufeff" + text, encoding="utf-8")
    league(*run)
    for edited in ("mine", text.replace("\n", ",A\n"), text.replace("perfect,", "perfect,1")):
        table.write_text(edited)
        cli("league", *run, "--csv", table).refuses("choose another name")
        assert table.read_text() == edited


def test_a_pupils_random_py_in_the_working_folder_is_only_a_player(folder):
    root = folder({"random.py": ANY_FREE, "b.py": ANY_FREE})
    code, out, err = run_command("league", ".", "--games", 2, cwd=root)
    assert (code, err) == (0, "") and "random.py" in out


def test_mistakes(cli, folder):
    cli("league", "random", "random").refuses("at least two")
    cli("league", "random", "nowhere.py").refuses("nowhere.py")
    cli("league", "random", folder({"aid.py": "x = 1"})).refuses("no .py file")


def test_a_seed_gives_the_table_that_it_always_has(league, folder):
    players = folder({"a.py": ANY_FREE, "b.py": FIRST_FREE, "notes/x.txt": ""})
    names = ("learner", "casual", "fair", "minimax", "exploiter")
    table = league(players, *names, "--games", 10, "--seed", 7)[0]
    points = {"exploiter": 193, "minimax": 184, "learner": 150, "casual": 139, "fair": 81}
    assert {name: row[0] for name, row in table.items()} == points | {"b.py": 48, "a.py": 45}


def test_nobody_in_an_untidy_class_is_dropped_in_silence(league, folder):
    root = folder(UNTIDY)
    table, (_, _, err) = league(root, "--games", 2)
    assert {at.lstrip("'"): row[4] for at, row in table.items()} == dict.fromkeys(PLAYERS, 0)
    told = dict(line.removeprefix(f"{root}/").split(" is left out: ") for line in err.splitlines())
    assert told.keys() == LEFT_OUT.keys()
    assert [name for name, words in LEFT_OUT.items() if words not in told[name]] == []


def test_a_pupils_folder_with_only_litter_is_named(league, folder):
    root = folder({"a.py": FIRST_FREE, "Jo/.DS_Store": b"\0", "Jo/desktop.ini": ""})
    _, (_, _, err) = league(root, "random", "--games", 1)
    assert err == f"{root / 'Jo'} is left out: this folder is empty.\n"


def test_a_helper_that_hangs_is_named_wherever_its_player_runs(league, folder, monkeypatch):
    hangs = "def choose(position):\n    while True: pass\n"
    root = folder({"Jo/mine.py": "from aid import choose", "Jo/aid.py": hangs})
    monkeypatch.chdir(root.parent)
    _, (_, _, err) = league(root.name, "random", "--games", 1)
    assert "aid.py, line 2: it is still there" in err


def test_a_folder_that_is_named_itself_keeps_its_names_and_is_told_of_its_data(league, folder):
    root = folder({name: UNTIDY[name] for name in UNTIDY if name.startswith("Team Blue/")})
    (root / "loop").symlink_to(root)
    table, (_, _, err) = league(root, root / "Team Blue", "random", "--games", 1)
    assert table.keys() == {"mine.py", "random"}
    assert "os.path.join(os.path.dirname(__file__), 'favourites.txt')" in err


SPOILERS = {
    "folder": "import os; os.chdir(os.path.dirname(__file__))",
    "deleted folder": "import os, tempfile; os.chdir(at := tempfile.mkdtemp()); os.rmdir(at)",
    "closed streams": "import sys; sys.stdout.close(); sys.stdin.close()",
    "no streams": "import sys; sys.stdout = sys.stderr = 5",
    "built-ins": "import builtins; builtins.min = builtins.print = None; builtins.mine = 1",
    "missing built-ins": "import builtins; vars(builtins).pop('round', 0)",
    "import path": "import sys; sys.path.clear()",
    "recursion": "import sys; sys.setrecursionlimit(60)",
}
FUSSY = """
import builtins, sys
def deep(calls): return calls and deep(calls - 1)
def choose(position):
    import colorsys
    print(open("here.txt").read(), sys.stdin.read(), round(deep(200)), file=sys.stderr)
    assert not hasattr(builtins, "mine")
    return min(position.free_squares())
"""


def test_what_one_player_does_to_the_process_is_undone_for_the_others(
    league, folder, tmp_path, monkeypatch
):
    files = {
        f"{at}.py": FIRST_FREE.replace("    ", f"    {it}\n    ") for at, it in SPOILERS.items()
    }
    stays = "import os; os.chdir(os.path.dirname(__file__))\n"
    files["stays.py"] = stays + FIRST_FREE.replace("    ", "    open('stays.py').close()\n    ")
    folder(files | {"the fussy.py": FUSSY})
    (tmp_path / "here.txt").touch()
    monkeypatch.chdir(tmp_path)
    table, (_, _, err) = league("class", "--games", 1)
    assert len(table) == len(SPOILERS) + 2 and err == ""


def test_a_built_in_that_one_player_renames_keeps_its_name_for_the_others(league, folder):
    renames = "import builtins\nbuiltins.aid = builtins.help\ndel builtins.help\n" + FIRST_FREE
    needs_it = FIRST_FREE.replace("    ", "    help\n    ")
    _, (_, _, err) = league(folder({"a.py": renames, "b.py": needs_it}), "--games", 1)
    assert err == ""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux keeps to the cap")
@pytest.mark.parametrize("bites", [30, 1], ids=["at once", "little by little"])
def test_a_player_that_eats_the_memory_is_out_and_the_others_have_it_back(league, folder, bites):
    eats = f"kept.extend(bytes(10**8) for _ in range({bites}))"
    hog = "kept = []\n" + FIRST_FREE.replace("    ", f"    {eats}\n    ")
    hungry = FIRST_FREE.replace("    ", "    bytes(5 * 10**8)\n    ")
    table, (_, _, err) = league(folder({"a.py": hog, "b.py": hungry}), "random", "--games", 9)
    assert table["a.py"][4] > 25 and not table["b.py"][4] and "ran out of memory" in err


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux keeps to the cap")
def test_a_player_that_hoards_from_the_start_does_not_get_another_blamed(league, folder):
    hog = "kept = bytes(19 * 10**8)\n" + FIRST_FREE
    hungry = FIRST_FREE.replace("    ", "    bytes(5 * 10**8)\n    ")
    table, _ = league(folder({"a.py": hog, "b.py": hungry}), "--games", 1)
    assert (table["a.py"][4], table["b.py"][4]) == (2, 0)


def test_a_ctrl_c_that_reaches_the_worker_is_no_forfeit(league, folder):
    source = "import signal\nsignal.raise_signal(signal.SIGINT)\n" + FIRST_FREE
    table, _ = league(folder({"a.py": source}), "random", "--games", 1)
    assert table["a.py"][4] == 0


def test_a_dead_worker_forfeits_on_windows_too(league, folder, monkeypatch):
    def poll_as_windows_does(pipe, seconds):
        if poll(pipe, seconds):  # Nothing is ever sent, so the other end has closed.
            raise BrokenPipeError
        return False

    poll = Connection.poll
    monkeypatch.setattr(Connection, "poll", poll_as_windows_does)
    table, outcome = league(folder({"a.py": "import os; choose = os._exit(3)"}), "random")
    assert table["a.py"][4] == 200 and "ended the whole program" in outcome.err


def test_a_slow_player_is_named_once_and_early_with_the_time_to_come():
    pace = Pace(["quick", "slow", "other"], games=100)
    told = [pace.add(("quick", "slow"), Outcome("X", seconds=(0.001, 1.5))) for _ in range(9)]
    assert [len(each) for each in told] == [0, 0, 1] + [0] * 6
    assert "slow is slow" in told[2][0] and "about 10 minutes more" in told[2][0]
    assert not pace.add(("quick", "other"), Outcome("X", seconds=(0, 4)))  # It builds a table.
    quick = Outcome("X", seconds=(0.02, 0.02))
    assert not any(pace.add(("quick", "other"), quick) for _ in range(200))


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_ctrl_c_gives_the_table_so_far(folder, tmp_path):
    slow = "import time\n" + FIRST_FREE.replace("    ", "    time.sleep(0.25)\n    ")
    root, table = folder({"a.py": FIRST_FREE, "slow.py": slow}), tmp_path / "table.csv"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [COMMAND, "league", root, "--csv", table]
    with subprocess.Popen(command, start_new_session=True, **pipes) as league:
        next(line for line in league.stderr if line.startswith("slow.py is slow"))
        os.killpg(league.pid, signal.SIGINT)  # as a terminal does
        out, err = league.communicate()
    name, points, wins, *_, forfeits = out.splitlines()[1].split()[1:]
    assert (league.returncode, name, forfeits) == (130, "a.py", "0") and int(wins) >= 2
    assert f"after {wins} of 200 games" in err and "forfeits" not in err and not table.exists()


def test_the_rules_are_those_that_were_asked_for(league, folder):
    players = (
        folder(
            {
                "a.py": "from engine.games.vanishing import Vanishing\n"
                + FIRST_FREE.replace("    ", "    assert type(position) is Vanishing\n    ")
            }
        ),
        "random",
        "--games",
        2,
    )
    assert league(*players)[0]["a.py"][4] == 4
    assert league(*players, "--rules", "vanishing")[0]["a.py"][4] == 0


def test_learners_start_afresh_against_each_player(league, folder):
    # A learner answers the centre on an edge until that has beaten it, and then never again.
    root = folder({f"{name}.py": PUNISHES_AN_EDGE for name in "abcd"})
    table, _ = league(root, "learner", "--games", 12, "--seed", 1)
    assert table["learner"][3] == 4
