"""Keys wired as a diode matrix, anodes on the rows."""

from digitalio import DigitalInOut, DriveMode

from hardware.pins import pulled_up, require_pin


class Crossing:
    """Reads like a pin with a switch to ground: low while its key is down."""

    def __init__(self, row: DigitalInOut, column: DigitalInOut) -> None:
        self._row = row
        self._column = column

    @property
    def value(self) -> bool:
        self._column.value = False
        value = self._row.value
        self._column.value = True
        return value


def crossings(row_names: list[str], column_names: list[str]) -> list[Crossing]:
    columns = [DigitalInOut(require_pin(name)) for name in column_names]
    for column in columns:
        column.switch_to_output(True, DriveMode.OPEN_DRAIN)  # A missing diode then shorts nothing.
    return [Crossing(row, column) for row in map(pulled_up, row_names) for column in columns]
