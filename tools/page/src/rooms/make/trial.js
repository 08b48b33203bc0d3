// "Test it": her player against each opponent, as inside/trial.py plays it.

/** @import { Game } from "../../replay.js" */

import { h } from "../../draw.js";
import { herCode, showPrinted, tellTrouble } from "../../player.js";
import { workerForMine } from "../../player_worker.js";
import { Python, using } from "../../python.js";
import { Refereeing } from "../../refereeing.js";
import { replayView } from "../../replay.js";
import { change, rulesInPlay, say, state } from "../../state.js";
import { bringIntoView, panel, withCommas } from "../../widgets.js";
import { showTheEditor } from "./editor.js";
import { check } from "./tutor.js";

/** A row is an opponent, with her points, wins, ties and losses against it.
 * @typedef {{rows: [string, number[]][], played: number, total: number, lost: Game | null}} Score */
/** @typedef {Score & {refereeing: Refereeing, code: string, rules: string,
 *   isRunning: boolean, lacks: string[]}} Trial */

const MOST_PRINTED = 200; // lines, in a whole test

export async function test() {
  const [rules, code, last] = [rulesInPlay(), herCode(), state.trial];
  let printed = 0;
  const onPrinted = (/** @type {string} */ line) => printed++ < MOST_PRINTED && showPrinted(line);
  const referee = new Python("trial", [rules], { heap: 2 << 20 });
  const refereeing = new Refereeing(referee, () => workerForMine(code, onPrinted));
  const isWanted = () => state.trial?.refereeing === refereeing;
  /** @param {Partial<Trial>} news */
  function report(news) {
    if (state.trial && isWanted()) change({ trial: { ...state.trial, ...news } });
  }
  last?.refereeing.stop();
  say("");
  change({
    printed: [],
    mistake: null,
    trialBefore: last && isWhole(last) ? last : state.trialBefore,
    trial: {
      refereeing,
      code,
      rules,
      isRunning: true,
      rows: [],
      played: 0,
      total: 1,
      lost: null,
      lacks: [],
    },
  });
  bringIntoView("#verdict");
  check(code).then(({ lacks }) => report({ lacks }));
  /** @param {{score: Score}} step */
  function onStep({ score }) {
    if (!isWanted()) refereeing.stop();
    else if (score.played !== state.trial?.played) report(score);
  }
  await using(referee, () => refereeing.run(onStep)).catch(({ message }) => {
    if (!message || !isWanted()) return;
    tellTrouble(message, code);
    showTheEditor();
  });
  report({ isRunning: false });
}

/** @param {Score} score */
const isWhole = ({ played, total }) => played === total;
/** @param {Score} score */
const pointsOf = ({ rows }) => rows.reduce((sum, [, [points]]) => sum + points, 0);

/** @param {Trial} trial @param {Trial | null} before */
function verdict(trial, before) {
  if (trial.isRunning) return "Playing…";
  if (!isWhole(trial)) return "The test did not finish.";
  const score = `Score: ${withCommas(pointsOf(trial))} of ${withCommas(2 * trial.total)}.`;
  return before ? `${score} Before: ${withCommas(pointsOf(before))}.` : score;
}

/** @param {Trial} trial @param {Trial | null} before */
function scoresView({ rows }, before) {
  const heads = ["Against", "wins", "ties", "losses", "points", ...(before ? ["before"] : [])];
  const lines = rows.map(([name, [points, ...endings]], at) => {
    const counts = [...endings, points, ...(before ? [before.rows[at][1][0]] : [])];
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      ...counts.map((it) => h("td", {}, String(it))),
    );
  });
  const head = h(
    "tr",
    {},
    heads.map((text) => h("th", {}, text)),
  );
  return h(
    "div.wide",
    { tabindex: 0 },
    h("table", {}, h("thead", {}, head), h("tbody", {}, lines)),
  );
}

export function trialView() {
  const { trial, trialBefore } = state;
  if (!trial) return null;
  const before = trialBefore?.rules === trial.rules ? trialBefore : null;
  const method = `Under ${trial.rules} rules, as X and as O. The learners start blank.`;
  return panel(
    "The test",
    h("p.score", { id: "verdict", role: "status" }, verdict(trial, before)),
    trial.code !== herCode() && h("p.lost", {}, "Your player has changed since. Test it again."),
    trial.isRunning &&
      h("progress", { value: trial.played, max: trial.total, "aria-label": "Games" }),
    h("p", {}, `${method} A win is 2 points and a tie 1. The same code gets the same score.`),
    h(
      "div",
      {},
      trial.lacks.map((lack) => h("p", {}, `On a real toy: ${lack}`)),
    ),
    trial.played > 0 && scoresView(trial, before),
    trial.lost && h("div", {}, h("h3", {}, "A game that it lost"), replayView(trial.lost)),
  );
}
