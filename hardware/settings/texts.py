"""Checks the user's own words and tunes. TTT_SAY_YOU_WIN replaces YOU_WIN in words.py."""

from engine import TYPE_CHECKING, games
from engine.colors import NAMED
from hardware import COLUMNS, BoardSettings, tunes, words

if TYPE_CHECKING:
    from hardware.settings.values import Warn

    Text = str | tuple[str, ...]  # A setting gives the parts of a tuple as rows.

MODULES = {"say": words, "tune": tunes}
QUOTES = ('"\u201c\u201d\u201e', "'\u2018\u2019")
ESCAPES = {"n": "\n", '"': '"', "'": "'", "\\": "\\"}
FILLED_WITH_A_NAME = ("YOUR_TURN", "SIDES_TURN", "SIDE_WINS", "GET_READY", "VERSUS")
# The display shows these as they are, unless a setting such as TTT_SAY_NAMES_ORANGE is given.
PLAIN_NAMES = ["friends", "watch", "on", "off", "left", "right"]
PLAIN_NAMES += games.OPPONENT_NAMES + games.NAMES + list(NAMED)


def apply_texts(values: dict[str, str], settings: BoardSettings, warn: "Warn") -> None:
    """Adds each usable text to `settings.texts`. `values` are as they were written."""
    for name, written in sorted(values.items()):
        kind, _, rest = name.partition("_")
        module, text = MODULES[kind], _unquoted(written)
        try:
            attribute, key, original, siblings = _find(module, rest)
            new = _tune(text) if module is tunes else _words(text, original, siblings)
        except ValueError as problem:
            warn(name, str(problem))
            continue
        filled = text.replace("{}", "orange" if attribute in FILLED_WITH_A_NAME else "9")
        if module is words and any(len(row) > COLUMNS for row in filled.split("\n")):
            warn(name, f"is cut short, as a row has room for {COLUMNS} letters")
        settings.texts.append((module.__name__, attribute, key, new))


def _find(module: object, name: str) -> "tuple[str, str, Text, list[Text]]":
    """Returns what the name stands for: the attribute, its key or "", and the text there now.

    Last come all the texts that the toy fills in as it does that one.
    """
    value = getattr(module, name.upper(), None)
    if isinstance(value, (str, tuple)) and name[:1] != "_":
        return name.upper(), "", value, [value]
    for attribute, table in module.__dict__.items():
        if isinstance(table, dict) and name.startswith(attribute.lower() + "_"):
            if table is words.NAMES:
                table = {each: table.get(each, each) for each in PLAIN_NAMES + list(table)}
            for key, value in table.items():
                is_named = name == f"{attribute.lower()}_{key}".replace("-", "_").replace(" ", "_")
                if is_named and isinstance(value, (str, tuple)):
                    return attribute, key, value, list(table.values())
    raise ValueError("is not a setting")


def _unquoted(written: str) -> str:
    """Returns the text between the quotes, or else up to any comment. \\n starts a new row."""
    written = written.strip()
    closers = "".join([kind for kind in QUOTES if written and written[0] in kind])
    text, rest = "", written[1:] if closers else written.split("#")[0].rstrip()
    while rest:
        character, rest = rest[0], rest[1:]
        if character == "\\" and rest[:1] in ESCAPES:
            character, rest = ESCAPES[rest[0]], rest[1:]
        elif character in closers and rest.strip(" \t,;")[:1] in ("", "#"):
            break
        text += character
    return text


def _tune(text: str) -> str:
    for beat in text.upper():
        if beat not in tunes.HERTZ and beat not in ". -":
            raise ValueError('needs the notes A to J, and "." for a rest, so the default applies')
    if len(text) > tunes.MOST_BEATS:
        raise ValueError(f"has over {tunes.MOST_BEATS} beats, so the default applies")
    return text.upper()


def _words(text: str, original: "Text", siblings: "list[Text]") -> "Text":
    """Returns the text in the shape of the original, with as many rows."""
    rows, count = text.split("\n"), len(_rows(original))
    if len(rows) > count:
        raise ValueError(f"has {len(rows)} rows and room for {count}, so the default applies")
    # The score's rows are alternatives, and a blank one would always be the first to fit.
    rows += [rows[-1] if original is words.SCORES else ""] * (count - len(rows))
    blanks = max([row.count("{}") for sibling in siblings for row in _rows(sibling)])
    for part in rows if isinstance(original, tuple) else [text]:
        rest = part.replace("{}", "", blanks)
        if "{" in rest or "}" in rest:
            raise ValueError(f"may have {blanks} {{}} and no other braces, so the default applies")
    return tuple(rows) if isinstance(original, tuple) else "\n".join(rows)


def _rows(text: "Text") -> list[str]:
    return list(text) if isinstance(text, tuple) else text.split("\n")
