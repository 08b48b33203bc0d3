"""Players that learn, for the tests of the toy. Their lines are written without the product."""

import json

# It plays the first square that won before, or else the first that it knows nothing about.
LEARNER = """memory = {}
def choose(position):
    rank = lambda square: {"won": 0, None: 1}.get(memory.get(position.play(square).pattern), 2)
    return min(position.free_squares(), key=rank)
def after_game(my_moves, ending):
    for position in my_moves:
        memory[position.pattern] = ending
"""
# It leaves almost no heap and carries on, so the firmware is the one that runs out.
HOARDER = """hoard = None
def choose(position):
    global hoard
    try:
        while True:
            hoard = (hoard, 0)
    except MemoryError:
        hoard = hoard[0][0][0][0]
    return 4 if position.turn == "X" else 0
"""


def trained(code=LEARNER, **memories):
    """Returns the code, and then a dict's entries for each set of rules that is named."""
    lines = []
    for rules, memory in memories.items():
        pairs = sorted(memory.items())
        for start in range(0, len(pairs), 12):
            table = json.dumps(pairs[start : start + 12], separators=(",", ":"))
            lines.append(f"# learned {rules} {table}\n")
    return code + "".join(lines)
