"""Lets mine.py learn. Only a drive whose file may have an `after_game` loads this."""

from engine import events, games
from engine.opponents import PlayerError
from engine.rules import Position
from hardware import Part
from hardware.own_player import OwnPlayer
from hardware.own_player.file import FILE, lines_in_file, rules_of
from hardware.own_player.learning import SURE_ENTRIES, entries_of, moves_and_ending

DAMAGED = (
    "{}, line {}: this `# learned` line is damaged. Delete the line, and only its entries are lost"
)
TOO_MUCH = "{}: what it learned under {} rules does not fit. Restart the toy, or train it less"
RECALLED = "__recalled__"  # It is kept among the file's globals, so a mistake clears it too.


class LearningPart(Part):
    """Fills the player's `memory` from its file, and tells the player how each game ends."""

    IS_VITAL = True

    def __init__(self, player: OwnPlayer, tell: "events.Tell") -> None:
        player.before_move = self._before_move
        self._player = player
        self._tell = tell
        self._rules = games.RULES[0]  # those of its latest move
        self._sides: set[str] = set()  # those that it has moved for in this game
        self._finished: list[tuple[str, str]] = []  # moves and a side, for each `after_game` due
        self._is_announced = False  # whether the other parts expect the loop to block

    def hear(self, event: "events.Event") -> None:
        if isinstance(event, events.GameStarted):
            self._sides.clear()
        elif isinstance(event, events.GameEnded):
            self._finished = [(event.moves, side) for side in "XO" if side in self._sides]
        elif isinstance(event, events.OwnPlayerAboutToRun):
            self._is_announced = True

    def serve(self, now: int, waiting: bool) -> None:
        """Calls `after_game` once the result's tune is over, and always before the next move."""
        is_announced, self._is_announced = self._is_announced, False
        if self._finished and not self._learns():
            self._finished.clear()
        elif self._finished and is_announced:
            self._teach()
        elif self._finished and waiting:
            self._tell(events.OwnPlayerAboutToRun())

    def _learns(self) -> bool:
        return callable(self._player.names.get("after_game"))

    def _teach(self) -> None:
        finished, self._finished = self._finished, []
        try:
            for moves, side in finished:
                self._player.names["after_game"](*moves_and_ending(self._rules.start, moves, side))
        except (Exception, SystemExit) as error:  # noqa: BLE001
            raise self._player.free_after(error, "after_game")  # noqa: B904

    def _before_move(self, position: Position) -> None:
        self._sides.add(position.turn)
        self._rules = [each for each in games.RULES if type(each.start) is type(position)][0]
        names, rules = self._player.names, self._rules.name
        recalled, memory = names.setdefault(RECALLED, []), names.get("memory")
        self._player.reserve.clear()
        if rules not in recalled and self._learns() and isinstance(memory, dict):
            recalled.append(rules)
            if type(memory) is dict and not memory:
                _grow(memory)
            _recall(rules, memory)


def _grow(memory: dict[int, int | str]) -> None:
    """Gives an empty dict its full size, before small things split the heap reserved for it.

    A board's dict is one block, which does not shrink when it is emptied in this way.
    """
    try:
        for key in range(SURE_ENTRIES):
            memory[key] = 0
    except MemoryError:
        pass  # Its entries may fit even so.
    while memory:
        del memory[len(memory) - 1]


def _recall(rules: str, memory: dict[int, int | str]) -> None:
    """Puts the file's `# learned` entries for those rules in the memory."""
    try:
        for number, line in enumerate(lines_in_file(), 1):  # noqa: B007  (The error names it.)
            if rules_of(line) == rules:
                memory.update(entries_of(line))
    except ValueError:
        raise PlayerError(DAMAGED.format(FILE, number))  # noqa: B904  (The board has no `from`.)
    except MemoryError:
        memory.clear()  # Even the message needs memory.
        raise PlayerError(TOO_MUCH.format(FILE, rules))  # noqa: B904
