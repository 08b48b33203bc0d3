"""Labels each key. A label is read from the screen that shows, as the key's light and job are."""

from page.workers.toy.recent import RecentEvents
from page.workers.toy.refutation import refutation_on
from tictactoe.common.messages import Message, message, name_of

from engine import events, routes
from engine.colors import FAINT, GOLD, GREEN
from engine.opponents import REMEMBERED_WIN
from engine.puzzles import stars_by_level
from engine.rules import CENTRE, LETTERS, SQUARES, Position
from engine.screens import GridScreen, forget, wiring
from engine.screens.game import Game
from engine.screens.menu import KEYS, Menu, jobs_choosing
from engine.screens.progress import ProgressScreen
from engine.screens.puzzles import Map, Opening, Prize, Puzzle
from engine.screens.result import Ending
from engine.toy import Toy

BOTTOM_KEYS: dict[type, str] = {
    routes.ToMenu: "menu",
    routes.Hint: "hint",
    routes.ToMap: "map",
    routes.ShowProgress: "progress",
    routes.ChooseRules: "rules",
}
FREE = message("key-free")
SKIP = message("key-skip")


class Label:
    """src/toy/frame.ts describes these fields."""

    def __init__(
        self,
        icon: str = "",
        spoken: "Message | str" = "",
        title: "Message | str" = "",
        note: "Message | str" = "",
        look: str = "",
    ) -> None:
        self.icon, self.spoken, self.title = icon, spoken, title
        self.note, self.look = note, look


def takes_any_key(toy: Toy) -> bool:
    """Tells whether the tip says "Press any key". The page's unused bottom keys count too."""
    screen = toy.showing()
    is_a_pause = isinstance(screen, (Ending, ProgressScreen))
    return toy.gestures.is_asleep or screen.is_watched or is_a_pause


def labels_of(toy: Toy, recent: RecentEvents) -> list[Label]:
    """Returns the labels of the keys A to L."""
    screen = toy.showing()
    if toy.gestures.is_asleep:
        return [Label(spoken=message("key-wake"))] * 12
    if isinstance(screen, wiring.WiringTest):
        return [Label(title=message("key-test"))] * 12
    labels = _of_grid(toy, recent) + [_of_bottom_key(toy, at) for at in screen.bottom_row()]
    if toy.gestures.held is not None and toy.gestures.is_warning():
        labels[toy.gestures.held] = Label("hold", title=message("key-holding"))
    return labels


def _of_bottom_key(toy: Toy, route: "routes.Route | None") -> Label:
    if route is None:
        return Label(spoken=message("key-any" if takes_any_key(toy) else "key-unused"))
    job = BOTTOM_KEYS.get(type(route))
    if job == "map" and isinstance(toy.showing(), Menu):
        return Label(job, title=name_of("puzzles"))
    return Label(job, title=message(f"key-job-{job}")) if job else Label()


def _of_grid(toy: Toy, recent: RecentEvents) -> list[Label]:
    screen = toy.showing()
    if isinstance(screen, Menu):
        return [_in_menu(square, toy.opponent) for square in SQUARES]
    if refuted := refutation_on(screen):
        return [_in_refutation(refuted, square) for square in SQUARES]
    if isinstance(screen, GridScreen):
        return [_in_play(screen, square) for square in SQUARES]
    colors = screen.colors()  # Only the screens below are labelled by their lights.
    if isinstance(screen, Ending):
        return [_in_ending(screen, square, colors[square]) for square in SQUARES]
    if isinstance(screen, Map):
        return [_on_map(level, stars) for level, stars in enumerate(stars_by_level(toy.memory), 1)]
    if isinstance(screen, Opening):
        return [_in_opening(screen, square, colors[square]) for square in SQUARES]
    if isinstance(screen, ProgressScreen):
        return [_in_gauge(square, colors[square], message("key-back")) for square in SQUARES]
    if isinstance(screen, forget.Forget):
        step = recent.latest(events.Forgetting).step
        return [_in_forgetting(step, square == toy.gestures.held, square) for square in SQUARES]
    return [Label(spoken=message("key-blank"))] * 9


def _in_menu(square: int, opponent: str) -> Label:
    """The large word is what a press does, even if the light is for what a hold has chosen."""
    press, hold = KEYS[square]
    chosen = jobs_choosing(opponent).get(square)
    code = "key-hold-chosen" if chosen is hold else "key-hold"
    note = message(code, job=name_of(hold.name)) if hold.name else ""
    look = "chosen" if chosen is press else ""
    return Label(press.name, title=name_of(press.name), note=note, look=look)


def _mark(position: Position, square: int) -> Label:
    mark = position.at(square) or ""
    if not position.MARKS_FADE or position.result:
        return Label(mark, mark)
    if position.is_fading(square):
        return Label(mark, mark, note=message("key-vanishes-next"), look="going")
    is_newest = LETTERS[square] in position.moves[-2:]
    return Label(mark, mark, note=message("key-newest" if is_newest else "key-older"))


def _in_play(screen: GridScreen, square: int) -> Label:
    position = screen.grid.position
    if isinstance(screen, Puzzle) and square == screen.tried:
        return Label("X", "X")
    if mark := position.at(square):
        if screen.age < screen.settled_at and position.moves.endswith(LETTERS[square]):
            return Label(mark, mark, note=message("key-remembered"))
        return _mark(position, square)
    if square == screen.hinted:
        return Label("hint", FREE, note=message("key-job-hint"))
    if isinstance(screen, Puzzle) and square == screen.wrong and screen.age < screen.wrong_until:
        return Label("lost", FREE, note=message("key-not-here"))
    if isinstance(screen, Game) and screen.thought:
        if square in screen.thought.avoided:
            return Label("lost", FREE, note=message("key-lost-here"))
        if square in screen.thought.moves and screen.thought.category == REMEMBERED_WIN:
            return Label("won", FREE, note=message("key-won-here"))
    return Label(spoken=FREE)


def _in_refutation(position: Position, square: int) -> Label:
    if LETTERS[square] == position.moves[-2]:
        return Label("X", FREE, note=message("key-not-here"), look="tried")
    if LETTERS[square] == position.moves[-1]:
        return Label("O", FREE, note=message("key-reply"), look="reply")
    return _mark(position, square) if position.at(square) else Label(spoken=FREE, look="empty")


def _in_gauge(square: int, color: int, job: Message) -> Label:
    if color == FAINT:
        return Label(spoken=job)
    if color == GOLD:
        return Label("star", message("key-star-and-job", job=job))
    return Label(spoken=job, title=str(square + 1), look="number")


def _in_ending(screen: Ending, square: int, color: int) -> Label:
    job, position = message("key-play-again"), screen.position
    if screen.is_watched:
        job = message("key-stop-watching")
    elif isinstance(screen, Prize):
        job = message("key-job-map" if isinstance(screen.onward, routes.ToMap) else "key-next")
    if screen.phase() == "gauge":
        return _in_gauge(square, color, job)
    if screen.phase() == "rainbow":
        return Label("sparkle", job)
    if color in (GREEN, GOLD):
        return Label("star" if color == GOLD else "sparkle", job, look="passing")
    mark = position.at(square) or ""
    is_off_the_line = position.line and not position.line >> square & 1
    spoken = message("key-mark-and-job", mark=mark or FREE, job=job)
    return Label(mark, spoken, look="past" if is_off_the_line else "")


def _on_map(level: int, stars: int) -> Label:
    spoken = message("key-level", level=level, stars=stars)
    return Label(spoken=spoken, title=str(level), note=f"★ {stars}" if stars else "☆", look="map")


def _in_opening(screen: Opening, square: int, color: int) -> Label:
    if screen.phase() == "gauge":
        return _in_gauge(square, color, SKIP)
    return _mark(screen.attempt.position, square) if color else Label(spoken=SKIP)


def _in_forgetting(step: str, is_held: bool, square: int) -> Label:
    if is_held:
        title = message("key-keep-holding" if step == forget.HOLD else "key-let-go")
        return Label("forget", title=title)
    if step == forget.CONFIRM and square == CENTRE:
        return Label("forget", title=name_of("forget"), note=message("key-everything"))
    return Label(title=message("key-keep-it"))
