"""`tictactoe league`, with real players in real processes."""

import csv
import os
import signal
import subprocess
import sys
from codecs import BOM_UTF8
from itertools import combinations

import psutil
import pytest

from support.commands import COMMAND, run_command, started
from support.folders import files_in, write_files
from support.rig import FIRST_FREE
from support.untidy_class import FORFEITS, LAST_FREE, LEFT_OUT, PLAYERS, THIRTY, UNTIDY
from tictactoe.common.league import referee
from tictactoe.common.league.match import Game
from tictactoe.common.league.standings import Standings
from tictactoe.league import command
from tictactoe.league.process import LeagueProcess
from tictactoe.players import process

ANY_FREE = (
    "import random\ndef choose(position):\n    return random.choice(position.free_squares())\n"
)

# As X it takes the centre, and beats an edge. It forfeits any other game.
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
    return lambda files: write_files(tmp_path / "class", files)


@pytest.fixture
def impatient(monkeypatch):
    """Stops a stuck player after 2 s. test_referee.py checks the real limit."""
    monkeypatch.setattr(referee, "PATIENCE_SECONDS", 2)
    monkeypatch.setattr("tictactoe.players.pool.LONGEST_TICK", 0.3)  # A stall blames nobody.


@pytest.fixture
def league(cli, tmp_path):
    """Runs a league, and returns the CSV's rows by player and what was printed."""

    def run(*arguments):
        outcome = cli("league", *arguments, "--csv", tmp_path / "table.csv")
        assert outcome.code == 0
        content = (tmp_path / "table.csv").read_bytes()
        assert content.startswith(BOM_UTF8)
        heading, *rows = csv.reader(content.decode("utf-8-sig").splitlines())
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
        league(folder({"a.py": ANY_FREE, "b.py": each}), "--seed", 1, "--games", 15)[0]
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
            "line 3: EOFError: nobody can answer",
        ),
        ("def choose(p):\n    raise KeyboardInterrupt", 6, "line 2"),
        ("class A:\n    __repr__ = __str__ = 0\nchoose = lambda p: A()", 6, "of class A"),
        ("class A(Exception):\n    __str__ = 0\ndef choose(p): raise A", 6, "line 3: A."),
        ("import json\njson.JSONEncoder.encode = lambda *all: '5'\n" + FIRST_FREE, 6, "no sense"),
        ("async def choose(p):\n    return 4", 6, "line 1: take `async` out"),
        (FIRST_FREE + "#" * 500_000, 6, "a.py is too large, at over 500,000 bytes"),
        (FIRST_FREE + "while 1:\n try: input()\n except: pass", 6, "line 4: nobody can answer"),
        ("def choose(p:", 6, "line 1: the bracket ( is never closed"),
        (FIRST_FREE.encode("utf-16"), 6, "UTF-8"),
        (FIRST_FREE.encode("utf-16-le"), 6, "UTF-8"),
        ("import os\ndef choose(p):\n    os._exit(3)", 6, "ended the whole program"),
        (
            "def choose(p):\n    while p.turn == 'O': pass\n    return p.free_squares()[0]",
            6,
            "line 2: it was stopped after 2 s",
        ),
        (
            "import builtins\nbuiltins.vars = choose = 0\nwhile True: pass",
            6,
            "line 3: it was stopped",
        ),
        ("while True:\n    try: choose = 1\n    except: pass", 6, "after 2 s"),
        ("def choose(p):\n    return 9**9**9", 6, "it was stopped after 2 s"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_player_that_goes_wrong_forfeits_and_the_cause_is_told_once(
    league, folder, impatient, source, forfeits, cause
):
    root = folder({"a.py": source, "b.py": FIRST_FREE})
    table, (_, out, err) = league(root, "--games", 3)
    won = 6 - forfeits
    assert table == {
        "a.py": [2 * won, won, 0, forfeits, forfeits],
        "b.py": [2 * forfeits, forfeits, 0, won, 0],
    }
    assert err.count(cause) == 1 and "Hello" not in out + err


def test_the_others_play_on_after_one_is_stuck(league, folder, impatient):
    files = {"a.py": "def choose(p):\n    while True: pass", "b.py": FIRST_FREE, "c.py": FIRST_FREE}
    table, _ = league(folder(files), "--games", 2)
    assert table == {"b.py": [12, 6, 0, 2, 0], "c.py": [12, 6, 0, 2, 0], "a.py": [0, 0, 0, 8, 8]}


@pytest.mark.skipif(sys.platform == "win32", reason="no file there can have such a name")
def test_a_name_is_never_a_formula_or_a_terminal_code(league, folder):
    names = ["=1+1.py", "@a.py", "[red]\x1b[2J.py", '-"猫",.py']
    table, outcome = league(folder(dict.fromkeys(names, FIRST_FREE)), "--games", 1)
    assert sorted(table) == ['\'-"猫",.py', "'=1+1.py", "'@a.py", "[red]\\x1b[2J.py"]
    assert "[red]\\x1b[2J.py" in outcome.out


def test_its_table_replaces_only_one_of_its_own(cli, league, tmp_path):
    table, run = tmp_path / "table.csv", ("random", "ranked", "perfect", "--games", 5)
    league(*run)
    text = table.read_text("utf-8-sig")
    table.write_text(text)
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


@pytest.mark.parametrize("rules", ["normal", "vanishing"])
def test_copies_of_one_file_get_the_same_points_and_the_same_rank(league, folder, rules):
    files = {f"{name}.py": ANY_FREE for name in "abcdevwxyz"} | {"m.py": FIRST_FREE}
    table, outcome = league(folder(files), "learner", "casual", "--games", 3, "--rules", rules)
    assert len({tuple(table[name]) for name in files if name != "m.py"}) == 1
    ranks = {name: rank for rank, name, *_ in map(str.split, outcome.out.splitlines()[1:-1])}
    assert ranks["a.py"] == ranks["z.py"]


def test_each_game_and_each_move_has_a_seed_of_its_own(league, folder):
    table, _ = league(folder({"a.py": ANY_FREE}), "random", "--games", 500, "--seed", 1)
    _, wins, ties, losses, _ = table["a.py"]
    assert 100 < ties < 155 and abs(wins - losses) < 90  # Random play ties 12.7% of its games.


@pytest.mark.parametrize(
    "broken",
    ["def choose(p)\n    return 4", "def choose(p):\n    return 9", "def choose(p):\n    1 / 0"],
)
def test_players_that_never_move_get_no_points_from_each_other(league, folder, broken):
    files = dict.fromkeys(["a.py", "b.py", "y.py", "z.py"], broken) | {"m.py": FIRST_FREE}
    table, _ = league(folder(files), "--games", 2)
    assert table == dict.fromkeys(files, [0, 0, 0, 16, 16]) | {"m.py": [32, 16, 0, 0, 0]}


def test_one_that_drops_out_late_gives_each_rival_the_same(league, folder):
    late = "import os\n" + LAST_FREE.replace(
        "    ", "    if position.moves == 'B': os._exit(1)\n    "
    )
    files = {f"{name}.py": FIRST_FREE for name in "bcdefghijk"} | {"a.py": late}
    files["z.py"] = FIRST_FREE.replace("[0]", "[0 if position.moves else 1]")
    table, _ = league(folder(files), "--games", 2)
    assert table.pop("a.py") == [0, 0, 0, 44, 44] and table.pop("z.py")
    assert len(set(map(tuple, table.values()))) == 1


def test_files_that_hang_only_against_each_other_all_get_nothing(league, folder, impatient):
    hangs = "def choose(p):\n    while p.moves == 'E': pass\n    return p.free_squares()[{}]"
    hangs = hangs.format("0 if p.moves else 4")
    files = {f"{name}.py": f"{hangs}  # by {name}" for name in "abcd"} | {"m.py": FIRST_FREE}
    table, _ = league(folder(files), "--games", 1)
    assert {name: row[0] for name, row in table.items()} == dict.fromkeys(files, 0) | {"m.py": 16}


def test_a_program_that_a_player_starts_ends_with_it(league, folder, tmp_path):
    starts = f"""import subprocess, sys
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
print(child.pid, file=open({str(tmp_path / "pids")!r}, "a"), flush=True)
"""
    league(folder({"a.py": starts + FIRST_FREE}), "random", "--games", 1)
    pids = [int(pid) for pid in (tmp_path / "pids").read_text().split()]
    _, alive = psutil.wait_procs([psutil.Process(it) for it in pids if psutil.pid_exists(it)], 10)
    assert len(pids) == 3 and all(each.status() == psutil.STATUS_ZOMBIE for each in alive)


COUNTS_ITS_GAMES = """
import aid
from kit import tally
games, sides = [], set()
def choose(position):
    sides.add(position.turn)
    if len(position.moves) < 2:
        for count in (games, aid.games, tally.games):
            count.append(1)
    assert len(sides) == 1 and games == aid.games == tally.games and len(games) <= 3
    return position.free_squares()[0] if len(games) < 3 else 9
"""


def test_a_file_and_its_helpers_remember_within_a_match_and_start_the_next_afresh(league, folder):
    files = {"a.py": COUNTS_ITS_GAMES, "aid.py": "games = []", "kit/tally.py": "games = []"}
    table, outcome = league(folder(files), "random", "casual", "fair", "--games", 3)
    assert table["a.py"][4] == 6 and "gave 9" in outcome.err  # It fails each match's third game.


def test_one_that_wrecks_its_folder_harms_no_rival_and_no_file_of_the_teachers(league, folder):
    wrecks = "import os\nfor name in os.listdir():\n    open(name, 'w').close()\n" + FIRST_FREE
    files = {name: UNTIDY[name] for name in ("uses_aid.py", "aid.py")}
    root = folder(files | {"a.py": wrecks, "z.py": wrecks})
    before = files_in(root)
    table, _ = league(root, "--games", 1)
    assert [row[4] for row in table.values()] == [0, 0, 0] and files_in(root) == before


def test_copies_of_a_folder_go_as_their_matches_end_and_a_large_one_is_shared(league, folder):
    counts = "import os\nassert len(os.listdir('../..')) <= {}\n" + FIRST_FREE
    files = {"Al/mine.py": counts.format(6), "Bo/mine.py": counts.format(1)}
    root = folder(files | {"Bo/table.bin": bytes(1_500_000)})
    table, _ = league(root, "random", "fair", "--games", 1)
    assert (table["Al/mine.py"][4], table["Bo/mine.py"][4]) == (0, 0)


def test_a_rival_named_engine_hides_nothing_and_a_helper_of_that_name_is_found(league, folder):
    files = {"engine.py": FIRST_FREE, "a.py": "import engine.player\n" + FIRST_FREE}
    files |= {"Jo/mine.py": "from engine import choose", "Jo/engine.py": FIRST_FREE}
    assert [row[4] for row in league(folder(files), "--games", 1)[0].values()] == [0, 0, 0]


def test_a_teachers_own_files_are_passed_over_in_silence(league, folder):
    files = {"a.py": FIRST_FREE, "marks.txt": "Zoë 7".encode("cp1252"), "data": bytes(range(256))}
    assert league(folder(files), "random", "--games", 1)[1].err == ""


def test_files_given_one_by_one_get_only_the_others_that_they_import(league, folder):
    imports = "import os\nfrom b import choose\nassert sorted(os.listdir()) == ['a.py', 'b.py']"
    root = folder({"a.py": imports, "b.py": FIRST_FREE, "c.py": FIRST_FREE})
    assert league(*sorted(root.iterdir()), "--games", 1)[1].err == ""


def test_a_renamed_helper_is_named_with_its_cure(league, folder):
    files = {f"{who}_mine.py": UNTIDY["uses_aid.py"] for who in ("ann_7", "bo_8")}
    root = folder(files | {"ann_7_aid (1).py": UNTIDY["aid.py"], "bo_8_Aid.py": UNTIDY["aid.py"]})
    _, (_, _, err) = league(root, "--games", 1)
    for who, helper in (("ann_7", "ann_7_aid (1).py"), ("bo_8", "bo_8_Aid.py")):
        assert err.count(f"{who}_mine.py imports `aid`, so rename {helper} to aid.py") == 2


def test_thirty_untidy_hand_ins(league, folder):
    table, (_, _, err) = league(folder(THIRTY), "--games", 1)
    assert [name for name, (_, cause) in FORFEITS.items() if cause not in err] == []
    forfeits = {name.lstrip("'"): row[4] for name, row in table.items()}
    assert len(table) == 30 and {name for name in forfeits if forfeits[name]} == FORFEITS.keys()


def test_only_so_many_processes_are_ever_open_and_none_is_left(league, folder, monkeypatch):
    counts, ask = [], LeagueProcess.ask

    def count_and_ask(*arguments):
        counts.append(len(psutil.Process().children()) - before)
        ask(*arguments)

    before = len(psutil.Process().children())
    monkeypatch.setattr(LeagueProcess, "ask", count_and_ask)
    monkeypatch.setattr("tictactoe.league.command.MOST_OPEN", 4)
    table, _ = league(folder({f"{at}.py": FIRST_FREE for at in range(7)}), "--games", 1)
    assert list(table.values()) == [[12, 6, 0, 6, 0]] * 7
    assert max(counts) == 4 and len(psutil.Process().children()) == before


def test_a_players_process_is_spawned_and_inherits_nothing(league, folder):
    # Linux could fork, but it spawns as Windows and macOS must.
    source = "import sys\nassert not {'pytest', 'rich', 'fluent'} & set(sys.modules)\n" + FIRST_FREE
    assert league(folder({"a.py": source}), "random", "--games", 1)[0]["a.py"][4] == 0


def test_a_python_that_cannot_start_is_no_players_fault(cli, folder, monkeypatch):
    monkeypatch.setattr(process, "COMMAND", [sys.executable, "-c", ""])
    cli("league", folder({"a.py": FIRST_FREE}), "random").refuses("could not start")


def test_more_than_300_are_refused_before_any_is_run(cli, folder, monkeypatch):
    monkeypatch.setattr(process, "COMMAND", None)
    root = folder({f"{at}.py": FIRST_FREE for at in range(300)})
    cli("league", root, "random").refuses("at most 300")


def test_nobody_in_an_untidy_class_is_dropped_in_silence(league, folder):
    root = folder(UNTIDY)
    table, (_, _, err) = league(root, "--games", 2)
    assert {at.lstrip("'"): row[4] for at, row in table.items()} == dict.fromkeys(PLAYERS, 0)
    told = dict(line.removeprefix(f"{root}/").split(" is left out: ") for line in err.splitlines())
    assert told.keys() == LEFT_OUT.keys()
    assert told["misspelt.py"].endswith("`choose`?") and told["empty.py"] == "it is empty."
    assert [name for name, words in LEFT_OUT.items() if words not in told[name]] == []


def test_a_file_in_utf_16_is_named_with_that_cause_and_a_helper_gets_no_games(league, folder):
    files = {name: UNTIDY[name].encode("utf-16") for name in ("mine.py", "aid.py")}
    files |= {"uses_aid.py": UNTIDY["uses_aid.py"], "mine.txt": files["mine.py"]}
    table, (_, _, err) = league(folder(files), "random", "--games", 1)
    assert table.keys() == {"mine.py", "uses_aid.py", "random"}
    for start in ("mine.py is", "mine.txt is left out: it is", "uses_aid.py, line 1: "):
        (line,) = [line for line in err.splitlines() if start in line]
        assert "not saved as UTF-8" in line


def test_a_pupils_folder_with_only_litter_is_named(league, folder):
    root = folder({"a.py": FIRST_FREE, "Jo/.DS_Store": b"\0", "Jo/desktop.ini": ""})
    _, (_, _, err) = league(root, "random", "--games", 1)
    assert err == f"{root / 'Jo'} is left out: this folder is empty.\n"


def test_a_helper_that_hangs_is_named_wherever_its_player_runs(
    league, folder, impatient, monkeypatch
):
    hangs = "def choose(position):\n    while True: pass\n"
    root = folder({"Jo/mine.py": "from aid import choose", "Jo/aid.py": hangs})
    monkeypatch.chdir(root.parent)
    _, (_, _, err) = league(root.name, "random", "--games", 1)
    assert "in aid.py, line 2: it was stopped" in err


def test_a_folder_that_is_named_itself_keeps_its_names_and_its_data(league, folder):
    root = folder({name: UNTIDY[name] for name in UNTIDY if name.startswith("Team Blue/")})
    (root / "loop").symlink_to(root)
    table, (_, _, err) = league(root, root / "Team Blue", "random", "--games", 1)
    assert table.keys() == {"mine.py", "random"} and err == ""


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


def test_what_one_player_does_to_its_python_reaches_no_other(league, folder):
    files = {
        f"{at}.py": FIRST_FREE.replace("    ", f"    {it}\n    ") for at, it in SPOILERS.items()
    }
    table, (_, _, err) = league(
        folder(files | {"the fussy.py": FUSSY, "here.txt": ""}), "--games", 1
    )
    assert len(table) == len(SPOILERS) + 1 and err == ""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux keeps to the cap")
@pytest.mark.parametrize("bites", [30, 1], ids=["at once", "little by little"])
def test_a_player_that_eats_the_memory_is_out_and_the_others_have_their_own(league, folder, bites):
    eats = f"kept.extend(bytes(10**8) for _ in range({bites}))"
    hog = "kept = []\n" + FIRST_FREE.replace("    ", f"    {eats}\n    ")
    hungry = FIRST_FREE.replace("    ", "    bytes(5 * 10**8)\n    ")
    table, (_, _, err) = league(folder({"a.py": hog, "b.py": hungry}), "random", "--games", 9)
    assert table["a.py"][4] == 36 and not table["b.py"][4] and "ran out of memory" in err


def test_a_large_table_that_loads_quickly_fits_whatever_the_size_of_the_class(
    league, folder, monkeypatch
):
    monkeypatch.setattr(LeagueProcess, "MOST_BYTES", 150_000_000)
    big = "TABLE = b'x' * 15_000_000\n" + FIRST_FREE
    built_in = ("random", "casual", "ranked", "fair", "perfect", "classic")
    assert league(folder({"big.py": big}), *built_in, "--games", 2)[0]["big.py"][4] == 0


def test_where_the_system_has_no_cap_the_command_watches_the_memory(league, folder, monkeypatch):
    send = LeagueProcess._send

    def send_without_the_cap(self, message):
        send(self, message | {"most_bytes": 0} if isinstance(message, dict) else message)

    monkeypatch.setattr(LeagueProcess, "MOST_BYTES", 10**8)
    monkeypatch.setattr(LeagueProcess, "_send", send_without_the_cap)
    hog = "kept = b'x' * 2 * 10**8\ndef choose(position):\n    while True: pass"
    assert "ran out of memory" in league(folder({"a.py": hog}), "random")[1].err


def test_a_ctrl_c_that_reaches_a_player_is_no_forfeit(league, folder):
    source = "import signal\nsignal.raise_signal(signal.SIGINT)\n" + FIRST_FREE
    table, _ = league(folder({"a.py": source}), "random", "--games", 1)
    assert table["a.py"][4] == 0


@pytest.mark.timeout(120)
@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_ctrl_c_gives_the_table_so_far(folder, tmp_path):
    slow = "import time\n" + FIRST_FREE.replace("    ", "    time.sleep(0.25)\n    ")
    root, table = folder({"a.py": FIRST_FREE, "slow.py": slow}), tmp_path / "table.csv"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [COMMAND, "league", root, "--csv", table]
    with started(command, start_new_session=True, **pipes) as league:
        next(line for line in league.stderr if line.startswith("slow.py is slow"))
        os.killpg(league.pid, signal.SIGINT)  # A terminal signals the whole group.
        out, err = league.communicate(timeout=60)
    wins, _, losses, forfeits = out.splitlines()[1].split()[3:]
    assert (league.returncode, forfeits) == (130, "0") and int(wins) and not table.exists()
    assert f"after {int(wins) + int(losses)} of 200 games" in err and "forfeits" not in err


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


def test_a_csv_can_have_semicolons_and_either_kind_replaces_the_other(cli, folder, tmp_path):
    root, table = folder({"a;=1.py": FIRST_FREE, "b,c.py": FIRST_FREE}), tmp_path / "table.csv"
    for options, between in (([], ","), (["--semicolons"], ";"), ([], ",")):
        assert cli("league", root, "--games", 1, "--csv", table, *options).code == 0
        rows = [between.join([name, *"21010"]) for name in ('"a;=1.py"', '"b,c.py"')]
        assert table.read_text("utf-8-sig").splitlines()[1:] == rows
    games = tmp_path / "games.csv"
    assert cli("arena", "random", "random", "--games", 1, "--csv", games, "--semicolons").code == 0
    assert games.read_text().startswith("game;result;moves;facts\n1;")


def test_a_missing_return_is_blamed_on_choose_and_not_on_a_helper_of_like_name(league, folder):
    source = "def choose (position):\n    pass\ndef choose_any(position):\n    return 4\n"
    _, outcome = league(folder({"a.py": source}), "random", "--games", 1)
    assert "a.py, line 1: choose gave None" in outcome.err


def test_the_table_keeps_its_columns_past_a_hundred_ranks(capsys):
    names = [f"p{number}" for number in range(101)]
    standings = Standings(names, 1)
    for pair in combinations(names, 2):
        standings.add(Game(pair, 0, "", "X", [], [0, 0]))
    command._print(standings)
    lines = capsys.readouterr().out.splitlines()
    assert lines[-1].startswith("101 p100") and len({len(line) for line in lines}) == 1
