// "Why did I lose?" replays a lost game up to the move that threw it away.

import { Python, SMALL_HEAP, using } from "../python/python";
import { change, notify, state } from "../state";
import { Button } from "../widgets/controls";
import { Answers, CloseButton, closeDialog } from "../widgets/dialog";
import { type Game, playBack, Replay } from "../widgets/replay";
import { describe, nameOf, t, type Words, words } from "../words";
import { go } from "./driver";
import { hush, say } from "./speech";

type Review = { game: Game; explanation: Words };

function playAgain(way: string) {
  closeDialog();
  go(way);
}

function show({ game, explanation }: Review, way: string) {
  const dialog = () => (
    <div class="review">
      <h2 id="question">{t("review-title")}</h2>
      <p>{words(explanation)}</p>
      <Replay game={game} />
      <Answers>
        <Button icon="again" class="chief" autofocus onClick={() => playAgain(way)}>
          {t("review-again")}
        </Button>
        <CloseButton />
      </Answers>
    </div>
  );
  change({ dialog });
  playBack(game);
  hush();
  say(words(explanation));
}

async function review() {
  const { rules, lostGame, opponent, way } = state.toy;
  try {
    const found = await using(new Python("review", [], { heap: SMALL_HEAP }), (python) =>
      python.call<Review>("review", rules, lostGame, nameOf(opponent)),
    );
    if (state.toy.lostGame === lostGame) show(found, way);
  } catch (error) {
    notify(t("review-failed", { reason: describe(error) }));
  }
}

export const WhyButton = () => (
  <Button icon="unknown" class="chief why-lost" onClick={review}>
    {t("review-title")}
  </Button>
);
