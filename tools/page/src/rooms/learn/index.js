// How it learns: the toy against the learner, beside its thinking and its memory.

import { data } from "../../data.js";
import { h } from "../../draw.js";
import { forgetButton, loadMemoryButton, memoryInPlay, saveMemoryButton } from "../../memory.js";
import { keep } from "../../people.js";
import { rulesInPlay, state } from "../../state.js";
import { go } from "../../toy/driver.js";
import { button, menuOf, panel, row } from "../../widgets.js";
import { copiesView, playWith } from "./copies.js";
import { knownView } from "./known.js";
import { lessonView, whyView } from "./why.js";

/** @type {Record<string, string>} */
const ABOUT_A_COPY = {
  trained:
    "You are playing the trained copy. The tricks on its screen were found in training. Can you find another?",
  lucky:
    "This copy once won with a bad move, by luck. Start in the middle: will it make that move again?",
};

const begin = () => go(state.person.rules, "learner", "x");

function choices() {
  const opponent = state.toy.opponent || "learner";
  const rules = rulesInPlay();
  return row(
    menuOf("Opponent", data.opponents, opponent, (name) => go(name, "x")),
    menuOf("Rules", data.rules, rules, (name) => {
      keep({ rules: name });
      go(name, "x");
    }),
    button("classic", "New game", () => go("menu", "x")),
  );
}

function aboutTheCopy() {
  const back = () => playWith("", state.person.rules, "learner");
  return h(
    "div.panel.copy",
    { key: "copy" },
    h("p", {}, ABOUT_A_COPY[state.copy]),
    button("learner", "Back to my learner", back),
  );
}

export const learn = {
  title: "How it learns",
  picture: "learner",
  begin,
  view: () => [
    state.copy && aboutTheCopy(),
    whyView(),
    lessonView(),
    choices(),
    copiesView(),
    panel(
      state.copy ? `The ${state.copy} copy’s memory` : "Its memory",
      knownView(memoryInPlay(), rulesInPlay(), state.unfoldedMoves),
      !state.copy && row(saveMemoryButton(), loadMemoryButton(), forgetButton(begin)),
    ),
  ],
};
