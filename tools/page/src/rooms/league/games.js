// Runs a league: a referee keeps the table, and each player's file has a worker of its own.

/** @import { Game } from "../../replay.js" */
/** @import { HandIns } from "./hand_ins.js" */

import { PlayerWorker } from "../../player_worker.js";
import { Python } from "../../python.js";
import { Refereeing } from "../../refereeing.js";
import { change, say, state } from "../../state.js";
import { playerOf } from "./hand_ins.js";

/** A row is a rank, a name and its counts.
 * @typedef {{columns: string[], rows: [number, string, number[]][], csv: string[][],
 *   played: number, total: number, stage: "loading" | "playing" | "checking", slow: string[], causes: string[]}} Table */
/** `moves` has each game's, by X and then by O.
 * @typedef {{referee: Python, refereeing: Refereeing, names: string[], games: number,
 *   rules: string, handIns: HandIns, isRunning: boolean, table: Table | null,
 *   moves: Record<string, Record<string, string[]>>,
 *   shown: {x: string, o: string, number: number, game: Game | null} | null}} League */

const TABLE_MS = 400;

/** @param {Python} referee @param {Partial<League>} news */
export function report(referee, news) {
  if (state.league?.referee === referee) change({ league: { ...state.league, ...news } });
}

/** @param {HandIns} handIns @param {string[]} builtIn @param {number} games @param {string} rules */
export async function playLeague(handIns, builtIn, games, rules) {
  state.league?.referee.stop();
  const entrants = Object.fromEntries(handIns.entrants.map((it) => [it.name, it]));
  const files = Object.keys(entrants);
  const names = [...builtIn, ...files];
  const [seed, cores] = [Math.floor(Math.random() * 2 ** 30), navigator.hardwareConcurrency];
  const referee = new Python("referee", [builtIn, files, rules, games, seed, cores], {
    heap: 2 << 20,
  });
  const open = (/** @type {string} */ name) =>
    new PlayerWorker(playerOf(entrants[name], handIns.files));
  const refereeing = new Refereeing(referee, open);
  /** @type {League["moves"]} */
  const moves = Object.fromEntries(names.map((name) => [name, {}]));
  const unplayed = { isRunning: true, table: null, shown: null };
  change({ league: { referee, refereeing, names, games, rules, handIns, moves, ...unplayed } });

  // If the referee has failed, that is told below, and its last table stays.
  const showTable = () =>
    referee.call("table").then(
      (table) => report(referee, { table }),
      () => {},
    );
  let timer = setTimeout(async function showTableOften() {
    await showTable();
    if (timer) timer = setTimeout(showTableOften, TABLE_MS);
  });
  try {
    await refereeing.run((step) => {
      for (const [x, o, game] of step.games) {
        moves[x][o] ??= [];
        moves[x][o].push(game);
      }
    });
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    if (message) say(`The league stopped. ${message}`);
  }
  clearTimeout(timer);
  timer = 0;
  await showTable();
  report(referee, { isRunning: false });
}
