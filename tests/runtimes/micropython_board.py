"""Runs on MicroPython in a flashed drive. It runs code.py on the virtual chip, driven by stdin.

The arguments are the folder of the virtual chip, the nvm image, and the shortest sleep in ms.
"""

import builtins
import gc
import sys

sys.path[:] = ["", "lib", sys.argv[1]]

from chip import Chip, Namespace  # noqa: E402
from flash import Flash  # noqa: E402
from keypad import Keypad  # noqa: E402

with open(sys.argv[2], "rb") as file:
    nvm = Flash(file.read())
chip = Chip("raspberry_pi_pico", {f"GP{number}": number for number in range(17)}, nvm)
run_until = 0


def obey(command, argument):
    global run_until
    if command == "run":
        run_until = chip.now + int(argument)
    elif command in ("down", "up"):
        chip.set_switch(f"GP{2 + 'ABCDEFGHI'.index(argument)}", "GND", command == "down")
    elif command == "type":
        chip.serial.send(argument.encode() + b"\n")
    elif command == "pixels":
        print("pixels", chip.pins["GP16"].pixel_bytes.hex())
    elif command == "heap":
        gc.collect()
        print("heap", gc.mem_alloc())
    else:
        with open(sys.argv[2], "wb") as file:
            file.write(nvm.image)
        print("erases", nvm.erases)
        sys.exit()


def sleep(seconds):
    chip.advance(max(round(seconds * 1000), int(sys.argv[3])))
    for line in chip.serial.receive_lines():
        print(line)
    while chip.now >= run_until:
        command, _, argument = sys.stdin.readline().strip().partition(" ")
        obey(command, argument)


def import_and_collect(name, *arguments, plain_import=__import__):
    """Collects after each new module, as CircuitPython does. Otherwise the heap fragments."""
    is_new = name not in sys.modules
    module = plain_import(name, *arguments)
    if is_new:
        gc.collect()
    return module


builtins.__import__ = import_and_collect
sys.modules.update(chip.modules)
sys.modules["keypad"] = Keypad(chip)
sys.modules["traceback"] = Namespace(format_exception=lambda error, limit: [repr(error)])
sys.modules["time"] = Namespace(sleep=sleep)
# Choices come from the clock, so that CPython can be made to choose the same.
sys.modules["random"] = Namespace(choice=lambda moves: moves[chip.now // 7 % len(moves)])
with open("code.py") as file:
    exec(file.read(), {"__name__": "__main__"})
