"""A player that learns, in its own worker and on the page's Python."""

import pytest

from dev.browser import module_address
from support.folders import ROOT, SAMPLES
from support.rig import FIRST_FREE
from tictactoe.common.player.learned import joined, split
from tictactoe.common.player.source import LARGEST
from tictactoe.words import words

from engine.rules import replay

TRAINED = (SAMPLES / "trained_cards.py").read_text()
CARDS, MEMORIES = split(TRAINED, "mine.py")
PLAYER = """async ([address, code, calls]) => {
  const worker = (await import(address)).workerForOwnPlayer(code);
  async function games(...terms) {
    let [endings, step] = [[], {}];
    await worker.beginGames(...terms);
    while (!step.fatal && !step.isOver) {
      step = await worker.playOn();
      endings.push(...(step.endings ?? []));
    }
    return { ...step, endings };
  }
  const answers = [];
  for (const [name, ...args] of calls)
    answers.push(await (name === "games" ? games(...args) : worker[name](...args)));
  worker.stop();
  return answers;
}"""
TUTOR = """async ([address, ...call]) => {
  const { Python, using } = await import(address);
  return using(new Python("tutor"), (python) => python.call(...call));
}"""
CHANGES, NONE = ["changes", "normal"], {"changed": [], "removed": []}


def ending_with(line):
    return f"memory = {{}}\ndef after_game(my_moves, ending):\n    {line}\n" + FIRST_FREE


@pytest.fixture
def page(open_tab):
    return open_tab("#league").page


@pytest.fixture
def ask(page):
    """Makes those calls to one worker that runs that code, and returns their answers."""
    address = module_address("python/player_worker.ts")
    return lambda code, *calls: page.evaluate(PLAYER, [address, code, list(calls)])


def test_a_game_on_the_keys_changes_its_entries_and_each_change_is_told_once(ask):
    code = ending_with("del memory[7]; memory[my_moves[-1].pattern] = ending")
    code += "# learned normal [[7,1],[8,1]]\n"
    assert ask(code, CHANGES, ["afterGame", "normal", "ADBEC", "O"], CHANGES, CHANGES) == [
        NONE,
        None,
        {"changed": [[replay("ADBE").pattern, "lost"]], "removed": [7]},
        NONE,
    ]


def test_it_is_trained_on_both_sides_and_then_examined_without_a_change(ask):
    def exam(teacher):
        return ["games", "normal", teacher, 100, 2, False]

    before, lessons, learned, after, unchanged = ask(
        CARDS,
        exam("minimax"),
        ["games", "normal", "minimax", 300, 1, True],
        CHANGES,
        exam("minimax"),
        CHANGES,
    )
    assert len(lessons["endings"]) == 300 and "won" not in lessons["endings"]
    assert {pattern.bit_count() for pattern, _ in learned["changed"]} >= {1, 2}
    assert after["endings"].count("lost") < 10 < before["endings"].count("lost")
    assert unchanged == NONE


def test_a_mistake_or_an_endless_loop_ends_the_training_with_its_line(ask):
    train = ["games", "normal", "perfect", 10, 1, True]
    (step,) = ask(ending_with("memory[len(memory)] = 1 // (2 - len(memory))"), train)
    assert step["endings"] == ["lost", "lost"]
    assert words(step["fault"]).startswith("mine.py, line 3: ZeroDivisionError")
    table = {"normal": dict.fromkeys(range(10_000), "won")}
    (step,) = ask(joined(ending_with("while True: pass"), table, LARGEST), train)
    assert words(step["fatal"]).startswith("mine.py, line 3: it was stopped")


def test_it_says_why_a_memory_cannot_be_kept(ask):
    full = joined(CARDS, {"vanishing": dict.fromkeys(range(1_900_000, 1_910_000), 1)}, LARGEST)
    changes = ["changes", "vanishing"]
    at_first, _, then = ask(full, changes, ["games", "vanishing", "minimax", 2, 1, True], changes)
    assert at_first == NONE and "the most is 10,000" in words(then["unkept"])
    assert "no function `after_game`" in words(ask(FIRST_FREE, CHANGES)[0]["unkept"])
    assert "line 61" in words(ask(TRAINED[:-5], CHANGES)[0]["fatal"])


@pytest.mark.parametrize("example", ["menace", "pruned"])
def test_the_examples_run_here(ask, example):
    code = (ROOT / f"docs/examples/{example}.py").read_text()
    for step in ask(code, *(["games", at, "casual", 2, 1, True] for at in ("normal", "vanishing"))):
        assert len(step["endings"]) == 2 and step["fault"] is None


def test_the_tutor_writes_and_reads_the_same_file_as_a_laptop(page):
    def call(*arguments):
        return page.evaluate(TUTOR, [module_address("python/python.ts"), *arguments])

    memories = MEMORIES | {"vanishing": {1_000_005: 'é"\\中\n\x7f', 1_000_001: -999_999_999}}
    source = joined(CARDS, memories, LARGEST)
    parts = call("split", source, "mine.py")
    assert {rules: dict(pairs) for rules, pairs in parts["memories"].items()} == memories
    assert call("join", parts["code"], parts["memories"]) == source
    centre, nothing = call("pictures", "normal", [16, 513])
    assert (centre["marks"], centre["number"], nothing) == ("....X....", 1, None)
    (near_miss,) = call("check", ending_with("pass").replace("{}", "[]"))["nearMisses"]
    assert words(near_miss).startswith("line 1: what it learns cannot be kept")
