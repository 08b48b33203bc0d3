"""One folder of hand-ins: which files are players, and which others each of them needs."""

import os

from tictactoe.common.entrants.kinds import ending_of, fault_of_kind
from tictactoe.common.player.mentions import PYTHONS_OWN, imported_in, quoted_in
from tictactoe.common.player.source import LARGEST, is_player, read_start, source_of

from engine import NamedTuple

LARGEST_SPARE = 2_000_000  # bytes of a file that a player is given without having named it
Needs = NamedTuple(
    "Needs", [("files", "set[str]"), ("modules", "set[str]"), ("quoted", "set[str]")]
)


class Folder:
    def __init__(self, root: str, paths: list[str]) -> None:
        self.paths = paths
        self.players: set[str] = set()
        self.needed: set[str] = set()  # by any of the players
        self._root = root
        self._is_a_class = False
        self._needs: dict[str, Needs] = {}
        self._by_word: dict[str, list[str]] = {}  # by each name that a source might use for it
        for path in paths:
            for word in path[: -len(".py") if ending_of(path) == "py" else None].split("/"):
                self._by_word.setdefault(word, []).append(path)

    def whole(self, path: str) -> str:
        return os.path.join(self._root, path.replace("/", os.sep))

    def read(self, path: str) -> bytes:
        try:
            return read_start(self.whole(path))
        except OSError:
            return b""

    def find_players(self) -> None:
        """The nearest files come first, so a helper with a `choose` is known to be one in time."""
        self._is_a_class = True
        candidates = []
        for path in self.paths:
            if ending_of(path) == "py" and not self._only_helps(path) and self._is_player(path):
                candidates.append(path)
                self.needed.update(self._needs_of(path).files)
        self.players = {path for path in candidates if not self._only_helps(path)}

    def beside(self, player: str) -> list[str]:
        """Returns what it needs, and the small files next to it or in a folder that it names."""
        needs, folder = self._needs_of(player), _folder_of(player)
        given = []
        for path in self._near(player):
            *subfolders, name = path[len(folder) :].split("/")
            if path in needs.files:
                is_given = not self._is_a_rival(path, player)
            else:
                is_spare = not fault_of_kind(name) and name[: -len(".py")] not in PYTHONS_OWN
                is_given = is_spare and needs.quoted.issuperset(subfolders) and self._is_small(path)
            given += [path[len(folder) :]] if is_given else []
        return given

    def module_hints(self, player: str) -> dict[str, str]:
        hints = {module: hint + "." for module, _, hint in self.renamed(player)}
        for path in self._needs_of(player).files:
            if self._is_a_rival(path, player):
                hints[path[: -len(".py")]] = f"{path} is a rival. Move what they share to a helper."
        return hints

    def renamed(self, player: str) -> list[tuple[str, str, str]]:
        """Returns each missing helper that seems to have been renamed, its path, and the cure.

        A school's system makes pupil_101_aid.py of aid.py, and a browser makes aid (1).py.
        """
        needs, folder, found = self._needs_of(player), _folder_of(player), []
        present = {part for path in needs.files for part in path[: -len(".py")].split("/")}
        for module in needs.modules - present:
            alike = [path for path in self._near(player) if _is_named_after(path, module)]
            if alike:
                path = max(alike, key=lambda path: _shared_start(path, player))
                importer, helper = player[len(folder) :], path[len(folder) :]
                cure = f"{importer} imports `{module}`, so rename {helper} to {module}.py"
                found.append((module, path, cure))
        return found

    def _is_player(self, path: str) -> bool:
        """One that is too large or cannot be read counts, so that its owner is told."""
        try:
            content = read_start(self.whole(path))
        except OSError:
            return True
        source = source_of(content)
        return len(content) > LARGEST or (is_player(source) and not is_a_test(path, source))

    def _only_helps(self, path: str) -> bool:
        """A pupil's mine.py plays, even if a file that tries it out imports it."""
        is_in_a_subfolder = "/" in path and not path.lower().endswith("/mine.py")
        return path in self.needed and (is_in_a_subfolder or len(self.read(path)) > LARGEST)

    def _is_a_rival(self, path: str, player: str) -> bool:
        """Those in one subfolder, or given one by one, may be one pupil's and import each other."""
        return self._is_a_class and path in self.players and "/" not in player

    def _is_small(self, path: str) -> bool:
        return os.stat(self.whole(path))[6] <= LARGEST_SPARE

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
                if ending_of(path) == "py":
                    self._follow(player, path)


def is_a_test(path: str, source: str) -> bool:
    """Tells whether it only imports a pupil's `choose` to try it out."""
    return _is_named_after(path, "test") and "def choose" not in source


def _folder_of(path: str) -> str:
    return path[: path.rfind("/") + 1]


def _is_named(path: str, modules: set[str], quoted: set[str]) -> bool:
    """The file must lie beside the player, in a package there, or in a folder that it names."""
    *folders, name = path.split("/")
    is_in_a_package = bool(folders) and folders[0] in modules
    is_named = name[: -len(".py")] in modules if ending_of(name) == "py" else name in quoted
    return is_in_a_package or (is_named and "." in name and quoted.issuperset(folders))


def _is_named_after(path: str, module: str) -> bool:
    def words(name: str) -> str:
        return "".join([it if it.isalpha() or it.isdigit() else " " for it in f" {name.lower()} "])

    return ending_of(path) == "py" and words(module) in words(path.rpartition("/")[2][:-3])


def _shared_start(one: str, other: str) -> int:
    return max([size for size in range(len(one) + 1) if one[:size] == other[:size]])
