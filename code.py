"""Tic-tac-toe on nine lit keys. CircuitPython runs this file at power-on."""


def main() -> None:
    # On a laptop this file hides the standard `code` module, so importing it must do nothing.
    import random
    import time

    import microcontroller
    from adafruit_ticks import ticks_diff, ticks_ms

    from engine.toy import Toy
    from hardware.console import Console
    from hardware.keys import Keys
    from hardware.nvm import FlashMemory
    from hardware.pins import load_settings
    from hardware.pixels import Pixels

    console = Console()
    settings = load_settings(console.say)
    keys = Keys(settings, console.say)
    pixels = Pixels(settings, console.say)
    memory = FlashMemory(microcontroller.nvm, console.say)
    toy = Toy(settings, memory, random.choice, console.say)
    toy.power_on(keys.names, keys.down)

    before = ticks_ms()
    while True:  # Nothing in here waits, or a press would be lost.
        changed = keys.scan()
        now = ticks_ms()
        toy.tick(ticks_diff(now, before))
        before = now
        for square in changed:
            toy.key(square, keys.down[square])
        if changed or pixels.is_due(now):
            pixels.show(toy.colors(), now)
        console.serve(toy, memory)
        busy = keys.settling or ticks_ms() != now
        time.sleep(0 if busy else 0.002)  # A sleep of 1 ms would spin, not idle.


if __name__ == "__main__":
    main()
