// A finished game, to step through or to watch again.

import type { Picture } from "../data";
import { change, state } from "../state";
import { t, type Words, words } from "../words";
import { Button, Row } from "./controls";
import { SmallGrid, type TurningPoint } from "./grid";

export type Game = {
  x: Words;
  o: Words;
  pictures: Picture[];
  ending: Words;
  turningPoint?: TurningPoint;
};

const MOVE_MS = 900;
const RUN_UP = 4; // This many moves are played back before a turning point.
let timer: number | undefined;

/** Shows the grid after that move. Moves are counted from 1. */
function show(game: Game, move: number) {
  clearTimeout(timer);
  change({ replay: { game, move: Math.max(1, Math.min(game.pictures.length, move)) } });
}

/** Plays the game to its end, or its last few moves up to its turning point. */
export function playBack(game: Game) {
  const last = game.turningPoint?.move ?? game.pictures.length;
  function playFrom(move: number) {
    show(game, move);
    if (move < last) timer = setTimeout(() => playFrom(move + 1), MOVE_MS);
  }
  playFrom(game.turningPoint ? Math.max(1, last - RUN_UP) : 1);
}

/** Shows the last move, until the user steps through the game or plays it back. */
export function Replay({ game }: { game: Game }) {
  const { x, o, pictures, ending } = game;
  const last = pictures.length;
  const move = state.replay?.game === game ? state.replay.move : last;
  const turningPoint = move === game.turningPoint?.move ? game.turningPoint : undefined;
  const caption = t("replay-move", { move, last, ending: move === last ? ending : "" });
  const stepButton = (icon: string, label: string, to: number) => (
    <Button icon={icon} aria-label={label} data-repeats onClick={() => show(game, to)} />
  );
  return (
    <div class="replay">
      {move > 0 && <SmallGrid picture={pictures[move - 1]} turningPoint={turningPoint} />}
      <div>
        <p>
          <b class="x">X </b>
          <bdi>{words(x)}</bdi>
        </p>
        <p>
          <b class="o">O </b>
          <bdi>{words(o)}</bdi>
        </p>
        <p class="where">{move ? caption : words(ending)}</p>
      </div>
      {move > 0 && (
        <Row>
          <Button icon="play" onClick={() => playBack(game)}>
            {t("replay-play")}
          </Button>
          {stepButton("left", t("replay-back"), move - 1)}
          {stepButton("right", t("replay-next"), move + 1)}
        </Row>
      )}
    </div>
  );
}
