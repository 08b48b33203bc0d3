// "Its memory": every move that the learner knows, by move number.

import { data, type Ending, type Fact, isStar } from "../../data";
import { change } from "../../state";
import type { Memory } from "../../storage/people";
import { Button, Panel } from "../../widgets/controls";
import { SmallGrid, Tag } from "../../widgets/grid";
import { t } from "../../words";

const MOST_IN_A_ROW = 40;

type KnownMove = Fact & { key: string; endings: Ending[]; isNew: boolean };

/** Groups the facts by move. The new moves come first, and then the lost ones. */
function movesIn({ facts, newest }: Memory) {
  const moves = new Map<string, KnownMove>();
  const fresh = new Set(newest);
  for (const name of facts.filter((fact) => !isStar(fact))) {
    const fact = data.facts[name];
    const key = `${fact.book} ${fact.pattern}`;
    const move = moves.get(key) ?? { ...fact, key, endings: [], isNew: false };
    move.endings.push(fact.ending);
    move.isNew ||= fresh.has(name);
    moves.set(key, move);
  }
  const rank = (move: KnownMove) => (move.isNew ? 0 : move.endings.includes("lost") ? 1 : 2);
  return [...moves.values()].sort((one, other) => rank(one) - rank(other));
}

const summary = (here: number, elsewhere: number) =>
  t(elsewhere ? "known-here-and-elsewhere" : "known-count", { here, elsewhere });

/** `unfolded` has the move numbers whose rows are shown whole. */
function MovesRow({ moves, unfolded }: { moves: KnownMove[]; unfolded: number[] }) {
  const { number, orLater } = moves[0];
  const shown = unfolded.includes(number) ? moves : moves.slice(0, MOST_IN_A_ROW);
  return (
    <div>
      <h3>{t(orLater ? "learn-move-or-later" : "learn-move", { number })}</h3>
      <ul class="moves">
        {shown.map((move) => (
          <li key={move.key}>
            <SmallGrid picture={move} />
            {move.endings.map((ending) => (
              <Tag knowledge={ending} />
            ))}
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

type Props = { title: string; memory: Memory; rules: string; unfolded: number[] };

export function KnownMoves({ title, memory, rules, unfolded }: Props) {
  const all = movesIn(memory);
  const here = all.filter(({ book }) => book === rules);
  const numbers = [...new Set(here.map(({ number }) => number))].sort();
  if (!all.length) return <p id="known">{t("known-nothing")}</p>;
  return (
    <Panel title={title}>
      <p id="known">{summary(here.length, all.length - here.length)}</p>
      <p>{t("known-symmetry")}</p>
      {here[0]?.order && <p>{t("known-ages")}</p>}
      {numbers.map((number) => (
        <MovesRow
          key={number}
          moves={here.filter((move) => move.number === number)}
          unfolded={unfolded}
        />
      ))}
    </Panel>
  );
}
