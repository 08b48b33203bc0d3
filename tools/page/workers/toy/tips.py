"""The tip over the keys: how things stand, and what to do now. Each line must fit a phone."""

from page.workers.toy.labels import JOBS
from page.workers.toy.news import News

from engine import NamedTuple, events, routes
from engine.opponents import LEVELS
from engine.screens import GridScreen, forget, wiring
from engine.screens.game import Game
from engine.screens.menu import KEYS, Menu
from engine.screens.progress import ProgressScreen
from engine.screens.puzzles import Map, Opening, Prize, Puzzle
from engine.screens.result import Ending, Result
from engine.toy import Toy
from hardware.game_captions import called

Tip = NamedTuple("Tip", [("icon", str), ("state", str), ("advice", str)])

CHEERS = ("trophy", "star")  # The icons of a win.
THINKING = Tip("thinking", "Thinking…", "Wait for your turn.")
STOP_WATCHING = "Press any key to stop."
FORGETTING = {
    forget.HOLD: "Keep holding. Let go to keep it.",
    forget.LET_GO: "Let go now.",
    forget.CONFIRM: "Red key: yes. Any other: no.",
    forget.FINISH: "Let go now.",
}
PRIZES = {
    "nothing": ("won", "Solved, with help!"),
    "again": ("star", "Solved again!"),
    "star": ("star", "You won a star!"),
    "level": ("star", "All nine stars!"),
    "all": ("trophy", "All 81 stars!"),
}


def tip_of(toy: Toy, news: News) -> Tip:
    screen = toy.showing()
    if toy.gestures.is_asleep:
        return Tip("asleep", "It is asleep", "Press any key to wake it.")
    if toy.gestures.is_warning():
        return Tip("hold", "Keep holding", "for: " + _job_of_hold(toy.gestures.hold))
    if isinstance(screen, Menu):
        return Tip("menu", "The menu", f"Press “{called('x')}” to start.")
    if isinstance(screen, Game):
        return _in_game(screen, news)
    if isinstance(screen, Result):
        return _in_result(screen, toy, news)
    if isinstance(screen, Map):
        return Tip("no star", "Pick a level", "Level 1 is the easiest.")
    if isinstance(screen, Opening):
        return Tip("X", _task(screen.attempt.moves), "Get ready. You are X.")
    if isinstance(screen, Puzzle):
        return _in_puzzle(screen, news)
    if isinstance(screen, Prize):
        icon, state = PRIZES[news.latest(events.Solved).prize]
        is_last = isinstance(screen.onward, routes.ToMap)
        return Tip(icon, state, _any_key(screen, "for the map" if is_last else "for the next"))
    if isinstance(screen, ProgressScreen):
        shown = news.latest(events.ProgressShown)
        count = f"Facts: {shown.facts}" if shown.tricks is None else f"Tricks found: {shown.tricks}"
        return Tip("progress", count, "Press any key to go back.")
    if isinstance(screen, forget.Forget):
        return Tip("forget", "Forget everything?", FORGETTING[news.latest(events.Forgetting).step])
    if isinstance(screen, wiring.WiringTest):
        return Tip("test", "The wiring test", "Try each key. Esc ends it.")
    return Tip("menu", "", "Esc opens the menu.")


def _job_of_hold(route: "routes.Route | None") -> str:
    """It compares with `is`, as any two routes that have no fields are equal."""
    names = [key.hold.name for key in KEYS if key.hold.route is route and key.hold.name]
    return called(names[0]) if names else JOBS[routes.ToMenu]


def _any_key(screen: Ending, purpose: str) -> str:
    return f"Press any key {purpose}." if screen.waiting else ""


def _how_to_move(screen: GridScreen, news: News, usual: str) -> str:
    if isinstance(news.remark, events.Refused):
        return "That one is taken. Pick another."
    if isinstance(news.remark, events.TakenBack):
        return "Not that one. Try again."
    return usual if screen.hinted is None else "Try the square with the bulb."


def _in_game(screen: Game, news: News) -> Tip:
    position = screen.match.position
    if screen.is_watched:
        return Tip("watch", "It plays itself", STOP_WATCHING)
    if not screen.waiting:
        return THINKING
    state = "Your turn!" if screen.match.people == 1 else f"Your turn, {position.turn}!"
    usual = "Only your last 3 marks stay." if position.MARKS_FADE else "Pick an empty square."
    return Tip(position.turn, state, _how_to_move(screen, news, usual))


def _in_result(screen: Result, toy: Toy, news: News) -> Tip:
    ended, started = news.latest(events.GameEnded), news.latest(events.GameStarted)
    advice = STOP_WATCHING if screen.is_watched else _any_key(screen, "to play again")
    if screen.phase() == "gauge" and "fair" in started:
        return Tip("fair", f"Level {toy.memory.fair_level} of {len(LEVELS)}", advice)
    if screen.phase() == "gauge":
        return Tip("progress", "What you taught it", advice)
    if ended.result == "tie":
        return Tip("tied", "A tie!", advice)
    if ended.beat_a_person:
        return Tip("robot", "It won this time", advice)
    if screen.is_watched:
        return Tip(ended.result, f"{ended.result} wins", advice)
    return Tip("trophy", f"{ended.result} wins!" if started.x == started.o else "You win!", advice)


def _task(moves: int) -> str:
    return "Win in 1 move" if moves == 1 else f"Win in {moves} moves"


def _in_puzzle(screen: Puzzle, news: News) -> Tip:
    if not screen.attempt.is_persons_turn():
        return Tip("won", "Good move!", THINKING.advice)
    given = len(news.latest(events.PuzzleStarted).game.strip("-"))
    made = (len(screen.attempt.position.moves) - given) // 2
    advice = _how_to_move(screen, news, "You are X. Pick a square.")
    icon = "lost" if isinstance(news.remark, events.TakenBack) else "X"
    return Tip(icon, _task(screen.attempt.moves - made), advice)
