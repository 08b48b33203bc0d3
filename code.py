"""Tic-tac-toe on nine lit keys. CircuitPython runs this file at power-on."""

# On a laptop this file hides the standard `code` module, so importing it must do nothing.
if __name__ == "__main__":
    import hardware.first  # noqa: F401

    # isort: split
    from engine import events
    from hardware.startup import start

    news: "list[events.Event]" = []  # what has happened, until the parts have heard it
    tell = news.append
    options, keys, pixels, parts = start(tell)  # The parts may be a knob, a speaker, a screen.
    del start  # That frees its code before the rest is loaded.

    import random
    import time

    import microcontroller

    from engine.toy import Toy
    from hardware.console import Console
    from hardware.loop import Loop
    from hardware.nvm import FlashMemory

    memory = FlashMemory(microcontroller.nvm, tell)
    toy = Toy(options, memory, random.choice, tell, keys.names, keys.down)
    console = Console(memory)
    loop = Loop(keys, toy, pixels, [console] + parts, news)

    try:
        while True:
            try:
                time.sleep(0 if loop.step() else 0.002)  # A sleep of 1 ms would spin, not idle.
            except Exception as error:  # noqa: BLE001  (A toy must not stay lit and deaf.)
                loop.recover(error)
    finally:
        loop.stop()  # after Ctrl-C
