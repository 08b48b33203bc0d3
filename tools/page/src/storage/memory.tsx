// The memory that the toy plays with, which is the child's own or a copy. Saving, loading and
// forgetting the child's own.

import memoize from "memoize-one";
import { data, isStar, withoutStars } from "../data";
import { Python, using } from "../python/python";
import { change, notify, state } from "../state";
import { Button } from "../widgets/controls";
import { confirmFirst } from "../widgets/dialog";
import { download, textOf } from "../widgets/files";
import { describe, type Message, t, words } from "../words";
import { clearMemory, displayName, LONG_AGO, type Memory, storeFacts, withAnyLoss } from "./people";
import { SaveWorkButton } from "./save_work";
import { undoably } from "./undo";

/** A copy is played only under the rules that it was made for. */
export type Copy = Memory & { rules: string };

export const memoryInPlay = () => state.copies[state.copy] ?? state.person.memory;

const withOwnStars = memoize((facts: string[], own: string[]) => [
  ...withoutStars(facts),
  ...own.filter(isStar),
]);
export const factsInPlay = () => withOwnStars(memoryInPlay().facts, state.person.memory.facts);

/** Adds facts to the memory that learned them. A star always goes to the child's own. */
export function addLearned(facts: string[], copy: string) {
  const moves = withoutStars(facts);
  storeFacts(copy ? facts.filter(isStar) : facts);
  const old = state.copies[copy];
  if (old && moves.length) setCopy(copy, old.rules, [...old.facts, ...moves], moves);
}

export function setCopy(name: string, rules: string, facts: string[], newest: string[] = []) {
  change({ copies: { ...state.copies, [name]: { rules, facts, newest } } });
}

export function leaveCopyUnless(rules: string) {
  if (state.copy && state.copies[state.copy].rules !== rules) change({ copy: "" });
}

/** Discards all that was made from a memory, or said about it. This also stops any training. */
export function discardCopiesAndLessons() {
  change({ copy: "", copies: {}, training: null, thoughts: [], lesson: null, dialog: null });
}

/** Forgets the child's own memory or, if the toy was playing with a copy, only the copies. */
export function forget(copy = "") {
  discardCopiesAndLessons();
  if (copy) notify(t("memory-copy-forgotten"));
  else undoably(t("memory-forgotten"), clearMemory);
}

/** This starts a worker of its own, as a player may be keeping the toy's busy. */
const callWorker = <Answer,>(name: string, ...args: unknown[]) =>
  using(new Python("memory_files"), (python) => python.call<Answer>(name, ...args));

async function saveMemory() {
  const { name, memory } = state.person;
  try {
    const bytes = Uint8Array.from(await callWorker<number[]>("save", memory.facts));
    download(`${name || t("memory-default-file")}.bin`, bytes);
  } catch (error) {
    notify(t("memory-not-saved", { reason: describe(error) }));
  }
}

type Loaded = { facts: string[]; count: Message; damage: Message[] };

/** Adds the facts in a memory file or a backup. It throws if the file is neither. */
export async function loadMemory(file: File) {
  const { id, memory } = state.person;
  const start = [...new Uint8Array(await file.slice(0, data.memorySize + 1).arrayBuffer())];
  const text = await textOf(file.slice(0, data.largestBackup));
  const loaded = await callWorker<Loaded>("load", file.name, file.size, start, text, memory.facts);
  if (id !== state.person.id) throw new Error(t("memory-somebody-else"));
  storeFacts(loaded.facts, LONG_AGO);
  const damage = loaded.damage.map(words).join("; ");
  const values = { count: loaded.count, file: file.name, damage };
  notify(withAnyLoss(t(damage ? "memory-loaded-damaged" : "memory-loaded", values)));
}

export const SaveMemoryButton = () => (
  <Button icon="save" onClick={saveMemory}>
    {t("memory-save")}
  </Button>
);

export function ForgetButton({ afterwards }: { afterwards(): void }) {
  function ask() {
    const question = {
      question: t("memory-forget-question"),
      warning: t("memory-forget-warning", { name: displayName(state.person) }),
      yes: t("memory-forget-yes"),
      offers: <SaveWorkButton />,
    };
    confirmFirst(question, () => {
      forget();
      afterwards();
    });
  }
  return (
    <Button icon="forget" onClick={ask}>
      {t("memory-forget")}
    </Button>
  );
}
