// The child's own player, as the toy's opponent. It always runs the latest code and memory.

import { playerCode, showFault, showPrinted, showUnkept } from "../player/code";
import { fileOf, keepLearning, learns } from "../player/memory";
import { type PlayerWorker, workerForOwnPlayer } from "../python/player_worker";
import type { Fault } from "../python/protocol";
import { Stopped } from "../python/python";
import { state } from "../state";
import type { Learned } from "../storage/learned";
import { words } from "../words";

export class Mine {
  lastFault = "";
  #running?: { code: string; learned: Learned[]; worker: PlayerWorker };
  #isOff = false;

  /** Returns its square, or the words for its fault. */
  async moveAfter(rules: string, moves: string) {
    const { worker, code } = await this.#start();
    const move = await worker.moveAfter(rules, moves);
    return typeof move === "number" ? move : this.#blame(move, code);
  }

  /** Tells it how a game in which it had those sides ended, and keeps what it learns. */
  async afterGame(rules: string, moves: string, sides: string[]) {
    if (!learns(playerCode())) return;
    const running = await this.#start();
    const { worker, code } = running;
    for (const side of sides) {
      const fault = await worker.afterGame(rules, moves, side);
      if (fault) return this.#blame(fault, code);
    }
    const isUpToDate = running.learned === state.person.learned;
    const trouble = await keepLearning(worker, code, rules);
    if (trouble && "fatal" in trouble) return this.#blame(trouble.fatal, code);
    if (trouble) showUnkept(trouble.unkept);
    if (isUpToDate) running.learned = state.person.learned;
  }

  stop() {
    this.#isOff = true;
    this.#close();
  }

  async #start() {
    const [code, { learned }] = [playerCode(), state.person];
    if (this.#running?.code === code && this.#running.learned === learned) return this.#running;
    this.#close();
    const file = await fileOf(code);
    if (this.#isOff) throw new Stopped();
    this.#running = { code, learned, worker: workerForOwnPlayer(file, showPrinted) };
    return this.#running;
  }

  #blame(fault: Fault, code: string) {
    this.#close(); // After a fault the player starts afresh, as it does on a board.
    showFault(fault, code);
    this.lastFault = words(fault);
    return this.lastFault;
  }

  #close() {
    this.#running?.worker.stop();
    this.#running = undefined;
  }
}
