// Carries a referee's requests to the players' workers, and their replies back.

import type { PlayerWorker, Reply, Request } from "./player_worker";
import { type Python, Stopped } from "./python";

/** workers/steps.py makes this. `files` names the players whose workers are still needed. */
type Step = {
  requests: [name: string, request: Request, seconds: number][];
  files: string[];
  hasWork: boolean;
  isOver: boolean;
};

export class Refereeing {
  #players = new Map<string, PlayerWorker>();
  #replies: [name: string, reply: Reply][] = [];
  #ending?: Error;
  #wake = () => {};

  /** The referee's call `step` must return a Step. `open` starts a player's worker. */
  constructor(
    private readonly referee: Python,
    private readonly open: (name: string) => PlayerWorker,
  ) {}

  /** Plays every game. `Extra` is what this referee adds to each step. */
  async run<Extra>(onStep: (step: Extra) => void) {
    try {
      for (;;) {
        const step = await this.referee.call<Step & Extra>("step", this.#replies.splice(0));
        onStep(step);
        if (step.isOver) return;
        if (this.#ending) throw this.#ending;
        this.#closeAllBut(step.files);
        for (const request of step.requests) this.#ask(...request);
        if (!step.hasWork && !this.#replies.length) await this.#nextReply();
      }
    } finally {
      this.#closeAllBut([]);
    }
  }

  /** Makes `run` reject with that reason. */
  stop(reason: Error = new Stopped()) {
    this.#ending ??= reason;
    this.#closeAllBut([]);
    this.#wake();
  }

  #nextReply() {
    return new Promise<void>((resolve) => {
      this.#wake = resolve;
    });
  }

  #ask(name: string, request: Request, seconds: number) {
    const player = this.#players.get(name) ?? this.open(name);
    this.#players.set(name, player);
    player.ask(request, seconds).then(
      (reply) => {
        if ("fatal" in reply) this.#close(name);
        this.#replies.push([name, reply]);
        this.#wake();
      },
      (error) => this.stop(error),
    );
  }

  #closeAllBut(names: string[]) {
    for (const name of this.#players.keys()) if (!names.includes(name)) this.#close(name);
  }

  #close(name: string) {
    this.#players.get(name)?.stop();
    this.#players.delete(name);
  }
}
