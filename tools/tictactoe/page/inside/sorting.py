"""A `sorted` in which equal items keep their order, as on a laptop. MicroPython's mixes them."""

from engine import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

_sorted = sorted  # This Python's own, which is about to be replaced.


def stable_sorted(items: "Any", key: "Any" = None, reverse: bool = False) -> "list[Any]":
    things, way = list(items), -1 if reverse else 1
    keys = [(key(thing) if key else thing, way * at) for at, thing in enumerate(things)]
    return [things[way * at] for _, at in _sorted(keys, reverse=reverse)]
