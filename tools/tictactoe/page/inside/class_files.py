"""The files that a teacher has dropped, which the page has put into a folder here."""

from tictactoe.page.inside import board  # noqa: F401  (It must be first.)

# isort: split
from tictactoe.common.league.hand_ins import is_hidden, names_of, sort_out
from tictactoe.common.player.mistakes import mistake_in
from tictactoe.common.player.tokens import statements_of

FOLDER = "/class/"
LONGEST_TO_CHECK = 64_000  # bytes. Reading a large table word by word would hold up the list.


def read(path: str) -> bytes:
    with open(FOLDER + path, "rb") as file:
        return file.read()


def source_of(content: bytes) -> str:
    """Code that is not UTF-8 gives a NUL, as UTF-16 does. A laptop lets a comment pass."""
    lines = content.replace(b"\r\n", b"\n").replace(b"\r", b"\n").split(b"\n")
    return "\n".join([_text(line) for line in lines]).replace("\ufeff", "", 1)


def _text(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeError:
        return _text(line.split(b"#")[0]) if b"#" in line else "\0"


def _is_player(path: str) -> bool:
    """One that is broken still takes part, so that its owner is told."""
    if not path.lower().endswith(".py"):
        return False
    content = read(path)
    has_the_word = b"choose" in content.replace(b"\0", b"")
    if len(content) > LONGEST_TO_CHECK:
        return has_the_word
    source = source_of(content)
    if "\0" in source or mistake_in(source):
        return has_the_word
    for statement in statements_of(source):
        words = [token.text for token in statement.tokens]
        outer = [token.text for token in statement.outer]
        pairs = list(zip(outer, outer[1:]))
        if ("def", "choose") in pairs or ("choose", "=") in pairs or ("import", "*") in pairs:
            return True
        if "import" in words and "choose" in words:
            return True
    return False


def _sorted_out(folder: str, paths: list[str]) -> tuple[list[str], list[tuple[str, str]]]:
    inside = [path[len(folder) :] for path in paths]
    return sort_out(inside, lambda at: read(folder + at), lambda at: _is_player(folder + at))


def _named(depths: dict[str, int]) -> list[tuple[str, str]]:
    """Each path with the name that the laptop would give it, in the laptop's order."""
    names = names_of({tuple(path.split("/")): depth for path, depth in depths.items()})
    return [(names[parts], "/".join(parts)) for parts in sorted(names)]


def _without_litter(paths: list[str]) -> list[str]:
    """A pupil may have handed in her whole Python with her file."""
    pythons = [path[: -len("pyvenv.cfg")] for path in paths if path.endswith("/pyvenv.cfg")]
    inner = [folder for folder in pythons if folder.count("/") > 1]
    shown = [path for path in paths if not any(map(is_hidden, path.split("/")))]
    return [path for path in shown if not any(map(path.startswith, inner))]


class Calls:
    def sort_out(self, paths: list[str]) -> dict[str, object]:
        folders: dict[str, list[str]] = {}  # what was dropped, with "" for loose files
        for path in _without_litter(paths):
            folders.setdefault(path[: path.find("/") + 1], []).append(path)
        depths, left_out = {}, []
        for folder in sorted(folders):
            players, faults = _sorted_out(folder, folders[folder])
            depths.update({folder + path: path.count("/") + 1 for path in players})
            left_out += [(folder + path, fault) for path, fault in faults]
            if not players and not faults:
                left_out.append((folder or folders[folder][0], "there is no player in it"))
        return {"entrants": _named(depths), "leftOut": left_out}
