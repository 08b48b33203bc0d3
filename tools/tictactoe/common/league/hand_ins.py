"""Sorts a class's files into players, what those need, and hand-ins that cannot play.

This file also runs on MicroPython. A path is relative to the class's folder, with / between parts.
"""

from engine import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    Parts = tuple[str, ...]  # of a whole path

LITTER = ("__MACOSX", "__pycache__", "site-packages", "Thumbs.db", "desktop.ini")
# A file of such a name is no helper, as Python's own module is what a player gets.
PYTHONS_OWN = (b"random", b"time", b"math", b"copy", b"os", b"sys", b"json", b"collections")
NAME_SIGNS = set(b"abcdefghijklmnopqrstuvwxyz0123456789_")
RETYPE = "Copy its code into a file whose name ends in .py"
WRONG_KINDS = {
    "zip 7z rar tar gz tgz": "it is an archive. Unpack it",
    "doc docx odt rtf pdf pages ppt pptx": "it is a document. " + RETYPE,
    "ipynb": "it is a notebook. " + RETYPE,
    "gdoc url webloc lnk": "it is only a link. Fetch the .py file itself",
    "png jpg jpeg heic mp4 mov": "it is a picture or a film. Ask for the .py file",
    "sb3 hex pyc exe eml msg": "it is no Python source. Ask for the .py file",
    "crdownload part": "its download did not finish. Fetch it again",
}


def is_hidden(name: str) -> bool:
    """Word keeps a ~$ file beside each one that is open."""
    return name.startswith(".") or name.startswith("~$") or name in LITTER


def sort_out(
    paths: list[str], read: "Callable[[str], bytes]", is_player: "Callable[[str], bool]"
) -> tuple[list[str], list[tuple[str, str]]]:
    """The players, and each hand-in that is left out with what is wrong with it."""
    paths = sorted(paths, key=lambda path: (path.count("/"), path))
    players: list[str] = []
    needed: set[str] = set()
    for path in filter(is_player, paths):
        if not _only_helps(path, needed):
            players.append(path)
            _add_needs(path, paths, read, needed)
    players = [path for path in players if not _only_helps(path, needed)]
    rest = [path for path in paths if path not in needed and path not in players]
    left_out = [(path, fault) for path in rest if (fault := _fault(path, read))]
    covered = players + list(needed) + [path for path, _ in left_out]
    for folder in sorted({path[: path.rfind("/") + 1] for path in rest if "/" in path}):
        if not any(path.startswith(folder) for path in covered):
            left_out.append((folder[:-1], "this folder has no .py file"))
    return players, left_out


def _only_helps(path: str, needed: set[str]) -> bool:
    """A pupil's mine.py plays, even if a file that she tried it with imports it."""
    return path in needed and "/" in path and not path.lower().endswith("/mine.py")


def _ending(path: str) -> str:
    name = path.rpartition("/")[2]
    return name.rpartition(".")[2].lower() if "." in name else ""


def _add_needs(
    player: str, paths: list[str], read: "Callable[[str], bytes]", needed: set[str]
) -> None:
    """The helpers that it imports, theirs in turn, and each file that any of them names."""
    folder = player[: player.rfind("/") + 1]
    near = [path for path in paths if path.startswith(folder) and path != player]
    sources = [read(player)]
    while sources:
        lines = [line.split(b"#")[0] for line in sources.pop().replace(b"\r", b"\n").split(b"\n")]
        code, imported = b"\n".join(lines), _imported(lines)
        for path in [path for path in near if path not in needed]:
            parts = path[len(folder) :].encode().split(b"/")
            if _ending(path) != "py":
                if _ending(path) and _is_quoted(parts[-1], code):
                    needed.add(path)
            elif _is_helper(parts, imported, code):
                needed.add(path)
                sources.append(read(path))


def _is_quoted(name: bytes, code: bytes) -> bool:
    """As a text of its own, or as a part of a path."""
    edges = (b'"', b"'", b"/", b"\\")
    return name in code and any(start + name + end in code for start in edges for end in edges)


def _is_helper(parts: list[bytes], imported: set[bytes], code: bytes) -> bool:
    """A module beside the player, in a package there, or in a folder that it names."""
    module, folders = parts[-1][: -len(".py")], parts[:-1]
    if folders and folders[0] in imported:
        return True
    return module in imported and all(_is_quoted(folder, code) for folder in folders)


def _imported(lines: list[bytes]) -> set[bytes]:
    """The first part of each module's name."""
    modules = []
    for statement in b";".join(lines).replace(b":", b";").split(b";"):
        words = statement.replace(b",", b" ").split()
        if words[:1] == [b"import"]:
            modules += words[1:]
        elif words[:1] == [b"from"] and b"import" in words:
            modules.append(words[1])
    return {module.split(b".")[0] for module in modules}.difference(PYTHONS_OWN)


def _fault(path: str, read: "Callable[[str], bytes]") -> str:
    """It is empty for a file that does not look like a hand-in."""
    name, ending = path.rpartition("/")[2], _ending(path)
    for endings, fault in WRONG_KINDS.items():
        if ending in endings.split():
            return fault
    content = read(path).replace(b"\0", b"")
    if ending == "py":
        return "" if name == "__init__.py" else _lacks_choose(content)
    if ending in ("html", "htm"):
        return "it is a web page. " + RETYPE if b"def choose" in content else ""
    if ".py." in name.lower() or name.lower().endswith("py") or _functions_in(content):
        return "its name must end in .py. Rename it"
    return ""


def _functions_in(source: bytes) -> list[str]:
    heads = [line.partition(b"def ")[2] for line in source.split(b"\n")]
    names = [head.split(b"(")[0].strip() for head in heads if b"(" in head]
    return [name.decode() for name in names if _is_a_plain_name(name)]


def _is_a_plain_name(word: bytes) -> bool:
    return bool(word) and all(sign in NAME_SIGNS for sign in word.lower())


def _is_like_choose(name: str) -> bool:
    letters_not_shared = set(name.lower()).symmetric_difference("choose")
    return len(letters_not_shared) <= 2


def _lacks_choose(source: bytes) -> str:
    alike = [name for name in _functions_in(source) if _is_like_choose(name)]
    guess = f". Should `{alike[0][:40]}` be `choose`?" if alike else ""
    return "it has no `def choose(position):`" + guess if source.strip() else "it is empty"


def names_of(depths: "dict[Parts, int]") -> "dict[Parts, str]":
    """A file's depth is 1, and one more for each subfolder that it was found in."""
    everyone = list(depths)
    # A name seeds its player's games, so what is in a subfolder must change no other's.
    top = [file for file in everyone if depths[file] == 1]
    return {
        file: _shortest_name(file, top if depth == 1 else everyone, depth)
        for file, depth in depths.items()
    }


def _shortest_name(file: "Parts", others: "list[Parts]", depth: int) -> str:
    """With at least so many of its parts, and only as many more as tell it from the others."""
    while any(each != file and each[-depth:] == file[-depth:] for each in others):
        depth += 1
    return "/".join(file[-depth:])
