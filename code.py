"""Tic-tac-toe on nine lit keys. CircuitPython runs this file at power-on."""

# On a laptop this file hides the standard `code` module, so importing it must do nothing.
if __name__ == "__main__":
    import random
    import time

    import microcontroller

    from engine import events
    from engine.toy import Toy
    from hardware.console import Console
    from hardware.keys import Keys
    from hardware.loop import Loop
    from hardware.nvm import FlashMemory
    from hardware.pins import load_settings
    from hardware.pixels import Pixels

    news: "list[events.Event]" = []  # what has happened in this pass
    tell = news.append
    settings = load_settings(tell)
    keys = Keys(settings, tell)
    pixels = Pixels(settings, tell)
    memory = FlashMemory(microcontroller.nvm, tell)
    toy = Toy(settings, memory, random.choice, tell, keys.names, keys.down)
    console = Console(memory)
    loop = Loop(keys, toy, pixels, [console], news)

    try:
        while True:
            try:
                time.sleep(0 if loop.step() else 0.002)  # A sleep of 1 ms would spin, not idle.
            except Exception as error:  # noqa: BLE001  (A toy must not stay lit and deaf.)
                loop.recover(error)
    finally:
        loop.stop()  # after Ctrl-C
