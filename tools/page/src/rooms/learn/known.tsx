// "Its memory": every move that the learner knows.

import { data, type Ending, type Fact, withoutStars } from "../../data";
import type { Memory } from "../../storage/people";
import { Panel } from "../../widgets/controls";
import { Tag } from "../../widgets/grid";
import { KnownCount, MovesByNumber } from "../../widgets/moves";
import { t } from "../../words";

/** Groups the facts by move. The lost moves come first. */
function movesIn({ facts, newest }: Memory) {
  const moves = new Map<string, Fact & { endings: Ending[]; isNew: boolean }>();
  const fresh = new Set(newest);
  for (const name of withoutStars(facts)) {
    const fact = data.facts[name];
    const key = `${fact.book} ${fact.pattern}`;
    const move = moves.get(key) ?? { ...fact, endings: [], isNew: false };
    move.endings.push(fact.ending);
    move.isNew ||= fresh.has(name);
    moves.set(key, move);
  }
  const rank = (endings: Ending[]) => (endings.includes("lost") ? 0 : 1);
  return [...moves.values()]
    .sort((one, other) => rank(one.endings) - rank(other.endings))
    .map((move) => ({ ...move, value: move.endings.map((ending) => <Tag knowledge={ending} />) }));
}

type Props = { title: string; memory: Memory; rules: string };

export function KnownMoves({ title, memory, rules }: Props) {
  const all = movesIn(memory);
  const moves = all.filter(({ book }) => book === rules);
  if (!all.length) return <p id="known">{t("known-nothing")}</p>;
  return (
    <Panel title={title}>
      <KnownCount here={moves.length} elsewhere={all.length - moves.length} />
      <MovesByNumber moves={moves} />
    </Panel>
  );
}
