"""A virtual display, speaker and knob, behind CircuitPython's own module names."""

from tictactoe.common.virtual.chip import Chip, Namespace, Pin


class TileGrid:
    def __init__(self, bitmap: object, width: int, height: int, **look: object) -> None:
        self.width = width
        self.tiles = [0] * (width * height)
        self.written: list[int] = []  # since the last refresh

    def __setitem__(self, index: int, tile: int) -> None:
        if not 0 <= tile < 95:
            raise ValueError("Tile index out of bounds")
        self.tiles[index] = tile
        self.written.append(index)


class Display:
    """A display that also acts as its own bus. What it shows changes only at a refresh."""

    def __init__(self) -> None:
        self.auto_refresh = True
        self.rotation = 0
        self.brightness = 1.0
        self.root_group: list[TileGrid] = []
        self.bus = self
        self.is_on = True
        self.rows: list[str] = []
        self.widest_refresh = 0  # in characters, from the first that changed to the last

    def send(self, command: int, data: bytes) -> None:
        self.is_on = {0xAE: False, 0xAF: True}[command]

    def refresh(self) -> None:
        (grid,) = self.root_group
        text = "".join([chr(tile + 32) for tile in grid.tiles])
        self.rows = [text[at : at + grid.width] for at in range(0, len(text), grid.width)]
        if grid.written:
            span = max(grid.written) - min(grid.written) + 1
            self.widest_refresh, grid.written = max(self.widest_refresh, span), []


class PwmOut:
    def __init__(self, duty_cycle: int) -> None:
        self.duty_cycle = duty_cycle
        self.frequency = 500

    def deinit(self) -> None:
        self.duty_cycle = 0


class Encoder:
    def __init__(self) -> None:
        self.position = 0

    def deinit(self) -> None:
        self.position = 0


class Parts:
    def __init__(self, chip: Chip, display_name: str | None) -> None:
        self.display = Display() if display_name else None
        self.encoder = Encoder()
        self.outputs: dict[Pin, PwmOut] = {}
        if display_name:
            setattr(chip.modules["board"], display_name, self.display)
        self.modules = {
            "displayio": Namespace(Group=list, Palette=lambda size: [0] * size, TileGrid=TileGrid),
            "pwmio": Namespace(PWMOut=self._pwm_out),
            "rotaryio": Namespace(IncrementalEncoder=self._encoder),
            "terminalio": Namespace(FONT=Namespace(bitmap=None)),
        }

    def _pwm_out(self, pin: Pin, duty_cycle: int, variable_frequency: bool) -> PwmOut:
        pin.claim()
        return self.outputs.setdefault(pin, PwmOut(duty_cycle))

    def _encoder(self, first: Pin, second: Pin) -> Encoder:
        first.claim()
        second.claim()
        return self.encoder
