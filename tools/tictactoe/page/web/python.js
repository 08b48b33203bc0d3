// One MicroPython in a worker. Calls wait their turn, and any can be cut short.

import { data, wasm } from "./data.js";
import { log } from "./state.js";

const SCRIPT = URL.createObjectURL(new Blob([data.worker], { type: "text/javascript" }));
const TOO_SLOW = "mine.py was stopped after 5 s on one move. Does a loop never end?";
// A move's time is counted in ticks, so that a frozen tab or a closed lid adds only one.
const TICK_MS = 100;
const MOST_TICKS = 50;

/** Its message is empty if she stopped it herself. */
export class Stopped extends Error {}

export class Python {
  #worker = new Worker(SCRIPT);
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {{resolve(answer: unknown): void, reject(error: Error): void} | undefined} */
  #asking;
  /** @type {Stopped | undefined} */
  #stopped;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #stopwatch;

  /** @param {string} module in inside/ @param {unknown[]} args for its class `Calls` */
  constructor(module, ...args) {
    this.#worker.onerror = ({ message }) => this.stop(`Python stopped: ${message}`);
    this.#worker.onmessage = ({ data: reply }) => this.#hear(reply);
    const start = { runtime: data.runtime, drive: data.drive, wasm, module };
    this.#ask({ start, args }).catch((error) => this.stop(error.message));
  }

  /** Whether mine.py is running. */
  get isThinking() {
    return this.#stopwatch !== undefined;
  }

  /** @param {string} name @param {unknown[]} args @returns {Promise<any>} */
  call(name, ...args) {
    return this.#ask({ name, args });
  }

  stop(reason = "") {
    this.#stopped ??= new Stopped(reason);
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#time(false);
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
    if ("printed" in reply) log(reply.printed);
    else if ("isThinking" in reply) this.#time(reply.isThinking);
    else if ("error" in reply) this.#asking?.reject(new Error(reply.error));
    else this.#asking?.resolve(reply.answer);
  }

  /** @param {boolean} isThinking */
  #time(isThinking) {
    let ticks = 0;
    const tick = () => ++ticks > MOST_TICKS && this.stop(TOO_SLOW);
    clearInterval(this.#stopwatch);
    this.#stopwatch = isThinking ? setInterval(tick, TICK_MS) : undefined;
  }
}

/** Lends a Python for one job. @template Result
 * @param {Python} python @param {(python: Python) => Promise<Result>} job */
export const using = (python, job) => job(python).finally(() => python.stop());
