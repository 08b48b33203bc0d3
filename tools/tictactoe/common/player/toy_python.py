"""Tables of what a toy's Python lacks, with a cure for each.

They were found by running tests/samples/everyday_python.txt on CircuitPython 9 and 10.
"""

from tictactoe.common.messages import Message, message

LARGEST_SOURCE = 3000  # A MacroPad may have too little free heap to compile more bytes of source.

# A board has these standard modules. Where it lacks much of one, its names are listed.
MODULES = {
    "__future__": "annotations",
    "collections": "OrderedDict deque namedtuple",
    "json": "dump dumps load loads",
    "math": "acos asin atan atan2 ceil copysign cos degrees e exp fabs floor fmod frexp isfinite "
    "isinf isnan ldexp log modf pi pow radians sin sqrt tan trunc",
    "os": "chdir getcwd getenv listdir mkdir remove rename rmdir sep stat statvfs sync uname "
    "unlink urandom utime",
    "random": "choice getrandbits randint random randrange seed uniform",
    "re": "compile match search sub",
    "sys": "argv byteorder exit implementation maxsize modules path platform stderr stdin stdout "
    "version version_info",
    "time": "localtime mktime monotonic monotonic_ns sleep struct_time time",
}
WHOLE = "array binascii builtins errno gc hashlib io select struct traceback warnings zlib"
MODULES.update(dict.fromkeys(WHOLE.split(), ""))

# A toy lacks these built-in names. Each has what to use instead.
NAMES = {
    "FileNotFoundError": "OSError",
    "IOError": "OSError",
    "ModuleNotFoundError": "ImportError",
    "NotImplemented": "False",
    "PermissionError": "OSError",
    "RecursionError": "RuntimeError",
    "UnboundLocalError": "NameError",
    "ascii": "repr",
    "exit": "return",
    "quit": "return",
    "vars": ".__dict__",
}


def _use(instead: str) -> Message:
    return message("difference-cure-use", instead=instead)


# A toy lacks these methods of strings, numbers and named tuples.
METHODS = {
    "_asdict": message("difference-cure-dict"),
    "_replace": message("difference-cure-new-tuple"),
    "bit_count": _use('bin(n).count("1")'),
    "capitalize": _use("s[:1].upper() + s[1:]"),
    "casefold": _use(".lower()"),
    "expandtabs": _use(".replace()"),
    "format_map": _use(".format(**values)"),
    "is_integer": _use("n == int(n)"),
    "isalnum": message("difference-cure-use-both", one=".isalpha()", other=".isdigit()"),
    "isascii": _use("ord(c) < 128"),
    "isdecimal": _use(".isdigit()"),
    "isidentifier": _use(".isalpha()"),
    "isnumeric": _use(".isdigit()"),
    "isprintable": _use("ord(c) >= 32"),
    "istitle": _use("s[0].isupper()"),
    "ljust": _use('f"{s:<5}"'),
    "maketrans": _use(".replace()"),
    "removeprefix": message("difference-cure-slice"),
    "removesuffix": message("difference-cure-slice"),
    "rjust": _use('f"{s:>5}"'),
    "swapcase": message("difference-cure-use-both", one=".upper()", other=".lower()"),
    "title": _use("s[:1].upper() + s[1:]"),
    "translate": _use(".replace()"),
    "zfill": _use('f"{n:05}"'),
}

UNNAMED, LEAVE_OUT = message("difference-cure-unnamed"), message("difference-cure-leave-out")
# A toy's functions refuse these keyword arguments.
KEYWORDS = {
    "deque": {"maxlen": UNNAMED},
    "dump": {"indent": LEAVE_OUT},
    "dumps": {"indent": LEAVE_OUT, "sort_keys": LEAVE_OUT},
    "int": {"base": UNNAMED},
    "namedtuple": {"defaults": message("difference-cure-no-defaults")},
    "print": {"flush": LEAVE_OUT},
    "round": {"ndigits": UNNAMED},
    "rsplit": {"maxsplit": UNNAMED, "sep": UNNAMED},
    "split": {"maxsplit": UNNAMED, "sep": UNNAMED},
    "sum": {"start": UNNAMED},
    "zip": {"strict": LEAVE_OUT},
}

# These functions take only one argument on a toy.
ONE_ARGUMENT = {
    "center": _use('f"{s:-^5}"'),
    "intersection": _use("&"),
    "iter": message("difference-cure-while"),
    "union": _use("|"),
}
