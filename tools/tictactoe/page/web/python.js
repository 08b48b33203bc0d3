// One MicroPython in a worker. Calls wait their turn, and any can be cut short.

import { data, wasm } from "./data.js";

const SCRIPT = URL.createObjectURL(new Blob([data.worker], { type: "text/javascript" }));
// A move's time is counted in ticks, so that a frozen tab or a closed lid adds only one.
const TICK_MS = 100;
const TOO_SLOW = `it was stopped after ${data.patience} s on one move.`;

/** Its message is empty if the page stopped it. `culprit` is the player that did, if one did. */
export class Stopped extends Error {
  culprit = "";
}

export class Python {
  #worker = new Worker(SCRIPT);
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {{resolve(answer: unknown): void, reject(error: Error): void} | undefined} */
  #asking;
  /** @type {Stopped | undefined} */
  #stopped;
  /** Of the player that is running, with the line of the loop that it was last in. */
  #move = { thinker: "", line: 0, ticks: 0 };
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #ticker;
  #onPrinted;

  /** @param {string} module in inside/ @param {unknown[]} args for its class `Calls`
   * @param {{files?: Record<string, Uint8Array>, onPrinted?: (line: string) => void}} options */
  constructor(module, args = [], { files, onPrinted } = {}) {
    this.#onPrinted = onPrinted;
    this.#worker.onerror = ({ message }) => this.#hear({ crash: message });
    this.#worker.onmessage = ({ data: reply }) => this.#hear(reply);
    const start = { runtime: data.runtime, drive: { ...data.drive, ...files }, wasm, module };
    this.#ask({ start, args }).catch((error) => this.stop(error.message));
  }

  /** Whether a player is running. */
  get isThinking() {
    return this.#move.thinker !== "";
  }

  /** @param {string} name @param {unknown[]} args @returns {Promise<any>} */
  call(name, ...args) {
    return this.#ask({ name, args });
  }

  stop(reason = "", culprit = "") {
    this.#stopped ??= Object.assign(new Stopped(reason), { culprit });
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#move.thinker = "";
    clearInterval(this.#ticker);
    this.#asking?.reject(this.#stopped);
  }

  /** @param {object} message */
  #ask(message) {
    const send = () =>
      new Promise((resolve, reject) => {
        if (this.#stopped) throw this.#stopped;
        this.#asking = { resolve, reject };
        this.#worker.postMessage(message);
      });
    const answer = this.#queue.then(send);
    this.#queue = answer.catch(() => {});
    return answer;
  }

  /** @param {any} reply */
  #hear(reply) {
    if ("thinker" in reply) {
      this.#move = { thinker: reply.thinker, line: 0, ticks: 0 };
      this.#ticker ??= setInterval(() => this.#tick(), TICK_MS);
    } else if ("line" in reply) this.#move.line = reply.line;
    else if ("printed" in reply) this.#onPrinted?.(reply.printed);
    else if ("isOutOfMemory" in reply) this.#blame("it ran out of memory.");
    else if ("crash" in reply) this.#blame(`it ended the whole program (${reply.crash}).`);
    else if ("error" in reply) this.#asking?.reject(new Error(reply.error));
    else this.#asking?.resolve(reply.answer);
  }

  #tick() {
    if (!this.isThinking) {
      clearInterval(this.#ticker);
      this.#ticker = undefined;
    } else if (++this.#move.ticks * TICK_MS > data.patience * 1000) {
      this.#blame(`${TOO_SLOW} Does a loop never end, or does it look too far ahead?`);
    }
  }

  /** @param {string} cause */
  #blame(cause) {
    const { thinker, line } = this.#move;
    this.stop(`${thinker || "Python stopped"}${line ? `, line ${line}` : ""}: ${cause}`, thinker);
  }
}

/** Lends a Python for one job. @template Result
 * @param {Python} python @param {(python: Python) => Promise<Result>} job */
export const using = (python, job) => job(python).finally(() => python.stop());
