"""The drawings for a builder. Each function takes a board's ID, and returns SVG source."""

from tictactoe.building.bootloader import boot_button, dragging
from tictactoe.building.circuit import shifter, wiring
from tictactoe.building.neokeys import breakouts, snap_apart

__all__ = ["boot_button", "breakouts", "dragging", "shifter", "snap_apart", "wiring"]
