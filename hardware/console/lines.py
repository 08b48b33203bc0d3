"""Every line that the console prints. So it knows its own, when a host sends them straight back."""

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
# These begin with a word that can be typed, so they are known only by their whole text.
FILLINGS: dict[type, list[str]] = {
    events.MenuOpened: games.OPPONENT_NAMES,
    events.Hinted: list(LETTERS),
    events.ColorTested: [name for name, _ in COLORS],
}
OTHERS = (
    HELP, PROGRESS, FACTS, ADDED, FORGOTTEN, NOT_FORGOTTEN,
    # CircuitPython's:
    "code.py output", "Auto-reload", "soft reboot", "Code stopped", "Code done", "Press any key",
)  # fmt: skip


def line_for(event: "events.Event") -> str:
    """It is empty if the console has nothing to say."""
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
    if isinstance(event, events.Failed):  # It may quote a guest, which must not steer a terminal.
        return "".join(["?" if sign < " " or "\x7f" <= sign < "\xa0" else sign for sign in line])
    return line


def is_echo(line: str) -> bool:
    """A Linux port echoes unless it is told not to, so `cat` on it does this."""
    word = line.partition(" ")[0]
    for kind, wording in LINES.items():
        if not wording.startswith(word):
            continue
        if kind in FILLINGS and line in [wording.format(each) for each in FILLINGS[kind]]:
            return True
        if kind not in FILLINGS and _begins_like(line, wording):
            return True
    is_move = word in ("X", "O") and line[2:4].rstrip() in list(LETTERS)
    return is_move or any(_begins_like(line, each) for each in OTHERS if each.startswith(word))


def _begins_like(line: str, wording: str) -> bool:
    return line.startswith(wording.partition("{")[0])
