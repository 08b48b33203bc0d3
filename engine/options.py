"""What an owner can change about the game itself, with the defaults."""

RULE_NAMES = ("normal", "vanishing")  # Each is a file in engine/, which makes its RULES.


class Options:
    def __init__(self) -> None:
        self.x_color = 0xFF6000  # Orange and blue: colour-blind players can tell them apart.
        self.o_color = 0x0060FF
        self.opponent = "learner"
        self.rules = "normal"
        self.sound = "on"
        self.hint_seconds = 0
        self.think_ms = 400
        self.sleep_seconds = 180
