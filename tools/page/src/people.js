// What each child owns: facts, code and choices. docs/page.md has the keys that they are under.
// Each fact has a key of its own, so two tabs never write over each other.

import { data, isStar } from "./data.js";
import { change, state } from "./state.js";
import { isKeeping, kept, thisTab, write } from "./storage.js";

/** @typedef {{facts: string[], newest: string[]}} Memory */
/** @typedef {{id: string, name: string, memory: Memory, code: string | undefined,
 *   opponent: string, rules: string, sound: string, level: number, best: number,
 *   cards: string, way: string, forgotten: string}} Person */

/** The time of a fact that no game here taught, so that it is never marked as new. */
export const LONG_AGO = 1;
const FIRST = ""; // Her keys are those that the page had before it had names.

/** Format 1 kept no way, so there her code stands for Python.
 * @param {string | undefined} way @param {string | undefined} code */
function wayOf(way, code) {
  if (way === undefined) return code ? "python" : "cards";
  return way === "python" ? "python" : "cards";
}

/** @param {string} id */
const prefixOf = (id) => (id === FIRST ? "" : `#${id} `);
/** @param {string} prefix */
const keysUnder = (prefix) => [...kept.keys()].filter((key) => key.startsWith(prefix));

function everyone() {
  const others = [...kept.keys()].flatMap((key) => /^#(\w+) name$/.exec(key)?.[1] ?? []);
  return [FIRST, ...others.sort()].map((id) => ({
    id,
    name: kept.get(`${prefixOf(id)}name`) ?? "",
  }));
}

/** Storage can hold anything, so only true facts count. @param {string} id */
export function memoryOf(id) {
  const prefix = `${prefixOf(id)}fact `;
  const stored = keysUnder(prefix).map((key) => key.slice(prefix.length));
  const facts = stored.filter((fact) => Object.hasOwn(data.facts, fact)).sort();
  const timeOf = (/** @type {string} */ fact) => Number(kept.get(prefix + fact)) || LONG_AGO;
  const moves = facts.filter((fact) => !isStar(fact));
  const latest = Math.max(...moves.map(timeOf));
  return { facts, newest: moves.filter((fact) => latest > LONG_AGO && timeOf(fact) === latest) };
}

/** @param {string} names */
function cardsAmong(names) {
  const isCard = (/** @type {string} */ name) => data.cards.all.some((card) => card.name === name);
  return [...new Set(names.split(" "))].filter(isCard).join(" ");
}

/** @param {string} id @returns {Person} */
function personOf(id) {
  const own = (/** @type {string} */ key) => kept.get(prefixOf(id) + key);
  const memory = memoryOf(id);
  const isSame = JSON.stringify(memory) === JSON.stringify(state.person.memory);
  return {
    id,
    name: own("name") ?? "",
    memory: isSame ? state.person.memory : memory, // So it is not drawn or sent again.
    code: own("mine.py"),
    cards: cardsAmong(own("cards") ?? ""),
    way: wayOf(own("way"), own("mine.py")),
    opponent: data.opponents.find(({ name }) => name === own("opponent"))?.name ?? "fair",
    rules: (data.rules.find(({ name }) => name === own("rules")) ?? data.rules[0]).name,
    sound: own("sound") === "off" ? "off" : "on",
    level: Number(own("level")),
    best: Number(own("best")),
    forgotten: own("forgotten") ?? "",
  };
}

/** Brings the state up to date with storage. @param {string | null | undefined} wanted */
export function refresh(wanted = state.person.id ?? thisTab.get() ?? kept.get("playing")) {
  const people = everyone();
  const { id } = people.find((each) => each.id === wanted) ?? people[0];
  thisTab.set(id);
  change({ people, person: personOf(id), isKeeping: isKeeping() });
}

/** For the child who is playing. A null removes. @param {Record<string, unknown>} values */
export function keep(values) {
  const prefix = prefixOf(state.person.id);
  write(Object.entries(values).map(([key, it]) => [prefix + key, it === null ? it : String(it)]));
  refresh();
}

/** @param {string[]} facts @param {number} learnedAt */
export function keepFacts(facts, learnedAt = Date.now()) {
  const known = new Set(state.person.memory.facts);
  const fresh = facts.filter((fact) => !known.has(fact));
  keep(Object.fromEntries(fresh.map((fact) => [`fact ${fact}`, learnedAt])));
}

/** Her facts, her stars and fair's level. */
export function dropFacts() {
  write(keysUnder(`${prefixOf(state.person.id)}fact `).map((key) => [key, null]));
  keep({ level: null, best: null, forgotten: Date.now() });
}

/** An editor that was left empty has the starter next time. */
export function dropBlankCode() {
  if (state.person.code?.trim() === "") keep({ "mine.py": null });
}

/** All but her name. */
export function dropEverything() {
  dropFacts();
  keep({ "mine.py": null, cards: null, way: null, opponent: null, rules: null, sound: null });
}

/** @param {string} id */
export function switchTo(id) {
  write([["playing", id]]);
  refresh(id);
}

/** @param {string} name */
export function addPerson(name) {
  const id = Date.now().toString(36); // They sort in the order that they came.
  write([[`${prefixOf(id)}name`, name]]);
  switchTo(id);
}

/** The first cannot go, so she only loses her name. */
export function removePerson() {
  dropEverything();
  keep({ name: null, forgotten: state.person.id === FIRST ? Date.now() : null });
}
