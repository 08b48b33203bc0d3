"""Reports all that can be seen and heard of the toy. src/toy/frame.ts has the type."""

from page.workers import board
from page.workers.toy.labels import labels_of, takes_any_key
from page.workers.toy.recent import RecentEvents
from page.workers.toy.tips import CHEERS, tip_of

from engine import events
from engine.opponents import HUMAN
from engine.rules import LINES, SQUARES
from engine.screens import Screen
from engine.screens.game import Game
from engine.screens.menu import Menu
from engine.screens.puzzles import Opening, Prize, Puzzle
from engine.screens.result import Ending, Result
from engine.screens.wiring import WiringTest
from engine.toy import Toy

# These are the menu's items that start a game, by whether X and O are people.
WAYS = {(True, False): "x", (True, True): "friends", (False, True): "o", (False, False): "watch"}


def frame_of(toy: Toy, recent: RecentEvents) -> dict[str, object]:
    screen, tip, is_asleep = toy.showing(), tip_of(toy, recent), toy.gestures.is_asleep
    is_in_puzzle = isinstance(screen, (Opening, Puzzle, Prize))
    return {
        "keys": [
            dict(label.__dict__, light=light)
            for label, light in zip(labels_of(toy, recent), board.lights())
        ],
        "tip": {"icon": tip.icon, "state": tip.state, "advice": tip.advice},
        "isCheering": isinstance(screen, Ending) and tip.icon in CHEERS,
        "winningLines": [] if is_asleep else _winning_lines(screen),
        "display": board.rows(),
        "hertz": board.hertz(),
        "isAsleep": is_asleep and not board.chip.serial.in_waiting,
        "isMidGame": isinstance(screen, Game) and bool(screen.match.position.moves),
        "takesAnyKey": takes_any_key(toy),
        "takesHolds": isinstance(screen, Menu),
        "knobTurns": isinstance(screen, (Menu, WiringTest)),
        "way": _way(recent) if isinstance(screen, (Game, Result)) else "",
        "lostGame": _lost_game(recent) if isinstance(screen, Result) else "",
        "puzzle": recent.latest(events.PuzzleStarted).name if is_in_puzzle else "",
        "opponent": toy.opponent,
        "rules": toy.rules.name,
        "sound": toy.sound,
        "level": toy.memory.fair_level,
    }


def _way(recent: RecentEvents) -> str:
    started = recent.latest(events.GameStarted)
    return WAYS[started.x == HUMAN, started.o == HUMAN]


def _lost_game(recent: RecentEvents) -> str:
    ended = recent.latest(events.GameEnded)
    return ended.moves if ended.beat_a_person else ""


def _winning_lines(screen: Screen) -> list[list[int]]:
    """Returns the squares of each line that won."""
    if not isinstance(screen, Ending) or screen.phase() != "marks":
        return []
    lines = [line for line in LINES if screen.position.line & line == line]
    return [[square for square in SQUARES if line >> square & 1] for line in lines]
