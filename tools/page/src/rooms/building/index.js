// Build one: from a board in its bag to a game, and copying to and from a real toy.

/** @import { Board } from "../../data.js" */
/** @import { Child } from "../../draw.js" */

import { data } from "../../data.js";
import { h, remembered } from "../../draw.js";
import { change, state } from "../../state.js";
import { powerOff } from "../../toy/driver.js";
import { button, panel, row } from "../../widgets.js";
import { copyingPanel } from "./copying.js";
import { curesTable } from "./cures.js";
import { circuitPythonStep, imageStep, zipStep } from "./game.js";
import { caseStep, partsStep, playStep } from "./making.js";
import { isBeside, paragraph } from "./pieces.js";
import { settingsStep, testStep, wiringStep } from "./wiring.js";

const KEYS = {
  "snap-apart": "NeoKey snap-apart",
  breakout: "NeoKey breakouts",
  switches: "Plain switches",
};

const herBoard = () => data.building.boards.find(({ id }) => id === state.kit.board);

function hasZipStep() {
  const board = herBoard();
  return board && !isBeside(board.image);
}

/** @param {"board" | "keys"} question @param {string} answer @param {string} title */
function answerButton(question, answer, title) {
  function choose() {
    change({ kit: { ...state.kit, [question]: answer } });
    history.replaceState(state.kit, ""); // So that a reload finds her steps again.
  }
  return button("", title, choose, { "aria-pressed": state.kit[question] === answer });
}

/** @param {Board | undefined} board */
function questions(board) {
  return panel(
    "Which board do you have?",
    paragraph(
      "Its name is printed on it. A Pico with a silver box at the end far from its socket is a W. If you have none yet, get the MacroPad: it has its keys and lights, and needs no soldering.",
    ),
    row(data.building.boards.map(({ id, title }) => answerButton("board", id, title))),
    board?.isWired && [
      h("h3", {}, "Which keys?"),
      paragraph("The snap-apart needs the least soldering."),
      row(Object.entries(KEYS).map(([keys, title]) => answerButton("keys", keys, title))),
    ],
    board &&
      paragraph(
        "These steps follow the makers' drawings, and have not been tried on a real board.",
      ),
  );
}

/** In the order that one does them. @param {Board} board @param {string} keys */
function stepsFor(board, keys) {
  /** @type {[string, Child[]][]} */
  const steps = [["Get the parts", partsStep(board, keys)]];
  if (isBeside(board.image)) {
    steps.push(["Put the game on it", imageStep(board)]);
  } else {
    steps.push(["Put CircuitPython on it", circuitPythonStep(board)]);
    steps.push(["Put the game on it", zipStep(board)]);
  }
  if (board.isWired) {
    steps.push(["Wire it", wiringStep(board, keys)]);
    steps.push(["Tell it what you wired", settingsStep(board, keys)]);
    steps.push(["Test the wiring", testStep()]);
    steps.push(["Close the case", caseStep(board, keys)]);
  }
  steps.push(["Play", playStep()]);
  return steps;
}

const zipPanel = () =>
  panel(
    "Or add the game to a CIRCUITPY drive",
    paragraph(
      `This is for a board that has CircuitPython ${herBoard()?.oldest ?? data.building.oldest} or later already, and for updating a toy while it keeps its settings.`,
    ),
    zipStep(herBoard()),
  );

const guide = remembered((/** @type {typeof state.kit} */ kit) => {
  const board = herBoard();
  const steps = board ? stepsFor(board, kit.keys) : [];
  return [
    questions(board),
    ...steps.map(([title, content], at) => panel(`${at + 1}. ${title}`, content)),
    board && panel("If something is wrong", curesTable(board, kit.keys)),
  ];
});

export const building = {
  title: "Build one",
  picture: "spanner",
  hasNoToy: true,
  begin() {
    powerOff();
    change({ kit: history.state ?? state.kit });
  },
  view: () => [...guide(state.kit), copyingPanel(), !hasZipStep() && zipPanel()],
};
