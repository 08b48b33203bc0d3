"""The files that a teacher has dropped, which the page has put into a folder here."""

from tictactoe.league.hand_ins import is_hidden, shortest_name, sort_out

FOLDER = "/class/"


def read(path: str) -> bytes:
    with open(FOLDER + path, "rb") as file:
        return file.read()


def source_of(path: str) -> str:
    """One that is not UTF-8 gives a NUL, as UTF-16 does."""
    try:
        text = read(path).decode()
    except UnicodeError:
        return "\0"
    return text.replace("\ufeff", "", 1).replace("\r\n", "\n").replace("\r", "\n")


def _is_player(path: str) -> bool:
    """The laptop asks `ast` the same: whether anything is given the name `choose`."""
    if not path.lower().endswith(".py"):
        return False
    for line in read(path).replace(b"\0", b"").replace(b"\r", b"\n").split(b"\n"):
        code = line.split(b"#")[0]
        for sign in (b"(", b":", b",", b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff", b"\xc2\xa0"):
            code = code.replace(sign, b" ")
        words = code.replace(b"=", b" = ").split()
        if words[:2] in ([b"def", b"choose"], [b"choose", b"="]):
            return True
        if b"import" in words and (b"choose" in words or b"*" in words):
            return True
    return False


def _sorted_out(folder: str, paths: list[str]) -> tuple[list[str], list[tuple[str, str]]]:
    inside = [path[len(folder) :] for path in paths]
    return sort_out(inside, lambda at: read(folder + at), lambda at: _is_player(folder + at))


def _named(depths: dict[str, int]) -> list[tuple[str, str]]:
    """Each path with the name that the laptop would give it, in the laptop's order."""
    paths = sorted([tuple(path.split("/")) for path in depths])
    top = [parts for parts in paths if depths["/".join(parts)] == 1]
    return [
        (shortest_name(parts, top if parts in top else paths, depths[path]), path)
        for parts, path in zip(paths, map("/".join, paths))
    ]


class Calls:
    def sort_out(self, paths: list[str]) -> dict[str, object]:
        folders: dict[str, list[str]] = {}  # what was dropped, with "" for loose files
        for path in paths:
            if not any(map(is_hidden, path.split("/"))):
                folders.setdefault(path[: path.find("/") + 1], []).append(path)
        depths, left_out = {}, []
        for folder in sorted(folders):
            players, faults = _sorted_out(folder, folders[folder])
            depths.update({folder + path: path.count("/") + 1 for path in players})
            left_out += [(folder + path, fault) for path, fault in faults]
            if not players and not faults:
                left_out.append((folder or folders[folder][0], "there is no player in it"))
        return {"entrants": _named(depths), "leftOut": left_out}
