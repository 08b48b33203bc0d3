"""The list of how a toy's Python differs from a laptop's, with the words for each difference.

It was found by running tests/samples/everyday_python.txt on CircuitPython 9 and 10.
"""

ROOMY = 3000  # bytes of source. A MacroPad's heap may have no room to compile more.

# Those of Python's own modules that a board has. If it lacks much of one, here is all that it has.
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

# The built-in names that a toy lacks, each with its cure.
NAMES = {
    "FileNotFoundError": "use `OSError`",
    "IOError": "use `OSError`",
    "ModuleNotFoundError": "use `ImportError`",
    "NotImplemented": "use `False`",
    "PermissionError": "use `OSError`",
    "RecursionError": "use `RuntimeError`",
    "UnboundLocalError": "use `NameError`",
    "ascii": "use `repr`",
    "exit": "use `return`",
    "quit": "use `return`",
    "vars": "use `.__dict__`",
}
NO_NAME = "a toy lacks `{}`: {}"

# The methods of strings, numbers and named tuples that a toy lacks, each with its cure.
METHODS = {
    "_asdict": "use a dict",
    "_replace": "make a new tuple",
    "bit_count": 'use `bin(n).count("1")`',
    "capitalize": "use `s[:1].upper() + s[1:]`",
    "casefold": "use `.lower()`",
    "expandtabs": "use `.replace()`",
    "format_map": "use `.format(**values)`",
    "is_integer": "use `n == int(n)`",
    "isalnum": "use `.isalpha()` and `.isdigit()`",
    "isascii": "use `ord(c) < 128`",
    "isdecimal": "use `.isdigit()`",
    "isidentifier": "use `.isalpha()`",
    "isnumeric": "use `.isdigit()`",
    "isprintable": "use `ord(c) >= 32`",
    "istitle": "use `s[0].isupper()`",
    "ljust": 'use `f"{s:<5}"`',
    "maketrans": "use `.replace()`",
    "removeprefix": "use a slice",
    "removesuffix": "use a slice",
    "rjust": 'use `f"{s:>5}"`',
    "swapcase": "use `.upper()` and `.lower()`",
    "title": "use `s[:1].upper() + s[1:]`",
    "translate": "use `.replace()`",
    "zfill": 'use `f"{n:05}"`',
}
NO_METHOD = "a toy lacks `.{}()`: {}"

# The keyword arguments that a toy refuses, by function, each with its cure.
UNNAMED = "give the value without its name"
KEYWORDS = {
    "deque": {"maxlen": UNNAMED},
    "dump": {"indent": "leave it out"},
    "dumps": {"indent": "leave it out", "sort_keys": "leave it out"},
    "int": {"base": UNNAMED},
    "namedtuple": {"defaults": "give every value each time"},
    "print": {"flush": "leave it out"},
    "round": {"ndigits": UNNAMED},
    "rsplit": {"maxsplit": UNNAMED, "sep": UNNAMED},
    "split": {"maxsplit": UNNAMED, "sep": UNNAMED},
    "sum": {"start": UNNAMED},
    "zip": {"strict": "leave it out"},
}
NO_KEYWORD = "a toy's `{}` lacks `{}=`: {}"

# The functions that take only one argument on a toy, each with its cure.
ONE_ARGUMENT = {
    "center": 'use `f"{s:-^5}"`',
    "intersection": "use `&`",
    "iter": "use a `while` loop",
    "union": "use `|`",
}
ONLY_ONE = "a toy's `{}` takes only one argument: {}"

# These are noted even in code that never runs, as most stop a toy from compiling the file.
STAR = "a toy lacks `[*a]`: join lists with `+`"
TWO_STARS = "a toy lacks `{**a}`: join dicts with `|`"
MATCH = "a toy lacks `match`: use `if` and `elif`"
SLASH = "a toy lacks `/` among parameters: leave it out"
WITH_BRACKETS = "a toy lacks brackets after `with`: leave them out"
PREFIX = 'a toy lacks `F"..."` and `rf"..."`: use `f"..."`'
ADJACENT = "a toy may not join an f-string to the string beside it: put `+` between them"
FIELD = "a toy cannot read what is in this f-string's `{}`: work it out on the line before"
UNDERSCORE = "a toy may lack the format `:_`: use `:,`"
NAMED_CHARACTER = "a toy lacks `\\N{...}`: type the character itself"

# These fail when they are run.
STEPS = "a toy cannot slice a string or a tuple in steps: if this is one, use `list(...)` first"
CHANGED_STEPS = "a toy cannot change a slice that has steps: use a loop"
ALIAS = "a toy lacks `list[int]` outside an annotation: use plain `list`"
UNION = "a toy lacks `int | str` outside an annotation: use `(int, str)`"
FUNCTION_ATTRIBUTE = "a toy's functions have no attributes: use a global variable"
MISSING = "a toy never calls `__missing__`: use `.get()`"
VIEW = "a toy's `.keys()`, `.values()` and `.items()` do less: use `set(...)` on them"
RANGE = "a toy's `range` does less: use `list(...)` on it"
PREFIXES = "a toy's `startswith` and `endswith` may take only one string: use `or`"
FORMAT = "a toy's `.format()` lacks `{0.a}` and `{0[1]}`: use an f-string"
DEQUE = "a toy's `deque` needs its items and a greatest length: use `deque([], 100)`, or a list"
WRITING = "a toy cannot write to its drive: keep it in a variable"

# These run, but can give another move.
DICT_ORDER = "a toy's dict keeps no order, which may change the move: go through a list instead"
SET_ORDER = "a toy's set has another order, which may change the move: use `sorted` on it"
SORT = "a toy's `.sort()` mixes up ties, which may change the move: use `sorted`"
REPEAT = "a toy's `re` lacks `X{2}`: write `XX`"
SEED = "a toy's `seed` does not give a laptop's numbers: leave it out"
