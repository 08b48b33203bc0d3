import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support import solver
from support.folders import SAMPLES
from support.rig import NORMAL_FACTS, VANISHING_FACTS
from tictactoe.common.memory.backup import read_backup, write_backup
from tictactoe.common.memory.facts import can_be_true
from tictactoe.common.memory.grids import game_of, grid_of, pattern_of, pattern_of_game
from tictactoe.common.messages import Problem
from tictactoe.words import words

from engine.games.tables import PATTERNS

SAMPLE = (SAMPLES / "backup-v1.txt").read_bytes()
TEXT = SAMPLE.decode()
FACTS = read_backup(SAMPLE, "the sample")


def holding(line):
    return f"tictactoe memory backup 1\n{line}\nend 1\n".encode()


def refusal_of(data):
    with pytest.raises(Problem) as refusal:
        read_backup(data, "f")
    return words(refusal.value.args[0])


SAVED_AGAIN = {
    "BOM": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "UTF-16, big-endian": ("\ufeff" + TEXT).encode("utf-16-be"),
    "CRLF": SAMPLE.replace(b"\n", b"\r\n"),
    "CR": SAMPLE.replace(b"\n", b"\r"),
    "upper case": SAMPLE.upper(),
    "lower case": SAMPLE.lower(),
    "blank lines": b"\n" + SAMPLE.replace(b"\n", b" \n\n\t"),
    "no last newline": SAMPLE.strip(),
    "dots made an ellipsis": TEXT.replace("...", "…").encode(),
    "notes": b"# the kitchen board\n" + SAMPLE,
}


@pytest.mark.parametrize("data", SAVED_AGAIN.values(), ids=SAVED_AGAIN)
def test_saved_again_by_an_editor(data):
    assert read_backup(data, "f") == FACTS


def test_an_empty_memory_is_a_valid_one():
    assert read_backup(write_backup(set()), "f") == set()


def test_a_grid_may_be_turned_any_way():
    for pattern in PATTERNS:
        assert grid_of(pattern).replace("/", "") == solver.board_of_pattern(pattern)
        assert set(map(pattern_of, solver.views(solver.board_of_pattern(pattern)))) == {pattern}


def test_every_truncation_is_refused():
    short = write_backup(set(sorted(FACTS)[:25]))
    for length in range(len(short) - 1):
        assert re.search("cut short|no backup", refusal_of(short[:length]))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"Dear Sir", "no backup"),
        ((SAMPLES / "nvm-v1.bin").read_bytes(), "no backup"),
        (SAMPLE + b" " * 256_000, "too large"),
        (SAMPLE.replace(b"backup 1", b"backup 4"), "newer format"),
        (SAMPLE.replace(b"end 237", b"end 1237"), "it has 237 facts, and its end says 1237"),
        (b"\n" * 1200 + holding("won"), "line 1202: "),
        (SAMPLE * 2, "more after"),
        (holding("won XXX/XXX/XXX"), "line 2: .* impossible"),
        (holding("won XXX/OO./..."), "impossible"),
        (holding("won .../.../..."), "impossible"),
        (holding("lost .../.X./..."), "line 2: `lost` is false"),
        (holding("sure vanishing E"), "line 2: `sure` is false"),
        (holding("lost vanishing B"), "line 2: `lost` is false"),
        (holding("sure vanishing AA"), "impossible"),
        (holding("sure vanishing ADBEC"), "impossible"),
        *[(holding(f"star {name}"), "line 2: there is no puzzle") for name in ("2.0", "10.1", "")],
        (holding("drawn .../.X./..."), "line 2: this is no fact"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    assert re.search(cause, refusal_of(data))


@given(st.integers(0, len(SAMPLE)), st.integers(0, 20), st.binary(max_size=6) | st.just(b"X"))
def test_any_damage_is_refused_or_leaves_only_possible_facts(start, length, junk):
    try:
        facts = read_backup(SAMPLE[:start] + junk + SAMPLE[start + length :], "f")
    except Problem as problem:
        assert words(problem.args[0]).startswith("f")
    else:
        assert all(map(can_be_true, facts)) and len(facts ^ FACTS) <= 4


def test_the_fullest_backup_comes_back_whole_even_as_utf16_and_keeps_the_old_lines():
    facts = NORMAL_FACTS | VANISHING_FACTS
    text = write_backup(facts).decode()
    assert read_backup(text.replace("\n", "\r\n").encode("utf-16"), "f") == facts
    assert set(TEXT.splitlines()[1:-1]) < set(text.splitlines())
    assert text.startswith("tictactoe memory backup 3\n") and "\nsure vanishing B\n" in text


def test_vanishing_moves_may_be_turned_any_way():
    for view in solver.views("ABCDEFGHI"):
        turn = str.maketrans("ABCDEFGHI", view)
        assert all(
            pattern_of_game(game_of(pattern).translate(turn)) == pattern for pattern in range(3009)
        )
