// Copies of the learner: one that is trained, and a lucky classic. Her own is left as it is.

import { data, isStar } from "../../data.js";
import { h } from "../../draw.js";
import { setCopy } from "../../memory.js";
import { keepFacts, LONG_AGO } from "../../people.js";
import { Python, using } from "../../python.js";
import { change, rulesInPlay, say, state } from "../../state.js";
import { go } from "../../toy/driver.js";
import { showToy } from "../../toy/view.js";
import { button, confirmFirst, panel, row } from "../../widgets.js";

/** `scores` are wins, ties and losses, for each point of the curve.
 * @typedef {{python: Python, rules: string, scores: number[][], isRunning: boolean}} Training */

const GAMES = 1000;
const GAMES_A_POINT = 50;

/** @param {string} copy or "" for her own @param {string} rules @param {string} opponent */
export function playWith(copy, rules, opponent) {
  change({ copy, thoughts: [], lesson: null });
  go(rules, opponent, "x");
  showToy();
  scrollTo(0, 0); // What to do with a copy is said at the top.
}

async function train() {
  const rules = rulesInPlay();
  const hers = state.person.memory.facts.filter((fact) => !isStar(fact));
  const python = new Python("lab", [rules, hers]);
  const isWanted = () => state.training?.python === python;
  if (state.copy === "trained") playWith("", rules, "learner");
  setCopy("trained", hers);
  change({ training: { python, rules, scores: [], isRunning: true } });
  await using(python, async () => {
    for (let played = 0; played < GAMES; played += GAMES_A_POINT) {
      const { score, facts } = await python.call("train", GAMES_A_POINT);
      if (!state.training || !isWanted()) return;
      setCopy("trained", facts);
      change({ training: { ...state.training, scores: [...state.training.scores, score] } });
    }
  }).catch(({ message }) => message && say(message));
  if (state.training && isWanted()) change({ training: { ...state.training, isRunning: false } });
}

/** @param {Training} training */
function askToKeep({ rules }) {
  const words = {
    question: "Keep the copy?",
    warning:
      "Your own learner will know all that the copy knows. That leaves you few tricks to find.",
    yes: "Yes, keep it",
  };
  confirmFirst(words, () => {
    keepFacts(state.copies.trained.facts, LONG_AGO);
    playWith("", rules, "learner");
    say("Your own learner now knows all that the copy knew.");
  });
}

function meetLuckyClassic() {
  setCopy("lucky", data.lucky, data.lucky);
  playWith("lucky", "normal", "classic");
}

/** @param {number[][]} scores */
function curve(scores) {
  const step = 300 / (GAMES / GAMES_A_POINT - 1);
  /** @param {number} column */
  const points = (column) =>
    scores.map((score, at) => [at * step, 100 - (100 * score[column]) / GAMES_A_POINT]).join(" ");
  return h(
    "div.curve",
    {},
    h(
      "svg",
      { viewBox: "-2 -4 306 108", role: "img", "aria-label": "Its wins and losses, game by game" },
      h("path", { d: "M0 0v100h300" }),
      h("polyline.won", { points: points(0) }),
      h("polyline.lost", { points: points(2) }),
    ),
    h("small.highest", {}, "100%"),
    h("small.lowest", {}, "0"),
    h(
      "p",
      {},
      h("b.won", {}, "it wins"),
      h("b.lost", {}, "it loses"),
      h("small", {}, "1,000 games"),
    ),
  );
}

/** @param {Training} training */
function outcome({ scores, isRunning }) {
  const [first, last] = [scores[0], scores[scores.length - 1]];
  if (isRunning) return "Training…";
  if (scores.length < GAMES / GAMES_A_POINT) {
    return `Stopped after ${scores.length * GAMES_A_POINT} games.`;
  }
  const early = `Of its first ${GAMES_A_POINT} games it won ${first[0]} and lost ${first[2]}.`;
  return `${early} Of its last ${GAMES_A_POINT} it won ${last[0]} and lost ${last[2]}.`;
}

export function copiesView() {
  const { training } = state;
  const isReady = training && !training.isRunning;
  return panel(
    "Try a copy",
    h("p", {}, "Your own learner, and your tricks, stay as they are."),
    row(
      training?.isRunning
        ? button("stop", "Stop", () => training.python.stop())
        : button("progress", "Train a copy", train, { class: "chief" }),
      button("classic", "A lucky classic", meetLuckyClassic),
    ),
    training && h("p", {}, "It plays a program that wins and blocks. Watch its losses."),
    training && curve(training.scores),
    h("p", { id: "training", role: "status" }, training && outcome(training)),
    isReady &&
      row(
        button("play", "Play the copy", () => playWith("trained", training.rules, "learner")),
        button("won", "Keep the copy", () => askToKeep(training)),
      ),
  );
}
