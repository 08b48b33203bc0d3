// Build one: from a board in its bag to a game, and copying to and from a real toy.

import "./building.css";
import type { ComponentChild } from "preact";
import { data, isInRelease } from "../../data";
import { change, state } from "../../state";
import { stored, write } from "../../storage/storage";
import { powerOff } from "../../toy/driver";
import { Button, Panel, Row } from "../../widgets/controls";
import { message, t } from "../../words";
import type { Room } from "../room";
import { Copying } from "./copying";
import { Cures } from "./cures";
import type { Board, Keys } from "./data";
import { CircuitPythonStep, ImageStep, ZipStep } from "./game";
import { CaseStep, PartsStep, PlayStep } from "./making";
import { Portrait } from "./portrait";
import { SettingsStep, TestStep, WiringStep } from "./wiring";

const KEYS: Record<Keys, string> = {
  "snap-apart": "build-snap-apart",
  breakout: "build-breakouts",
  switches: "build-switches",
};

type AnswerProps = { question: keyof typeof state.kit; answer: string; title: string };

function AnswerButton({ question, answer, title }: AnswerProps) {
  function choose() {
    change({ kit: { ...state.kit, [question]: answer } });
    write([[`kit ${question}`, answer]]);
  }
  return (
    <Button aria-pressed={state.kit[question] === answer} onClick={choose}>
      {title}
    </Button>
  );
}

const Questions = ({ board }: { board?: Board }) => (
  <Panel title={t("build-which-board")}>
    <p>{t("build-which-board-help")}</p>
    <Row>
      {data.building.boards.map(({ id, title }) => (
        <AnswerButton question="board" answer={id} title={title} />
      ))}
    </Row>
    {board?.wiring && (
      <>
        <h3>{t("build-which-keys")}</h3>
        <p>{t("build-which-keys-help")}</p>
        <Row>
          {Object.entries(KEYS).map(([keys, code]) => (
            <AnswerButton question="keys" answer={keys} title={t(code)} />
          ))}
        </Row>
      </>
    )}
    {board && <p>{t("build-untried")}</p>}
  </Panel>
);

function Steps({ board, keys }: { board: Board; keys: Keys }) {
  const { wiring } = board;
  const steps: [code: string, content: ComponentChild][] = [
    ["build-step-parts", <PartsStep board={board} keys={keys} />],
  ];
  if (isInRelease(board.image)) {
    steps.push(["build-step-game", <ImageStep board={board} />]);
  } else {
    steps.push(["build-step-circuitpython", <CircuitPythonStep board={board} />]);
    steps.push(["build-step-game", <ZipStep board={board} />]);
  }
  if (wiring) {
    steps.push(["build-step-wiring", <WiringStep board={board} wiring={wiring} keys={keys} />]);
    steps.push(["build-step-settings", <SettingsStep wiring={wiring} keys={keys} />]);
    steps.push(["build-step-test", <TestStep />]);
    steps.push(["build-step-case", <CaseStep board={board} keys={keys} />]);
  }
  steps.push(["build-step-play", <PlayStep />]);
  return (
    <>
      {steps.map(([code, content], index) => (
        <Panel key={code} title={t("build-step", { number: index + 1, title: t(code) })}>
          {content}
        </Panel>
      ))}
      <Panel title={t("build-cures")}>
        <Cures board={board} keys={keys} />
      </Panel>
    </>
  );
}

function View() {
  const board = data.building.boards.find(({ id }) => id === state.kit.board);
  const isZipInSteps = board && !isInRelease(board.image);
  return (
    <>
      <Portrait />
      <Questions board={board} />
      {board && <Steps board={board} keys={state.kit.keys as Keys} />}
      <Copying />
      {!isZipInSteps && (
        <Panel title={t("build-zip-title")}>
          <p>{t("build-zip-purpose", { version: (board ?? data.building).oldest })}</p>
          <ZipStep board={board} />
        </Panel>
      )}
    </>
  );
}

function begin() {
  powerOff();
  const keys = Object.keys(KEYS).find((each) => each === stored.get("kit keys"));
  change({ kit: { board: stored.get("kit board") ?? "", keys: keys ?? state.kit.keys } });
}

export const building: Room = {
  title: message("build-title"),
  icon: "spanner",
  hasNoToy: true,
  isForGrownUps: true,
  begin,
  View,
};
