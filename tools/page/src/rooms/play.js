// Play: opponents, rules and the menu's other jobs, by plain buttons.

import { data } from "../data.js";
import { h } from "../draw.js";
import { forgetButton } from "../memory.js";
import { keep } from "../people.js";
import { rulesInPlay, state } from "../state.js";
import { go } from "../toy/driver.js";
import { showToy } from "../toy/view.js";
import { button, choiceButton, panel, row } from "../widgets.js";

const WAYS = { x: "Play X", o: "Play O", friends: "Friends", watch: "Watch" };

const start = (way = "x") => go(state.person.rules, state.person.opponent, way);

/** @param {string[]} words */
function goAndShow(...words) {
  go(...words);
  showToy();
}

/** What she does not change stays as the toy has it. @param {Record<string, string>} choice */
function choose(choice, way = state.toy.way || "x") {
  const { opponent = state.toy.opponent || state.person.opponent, rules = rulesInPlay() } = choice;
  keep(choice);
  goAndShow(rules, opponent, way);
}

function opponents() {
  const { opponent, way, level } = state.toy;
  const meter = h("small", {}, `level ${level} of ${data.topLevel}`);
  return data.opponents.map((choice) =>
    choiceButton(
      choice,
      choice.name === opponent && way !== "friends",
      () => choose({ opponent: choice.name }, way === "o" ? "o" : "x"),
      choice.name === "fair" && opponent && meter,
    ),
  );
}

function rulesButtons() {
  return data.rules.map((choice) =>
    choiceButton(choice, choice.name === state.toy.rules, () => choose({ rules: choice.name })),
  );
}

export const play = {
  title: "Play",
  picture: "play",
  begin: start,
  view: () => [
    panel("Play against", h("div.choices", {}, opponents())),
    panel("Rules", h("div.choices", {}, rulesButtons())),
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
