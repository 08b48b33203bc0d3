// A league's table, its CSV, and any of its games again.

/** @import { League, Table } from "./games.js" */

import { h, remembered } from "../../draw.js";
import { icon } from "../../icons.js";
import { replay, replayView } from "../../replay.js";
import { state } from "../../state.js";
import { bringIntoView, button, download, menuOf, panel, row, withCommas } from "../../widgets.js";
import { report } from "./games.js";

const DOING = {
  loading: "Loading the players…",
  playing: "Playing…",
  checking: "Checking the games that were called off…",
};

/** @param {Table} table */
function saveCsv({ csv }) {
  const cell = (/** @type {string} */ text) =>
    /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  const text = csv.map((cells) => `${cells.map(cell).join(",")}\r\n`).join("");
  // Excel needs this mark to read a name such as Zoë.
  download("league.csv", `\ufeff${text}`);
}

const standings = remembered((/** @type {Table} */ { columns, rows, played, total }) => {
  // Nobody wins a league in which all have forfeited.
  const hasWinners = played === total && rows[0][2][0] > 0;
  const lines = rows.map(([rank, name, counts]) =>
    h(
      "tr",
      { key: name, class: rank === 1 && hasWinners && "winner" },
      h("td", {}, String(rank)),
      h(
        "th",
        { scope: "row" },
        h("bdi", { translate: "no", title: name }, name),
        rank === 1 && hasWinners && icon("trophy"),
      ),
      ...counts.map((count) => h("td", {}, withCommas(count))),
    ),
  );
  const head = h(
    "tr",
    {},
    h("th", { "aria-label": "rank" }),
    columns.map((name) => h("th", {}, name)),
  );
  const table = h("table.standings", {}, h("thead", {}, head), h("tbody", {}, lines));
  return h("div.wide", { tabindex: 0, style: `--rows: ${rows.length + 1}` }, table);
});

/** @param {League} league */
function status({ isRunning, table, games, rules, handIns }) {
  if (isRunning) return DOING[table?.stage ?? "loading"];
  if (!table) return "The league did not start.";
  if (table.played < table.total) {
    return `Stopped after ${withCommas(table.played)} of ${withCommas(table.total)} games. Some have played more than others.`;
  }
  const note = handIns === state.handIns ? "" : " The files have changed since.";
  return `Finished: ${withCommas(table.total)} games, ${games} a side, under ${rules} rules.${note}`;
}

/** @param {League} league */
function replays({ referee, names, games, moves, shown: chosen }) {
  const { x, o, number, game } = chosen ?? { x: names[0], o: names[1], number: 0, game: null };
  /** @param {{x?: string, o?: string, number?: number}} changed */
  async function choose(changed) {
    const wanted = { x, o, number, ...changed };
    const played = moves[wanted.x][wanted.o]?.[wanted.number] ?? null;
    const isAPair = wanted.x !== wanted.o;
    const game = isAPair ? await referee.call("replay", wanted.x, wanted.o, played) : null;
    report(referee, { shown: { ...wanted, game } });
    if (game?.pictures.length) replay(game);
    bringIntoView(".replay");
  }
  const players = names.map((name) => ({ name, title: name }));
  const numbers = Array.from({ length: games }, (_, at) => ({ name: `${at}`, title: `${at + 1}` }));
  const none = x === o ? "Choose two different players." : "That game has not been played.";
  return panel(
    "Watch a game",
    row(
      menuOf("X", players, x, (name) => choose({ x: name })),
      menuOf("O", players, o, (name) => choose({ o: name })),
      menuOf("Game", numbers, `${number}`, (at) => choose({ number: Number(at) })),
      button("watch", "Show the game", () => choose({})),
    ),
    game ? replayView(game) : chosen && h("p", {}, none),
  );
}

/** @param {League} league */
export function tableView(league) {
  const { isRunning, table } = league;
  const causes = table?.causes ?? [];
  const leftOut = league.handIns.leftOut.length;
  const progress = { value: table?.played, max: table?.total, "aria-label": "Games" };
  /** @param {string[]} notes */
  const list = (notes) =>
    h(
      "ul.notes",
      { "aria-live": "polite" },
      notes.map((it) => h("li", {}, it)),
    );
  return [
    panel(
      "The table",
      row(
        h("p", { id: "league-status", role: "status" }, status(league)),
        isRunning && h("progress", progress),
        isRunning && button("stop", "Stop", () => league.refereeing.stop()),
        !isRunning && table && button("save", "Save the CSV", () => saveCsv(table)),
        !!leftOut && h("b.lost", {}, `${leftOut} left out ↑`),
        causes.length > 0 && h("b.lost", {}, "Forfeits ↓"),
      ),
      list(isRunning && table ? table.slow : []),
      table && standings(table),
      list(causes),
    ),
    !isRunning && replays(league),
  ];
}
