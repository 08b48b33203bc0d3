// "Test it": the pupil's player against each opponent. workers/trial/ plays the games.

import { shapeOf } from "../../player/cards";
import { playerCode, printer, showFault } from "../../player/code";
import { fileOf, learns } from "../../player/memory";
import { workerForOwnPlayer } from "../../python/player_worker";
import type { Fault } from "../../python/protocol";
import { Python, SMALL_HEAP, Stopped, using } from "../../python/python";
import { Refereeing } from "../../python/refereeing";
import { change, clearNotice, notify, rulesInPlay, state } from "../../state";
import type { Learned } from "../../storage/learned";
import { Column, Panel, scrollToElement, Wide } from "../../widgets/controls";
import { type Game, Replay } from "../../widgets/replay";
import { type Message, nameOf, Problem, t } from "../../words";
import { check, reportFailure } from "./checking";
import { scrollToEditor } from "./editor";
import { ToyNotes } from "./toy_notes";

type Counts = [points: number, wins: number, ties: number, losses: number];
type Score = {
  rows: [opponent: string, Counts][];
  played: number;
  total: number;
  lost: Game | null;
};
export type Trial = Score & {
  refereeing: Refereeing;
  code: string;
  learned: Learned[];
  rules: string;
  isRunning: boolean;
  notes: Message[];
};

const UNPLAYED: Score = { rows: [], played: 0, total: 1, lost: null };

const isComplete = ({ played, total }: Score) => played === total;
const pointsOf = ({ rows }: Score) => rows.reduce((sum, [, [points]]) => sum + points, 0);

export async function runTrial() {
  const [rules, code, { id, learned }] = [rulesInPlay(), playerCode(), state.person];
  const file = await fileOf(code).catch(reportFailure);
  if (file === undefined || id !== state.person.id) return;
  const [last, onPrinted] = [state.trial, printer()];
  const referee = new Python("trial", [rules], { heap: SMALL_HEAP });
  const refereeing = new Refereeing(referee, () => workerForOwnPlayer(file, onPrinted));
  const isCurrent = () => state.trial?.refereeing === refereeing;
  function update(changes: Partial<Trial>) {
    if (state.trial && isCurrent()) change({ trial: { ...state.trial, ...changes } });
  }
  function onStep({ score }: { score: Score }) {
    if (!isCurrent()) refereeing.stop();
    else if (score.played !== state.trial?.played) update(score);
  }
  function onFailure(error: Error) {
    if (error instanceof Stopped || !isCurrent()) return;
    if (error instanceof Problem) showFault(error.what as Fault, code);
    else notify(error.message);
    scrollToEditor();
  }

  last?.refereeing.stop();
  clearNotice();
  change({
    printed: [],
    mistake: null,
    trialBefore: last && isComplete(last) ? last : state.trialBefore,
    trial: { ...UNPLAYED, refereeing, code, learned, rules, isRunning: true, notes: [] },
  });
  scrollToElement("#verdict");
  check(code).then(({ notes }) => update({ notes }));
  await using(referee, () => refereeing.run(onStep)).catch(onFailure);
  update({ isRunning: false });
}

function verdictOn(trial: Trial, before: Trial | null) {
  if (trial.isRunning) return t("trial-playing");
  if (!isComplete(trial)) return t("trial-unfinished");
  const score = { points: pointsOf(trial), most: 2 * trial.total };
  if (!before) return t("trial-score", score);
  return t("trial-score-and-before", { ...score, before: pointsOf(before) });
}

const ScoreTable = ({ trial, before }: { trial: Trial; before: Trial | null }) => (
  <Wide>
    <table>
      <thead>
        <tr>
          <th>{t("trial-against")}</th>
          {["wins", "ties", "losses", "points"].map((column) => (
            <Column title={t(`column-${column}`)} />
          ))}
          {before && <Column title={t("trial-before")} />}
        </tr>
      </thead>
      <tbody>
        {trial.rows.map(([name, [points, ...endings]], index) => (
          <tr>
            <th scope="row">{nameOf(name)}</th>
            {[...endings, points].map((count) => (
              <td>{count}</td>
            ))}
            {before && <td>{before.rows[index][1][0]}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  </Wide>
);

const isStale = ({ code, learned }: Trial) =>
  shapeOf(code) !== shapeOf(playerCode()) || (learns(code) && learned !== state.person.learned);

export function TrialResults({ trial }: { trial: Trial }) {
  const before = state.trialBefore?.rules === trial.rules ? state.trialBefore : null;
  return (
    <Panel title={t("trial-title")}>
      <p class="score" id="verdict" role="status">
        {verdictOn(trial, before)}
      </p>
      {isStale(trial) && <p class="lost">{t("trial-stale")}</p>}
      {trial.isRunning && (
        <progress value={trial.played} max={trial.total} aria-label={t("page-games")} />
      )}
      <p>{t("trial-method", { rules: nameOf(trial.rules) })}</p>
      {learns(trial.code) && <p>{t("trial-memory")}</p>}
      <div>
        <ToyNotes notes={trial.notes} />
      </div>
      {trial.played > 0 && <ScoreTable trial={trial} before={before} />}
      {trial.lost && (
        <div>
          <h3>{t("trial-lost-game")}</h3>
          <Replay game={trial.lost} />
        </div>
      )}
    </Panel>
  );
}
