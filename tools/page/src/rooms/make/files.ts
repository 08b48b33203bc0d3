// Loading a player's file, and handing one in.

import { cardsIn, sourceOf } from "../../player/cards";
import { mistakeOf, playerCode, STARTER } from "../../player/code";
import { workerForOwnPlayer } from "../../python/player_worker";
import { change, notify, rulesInPlay, state } from "../../state";
import { store } from "../../storage/people";
import { askForName } from "../../who";
import { confirmFirst } from "../../widgets/dialog";
import { download, textOf } from "../../widgets/files";
import { t } from "../../words";
import { putInEditor } from "./editor";

const LARGEST_FILE = 64_000;
const NOT_TEXT = /[\0\ufffd]/;
const RTF_PDF_OR_NOTEBOOK = /^({\\rtf|%PDF|{\s*"cells")/;

export async function loadPlayer(file: File) {
  const code = (await textOf(file.slice(0, LARGEST_FILE))).replace(/\r\n?/g, "\n");
  if (file.size > LARGEST_FILE || NOT_TEXT.test(code) || RTF_PDF_OR_NOTEBOOK.test(code)) {
    return notify(t("make-not-loaded", { file: file.name }));
  }
  const cards = cardsIn(code);
  if (cards) return loadCards(cards.join(" "), file.name);
  putInEditor(code);
  notify(t("make-loaded-code", { file: file.name }));
}

function loadCards(cards: string, file: string) {
  function lay() {
    store({ cards, way: "cards" });
    notify(t("make-loaded-cards", { file }));
  }
  if (["", cards].includes(state.person.cards)) return lay();
  const question = {
    question: t("cards-replace-question"),
    warning: t("cards-replace-warning", { file }),
    yes: t("cards-replace-yes"),
  };
  confirmFirst(question, lay);
}

export const handIn = () => (state.person.name ? saveHandIn() : askForName(saveHandIn));

async function saveHandIn() {
  // A league skips a file whose name begins as a hidden file's does.
  const file = `${state.person.name.replace(/^[.~\s]+/, "_")}.py`;
  const code = playerCode();
  download(file, code);
  const mistake = await mistakeIn(code);
  const advice = mistake ? t("hand-in-broken", { mistake: mistake.text }) : adviceOn(code);
  notify(t("hand-in-saved", { file, advice }), { isAboutCode: Boolean(mistake) });
}

/** Returns the mistake that the editor shows, or else any in the player's first move. */
async function mistakeIn(code: string) {
  if (state.mistake?.code === code) return state.mistake;
  const worker = workerForOwnPlayer(code);
  const move = await worker.moveAfter(rulesInPlay(), "").finally(() => worker.stop());
  if (typeof move === "number") return null;
  change({ mistake: mistakeOf(move, code) });
  return state.mistake;
}

function adviceOn(code: string) {
  if (code === sourceOf([])) return t("hand-in-no-cards");
  return t(code === STARTER && state.person.cards ? "hand-in-starter" : "hand-in-ready");
}
