"""The game, in pure Python. It knows no pins: time, randomness and presses are passed in."""

TYPE_CHECKING = False  # The board has no `typing`. A type checker reads this as True.
if TYPE_CHECKING:
    from typing import NamedTuple as NamedTuple
else:
    from collections import namedtuple

    def NamedTuple(name: str, fields: list[tuple[str, object]]) -> type:
        """Stands in for `typing.NamedTuple`.

        A tuple with no fields is false, so test for one with `is None` or `isinstance`.
        """
        return namedtuple(name, [field for field, _ in fields])
