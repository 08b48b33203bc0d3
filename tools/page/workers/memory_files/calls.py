"""Save and Load, by the laptop's own code."""

from page.workers import board  # noqa: F401  (It must be first.)

# isort: split
from tictactoe.common.memory.backup import facts_in_backup, version_of
from tictactoe.common.memory.facts import counted
from tictactoe.common.memory.file_store import FileStore, is_blank_or_ours
from tictactoe.common.memory.names import facts_named, names_of
from tictactoe.common.messages import Problem
from tictactoe.common.virtual.flash import SECTOR, Flash

from hardware.storage import CURE, NEWER


class Calls:
    def save(self, facts: list[str]) -> list[int]:
        flash = Flash()
        FileStore(flash).add(facts_named(facts))
        return list(flash.image)

    def load(self, name: str, start: list[int], text: str, known: list[str]) -> dict[str, object]:
        """The file comes both as its first bytes and as text. Gives what is new in it."""
        flash, warnings = Flash(bytes(start)), []
        if version_of(text):
            facts = facts_in_backup(text, name)
        elif len(flash) == SECTOR and is_blank_or_ours(flash):
            store = FileStore(flash)
            held = store.read()
            if NEWER in held.states.values():
                raise Problem(f"{name} is from a newer toy than this page.")
            facts, warnings = held.facts, store.warnings
        else:
            raise Problem(f"{name} is not a memory of this toy, nor a backup of one.")
        fresh = facts - facts_named(known)
        # The cure is for the toy that the file came from.
        damage = [each.replace("warning ", "").replace(": " + CURE, "") for each in warnings]
        return {"facts": names_of(fresh), "count": counted(fresh), "damage": damage}
