// Her own player: its Python, which is what the cards make or what is in the editor.

import { data } from "./data.js";
import { remembered } from "./draw.js";
import { change, log, say, state } from "./state.js";
import { button, download } from "./widgets.js";

const MOST_PRINTED = 8; // lines, beside the editor

export const STARTER = `import random


# The squares:  0 1 2
#               3 4 5
#               6 7 8
def choose(position):
    free = position.free_squares()
    if 4 in free:
        return 4
    return random.choice(free)
`;

/** @param {string[]} names */
export const cardsNamed = (names) =>
  names.flatMap((name) => data.cards.all.filter((card) => card.name === name));

/** @param {string[]} names of cards, in order */
export function sourceOf(names) {
  const { opening, keep, choose, closing } = data.cards;
  const cards = cardsNamed(names);
  const helpers = cards.length ? [keep, ...cards.map((card) => card.helper)] : [];
  return [opening, ...helpers, choose, ...cards.map((card) => card.lines), closing].join("");
}

/** The cards that make just that source, or null. @param {string} source */
export function cardsIn(source) {
  const placeOf = (/** @type {{lines: string}} */ card) => source.indexOf(card.lines);
  const found = data.cards.all.filter((card) => placeOf(card) >= 0);
  const names = found.sort((one, other) => placeOf(one) - placeOf(other)).map(({ name }) => name);
  return sourceOf(names).trim() === source.trim() ? names : null;
}

export const herCards = () => state.person.cards.split(" ").filter(Boolean);
const madeBy = remembered((/** @type {string} */ cards) => sourceOf(cards.split(" ")));
export const cardsCode = () => madeBy(state.person.cards);
export const editorsCode = () => state.person.code ?? STARTER;
export const herCode = () => (state.person.way === "cards" ? cardsCode() : editorsCode());

/** The editor marks its line, until the code changes. @param {string} text */
export function tellTrouble(text, code = herCode()) {
  if (text.startsWith("mine.py")) change({ mistake: { code, text } });
  say(text);
}

/** @param {string} line */
export function showPrinted(line) {
  log(line);
  change({ printed: [...state.printed, line].slice(-MOST_PRINTED) });
}

export const savePlayerButton = () =>
  button("save", "Save mine.py", () => download("mine.py", herCode()));

/** Before all is cleared: the one that she is not using would go too. */
export function saveBothButtons() {
  const { way, code, cards } = state.person;
  const [other, name] = way === "cards" ? [code, "my Python"] : [cards && cardsCode(), "my cards"];
  const saveOther = other && button("save", `Save ${name}`, () => download(`${name}.py`, other));
  return [savePlayerButton(), saveOther];
}
