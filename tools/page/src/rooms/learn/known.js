// "Its memory": every move that it knows, by move number.

/** @import { Fact } from "../../data.js" */
/** @import { Memory } from "../../people.js" */

import { data, isStar } from "../../data.js";
import { h, remembered } from "../../draw.js";
import { smallGrid, tag } from "../../grid.js";
import { change } from "../../state.js";
import { button, counted } from "../../widgets.js";

const MOST_IN_A_ROW = 40;

/** @typedef {Fact & {key: string, endings: string[], isNew: boolean}} Known */

/** One move can have several facts. The new come first, and then the lost. @param {Memory} memory */
function movesIn({ facts, newest }) {
  /** @type {Map<string, Known>} */
  const moves = new Map();
  const fresh = new Set(newest);
  for (const name of facts.filter((fact) => !isStar(fact))) {
    const fact = data.facts[name];
    const key = `${fact.book} ${fact.pattern}`;
    const move = moves.get(key) ?? { ...fact, key, endings: [], isNew: false };
    move.endings.push(fact.ending);
    move.isNew ||= fresh.has(name);
    moves.set(key, move);
  }
  const rank = (/** @type {Known} */ move) =>
    move.isNew ? 0 : move.endings.includes("lost") ? 1 : 2;
  return [...moves.values()].sort((one, other) => rank(one) - rank(other));
}

/** @param {number} count */
const asMoves = (count) => counted(count, "move");

/** @param {number} here under these rules @param {number} all */
function summary(here, all) {
  if (!all) return "It knows nothing yet. Finish a game against it.";
  if (here === all) return `It knows ${asMoves(all)}.`;
  return `It knows ${asMoves(here)} under these rules, and ${asMoves(all - here)} under others.`;
}

/** @param {Known} move */
function moveView(move) {
  const badge = move.isNew && h("b.new", {}, "newest");
  return h("li", { key: move.key }, smallGrid(move), move.endings.map(tag), badge);
}

/** @param {number} number @param {Known[]} moves @param {number[]} unfolded */
function rowView(number, moves, unfolded) {
  const shown = unfolded.includes(number) ? moves : moves.slice(0, MOST_IN_A_ROW);
  const unfold = () => change({ unfoldedMoves: [...unfolded, number] });
  return h(
    "div",
    { key: number },
    h("h3", {}, `Move ${number}${moves[0].orLater ? " or later" : ""}`),
    h("ul.moves", {}, shown.map(moveView)),
    shown.length < moves.length && button("", `Show all ${asMoves(moves.length)}`, unfold),
  );
}

/** @param {Memory} memory @param {string} rules @param {number[]} unfolded */
function view(memory, rules, unfolded) {
  const all = movesIn(memory);
  const here = all.filter(({ book }) => book === rules);
  const numbers = [...new Set(here.map(({ number }) => number))].sort();
  const rows = numbers.map((number) => {
    const moves = here.filter((move) => move.number === number);
    return rowView(number, moves, unfolded);
  });
  return h(
    "div",
    {},
    h("p", { id: "known" }, summary(here.length, all.length)),
    h("p", {}, "Turned and mirrored grids count as one."),
    here[0]?.order && h("p", {}, "A thin mark is older, and a dotted one vanishes next."),
    rows,
  );
}

export const knownView = remembered(view);
