// Every word in the page comes through here, from the catalogue in tools/words/.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { type ComponentChild, isValidElement, type VNode } from "preact";
import { data } from "./data";

/** A code from the catalogue, and the values to fill in. Workers answer with these. */
export type Message = { code: string; values: Values };
export type Words = Message | Message[] | string;
type Values = Record<string, Words | number>;

const bundle = new FluentBundle(data.language, { useIsolating: false });
bundle.addResource(new FluentResource(data.catalogue));

export const message = (code: string, values: Values = {}): Message => ({ code, values });

/** Returns the catalogue's words for that code. */
export function t(code: string, values: Values = {}): string {
  const pattern = bundle.getMessage(code)?.value;
  if (!pattern) throw new Error(`The catalogue has no entry ${code}.`);
  const worded = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "number" ? value : words(value),
  ]);
  return bundle.formatPattern(pattern, Object.fromEntries(worded));
}

/** Returns the words for a message, or for a list of them. A string is returned as it is. */
export function words(what: Words): string {
  if (typeof what === "string") return what;
  return Array.isArray(what) ? what.map(words).join(" ") : t(what.code, what.values);
}

const SLOT = "\ue000"; // This private-use character marks where an element goes.

type ValuesOrElements = Record<string, Values[string] | VNode>;

/** Like `t`, but a value may be an element. Returns the strings and the elements, in order. */
export function withElements(code: string, values: ValuesOrElements) {
  const slotted = Object.entries(values).map(([name, value]) => [
    name,
    isValidElement(value) ? SLOT + name + SLOT : value,
  ]);
  const parts = t(code, Object.fromEntries(slotted)).split(SLOT);
  return parts.map((part, index) => (index % 2 ? (values[part] as VNode) : part));
}

/** Like `withElements`, but it also shows a name in `backticks` as code. */
export const rich = (code: string, values: ValuesOrElements = {}) =>
  withElements(code, values).flatMap((part) => (typeof part === "string" ? withCode(part) : part));

function withCode(sentence: string): ComponentChild[] {
  const parts = sentence.split("`");
  return parts.map((part, index) => (index % 2 ? <code translate={false}>{part}</code> : part));
}

export const formatNumber = new Intl.NumberFormat(data.language).format;
export const formatPercent = new Intl.NumberFormat(data.language, {
  style: "percent",
  maximumFractionDigits: 1,
}).format;

/** Returns what the page calls an opponent, a set of rules or an item of the menu. */
export const nameOf = (name: string) => t("name", { name });

/** A failure that has an entry in the catalogue. */
export class Problem extends Error {
  constructor(readonly what: Words) {
    super(words(what));
  }
}

/** Returns the words for whatever a `catch` has caught. */
export const describe = (error: unknown) => (error instanceof Error ? error.message : `${error}`);
