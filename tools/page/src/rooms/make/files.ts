// Loading a player's file, and handing one in.

import { cardsIn, sourceOf } from "../../player/cards";
import { mistakeOf, playerCode, STARTER } from "../../player/code";
import { workerForOwnPlayer } from "../../python/player_worker";
import { change, notify, rulesInPlay, state } from "../../state";
import { store } from "../../storage/people";
import { undoably } from "../../storage/undo";
import { askForName } from "../../who";
import { confirmFirst } from "../../widgets/dialog";
import { download, textOf } from "../../widgets/files";
import { t } from "../../words";
import { offerToEditor } from "./editor";

const LARGEST_FILE = 64_000;
const NOT_TEXT = /[\0\ufffd]/;
const RTF_PDF_OR_NOTEBOOK = /^({\\rtf|%PDF|{\s*"cells")/;

export async function loadPlayer(file: File) {
  // A folder that is dropped cannot be read.
  const text = await textOf(file.slice(0, LARGEST_FILE)).catch(() => "\0");
  const code = text.replace(/\r\n?/g, "\n");
  if (file.size > LARGEST_FILE || NOT_TEXT.test(code) || RTF_PDF_OR_NOTEBOOK.test(code)) {
    return notify(t("make-not-loaded", { file: file.name }));
  }
  const cards = cardsIn(code);
  if (cards) return loadCards(cards.join(" "), file.name);
  offerToEditor(code, t("make-loaded-code", { file: file.name }));
}

export function onDrop(event: DragEvent) {
  event.preventDefault();
  event.stopPropagation(); // The editor would splice the file into its code.
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length === 1) loadPlayer(files[0]);
  else notify(t("make-one-file"));
}

function loadCards(cards: string, file: string) {
  const lay = () =>
    undoably(t("make-loaded-cards", { file }), () => store({ cards, way: "cards" }));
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
  const code = playerCode();
  const file = download(`${state.person.name}.py`, code);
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
