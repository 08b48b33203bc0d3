// A finished game, to step through or to watch again.

/** @import { Picture } from "./data.js" */

import { h } from "./draw.js";
import { smallGrid } from "./grid.js";
import { change, state } from "./state.js";
import { button, row } from "./widgets.js";

/** @typedef {{x: string, o: string, pictures: Picture[], ending: string}} Game */

const MOVE_MS = 900;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @param {Game} game @param {number} move from 1 */
function show(game, move) {
  clearTimeout(timer);
  change({ replay: { game, move: Math.max(1, Math.min(game.pictures.length, move)) } });
}

/** @param {Game} game */
export function replay(game, move = 1) {
  show(game, move);
  if (move < game.pictures.length) timer = setTimeout(() => replay(game, move + 1), MOVE_MS);
}

/** It rests at the last move. @param {Game} game */
export function replayView(game) {
  const { x, o, pictures, ending } = game;
  const move = state.replay?.game === game ? state.replay.move : pictures.length;
  const where = `Move ${move} of ${pictures.length}. ${move === pictures.length ? ending : ""}`;
  const words = h(
    "div",
    {},
    h("p", {}, h("b.x", {}, "X "), h("bdi", {}, x)),
    h("p", {}, h("b.o", {}, "O "), h("bdi", {}, o)),
    h("p.where", {}, move ? where : ending),
  );
  const buttons = row(
    button("play", "Replay", () => replay(game)),
    button("left", "", () => show(game, move - 1), { "aria-label": "The move before" }),
    button("right", "", () => show(game, move + 1), { "aria-label": "The next move" }),
  );
  return h("div.replay", {}, move > 0 && smallGrid(pictures[move - 1]), words, move > 0 && buttons);
}
