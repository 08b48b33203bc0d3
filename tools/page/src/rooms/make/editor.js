// Python: the editor, what is wrong with its code, and a short reference.

import { data } from "../../data.js";
import { h } from "../../draw.js";
import { keep } from "../../people.js";
import { cardsIn, editorsCode, STARTER } from "../../player.js";
import { change, say, state } from "../../state.js";
import { button, confirmFirst, download, panel, row } from "../../widgets.js";
import { plainBox } from "./plain_box.js";
import { REFERENCE } from "./reference.js";
import { check } from "./tutor.js";

/** What CodeMirror and the plain box both are. `replace` can be undone.
 * @typedef {{element: HTMLElement, replace(text: string): void, undo(): void,
 *   mark(line: number): void, reveal(line: number): void}} Editor */
/** @typedef {(text: string, onChange: (text: string, isPasted: boolean) => void) => Editor} Maker */

const TELLS_A_MISTAKE = /^mine\.py|cannot play yet/;
const TYPING_MS = 800; // A line that is half typed is no mistake yet.

/** @type {Maker | undefined} */
let makeEditor = data.hasCodeMirror ? undefined : plainBox;
/** @type {{editor: Editor, owner: string, code: string} | undefined} */
let open;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let typing;
/** @type {string | undefined} */
let arriving;
/** What was found when the editor last scrolled to a mistake. @type {unknown[]} */
let revealed = [];

/** @param {string} code @param {boolean} isPasted */
function onChange(code, isPasted) {
  if (open) open.code = code;
  keep({ "mine.py": code, way: "python" });
  if (TELLS_A_MISTAKE.test(state.notice.text)) say("");
  clearTimeout(typing);
  if (isPasted) mend();
  else typing = setTimeout(() => check(editorsCode()), TYPING_MS);
}

async function mend() {
  const { code, mended, mistake } = await check(editorsCode());
  if (code !== editorsCode() || mended === code) return;
  open?.editor.replace(mended);
  if (mistake) say(`Mended: ${mistake.replace("mine.py, ", "")}`);
}

/** The one that was found by reading, or else by running. */
function mistake() {
  const found = [state.check && { ...state.check, text: state.check.mistake }, state.mistake];
  return found.find((each) => each?.text && each.code === editorsCode())?.text ?? "";
}

/** It is made anew for code from elsewhere, so that Undo never mixes two versions.
 * @param {HTMLElement} place */
function placeEditor(place) {
  if (!makeEditor) {
    import("./code_mirror.js").then(({ codeMirror }) => {
      makeEditor = codeMirror;
      change({});
    });
    return;
  }
  const [owner, code] = [state.person.id, editorsCode()];
  if (open?.owner !== owner || open.code !== code) {
    open = { editor: makeEditor(code, onChange), owner, code };
    check(code);
  }
  if (!place.contains(open.editor.element)) place.replaceChildren(open.editor.element);
  queueMicrotask(takeWhatArrived);
  markTheMistake(open.editor);
}

/** It scrolls once to each new finding, but never away from what is being typed.
 * @param {Editor} editor */
function markTheMistake(editor) {
  const line = Number(/^mine\.py, line (\d+)/.exec(mistake())?.[1] ?? 0);
  const findings = [state.check, state.mistake, editor];
  const isNew = findings.some((each, at) => each !== revealed[at]);
  const isTyping = editor.element.contains(document.activeElement);
  revealed = findings;
  editor.mark(line);
  if (line && isNew && !isTyping) requestAnimationFrame(() => editor.reveal(line));
}

/** The next child must not reach it by Undo. */
export function closeEditor() {
  open = arriving = undefined;
}

/** So that it can be undone, it waits until the editor is there. @param {string} code */
export function putInTheEditor(code) {
  arriving = code;
  keep({ way: "python" });
}

export const showTheEditor = () => open?.editor.element.scrollIntoView({ block: "center" });

function takeWhatArrived() {
  if (arriving === undefined || !open) return;
  open.editor.replace(arriving);
  arriving = undefined;
  showTheEditor();
  mend();
}

/** It asks first, if she has written anything. @param {string} code */
export function moveIntoTheEditor(code) {
  const old = editorsCode();
  if (!old.trim() || old === STARTER || old === code || cardsIn(old)) return putInTheEditor(code);
  const words = {
    question: "Replace your Python?",
    warning: "The editor has code that you wrote. You can save it first.",
    yes: "Yes, replace it",
    offers: [button("save", "Save mine.py", () => download("mine.py", old))],
  };
  confirmFirst(words, () => putInTheEditor(code));
}

function findings() {
  const found = state.check?.code === editorsCode() ? state.check : null;
  const canMend = found?.mistake && found.mended !== found.code;
  return h(
    "div.findings",
    { role: "status" },
    mistake() && h("p.mistake", {}, mistake()),
    canMend && button("won", "Mend it", mend),
    found?.lacks.map((lack) => h("p", {}, `On a real toy: ${lack}`)) ?? [],
  );
}

function reference() {
  const items = REFERENCE.flatMap(([use, gives]) => [
    h("dt", { translate: "no" }, `position.${use}`),
    h("dd", {}, gives),
  ]);
  return h(
    "div",
    {},
    h("h3", {}, "What position has"),
    h("dl", {}, items),
    h("p", {}, "choose must return a free square: 0 to 8, or a letter from A to I."),
  );
}

export function editorView() {
  const editor = h(
    "div",
    {},
    h("div.editor", { translate: "no", drawn: placeEditor }),
    h("p", { id: "way-out" }, "Tab indents. To leave the editor, press Esc and then Tab."),
    findings(),
    row(
      button("undo", "Undo", () => open?.editor.undo()),
      button("", "Bring back the starter", () => moveIntoTheEditor(STARTER)),
    ),
  );
  return panel("Write a player", h("div.bench.writing", {}, editor, reference()));
}
