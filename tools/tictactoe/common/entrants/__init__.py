"""Finds who plays in a league, under what name, and with which files.

Inside this package a path is relative to the folder that was given, with / between its parts.
"""

import os

from tictactoe.common.entrants.faults import left_out_of
from tictactoe.common.entrants.folder import Folder
from tictactoe.common.entrants.listing import files_in

from engine import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from collections.abc import Callable

    Parts = tuple[str, ...]

Entrant = NamedTuple(
    "Entrant",
    [
        ("name", str),
        ("path", str),
        ("beside", "list[str]"),  # the files that it gets a copy of, relative to its own folder
        ("module_hints", "dict[str, str]"),  # the cure for each import that is known to fail
    ],
)
Found = NamedTuple(
    "Found",
    [
        ("entrants", "list[Entrant]"),
        ("left_out", "list[tuple[str, str]]"),  # each is a path, and what is wrong with it
        ("without_players", "list[str]"),  # folders that were given
    ],
)

MOST_NEARBY = 5000  # files around one that is given by itself. It may lie in a home folder.


def find_entrants(given: list[str], real_path: "Callable[[str], str]") -> Found:
    """Takes files and folders. `real_path` resolves links, so that nothing is counted twice."""
    players: list[tuple[Folder, str]] = []
    left_out: list[tuple[str, str]] = []
    without_players = []
    around_named: dict[str, Folder] = {}  # the folders of the files that were given one by one
    for path in given:
        if os.path.isdir(path):
            paths, unlisted = files_in(path, real_path)
            folder = Folder(path, paths)
            folder.find_players()
            left_out += [(folder.whole(at), fault) for at, fault in unlisted + left_out_of(folder)]
            without_players += [] if folder.players else [path]
            players += [(folder, player) for player in folder.players]
        else:
            root, name = os.path.split(path)
            if root not in around_named:
                around_named[root] = Folder(root, files_in(root or ".", real_path, MOST_NEARBY)[0])
            around_named[root].players.add(name)
            players.append((around_named[root], name))
    nearest: dict[str, tuple[Folder, str]] = {}
    for folder, player in players:
        real = real_path(folder.whole(player))
        if real not in nearest or player.count("/") < nearest[real][1].count("/"):
            nearest[real] = folder, player
    return Found(_named(list(nearest.values())), left_out, without_players)


def _named(players: list[tuple[Folder, str]]) -> list[Entrant]:
    """A name has the subfolders that the file was found in, and any more that tell it apart."""
    everyone = [_parts(folder.whole(player)) for folder, player in players]
    at_the_top = [parts for parts, (_, player) in zip(everyone, players) if "/" not in player]
    entrants = []
    for parts, (folder, player) in zip(everyone, players):
        depth = player.count("/") + 1
        others = [it for it in (everyone if depth > 1 else at_the_top) if it[-1] == parts[-1]]
        while any(other != parts and other[-depth:] == parts[-depth:] for other in others):
            depth += 1
        name, path = "/".join(parts[-depth:]), folder.whole(player)
        entrants.append(Entrant(name, path, folder.beside(player), folder.module_hints(player)))
    return sorted(entrants, key=lambda entrant: entrant.name)


def _parts(path: str) -> "Parts":
    return tuple(os.path.abspath(path).split(os.sep))
