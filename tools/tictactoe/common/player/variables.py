"""Infers the types of values from the source. A type that cannot be inferred is ""."""

from tictactoe.common.player.phrases import OUTSIDE, Phrase, is_name, is_string

# This has the type that each function or method returns.
RETURNS = {
    name: returned
    for returned, names in (
        ("list", "list sorted split free_squares winning_moves blocking_moves"),
        ("range", "range"),
        ("dict", "dict fromkeys"),
        ("OrderedDict", "OrderedDict"),
        ("set", "set frozenset union intersection difference"),
    )
    for name in names.split()
}
VIEWS = ("keys", "values", "items")


class Variables:
    """The names that a file defines. `follow` keeps their types up to date, phrase by phrase."""

    def __init__(self, phrases: list[Phrase]) -> None:
        self.own: set[str] = set()  # These hide any built-in of the same name.
        self._returns = dict(RETURNS)
        self._function = ""
        self._globals: dict[str, str] = {}
        self._types = self._globals
        # A function can use what is defined further down, so the whole file is read first.
        for phrase in phrases:
            self.follow(phrase)
        self._types = self._globals

    def follow(self, phrase: Phrase) -> None:
        """Records the names that the phrase defines, and their types."""
        first = phrase.words[0]
        if not phrase.indent:
            self._types = self._globals
        if first == "def":
            self._define(phrase)
        elif first == "return":
            self._returns[self._function] = self.type_from(phrase, 1)
        elif first == "import":
            for name in phrase.words[1:]:
                self._set(name, "module")
        elif first == "for":
            for name in phrase.words[1 : min(phrase.inside(OUTSIDE, "in") or [0])]:
                self._set(name, "")
        elif "=" in phrase.words:
            self._assign(phrase)

    def type_from(self, phrase: Phrase, start: int) -> str:
        """Returns the type of the value that begins there. In `[0] * 9` that is the list."""
        return self.type_until(phrase, phrase.end_of_value(start))

    def type_until(self, phrase: Phrase, end: int) -> str:
        """Returns the type of the value that ends there."""
        word = phrase.at(end)
        if is_name(word):
            is_foreign_attribute = phrase.at(end - 1) == "." and phrase.at(end - 2) != "self"
            return "" if is_foreign_attribute else self._types.get(word, "")
        opener = phrase.partners.get(end, OUTSIDE)
        if is_string(word) or not OUTSIDE < opener < end:
            return ""
        if word == "}":
            return "dict" if phrase.inside(opener, ":") or end == opener + 1 else "set"
        if word == "]":
            if not phrase.follows_a_value(opener):
                return "list"
            return self.type_until(phrase, opener - 1) if phrase.inside(opener, ":") else ""
        if phrase.follows_a_value(opener):
            return self._type_of_call(phrase, opener - 1)
        is_one_value = not phrase.inside(opener, ",") and not phrase.inside(opener, "for")
        return self.type_from(phrase, opener + 1) if is_one_value and end > opener + 1 else ""

    def _type_of_call(self, phrase: Phrase, index: int) -> str:
        name = phrase.at(index)
        if phrase.at(index - 1) == "." and (name == "copy" or name in VIEWS):
            owner = self.type_until(phrase, index - 2)
            return owner if owner or name == "copy" else "dict"
        return self._returns.get(name, "")

    def _define(self, phrase: Phrase) -> None:
        self._function = phrase.at(1)
        self._set(self._function, "" if phrase.indent else "function")
        self._types = dict(self._types)
        for start in phrase.arguments(2) if phrase.at(2) == "(" else []:
            annotation = phrase.at(start + 2) if phrase.at(start + 1) == ":" else ""
            self._set(phrase.at(start), RETURNS.get(annotation, ""))

    def _assign(self, phrase: Phrase) -> None:
        for equals in phrase.inside(OUTSIDE, "=")[:1]:
            if phrase.inside(OUTSIDE, ","):
                # This unpacks, or makes a tuple.
                for index in phrase.inside(OUTSIDE, ",") + [equals]:
                    if index <= equals:
                        self._set(phrase.at(index - 1), "")
                return
            name = phrase.at(0 if phrase.at(1) == ":" else equals - 1)
            self._set(name, self.type_from(phrase, equals + 1))
            if phrase.at(equals - 3) == "self":
                self._globals[name] = self._types.get(name, "")

    def _set(self, name: str, type_name: str) -> None:
        if is_name(name):
            self.own.add(name)
            self._types[name] = type_name
