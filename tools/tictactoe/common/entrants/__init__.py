"""Finds who plays in a league, under what name, and with which files.

Inside this package a path is relative to the folder that was given, with / between its parts.
"""

import os

from tictactoe.common.entrants.folder import Folder
from tictactoe.common.entrants.left_out import left_out_of
from tictactoe.common.entrants.listing import files_in
from tictactoe.common.messages import Message

from engine import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from collections.abc import Callable

    Parts = tuple[str, ...]

Entrant = NamedTuple(
    "Entrant",
    [
        ("name", str),
        ("path", str),
        ("beside", "list[str]"),  # It gets a copy of these files, relative to its own folder.
        ("module_hints", "dict[str, Message]"),  # Each import that is known to fail has a cure.
    ],
)
Found = NamedTuple(
    "Found",
    [
        ("entrants", "list[Entrant]"),
        ("left_out", "list[tuple[str, Message]]"),  # Each is a path and the reason.
        ("without_players", "list[str]"),  # These are among the folders that were given.
    ],
)

# A file that is given by itself may lie in a home folder, so only this many near it are listed.
MOST_NEARBY = 5000


def find_entrants(given: list[str], real_path: "Callable[[str], str]") -> Found:
    """Returns the players among the given files and folders, and what is left out.

    `real_path` resolves links, so that no file is counted twice.
    """
    players: list[tuple[Folder, str]] = []
    left_out: list[tuple[str, Message]] = []
    without_players = []
    parents: dict[str, Folder] = {}  # These hold the files that were given one by one.
    for path in given:
        if os.path.isdir(path):
            paths, unlisted = files_in(path, real_path)
            folder = Folder(path, paths)
            folder.find_players()
            left_out += [
                (folder.full_path(each), why) for each, why in unlisted + left_out_of(folder)
            ]
            without_players += [] if folder.players else [path]
            players += [(folder, player) for player in folder.players]
        else:
            root, name = os.path.split(path)
            if root not in parents:
                parents[root] = Folder(root, files_in(root or ".", real_path, MOST_NEARBY)[0])
            parents[root].players.add(name)
            players.append((parents[root], name))
    nearest: dict[str, tuple[Folder, str]] = {}
    for folder, player in players:
        real = real_path(folder.full_path(player))
        if real not in nearest or player.count("/") < nearest[real][1].count("/"):
            nearest[real] = folder, player
    return Found(_named(list(nearest.values())), left_out, without_players)


def _named(players: list[tuple[Folder, str]]) -> list[Entrant]:
    """Names each player by its path in the given folder, with more parents if two would clash."""
    everyone = [_parts(folder.full_path(player)) for folder, player in players]
    at_the_top = [parts for parts, (_, player) in zip(everyone, players) if "/" not in player]
    entrants = []
    for parts, (folder, player) in zip(everyone, players):
        depth = player.count("/") + 1
        others = everyone if depth > 1 else at_the_top
        others = [other for other in others if other[-1] == parts[-1]]
        while any(other != parts and other[-depth:] == parts[-depth:] for other in others):
            depth += 1
        name, path = "/".join(parts[-depth:]), folder.full_path(player)
        entrants.append(Entrant(name, path, folder.beside(player), folder.module_hints(player)))
    return sorted(entrants, key=lambda entrant: entrant.name)


def _parts(path: str) -> "Parts":
    return tuple(os.path.abspath(path).split(os.sep))
