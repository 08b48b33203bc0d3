"""Sorts a class's files into players, what those need, and hand-ins that cannot play.

This file also runs on MicroPython. A path is relative to the class's folder, with / between parts.
"""

from engine import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    Parts = tuple[str, ...]  # of a whole path

LITTER = ("__MACOSX", "__pycache__", "site-packages", "Thumbs.db", "desktop.ini")
RETYPE = "Copy its code into a file whose name ends in .py"
WRONG_KINDS = {
    "zip 7z rar tar gz tgz": "it is an archive. Unpack it",
    "doc docx odt rtf pdf pages ppt pptx": "it is a document. " + RETYPE,
    "ipynb": "it is a notebook. " + RETYPE,
    "gdoc url webloc lnk": "it is only a link. Fetch the .py file itself",
    "png jpg jpeg heic": "it is a picture. Ask for the .py file",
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
        if "/" not in path or path not in needed:
            players.append(path)
            _add_needs(path, paths, read, needed)
    players = [path for path in players if "/" not in path or path not in needed]
    rest = [path for path in paths if path not in needed and path not in players]
    left_out = [(path, fault) for path in rest if (fault := _fault(path, read))]
    covered = {_top(path) for path in players + list(needed) + [path for path, _ in left_out]}
    for folder in sorted({_top(path) for path in rest if "/" in path} - covered):
        left_out.append((folder, "this folder has no .py file"))
    return players, left_out


def _top(path: str) -> str:
    return path.split("/")[0]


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
        source = sources.pop()
        imported = _imported(source)
        for path in [path for path in near if path not in needed]:
            if _ending(path) != "py":
                if path.rpartition("/")[2].encode() in source:
                    needed.add(path)
            elif _top(path[len(folder) : -len(".py")]).encode() in imported:
                needed.add(path)
                sources.append(read(path))


def _imported(source: bytes) -> set[bytes]:
    """Every word on its lines that import."""
    lines = [line.split(b"#")[0] for line in source.split(b"\n") if b"import" in line]
    text = b" ".join(lines)
    return set(text.replace(b",", b" ").replace(b".", b" ").replace(b";", b" ").split())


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
    if ".py." in name.lower() or name.lower().endswith("py") or b"def choose" in content:
        return "its name must end in .py. Rename it"
    return ""


def _lacks_choose(source: bytes) -> str:
    heads = [line[4:].split(b"(")[0].strip() for line in source.split(b"\n") if line[:4] == b"def "]
    names = [head.decode() for head in heads if head and max(head) < 128]
    if not source.strip():
        return "it is empty"
    if not names:
        return "it has no `def choose(position):`"
    likeliest = max(names, key=lambda name: len(set(name.lower()) & set("choose")) - len(name) / 9)
    return f"it has no `def choose(position):`. Should `{likeliest[:40]}` be `choose`?"


def shortest_name(file: "Parts", others: "list[Parts]", depth: int = 1) -> str:
    """With at least so many of its parts, and only as many more as tell it from the others."""
    while any(each != file and each[-depth:] == file[-depth:] for each in others):
        depth += 1
    return "/".join(file[-depth:])
