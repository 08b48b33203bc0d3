// Small grids, and the signs for won, tied and lost.

/** @import { Move } from "../../data.js" */

import { LETTERS } from "../../data.js";
import { h } from "../../draw.js";
import { icon, ring } from "../../icons.js";

const SIDE = 20; // of a square

/** @param {number} square */
const cornerOf = (square) => [(square % 3) * SIDE, Math.floor(square / 3) * SIDE];

/** @param {string} marks @param {string} side */
const squaresOf = (marks, side) => [...marks].flatMap((mark, at) => (mark === side ? at : []));

/** For those who cannot see it. @param {string} marks */
export function inWords(marks) {
  const sides = [..."XO"].filter((side) => marks.includes(side));
  const letters = (/** @type {string} */ side) => squaresOf(marks, side).map((at) => LETTERS[at]);
  return sides.map((side) => `${side} on ${letters(side).join(" ")}`).join(", ");
}

/** The grid just after a move, with that move picked out. @param {Move} move */
export function smallGrid({ marks, square }) {
  const xs = squaresOf(marks, "X").map((at) => `M${cornerOf(at)}m5 5l10 10m0-10l-10 10`);
  const os = squaresOf(marks, "O").map((at) =>
    ring(cornerOf(at)[0] + 10, cornerOf(at)[1] + 10, 5.5),
  );
  const [x, y] = cornerOf(square);
  const name = `${inWords(marks)}. The move is ${LETTERS[square]}`;
  return h(
    "svg.small-grid",
    { viewBox: "-1 -1 62 62", role: "img", "aria-label": name },
    h("path.lines", { d: "M20 0v60M40 0v60M0 20h60M0 40h60" }),
    h("rect", { x, y, width: SIDE, height: SIDE, rx: 4 }),
    h("path.x", { d: xs.join("") }),
    h("path.o", { d: os.join("") }),
  );
}

/** @param {string} ending */
export function tag(ending) {
  const sort = ["won", "tied", "lost"].includes(ending) ? ending : "unknown";
  return h("span.tag", { class: sort }, icon(sort), ending);
}
