// The page's one state. Input changes it through `change`, and main.js draws all of it again.

/** @import { View } from "./draw.js" */
/** @import { Memory, Person } from "./people.js" */
/** @import { Link } from "./rooms/building/copying.js" */
/** @import { Training } from "./rooms/learn/copies.js" */
/** @import { Lesson, Thought } from "./rooms/learn/why.js" */
/** @import { Game } from "./replay.js" */
/** @import { League } from "./rooms/league/games.js" */
/** @import { HandIns } from "./rooms/league/hand_ins.js" */
/** @import { Trial } from "./rooms/make/trial.js" */
/** @import { Check, Verdict } from "./rooms/make/tutor.js" */

import { WAKING } from "./toy/frame.js";

/** @type {HandIns} */
export const NO_HAND_INS = { files: {}, entrants: [], leftOut: [] };

export const state = {
  room: "",
  notice: { text: "", since: 0 },
  dialog: /** @type {(() => View) | null} */ (null),
  isKeeping: true,
  people: /** @type {{id: string, name: string}[]} */ ([]),
  person: /** @type {Person} */ ({}),

  toy: WAKING,
  hasStarted: false,
  keysDown: /** @type {number[]} */ ([]),
  log: /** @type {{number: number, text: string}[]} */ ([]),
  thoughts: /** @type {Thought[]} */ ([]),
  lesson: /** @type {Lesson | null} */ (null),

  /** The copy that the toy plays with, or "" for her own memory. */
  copy: "",
  copies: /** @type {Record<string, Memory>} */ ({}),
  training: /** @type {Training | null} */ (null),
  chosenThought: /** @type {Thought | null} */ (null),
  unfoldedMoves: /** @type {number[]} */ ([]),

  check: /** @type {Check | null} */ (null),
  /** One that was found by running that code. */
  mistake: /** @type {{code: string, text: string} | null} */ (null),
  printed: /** @type {string[]} */ ([]),
  verdict: /** @type {Verdict | null} */ (null),
  trial: /** @type {Trial | null} */ (null),
  trialBefore: /** @type {Trial | null} */ (null),
  replay: /** @type {{game: Game, move: number} | null} */ (null),

  isDragging: false,
  handIns: NO_HAND_INS,
  entry: { builtIn: /** @type {string[]} */ ([]), games: "10", rules: "normal" },
  league: /** @type {League | null} */ (null),

  kit: { board: "", keys: "snap-apart" },
  link: /** @type {Link} */ ({ facts: null, doing: "", news: "", notes: [] }),
};

let render = () => {};
let isDue = false;

/** @param {() => void} draw */
export function drawWith(draw) {
  render = draw;
}

/** @param {Partial<typeof state>} changes */
export function change(changes) {
  Object.assign(state, changes);
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    render();
  });
}

/** The toy has none while it wakes. */
export const rulesInPlay = () => state.toy.rules || state.person.rules;

/** A message that stays in view, wherever she has scrolled to. @param {string} text */
export const say = (text) => change({ notice: { text, since: performance.now() } });

const MOST_LINES = 500;

/** @param {string[]} lines */
export function log(...lines) {
  const next = (state.log.at(-1)?.number ?? 0) + 1;
  const numbered = lines.map((text, at) => ({ number: next + at, text }));
  if (lines.length) change({ log: [...state.log, ...numbered].slice(-MOST_LINES) });
}
