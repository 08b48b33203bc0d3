// The child's own player: its code, which is what the cards make or what is in the editor.

import memoize from "memoize-one";
import type { Fault } from "../python/protocol";
import { change, log, notify, state } from "../state";
import { Button } from "../widgets/controls";
import { download } from "../widgets/files";
import { describe, type Message, t, words } from "../words";
import { shapeOf, sourceOf, withComments } from "./cards";
import { fileOf } from "./memory";

/** The editor marks that line for as long as it holds that code. Line 0 is no line. */
export type Mistake = { code: string; line: number; text: string };

const MOST_PRINTED_LINES = 8; // that are shown beside the editor
const MOST_LINES_IN_A_RUN = 200;

const STARTER = `import random


# {code-starter-squares}
def choose(position):
    free = position.free_squares()
    if 4 in free:
        return 4
    return random.choice(free)
`;

export const starterCode = () => withComments(STARTER);
export const isStarter = (code: string) => shapeOf(code) === shapeOf(starterCode());
export const laidCards = () => state.person.cards.split(" ").filter(Boolean);
const codeOfCards = memoize((cards: string, _language: string) => sourceOf(cards.split(" ")));
export const cardsCode = () => codeOfCards(state.person.cards, state.language);
export const editorCode = () => state.person.code ?? starterCode();
export const playerCode = ({ way, cards, code } = state.person) =>
  way === "cards" ? codeOfCards(cards, state.language) : (code ?? starterCode());

export const mistakeOf = (fault: Fault, code: string): Mistake => ({
  code,
  line: Number(fault[0].values.line),
  get text() {
    return words(fault); // The language may change while the mistake shows.
  },
});

export function showFault(fault: Fault, code: string) {
  change({ mistake: mistakeOf(fault, code) });
  notify(words(fault), { isAboutCode: true });
}

export function showPrinted(line: string) {
  log(line);
  change({ printed: [...state.printed, line].slice(-MOST_PRINTED_LINES) });
}

/** Returns a function that shows the first lines that are printed in a long run of games. */
export function printer() {
  let count = 0;
  return (line: string) => count++ < MOST_LINES_IN_A_RUN && showPrinted(line);
}

export const showUnkept = (reason: Message) =>
  notify(t("code-unkept", { reason }), { isAboutCode: true });

/** Saves some code, with any memory that it uses. Returns the file's name, or "" if that failed. */
export async function saveCode(code: string, name = "mine.py") {
  try {
    return download(name, await fileOf(code));
  } catch (error) {
    notify(t("code-not-saved", { reason: describe(error) }));
    return "";
  }
}

export const SaveCodeButton = ({ code }: { code: string }) => (
  <Button icon="save" onClick={() => saveCode(code)}>
    {t("code-save", { name: "mine.py" })}
  </Button>
);
