// The rooms, by address. There is one toy, and entering a room starts that room's activity on it.

/** @import { Child } from "../draw.js" */
/** @typedef {{title: string, picture: string, hasNoToy?: boolean, begin(): void,
 *   view(): Child[]}} Room */

import { change, say, state } from "../state.js";
import { building } from "./building/index.js";
import { league } from "./league/index.js";
import { learn } from "./learn/index.js";
import { make } from "./make/index.js";
import { play } from "./play.js";
import { puzzles } from "./puzzles.js";

/** @type {Record<string, Room>} */
export const ROOMS = { play, puzzles, learn, make, league, toy: building };

/** @param {string} hash */
export const roomAt = (hash) => Object.keys(ROOMS).find((name) => hash === `#${name}`) ?? "play";

/** @param {string} room */
export function enter(room) {
  if (state.copy) change({ lesson: null }); // It was the copy's.
  change({ room, copy: "", dialog: null });
  say("");
  scrollTo(0, 0);
  ROOMS[room].begin();
}
