// "Why that move?" and "What did that game teach it?", from inside/thinking.py and lessons.py.

/** @import { Move } from "../../data.js" */

import { LETTERS } from "../../data.js";
import { h } from "../../draw.js";
import { smallGrid, tag } from "../../grid.js";
import { icon } from "../../icons.js";
import { change, state } from "../../state.js";
import { button, panel, row } from "../../widgets.js";

/** @typedef {{vanishing: number | null, number: number, side: string, marks: string, square: number,
 *   known: string[], caption: string,
 *   steps: {question: string, outcome: string, answer: string}[]}} Thought */
/** @typedef {{words: string, moves: Move[]}} Lesson */

/** @param {Thought} thought */
function gridAsPlayed({ marks, known, square, side, vanishing }) {
  const squares = [...marks].map((mark, at) => {
    const played = at === square ? side : "";
    const there = mark === "." ? played : mark;
    const goes = at === vanishing ? "vanishes" : "";
    const name = [LETTERS[at], played ? "its move" : there, known[at], goes].filter(Boolean);
    return h(
      "li",
      {
        class: [played && "played", known[at] && "tagged", goes].join(" "),
        "aria-label": name.join(": "),
      },
      h("span.letter", { translate: "no" }, LETTERS[at]),
      there && icon(there),
      known[at] && tag(known[at]),
    );
  });
  return h("ol.as-played", { "aria-label": "The grid as it was played" }, squares);
}

/** @param {Thought} thought */
function stepsView({ steps }) {
  const items = steps.map(({ question, outcome, answer }) =>
    h(
      "li",
      { class: outcome, "aria-current": outcome === "decided" ? "step" : undefined },
      h("span", {}, question),
      h("b", {}, answer),
    ),
  );
  return h("ol.steps", { "aria-label": "Its questions" }, items);
}

export function whyView() {
  const { thoughts, chosenThought } = state;
  const thought = thoughts.find((each) => each === chosenThought) ?? thoughts.at(-1);
  if (!thought) {
    return panel(
      "Why that move?",
      h("p", {}, "Play a move, and see here how it chose its answer."),
    );
  }
  const moves = thoughts.map((each) =>
    button("", `Move ${each.number}`, () => change({ chosenThought: each }), {
      "aria-pressed": each === thought,
    }),
  );
  const grid = h("div", {}, gridAsPlayed(thought), h("p", {}, thought.caption));
  return panel("Why that move?", h("div.why", {}, grid, stepsView(thought)), row(moves));
}

export function lessonView() {
  const { words = "Finish a game to see.", moves = [] } = state.lesson ?? {};
  const items = moves.map((move) =>
    h("li", {}, h("small", {}, `Move ${move.number}`), smallGrid(move), tag(move.ending)),
  );
  return panel(
    "What did that game teach it?",
    h("p", {}, words),
    items.length > 0 && h("ul.moves.taught", {}, items),
  );
}
