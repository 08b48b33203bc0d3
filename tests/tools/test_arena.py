"""`tictactoe arena`: its results, its files, and what it says of a player's mistakes."""

import csv
import re
import sys
from xml.etree import ElementTree

import pytest
from matplotlib.figure import Figure
from matplotlib.image import imread

from support.folders import ROOT, files_in
from support.rig import facts_in
from tictactoe.arena.ring import NAMES, Arena

from engine.games import vanishing
from engine.rules import replay


def test_it_prints_wins_ties_and_losses_for_each_side(cli):
    first, again = (cli("arena", "Perfect", "random", "--games", 400, "--seed", 1) for _ in "12")
    heading, x, o = (line.split() for line in first.out.splitlines())
    wins, ties, losses = map(int, x[2:])
    assert heading == ["400", "games", "wins", "ties", "losses"] and first == again
    assert wins > 390 and wins + ties == 400 and losses == 0
    assert o == ["O", "random", *reversed(x[2:])]


@pytest.mark.parametrize("strong", ["perfect", "minimax"])
@pytest.mark.parametrize("other", NAMES)
def test_anyone_can_play_and_nobody_beats_the_strong(strong, other):
    arena = Arena(seed=1)
    for _ in range(3):
        assert arena.play(strong, other).result in ("X", "tie")
        assert arena.play(other, strong).result in ("O", "tie")


def test_the_exploiter_finds_rankeds_weakness_every_time():
    arena = Arena(seed=1)
    assert {arena.play("exploiter", "ranked").result for _ in range(30)} == {"X"}
    assert arena.play("exploiter", "exploiter").result == "tie"


def test_the_plot_has_a_curve_that_counts_each_result(cli, tmp_path, monkeypatch):
    def save_and_keep(figure, *arguments, **options):
        figures.append(figure)
        save(figure, *arguments, **options)

    figures, save = [], Figure.savefig
    monkeypatch.setattr(Figure, "savefig", save_and_keep)
    picture, table = tmp_path / "curve.png", tmp_path / "games.csv"
    options = ["--games", 40, "--seed", 1, "--plot", picture, "--csv", table]
    assert cli("arena", "random", "random", *options).code == 0
    assert picture.read_bytes().startswith(b"\x89PNG")

    results = [row["result"] for row in csv.DictReader(table.read_text().splitlines())]
    assert set(results) == {"X", "O", "tie"}
    curves = {line.get_label(): list(line.get_ydata()) for line in figures[0].axes[0].lines}
    assert curves == {
        f"{label}: {results.count(result)}": [results[:end].count(result) for end in range(41)]
        for label, result in (("X wins", "X"), ("O wins", "O"), ("ties", "tie"))
    }


def test_without_matplotlib_it_says_how_to_get_it(cli, tmp_path, monkeypatch):
    monkeypatch.delitem(sys.modules, "tictactoe.arena.curves", raising=False)
    monkeypatch.delattr("tictactoe.arena.curves", raising=False)
    monkeypatch.setitem(sys.modules, "matplotlib.figure", None)
    cli("arena", "random", "random", "--plot", tmp_path / "a.png").refuses("pip install")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["clever"], "learner"),
        (["random", "--games", "0"], "from 1 up"),
        (["random", "--games", "9" * 5000], "1,000,000,000"),
        (["nowhere.py"], "nowhere.py"),
        (["random", "--plot", "notes.txt"], ".png"),
        (["random", "--plot", "nowhere/a.png"], "no folder"),
    ],
)
def test_mistakes(cli, arguments, cause):
    cli("arena", "random", *arguments).refuses(cause)


@pytest.mark.parametrize("name", NAMES)
def test_anyone_can_play_vanishing_marks_and_nobody_beats_perfect(name):
    arena = Arena(1, vanishing.RULES)
    assert arena.play("perfect", name).result == "X"


def test_the_table_and_a_memory_that_is_taught_and_read(cli, tmp_path):
    image, table = tmp_path / "nvm.bin", tmp_path / "games.csv"
    known = 0
    for rules in ("normal", "normal", "vanishing"):
        options = ["--games", 30, "--memory", image, "--csv", table, "--rules", rules]
        assert cli("arena", "casual", "learner", *options, "--seed", known).code == 0
        heading, *rows = csv.reader(table.read_text().splitlines())
        assert heading == ["game", "result", "moves", "facts"]
        assert [row[0] for row in rows] == [str(number) for number in range(1, 31)]
        counts = [int(row[3]) for row in rows]
        if rules == "normal":
            assert all(replay(moves).result == result for _, result, moves, _ in rows)
            assert known <= counts[0] < counts[-1] == len(facts_in(image.read_bytes()))
            known = counts[-1]
    assert len(facts_in(image.read_bytes())) == known + counts[-1] > known


def test_no_file_of_the_users_is_written_over(cli, tmp_path):
    essay = tmp_path / "essay.csv"
    essay.write_text("mine")
    cli("arena", "random", "random", "--csv", essay).refuses("choose another name")
    new = tmp_path / "new"
    cli("arena", "random", "random", "--csv", new, "--memory", new).refuses("of their own")
    assert essay.read_text() == "mine" and not new.exists()


@pytest.mark.parametrize("rules", ["normal", "vanishing"])
@pytest.mark.parametrize("example", sorted(ROOT.glob("docs/examples/*.py")), ids=lambda p: p.stem)
def test_the_example_players_beat_random_and_repeat_with_a_seed(cli, example, rules):
    options = ["--games", 100, "--seed", 1, "--rules", rules]
    first, again = (cli("arena", example, "random", *options) for _ in "12")
    assert first == again and int(first.out.splitlines()[1].split()[-3]) > 55


@pytest.mark.parametrize(
    ("source", "causes"),
    [
        ("\ndef choose(p):\n    return 4", ["line 3", "gave 4, which is taken", 'moves "E"']),
        ("def choose(p):\n    return 9", ["0 to 8", "O's turn"]),
        ("def choose(p):\n    return True", ["gave True", "from 0 to 8, or a letter from A to I"]),
        ("def choose(p):\n    return '4'", ["gave '4'", "a whole number from 0", "quotes"]),
        ("def choose(p):\n    pass", ["`return`"]),
        ("def f():\n    1 / 0\ndef choose(p):\n    f()", ["line 2: ZeroDivisionError", '"E"']),
        ("def choose(p):\n    p.play(4)", ["line 2: ValueError: square E is taken"]),
        ("def choose(p):\n    exit()", ["line 2: SystemExit"]),
        ("def choose(p):\n    raise OSError('\\x1b[2J')", ["\\x1b[2J"]),
        ("def choose():\n    return 0", ["TypeError", '"E"']),
        ("\n\ndef choose(p)\n", ["line 3: a line with `def` must end with a colon"]),
        ("import nothing_like_it", ["line 1: ModuleNotFoundError"]),
        ("def choose(p):\n    return p.free_squares()", ["such as with [0]"]),
        ("def choose(p):\n    return p.play(0)", ["and not the position"]),
        ("def choose(p):\n    return p.at[0]", ["round brackets"]),
        ("def choose(p):\n    return p.free_squares + [1]", ["brackets () missing"]),
        ("def choose(p):\n    return p.turn()", ["take away the brackets"]),
        ("n = 0\ndef choose(p):\n    n += 1", ["line 3", "`global`"]),
        ("def choose(p): return 0\ndef choose(p): pass", ["line 2: choose gave None"]),
        ("raise type('A' * 3000, (Exception,), {})('b' * 3000)", ["line 1: AAA", "A: bbb"]),
        ("chose = 1", ["def choose(position)"]),
    ],
)
def test_a_players_mistake_names_the_file_the_line_and_the_position(cli, tmp_path, source, causes):
    (tmp_path / "mine.py").write_text(source)
    cli("arena", "classic", tmp_path / "mine.py").refuses("mine.py", *causes)


def test_a_player_cannot_change_the_game_and_may_answer_with_a_letter(cli, tmp_path):
    source = (
        "def choose(p):\n    at = p.free_squares()[0]\n    p.mine = 7\n    return 'abcdefghi'[at]"
    )
    (tmp_path / "cheat.py").write_text(source)
    out = cli("arena", tmp_path / "cheat.py", "perfect", "--games", 20).out
    assert out.splitlines()[1].split()[-3] == "0"


def test_a_long_run_shows_progress_even_in_a_log(cli, monkeypatch):
    monkeypatch.setattr("tictactoe.progress.QUIET_SECONDS", 0)
    assert "Played 2 of 3" in cli("arena", "random", "random", "--games", 3).err


RESAVED = {
    "as it was": lambda text: text,
    "with a byte-order mark": lambda text: "\ufeff" + text,
    "quoted": lambda text: re.sub(r"(\w+)", r'"\1"', text) + "\n",
}
EDITED = {
    "a column": lambda text: text.replace("\n", ",note\n"),
    "a cell beside a row": lambda text: text.replace("\n3,", ",good\n3,"),
    "a sum": lambda text: text + ",,,=SUM(D2:D6)\n",
    "a row cut": lambda text: re.sub(r"\n2,.*", "", text),
    "a result": lambda text: re.sub(r"\n2,\w+,", "\n2,O,", text),
}


@pytest.mark.parametrize("change", [*RESAVED, *EDITED])
def test_its_own_table_is_replaced_unless_it_has_been_edited(cli, tmp_path, change):
    table = tmp_path / "games.csv"
    run = ("arena", "perfect", "random", "--seed", 1, "--csv", table, "--games")
    cli(*run, 5)
    text = (RESAVED | EDITED)[change](table.read_text())
    table.write_text(text, encoding="utf-8")
    assert (cli(*run, 2).code == 0) == (change in RESAVED)
    assert (table.read_text(encoding="utf-8") == text) == (change in EDITED)


def test_a_broken_player_leaves_the_old_table_whole(cli, tmp_path):
    table, player = tmp_path / "games.csv", tmp_path / "mine.py"
    cli("arena", "random", "random", "--csv", table)
    player.write_text("def choose(position):\n    return 4")
    before = files_in(tmp_path)
    cli("arena", player, "random", "--csv", table).refuses("taken")
    assert files_in(tmp_path) == before


@pytest.mark.parametrize("ending", ["png", "svg", "pdf", "JPG"])
def test_a_plot_replaces_only_its_own_picture_and_takes_any_name(cli, tmp_path, ending):
    picture, player = tmp_path / f"curve.{ending}", tmp_path / "$_$ \\frac 猫.py"
    player.write_text("def choose(position):\n    return position.free_squares()[0]")
    run = ("arena", player, "random", "--games", 5, "--plot", picture)
    assert [cli(*run)[::2] for _ in "12"] == [(0, "")] * 2
    if ending == "svg":
        assert ElementTree.parse(picture).getroot().tag.endswith("svg")
    elif ending == "pdf":
        assert picture.read_bytes().startswith(b"%PDF") and b"%%EOF" in picture.read_bytes()[-200:]
    else:
        assert imread(picture).std() > 0
    for content in (b"a photo", picture.read_bytes().replace(b"0", b"1", 1)):
        picture.write_bytes(content)
        cli(*run).refuses("choose another name")
        assert picture.read_bytes() == content
