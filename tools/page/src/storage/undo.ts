// Keeps the way back from the last thing that was taken away, until the next change.

import { change, clearNotice, notify, state } from "../state";
import { type Entry, stored, thisTab, write } from "./storage";

type Value = string | null;
/** `text` says what was done, and `id` to whom. */
export type Undo = { text: string; id: string; edits: [key: string, old: Value, now: Value][] };

/** These keys hold none of a child's work, and merely looking around changes most of them. */
const CHOICES = /^(#\w+ )?(way|opponent|rules|sound|speech|forgotten)$/;

const current = (key: string) => stored.get(key) ?? null;

function setUndo(undo: Undo | null) {
  thisTab.set("undo", JSON.stringify(undo));
  change({ undo, isUndoExplained: true });
}

export const recallUndo = () => change({ undo: JSON.parse(thisTab.get("undo") || "null") });

export function dropUndo() {
  if (state.undo) setUndo(null);
}

/** Ends any undo if writing those entries changes the child's work. */
export function dropUndoFor(entries: Entry[]) {
  if (entries.some(([key, value]) => !CHOICES.test(key) && value !== current(key))) dropUndo();
}

/** Runs an action that changes what is stored, and then offers to undo it. */
export function undoably(text: string, action: () => void) {
  const [old, { id }] = [new Map(stored), state.person];
  action();
  const keys = [...new Set([...old.keys(), ...stored.keys()])];
  const edited = keys.filter((key) => old.get(key) !== stored.get(key));
  clearNotice();
  // Forgetting twice must not cost the way back from the first time.
  if (state.undo && edited.every((key) => CHOICES.test(key))) return notify(text);
  setUndo({ text, id, edits: edited.map((key) => [key, old.get(key) ?? null, current(key)]) });
}

/** Puts the old values back, except where another tab has stored something since. */
export function restore({ edits }: Undo) {
  write(edits.filter(([key, , now]) => current(key) === now).map(([key, old]) => [key, old]));
  dropUndo();
}

/** Tells whether undoing would change the child's key of that name. */
export const wouldUndo = (name: string) =>
  state.undo?.edits.some(([key]) => key.replace(/^#\w+ /, "") === name);
