"""Holds a memory as a plain set of facts, which is how the laptop and the page pass one around."""

from tictactoe.common.messages import Message, message

from engine import TYPE_CHECKING, NamedTuple
from engine.books import Book
from engine.games import BOOKS, STARS
from engine.memory import Memory

if TYPE_CHECKING:
    Fact = tuple[str, int]  # the name of a kind, and a pattern
    Facts = set[Fact]
else:  # MicroPython cannot subscript a type.
    Fact, Facts = tuple, set

KINDS = {kind.name: (book, kind) for book in BOOKS for kind in book.kinds}
# Each book's state is "flash", "ram" or "newer".
Contents = NamedTuple("Contents", [("states", "dict[Book, str]"), ("facts", Facts)])


def can_be_true(fact: Fact) -> bool:
    book, kind = KINDS[fact[0]]
    return book.can_be_true(kind, fact[1])


def every_fact(book: Book) -> Facts:
    """Returns all of the book's facts that can be true."""
    return set(filter(can_be_true, ((k.name, at) for k in book.kinds for at in book.patterns)))


def part_in(book: Book, facts: Facts) -> Facts:
    """Returns the facts that belong to the book."""
    return {fact for fact in facts if KINDS[fact[0]][0] is book}


def facts_of(memory: Memory) -> Facts:
    return {(name, pattern) for name in KINDS for pattern in memory.patterns(*KINDS[name])}


def teach(memory: Memory, facts: Facts) -> None:
    for name, pattern in facts:
        memory.add(*KINDS[name], pattern)


def memory_of(facts: Facts) -> Memory:
    memory = Memory()
    teach(memory, facts)
    return memory


def counted(facts: Facts) -> Message:
    """Returns a message such as "3 facts and 1 star". A person does not call a star a fact."""
    stars = len(part_in(STARS, facts))
    if stars:
        return message("memory-file-facts-and-stars", facts=len(facts) - stars, stars=stars)
    return message("memory-file-facts", facts=len(facts))
