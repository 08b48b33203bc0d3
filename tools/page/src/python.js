// One MicroPython in a worker. Calls wait their turn, and any can be cut short.

import { data, wasm } from "./data.js";

const SCRIPT = URL.createObjectURL(new Blob([data.worker], { type: "text/javascript" }));

/** Its message is empty if the page stopped it. */
export class Stopped extends Error {}

export class Python {
  #worker = new Worker(SCRIPT);
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {{resolve(answer: unknown): void, reject(error: Error): void} | undefined} */
  #asking;
  /** @type {Stopped | undefined} */
  #stopped;
  #onNews;

  /** @param {string} module in inside/ @param {unknown[]} args for its class `Calls`
   * @param {{files?: Record<string, Uint8Array | string>, heap?: number,
   *   onNews?: (news: any) => void}} options `onNews` hears all that comes during a call. */
  constructor(module, args = [], { files, heap = 8 << 20, onNews } = {}) {
    this.#onNews = onNews;
    this.#worker.onerror = ({ message }) => this.#hear({ crash: message });
    this.#worker.onmessage = ({ data: reply }) => this.#hear(reply);
    const drive = { ...data.drive, ...files };
    const start = { runtime: data.runtime, drive, wasm, heap, module };
    this.started = this.#ask({ start, args });
    this.started.catch((error) => this.stop(error.message));
  }

  /** @param {string} name @param {unknown[]} args @returns {Promise<any>} */
  call(name, ...args) {
    return this.#ask({ name, args });
  }

  stop(reason = "") {
    this.#stopped ??= new Stopped(reason);
    this.#worker.onmessage = null;
    this.#worker.terminate();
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
    if ("answer" in reply) return this.#asking?.resolve(reply.answer);
    if ("error" in reply) return this.#asking?.reject(new Error(reply.error));
    this.#onNews?.(reply);
    if ("crash" in reply) this.stop(`Python stopped (${reply.crash}).`);
  }
}

/** Lends a Python for one job. @template Result
 * @param {Python} python @param {(python: Python) => Promise<Result>} job */
export const using = (python, job) => job(python).finally(() => python.stop());
