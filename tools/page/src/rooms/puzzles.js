// Puzzles: the nine levels, and their stars.

import { data, isStar, LETTERS } from "../data.js";
import { h, remembered } from "../draw.js";
import { icon } from "../icons.js";
import { loadMemoryButton, saveMemoryButton } from "../memory.js";
import { state } from "../state.js";
import { go } from "../toy/driver.js";
import { showToy } from "../toy/view.js";
import { panel, row } from "../widgets.js";

/** @param {number} at @param {string[]} won @param {string} puzzle on the toy, such as "2.4" */
function levelButton(at, won, puzzle) {
  const { stars, moves, fades } = data.puzzles[at];
  const level = at + 1;
  const count = stars.filter((star) => won.includes(star)).length;
  function onclick() {
    go("puzzles", LETTERS[at]);
    showToy();
  }
  const drawn = stars.map((star, place) =>
    h(
      "span",
      { class: puzzle === `${level}.${place + 1}` && "current" },
      icon(won.includes(star) ? "star" : "no star"),
    ),
  );
  const props = {
    type: "button",
    onclick,
    "aria-label": `Level ${level}: ${count} of 9 stars`,
    "aria-describedby": `task-${level}`,
    "aria-pressed": puzzle.startsWith(`${level}.`),
  };
  const task = `Win in ${moves.join(" or ")}${fades ? ". Marks vanish" : ""}`;
  return h(
    "button.choice.puzzle-level",
    props,
    h("span.badge", {}, String(level)),
    h("span", {}, h("span.stars", {}, drawn), h("small", { id: `task-${level}` }, task)),
  );
}

const levels = remembered((/** @type {string[]} */ facts, /** @type {string} */ puzzle) => {
  const won = facts.filter(isStar);
  const all = data.puzzles.flatMap(({ stars }) => stars);
  return panel(
    "Your stars",
    h("p.star-count", {}, icon("star"), `${won.length} of ${all.length}`),
    h(
      "div.choices.levels",
      {},
      data.puzzles.map((_, at) => levelButton(at, won, puzzle)),
    ),
    h("p", {}, "Solve one with no mistake and no hint to win its star."),
  );
});

export const puzzles = {
  title: "Puzzles",
  picture: "star",
  begin: () => go("puzzles"),
  view: () => [
    levels(state.person.memory.facts, state.toy.puzzle),
    panel(
      "Keep them safe",
      h("p", {}, "A browser may clear what it keeps. Save your stars as a file."),
      row(saveMemoryButton(), loadMemoryButton()),
    ),
  ],
};
