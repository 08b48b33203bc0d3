"""Chooses the tip above the keys: how things stand, and what to do now."""

from page.workers.toy.recent import RecentEvents
from page.workers.toy.refutation import refutation_on
from tictactoe.common.best_play import scores_of
from tictactoe.common.messages import Message, message, name_of

from engine import NamedTuple, events, routes
from engine.opponents import LEVELS
from engine.rules import Position
from engine.screens import GridScreen, forget, wiring
from engine.screens.game import Game
from engine.screens.menu import KEYS, Menu
from engine.screens.progress import ProgressScreen
from engine.screens.puzzles import Map, Opening, Prize, Puzzle
from engine.screens.result import Ending, Result
from engine.toy import Toy

Tip = NamedTuple("Tip", [("icon", str), ("state", "Message | str"), ("advice", "Message | str")])

CHEERS = ("trophy", "star")  # These icons stand for a win.
WAIT = message("tip-wait")
STOP_WATCHING = message("tip-stop-watching")
FORGETTING = {
    forget.HOLD: "tip-forget-hold",
    forget.LET_GO: "tip-let-go",
    forget.CONFIRM: "tip-forget-confirm",
    forget.FINISH: "tip-let-go",
}
PRIZE_ICONS = {"nothing": "won", "again": "star", "star": "star", "level": "star", "all": "trophy"}


def tip_of(toy: Toy, recent: RecentEvents) -> Tip:
    screen = toy.showing()
    if toy.gestures.is_asleep:
        return Tip("asleep", message("tip-asleep"), message("tip-wake"))
    if toy.gestures.is_warning():
        job = name_of(_job_of_hold(toy.gestures.hold))
        return Tip("hold", message("tip-keep-holding"), message("tip-holding-for", job=job))
    if isinstance(screen, Menu):
        return Tip("menu", message("tip-menu"), message("tip-start", key=name_of("x")))
    if isinstance(screen, Game):
        return _in_game(screen, recent)
    if isinstance(screen, Result):
        return _in_result(screen, toy, recent)
    if isinstance(screen, Map):
        return Tip("no star", message("tip-pick-a-level"), message("tip-easiest"))
    if isinstance(screen, Opening):
        return Tip("X", message("tip-win-in", moves=screen.attempt.moves), message("tip-get-ready"))
    if refuted := refutation_on(screen):
        return _in_refutation(refuted)
    if isinstance(screen, Puzzle):
        return _in_puzzle(screen, recent)
    if isinstance(screen, Prize):
        return _in_prize(screen, recent)
    if isinstance(screen, ProgressScreen):
        return Tip("progress", _progress(recent.latest(events.ProgressShown)), message("tip-back"))
    if isinstance(screen, forget.Forget):
        advice = message(FORGETTING[recent.latest(events.Forgetting).step])
        return Tip("forget", message("memory-forget-question"), advice)
    if isinstance(screen, wiring.WiringTest):
        return Tip("test", message("tip-wiring-test"), message("tip-try-each-key"))
    return Tip("menu", "", message("tip-escape"))


def _job_of_hold(route: "routes.Route | None") -> str:
    # This compares with `is`, since any two routes that have no fields are equal.
    names = [key.hold.name for key in KEYS if key.hold.route is route and key.hold.name]
    return names[0] if names else "menu"


def _progress(shown: events.ProgressShown) -> Message:
    if shown.tricks is None:
        return message("tip-facts", count=shown.facts)
    return message("tip-tricks", count=shown.tricks)


def _how_to_move(screen: GridScreen, recent: RecentEvents, usual: str) -> Message:
    if isinstance(recent.rejection, events.Refused):
        return message("tip-taken")
    if isinstance(recent.rejection, events.TakenBack):
        return message("tip-try-again")
    return message(usual if screen.hinted is None else "tip-hint")


def _in_game(screen: Game, recent: RecentEvents) -> Tip:
    position = screen.match.position
    if screen.is_watched:
        return Tip("watch", message("tip-plays-itself"), STOP_WATCHING)
    if not screen.waiting:
        return Tip("thinking", message("tip-thinking"), WAIT)
    state = "tip-your-turn" if screen.match.people == 1 else "tip-sides-turn"
    usual = "tip-last-three-stay" if position.MARKS_FADE else "tip-pick-a-square"
    return Tip(
        position.turn, message(state, side=position.turn), _how_to_move(screen, recent, usual)
    )


def _in_result(screen: Result, toy: Toy, recent: RecentEvents) -> Tip:
    ended, started = recent.latest(events.GameEnded), recent.latest(events.GameStarted)
    advice = STOP_WATCHING if screen.is_watched else _when_waiting(screen, "tip-play-again")
    if screen.phase() == "gauge" and "fair" in started:
        level = message("tip-level", level=toy.memory.fair_level, top=len(LEVELS))
        return Tip("fair", level, advice)
    if screen.phase() == "gauge":
        return Tip("progress", message("tip-taught"), advice)
    if ended.result == "tie":
        return Tip("tied", message("tip-tie"), advice)
    if ended.beat_a_person:
        return Tip("robot", message("tip-it-won"), advice)
    if screen.is_watched:
        return Tip(ended.result, message("tip-watched-win", side=ended.result), advice)
    state = "tip-side-wins" if started.x == started.o else "tip-you-win"
    return Tip("trophy", message(state, side=ended.result), advice)


def _in_puzzle(screen: Puzzle, recent: RecentEvents) -> Tip:
    if not screen.attempt.is_persons_turn():
        return Tip("won", message("tip-good-move"), WAIT)
    given = len(recent.latest(events.PuzzleStarted).game.strip("-"))
    made = (len(screen.attempt.position.moves) - given) // 2
    icon = "lost" if isinstance(recent.rejection, events.TakenBack) else "X"
    task = message("tip-win-in", moves=screen.attempt.moves - made)
    return Tip(icon, task, _how_to_move(screen, recent, "tip-puzzle-turn"))


def _in_refutation(position: Position) -> Tip:
    if position.result == "O":
        state = "tip-would-lose"
    elif not position.result and max(scores_of(position).values()) > 0:
        state = "tip-too-slow"
    else:
        state = "tip-would-escape"
    return Tip("lost", message(state), message("tip-reply", square=position.moves[-1]))


def _in_prize(screen: Prize, recent: RecentEvents) -> Tip:
    prize = recent.latest(events.Solved).prize
    state = "tip-solved-with-help" if recent.has_had_a_hint else f"tip-prize-{prize}"
    onward = "tip-to-map" if isinstance(screen.onward, routes.ToMap) else "tip-to-next"
    return Tip(PRIZE_ICONS[prize], message(state), _when_waiting(screen, onward))


def _when_waiting(screen: Ending, code: str) -> "Message | str":
    return message(code) if screen.waiting else ""
