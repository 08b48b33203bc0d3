"""Reads a statement as a list of words, and knows how its brackets nest."""

from tictactoe.common.player.tokens import BRACKETS, Statement, statements_of

KEYWORDS = {"and", "assert", "del", "elif", "else", "for", "if", "in", "is", "not", "or"}
KEYWORDS |= {"from", "import", "lambda", "return", "while", "with", "yield"}
CLOSERS = set(BRACKETS.values())
OUTSIDE = -1  # This is the parent of a word that is not inside any bracket.


def is_string(word: str) -> bool:
    return word[:1] in ('"', "'")


def is_name(word: str) -> bool:
    return (word[:1].isalpha() or word[:1] == "_" or word[:1] > "~") and word not in KEYWORDS


def fields_of(string: str) -> list[str]:
    """Returns what stands in each `{}` of a format string."""
    return [part.partition("}")[0] for part in string.replace("{{", "").split("{")[1:]]


class Phrase:
    """A statement, or a field of an f-string. Its methods take and return indexes of words."""

    def __init__(self, statement: Statement) -> None:
        self.indent = len(statement.indent)
        self.words = [token.text for token in statement.tokens]
        self.lines = [token.line for token in statement.tokens]
        self.parents: list[int] = []  # For each word, this is the bracket that holds it.
        self.partners: dict[int, int] = {}  # For each bracket, this is its other half.
        opened = [OUTSIDE]
        for index, word in enumerate(self.words):
            if word in CLOSERS:
                opener = opened.pop() if len(opened) > 1 else OUTSIDE
                self.partners[opener], self.partners[index] = index, opener
            self.parents.append(opened[-1])
            if word in BRACKETS:
                opened.append(index)
        for opener in opened:
            self.partners[opener] = len(self.words)

    def at(self, index: int) -> str:
        """Returns that word, or "" beyond either end."""
        return self.words[index] if 0 <= index < len(self.words) else ""

    def inside(self, opener: int, word: str) -> list[int]:
        """Returns each index of the word that is directly inside that bracket."""
        indexes = range(opener + 1, self.partners[opener])
        return [at for at in indexes if self.words[at] == word and self.parents[at] == opener]

    def follows_a_value(self, index: int) -> bool:
        """Tells whether a value comes before that bracket, as in a call or a subscript."""
        before = self.at(index - 1)
        return is_name(before) or is_string(before) or before in CLOSERS

    def end_of_value(self, start: int) -> int:
        """Returns the last word of a value such as `a.b(c)[d]`."""
        end = self.partners[start] if self.at(start) in BRACKETS else start
        while self.at(end + 1) in (".", "(", "["):
            end = end + 2 if self.at(end + 1) == "." else self.partners[end + 1]
        return end

    def arguments(self, opener: int) -> list[int]:
        """Returns the first word of each argument."""
        starts = [at + 1 for at in [opener] + self.inside(opener, ",")]
        return [start for start in starts if start < self.partners[opener]]

    def keywords(self, opener: int) -> list[str]:
        """Returns the names of the keyword arguments."""
        return [self.at(at - 1) for at in self.inside(opener, "=")]

    def is_between(self, index: int, first: str, last: str) -> bool:
        """Tells whether `first` has come before the word, and `last` has not come since."""
        marks = [word for word in self.words[:index] if word in (first, last)]
        return marks[-1:] == [first]

    def is_f_string(self, index: int) -> bool:
        return is_string(self.at(index)) and self.at(index - 1).lower() in ("f", "rf", "fr")

    def fields(self, index: int) -> "list[Phrase]":
        """Returns the code in the f-string there, with that string's line."""
        fields = fields_of(self.words[index])
        phrases = [Phrase(each) for field in fields for each in statements_of(field)]
        for phrase in phrases:
            phrase.indent, phrase.lines = self.indent, [self.lines[index]] * len(phrase.words)
        return phrases


def phrases_that_run(phrases: list[Phrase]) -> list[Phrase]:
    """Returns the phrases that run when the file is imported, with their f-strings' fields."""
    kept, guard = [], None
    for phrase in phrases:
        if guard is not None and phrase.indent > guard:
            continue
        header = "".join(phrase.words[:5]).replace("'", '"')
        is_guard = header.endswith("TYPE_CHECKING:") or header == 'if__name__=="__main__":'
        guard = phrase.indent if is_guard else None
        kept.append(phrase)
        for index, word in enumerate(phrase.words):
            if word == "f" and phrase.is_f_string(index + 1):
                kept += phrase.fields(index + 1)
    return kept
