"""The built-in functions that mine.py gets, so that they work as a laptop's do."""

from engine import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

_next = next  # BUILT_INS replaces the board's own `next`.


def _stable_sorted(items: "Any", key: "Any" = None, reverse: bool = False) -> "list[Any]":
    """Returns a sorted list in which ties keep their order. A board's `sorted` mixes them."""
    result: list[Any] = []
    keys: list[Any] = []
    for item in items:
        value = key(item) if key else item
        low, high = 0, len(keys)
        while low < high:
            middle = (low + high) // 2
            if keys[middle] < value if reverse else value < keys[middle]:
                high = middle
            else:
                low = middle + 1
        keys.insert(low, value)
        result.insert(low, item)
    return result


def _next_or_default(items: "Any", *default: object) -> object:
    try:
        return _next(items)
    except StopIteration:
        if default:
            return default[0]
        raise


def _format(value: object, spec: str = "") -> str:
    return ("{:" + spec + "}").format(value)


# A board's own are missing, or do less.
BUILT_INS: "dict[str, Any]" = {
    "sorted": _stable_sorted,
    "next": _next_or_default,
    "format": _format,
}
