"""Turns a message into words, with the catalogue that the page uses too."""

from functools import cache

from fluent.runtime import FluentBundle, FluentResource

from tictactoe import PROJECT
from tictactoe.common.messages import Message

CATALOGUES = PROJECT / "tools" / "words"


def words(message: Message | list[Message] | str) -> str:
    """Returns the English for a message, or for a list of them. A string is returned as it is."""
    if isinstance(message, str):
        return message
    if isinstance(message, list):
        return " ".join(map(words, message))
    values = {
        name: value if isinstance(value, int | float) else words(value)
        for name, value in message["values"].items()
    }
    text, errors = _english().format_pattern(_english().get_message(message["code"]).value, values)
    if errors:
        raise errors[0]
    return str(text)


def catalogue(language: str = "en") -> str:
    """Returns all of a language's Fluent files as one string."""
    paths = sorted((CATALOGUES / language).glob("*.ftl"))
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


@cache
def _english() -> FluentBundle:
    bundle = FluentBundle(["en"], use_isolating=False)
    bundle.add_resource(FluentResource(catalogue()))
    return bundle
