// A league's table, and replays of its games.

import { useMemo } from "preact/hooks";
import { notify, state } from "../../state";
import {
  Button,
  Column,
  Menu,
  Name,
  Panel,
  Row,
  scrollToElement,
  Wide,
} from "../../widgets/controls";
import { Icon } from "../../widgets/icons";
import { type Game, playBack, Replay } from "../../widgets/replay";
import { describe, formatNumber, nameOf, t } from "../../words";
import { saveCsv } from "./csv";
import { type League, type Table, updateLeague } from "./games";
import { Notes } from "./notes";
import { currentRoster } from "./roster";

function Standings({ columns, rows, isOver }: Table) {
  const [, , [mostPoints]] = rows[0];
  // Nobody wins a league that is unfinished, or one in which all have forfeited.
  const isWinner = (rank: number) => rank === 1 && isOver && mostPoints > 0;
  return (
    <Wide style={`--rows: ${rows.length + 1}`}>
      <table class="standings">
        <thead>
          <tr>
            <th aria-label={t("column-rank")} />
            <th>{t("column-player")}</th>
            {columns.slice(1).map((column) => (
              <Column title={t(`column-${column}`)} />
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([rank, name, counts]) => (
            <tr key={name} class={isWinner(rank) ? "winner" : undefined}>
              <td>{rank}</td>
              <th scope="row">
                {isWinner(rank) && <Icon name="trophy" />}
                <Name>{nameOf(name)}</Name>
              </th>
              {counts.map((count) => (
                <td>{formatNumber(count)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Wide>
  );
}

function statusOf({ isRunning, table, games, rules, roster }: League) {
  if (isRunning) return t(`league-stage-${table?.stage ?? "loading"}`);
  if (!table) return t("league-did-not-start");
  const { played, total, isOver } = table;
  if (played < total) return t("league-stopped", { played, total });
  if (!isOver) return t("league-unchecked");
  const finished = t("league-finished", { total, games, rules: nameOf(rules) });
  return roster === currentRoster() ? finished : `${finished} ${t("league-stale")}`;
}

export function Results(league: League) {
  const { isRunning, table, refereeing, roster, nearMisses } = league;
  const leftOut = roster.leftOut.length + roster.faults.length;
  return (
    <Panel title={t("league-table")}>
      <Row>
        <p id="league-status" role="status">
          {statusOf(league)}
        </p>
        {isRunning && (
          <progress value={table?.played} max={table?.total} aria-label={t("page-games")} />
        )}
        {isRunning && (
          <Button icon="stop" onClick={() => refereeing.stop()}>
            {t("page-stop")}
          </Button>
        )}
        {!isRunning && table && (
          <Button icon="save" onClick={() => saveCsv("league.csv", table.csv)}>
            {t("league-save-csv")}
          </Button>
        )}
        {leftOut > 0 && <b class="lost">{t("league-see-left-out", { count: leftOut })}</b>}
        {!!table?.causes.length && <b class="lost">{t("league-see-forfeits")}</b>}
        {nearMisses.length > 0 && <b class="lost">{t("league-see-warnings")}</b>}
      </Row>
      <Notes aria-live="polite" notes={isRunning ? table?.slow : []} />
      {useMemo(() => table && <Standings {...table} />, [table, state.language])}
      <Notes aria-live="polite" notes={table?.causes} />
      <Notes notes={nearMisses} />
    </Panel>
  );
}

export function WatchAGame({ referee, names, games, moves, shown }: League) {
  const { x, o, number, game } = shown ?? { x: names[0], o: names[1], number: 0, game: null };
  async function show(changes: { x?: string; o?: string; number?: number }) {
    const wanted = { x, o, number, ...changes };
    const played = moves[wanted.x][wanted.o]?.[wanted.number] ?? null;
    let game: Game | null = null;
    try {
      if (wanted.x !== wanted.o) {
        game = await referee.call<Game | null>("replay", wanted.x, wanted.o, played);
      }
    } catch (error) {
      notify(describe(error));
    }
    updateLeague(referee, { shown: { ...wanted, game } });
    if (game?.pictures.length) playBack(game);
    scrollToElement(".replay");
  }
  const players = names.map((name): [string, string] => [name, nameOf(name)]);
  return (
    <Panel title={t("league-watch")}>
      <Row>
        <Menu label="X" options={players} chosen={x} onChoose={(name) => show({ x: name })} />
        <Menu label="O" options={players} chosen={o} onChoose={(name) => show({ o: name })} />
        <Menu
          label={t("league-game")}
          options={Array.from({ length: games }, (_, index) => [`${index}`, `${index + 1}`])}
          chosen={`${number}`}
          onChoose={(index) => show({ number: Number(index) })}
        />
        <Button icon="watch" onClick={() => show({})}>
          {t("league-show-game")}
        </Button>
      </Row>
      {game && <Replay game={game} />}
      {shown && !game && <p>{t(x === o ? "league-same-player" : "league-not-played")}</p>}
    </Panel>
  );
}
