"""The page's buttons, as one more part of the toy. Like the console, it answers with routes."""

from engine import routes
from engine.rules import LETTERS
from engine.screens.menu import KEYS
from hardware import Part
from hardware.console.typed import WORDS

# A button sends one of the console's words, an item of the menu, or a key's letter.
ROUTES: "dict[str, routes.Route]" = {job.name: job.route for key in KEYS for job in key}
ROUTES.update(WORDS)
ROUTES.update({letter: routes.Press(key) for key, letter in enumerate(LETTERS)})


class Buttons(Part):
    IS_VITAL = True

    def __init__(self) -> None:
        self.queue: list[routes.Route] = []

    def serve(self, now: int, waiting: bool) -> "routes.Route | None":
        return self.queue.pop(0) if self.queue else None
