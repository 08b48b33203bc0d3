// What each child owns: facts, code and choices. docs/page.md lists the keys that they are under.
// Each fact has a key of its own, so two tabs never write over each other.

import { data, isCard, withoutStars } from "../data";
import { change, state } from "../state";
import { t } from "../words";
import { entriesUnder, keyOf, type Learned } from "./learned";
import { askToKeep, type Entry, isAllSaved, isSaved, stored, thisTab, write } from "./storage";
import { dropUndo, dropUndoFor } from "./undo";

export type Memory = { facts: string[]; newest: string[] };
export type Person = {
  id: string;
  name: string;
  memory: Memory;
  code: string | undefined;
  cards: string;
  way: "cards" | "python";
  /** What the child's own player has learned, and the code that it had then. */
  learned: Learned[];
  learnedBy: string;
  opponent: string;
  rules: string;
  sound: "on" | "off";
  speech: "on" | "off";
  /** These are NaN until a game against fair. */
  level: number;
  best: number;
  forgotten: number;
};

/** The time given to a fact that no game here taught, so that it is never marked as new. */
export const LONG_AGO = 1;
const FIRST_ID = ""; // The first child's keys have no prefix, as in format 1.

const prefixOf = (id: string) => (id === FIRST_ID ? "" : `#${id} `);
const keysUnder = (prefix: string) => [...stored.keys()].filter((key) => key.startsWith(prefix));

export const isSameName = (one: string, other: string) => one.toLowerCase() === other.toLowerCase();

/** The child with no name is the guest, with a number if somebody has taken that as a name. */
export function displayName({ name }: { name: string }) {
  let guest = t("who-guest");
  for (let number = 2; state.people.some((each) => isSameName(each.name, guest)); number++) {
    guest = t("who-numbered-guest", { number });
  }
  return name || guest;
}

function everyone() {
  const others = [...stored.keys()].flatMap((key) => /^#(\w+) name$/.exec(key)?.[1] ?? []);
  const ids = [FIRST_ID, ...others.sort()];
  return ids.map((id) => ({ id, name: stored.get(`${prefixOf(id)}name`) ?? "" }));
}

/** Returns a person's facts. Storage can hold anything, so only the true ones count. */
export function memoryOf(id: string): Memory {
  const prefix = `${prefixOf(id)}fact `;
  const names = keysUnder(prefix).map((key) => key.slice(prefix.length));
  const facts = names.filter((fact) => Object.hasOwn(data.facts, fact)).sort();
  const timeOf = (fact: string) => Number(stored.get(prefix + fact)) || LONG_AGO;
  const moves = withoutStars(facts);
  const latest = Math.max(...moves.map(timeOf));
  return { facts, newest: moves.filter((fact) => latest > LONG_AGO && timeOf(fact) === latest) };
}

function validCards(names: string) {
  return [...new Set(names.split(" "))].filter(isCard).join(" ");
}

/** Keeps the old object if the new one is equal, so that it is not rendered or sent again. */
const unlessEqual = <Value>(old: Value, now: Value) =>
  JSON.stringify(old) === JSON.stringify(now) ? old : now;

export function personOf(id: string): Person {
  const get = (key: string) => stored.get(prefixOf(id) + key);
  // Format 1 stored no way. There, a child who has code uses Python.
  const way = get("way") ?? (get("mine.py") ? "python" : "cards");
  return {
    id,
    name: get("name") ?? "",
    memory: unlessEqual(state.person.memory, memoryOf(id)),
    code: get("mine.py"),
    cards: validCards(get("cards") ?? ""),
    way: way === "python" ? "python" : "cards",
    learned: unlessEqual(state.person.learned, entriesUnder(prefixOf(id))),
    learnedBy: get("learned by") ?? "",
    opponent: data.opponents.find(({ name }) => name === get("opponent"))?.name ?? "fair",
    rules: data.rules.find((name) => name === get("rules")) ?? data.rules[0],
    sound: get("sound") === "off" ? "off" : "on",
    speech: get("speech") === "on" ? "on" : "off",
    level: Number(get("level")),
    best: Number(get("best")),
    forgotten: Number(get("forgotten") ?? 0),
  };
}

/** Brings the state up to date with storage. */
export function refresh(
  wanted = state.person.id ?? thisTab.get("playing") ?? stored.get("playing"),
) {
  const people = everyone();
  const { id } = people.find((each) => each.id === wanted) ?? people[0];
  thisTab.set("playing", id);
  change({ people, person: personOf(id), isStorageWorking: isAllSaved() });
}

/** Stores values for the child who is playing. A null removes its key. */
export function store(values: Record<string, string | number | null>) {
  const prefix = prefixOf(state.person.id);
  const entries = Object.entries(values).map(
    ([key, value]): Entry => [prefix + key, value?.toString() ?? null],
  );
  dropUndoFor(entries);
  askToKeep();
  write(entries);
  refresh();
}

export function storeFacts(facts: string[], learnedAt = Date.now()) {
  const known = new Set(state.person.memory.facts);
  const fresh = facts.filter((fact) => !known.has(fact));
  store(Object.fromEntries(fresh.map((fact) => [`fact ${fact}`, learnedAt])));
}

/** Returns those words on facts that were added, with a warning if the browser refused any. */
export function withAnyLoss(text: string) {
  const count = keysUnder(`${prefixOf(state.person.id)}fact `).filter(
    (key) => !isSaved(key),
  ).length;
  return count ? t("memory-not-all-kept", { text, count }) : text;
}

/** Clears the facts, the stars and fair's level. */
export function clearMemory() {
  write(keysUnder(`${prefixOf(state.person.id)}fact `).map((key) => [key, null]));
  store({ level: null, best: null, forgotten: Date.now() });
}

/** An editor that was left empty has the starter next time. */
export function discardBlankCode() {
  if (state.person.code?.trim() === "") store({ "mine.py": null });
}

export function clearLearned() {
  const keys = state.person.learned.map(({ rules, pattern }) => keyOf(rules, pattern));
  store(Object.fromEntries([...keys, "learned by"].map((key) => [key, null])));
}

export function clearAllButName() {
  clearMemory();
  clearLearned();
  const keys = ["mine.py", "cards", "way", "opponent", "rules", "sound", "speech"];
  store(Object.fromEntries(keys.map((key) => [key, null])));
}

export function switchTo(id: string) {
  dropUndo();
  write([["playing", id]]);
  refresh(id);
}

export function addPerson(name: string) {
  const id = Date.now().toString(36); // These ids sort in the order that they were made.
  write([[`${prefixOf(id)}name`, name]]);
  switchTo(id);
}

/** Removes the child who is playing. The first child stays, as the guest with no name. */
export function removePerson() {
  clearAllButName();
  store({ name: null, forgotten: state.person.id === FIRST_ID ? Date.now() : null });
}
