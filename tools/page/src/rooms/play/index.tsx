// Play: a few large choices beside the toy, and the rest of its menu behind "More".

import "./play.css";
import type { ComponentChildren } from "preact";
import { data } from "../../data";
import { rulesInPlay, state } from "../../state";
import { store } from "../../storage/people";
import { go } from "../../toy/driver";
import { hush, say } from "../../toy/speech";
import { showToy } from "../../toy/view";
import { Character } from "../../widgets/character";
import { Button, Fold, Row } from "../../widgets/controls";
import { Icon } from "../../widgets/icons";
import { message, nameOf, t } from "../../words";
import type { Room } from "../room";

const FAVOURITES = ["fair", "classic", "learner", "perfect"];
const OTHERS = data.opponents.map(({ name }) => name).filter((name) => !FAVOURITES.includes(name));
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
  picture: ComponentChildren;
  isChosen: boolean;
  onClick(): void;
  children?: ComponentChildren;
};

/** A large button for an opponent or a set of rules, with a line on what it is like. */
function Choice({ name, picture, isChosen, onClick, children }: ChoiceProps) {
  function press() {
    // A stray tap on what is already chosen must not wipe the game.
    if (isChosen && state.toy.isMidGame) showToy();
    else onClick();
    hush();
    say(`${nameOf(name)}: ${t("name-note", { name })}`);
  }
  return (
    <button
      type="button"
      class="choice"
      aria-label={nameOf(name)}
      aria-describedby={`note-${name}`}
      aria-pressed={isChosen}
      onClick={press}
    >
      {picture}
      <span>
        <b>{nameOf(name)}</b>
        <small id={`note-${name}`}>{t("name-note", { name })}</small>
        {children}
      </span>
    </button>
  );
}

function Opponents({ names }: { names: string[] }) {
  const { opponent, way, level } = state.toy;
  return (
    <div class="opponents" role="group" aria-label={t("play-against")}>
      {names.map((name) => (
        <Choice
          name={name}
          picture={<Character name={name} />}
          isChosen={name === opponent && way !== "friends"}
          onClick={() => choose({ opponent: name }, way === "o" ? "o" : "x")}
        >
          {name === "fair" && (
            <span class="level" style={{ "--filled": level / data.topLevel }}>
              <span class="unseen">{t("play-level", { level, top: data.topLevel })}</span>
            </span>
          )}
        </Choice>
      ))}
    </div>
  );
}

const Rules = () => (
  <div class="rules" role="group" aria-label={t("play-rules")}>
    {data.rules.map((name) => (
      <Choice
        name={name}
        picture={<Icon name={name} />}
        isChosen={name === state.toy.rules}
        onClick={() => choose({ rules: name })}
      />
    ))}
  </div>
);

const More = () => (
  <Fold icon="more" title={t("play-more")} open={OTHERS.includes(state.person.opponent)}>
    <Opponents names={OTHERS} />
    <Row>
      {WAYS.map((way) => (
        <Button icon={way} aria-pressed={way === state.toy.way} onClick={() => choose({}, way)}>
          {t(`play-way-${way}`)}
        </Button>
      ))}
    </Row>
    <p>{t("play-x-first")}</p>
    <Row>
      <Button icon="menu" onClick={() => goAndShow("menu")}>
        {t("play-menu")}
      </Button>
      <Button icon="progress" onClick={() => goAndShow("progress")}>
        {t("play-progress")}
      </Button>
    </Row>
  </Fold>
);

const View = () => (
  <>
    <Opponents names={FAVOURITES} />
    <Rules />
    <Button icon="again" class="chief large" onClick={() => choose({})}>
      {t("play-new-game")}
    </Button>
    <More />
  </>
);

export const play: Room = { title: message("room-play"), icon: "play", begin, View };
