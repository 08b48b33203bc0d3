"""Saves a player's file together with what it has learned in the arena."""

from pathlib import Path
from typing import TYPE_CHECKING

from tictactoe.common.messages import Problem
from tictactoe.common.player import learned
from tictactoe.common.player.source import LARGEST, UNDECODED, read_start, source_of
from tictactoe.files import replace_whole, require_folder

if TYPE_CHECKING:
    from hardware.own_player.learning import Entry


class Saver:
    """Writes `target`. It takes the players' files as they are before the games."""

    def __init__(self, target: Path, files: dict[str, Path]) -> None:
        self._target = target
        self._sources = {name: source_of(read_start(str(file))) for name, file in files.items()}
        if target.suffix.lower() != ".py":
            raise Problem(f"cannot save a player as {target}: its name must end in .py.")
        if not files:
            self.require_one_learner([])
        self._require_replaceable(list(self._sources.values()))

    def require_one_learner(self, learners: list[str]) -> None:
        if not learners:
            raise Problem(
                "--save needs a player's file that learns, and neither side is one.",
                "It needs `def after_game(my_moves, ending):` and `memory = {}`.",
            )
        if len(learners) > 1:
            raise Problem(
                "--save can keep only one player, and both sides are files that learn.",
                "Train each against a player that is built in, or a file with no `after_game`.",
            )
        self._require_replaceable([self._sources[learners[0]]])

    def save(self, learner: str, rules: str, entries: "list[Entry]") -> None:
        """Replaces the entries for those rules, and keeps those for the others."""
        source = self._sources[learner]
        memories = learned.memories_in(source, learner) | {rules: dict(entries)}
        trained = learned.joined(source, memories, LARGEST)
        self._require_replaceable([source])  # It may have been edited meanwhile.
        replace_whole(self._target, trained.encode())

    def _require_replaceable(self, sources: list[str]) -> None:
        """Allows only a new file, or one that is the very player that is being trained."""
        require_folder(self._target)
        old = source_of(read_start(str(self._target))) if self._target.is_file() else ""
        if old and (old not in sources or UNDECODED in old):
            raise Problem(
                f"{self._target} holds something that saving would lose: choose another name.",
                "To train that file further, give it as the player too.",
            )
