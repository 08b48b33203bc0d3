// Small grids, and the signs for won, tied and lost.

/** @import { Picture } from "./data.js" */

import { LETTERS } from "./data.js";
import { h } from "./draw.js";
import { icon, ring } from "./icons.js";

const SIDE = 20; // of a square

/** @param {number} square */
const cornerOf = (square) => [(square % 3) * SIDE, Math.floor(square / 3) * SIDE];

/** For those who cannot see it. @param {Picture} picture */
function inWords({ marks, square, order }) {
  const sides = [..."XO"].filter((side) => marks.includes(side));
  const lettersOf = (/** @type {string} */ side) =>
    [...(order || LETTERS)].filter((letter) => marks[LETTERS.indexOf(letter)] === side);
  const all = sides.map((side) => `${side} on ${lettersOf(side).join(" ")}`).join(", ");
  return `${all}${order && ", oldest first"}. The move is ${LETTERS[square]}`;
}

/** Where marks vanish, the older are paler. @param {string} mark @param {number} square
 * @param {string} order */
function markView(mark, square, order) {
  const [x, y] = cornerOf(square);
  const later = order ? order.length - 1 - order.indexOf(LETTERS[square]) : 0;
  const d = mark === "X" ? `M${x} ${y}m5 5l10 10m0-10l-10 10` : ring(x + 10, y + 10, 5.5);
  return h(`path.${mark.toLowerCase()}.age-${Math.floor(later / 2)}`, { d });
}

/** The grid just after a move, with that move picked out. @param {Picture} picture */
export function smallGrid(picture) {
  const [x, y] = cornerOf(picture.square);
  return h(
    "svg.small-grid",
    { viewBox: "-1 -1 62 62", role: "img", "aria-label": inWords(picture) },
    h("path.lines", { d: "M20 0v60M40 0v60M0 20h60M0 40h60" }),
    h("rect", { x, y, width: SIDE, height: SIDE, rx: 4 }),
    [...picture.marks].map((mark, at) => mark !== "." && markView(mark, at, picture.order)),
  );
}

/** @param {string} ending */
export function tag(ending) {
  const sort = ["won", "tied", "lost"].includes(ending) ? ending : "unknown";
  return h("span.tag", { class: sort }, icon(sort), ending);
}
