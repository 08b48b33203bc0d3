"""What is on each key. It is read from the screen that shows, as the key's light and job are."""

from page.workers.toy.news import News

from engine import NamedTuple, events, routes
from engine.colors import FAINT, GOLD, GREEN
from engine.opponents import REMEMBERED_WIN
from engine.puzzles import stars_by_level
from engine.rules import CENTRE, LETTERS, SQUARES, Position
from engine.screens import GridScreen, Screen, forget, wiring
from engine.screens.game import Game
from engine.screens.menu import KEYS, Menu, jobs_choosing
from engine.screens.progress import ProgressScreen
from engine.screens.puzzles import Map, Opening, Prize, Puzzle
from engine.screens.result import Ending
from engine.toy import Toy
from hardware.game_captions import called

# What is `said` is for those who cannot see the icon. A look is a class in toy.css.
Label = NamedTuple(
    "Label", [("icon", str), ("said", str), ("words", str), ("note", str), ("look", str)]
)
JOBS: dict[type, str] = {
    routes.ToMenu: "menu",
    routes.Hint: "hint",
    routes.ToMap: "map",
    routes.ShowProgress: "progress",
    routes.ChooseRules: "rules",
}
AGES = ("newest", "older")  # A side's third mark is the one that vanishes next.


def label(icon: str = "", said: str = "", words: str = "", note: str = "", look: str = "") -> Label:
    return Label(icon, said, words, note, look)


def labels_of(toy: Toy, news: News) -> list[Label]:
    """For A to L."""
    screen = toy.showing()
    if toy.gestures.is_asleep:
        return [label(said="wake up")] * 12
    if isinstance(screen, wiring.WiringTest):
        return [label(words="test")] * 12
    labels = _of_nine(toy, news) + [_of_bottom_key(screen, route) for route in screen.bottom_row()]
    if toy.gestures.held is not None and toy.gestures.is_warning():
        labels[toy.gestures.held] = label("hold", words="holding")
    return labels


def _of_bottom_key(screen: Screen, route: "routes.Route | None") -> Label:
    if route is None:
        return label(said="not in use")
    job = JOBS.get(type(route), "")
    return label(job, words="puzzles" if job == "map" and isinstance(screen, Menu) else job)


def _of_nine(toy: Toy, news: News) -> list[Label]:
    screen = toy.showing()
    if isinstance(screen, Menu):
        return [_in_menu(square, toy.opponent) for square in SQUARES]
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
        return [_in_gauge(square, colors[square], "go back") for square in SQUARES]
    if isinstance(screen, forget.Forget):
        step = news.latest(events.Forgetting).step
        return [_in_forgetting(step, square == toy.gestures.held, square) for square in SQUARES]
    return [label(said="blank")] * 9


def _in_menu(square: int, opponent: str) -> Label:
    """A key has the colour of the chosen opponent, even if it is a hold that chooses that."""
    press, hold = KEYS[square]
    chosen = jobs_choosing(opponent).get(square)
    shown, note = press, "hold: " + called(hold.name) if hold.name else ""
    if chosen is hold:
        shown, note = hold, "press: " + called(press.name)
    state = "chosen" if chosen else ""
    return label(shown.name, words=called(shown.name), note=note, look=state)


def _mark(position: Position, square: int) -> Label:
    mark = position.at(square) or ""
    if not position.MARKS_FADE or position.result:
        return label(mark, mark)
    if position.is_fading(square):
        return label(mark, mark, note="vanishes next", look="going")
    later_moves = len(position.moves) - 1 - position.moves.rindex(LETTERS[square])
    return label(mark, mark, note=AGES[later_moves // 2])


def _in_play(screen: GridScreen, square: int) -> Label:
    position = screen.grid.position
    if isinstance(screen, Puzzle) and square == screen.tried:
        return label("X", "X")
    if position.at(square):
        mark = _mark(position, square)
        if screen.age < screen.settled_at and position.moves.endswith(LETTERS[square]):
            return label(mark.icon, mark.said, note="remembered")
        return mark
    if square == screen.hinted:
        return label("hint", "free", note="hint")
    if isinstance(screen, Puzzle) and square == screen.wrong and screen.age < screen.wrong_until:
        return label("lost", "free", note="not here")
    if isinstance(screen, Game) and screen.thought:
        if square in screen.thought.avoided:
            return label("lost", "free", note="lost here")
        if square in screen.thought.moves and screen.thought.category == REMEMBERED_WIN:
            return label("won", "free", note="won here")
    return label(said="free")


def _in_gauge(square: int, color: int, job: str) -> Label:
    if color == FAINT:
        return label(said=job)
    if color == GOLD:
        return label("star", "star, " + job)
    return label(said=job, words=str(square + 1), look="number")


def _in_ending(screen: Ending, square: int, color: int) -> Label:
    job, position = "play again", screen.position
    if screen.is_watched:
        job = "stop watching"
    elif isinstance(screen, Prize):
        job = "map" if isinstance(screen.onward, routes.ToMap) else "next puzzle"
    if screen.phase() == "gauge":
        return _in_gauge(square, color, job)
    if screen.phase() == "rainbow":
        return label("sparkle", job)
    if color in (GREEN, GOLD):
        return label("star" if color == GOLD else "sparkle", job, look="passing")
    mark = position.at(square) or ""
    is_past = position.line and not position.line >> square & 1
    return label(mark, f"{mark or 'free'}, {job}", look="past" if is_past else "")


def _on_map(level: int, stars: int) -> Label:
    return label("star" if stars else "no star", words=f"level {level}", note=f"{stars} of 9 stars")


def _in_opening(screen: Opening, square: int, color: int) -> Label:
    if screen.phase() == "gauge":
        return _in_gauge(square, color, "skip ahead")
    return _mark(screen.attempt.position, square) if color else label(said="skip ahead")


def _in_forgetting(step: str, is_held: bool, square: int) -> Label:
    if is_held:
        return label("forget", words="keep holding" if step == forget.HOLD else "let go")
    if step == forget.CONFIRM and square == CENTRE:
        return label("forget", words="forget", note="everything")
    return label(words="keep it")
