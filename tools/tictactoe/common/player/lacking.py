"""What a toy's Python lacks, in words. This file also runs on MicroPython, in the page."""

from engine import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Container

ROOMY = 3000  # bytes of source. A MacroPad's heap may have no room to compile more.
# Those of Python's own modules that a board has. If it lacks much of one, here is all that it has.
WHOLE = "__future__ array binascii builtins errno gc hashlib io json os re select struct sys"
WHOLE += " traceback warnings zlib"
MODULES = {
    "collections": "OrderedDict deque namedtuple",
    "math": "acos asin atan atan2 ceil copysign cos degrees e exp fabs floor fmod frexp isfinite "
    "isinf isnan ldexp log modf pi pow radians sin sqrt tan trunc",
    "random": "choice getrandbits randint random randrange seed uniform",
    "time": "localtime mktime monotonic monotonic_ns sleep struct_time time",
}
MODULES.update(dict.fromkeys(WHOLE.split(), ""))
METHODS = [
    "bit_count",
    "capitalize",
    "ljust",
    "removeprefix",
    "removesuffix",
    "rjust",
    "swapcase",
    "title",
    "zfill",
]
NO_METHOD = "a board has no `.{}()`"
NO_MATCH = "a board has no `match`"
NO_STEPS = "a board cannot slice text in steps"
CALLS_ITSELF = (
    "`{}` calls itself, and such a search may be too slow or too deep for a toy. "
    "Look only a few moves ahead, or skip the first moves"
)


def too_long(size: int) -> str:
    """It is empty if a file of so many bytes will fit."""
    if size <= ROOMY:
        return ""
    return f"has {size:,} bytes, and a board may have no room for over {ROOMY:,}"


def lack_of(
    module: str, name: str, is_there: "Callable[[str], bool]", pythons_own: "Container[str]"
) -> str:
    """It is empty if a toy has that name in that module. `is_there` is asked about any other."""
    top = module.partition(".")[0]
    if module == "engine" and name not in ("", "memory", "player", "rules"):
        return "on a board, `engine` is the game's own folder: give your helper another name"
    if name and MODULES.get(module) and name not in MODULES[module].split():
        return f"a board has no `{module}.{name}`"
    if module in MODULES or top == "engine" or is_there(top):
        return ""
    if top in pythons_own:
        return f"a board has no `{module}`"
    return f"`{top}` is not on the drive: if it is your helper, copy {top}.py there"
