// The child's own player: its code, which is what the cards make or what is in the editor.

import memoize from "memoize-one";
import type { Fault } from "../python/protocol";
import { change, log, notify, state } from "../state";
import { Button } from "../widgets/controls";
import { download } from "../widgets/files";
import { t, words } from "../words";
import { sourceOf, withComments } from "./cards";

/** The editor marks that line for as long as it holds that code. Line 0 is no line. */
export type Mistake = { code: string; line: number; text: string };

const MOST_PRINTED_LINES = 8; // that are shown beside the editor

export const STARTER = withComments(`import random


# {code-starter-squares}
def choose(position):
    free = position.free_squares()
    if 4 in free:
        return 4
    return random.choice(free)
`);

export const laidCards = () => state.person.cards.split(" ").filter(Boolean);
const codeOfCards = memoize((cards: string) => sourceOf(cards.split(" ")));
export const cardsCode = () => codeOfCards(state.person.cards);
export const editorCode = () => state.person.code ?? STARTER;
export const playerCode = () => (state.person.way === "cards" ? cardsCode() : editorCode());

export const mistakeOf = (fault: Fault, code: string): Mistake => ({
  code,
  line: Number(fault[0].values.line),
  text: words(fault),
});

export function showFault(fault: Fault, code: string) {
  change({ mistake: mistakeOf(fault, code) });
  notify(words(fault), { isAboutCode: true });
}

export function showPrinted(line: string) {
  log(line);
  change({ printed: [...state.printed, line].slice(-MOST_PRINTED_LINES) });
}

/** Saves some code as `name`. */
export const SaveCodeButton = ({ code, name = "mine.py" }: { code: string; name?: string }) => (
  <Button icon="save" onClick={() => download(name.replace(/(\.py)?$/, ".py"), code)}>
    {t("code-save", { name })}
  </Button>
);

/** Offers the player that is not in use too, since clearing everything loses both. */
export function SaveBothButtons() {
  const { way, code, cards } = state.person;
  return (
    <>
      <SaveCodeButton code={playerCode()} />
      {way === "cards" && code && <SaveCodeButton code={code} name={t("code-my-python")} />}
      {way === "python" && cards && <SaveCodeButton code={cardsCode()} name={t("code-my-cards")} />}
    </>
  );
}
