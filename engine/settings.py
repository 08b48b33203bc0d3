"""The settings of the game itself. hardware/ adds those of the board."""

from engine.colors import ORANGE, SKY


class Settings:
    """Starts with the defaults, which settings.toml can change."""

    def __init__(self) -> None:
        self.x_color = ORANGE
        self.o_color = SKY
        self.opponent = "learner"
        self.rules = "normal"
        self.sound = "on"
        self.hint_seconds = 0
        self.think_ms = 400
        self.sleep_seconds = 180
        self.answer_seconds = 3  # the time to confirm forgetting, which is not in settings.toml

    def color_of(self, side: str) -> int:
        return self.x_color if side == "X" else self.o_color
