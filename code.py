"""Tic-tac-toe on nine lit keys. CircuitPython runs this file at power-on."""

# On a laptop this file hides the standard `code` module, so importing it must do nothing.
if __name__ == "__main__":
    import random  # noqa: I001  (See below for the order.)

    import microcontroller

    # The small ones come first, as each import takes longer the fuller the heap is.
    from engine import events
    from hardware.keys import Keys
    from hardware.pixels import Pixels
    from hardware.startup import find_guest, fitted_parts, load_settings
    from hardware.storage import FlashMemory
    from hardware.console import Console
    from engine.toy import Toy
    from hardware.loop import Loop

    unheard: "list[events.Event]" = []  # what has happened, until the parts have heard it
    tell = unheard.append

    settings = load_settings(tell)
    keys = Keys(settings, tell)
    pixels = Pixels(settings, tell)
    parts = fitted_parts(settings, tell)  # a knob, a speaker and a display, if the board has them
    memory = FlashMemory(microcontroller.nvm, tell)
    guest = find_guest()  # the opponent `mine`, if the drive has a mine.py
    parts.append(Console(memory, has_guest=bool(guest)))
    toy = Toy(settings, memory, random.choice, tell, keys.names, keys.down, guest)
    loop = Loop(keys, toy, pixels, parts, unheard)
    loop.run()
