"""Every line that the console prints. With them in one table, it can recognise its own echo."""

from engine import events, games
from engine.rules import LETTERS
from engine.screens.wiring import COLORS

ERROR = "error {}"
HELP = "help type keys as A to I or 1 to 9, or one of the words {} and help"
PROGRESS = "progress facts={}"
FACTS = "memory facts {} end"
ADDED = "memory added {}"
FORGOTTEN = "memory forgotten"
NOT_FORGOTTEN = "memory failed"
# Each {} takes a field of the event, in order.
LINES: dict[type, str] = {
    events.MenuOpened: "menu {}",
    events.RulesChosen: "rules {}",
    events.SoundSwitched: "speaker {}",
    events.GameStarted: "game X={} O={}",
    events.TurnBegan: "turn {}",
    events.Avoided: "avoid {}",
    events.Vanished: "gone {}",
    events.Refused: "taken {}",
    events.Hinted: "hint {}",
    events.Scored: "score X={} O={} tie={}",
    events.Saved: "learned {}",
    events.GameEnded: "result {} {}",
    events.BecameUnbeatable: "unbeatable",
    events.ProgressShown: "progress traps={} facts={}",
    events.TricksFound: "tricks {}",
    events.LevelSet: "level {}",
    events.MapOpened: "stars {}",
    events.PuzzleStarted: "puzzle {} {} {} moves={}",
    events.TakenBack: "wrong {}",
    events.Solved: "solved {} stars={}",
    events.Forgetting: "forget? press E within {} s",
    events.Forgot: "forgot everything",
    events.ColorTested: "test {}",
    events.TestingKeys: "test keys: press each one; hold one for the menu",
    events.KeyTested: "test key {}",
    events.KnobTested: "test knob {}",
    events.Noted: "warning {}",
    events.Warned: "warning {}",
    events.Failed: ERROR,
}
# These lines begin with a word that can be typed, so only a whole line counts as an echo.
POSSIBLE_VALUES: dict[type, list[str]] = {
    events.MenuOpened: games.OPPONENT_NAMES,
    events.Hinted: list(LETTERS),
    events.ColorTested: [name for name, _ in COLORS],
}
OTHERS = (
    HELP, PROGRESS, FACTS, ADDED, FORGOTTEN, NOT_FORGOTTEN,
    # CircuitPython prints these itself.
    "code.py output", "Auto-reload", "soft reboot", "Code stopped", "Code done", "Press any key",
)  # fmt: skip


def line_for(event: "events.Event") -> str:
    """Returns the console's line for an event, or "" if it has none."""
    if isinstance(event, events.Moved):
        return f"{event.side} {event.square} {event.reason}".rstrip()
    if isinstance(event, events.Crashed):
        return "\r\n".join([ERROR.format(line) for line in event.trace])
    if isinstance(event, events.Avoided):
        return LINES[events.Avoided].format(" ".join(event.squares))
    if isinstance(event, events.MapOpened):
        return LINES[events.MapOpened].format(" ".join([str(count) for count in event.stars]))
    if isinstance(event, events.Forgetting):
        question = LINES[events.Forgetting].format(event.seconds)
        warning = ". The stars go too" if event.stars else ""
        return question + warning if event.step == "confirm" else ""
    if isinstance(event, events.ProgressShown) and event.traps is None:
        return PROGRESS.format(event.facts)
    line = LINES.get(type(event), "").format(*event)
    if isinstance(event, events.Failed):
        # It may quote mine.py, whose control characters must not reach a terminal.
        return "".join(["?" if each < " " or "\x7f" <= each < "\xa0" else each for each in line])
    return line


def is_echo(line: str) -> bool:
    """Returns whether a line that came in is one of the console's own.

    A Linux port echoes by default, so running `cat` on it sends every line back.
    """
    word = line.partition(" ")[0]
    for event_type, template in LINES.items():
        if not template.startswith(word):
            continue
        if event_type in POSSIBLE_VALUES:
            if line in [template.format(value) for value in POSSIBLE_VALUES[event_type]]:
                return True
        elif _begins_like(line, template):
            return True
    is_move = word in ("X", "O") and line[2:4].rstrip() in list(LETTERS)
    return is_move or any(_begins_like(line, each) for each in OTHERS if each.startswith(word))


def _begins_like(line: str, template: str) -> bool:
    return line.startswith(template.partition("{")[0])
