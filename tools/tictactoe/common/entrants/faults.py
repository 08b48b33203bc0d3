"""Says what is wrong with each hand-in that cannot play."""

from tictactoe.common.entrants.folder import Folder, is_a_test
from tictactoe.common.entrants.kinds import RETYPE, ending_of, fault_of_kind
from tictactoe.common.player.source import source_of

NAME_BYTES = set(b"abcdefghijklmnopqrstuvwxyz0123456789_")


def left_out_of(folder: Folder) -> list[tuple[str, str]]:
    """Returns each such path with its fault. A player's helpers and data are not among them."""
    used = folder.needed.union(folder.players)
    rest = [path for path in folder.paths if path not in used]
    renamed = {path: hint for player in folder.players for _, path, hint in folder.renamed(player)}
    faults = [(path, renamed.get(path) or _fault(path, folder)) for path in rest]
    left_out = [(path, fault) for path, fault in faults if fault]
    covered = list(used) + [path for path, _ in left_out]
    for subfolder in sorted({path[: path.rfind("/") + 1] for path in rest if "/" in path}):
        if not any(path.startswith(subfolder) for path in covered):
            left_out.append((subfolder[:-1], "this folder has no .py file"))
    return left_out


def _fault(path: str, folder: Folder) -> str:
    """Returns "" for a file that does not look like a hand-in."""
    name, ending = path.rpartition("/")[2], ending_of(path)
    if fault := fault_of_kind(path):
        return fault
    content = folder.read(path).replace(b"\0", b"")
    if b"choose" in content and ending == "py" and is_a_test(path, source_of(content)):
        return "it only tests a player"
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
    return bool(word) and all(byte in NAME_BYTES for byte in word.lower())


def _is_like_choose(name: str) -> bool:
    letters_not_shared = set(name.lower()).symmetric_difference("choose")
    return name != "choose" and len(letters_not_shared) <= 2


def _lacks_choose(source: bytes) -> str:
    alike = [name for name in _functions_in(source) if _is_like_choose(name)]
    guess = f". Should `{alike[0][:40]}` be `choose`?" if alike else ""
    return "it has no `def choose(position):`" + guess if source.strip() else "it is empty"
