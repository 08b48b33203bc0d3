// Carries a referee's requests to the players' workers, and their replies back.

/** @import { PlayerWorker, Reply } from "./player_worker.js" */
/** @import { Python } from "./python.js" */

import { Stopped } from "./python.js";

export class Refereeing {
  /** @type {Map<string, PlayerWorker>} */
  #players = new Map();
  /** @type {[name: string, reply: Reply][]} */
  #replies = [];
  /** @type {Error | undefined} */
  #ending;
  #wake = () => {};
  #referee;
  #open;

  /** @param {Python} referee whose call `step` gives what inside/steps.py does
   * @param {(name: string) => PlayerWorker} open */
  constructor(referee, open) {
    this.#referee = referee;
    this.#open = open;
  }

  /** It rejects with an empty message if it is stopped. @param {(step: any) => void} onStep */
  async run(onStep) {
    try {
      for (;;) {
        const step = await this.#referee.call("step", this.#replies.splice(0));
        onStep(step);
        if (step.isOver) return;
        if (this.#ending) throw this.#ending;
        this.#keepOnly(step.files);
        for (const [name, ...asked] of step.requests) this.#ask(name, asked);
        if (!step.hasWork && !this.#replies.length) await this.#news();
      }
    } finally {
      this.#keepOnly([]);
    }
  }

  /** @param {Error} reason */
  stop(reason = new Stopped()) {
    this.#ending ??= reason;
    this.#keepOnly([]);
    this.#wake();
  }

  #news() {
    return new Promise((resolve) => {
      this.#wake = () => resolve(undefined);
    });
  }

  /** @param {string} name @param {Parameters<PlayerWorker["ask"]>} asked */
  #ask(name, asked) {
    const player = this.#players.get(name) ?? this.#open(name);
    this.#players.set(name, player);
    player.ask(...asked).then(
      (reply) => {
        if ("fatal" in reply) this.#close(name);
        this.#replies.push([name, reply]);
        this.#wake();
      },
      (error) => this.stop(error),
    );
  }

  /** @param {string[]} names */
  #keepOnly(names) {
    for (const name of this.#players.keys()) if (!names.includes(name)) this.#close(name);
  }

  /** @param {string} name */
  #close(name) {
    this.#players.get(name)?.stop();
    this.#players.delete(name);
  }
}
