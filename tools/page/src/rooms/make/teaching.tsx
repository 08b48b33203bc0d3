// "Train it": the pupil's player learns from a teacher, and then meets every teacher in an exam.

import { BUILT_IN, type Ending } from "../../data";
import { shapeOf } from "../../player/cards";
import { playerCode, printer, showFault } from "../../player/code";
import { fileOf, isMemoryInDoubt, keepLearning, learnedUnder } from "../../player/memory";
import { type PlayerWorker, randomSeed, workerForOwnPlayer } from "../../python/player_worker";
import type { Fault } from "../../python/protocol";
import { Stopped } from "../../python/python";
import { change, clearNotice, notify, rulesInPlay, state } from "../../state";
import { Button, Column, Menu, Panel, Row, scrollToElement, Wide } from "../../widgets/controls";
import { Curve, GAMES, GAMES_PER_POINT, POINTS, type Score } from "../../widgets/curve";
import { describe, formatPercent, type Message, nameOf, Problem, t } from "../../words";
import { scrollToEditor } from "./editor";
import { Doubt, EmptyButton } from "./remembered";

export type Teaching = {
  worker: PlayerWorker;
  code: string;
  teacher: string;
  rules: string;
  /** It knew this many moves before it began. */
  headStart: number;
  scores: Score[];
  exams: [rival: string, Score][];
  unkept: Message | null;
  isRunning: boolean;
};

const EXAM_GAMES = 200;
const EXAM_SEED = 1;

const scoreOf = (endings: Ending[]): Score => ({
  won: endings.filter((ending) => ending === "won").length,
  lost: endings.filter((ending) => ending === "lost").length,
});

/** Yields a score for every `size` games. A fault is thrown as a Problem. */
async function* scoresOf(
  worker: PlayerWorker,
  size: number,
  ...games: Parameters<PlayerWorker["beginGames"]>
) {
  await worker.beginGames(...games);
  const endings: Ending[] = [];
  for (let isOver = false; !isOver; ) {
    const played = await worker.playOn();
    if ("fatal" in played) throw new Problem(played.fatal);
    if (played.fault) throw new Problem(played.fault);
    endings.push(...played.endings);
    while (endings.length >= size) yield scoreOf(endings.splice(0, size));
    isOver = played.isOver;
  }
}

const snapshotOf = (rules: string) => JSON.stringify(learnedUnder(rules));

/** `snapshot` is of the stored memory that the worker began with. */
async function teach({ worker, code, teacher, rules }: Teaching, snapshot: string) {
  function update(changes: (old: Teaching) => Partial<Teaching>) {
    const { teaching } = state;
    if (teaching?.worker !== worker) throw new Stopped();
    change({ teaching: { ...teaching, ...changes(teaching) } });
  }
  const lessons = scoresOf(worker, GAMES_PER_POINT, rules, teacher, GAMES, randomSeed(), true);
  for await (const score of lessons) {
    // The worker would write over what another tab or a game on the keys has stored meanwhile.
    if (snapshotOf(rules) !== snapshot) return notify(t("teach-overtaken"));
    const trouble = await keepLearning(worker, code, rules);
    snapshot = snapshotOf(rules);
    if (trouble && "fatal" in trouble) throw new Problem(trouble.fatal);
    update(({ scores }) => ({ scores: [...scores, score], unkept: trouble?.unkept ?? null }));
  }
  for (const rival of BUILT_IN) {
    const exam = scoresOf(worker, EXAM_GAMES, rules, rival, EXAM_GAMES, EXAM_SEED, false);
    for await (const score of exam) update(({ exams }) => ({ exams: [...exams, [rival, score]] }));
  }
}

export const scrollToTeaching = () => scrollToElement("#teach", "start");

async function startTeaching() {
  const [code, rules, { teacher, person }] = [playerCode(), rulesInPlay(), state];
  const snapshot = snapshotOf(rules);
  const file = await fileOf(code);
  if (person.id !== state.person.id) return;
  const worker = workerForOwnPlayer(file, printer());
  const headStart = learnedUnder(rules).length;
  const unplayed = { scores: [], exams: [], unkept: null, isRunning: true };
  const teaching = { worker, code, teacher, rules, headStart, ...unplayed };
  state.teaching?.worker.stop();
  clearNotice();
  change({ printed: [], mistake: null, teaching });
  scrollToTeaching();
  try {
    await teach(teaching, snapshot);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    showFault(error.what as Fault, code);
    scrollToEditor();
  } finally {
    worker.stop();
    if (state.teaching?.worker === worker)
      change({ teaching: { ...state.teaching, isRunning: false } });
  }
}

function examStatus(done: number, isRunning: boolean) {
  if (done === BUILT_IN.length) return "";
  if (!isRunning) return t("trial-unfinished");
  return t("teach-examining", { number: done + 1, count: BUILT_IN.length });
}

const Exams = ({ exams, teacher, isRunning }: Teaching) => (
  <Wide>
    <h3>{t("teach-exams", { games: EXAM_GAMES })}</h3>
    <p id="examining" role="status">
      {examStatus(exams.length, isRunning)}
    </p>
    <table id="exams">
      <thead>
        <tr>
          <th>{t("trial-against")}</th>
          {["wins", "ties", "losses"].map((column) => (
            <Column title={t(`column-${column}`)} />
          ))}
        </tr>
      </thead>
      <tbody>
        {exams.map(([rival, { won, lost }]) => (
          <tr>
            <th scope="row">
              {rival === teacher ? t("teach-its-teacher", { name: nameOf(rival) }) : nameOf(rival)}
            </th>
            {[won, EXAM_GAMES - won - lost, lost].map((count) => (
              <td>{formatPercent(count / EXAM_GAMES)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </Wide>
);

function Results(teaching: Teaching) {
  const { code, teacher, rules, headStart, unkept, scores, exams } = teaching;
  const isBlank = exams.length > 0 && learnedUnder(rules).length === 0;
  return (
    <div class="bench">
      <div>
        <h3>{t("teach-taught", { teacher: nameOf(teacher), rules: nameOf(rules) })}</h3>
        {headStart > 0 && <p>{t("teach-head-start", { count: headStart })}</p>}
        {shapeOf(code) !== shapeOf(playerCode()) && <p class="lost">{t("teach-stale")}</p>}
        <Curve {...teaching} />
        <p class="lost" role="status">
          {unkept ? t("code-unkept", { reason: unkept }) : isBlank && t("teach-nothing")}
        </p>
      </div>
      {scores.length === POINTS && <Exams {...teaching} />}
    </div>
  );
}

export const isTeaching = () =>
  !!state.teaching?.isRunning && state.teaching.scores.length < POINTS;

export function Teach() {
  const { teaching } = state;
  function start() {
    if (isTeaching()) return;
    startTeaching().catch((error) => error instanceof Stopped || notify(describe(error)));
  }
  return (
    <Panel id="teach" title={t("teach-title")}>
      <Doubt />
      <Row>
        <Menu
          label={t("teach-teacher")}
          options={BUILT_IN.map((name) => [name, nameOf(name)])}
          chosen={state.teacher}
          onChoose={(teacher) => change({ teacher })}
        />
        <Button icon="learner" class="chief" aria-disabled={isTeaching()} onClick={start}>
          {t("teach-train")}
        </Button>
        {!isMemoryInDoubt(playerCode()) && <EmptyButton />}
        {teaching?.isRunning && (
          <Button icon="stop" onClick={() => teaching.worker.stop()}>
            {t("teach-stop")}
          </Button>
        )}
      </Row>
      <p>{t("teach-about-teacher", { name: state.teacher })}</p>
      {teaching?.rules === rulesInPlay() && <Results {...teaching} />}
    </Panel>
  );
}
