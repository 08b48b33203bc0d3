// What the page and a worker send to each other.

import type { Message, Words } from "../words";

/** The contents of files, by path. */
export type Files = Record<string, string | Uint8Array>;
export type Start = { runtime: string; wasm: ArrayBuffer; drive: Files; heap: number };

/** With `start`, `name` is the worker's. Otherwise it is the method to call. */
export type ToWorker = { start?: Start; name: string; args: unknown[] };

/** What went wrong in a player. The first message has the values `file` and `line`. */
export type Fault = Message[];

export type News =
  | { printed: string }
  | { line: number }
  | { fatal: Fault }
  | { isOutOfMemory: true }
  | { crash: string };

/** A `problem` is one that the worker foresaw, and an `error` is Python's own message. */
export type FromWorker = { answer: unknown } | { problem: Words } | { error: string } | News;
