// The memory of the child's own player: keeping what it learns, and putting that in its file.

import { data } from "../data";
import type { Entry, PlayerWorker } from "../python/player_worker";
import { state } from "../state";
import { entryOf, keyOf } from "../storage/learned";
import { LONG_AGO, type Person, store } from "../storage/people";
import { shapeOf } from "./cards";
import { askTutor } from "./tutor";

export type Memories = Record<string, Entry[]>; // by the rules' name

/** Tells whether the code has `after_game`, outside its comments. */
export const learns = (code: string) => /^[^#\n]*\bafter_game\b/m.test(code);

export const learnedUnder = (rules: string, person = state.person) =>
  person.learned.filter((entry) => entry.rules === rules);

function memoriesOf(person: Person): Memories {
  const entriesOf = (rules: string) =>
    learnedUnder(rules, person).map((at): Entry => [at.pattern, at.value]);
  return Object.fromEntries(data.rules.map((rules) => [rules, entriesOf(rules)]));
}

export const hasMemory = (code: string) => learns(code) && state.person.learned.length > 0;

/** Tells whether other code learned the memory, so that it may not fit this. */
export const isMemoryInDoubt = (code: string) =>
  state.person.learned.length > 0 && shapeOf(code) !== shapeOf(state.person.learnedBy);

/** Returns the file to play, save or hand in: the code, and then any memory that it uses. */
export const fileOf = async (code: string, person = state.person) =>
  learns(code) ? askTutor<string>("join", code, memoriesOf(person)) : code;

/** Takes a file apart. `name` is for the message about a damaged line. */
export const partsOf = (source: string, name: string) =>
  askTutor<{ code: string; memories: Memories }>("split", source, name);

function storeEntries(code: string, rules: string, entries: Entry[], time: number) {
  const values = entries.map(([pattern, value]) => entryOf({ rules, pattern, value, time }));
  if (!values.length) return;
  if (!state.person.learned.length) values.push(["learned by", code]);
  // A memory that two players have written in may fit neither.
  else if (isMemoryInDoubt(code)) values.push(["learned by", ""]);
  store(Object.fromEntries(values));
}

/** Adds the memories from a file that has that code. */
export function addMemories(code: string, added: Memories) {
  for (const [rules, entries] of Object.entries(added))
    storeEntries(code, rules, entries, LONG_AGO);
}

/** Stores what a running player has learned since it was last asked, or returns why it cannot. */
export async function keepLearning(worker: PlayerWorker, code: string, rules: string) {
  const { id } = state.person;
  const changes = await worker.changes(rules);
  if (!("changed" in changes)) return changes;
  if (id !== state.person.id) return;
  storeEntries(code, rules, changes.changed, Date.now());
  store(Object.fromEntries(changes.removed.map((pattern) => [keyOf(rules, pattern), null])));
}
