// One MicroPython in a worker. Calls wait their turn, and `stop` cuts any of them short.

import { data, wasm } from "../data";
import { Problem, t } from "../words";
import type { Files, FromWorker, News, ToWorker } from "./protocol";

const SCRIPT = URL.createObjectURL(new Blob([data.worker], { type: "text/javascript" }));

/** This suits a worker that is called often, since a smaller heap is quicker to collect. */
export const SMALL_HEAP = 2 << 20;

/** The page stopped the worker on purpose, so there is nothing to tell the user. */
export class Stopped extends Error {}

/** `heap` is in bytes, and grows as needed. `onNews` gets all that arrives during a call. */
type Options = { files?: Files; heap?: number; onNews?(news: News): void };

export class Python {
  readonly started: Promise<unknown>;
  #worker = new Worker(SCRIPT);
  #queue: Promise<unknown> = Promise.resolve();
  #pending?: { resolve(answer: unknown): void; reject(error: Error): void };
  #ending?: Error;
  #onNews: Options["onNews"];

  /** Starts the worker in workers/`name`/, and passes `args` to its class `Calls`. */
  constructor(name: string, args: unknown[] = [], { files, heap = 8 << 20, onNews }: Options = {}) {
    this.#onNews = onNews;
    this.#worker.onerror = ({ message }) => this.#receive({ crash: message });
    this.#worker.onmessage = (event) => this.#receive(event.data);
    const start = { runtime: data.runtime, drive: { ...data.drive, ...files }, wasm, heap };
    this.started = this.#send({ start, name, args });
    this.started.catch((error) => this.stop(error));
  }

  /** Calls a method of the worker's `Calls`, and returns what it returns. */
  call<Answer>(name: string, ...args: unknown[]) {
    return this.#send({ name, args }) as Promise<Answer>;
  }

  /** Ends the worker. The calls that are waiting, and any later ones, reject with `reason`. */
  stop(reason: Error = new Stopped()) {
    this.#ending ??= reason;
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#pending?.reject(this.#ending);
  }

  #send(request: ToWorker) {
    const post = () =>
      new Promise((resolve, reject) => {
        if (this.#ending) throw this.#ending;
        this.#pending = { resolve, reject };
        this.#worker.postMessage(request);
      });
    const answer = this.#queue.then(post);
    this.#queue = answer.catch(() => {});
    return answer;
  }

  #receive(reply: FromWorker) {
    if ("answer" in reply) return this.#pending?.resolve(reply.answer);
    if ("problem" in reply) return this.#pending?.reject(new Problem(reply.problem));
    if ("error" in reply) return this.#pending?.reject(new Error(reply.error));
    this.#onNews?.(reply);
    if ("crash" in reply) this.stop(new Error(t("page-python-stopped", { reason: reply.crash })));
  }
}

/** Runs one job with a Python, and then stops it. */
export const using = <Result>(python: Python, job: (python: Python) => Promise<Result>) =>
  job(python).finally(() => python.stop());
