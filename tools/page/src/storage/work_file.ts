// The file that "Save my work" gives. docs/page.md describes it.

import { data, isCard } from "../data";
import { message, Problem } from "../words";
import { isPattern, isValue } from "./learned";
import type { Person } from "./people";

const FORMAT = "tictactoe work";
const VERSION = 1;
const LONGEST_STORED_NAME = 100; // The format allows more than can be typed.
/** A browser stores about 5 MB, so no file that the page gave is larger than this. */
export const LARGEST_WORK = 8_000_000;

export type Work = ReturnType<typeof workOf>;

const levelOrNull = (level: number) => (Number.isInteger(level) ? level : null);

export function workOf(person: Person) {
  const { name, opponent, rules, sound, speech, way, learnedBy } = person;
  const learned: Record<string, Record<string, number | string>> = {};
  for (const entry of person.learned) {
    learned[entry.rules] ??= {};
    learned[entry.rules][entry.pattern] = entry.value;
  }
  return {
    name,
    level: levelOrNull(person.level),
    best: levelOrNull(person.best),
    opponent,
    rules,
    sound,
    speech,
    way,
    cards: person.cards.split(" ").filter(Boolean),
    code: person.code ?? null,
    facts: person.memory.facts,
    learned,
    learnedBy,
  };
}

/** The text is all ASCII, so an editor or a mail that changes its encoding cannot spoil it. */
export function textOfWork(work: Work) {
  const json = JSON.stringify({ format: FORMAT, version: VERSION, ...work }, null, 1);
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${json.replace(/[^\n -~]/g, escaped)}\n`;
}

type Check = (value: unknown) => boolean;

const isText = (value: unknown) => typeof value === "string";
const isLevel: Check = (value) => value === null || typeof value === "number";
const isFact: Check = (value) => isText(value) && Object.hasOwn(data.facts, value);

function oneOf(allowed: unknown[]): Check {
  return (value) => allowed.includes(value);
}

function listOf(isItem: Check): Check {
  return (value) => Array.isArray(value) && value.every(isItem);
}

function tableOf(isKey: (key: string) => boolean, isItem: Check): Check {
  return (value) =>
    value?.constructor === Object &&
    Object.entries(value).every(([key, item]) => isKey(key) && isItem(item));
}

const isMemory = tableOf(isPattern, isValue);

const CHECKS: Record<keyof Work, Check> = {
  name: (value) => isText(value) && value.length <= LONGEST_STORED_NAME,
  level: isLevel,
  best: isLevel,
  opponent: oneOf(data.opponents.map(({ name }) => name)),
  rules: oneOf(data.rules),
  sound: oneOf(["on", "off"]),
  speech: oneOf(["on", "off"]),
  way: oneOf(["cards", "python"]),
  cards: listOf(isCard),
  code: (value) => value === null || isText(value),
  facts: listOf(isFact),
  learned: tableOf(oneOf(data.rules), isMemory),
  learnedBy: isText,
};

/** Tells whether that text was meant as a file of work, even if it is now damaged. */
export const isWork = (text: string) => new RegExp(`format\\W+${FORMAT}`).test(text);

/** Returns the work in a file's text. It throws a Problem unless every part is sound. */
export function workIn(text: string, file: string): Work {
  const damaged = new Problem(message("work-damaged", { file }));
  let found: Record<string, unknown>;
  try {
    found = { ...JSON.parse(text) };
  } catch {
    throw damaged;
  }
  if (Number(found.version) > VERSION) throw new Problem(message("work-newer", { file }));
  const isSound = Object.entries(CHECKS).every(([part, check]) => check(found[part]));
  if (found.version !== VERSION || !isSound) throw damaged;
  return found as Work;
}
