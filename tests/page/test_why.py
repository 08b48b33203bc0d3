"""The review of a lost game, the answer to a wrong move in a puzzle, and reading aloud."""

import random
from functools import cache

import pytest
from playwright.sync_api import expect

from page.workers.review.calls import Calls, turning_point
from page.workers.toy.refutation import refute
from support import puzzle_solver, solver, vanishing_solver
from support.rig import KEYS
from support.tab import PHONE
from tictactoe.common.best_play import WIN, scores_of
from tictactoe.search import all_positions
from tictactoe.words import words

from engine import games
from engine.games.vanishing import Vanishing
from engine.memory import Memory
from engine.puzzles import Attempt

VOICES = """{
  window.spoken = [];
  window.voices = [{ name: "far", lang: "en-US", localService: false, default: true },
                   { name: "foreign", lang: "de-DE", localService: true }];
  window.SpeechSynthesisUtterance = function (text) { this.text = text };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ voice, text }) => text && spoken.push(`${voice.name}: ${text}`);
}"""


@cache
def held_by_solver(rules, moves):
    if rules == "normal":
        board = solver.board_of(moves)
        return [at for at in solver.free(board) if not solver.loses(solver.put(board, at))]
    state = vanishing_solver.state_of(moves)
    after = {at: vanishing_solver.after(state, at) for at in vanishing_solver.free(state)}
    return [at for at in after if vanishing_solver.worth(after[at]) >= 0]


@cache
def one_game_for_each_shape():
    going = [each.moves for each in all_positions(start=Vanishing()) if not each.result]
    shapes = {vanishing_solver.shape(vanishing_solver.state_of(each)): each for each in going[::-1]}
    return list(shapes.values())


def test_every_move_under_vanishing_marks_scores_as_the_solver_says():
    for moves in one_game_for_each_shape():
        state = vanishing_solver.state_of(moves)
        for square, score in scores_of(Vanishing(moves)).items():
            assert score == vanishing_solver.worth(vanishing_solver.after(state, square))


def test_a_win_that_the_limit_on_moves_would_cut_short_is_a_tie():
    for moves in [each for each in one_game_for_each_shape() if len(each) == 6]:
        scores = scores_of(Vanishing(moves)).items()
        cut_short = {square: score if abs(score) >= WIN - 5 else 0 for square, score in scores}
        assert scores_of(Vanishing(moves * 9)) == cut_short  # Five moves follow the next one.


def lost_games(rules):
    """Yields a game for each way to end under normal rules, and 3,000 under vanishing marks."""
    start, chance = games.named(rules).start, random.Random(1)
    if rules == "normal":
        yield from (each.moves for each in all_positions() if each.line)
        return
    for _ in range(3000):
        position = start
        while not position.result:
            careful = position.winning_moves() or position.blocking_moves()
            options = careful if careful and chance.random() < 0.9 else position.free_squares()
            position = position.play(chance.choice(options))
        if position.line and len(position.moves) < 40:
            yield position.moves


@pytest.mark.parametrize("rules", games.NAMES)
def test_the_turning_point_is_the_losers_last_move_that_could_have_held(rules):
    codes = set()
    for moves in lost_games(rules):
        number, held = turning_point(rules, moves)
        assert (len(moves) - number) % 2 == 1 and KEYS.index(moves[number - 1]) not in held
        assert held == held_by_solver(rules, moves[: number - 1])
        assert held or number == 2
        for later in range(number + 2, len(moves), 2):
            assert not held_by_solver(rules, moves[: later - 1])
        explanation = Calls().review(rules, moves, "fair")["explanation"]
        codes |= {each["code"].removeprefix("review-") for each in explanation}
    fading = {"lost-from-the-start", "left-open"} if rules == "vanishing" else set()
    assert codes == {"first-move", "trap", "no-block", "could-hold", "could-win"} | fading


@pytest.mark.parametrize(
    ("rules", "moves", "said"),
    [
        ("normal", "EBAIDFG", "lost from your first move, on B. After that it could always trap"),
        ("normal", "EAIBCDG", "Your move on B let it trap you. A move on C or G would have kept"),
        ("normal", "EABCH", "You played C, and it could win at once. A move on H would have kept"),
        ("normal", "ADBEGF", "You played G, and it could win at once. A move on C would have won!"),
    ],
)
def test_the_words_for_a_loss(rules, moves, said):
    assert said in words(Calls().review(rules, moves, "fair")["explanation"])


def test_the_answer_to_every_wrong_move_in_every_puzzle_escapes():
    def check(attempt, position, moves):
        rules = puzzle_solver.RULES["vanishing" if position.MARKS_FADE else "normal"]
        attempt.position = position
        right = set(attempt.right_moves())
        for wrong in set(position.free_squares()) - right:
            answered = refute(position.play(wrong))
            state = rules.state_of(answered.moves)
            assert answered.result or not puzzle_solver.right_moves(rules, state, moves - 1)
            assert bool(position.play(wrong).winning_moves()) == (answered.result == "O")
        for square in right if moves > 1 else ():
            attempt.position = position.play(square)
            check(attempt, attempt.position.play(attempt.right_moves()[0]), moves - 1)

    for number in range(81):
        attempt = Attempt(number, Memory(), min, lambda event: None)
        check(attempt, attempt.position, attempt.moves)


def lose(tab, rules):
    """Loses to perfect by always taking the first square that is free."""
    position = games.named(rules).start
    while not position.result:
        tab.move(KEYS[position.free_squares()[0]])
        for letter in tab.moves()[len(position.moves) :]:
            position = position.play(letter)
    return position.moves


@pytest.mark.parametrize("rules", games.NAMES)
def test_a_lost_game_is_replayed_to_the_move_that_threw_it_away(open_tab, rules):
    tab = open_tab(stored={"tictactoe opponent": "perfect", "tictactoe rules": rules}, **PHONE)
    expect(tab.find("Why did I lose?")).to_have_count(0)
    moves = lose(tab, rules)
    number, held = turning_point(rules, moves)
    expect(tab.find("Why did I lose?")).to_be_in_viewport(ratio=1)
    tab.button("Why did I lose?")
    grid = tab.page.locator("dialog .small-grid:has(.slip)")
    expect(grid.locator(".held")).to_have_count(len(held))
    squares = " ".join(KEYS[square] for square in held)
    expect(grid.locator("text")).to_have_text(list("ABCDEFGHI"))
    assert f"is {moves[number - 1]}. These would have held: {squares}" in grid.get_attribute(
        "aria-label"
    )
    tab.after(lambda: tab.button("Play again"), "game X=human O=perfect")
    tab.after(lambda: tab.type("normal menu b adbec"), "result")
    expect(tab.find("Why did I lose?")).to_have_count(0)


@pytest.mark.parametrize(("hints", "prize"), [("", "Solved!"), ("K", "Solved, with help!")])
def test_a_wrong_move_is_answered_on_the_keys_and_is_not_called_help(open_tab, hints, prize):
    tab = open_tab("#puzzles")
    tab.button("Level 1")
    tab.says("#tip", "Pick a square")
    board = solver.board_of(tab.lines("puzzle ")[-1].split()[3])
    (right,) = solver.winning(board, "X")
    wrong = next(square for square in solver.free(board) if square != right)
    tab.page.evaluate("{ const now = performance.now(); performance.now = () => now; 0 }")
    tab.key(KEYS[wrong]).click()
    tab.after(lambda: tab.type("sound"), "speaker")
    reply = (solver.winning(solver.put(board, wrong), "O") or [right])[0]
    tab.keys_say(**{KEYS[wrong]: "free, not here", KEYS[reply]: "free, its answer"})
    tab.says("#tip", f"O answers on {KEYS[reply]}. Try again.")
    tab.page.evaluate("delete performance.now")
    tab.says("#tip", "Not that one")
    tab.click(hints + KEYS[right])
    expect(tab.page.locator("#tip b")).to_have_text(prize)


def test_it_reads_aloud_only_when_asked_for_that_child_and_in_a_voice_on_the_device(open_tab):
    tab = open_tab(script=VOICES, stored={"tictactoe opponent": "perfect"})
    tab.button("Read aloud")
    tab.notices("no voice of its own")
    tab.page.evaluate("voices.push({ name: 'near', lang: 'en-GB', localService: true })")
    assert tab.page.evaluate("spoken") == []
    tab.button("Read aloud")
    lose(tab, "normal")
    tab.page.wait_for_function("() => spoken.includes('near: Press any key to play again.')")
    tab.button("Why did I lose?")
    tab.page.wait_for_function("() => spoken.at(-1).includes('would have')")
    spoken = tab.page.evaluate("spoken")
    assert spoken[:2] == ["near: Your turn!", "near: Pick an empty square."]
    assert spoken.count("near: It won this time") == 1 and "Thinking" not in str(spoken)
    tab.reload()
    tab.is_chosen("Read aloud")
    tab.who("Add a name", name="Ben")
    expect(tab.find("Read aloud")).to_have_attribute("aria-pressed", "false")
