"""Finds the players in one folder of hand-ins, and the other files that each of them needs."""

import os

from tictactoe.common.entrants.kinds import extension_of, wrong_kind
from tictactoe.common.messages import Message, message
from tictactoe.common.player.mentions import PYTHONS_OWN, imported_in, quoted_in
from tictactoe.common.player.source import LARGEST, is_player, is_utf8, read_start, source_of

from engine import NamedTuple

LARGEST_SPARE = 2_000_000  # A player gets a file with more bytes only if its source names it.
# A player needs `files`. Its source and its helpers' import `modules`, and quote `quoted`.
Needs = NamedTuple(
    "Needs", [("files", "set[str]"), ("modules", "set[str]"), ("quoted", "set[str]")]
)


class Folder:
    """The files at `paths`, which are relative to `root`."""

    def __init__(self, root: str, paths: list[str]) -> None:
        self.paths = paths
        self.players: set[str] = set()
        self.needed: set[str] = set()  # At least one player needs each of these.
        self._root = root
        self._is_a_class = False
        self._needs: dict[str, Needs] = {}
        self._by_word: dict[str, list[str]] = {}  # A source might use any part of a path.
        for path in paths:
            stem = path[: -len(".py")] if extension_of(path) == "py" else path
            for word in stem.split("/"):
                self._by_word.setdefault(word, []).append(path)

    def full_path(self, path: str) -> str:
        return os.path.join(self._root, path.replace("/", os.sep))

    def read(self, path: str) -> bytes:
        try:
            return read_start(self.full_path(path))
        except OSError:
            return b""

    def find_players(self) -> None:
        """Sets `players`. The nearest files come first, so a player is seen before its helpers."""
        self._is_a_class = True
        candidates = []
        for path in self.paths:
            if extension_of(path) == "py" and not self._only_helps(path) and self._is_player(path):
                candidates.append(path)
                self.needed.update(self._needs_of(path).files)
        self.players = {path for path in candidates if not self._only_helps(path)}

    def beside(self, player: str) -> list[str]:
        """Returns the files that it needs, and small ones beside it or in a folder it names."""
        needs, folder = self._needs_of(player), _folder_of(player)
        given = []
        for path in self._near(player):
            *subfolders, name = path[len(folder) :].split("/")
            if path in needs.files:
                is_given = not self._is_a_rival(path, player)
            else:
                is_spare = not wrong_kind(name) and name[: -len(".py")] not in PYTHONS_OWN
                is_given = is_spare and needs.quoted.issuperset(subfolders) and self._is_small(path)
            given += [path[len(folder) :]] if is_given else []
        return given

    def module_hints(self, player: str) -> dict[str, Message]:
        """Returns the cure for each of the player's imports that is known to fail."""
        hints = {}
        for _, names in self.renamed(player):
            hints[names["module"]] = message("fault-hint-renamed", **names)
        for path in self._needs_of(player).files:
            if self._is_a_rival(path, player):
                hints[path[: -len(".py")]] = message("fault-hint-rival", file=path)
        return hints

    def renamed(self, player: str) -> list[tuple[str, dict[str, str]]]:
        """Returns the path of each helper that seems to have been renamed, and its cure's values.

        A school's system turns aid.py into pupil_101_aid.py, and a browser into aid (1).py.
        """
        needs, folder, found = self._needs_of(player), _folder_of(player), []
        present = {part for path in needs.files for part in path[: -len(".py")].split("/")}
        for module in needs.modules - present:
            alike = [path for path in self._near(player) if _is_named_after(path, module)]
            if alike:
                path = max(alike, key=lambda path: _common_prefix_length(path, player))
                importer, helper = player[len(folder) :], path[len(folder) :]
                found.append((path, {"player": importer, "module": module, "helper": helper}))
        return found

    def _is_player(self, path: str) -> bool:
        """Tells whether it plays. A huge or unreadable file does, so that its owner is told."""
        try:
            content = read_start(self.full_path(path))
        except OSError:
            return True
        source = source_of(content)
        return len(content) > LARGEST or (is_player(source) and not is_a_test(path, source))

    def _only_helps(self, path: str) -> bool:
        """Tells whether it is a helper, even if it looks like a player."""
        if path not in self.needed:
            return False
        # A pupil's mine.py plays, even if a file that tries it out imports it.
        if "/" in path and not path.lower().endswith("/mine.py"):
            return True
        content = self.read(path)  # If this is unusable, the player that imports it is told.
        return len(content) > LARGEST or not is_utf8(source_of(content))

    def _is_a_rival(self, path: str, player: str) -> bool:
        """Tells whether that is another pupil's player, which this one may not import.

        Files in one subfolder, or given one by one, may all be one pupil's.
        """
        return self._is_a_class and path in self.players and "/" not in player

    def _is_small(self, path: str) -> bool:
        return os.stat(self.full_path(path))[6] <= LARGEST_SPARE

    def _near(self, player: str) -> list[str]:
        """Returns the files in its folder and below, but no player that it does not name."""
        folder = _folder_of(player)
        near = [path for path in self.paths if path not in self.players and path.startswith(folder)]
        return sorted(self._needs_of(player).files.union(near) - {player})

    def _needs_of(self, player: str) -> Needs:
        if player not in self._needs:
            self._needs[player] = Needs(set(), set(), set())
            self._follow(player, player)
        return self._needs[player]

    def _follow(self, player: str, source_file: str) -> None:
        """Adds what that file names to the player's needs, and what its helpers name in turn."""
        needs, folder = self._needs[player], _folder_of(player)
        source = source_of(self.read(source_file))
        modules = imported_in(source).difference(PYTHONS_OWN)
        quoted = {word for word in quoted_in(source) if word in self._by_word}
        needs.modules.update(modules)
        needs.quoted.update(quoted)
        for path in [path for word in modules | quoted for path in self._by_word.get(word, [])]:
            is_new = path.startswith(folder) and path != player and path not in needs.files
            if is_new and _is_named(path[len(folder) :], modules, quoted):
                needs.files.add(path)
                if extension_of(path) == "py":
                    self._follow(player, path)


def is_a_test(path: str, source: str) -> bool:
    """Tells whether it only imports a pupil's `choose` to try it out."""
    return _is_named_after(path, "test") and "def choose" not in source


def _folder_of(path: str) -> str:
    return path[: path.rfind("/") + 1]


def _is_named(path: str, modules: set[str], quoted: set[str]) -> bool:
    """Tells whether a source with those imports and quoted words refers to that file."""
    *folders, name = path.split("/")
    is_in_a_package = bool(folders) and folders[0] in modules
    is_named = name[: -len(".py")] in modules if extension_of(name) == "py" else name in quoted
    return is_in_a_package or (is_named and "." in name and quoted.issuperset(folders))


def _is_named_after(path: str, module: str) -> bool:
    """Tells whether it is a .py file with that module's name among the words of its own."""
    stem = path.rpartition("/")[2][: -len(".py")]
    return extension_of(path) == "py" and _spaced(module) in _spaced(stem)


def _spaced(name: str) -> str:
    """Returns the name in lower case, with spaces round each of its words."""
    padded = f" {name.lower()} "
    return "".join([each if each.isalpha() or each.isdigit() else " " for each in padded])


def _common_prefix_length(one: str, other: str) -> int:
    return max([size for size in range(len(one) + 1) if one[:size] == other[:size]])
