// Powers the toy, and lets its time pass: inputs go in, and frames come out into the state.
// While it sleeps, nothing runs at all.

/** @import { PlayerWorker } from "../player_worker.js" */
/** @import { Frame } from "./frame.js" */

import { factsInPlay, forgetOnTheToy, takeIn } from "../memory.js";
import { keep } from "../people.js";
import { herCode, showPrinted, tellTrouble } from "../player.js";
import { workerForMine } from "../player_worker.js";
import { Python } from "../python.js";
import { change, log, say, state } from "../state.js";
import { steadied, WAKING } from "./frame.js";
import { restSpeaker, sound, wakeSpeaker } from "./sound.js";

const FRAME_MS = 20;
const LONGEST_FRAME_MS = 1000; // After the laptop has slept, do not catch up.
const wantsStillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {[name: string, ...args: unknown[]]} Call to inside/pad.py */

class Toy {
  /** Whether it waits for a move from mine.py. */
  isThinking = false;
  #python;
  /** @type {{code: string, worker: PlayerWorker} | undefined} */
  #mine;
  /** @type {Call[]} */
  #inputs = [];
  /** The last of each `set_` call, by its name. @type {Map<string, unknown[]>} */
  #sent = new Map();
  #rouse = () => {};
  #ranAt = 0;

  /** Whose memory it was given last: a copy's name, or "" for hers. */
  #copy = "";

  /** @param {{opponent: string, rules: string}} choices */
  constructor({ opponent, rules }) {
    this.#python = new Python("pad", [opponent, rules, state.person.sound]);
    // It waits a moment, so that its first input can be given.
    queueMicrotask(() => this.#run().catch((error) => fail(error)));
  }

  /** @param {Call} call */
  give(...call) {
    this.#inputs.push(call);
    this.#rouse();
  }

  stop() {
    this.#python.stop();
    this.#closeMine();
  }

  /** A change to the code counts from the next move. @param {[string, string]} question */
  async #askMine([rules, moves]) {
    if (this.#mine?.code !== herCode()) this.#closeMine();
    this.#mine ??= { code: herCode(), worker: workerForMine(herCode(), showPrinted) };
    this.isThinking = true;
    const answer = await this.#mine.worker.moveAfter(rules, moves);
    this.isThinking = false;
    if (typeof answer === "string") this.#closeMine(); // It starts afresh, as on a toy.
    return answer;
  }

  #closeMine() {
    this.#mine?.worker.stop();
    this.#mine = undefined;
  }

  async #run() {
    for (;;) {
      this.#copy = state.copy;
      await this.#setIfChanged("set_facts", factsInPlay());
      await this.#setIfChanged("set_levels", state.person.level, state.person.best);
      await this.#setIfChanged("set_sound", state.person.sound);
      const elapsed = Math.min(LONGEST_FRAME_MS, Math.round(performance.now() - this.#ranAt));
      const call = this.#inputs.shift() ?? ["run", elapsed];
      this.#ranAt = performance.now();
      const told = await this.#python.call(...call);
      this.#take(told, call[0] !== "go");
      if (told.question) await this.#python.call("set_answer", await this.#askMine(told.question));
      if (!this.#inputs.length) await this.#rest();
    }
  }

  /** @param {Call} call */
  async #setIfChanged(...call) {
    if (this.#sent.get(call[0])?.every((arg, at) => Object.is(arg, call[at]))) return;
    this.#sent.set(call[0], call);
    await this.#python.call(...call);
  }

  #rest() {
    if (state.toy.isAsleep) restSpeaker();
    return new Promise((resolve) => {
      this.#rouse = () => resolve(undefined);
      if (!state.toy.isAsleep) setTimeout(resolve, FRAME_MS);
    });
  }

  /** @param {any} told @param {boolean} isByHand on the toy itself, and not by a room */
  #take({ frame, lines, troubles, learned, hasForgotten, thinking }, isByHand) {
    const [old, soundGiven] = [state.toy, this.#sent.get("set_sound")?.[1]];
    const toy = wantsStillness.matches ? steadied(old, frame) : frame;
    change({ toy, hasStarted: true, ...(this.#copy === state.copy && thinking) });
    sound(frame.hertz);
    log(...lines);
    if (troubles.length) tellTrouble(troubles.join(" "));
    if (hasForgotten) {
      forgetOnTheToy(this.#copy);
      this.#sent.clear();
    } else if (old !== WAKING) {
      keepChoices(old, frame, isByHand);
    }
    if (learned.length) takeIn(learned, this.#copy);
    if (frame.sound !== soundGiven) keep({ sound: frame.sound });
  }
}

/** @param {Error} error */
function fail({ message }) {
  if (!message) return;
  log(`error ${message}`);
  tellTrouble(message);
  if (state.toy !== WAKING) restartToy(); // One that never started would only fail again.
}

/** @param {Frame} old @param {Frame} frame @param {boolean} isByHand */
function keepChoices(old, frame, isByHand) {
  /** @type {(keyof Frame)[]} */
  const names = ["level", "best"];
  if (isByHand) names.push("rules");
  if (isByHand && state.room === "play") names.push("opponent");
  const changed = names.filter((name) => old[name] !== frame[name]);
  if (changed.length) keep(Object.fromEntries(changed.map((name) => [name, frame[name]])));
}

/** @type {Toy | undefined} */
let toy;
let beginActivity = () => {};

/** @param {() => void} begin what the room that she is in does on the toy */
export function powerOn(begin) {
  beginActivity = begin;
  restartToy();
}

export function powerOff() {
  toy?.stop();
  toy = undefined;
  sound(0);
  change({ toy: WAKING, keysDown: [] });
}

/** @param {{opponent: string, rules: string}} choices */
function replaceToy(choices) {
  powerOff();
  toy = new Toy(choices);
}

/** Afresh, with all that she owns and has chosen. */
export function restartToy() {
  replaceToy(state.person);
  beginActivity();
}

/** @param {Call} call */
function touch(...call) {
  wakeSpeaker();
  toy?.give(...call);
}

/** Each is one of the console's words, a job of the menu or a key's letter. @param {string[]} words */
export function go(...words) {
  const leavesTheGame = words[0] !== "progress";
  if (!toy) replaceToy(state.person);
  else if (toy.isThinking && leavesTheGame) replaceToy(state.toy); // mine.py may never answer.
  touch("go", words);
}

export function switchSound() {
  keep({ sound: state.person.sound === "on" ? "off" : "on" });
  touch("go", []); // It may be asleep.
}

/** @param {number} clicks */
export const turnKnob = (clicks) => touch("turn_knob", clicks);
/** @param {string} line */
export const typeLine = (line) => touch("type_line", line);

const READING_MS = 4000;

/** @param {number} key @param {boolean} isDown */
export function setKey(key, isDown) {
  if (isDown === state.keysDown.includes(key) || (isDown && toy?.isThinking)) return;
  const others = state.keysDown.filter((each) => each !== key);
  change({ keysDown: isDown ? [...others, key] : others });
  if (isDown && performance.now() - state.notice.since > READING_MS) say("");
  touch("set_key", key, isDown);
}

/** @param {number} key */
export function tap(key) {
  setKey(key, true);
  setKey(key, false);
}
