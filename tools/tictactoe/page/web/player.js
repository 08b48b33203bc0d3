// Her own player: the text of mine.py.

import { state } from "./state.js";
import { button, download } from "./widgets.js";

const STARTER = `import random


# The squares:  0 1 2
#               3 4 5
#               6 7 8
def choose(position):
    free = position.free_squares()
    if 4 in free:
        return 4
    return random.choice(free)
`;

export const herCode = () => state.person.code ?? STARTER;

export const savePlayerButton = () =>
  button("save", "Save mine.py", () => download("mine.py", herCode()));
