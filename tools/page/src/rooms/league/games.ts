// Runs a league: a referee keeps the table, and each player's file has a worker of its own.

import { PlayerWorker, randomSeed } from "../../python/player_worker";
import { Python, SMALL_HEAP, Stopped, using } from "../../python/python";
import { Refereeing } from "../../python/refereeing";
import { change, notify, state } from "../../state";
import type { Game } from "../../widgets/replay";
import { describe, t, type Words } from "../../words";
import type { Roster } from "./roster";

export type Table = {
  columns: string[];
  rows: [rank: number, name: string, counts: number[]][];
  csv: string[][];
  played: number;
  total: number;
  isOver: boolean;
  stage: "loading" | "playing" | "checking";
  slow: Words[];
  causes: Words[];
};
export type League = {
  referee: Python;
  refereeing: Refereeing;
  names: string[];
  games: number;
  rules: string;
  roster: Roster;
  isRunning: boolean;
  table: Table | null;
  nearMisses: Words[];
  /** The moves of each game, by X's name and then by O's. */
  moves: Record<string, Record<string, string[]>>;
  shown: { x: string; o: string; number: number; game: Game | null } | null;
};

const TABLE_MS = 400;

/** Changes the league in the state, unless a later one has replaced that referee's. */
export function updateLeague(referee: Python, changes: Partial<League>) {
  if (state.league?.referee === referee) change({ league: { ...state.league, ...changes } });
}

/** Finds the code that is meant to learn but will not. */
const nearMissesIn = ({ members }: Roster) =>
  using(new Python("entrants"), async (python) => {
    const found: Words[] = [];
    for (const { entrant, files } of members) {
      const source = files()[entrant.path];
      found.push(...(await python.call<Words[]>("near_misses", entrant.name, source)));
    }
    return found;
  });

export async function playLeague(roster: Roster, builtIn: string[], games: number, rules: string) {
  state.league?.referee.stop();
  const members = Object.fromEntries(roster.members.map((each) => [each.entrant.name, each]));
  const handedIn = Object.keys(members);
  const names = [...builtIn, ...handedIn];
  const terms = [builtIn, handedIn, rules, games, randomSeed(), navigator.hardwareConcurrency];
  const referee = new Python("referee", terms, { heap: SMALL_HEAP });
  const open = (name: string) => new PlayerWorker(members[name].entrant, members[name].files());
  const refereeing = new Refereeing(referee, open);
  const moves: League["moves"] = Object.fromEntries(names.map((name) => [name, {}]));
  const unplayed = { isRunning: true, table: null, nearMisses: [], shown: null };
  change({ league: { referee, refereeing, names, games, rules, roster, moves, ...unplayed } });
  nearMissesIn(roster).then(
    (nearMisses) => updateLeague(referee, { nearMisses }),
    (error) => notify(describe(error)),
  );

  // If the referee has failed, that is reported below, and its last table stays.
  const showTable = () =>
    referee.call<Table>("table").then(
      (table) => updateLeague(referee, { table }),
      () => {},
    );
  let timer = setTimeout(async function showTableOften() {
    await showTable();
    if (timer) timer = setTimeout(showTableOften, TABLE_MS);
  });
  try {
    await refereeing.run((step: { games: [x: string, o: string, moves: string][] }) => {
      for (const [x, o, game] of step.games) {
        moves[x][o] ??= [];
        moves[x][o].push(game);
      }
    });
  } catch (error) {
    if (!(error instanceof Stopped)) notify(t("league-failed", { reason: describe(error) }));
  }
  clearTimeout(timer);
  timer = 0;
  await showTable();
  updateLeague(referee, { isRunning: false });
}
