"""A class's folder as schools' systems pack one, for the league on the laptop and in the page."""

from support.rig import FIRST_FREE

LAST_FREE = FIRST_FREE.replace("[0]", "[-1]")
READS_DATA = """\
with open("favourites.txt") as file:
    FAVOURITES = ["ABCDEFGHI".index(word) for word in file.read().split("\\n") if word]
def choose(position):
    return min(position.free_squares(), key=FAVOURITES.index)
"""
CHANGES_FOLDER = "import os\nos.chdir(os.path.dirname(os.path.abspath(__file__)))\n"

BY_SORTING = (
    "def choose(p):\n    return sorted(p.free_squares(), key=lambda at: at % 2, reverse=True)[0]"
)
FROM_LIB = """\
import os, sys
sys.path.insert(0, os.path.join(os.path.dirname(__file__), "lib"))
from brain import (
    OWNER,
    choose,
)
assert OWNER in __file__
"""

# None of these uses `random` to choose.
PLAYERS = {
    "mine.py": FIRST_FREE,
    "changes_folder.py": CHANGES_FOLDER + LAST_FREE,
    "random.py": "import random\nrandom.seed(1)\n" + FIRST_FREE,
    "=Zoë, <b>.PY": LAST_FREE.replace("\n", "\r\n").encode("utf-8-sig"),
    "uses_aid.py": "import aid\ndef choose(position):\n    return aid.pick(position)\n",
    "thanks.py": '"""Thanks to Eve for the important idea."""  # See Dev.docx\n' + BY_SORTING,
    "notepad.py": ("# café\n" + FIRST_FREE).encode("cp1252"),
    "Kit/mine.py": FROM_LIB,
    "Lou/mine.py": FROM_LIB,
    "Team Blue/mine.py": READS_DATA,
    "Ben_12_assignsubmission_file/Attachments/mine.py": "from aid import choose\n",
    "Anna/mine.py": LAST_FREE,
    "Anna/try_it.py": "from mine import choose\n",
    "Max/mine.py": "import board, engine\ndef choose(p):\n    return board.pick(engine.free(p))\n",
    "quotes.py": 'WORDS = ["Jo", "Tom"]\n' + FIRST_FREE,
}
NEEDED = {
    "Kit/lib/brain.py": "OWNER = 'Kit'\n" + FIRST_FREE,
    "Lou/lib/brain.py": "OWNER = 'Lou'\n" + LAST_FREE,
    "aid.py": "def pick(position):\n    return position.free_squares()[0]\n",
    "Team Blue/favourites.txt": "\r\n".join("EACGIBDFH"),
    "Ben_12_assignsubmission_file/Attachments/aid.py": LAST_FREE,
    "Max/board.py": "def pick(squares):\n    return squares[-1]\n",
    "Max/engine.py": "def free(position):\n    return position.free_squares()\n",
}
LITTER = {
    ".hidden/mine.py": FIRST_FREE,
    "__MACOSX/._mine.py": b"\0\5choose",
    "~$Dev.docx": b"lock",
    "Team Blue/Thumbs.db": b"\0",
    "Anna/venv/pyvenv.cfg": "home = /usr/bin\n",
    "Anna/venv/bin/activate_this.py": "from site import *\n",
    "marks.csv": "name,mark\n",
}
FAULTY = {
    "Team Red.py.txt": (FIRST_FREE, "must end in .py"),
    "Cara.txt": (FIRST_FREE.encode("utf-16"), "not saved as UTF-8"),
    "misspelt.py": ("def best(p): pass\n" + FIRST_FREE.replace("choose", "chose"), "`chose`"),
    "Eve/Mine.py": (FIRST_FREE.replace("choose", "Choose"), "`Choose`"),
    "Tom": ("def chose(position):\n    return 4", "must end in .py"),
    "Una.txt": ("def choose(position) -> int :\n    return 4", "must end in .py"),
    "keyword.py": ("dict(choose=1)\n", "no `def choose"),
    "Zed.sb3": (b"PK", "no Python source"),
    "os.py": (FIRST_FREE.replace("choose", "chosee"), "`chosee`"),
    "empty.py": ("", "empty"),
    "Max/test_it.py": ("from mine import choose\nassert not choose", "only tests a player"),
    "Fay.zip": (b"PK\3\4", "archive"),
    "Dev.docx": (b"PK\3\4", "document"),
    "Gus/mine.ipynb": ("{}", "notebook"),
    "Hal/onlinetext.html": ("<p>def choose(position):</p>", "web page"),
    "Ida/photo.JPG": (b"\xff\xd8", "picture"),
}
LEFT_OUT = {name: words for name, (_, words) in FAULTY.items()} | {"Gus/Jo": "no .py file"}
UNTIDY = PLAYERS | NEEDED | LITTER | {name: content for name, (content, _) in FAULTY.items()}
UNTIDY["Gus/Jo/sorry.txt"] = "I forgot"

ERRS_IF = FIRST_FREE.replace("[0]", "[0] if {} else 9")
CAREFUL = "choose = lambda p: (p.winning_moves() or p.blocking_moves() or p.free_squares())[0]"
# It plays another way once it has seen three moves, in this match alone.
LEARNS_IN_A_FILE = """
seen = []
def choose(position):
    seen.append(1)
    with open("diary.txt", "a") as file:
        file.write("x")
    with open("diary.txt") as file:
        assert len(file.read()) == len(seen)
    return position.free_squares()[-(len(seen) > 3)]
"""
MEDDLERS = {
    "no sleep.py": "import time\ntime.sleep = 1\n" + LAST_FREE,
    "blinds.py": FIRST_FREE.replace("    ", "    type(position).winning_moves = list\n    "),
    "no min.py": "import builtins, sys\nbuiltins.min = None\nsys.path[:] = []\n" + FIRST_FREE,
    "eraser.py": "open('aid.py', 'w').close()\n" + LAST_FREE,
    "careful.py": "from __future__ import annotations\nimport time\ntime.sleep(0)\n" + CAREFUL,
    "learns.py": LEARNS_IN_A_FILE,
}
# Each has its source, and a part of the cause that the page and the laptop give for it.
FORFEITS = {
    "capital.py": ("Def choose(position): return 4", "line 1: write `def` in small letters"),
    "typo.py": ("def choose(position)\n", "line 1: a line with `def` must end with a colon"),
    "nbsp.py": ("choose =\xa01", "line 1: it has a no-break space"),
    "long.py": ((FIRST_FREE + "#" * 64_000).encode("utf-16"), "is not saved as UTF-8"),
    "only_x.py": (ERRS_IF.format("position.turn == 'X'"), "line 2: choose gave 9"),
    "only_o.py": (ERRS_IF.format("position.turn == 'O'"), "line 2: choose gave 9"),
    "odd.py": (
        "class A:\n    def __repr__(self): assert 0\nchoose = lambda p: {}[A()]",
        "line 3: Key",
    ),
    "copies.py": ("from thanks import choose", "thanks.py is a rival"),
    "hangs.py": ("def choose(p):\n    while p.moves == 'I': pass\n    return 0", "line 2: it was"),
}
THIRTY = UNTIDY | MEDDLERS | {name: source for name, (source, _) in FORFEITS.items()}

# Each is a source, and the line of its loop that never ends.
SEARCH = "def look(p):\n    for at in p.free_squares():\n        p.play(at)\n"
LOOPS = [
    ("def choose(p):\n    while True:\n        for at in range(999):\n            at += 1", 2),
    ("def choose(p):\n    for at in range(9):\n        while True:\n            at += 0", 3),
    (
        "def choose(p):\n    while True:\n        at = 0\n        while at < 1: at += 1",
        2,
    ),
    (SEARCH + "def choose(p):\n    look(p)\n    while True:\n        look(p)", 6),
]
