"""What an owner can change about the game itself, with the defaults."""


class Options:
    x_color = 0xFF6000  # Orange and blue: colour-blind players can tell them apart.
    o_color = 0x0060FF
    opponent = "learner"
    think_ms = 400
    sleep_seconds = 180
