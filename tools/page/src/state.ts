// The page's one state. Input changes it through `change`, and main.tsx renders all of it again.

import type { FunctionComponent } from "preact";
import { SYSTEM } from "./device";
import type { Mistake } from "./player/code";
import type { Link } from "./rooms/building/copying";
import type { Putting } from "./rooms/building/putting";
import type { League } from "./rooms/league/games";
import type { HandIns } from "./rooms/league/hand_ins";
import type { Ticked } from "./rooms/league/roster";
import type { Training } from "./rooms/learn/copies";
import type { Lesson, Thought } from "./rooms/learn/why";
import type { Check, Verdict } from "./rooms/make/checking";
import type { Teaching } from "./rooms/make/teaching";
import type { Trial } from "./rooms/make/trial";
import type { Copy } from "./storage/memory";
import type { Person } from "./storage/people";
import type { Undo } from "./storage/undo";
import { WAKING } from "./toy/frame";
import type { Game } from "./widgets/replay";

export const NO_HAND_INS: HandIns = { files: {}, entrants: [], leftOut: [] };

export const state = {
  language: document.documentElement.dataset.language as string,
  room: "",
  notice: { text: "", since: 0, isAboutCode: false },
  undo: null as Undo | null,
  /** Until it is dismissed, a notice says what Undo would bring back. */
  isUndoExplained: false,
  dialog: null as FunctionComponent | null,
  isStorageWorking: true,
  isReleaseBeside: false,
  people: [] as { id: string; name: string }[],
  person: {} as Person,

  toy: WAKING,
  hasStarted: false,
  /** The toy stands still until the child's own player answers. */
  isWaitingForPlayer: false,
  keysDown: [] as number[],
  log: [] as { number: number; text: string }[],
  thoughts: [] as Thought[],
  lesson: null as Lesson | null,

  /** The name of the copy that the toy plays with, or "" for the person's own memory. */
  copy: "",
  copies: {} as Record<string, Copy>,
  training: null as Training | null,
  chosenThought: null as Thought | null,
  unfoldedMoves: [] as number[],

  /** `check` is what reading the player's code found, and `mistake` is what running it found. */
  check: null as Check | null,
  mistake: null as Mistake | null,
  printed: [] as string[],
  verdict: null as Verdict | null,
  trial: null as Trial | null,
  trialBefore: null as Trial | null,
  teacher: "casual",
  teaching: null as Teaching | null,
  replay: null as { game: Game; move: number } | null,

  isDragging: false,
  handIns: NO_HAND_INS,
  /** `pasted` is the text in "Tickets", and `ids` are the ticked names'. */
  entry: {
    pasted: "",
    keepsEarlier: false,
    ids: [] as string[],
    builtIn: [] as string[],
    games: "10",
    rules: "normal",
  },
  ticked: [] as Ticked[],
  league: null as League | null,

  kit: { drive: "", board: "", keys: "snap-apart" },
  system: SYSTEM,
  putting: { doing: "", news: null, hasFailed: false, notes: [] } as Putting,
  link: { facts: null, doing: "", news: "", notes: [] } as Link,
};

let render = () => {};
let isRenderDue = false;

export function onChange(listener: () => void) {
  render = listener;
}

/** Changes the state. All the changes that one event makes are rendered together. */
export function change(changes: Partial<typeof state>) {
  Object.assign(state, changes);
  if (isRenderDue) return;
  isRenderDue = true;
  queueMicrotask(() => {
    isRenderDue = false;
    render();
  });
}

/** Returns the toy's rules or, while it wakes, the ones that it is about to have. */
export const rulesInPlay = () => state.toy.rules || state.person.rules;

/** Shows a notice that stays in view. One that is about the player's code goes when that changes. */
export const notify = (text: string, { isAboutCode = false } = {}) =>
  change({ notice: { text, since: performance.now(), isAboutCode } });

export const clearNotice = () => notify("");

/** Also shrinks any offer to undo to its button. */
export function dismissNotice() {
  change({ isUndoExplained: false });
  clearNotice();
}

const MOST_LINES = 500;

/** Adds lines to the console. */
export function log(...lines: string[]) {
  const next = (state.log.at(-1)?.number ?? 0) + 1;
  const numbered = lines.map((text, index) => ({ number: next + index, text }));
  if (lines.length) change({ log: [...state.log, ...numbered].slice(-MOST_LINES) });
}
