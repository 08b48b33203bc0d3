"""A trained player's `# learned` lines, what they can hold, and near misses of `after_game`."""

import subprocess
import sys
from collections import defaultdict
from hashlib import sha256

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.folders import ROOT
from support.rig import FIRST_FREE
from support.training import TRAINED
from tictactoe.common.messages import Problem
from tictactoe.common.player.learned import entries_to_keep, joined, split
from tictactoe.common.player.near_misses import near_misses_in
from tictactoe.common.player.source import LARGEST, is_player, source_of
from tictactoe.words import words

AFTER_GAME = "def after_game(my_moves, ending):\n    pass\n"
CODE = "memory = {}\n" + AFTER_GAME + FIRST_FREE
VALUES = st.integers(-999_999_999, 999_999_999) | st.text(
    st.characters(max_codepoint=0xD7FF), max_size=12
)


def refusal(function, *arguments):
    with pytest.raises(Problem) as raised:
        function(*arguments)
    return words(raised.value.args[0])


def test_the_frozen_sample_opens_whole_and_is_written_again_as_it_is():
    assert sha256(TRAINED.encode()).hexdigest().startswith("30826e690ff16fd1")
    code, memories = split(TRAINED, "mine.py")
    assert list(memories) == ["normal"] and len(memories["normal"]) == 132
    assert code.endswith("random.choice(squares)\n") and joined(code, memories, LARGEST) == TRAINED


@given(
    st.dictionaries(st.integers(0, 2**18 - 1), VALUES, min_size=1),
    st.dictionaries(st.integers(1_000_000, 1_999_999), VALUES, min_size=1),
)
def test_any_memory_comes_back_from_short_ascii_lines(normal, vanishing):
    memories = {
        rules: entries_to_keep(normal | vanishing, rules, True) for rules in ("normal", "vanishing")
    }
    source = joined(CODE, memories, LARGEST)
    assert split(source, "mine.py") == (CODE, {"normal": normal, "vanishing": vanishing})
    assert source.isascii() and len(source.split("\n# learned ")) - 1 == sum(
        (len(entries) + 11) // 12 for entries in memories.values()
    )


@pytest.mark.parametrize("ending", ["\r\n", "\r", " \t\n", "\n\n"])
def test_an_editor_may_change_the_ends_of_the_lines_and_add_code(ending):
    content = (TRAINED + "extra = 1\n").replace("\n", ending).encode("utf-8-sig")
    code, memories = split(source_of(content), "mine.py")
    assert memories == split(TRAINED, "mine.py")[1] and code.endswith("extra = 1\n")


def test_a_formatter_leaves_the_memory_whole():
    command = [sys.executable, "-m", "ruff", "format", "--isolated", "-"]
    formatted = subprocess.check_output(command, input=TRAINED, text=True)
    assert split(formatted, "mine.py")[1] == split(TRAINED, "mine.py")[1] != {}


@pytest.mark.parametrize("comment", ["# learned in class", "# learned normal play", "# learned"])
def test_a_comment_of_the_pupils_own_stays_code(comment):
    assert split(CODE + comment, "Zoe.py") == (CODE + comment, {})


@pytest.mark.parametrize(
    "damage",
    ['normal [[1,"won"]', "normal [[1,1.5]]", "normal " + "[" * 100_000],
    ids=lambda damage: damage[:20],
)
def test_a_damaged_line_is_named_but_only_in_a_file_that_learns(damage):
    line = f"# learned {damage}\n"
    assert refusal(split, CODE + line, "Zoe.py").startswith("Zoe.py, line 6: this `# learned` line")
    assert split(FIRST_FREE + line, "Zoe.py") == (FIRST_FREE + line, {})


@pytest.mark.parametrize(
    ("memory", "cause"),
    [
        ([], "needs a dictionary called `memory`"),
        ({"EA": 1}, "the key 'EA' is not a pattern"),
        ({True: 1}, "the key True"),
        ({-1: 1}, "the key -1"),
        ({2**18: 1}, "the key 262144"),
        ({1_000_005: 1}, "the key 1000005 is not a pattern under these rules"),
        ({2_000_000: 1}, "the key 2000000"),
        ({1: 0.5}, "the value 0.5 is neither a whole number of up to 9 digits"),
        ({1: True}, "the value True"),
        ({1: 10**9}, "the value 1000000000"),
        ({1: 10**5000}, "the value int"),
        ({1: "x" * 13}, "up to 12 characters"),
        ({1: "😀"}, "no emoji"),
        (dict.fromkeys(range(10_001), 1), "10,001 entries for these rules, and the most is 10,000"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_it_says_why_a_memory_cannot_be_kept(memory, cause):
    assert cause in refusal(entries_to_keep, memory, "normal", False)


def test_the_limit_is_for_each_set_of_rules_and_no_file_is_too_large_to_load():
    normal = dict.fromkeys(range(10_000), "é" * 12)
    both = defaultdict(int, normal | dict.fromkeys(range(1_000_000, 1_010_000), 1))
    assert entries_to_keep(both, "normal", True) == normal
    assert "over 500,000 bytes" in refusal(joined, CODE, {"normal": normal}, LARGEST)


def test_a_long_table_does_not_make_a_helper_look_like_a_player():
    helper = "memory = {}\n# It has no choose.\n" + AFTER_GAME
    assert not is_player(joined(helper, {"normal": dict.fromkeys(range(10_000), "won")}, LARGEST))


def learner(name="after_game", parameters="my_moves, ending", top="memory = {}"):
    return f"{top}\ndef {name}({parameters}):\n    memory[1] = 2\n" + FIRST_FREE


NAMES = "aftergame After_game after_games afterGame AFTER_GAME after_gmae afer_game _after_game"


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        *[(learner(name), 2, f"`{name}` is never called") for name in NAMES.split()],
        ("def choose(p):\n  if p:\n    def after_game(a, b): pass", 3, "inside `choose`"),
        ("class Mine:\n  def after_game(self, a, b): pass", 2, "inside `Mine`"),
        *[(learner(parameters=each), 2, "two things") for each in ("", "ending", "a, b, c")],
        (learner(parameters="ending, my_moves"), 2, "the moves first"),
        (learner().replace("def after", "async def after"), 2, "`async`"),
        (learner("after_the_game"), 2, "`after_the_game` is never called"),
        (learner().replace("memory[1] = 2", "memory = {}"), 3, "a new `memory`"),
        (learner(top="Memory = {}"), 2, "there is no `memory`. Put `memory = {}` at the top"),
        (learner(top="") + "    memory = {}", 2, "there is no `memory`"),
        *[
            (learner(top=f"memory = {value}"), 1, "no dictionary")
            for value in ("[]", "0", "''", "set()", "{1, 2}", "None")
        ],
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_near_miss_gets_plain_words_and_its_line(source, line, cause):
    (found,) = near_misses_in(source)
    assert found.line == line and cause in words(found.cause)


@pytest.mark.parametrize(
    "source",
    [
        TRAINED,
        (ROOT / "docs/examples/menace.py").read_text(),
        *map(learner, ("learn", "after_move", "play_game")),
        *[learner(parameters=each) for each in ("a, b", "*all", "a, b, c=1", "a: list[1, 2], b")],
        *[
            learner(top=top)
            for top in (
                "from aid import *",
                "memory = {1: 2}",
                "memory = Counter()",
                "memory, n = {}, 0",
            )
        ],
        learner("after_games") + "after_games(1, 2)",
        learner() + "def after_games(): pass",
        "memory = {}\nif True:\n    def after_game(a, b): pass",
        learner() + "# learned in class\nlearned = [[1]]",
        "'''def aftergame(a):'''",
    ],
    ids=lambda source: "",
)
def test_sound_code_is_no_near_miss(source):
    assert near_misses_in(source) == []


def test_no_half_typed_source_breaks_the_search():
    source = learner(parameters="my_moves, ending=(1, 2)", top="memory: dict = {1, 2}")
    found = [near_misses_in(source[:end] + tail) for end in range(90) for tail in ("", "\n" + CODE)]
    assert any(found)
