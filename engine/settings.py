"""What an owner can change about the game itself, with the defaults."""

from engine.colors import ORANGE, SKY


class Settings:
    def __init__(self) -> None:
        self.x_color = ORANGE
        self.o_color = SKY
        self.opponent = "learner"
        self.rules = "normal"
        self.sound = "on"
        self.hint_seconds = 0
        self.think_ms = 400
        self.sleep_seconds = 180
        self.answer_seconds = 3  # to confirm forgetting. It is no setting.

    def color_of(self, side: str) -> int:
        return self.x_color if side == "X" else self.o_color
