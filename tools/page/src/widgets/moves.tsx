// A memory as small grids, in a row for each move number.

import "./moves.css";
import type { ComponentChildren } from "preact";
import type { Picture } from "../data";
import { change, state } from "../state";
import { t } from "../words";
import { Button } from "./controls";
import { SmallGrid } from "./grid";

const MOST_IN_A_ROW = 40;

/** `value` is what is remembered of that move. */
export type KnownMove = Picture & {
  pattern: number;
  orLater: boolean;
  value: ComponentChildren;
  isNew: boolean;
};

function MovesRow({ moves }: { moves: KnownMove[] }) {
  const [{ number, orLater }, unfolded] = [moves[0], state.unfoldedMoves];
  const shown = unfolded.includes(number) ? moves : moves.slice(0, MOST_IN_A_ROW);
  return (
    <div>
      <h3>{t(orLater ? "learn-move-or-later" : "learn-move", { number })}</h3>
      <ul class="moves">
        {shown.map((move) => (
          <li key={move.pattern}>
            <SmallGrid picture={move} />
            {move.value}
            {move.isNew && <b class="new">{t("known-newest")}</b>}
          </li>
        ))}
      </ul>
      {shown.length < moves.length && (
        <Button onClick={() => change({ unfoldedMoves: [...unfolded, number] })}>
          {t("known-show-all", { count: moves.length })}
        </Button>
      )}
    </div>
  );
}

/** The new moves come first in each row, and the rest keep their order. */
export function MovesByNumber({ moves }: { moves: KnownMove[] }) {
  const sorted = [...moves].sort((one, other) => Number(other.isNew) - Number(one.isNew));
  const numbers = [...new Set(moves.map(({ number }) => number))].sort();
  return (
    <>
      <p>{t("known-symmetry")}</p>
      {moves[0]?.order && <p>{t("known-ages")}</p>}
      {numbers.map((number) => (
        <MovesRow key={number} moves={sorted.filter((move) => move.number === number)} />
      ))}
    </>
  );
}

/** Says how many moves are known under these rules, and under others. */
export const KnownCount = ({ here, elsewhere }: { here: number; elsewhere: number }) => (
  <p id="known">{t(elsewhere ? "known-here-and-elsewhere" : "known-count", { here, elsewhere })}</p>
);
