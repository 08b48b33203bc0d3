// The rooms, by address. There is one toy, and entering a room starts that room's activity on it.

import { change, clearNotice, notify, state } from "../state";
import { t } from "../words";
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
  change({ room, copy: "", lesson: null, dialog: null });
  clearNotice();
  scrollTo(0, 0);
  ROOMS[room].begin();
}

function refuseDrop(event: DragEvent) {
  event.preventDefault();
  notify(t("page-drop-elsewhere"));
}

/** Gives dropped files to the room. The browser would open them in the page's place. */
export function listenForDrops() {
  function listen(type: "dragenter" | "dragover" | "drop", action: (event: DragEvent) => void) {
    const forFiles = (event: DragEvent) => {
      if (event.dataTransfer?.types.includes("Files")) action(event);
    };
    addEventListener(type, forFiles, true); // This comes before the editor's own handling.
  }
  listen("dragenter", () => ROOMS[state.room].onDragEnter?.());
  listen("dragover", (event) => event.preventDefault());
  listen("drop", (event) => (ROOMS[state.room].onDrop ?? refuseDrop)(event));
}
