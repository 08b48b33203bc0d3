// "Why that move?" and "What did that game teach it?". workers/toy/thinking.py makes a thought,
// and workers/toy/lessons.py makes a lesson.

import { LETTERS, type Move } from "../../data";
import { change, state } from "../../state";
import { Button, classes, Panel, Row } from "../../widgets/controls";
import { type Knowledge, SmallGrid, Tag } from "../../widgets/grid";
import { Icon } from "../../widgets/icons";
import { t, type Words, words } from "../../words";

export type Thought = {
  number: number;
  side: string;
  marks: string;
  square: number;
  vanishing: number | null;
  known: (Knowledge | "")[];
  caption: Words;
  steps: { question: Words; outcome: string; answer: Words }[];
};
export type Lesson = { summary: Words; moves: Move[] };

function GridAsPlayed({ marks, known, square, side, vanishing }: Thought) {
  const squares = [...marks].map((before, index) => {
    const [isPlayed, vanishes, knowledge] = [index === square, index === vanishing, known[index]];
    const mark = isPlayed ? side : before.replace(".", "");
    const name = [
      LETTERS[index],
      isPlayed ? t("why-its-move") : mark,
      knowledge && t(`tag-${knowledge}`),
      vanishes && t("why-vanishes"),
    ];
    return (
      <li
        class={classes(isPlayed && "played", knowledge && "tagged", vanishes && "vanishes")}
        aria-label={name.filter(Boolean).join(": ")}
      >
        <span class="letter" translate={false}>
          {LETTERS[index]}
        </span>
        {mark && <Icon name={mark} />}
        {knowledge && <Tag knowledge={knowledge} />}
      </li>
    );
  });
  return (
    <ol class="as-played" aria-label={t("why-grid")}>
      {squares}
    </ol>
  );
}

const Steps = ({ steps }: Thought) => (
  <ol class="steps" aria-label={t("why-questions")}>
    {steps.map(({ question, outcome, answer }) => (
      <li class={outcome} aria-current={outcome === "decided" ? "step" : undefined}>
        <span>{words(question)}</span>
        <b>{words(answer)}</b>
      </li>
    ))}
  </ol>
);

export function WhyThatMove() {
  const { thoughts, chosenThought } = state;
  const thought = thoughts.find((each) => each === chosenThought) ?? thoughts[thoughts.length - 1];
  return (
    <Panel title={t("why-title")}>
      <div class="why">
        <div>
          <GridAsPlayed {...thought} />
          <p>{words(thought.caption)}</p>
        </div>
        <Steps {...thought} />
      </div>
      <Row>
        {thoughts.map((each) => (
          <Button aria-pressed={each === thought} onClick={() => change({ chosenThought: each })}>
            {t("learn-move", { number: each.number })}
          </Button>
        ))}
      </Row>
    </Panel>
  );
}

export function LastLesson({ summary, moves }: Lesson) {
  return (
    <Panel title={t("lesson-title")}>
      <p>{words(summary)}</p>
      {moves.length > 0 && (
        <ul class="moves taught">
          {moves.map((move) => (
            <li>
              <small>{t("learn-move", { number: move.number })}</small>
              <SmallGrid picture={move} />
              <Tag knowledge={move.ending} />
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
