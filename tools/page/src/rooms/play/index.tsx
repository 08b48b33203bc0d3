// Play: plain buttons for the opponents, the rules and the menu's other items.

import type { ComponentChildren } from "preact";
import { data } from "../../data";
import { rulesInPlay, state } from "../../state";
import { ForgetButton } from "../../storage/memory";
import { store } from "../../storage/people";
import { go } from "../../toy/driver";
import { showToy } from "../../toy/view";
import { Button, Panel, Row } from "../../widgets/controls";
import { Icon } from "../../widgets/icons";
import { message, nameOf, t } from "../../words";
import type { Room } from "../room";

const WAYS = ["x", "o", "friends", "watch"];

const begin = () => go(state.person.rules, state.person.opponent, "x");

function goAndShow(...commands: string[]) {
  go(...commands);
  showToy();
}

/** Starts a game with that choice. Everything else stays as the toy has it. */
function choose(choice: { opponent?: string; rules?: string }, way = state.toy.way || "x") {
  const { opponent = state.toy.opponent || state.person.opponent, rules = rulesInPlay() } = choice;
  store(choice);
  goAndShow(rules, opponent, way);
}

type ChoiceProps = {
  name: string;
  color?: string;
  isChosen: boolean;
  onClick(): void;
  children?: ComponentChildren;
};

/** A large button for an opponent or a set of rules, with a line on what it is like. */
const Choice = ({ name, color, isChosen, onClick, children }: ChoiceProps) => (
  <button
    type="button"
    class="choice"
    style={{ "--color": color }}
    aria-label={nameOf(name)}
    aria-describedby={`note-${name}`}
    aria-pressed={isChosen}
    onClick={onClick}
  >
    <span class="badge">
      <Icon name={name} />
    </span>
    <span>
      <b>{nameOf(name)}</b>
      <small id={`note-${name}`}>{t("name-note", { name })}</small>
      {children}
    </span>
  </button>
);

function View() {
  const { opponent, rules, way, level } = state.toy;
  return (
    <>
      <Panel title={t("play-against")}>
        <div class="choices">
          {data.opponents.map(({ name, color }) => (
            <Choice
              name={name}
              color={color}
              isChosen={name === opponent && way !== "friends"}
              onClick={() => choose({ opponent: name }, way === "o" ? "o" : "x")}
            >
              {name === "fair" && opponent && (
                <small>{t("play-level", { level, top: data.topLevel })}</small>
              )}
            </Choice>
          ))}
        </div>
      </Panel>
      <Panel title={t("play-rules")}>
        <div class="choices">
          {data.rules.map((name) => (
            <Choice name={name} isChosen={name === rules} onClick={() => choose({ rules: name })} />
          ))}
        </div>
      </Panel>
      <Panel title={t("play-new-game")}>
        <Row>
          {WAYS.map((each) => (
            <Button icon={each} aria-pressed={each === way} onClick={() => choose({}, each)}>
              {t(`play-way-${each}`)}
            </Button>
          ))}
        </Row>
        <p>{t("play-x-first")}</p>
      </Panel>
      <Row>
        <Button icon="menu" onClick={() => goAndShow("menu")}>
          {t("play-menu")}
        </Button>
        <Button icon="progress" onClick={() => goAndShow("progress")}>
          {t("play-progress")}
        </Button>
        <ForgetButton afterwards={begin} />
      </Row>
    </>
  );
}

export const play: Room = { title: message("room-play"), icon: "play", begin, View };
