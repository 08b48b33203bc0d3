// Powers the toy, and lets its time pass: inputs go in, and frames come out into the state.
// While the toy sleeps, nothing runs at all.

import { Python, SMALL_HEAP, Stopped } from "../python/python";
import { change, dismissNotice, log, notify, state } from "../state";
import { addLearned, factsInPlay, forget, leaveCopyUnless } from "../storage/memory";
import { store } from "../storage/people";
import { type Frame, WAKING, withSteadyLights } from "./frame";
import { Mine } from "./mine";
import { playTone, resumeSpeaker, suspendSpeaker } from "./sound";

const FRAME_MS = 20;
const LONGEST_FRAME_MS = 1000; // After the laptop has slept, the toy does not catch up.
const READING_MS = 4000; // A key press clears a notice only after it has shown for this long.
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** A method of `Calls` in workers/toy/calls.py, and its arguments. */
type Call = [name: string, ...args: unknown[]];
type Choices = { opponent: string; rules: string };
/** What the worker answers once some time has passed. `question` asks mine.py for a move. */
type Report = {
  frame: Frame;
  lines: string[];
  question: [rules: string, moves: string] | null;
  /** The games that mine.py has just finished. */
  finished: [rules: string, moves: string, sides: string[]][];
  troubles: string[];
  learned: string[];
  hasForgotten: boolean;
  levels: { level?: number; best?: number };
  thinking: Partial<Pick<typeof state, "thoughts" | "lesson">>;
};

class RunningToy {
  #python: Python;
  #mine = new Mine();
  #inputs: Call[] = [];
  /** The last of each `set_` call, by its name. */
  #sent = new Map<string, Call>();
  /** The copy whose facts the toy was given last, or "" for the child's own. */
  #copy = "";
  #wake = () => {};
  #ranAt = 0;

  constructor({ opponent, rules }: Choices) {
    const settings = [opponent, rules, state.person.sound, state.language];
    this.#python = new Python("toy", settings, { heap: SMALL_HEAP });
    // The loop starts a moment later, so that the caller can queue its first input.
    queueMicrotask(() => this.#run().catch(recover));
  }

  queue(...call: Call) {
    this.#inputs.push(call);
    this.#wake();
  }

  stop() {
    this.#python.stop();
    this.#mine.stop();
  }

  async #run() {
    for (;;) {
      this.#copy = state.copy;
      await this.#sendIfChanged("set_facts", factsInPlay());
      await this.#sendIfChanged("set_levels", state.person.level, state.person.best);
      await this.#sendIfChanged("set_sound", state.person.sound);
      await this.#sendIfChanged("set_language", state.language);
      const elapsed = Math.min(LONGEST_FRAME_MS, Math.round(performance.now() - this.#ranAt));
      const call: Call = this.#inputs.shift() ?? ["run", elapsed];
      this.#ranAt = performance.now();
      const report = await this.#python.call<Report>(...call);
      this.#apply(report, call[0] !== "go");
      for (const game of report.finished) await this.#waitFor(this.#mine.afterGame(...game));
      if (report.question) {
        const answer = await this.#waitFor(this.#mine.moveAfter(...report.question));
        await this.#python.call("set_answer", answer);
      }
      if (!this.#inputs.length) await this.#waitForNextFrame();
    }
  }

  async #sendIfChanged(...call: Call) {
    if (this.#sent.get(call[0])?.every((arg, index) => Object.is(arg, call[index]))) return;
    this.#sent.set(call[0], call);
    await this.#python.call(...call);
  }

  #waitForNextFrame() {
    if (state.toy.isAsleep) suspendSpeaker();
    return new Promise<void>((resolve) => {
      this.#wake = resolve;
      if (!state.toy.isAsleep) setTimeout(resolve, FRAME_MS);
    });
  }

  /** The toy's time stands still meanwhile, as it would on a board. */
  #waitFor<Answer>(player: Promise<Answer>) {
    change({ isWaitingForPlayer: true });
    return player.finally(() => change({ isWaitingForPlayer: false }));
  }

  /** `isByHand` says that the input was on the toy itself, and not from a room's button. */
  #apply(report: Report, isByHand: boolean) {
    const { frame, lines, troubles, learned, hasForgotten, levels, thinking } = report;
    const old = state.toy;
    const soundSent = this.#sent.get("set_sound")?.[1];
    const shown = reducedMotion.matches ? withSteadyLights(old, frame) : frame;
    change({ toy: shown, hasStarted: true, ...(this.#copy === state.copy && thinking) });
    playTone(frame.hertz);
    log(...lines);
    // The toy repeats the player's fault, which has been shown already.
    const fresh = troubles.filter((trouble) => trouble !== this.#mine.lastFault);
    if (fresh.length) notify(fresh.join(" "));
    if (hasForgotten) {
      forget(this.#copy);
      this.#sent.clear();
    } else if (old !== WAKING && isByHand) {
      storeChoices(old, frame);
    }
    if (old.rules !== frame.rules) leaveCopyUnless(frame.rules);
    if ("level" in levels) store(levels);
    if (learned.length) addLearned(learned, this.#copy);
    if (frame.sound !== soundSent) store({ sound: frame.sound });
  }
}

function recover(error: Error) {
  if (error instanceof Stopped) return;
  log(`error ${error.message}`);
  notify(error.message);
  if (state.toy !== WAKING) restartToy(); // A toy that never started would only fail again.
}

function storeChoices(old: Frame, { rules, opponent }: Frame) {
  if (rules !== old.rules) store({ rules });
  if (opponent !== old.opponent && state.room === "play") store({ opponent });
}

let toy: RunningToy | undefined;
let beginActivity = () => {};

/** Starts the toy. `begin` is called at each restart, to start the current room's activity. */
export function powerOn(begin: () => void) {
  beginActivity = begin;
  restartToy();
}

export function powerOff() {
  toy?.stop();
  toy = undefined;
  playTone(0);
  change({ toy: WAKING, keysDown: [], isWaitingForPlayer: false });
}

function replaceToy(choices: Choices) {
  powerOff();
  toy = new RunningToy(choices);
}

/** Starts the toy afresh, with the memory and the choices of the child who is playing. */
export function restartToy() {
  powerOff();
  beginActivity(); // If the room has a toy, this starts it through `go`.
}

function input(...call: Call) {
  resumeSpeaker();
  toy?.queue(...call);
}

/** Gives the toy commands. Each is a word of the console, an item of the menu or a key's letter. */
export function go(...commands: string[]) {
  const leavesTheGame = commands[0] !== "progress";
  if (!toy) replaceToy(state.person);
  else if (state.isWaitingForPlayer && leavesTheGame) replaceToy(state.toy); // It may never answer.
  input("go", commands);
}

export function switchSound() {
  store({ sound: state.person.sound === "on" ? "off" : "on" });
  wakeToy();
}

/** Runs the loop even if the toy is asleep, so that it is sent whatever has changed. */
export const wakeToy = () => input("go", []);

export const turnKnob = (clicks: number) => input("turn_knob", clicks);
export const typeLine = (line: string) => input("type_line", line);

export function setKey(key: number, isDown: boolean) {
  if (isDown === state.keysDown.includes(key) || (isDown && state.isWaitingForPlayer)) return;
  const others = state.keysDown.filter((each) => each !== key);
  change({ keysDown: isDown ? [...others, key] : others });
  if (isDown && performance.now() - state.notice.since > READING_MS) dismissNotice();
  input("set_key", key, isDown);
}

/** Presses a key as if it had been down for that long. */
export function hold(key: number, ms: number) {
  setKey(key, true);
  input("run", ms);
}

export function tap(key: number) {
  setKey(key, true);
  setKey(key, false);
}
