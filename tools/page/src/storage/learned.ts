// What a child's own player has learned. Each entry has a key of its own, as each fact has, so two
// tabs that teach it never write over each other.

import { data } from "../data";
import { stored } from "./storage";

/** `time` is when the entry last changed. */
export type Learned = { rules: string; pattern: number; value: number | string; time: number };

const KEY = /^learned (\w+) (\w+)$/;

export const isPattern = (text: string) => /^\d{1,7}$/.test(text);
export const isValue = (value: unknown) => typeof value === "string" || Number.isInteger(value);

export const keyOf = (rules: string, pattern: number) => `learned ${rules} ${pattern}`;

/** Returns the key and the value under which it is stored. */
export const entryOf = ({ rules, pattern, value, time }: Learned) => [
  keyOf(rules, pattern),
  JSON.stringify([value, time]),
];

function parsed(json: string): unknown[] {
  try {
    return [...JSON.parse(json)];
  } catch {
    return [];
  }
}

/** Returns the entries of the child whose keys have that prefix. Storage can hold anything. */
export function entriesUnder(prefix: string): Learned[] {
  const entries = [...stored].flatMap(([key, json]) => {
    const [, rules, pattern] = (key.startsWith(prefix) && KEY.exec(key.slice(prefix.length))) || [];
    if (!data.rules.includes(rules) || !isPattern(pattern)) return [];
    const [value, time] = parsed(json);
    return isValue(value)
      ? ({ rules, pattern: Number(pattern), value, time: Number(time) } as Learned)
      : [];
  });
  return entries.sort((one, other) => one.pattern - other.pattern);
}
