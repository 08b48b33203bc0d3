"""Plays a transcript on the virtual board."""

from support.rig import Rig


def perform(script, on_pass=lambda rig: None):
    """Plays the script's `> ` lines, and returns them with what the console printed after each."""
    (_, seed), *steps = (line[2:].split(" ", 1) for line in script if line.startswith("> "))
    rig = Rig(seed=int(seed), boot=False)
    lines = [f"> seed {seed}"]

    def run(ms):
        end = rig.chip.now + ms
        rig.run_until(lambda: on_pass(rig) or rig.chip.now >= end)

    for verb, argument in steps:
        seen = len(rig.console)
        if verb == "wait":
            run(int(argument))
        elif verb == "type":
            rig.chip.serial.send(argument.encode() + b"\r")
            run(3000)
        else:
            for key in argument:
                rig.set_key(key, True)
                run({"press": 40, "hold": 2500, "squeeze": 5200}[verb])
                rig.set_key(key, False)
                run(1400)
        lines += [f"> {verb} {argument}", *rig.console[seen:]]
    return lines
