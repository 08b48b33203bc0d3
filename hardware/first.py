"""Two things to do before anything else is loaded. Importing this file does them."""

import board

# Until a little screen is ours, each scrap of the console on it would cost 40 ms.
_display = getattr(board, "DISPLAY", None)
if _display and hasattr(_display, "auto_refresh"):
    _display.auto_refresh = False

# The heap grows in pieces, and a collection tries each piece for every word that it reads.
# One large piece is much quicker than four. Shrunk, this list holds it while we load.
for size in (34_000, 24_000):
    try:
        _anchor = [None] * size
        _anchor.clear()
        _anchor += [None] * 8  # A piece with only its first block in use is taken for empty.
        break
    except MemoryError:
        pass
