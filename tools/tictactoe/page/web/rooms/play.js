// Play: opponents, rules and the menu's other jobs, by plain buttons.

import { data } from "../data.js";
import { h } from "../draw.js";
import { forgetHers, saveMemoryButton } from "../memory.js";
import { keep } from "../people.js";
import { state } from "../state.js";
import { go } from "../toy/driver.js";
import { showToy } from "../toy/view.js";
import { button, choiceButton, confirmFirst, panel, row } from "../widgets.js";

const WAYS = { x: "Play X", o: "Play O", friends: "Friends", watch: "Watch" };

const start = (way = "x") => go(state.person.rules, state.person.opponent, way);

/** @param {string[]} words */
function goAndShow(...words) {
  go(...words);
  showToy();
}

/** What she does not change stays as the toy has it. @param {Record<string, string>} choice */
function choose(choice, way = state.toy.way || "x") {
  const { opponent = state.toy.opponent, rules = state.toy.rules } = choice;
  keep(choice);
  goAndShow(rules || state.person.rules, opponent || state.person.opponent, way);
}

function opponents() {
  const { opponent, way, level } = state.toy;
  const meter = h("small.level", {}, `level ${level} of ${data.topLevel}`);
  return data.opponents.map((choice) =>
    choiceButton(
      choice,
      choice.name === opponent && way !== "friends",
      () => choose({ opponent: choice.name }, way === "friends" ? "x" : undefined),
      choice.name === "fair" && opponent && meter,
    ),
  );
}

/** @param {(rules: string) => void} onChoice */
export function rulesButtons(onChoice) {
  const buttons = data.rules.map((choice) =>
    choiceButton(choice, choice.name === state.toy.rules, () => onChoice(choice.name)),
  );
  return h("div.choices", {}, buttons);
}

export function forgetButton(/** @type {() => void} */ afterwards) {
  const words = {
    question: "Forget everything?",
    warning: "All that it has learned will be gone, and so will your stars. You can save first.",
    yes: "Yes, forget",
    offers: [saveMemoryButton()],
  };
  return button("forget", "Forget", () =>
    confirmFirst(words, () => {
      forgetHers();
      afterwards();
    }),
  );
}

export const play = {
  title: "Play",
  picture: "play",
  begin: start,
  view: () => [
    panel("Play against", h("div.choices", {}, opponents())),
    panel(
      "Rules",
      rulesButtons((rules) => choose({ rules })),
    ),
    panel(
      "New game",
      row(
        Object.entries(WAYS).map(([way, name]) =>
          button(way, name, () => choose({}, way), { "aria-pressed": way === state.toy.way }),
        ),
      ),
      h("p", {}, "X goes first."),
    ),
    row(
      button("menu", "Menu", () => goAndShow("menu")),
      button("progress", "Progress", () => goAndShow("progress")),
      forgetButton(start),
    ),
  ],
};
