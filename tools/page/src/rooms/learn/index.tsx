// How it learns: the toy against the learner, beside its thinking and its memory.

import "./learn.css";
import { useMemo } from "preact/hooks";
import { data } from "../../data";
import { rulesInPlay, state } from "../../state";
import { LoadWorkButton } from "../../storage/load_work";
import { memoryInPlay, SaveMemoryButton } from "../../storage/memory";
import { store } from "../../storage/people";
import { go } from "../../toy/driver";
import { Character } from "../../widgets/character";
import { Button, Menu, Row, RulesMenu } from "../../widgets/controls";
import { message, nameOf, t } from "../../words";
import type { Room } from "../room";
import { Copies, playWith } from "./copies";
import { KnownMoves } from "./known";
import { LastLesson, WhyThatMove } from "./why";

const begin = () => go(state.person.rules, "learner", "x");

function chooseRules(rules: string) {
  store({ rules });
  go(rules, "x");
}

const Choices = () => (
  <Row>
    <Menu
      label={t("learn-opponent")}
      options={data.opponents.map(({ name }) => [name, nameOf(name)])}
      chosen={state.toy.opponent || "learner"}
      onChoose={(name) => go(name, "x")}
    />
    <RulesMenu chosen={rulesInPlay()} onChoose={chooseRules} />
    <Button icon="again" onClick={() => go("menu", "x")}>
      {t("play-new-game")}
    </Button>
  </Row>
);

/** A copy's question is for the opponent that it starts with, and the lucky one's for one game. */
function aboutCopy() {
  const { copy, lesson, toy } = state;
  const isAsked =
    copy === "lucky" ? toy.opponent === "classic" && !lesson : toy.opponent === "learner";
  return t(isAsked ? `learn-about-${copy}` : "learn-still-copy");
}

const Banner = () =>
  state.copy && (
    <div class="copy">
      <p>{aboutCopy()}</p>
      <Button onClick={() => playWith("", state.person.rules, "learner")}>{t("learn-back")}</Button>
    </div>
  );

const FirstStep = () => (
  <div class="first-step">
    <Character name={state.toy.opponent || "learner"} />
    <p>
      <b>{t("learn-first-step")}</b>
      {t("learn-first-step-note")}
    </p>
  </div>
);

function View() {
  const [memory, rules, unfolded] = [memoryInPlay(), rulesInPlay(), state.unfoldedMoves];
  const title = t(state.copy ? `learn-memory-${state.copy}` : "learn-memory");
  const known = useMemo(
    () => <KnownMoves title={title} memory={memory} rules={rules} />,
    [title, memory, rules, unfolded, state.language],
  );
  return (
    <>
      {state.thoughts.length ? <WhyThatMove /> : <FirstStep />}
      {state.lesson && <LastLesson {...state.lesson} />}
      <Choices />
      <Copies />
      {known}
      {!state.copy && (
        <Row>
          <SaveMemoryButton />
          <LoadWorkButton />
        </Row>
      )}
    </>
  );
}

export const learn: Room = { title: message("room-learn"), icon: "learner", begin, View, Banner };
