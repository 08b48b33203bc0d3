// A player's file in a worker of its own, with a limit on the time of each move.

import { data } from "./data.js";
import { Python } from "./python.js";

/** common/player/loader.py says what these hold.
 * @typedef {[rules: string, questions: [number, string, number][], ended: number[]]} Request */
/** @typedef {{answers: [number | string[], number][]} | {fatal: string[]}} Reply */
/** `files` are by path, and have `path` among them.
 * @typedef {{name: string, path: string, beside: string[], files: Record<string, Uint8Array | string>,
 *   moduleHints: Record<string, string>}} Player */

const TICK_MS = 100;
const LONGEST_TICK_MS = 1000; // A frozen tab or a closed lid is no player's fault.
const HEAP = 2 << 20; // bytes at first. It grows as the player needs.

export class PlayerWorker {
  #python;
  #name;
  #onPrinted;
  /** Where it last said that it was. */
  #place = "";
  /** @type {string[] | undefined} */
  #fatal;

  /** @param {Player} player @param {(line: string) => void} [onPrinted] */
  constructor({ name, path, beside, files, moduleHints }, onPrinted) {
    this.#name = name;
    this.#onPrinted = onPrinted;
    const onTheDrive = Object.entries(files).map(([at, content]) => [`player/${at}`, content]);
    this.#python = new Python("player", [name, `/player/${path}`, beside, moduleHints], {
      files: Object.fromEntries(onTheDrive),
      heap: HEAP,
      onNews: (news) => this.#hear(news),
    });
  }

  /** It rejects only if the page has stopped it. @param {Request} request
   * @returns {Promise<Reply>} */
  async ask(request, patience = data.patience) {
    await this.#python.started;
    this.#place = this.#name;
    let [waited, tickedAt] = [0, performance.now()];
    const ticker = setInterval(() => {
      waited += Math.min(LONGEST_TICK_MS, performance.now() - tickedAt);
      tickedAt = performance.now();
      if (waited > patience * 1000) this.#blame(data.tooSlow);
    }, TICK_MS);
    try {
      return await this.#python.call("answer", ...request);
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      if (message) this.#blame(`it ended the whole program (${message}).`);
      if (this.#fatal) return { fatal: this.#fatal };
      throw error;
    } finally {
      clearInterval(ticker);
    }
  }

  /** Returns its square, or the words for its mistake. @param {string} rules @param {string} moves */
  async moveAfter(rules, moves) {
    const reply = await this.ask([rules, [[0, moves, Math.floor(Math.random() * 2 ** 30)]], []]);
    const move = "fatal" in reply ? reply.fatal : reply.answers[0][0];
    return typeof move === "number" ? move : move.join(" ");
  }

  stop() {
    this.#python.stop();
  }

  /** @param {any} news */
  #hear(news) {
    if ("printed" in news) this.#onPrinted?.(news.printed);
    else if ("place" in news) this.#place = news.place;
    else if ("fatal" in news) this.#giveUp(news.fatal);
    else if ("isOutOfMemory" in news) this.#blame(data.outOfMemory);
    else if ("crash" in news && this.#place)
      this.#blame(`it ended the whole program (${news.crash}).`);
  }

  /** @param {string} cause */
  #blame(cause) {
    this.#giveUp([`${this.#place}: ${cause}`]);
  }

  /** @param {string[]} lines */
  #giveUp(lines) {
    this.#fatal ??= lines;
    this.stop();
  }
}

/** @param {string} code @param {(line: string) => void} [onPrinted] */
export const workerForMine = (code, onPrinted) =>
  new PlayerWorker(
    { name: "mine.py", path: "mine.py", beside: [], files: { "mine.py": code }, moduleHints: {} },
    onPrinted,
  );
