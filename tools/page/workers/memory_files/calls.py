"""Saves and loads a memory file, with the code that the laptop uses."""

from page.workers import board  # noqa: F401  (It installs the modules that the firmware imports.)

# isort: split
from tictactoe.common.memory.backup import LARGEST, facts_in_backup, version_of
from tictactoe.common.memory.facts import counted
from tictactoe.common.memory.file_store import FileStore, is_blank_or_ours
from tictactoe.common.memory.names import facts_named, names_of
from tictactoe.common.messages import Problem, message
from tictactoe.common.virtual.flash import SECTOR, Flash

from hardware.storage import NEWER


class Calls:
    def save(self, facts: list[str]) -> list[int]:
        flash = Flash()
        FileStore(flash).add(facts_named(facts))
        return list(flash.image)

    def load(
        self, name: str, size: int, start: list[int], text: str, known: list[str]
    ) -> dict[str, object]:
        """Returns the facts in a file that are not yet `known`, their count, and any damage.

        The file may be an nvm image or a backup, so its start comes both as bytes and as text.
        """
        flash, damage = Flash(bytes(start)), []
        if version_of(text):
            if size > LARGEST:
                raise Problem(message("backup-too-large", file=name, bytes=LARGEST))
            facts = facts_in_backup(text, name)
        elif len(flash) == SECTOR and is_blank_or_ours(flash):
            store = FileStore(flash)
            held = store.read()
            if NEWER in held.states.values():
                raise Problem(message("memory-file-newer", file=name))
            facts, damage = held.facts, store.damage()
            if not (facts or damage):
                raise Problem(message("memory-file-blank", file=name))
        else:
            raise Problem(message("memory-file-unknown", file=name))
        new = facts - facts_named(known)
        return {"facts": names_of(new), "count": counted(new), "damage": damage}
