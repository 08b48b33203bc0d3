// The rooms, by address. There is one toy, and entering a room starts that room's activity on it.

import { change, clearNotice, state } from "../state";
import { building } from "./building";
import { league } from "./league";
import { learn } from "./learn";
import { make } from "./make";
import { play } from "./play";
import { puzzles } from "./puzzles";
import type { Room } from "./room";

export const ROOMS: Record<string, Room> = { play, puzzles, learn, make, league, toy: building };

export const roomAt = (hash: string) =>
  Object.keys(ROOMS).find((name) => hash === `#${name}`) ?? "play";

export function enter(room: string) {
  if (state.copy) change({ lesson: null }); // That lesson was the copy's.
  change({ room, copy: "", dialog: null });
  clearNotice();
  scrollTo(0, 0);
  ROOMS[room].begin();
}
