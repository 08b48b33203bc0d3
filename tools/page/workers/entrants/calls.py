"""Sorts out the files that a teacher has dropped, which the page has put into folders here."""

from tictactoe.common.entrants import archive, find_entrants
from tictactoe.common.messages import Message, message
from tictactoe.common.player.near_misses import located_near_misses
from tictactoe.common.player.source import source_of


class Calls:
    def paths_in_zip(self, file: str, entries: list[tuple[str, int]]) -> list[str]:
        return archive.paths_for(file, entries)

    def find(self, folders: list[str]) -> dict[str, object]:
        """Returns the players in those folders, and each path that is left out with the reason."""
        found = find_entrants(folders, lambda path: path)  # There are no links here.
        unexplained = [
            (folder, message("left-out-no-player"))
            for folder in found.without_players
            if not any(path.startswith(folder + "/") for path, _ in found.left_out)
        ]
        entrants = [
            {"name": name, "path": path, "beside": beside, "moduleHints": module_hints}
            for name, path, beside, module_hints in found.entrants
        ]
        return {"entrants": entrants, "leftOut": found.left_out + unexplained}

    def near_misses(self, name: str, text: str) -> list[Message]:
        return located_near_misses(name, source_of(text.encode()))
