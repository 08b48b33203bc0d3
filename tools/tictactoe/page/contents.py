"""What the page's scripts are given: the Python that they run, and tables that are made here."""

import json
import sys
from functools import reduce
from pathlib import Path

from tictactoe.boards import pins_of
from tictactoe.building.kits import MACROPAD
from tictactoe.common import contest
from tictactoe.common.entrants.folder import LARGEST_SPARE
from tictactoe.common.league import league
from tictactoe.common.memory import backup
from tictactoe.common.memory.facts import every_fact
from tictactoe.common.memory.names import ending_of, name_of, names_of
from tictactoe.common.memory.notations import NOTATIONS, LastMoves
from tictactoe.common.pictures import picture_of
from tictactoe.common.player import blame
from tictactoe.common.virtual.flash import SECTOR
from tictactoe.flashing.game_zip import zip_files
from tictactoe.libraries import LIBRARIES
from tictactoe.memory.pictures import game_behind
from tictactoe.page import building, cards
from tictactoe.page.lucky import lucky_facts
from tictactoe.players.on_board import board_modules

from engine import games, puzzles
from engine.memory import Memory
from engine.opponents import LEVELS, OWN_PLAYER
from engine.rules import Position
from engine.screens.menu import ON_THE_KNOB, jobs_choosing
from hardware import words
from hardware.boards import BOARDS
from hardware.game_captions import called

PACKAGE = Path(__file__).parents[1]
# The laptop's files that run in the page too, besides those in common/.
SHARED = (
    "errors",
    *(f"memory/{name}" for name in ("backup", "facts", "file_store", "grids", "notations", "wire")),
    *(f"virtual/{name}" for name in ("chip", "flash", "keypad", "parts")),
)


def drive() -> dict[str, str]:
    """The firmware as it is, and the virtual board to run it on."""
    ours = [*PACKAGE.glob("page/inside/*.py"), *PACKAGE.glob("common/**/*.py")]
    ours += [PACKAGE / f"{name}.py" for name in SHARED]
    files = zip_files()
    files |= {path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes() for path in ours}
    files |= {path.name: path.read_bytes() for path in PACKAGE.glob("page/inside/modules/*.py")}
    files["board.json"] = json.dumps(_about_the_board()).encode()
    return {name: content.decode() for name, content in sorted(files.items())}


def tables() -> dict[str, object]:
    """web/data.js has their types."""
    return {
        "opponents": [_opponent(name) for name in (*ON_THE_KNOB, OWN_PLAYER)],
        "rules": [
            {"name": name, "title": called(name), "note": words.RULES[name][0]}
            for name in games.NAMES
        ],
        "topLevel": len(LEVELS),
        "puzzles": [_level(level) for level in range(9)],
        "facts": _facts(),
        "lucky": names_of(lucky_facts()),
        "cards": cards.TABLE,
        "building": building.table(),
        "casual": contest.CASUAL,
        "patience": blame.PATIENCE_SECONDS,
        "tooSlow": blame.TOO_SLOW,
        "outOfMemory": blame.OUT_OF_MEMORY,
        "mostPlayers": league.MOST_PLAYERS,
        "tooManyPlayers": league.TOO_MANY,
        "largestFile": LARGEST_SPARE,
        "memorySize": SECTOR,
        "largestBackup": backup.LARGEST,
    }


def _about_the_board() -> dict[str, object]:
    board = BOARDS[MACROPAD]
    return {
        "id": MACROPAD,
        "pins": pins_of(MACROPAD),
        "keys": board.key_pins.split() + board.parts["extra_keys"].split(),
        "pixels": board.pixel_pin,
        "amplifier": board.parts["amplifier"],
        "board modules": sorted(board_modules() | set(LIBRARIES)),
        "python modules": sorted(sys.stdlib_module_names),
    }


def _opponent(name: str) -> dict[str, str]:
    (job,) = jobs_choosing(name).values()
    note = words.NOTES.get(name, "")
    return {"name": name, "title": called(name), "note": note, "color": f"#{job.color:06x}"}


def _level(level: int) -> dict[str, object]:
    numbers = range(9 * level, 9 * level + 9)
    attempts = [puzzles.Attempt(at, Memory(), min, lambda event: None) for at in numbers]
    return {
        "stars": [name_of((games.STAR.name, number)) for number in numbers],
        "moves": sorted({attempt.moves for attempt in attempts}),
        "fades": attempts[0].position.MARKS_FADE,
    }


def _facts() -> dict[str, dict[str, object]]:
    """Every one that can be true, with the move that it is about."""
    facts: dict[str, dict[str, object]] = {}
    for notation in NOTATIONS:
        for kind, pattern in sorted(every_fact(notation.book)):
            fact: dict[str, object] = {"book": notation.book.name, "pattern": pattern}
            if moves := game_behind(notation, pattern):
                position = games.named(notation.book.name).start
                fact |= picture_of(reduce(Position.play, moves, position))
                fact["ending"] = ending_of(kind)
                fact["orLater"] = isinstance(notation, LastMoves) and len(moves) == LastMoves.MOST
            facts[name_of((kind, pattern))] = fact
    return facts
