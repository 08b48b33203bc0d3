// A player's file in a worker of its own, with a limit on the time of each move.

import { data, type Ending } from "../data";
import { describe, type Message, message } from "../words";
import type { Fault, Files, News } from "./protocol";
import { Python, SMALL_HEAP, Stopped } from "./python";

// common/player/loader.py describes a request and a reply.
type Question = [match: number, moves: string, seed: number, side?: string];
export type Request = [rules: string, questions: Question[], endedMatches: number[]];
type Fatal = { fatal: Fault };
export type Reply = { answers: [move: number | Fault, ms: number][]; learns?: true } | Fatal;

// workers/player/calls.py makes these.
export type Entry = [pattern: number, value: number | string];
type Changes = { changed: Entry[]; removed: number[] } | { unkept: Message } | Fatal;
type Played = { endings: Ending[]; fault: Fault | null; isOver: boolean } | Fatal;

/** `beside` names the files that a player is given, relative to its folder. */
export type Entrant = { name: string; path: string; beside: string[]; moduleHints: object };
type OnPrinted = (line: string) => void;

const TICK_MS = 100;
const LONGEST_TICK_MS = 1000; // A frozen tab or a closed lid is no player's fault.

export const randomSeed = () => Math.floor(Math.random() * 2 ** 30);

export class PlayerWorker {
  #python: Python;
  #name: string;
  #onPrinted?: OnPrinted;
  /** The line of the loop that the player last reported, or 0. */
  #line = 0;
  #hasStarted = false;
  #fatal?: Fault;

  /** `files` has the entrant's own file, and those beside it. */
  constructor({ name, path, beside, moduleHints }: Entrant, files: Files, onPrinted?: OnPrinted) {
    this.#name = name;
    this.#onPrinted = onPrinted;
    const onDrive = Object.entries(files).map(([at, content]) => [`player/${at}`, content]);
    this.#python = new Python("player", [name, `/player/${path}`, beside, moduleHints], {
      files: Object.fromEntries(onDrive),
      heap: SMALL_HEAP,
      onNews: (news) => this.#receive(news),
    });
  }

  /** Returns the player's reply. It rejects only if the worker is stopped or cannot start. */
  ask(request: Request, seconds = data.secondsPerMove) {
    return this.#call<Reply>("answer", request, seconds);
  }

  /** Returns the square that the player chooses, or its fault. */
  async moveAfter(rules: string, moves: string) {
    const reply = await this.ask([rules, [[0, moves, randomSeed()]], []]);
    return "fatal" in reply ? reply.fatal : reply.answers[0][0];
  }

  /** Tells the player that a game in which it had that side is over. Returns any fault. */
  async afterGame(rules: string, moves: string, side: string) {
    const reply = await this.ask([rules, [[0, moves, randomSeed(), side]], []]);
    const answer = "fatal" in reply ? reply.fatal : reply.answers[0][0];
    return typeof answer === "number" ? null : answer;
  }

  /** Returns how its memory has changed since the last call, or at first since the file's. */
  changes(rules: string) {
    return this.#call<Changes>("changes", [rules]);
  }

  /** Prepares games against a teacher, as X and O in turn. Call `playOn` until they are over. */
  beginGames(rules: string, teacher: string, count: number, seed: number, learns: boolean) {
    return this.#call<null>("begin_games", [rules, teacher, count, seed, learns]);
  }

  playOn() {
    return this.#call<Played>("play_on", []);
  }

  stop() {
    this.#python.stop();
  }

  async #call<Answer>(name: string, args: unknown[], seconds = data.secondsPerMove) {
    await this.#python.started;
    this.#hasStarted = true;
    this.#line = 0;
    let [waitedMs, tickedAt] = [0, performance.now()];
    const ticker = setInterval(() => {
      waitedMs += Math.min(LONGEST_TICK_MS, performance.now() - tickedAt);
      tickedAt = performance.now();
      if (waitedMs <= seconds * 1000) return;
      this.#blame(message("fault-too-slow", { seconds: data.secondsPerMove }));
    }, TICK_MS);
    try {
      return await this.#python.call<Answer | Fatal>(name, ...args);
    } catch (error) {
      const hasCrashed = !(error instanceof Stopped);
      if (hasCrashed) this.#blame(message("fault-crashed", { reason: describe(error) }));
      if (this.#fatal) return { fatal: this.#fatal };
      throw error;
    } finally {
      clearInterval(ticker);
    }
  }

  #receive(news: News) {
    if ("printed" in news) this.#onPrinted?.(news.printed);
    else if ("line" in news) this.#line = news.line;
    else if ("fatal" in news) this.#giveUp(news.fatal);
    else if ("isOutOfMemory" in news) this.#blame(message("fault-out-of-memory"));
    else if (this.#hasStarted) this.#blame(message("fault-crashed", { reason: news.crash }));
  }

  #blame(cause: Message) {
    this.#giveUp([message("fault", { file: this.#name, line: this.#line, cause })]);
  }

  #giveUp(fault: Fault) {
    this.#fatal ??= fault;
    this.stop();
  }
}

export function workerForOwnPlayer(code: string, onPrinted?: OnPrinted) {
  const entrant = { name: "mine.py", path: "mine.py", beside: [], moduleHints: {} };
  return new PlayerWorker(entrant, { "mine.py": code }, onPrinted);
}
