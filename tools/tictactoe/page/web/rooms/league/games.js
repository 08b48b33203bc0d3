// Runs a league: a referee keeps the table, and several workers play the games.

/** @import { Game } from "../../replay.js" */
/** @import { HandIns } from "./hand_ins.js" */

import { Python, Stopped } from "../../python.js";
import { change, say, state } from "../../state.js";
import { onTheDrive } from "./hand_ins.js";

/** A row is a rank, a name and its counts.
 * @typedef {{columns: string[], rows: [number, string, number[]][], csv: string[][],
 *   played: number, total: number, slow: string[], causes: string[]}} Table */
/** @typedef {{referee: Python, courts: Set<Python>, names: string[], games: number, rules: string,
 *   handIns: HandIns, isRunning: boolean, table: Table | null,
 *   shown: {x: string, o: string, number: number, game: Game | null} | null}} League */

const WORKERS = Math.max(2, Math.min(4, navigator.hardwareConcurrency ?? 2));
const TABLE_MS = 400;

/** @param {Python} referee @param {Partial<League>} news */
export function report(referee, news) {
  if (state.league?.referee === referee) change({ league: { ...state.league, ...news } });
}

/** A player that ruins its worker is out. @param {Python} court */
async function playOne(court) {
  try {
    let game = null;
    while (!game) game = await court.call("play_on");
    return game;
  } catch (error) {
    if (!(error instanceof Stopped && error.culprit)) throw error;
    return { culprit: error.culprit, cause: [error.message], is_out: true, moves: "" };
  }
}

/** Takes pair after pair, until none is left. @param {League} league @param {() => Python} open */
async function work({ referee, courts }, open) {
  let court = open();
  for (let pair = await referee.call("next_pair"); pair; pair = await referee.call("next_pair")) {
    await court.call("begin", ...pair, Math.floor(Math.random() * 2 ** 30));
    let game;
    do game = await playOne(court);
    while (await referee.call("add", ...pair, game));
    if (game.is_out) {
      court.stop();
      if (!courts.delete(court)) return; // The league was stopped.
      court = open();
    }
  }
}

/** @param {League} league */
export function stopLeague({ courts }) {
  for (const court of courts) court.stop();
  courts.clear();
}

/** @param {HandIns} handIns @param {string[]} builtIn @param {number} games @param {string} rules */
export async function playLeague(handIns, builtIn, games, rules) {
  state.league?.referee.stop();
  const names = [...builtIn, ...handIns.entrants.map(([name]) => name)];
  const referee = new Python("referee", [names, games, rules, WORKERS]);
  /** @type {League} */
  const league = {
    referee,
    courts: new Set(),
    names,
    games,
    rules,
    handIns,
    isRunning: true,
    table: null,
    shown: null,
  };
  function open() {
    const paths = Object.fromEntries(handIns.entrants);
    const court = new Python("court", [rules, paths], { files: onTheDrive(handIns.files) });
    league.courts.add(court);
    return court;
  }
  const showTable = async () => report(referee, { table: await referee.call("table") });
  change({ league });
  const timer = setInterval(showTable, TABLE_MS);
  try {
    await Promise.all(Array.from({ length: WORKERS }, () => work(league, open)));
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    if (message) say(`The league stopped. ${message}`);
  }
  clearInterval(timer);
  stopLeague(league);
  await showTable();
  report(referee, { isRunning: false });
}
