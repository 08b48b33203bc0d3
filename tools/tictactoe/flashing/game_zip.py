"""Lists the files of the ZIP that the page offers, to unpack onto any CIRCUITPY drive."""

from tictactoe import notices
from tictactoe.common.drive import Files
from tictactoe.common.drive.manifest import UNPACKED, UNPACKED_HEADING, entry, manifest_bytes
from tictactoe.flashing.payload import game_files, game_with_libraries, packaged_libraries


def zip_files() -> Files:
    """Returns the files with code.py last, since a board restarts at every write and runs it."""
    game = game_with_libraries()
    listed = manifest_bytes({entry(*each) for each in game.items()}, UNPACKED_HEADING)
    return {UNPACKED: listed, notices.FILE: notices.of_game().encode()} | game


def in_the_way() -> dict[str, list[str]]:
    """Returns the names to clear from a drive, so that copying the ZIP there replaces nothing."""
    return {
        "atTheTop": sorted({"code.txt", *(path.split("/")[0] for path in game_files())}),
        "inLib": sorted({path.split("/")[1] for path in packaged_libraries()}),
        "lists": [notices.FILE, UNPACKED],
    }
