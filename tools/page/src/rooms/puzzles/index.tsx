// Puzzles: the nine levels, and their stars.

import "./puzzles.css";
import { useMemo } from "preact/hooks";
import { data, isStar, LETTERS } from "../../data";
import { state } from "../../state";
import { LoadMemoryButton, SaveMemoryButton } from "../../storage/memory";
import { go } from "../../toy/driver";
import { showToy } from "../../toy/view";
import { Panel, Row } from "../../widgets/controls";
import { Icon } from "../../widgets/icons";
import { message, t } from "../../words";
import type { Room } from "../room";

/** `puzzle` is the one on the toy, such as "2.4". */
function LevelButton({ level, won, puzzle }: { level: number; won: string[]; puzzle: string }) {
  const { stars, moves, fades } = data.puzzles[level - 1];
  const count = stars.filter((star) => won.includes(star)).length;
  const length = moves.map(String).reduce((others, last) => t("one-of", { others, last }));
  function open() {
    go("puzzles", LETTERS[level - 1]);
    showToy();
  }
  return (
    <button
      type="button"
      class="choice puzzle-level"
      aria-label={t("puzzles-level", { level, count })}
      aria-describedby={`task-${level}`}
      aria-pressed={puzzle.startsWith(`${level}.`)}
      onClick={open}
    >
      <span class="badge">{level}</span>
      <span>
        <span class="stars">
          {stars.map((star, index) => (
            <span class={puzzle === `${level}.${index + 1}` ? "current" : undefined}>
              <Icon name={won.includes(star) ? "star" : "no star"} />
            </span>
          ))}
        </span>
        <small id={`task-${level}`}>
          {t(fades ? "puzzles-task-vanishing" : "puzzles-task", { length })}
        </small>
      </span>
    </button>
  );
}

function Stars({ facts, puzzle }: { facts: string[]; puzzle: string }) {
  const won = facts.filter(isStar);
  const all = data.puzzles.flatMap(({ stars }) => stars);
  return (
    <Panel title={t("puzzles-your-stars")}>
      <p class="star-count">
        <Icon name="star" />
        {t("puzzles-count", { won: won.length, all: all.length })}
      </p>
      <div class="choices levels">
        {data.puzzles.map((_, index) => (
          <LevelButton level={index + 1} won={won} puzzle={puzzle} />
        ))}
      </div>
      <p>{t("puzzles-how")}</p>
    </Panel>
  );
}

function View() {
  const [facts, puzzle] = [state.person.memory.facts, state.toy.puzzle];
  return (
    <>
      {useMemo(
        () => (
          <Stars facts={facts} puzzle={puzzle} />
        ),
        [facts, puzzle],
      )}
      <Panel title={t("puzzles-keep-safe")}>
        <p>{t("puzzles-save-advice")}</p>
        <Row>
          <SaveMemoryButton />
          <LoadMemoryButton />
        </Row>
      </Panel>
    </>
  );
}

const begin = () => go("puzzles");

export const puzzles: Room = { title: message("room-puzzles"), icon: "star", begin, View };
