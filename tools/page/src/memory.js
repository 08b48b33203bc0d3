// The memory that the toy plays with, which is hers or a copy. Saving, loading and forgetting hers.

import { data, isStar } from "./data.js";
import { remembered } from "./draw.js";
import { dropFacts, keepFacts, LONG_AGO } from "./people.js";
import { Python, using } from "./python.js";
import { change, say, state } from "./state.js";
import { button, confirmFirst, download, loadButton, textOf } from "./widgets.js";

export const memoryInPlay = () => state.copies[state.copy] ?? state.person.memory;

const withHerStars = remembered((/** @type {string[]} */ facts, /** @type {string[]} */ hers) => [
  ...facts.filter((fact) => !isStar(fact)),
  ...hers.filter(isStar),
]);
export const factsInPlay = () => withHerStars(memoryInPlay().facts, state.person.memory.facts);

/** A star is always her own. @param {string[]} facts @param {string} copy that learned them */
export function takeIn(facts, copy) {
  const moves = facts.filter((fact) => !isStar(fact));
  keepFacts(copy ? facts.filter(isStar) : facts);
  const known = state.copies[copy]?.facts;
  if (known && moves.length) setCopy(copy, [...known, ...moves], moves);
}

/** @param {string} name @param {string[]} facts @param {string[]} newest */
export function setCopy(name, facts, newest = []) {
  change({ copies: { ...state.copies, [name]: { facts, newest } } });
}

/** All that was made from her memory, or said about it. Training stops when it finds itself gone. */
export function dropWhatCameOfIt() {
  change({ copy: "", copies: {}, training: null, thoughts: [], lesson: null, dialog: null });
}

function forgetHers() {
  dropFacts();
  dropWhatCameOfIt();
  say("It has forgotten everything.");
}

/** The toy was told to, by its own keys or its console. @param {string} copy that it had */
export function forgetOnTheToy(copy) {
  if (!copy) return forgetHers();
  dropWhatCameOfIt();
  say("Only the copy forgot. Your own learner and your stars are still there.");
}

/** It has a Python of its own, as a player may be keeping the toy's busy.
 * @param {string} name @param {unknown[]} args */
const askFiles = (name, ...args) =>
  using(new Python("files"), (files) => files.call(name, ...args));

export async function saveMemory() {
  const { name, memory } = state.person;
  try {
    download(`${name || "memory"}.bin`, Uint8Array.from(await askFiles("save", memory.facts)));
  } catch (error) {
    say(`The memory was not saved. ${/** @type {Error} */ (error).message}`);
  }
}

/** @param {File} file */
async function loadMemory(file) {
  const { id, memory } = state.person;
  try {
    const start = [...new Uint8Array(await file.slice(0, data.memorySize + 1).arrayBuffer())];
    const text = file.size > data.largestBackup ? "" : await textOf(file);
    const { facts, count, damage } = await askFiles("load", file.name, start, text, memory.facts);
    if (id !== state.person.id) throw new Error("Somebody else is playing now.");
    keepFacts(facts, LONG_AGO);
    const warning = damage.length ? ` That file is damaged: ${damage.join("; ")}.` : "";
    say(`Added ${count} from ${file.name}. All that it knew is still there.${warning}`);
  } catch (error) {
    say(`Nothing was loaded. ${/** @type {Error} */ (error).message}`);
  }
}

export const saveMemoryButton = () => button("save", "Save memory", saveMemory);
export const loadMemoryButton = () => loadButton("Load memory", loadMemory);

export function forgetButton(/** @type {() => void} */ afterwards) {
  const words = {
    question: "Forget everything?",
    warning: "All that it has learned will be gone, and so will your stars. You can save first.",
    yes: "Yes, forget",
    offers: [saveMemoryButton()],
  };
  return button("forget", "Forget", () =>
    confirmFirst(words, () => {
      forgetHers();
      afterwards();
    }),
  );
}
