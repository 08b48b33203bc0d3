// Copies of the learner: one that is trained, and a lucky classic. The child's own stays as it is.

import { data, withoutStars } from "../../data";
import { Python, Stopped, using } from "../../python/python";
import { change, notify, rulesInPlay, state } from "../../state";
import { setCopy } from "../../storage/memory";
import { LONG_AGO, storeFacts, withAnyLoss } from "../../storage/people";
import { go } from "../../toy/driver";
import { showToy } from "../../toy/view";
import { Button, Panel, Row, scrollToElement } from "../../widgets/controls";
import { Curve, GAMES_PER_POINT, POINTS, type Score } from "../../widgets/curve";
import { confirmFirst } from "../../widgets/dialog";
import { t } from "../../words";

export type Training = { python: Python; rules: string; scores: Score[]; isRunning: boolean };

/** Starts a game in which the toy uses that copy, or the child's own memory for "". */
export function playWith(copy: string, rules: string, opponent: string) {
  change({ copy, thoughts: [], lesson: null });
  go(rules, opponent, "x");
  showToy();
  scrollTo(0, 0); // The top of the page says what to do with a copy.
}

async function train() {
  state.training?.python.stop();
  const rules = rulesInPlay();
  const ownFacts = withoutStars(state.person.memory.facts);
  const python = new Python("training", [rules, ownFacts]);
  const current = () => (state.training?.python === python ? state.training : null);
  if (state.copy === "trained") playWith("", rules, "learner");
  setCopy("trained", rules, ownFacts);
  change({ training: { python, rules, scores: [], isRunning: true } });
  scrollToElement("#training");
  await using(python, async () => {
    for (let point = 0; point < POINTS; point++) {
      const round = await python.call<{ score: Score; facts: string[] }>("train", GAMES_PER_POINT);
      const training = current();
      if (!training) return;
      setCopy("trained", rules, round.facts);
      change({ training: { ...training, scores: [...training.scores, round.score] } });
    }
  }).catch((error) => error instanceof Stopped || notify(error.message));
  const training = current();
  if (training) change({ training: { ...training, isRunning: false } });
}

function askToKeep({ rules }: Training) {
  const question = {
    question: t("train-keep-question"),
    warning: t("train-keep-warning"),
    yes: t("train-keep-yes"),
  };
  confirmFirst(question, () => {
    storeFacts(state.copies.trained.facts, LONG_AGO);
    playWith("", rules, "learner");
    notify(withAnyLoss(t("train-kept")));
  });
}

function playLuckyClassic() {
  setCopy("lucky", "normal", data.lucky, data.lucky);
  playWith("lucky", "normal", "classic");
}

export function Copies() {
  const training = state.training?.rules === rulesInPlay() ? state.training : null;
  const isRunning = training?.isRunning;
  return (
    <Panel title={t("train-title")}>
      <p>{t("train-note")}</p>
      <Row>
        <Button
          icon="progress"
          class="chief"
          aria-disabled={isRunning}
          onClick={() => isRunning || train()}
        >
          {t("train-start")}
        </Button>
        <Button icon="classic" onClick={playLuckyClassic}>
          {t("train-lucky")}
        </Button>
        {isRunning && (
          <Button icon="stop" onClick={() => training.python.stop()}>
            {t("page-stop")}
          </Button>
        )}
      </Row>
      {training && <p>{t("train-teacher")}</p>}
      {training && <Curve {...training} />}
      {training && !isRunning && training.scores.length > 0 && (
        <Row>
          <Button icon="play" onClick={() => playWith("trained", training.rules, "learner")}>
            {t("train-play")}
          </Button>
          <Button icon="won" onClick={() => askToKeep(training)}>
            {t("train-keep")}
          </Button>
        </Row>
      )}
    </Panel>
  );
}
