// A learner's wins and losses as it trains, as a curve and in words.

import "./curve.css";
import { t } from "../words";

export const GAMES = 1000;
export const GAMES_PER_POINT = 50;
export const POINTS = GAMES / GAMES_PER_POINT;

/** Each score is one point of the curve. */
export type Score = { won: number; lost: number };
type Props = { scores: Score[]; isRunning: boolean };

function statusOf({ scores, isRunning }: Props) {
  if (scores.length < POINTS) {
    return t(isRunning ? "train-running" : "train-stopped", {
      games: scores.length * GAMES_PER_POINT,
    });
  }
  const games = GAMES_PER_POINT;
  const first = t("train-first", { games, ...scores[0] });
  return `${first} ${t("train-last", { games, ...scores[POINTS - 1] })}`;
}

export function Curve(props: Props) {
  const [width, height] = [300, 100];
  const pointsOf = (ending: keyof Score) =>
    props.scores.map((score, index) => [
      (width * index) / (POINTS - 1),
      height - (height * score[ending]) / GAMES_PER_POINT,
    ]);
  return (
    <div>
      <div class="curve">
        <svg viewBox="-2 -4 306 108" role="img" aria-label={t("train-curve")}>
          <path d={`M0 0v${height}h${width}`} />
          <polyline class="won" points={pointsOf("won").join(" ")} />
          <polyline class="lost" points={pointsOf("lost").join(" ")} />
        </svg>
        <small class="highest">100%</small>
        <small class="lowest">0</small>
        <p>
          <b class="won">{t("train-wins")}</b>
          <b class="lost">{t("train-losses")}</b>
          <small>{t("train-games", { games: GAMES })}</small>
        </p>
      </div>
      <p id="training" role="status">
        {statusOf(props)}
      </p>
    </div>
  );
}
