// A finished game, to step through or to watch again.

import type { Picture } from "../data";
import { change, state } from "../state";
import { t, type Words, words } from "../words";
import { Button, Row } from "./controls";
import { SmallGrid } from "./grid";

export type Game = { x: Words; o: Words; pictures: Picture[]; ending: Words };

const MOVE_MS = 900;
let timer: number | undefined;

/** Shows the grid after that move. Moves are counted from 1. */
function show(game: Game, move: number) {
  clearTimeout(timer);
  change({ replay: { game, move: Math.max(1, Math.min(game.pictures.length, move)) } });
}

export function playBack(game: Game, move = 1) {
  show(game, move);
  if (move < game.pictures.length) timer = setTimeout(() => playBack(game, move + 1), MOVE_MS);
}

/** Shows the last move, until the user steps through the game or plays it back. */
export function Replay({ game }: { game: Game }) {
  const { x, o, pictures, ending } = game;
  const last = pictures.length;
  const move = state.replay?.game === game ? state.replay.move : last;
  const caption = t("replay-move", { move, last, ending: move === last ? ending : "" });
  return (
    <div class="replay">
      {move > 0 && <SmallGrid picture={pictures[move - 1]} />}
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
          <Button icon="left" aria-label={t("replay-back")} onClick={() => show(game, move - 1)} />
          <Button icon="right" aria-label={t("replay-next")} onClick={() => show(game, move + 1)} />
        </Row>
      )}
    </div>
  );
}
