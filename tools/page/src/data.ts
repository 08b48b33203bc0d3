// What `tictactoe page` packed into this file. tools/tictactoe/page/contents.py makes it.

import type { Building } from "./rooms/building/data";
import { unpack } from "./unpack";

/**
 * A grid just after a move. `square` is that move, or -1 if it is not known. Where marks vanish,
 * `order` has their letters, oldest first.
 */
export type Picture = { marks: string; square: number; number: number; order: string };
export type Ending = "won" | "tied" | "lost";
export type Move = Picture & { ending: Ending };
export type Fact = Move & { book: string; pattern: number; orLater: boolean };
export type Card = { name: string; helper: string; lines: string; learns: boolean };

type Data = {
  /** These are by code, which is the name of a folder in tools/words/. */
  languages: Record<string, { name: string; tag: string; catalogue: string }>;
  /** The script of a worker, MicroPython's script, and the files that each worker is given. */
  worker: string;
  runtime: string;
  drive: Record<string, string>;
  /** The other files of the release that this page is in. */
  beside: string[];

  opponents: { name: string; color: string }[];
  rules: string[];
  topLevel: number;
  puzzles: { stars: string[]; moves: number[]; fades: boolean }[];
  facts: Record<string, Fact>;
  lucky: string[];
  cards: { all: Card[] } & Record<"opening" | "memory" | "keep" | "choose" | "closing", string>;
  building: Building;
  standIns: string[];

  secondsPerMove: number;
  mostPlayers: number;
  largestPlayer: number;
  largestFile: number;
  zip: { largest: number; mostEntries: number; codePage: string };
  memorySize: number;
  largestBackup: number;
};

export const [data, wasm]: [Data, ArrayBuffer] = await Promise.all([
  unpack("data").json(),
  unpack("wasm").arrayBuffer(),
]);

export const LETTERS = "ABCDEFGHIJKL";

/** The players that a file can meet: the toy's own opponents, and those that stand in for people. */
export const BUILT_IN = [
  ...data.opponents.map(({ name }) => name).filter((name) => name !== "mine"),
  ...data.standIns,
];

export const isStar = (fact: string) => data.facts[fact].book === "stars";
export const withoutStars = (facts: string[]) => facts.filter((fact) => !isStar(fact));
export const isCard = (name: unknown) => data.cards.all.some((card) => card.name === name);
