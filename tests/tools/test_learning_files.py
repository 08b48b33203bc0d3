"""Files with `after_game`, in the arena, in a league and in `play`."""

import csv
import re
from functools import cache
from pathlib import Path

import pytest

from support import solver
from support.folders import ROOT, write_files
from support.games import anything, count_games
from support.rig import FIRST_FREE
from support.trained import LEARNER
from support.training import TRAINED
from tictactoe.common.player.learned import joined, split
from tictactoe.common.player.source import LARGEST

from engine.rules import replay

CARDS, MEMORIES = split(TRAINED, "mine.py")
TELLS = """memory = {}
def after_game(my_moves, ending):
    print("told", ending, *[position.moves for position in my_moves], len(memory))
    memory[len(memory)] = 1
"""


def ending_with(line):
    return f"memory = {{}}\ndef after_game(my_moves, ending):\n    {line}\n" + FIRST_FREE


@pytest.fixture
def files(tmp_path, monkeypatch):
    """Writes players into the working folder."""
    monkeypatch.chdir(tmp_path)
    return lambda **sources: write_files(tmp_path, {f"{at}.py": sources[at] for at in sources})


@pytest.fixture
def table(cli):
    """Runs a league, and returns each player's counts and what was said of them."""

    def run(*arguments):
        _, out, err = cli("league", *arguments, "--seed", 1)
        rows = [line.replace(",", "").split() for line in out.splitlines()[1:]]
        return {name: list(map(int, counts)) for _, name, *counts in rows}, err

    return run


def told(out):
    return [line for line in out.splitlines() if line.startswith("told")]


def memories_of(path):
    return split(path.read_text(), path.name)[1]


def test_each_side_is_told_its_own_moves_and_ending_after_every_game(cli, files):
    files(mine=TELLS + FIRST_FREE)
    assert told(cli("arena", "mine.py", "mine.py", "--games", 2).out) == [
        f"told {game} {count}"
        for count in (0, 1)
        for game in ("won A ABC ABCDE ABCDEFG", "lost AB ABCD ABCDEF")
    ]


def test_play_starts_from_the_saved_memory_and_tells_only_of_finished_games(cli, files):
    table = "# learned normal [[16,1]]\n# learned vanishing [[1000005,1]]\n"
    files(mine=TELLS + FIRST_FREE + table)
    typed = "mine a e\nmenu\nmine a ehi\nmenu\nmine a cei\nf\n"
    out = cli("play", "--memory", "nvm", "--player", "mine.py", stdin=typed).out
    assert told(out) == ["told won EA EAHB EAHBIC 1", "told lost CA CAEB CAEBID 2"]


def test_in_play_a_mistake_in_it_is_named_with_the_game(cli, files):
    files(mine=ending_with("1 / 0"))
    out = cli("play", "--memory", "nvm", "--player", "mine.py", stdin="mine a ceg\n").out
    assert "mine.py, line 3: ZeroDivisionError" in out and 'after the game "CAEBG"' in out


def test_a_mistake_in_it_forfeits_just_that_game(table, files):
    files(a=ending_with("assert ending == 'lost'"), b=FIRST_FREE)
    counts, said = table("a.py", "b.py", "--games", 3)
    assert counts == {"a.py": [0, 0, 0, 6, 3], "b.py": [12, 6, 0, 0, 0]}  # X wins each game.
    assert "a.py, line 3: AssertionError" in said and 'after the game "ABCDEFG"' in said


def test_a_forfeited_game_teaches_neither_side(table, files):
    files(
        a=ending_with("1 / 0"), b=FIRST_FREE.replace("[0]", "[0] if position.moves < 'AB' else 9")
    )
    assert table("a.py", "b.py", "--games", 3)[0]["a.py"] == [12, 6, 0, 0, 0]


def test_its_time_counts_and_a_long_table_does_not_hide_the_loop(table, files, monkeypatch):
    monkeypatch.setattr("tictactoe.common.league.referee.PATIENCE_SECONDS", 1.5)
    memories = {"normal": dict.fromkeys(range(10_000), "won")}
    files(a=joined(ending_with("while True: pass"), memories, LARGEST))
    files(b=joined(ending_with("if ending = 1: pass"), memories, LARGEST))
    _, said = table("a.py", "b.py", "random")
    assert "a.py, line 3: it was stopped" in said and "b.py, line 3: to ask if two" in said


def test_every_match_starts_from_the_saved_memory_and_learns_on(table, files):
    checks = ending_with("games.append(1); memory[len(games)] = 0") + (
        "games, first = [], choose\n"
        "def choose(position):\n"
        "    assert memory == {99: 'x'} | dict.fromkeys(range(1, len(games) + 1), 0)\n"
        "    return first(position) if len(games) < 2 else 9\n"
        '# learned normal [[99,"x"]]\n'
    )
    files(a=checks)
    counts, said = table("a.py", "random", "ranked", "--games", 3)
    assert counts["a.py"][4] == 4 and "choose gave 9" in said  # That is each match's third game.


def test_two_copies_of_a_learner_get_the_same_points(table, files):
    files(a=CARDS, m=TRAINED, z=CARDS)
    counts, said = table("a.py", "m.py", "z.py", "learner", "minimax", "--games", 20)
    assert counts["a.py"] == counts["z.py"] and counts["m.py"][3] < counts["a.py"][3] and not said


def test_without_after_game_a_memory_and_its_lines_mean_nothing(cli, files):
    code = "memory = {}\ndef learn(a, b): 1 / 0\n" + FIRST_FREE.replace("[0]", "[len(memory) * 9]")
    files(mine=code + "# learned normal [[1,2]]\n# learned it in class\n")
    assert cli("arena", "mine.py", "random", "--games", 3)[::2] == (0, "")


def test_a_damaged_line_stops_it(cli, files):
    files(mine=TRAINED[:-5])
    cli("arena", "mine.py", "random").refuses("mine.py, line 61: this `# learned` line is damaged")


@pytest.mark.parametrize("command", ["arena random", "league random", "play --memory nvm --player"])
def test_a_near_miss_of_the_name_is_only_a_warning(cli, files, command):
    files(mine=ending_with("1 / 0").replace("after_game", "afterGame"))
    code, _, err = cli(*command.split(), "mine.py", stdin="")
    assert code == 0 and err.count("\n") == 1 and "mine.py, line 2: `afterGame` is never" in err


@pytest.mark.parametrize("parameters", ["ending", "ending, my_moves"])
def test_wrong_parameters_are_blamed_and_not_their_symptom(cli, files, parameters):
    files(mine=ending_with("my_moves[0].pattern").replace("my_moves, ending", parameters))
    code, _, err = cli("arena", "mine.py", "random")
    assert code == 1 and "tictactoe: mine.py, line 2: `after_game` is given" in err


def test_the_arena_saves_it_and_training_goes_on_from_there(cli, files, tmp_path):
    def train(*arguments):
        assert cli("arena", *arguments, "--seed", 1, "--save", saved, "--csv", "t.csv").code == 0
        return [int(row["facts"]) for row in csv.DictReader(rows.read_text().splitlines())]

    files(mine=TRAINED)
    saved, rows = tmp_path / "saved.py", tmp_path / "t.csv"
    facts = train("mine.py", "learner", "--games", 20, "--rules", "vanishing")
    first = memories_of(saved)
    assert first["normal"] == MEMORIES["normal"] and facts[0] < facts[-1] == len(first["vanishing"])
    facts = train("random", saved, "--games", 50)
    second = memories_of(saved)
    assert second["vanishing"] == first["vanishing"] and 132 <= facts[0] < facts[-1]
    assert second["normal"].keys() > first["normal"].keys() and facts[-1] == len(second["normal"])
    assert saved.read_text().startswith(CARDS) and (tmp_path / "mine.py").read_text() == TRAINED


def test_pattern_needs_no_brackets(cli, files):
    files(mine=ending_with("memory[my_moves[0].pattern()] = ending"))
    cli("arena", "mine.py", "random").refuses("line 3", "take away the brackets")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("casual learner --save new.py", "neither side"),
        ("plain.py learner --save new.py", "neither side"),
        ("cards.py trained.py --save new.py", "both sides"),
        ("cards.py cards.py --save new.py", "both sides"),
        ("floats.py random --save new.py", "floats.py: its memory cannot be kept: the value 0.5"),
        ("cards.py random --save trained.py", "would lose"),
        ("cards.py plain.py --save plain.py", "would lose"),
        ("latin.py random --save latin.py", "would lose"),
        ("cards.py random --save new.txt", "end in .py"),
        ("cards.py random --save nowhere/new.py", "no folder"),
    ],
)
def test_what_the_arena_will_not_save(cli, files, tmp_path, arguments, cause):
    files(plain=FIRST_FREE, cards=CARDS, trained=TRAINED, floats=ending_with("memory[1] = 0.5"))
    files(latin=b"# Zo\xeb\n" + CARDS.encode())
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    cli("arena", *arguments.split(), "--games", 2, "--csv", "t.csv").refuses(cause)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_file_that_is_edited_during_the_run_is_not_replaced(cli, files):
    files(mine=ending_with("if memory: print('#', file=open(__file__, 'a'))\n    memory[1] = 1"))
    cli("arena", "mine.py", "random", "--games", 2, "--save", "mine.py").refuses("would lose")


def test_a_memory_that_cannot_be_kept_still_plays(cli, files):
    files(mine=ending_with("memory[my_moves[0]] = 1"))
    code, out, err = cli("arena", "mine.py", "random", "--games", 2)
    assert (
        code == 0
        and "wins" in out
        and "is not a pattern under these rules. Use `position.pattern`" in err
    )


def test_menace_learns_to_lose_less(cli, tmp_path):
    menace, rows, saved = ROOT / "docs/examples/menace.py", tmp_path / "t.csv", tmp_path / "m.py"
    assert cli("arena", menace, "casual", "--seed", 1, "--csv", rows, "--save", saved).code == 0
    results = [row["result"] for row in csv.DictReader(rows.read_text().splitlines())]
    assert results[-200:].count("O") < results[:200].count("O") / 2
    beads = memories_of(saved)["normal"].values()
    assert min(beads) == 0 and max(beads) > 100


def test_the_pruned_search_never_loses_and_takes_any_win_that_is_sure():
    names = {}
    exec((ROOT / "docs/examples/pruned.py").read_text(), names)
    names["random"] = type("EveryChoice", (), {"choice": list})

    @cache
    def options(position):
        squares = names["choose"](position)
        squares = squares if isinstance(squares, list) else [squares]
        board = solver.board_of(position.moves)
        results = {solver.best_result(solver.put(board, square)) for square in squares}
        assert results == {solver.best_result(board)}
        return squares

    assert not count_games(options, anything)["O"] and not count_games(anything, options)["X"]
    assert options(replay("A")) == [4]


def test_saving_again_replaces_the_table_of_a_player_that_learns_in_a_helper(cli, files):
    files(brain=LEARNER, mine="from brain import *\n")
    for _ in range(2):
        said = cli("arena", "mine.py", "random", "--games", 30, "--save", "mine.py")
    table = re.findall(r"\[(\d+),", Path("mine.py").read_text())
    assert len(table) == len(set(table))
    assert f"ends with {len(table)} entries" in said.out + said.err


def test_squares_as_keys_are_not_taken_for_the_other_rules_patterns(cli, files):
    files(mine="memory = {}\ndef after_game(my_moves, ending):\n    memory[4] = 1\n" + FIRST_FREE)
    run = cli("arena", "mine.py", "random", "--games", 1, "--rules", "vanishing", "--save", "a.py")
    assert run.code == 1 and "the key 4 is not a pattern under these rules" in run.err


def test_the_table_of_a_player_that_forgets_is_replaced_too(cli, files):
    files(mine=ending_with("memory.popitem() if memory else memory.update({1: 1})"))
    run = ("arena", "mine.py", "random", "--games", 2, "--csv", "t.csv")
    assert [cli(*run).code for _ in "12"] == [0, 0]


def test_a_memory_that_is_made_on_first_use_gets_its_saved_entries(cli, files):
    source = """memory = None
def choose(position):
    global memory
    memory = memory or {}
    return position.free_squares()[0]
def after_game(my_moves, ending):
    pass
"""
    folder = files(mine=joined(source, {"normal": {16: "won"}}, LARGEST))
    assert cli("arena", "mine.py", "random", "--games", 1, "--save", "mine.py").code == 0
    assert memories_of(folder / "mine.py") == {"normal": {16: "won"}}
