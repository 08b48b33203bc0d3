// What a pupil is told about a player that is being handed in.

import { shapeOf, sourceOf } from "../../player/cards";
import { isStarter, mistakeOf } from "../../player/code";
import { fileOf, hasMemory, isMemoryInDoubt, learns } from "../../player/memory";
import { workerForOwnPlayer } from "../../python/player_worker";
import { change, rulesInPlay, state } from "../../state";
import { describe, t } from "../../words";
import { check } from "./checking";

export async function reviewOf(code: string) {
  try {
    const mistake = await mistakeIn(code);
    const advice = mistake ? t("hand-in-broken", { mistake: mistake.text }) : await adviceOn(code);
    return { advice, isAboutCode: Boolean(mistake) };
  } catch (error) {
    return { advice: describe(error), isAboutCode: false };
  }
}

/** Returns the mistake that the editor shows, or else any in the player's first move. */
async function mistakeIn(code: string) {
  if (state.mistake?.code === code) return state.mistake;
  const worker = workerForOwnPlayer(await fileOf(code));
  const move = await worker.moveAfter(rulesInPlay(), "").finally(() => worker.stop());
  if (typeof move === "number") return null;
  change({ mistake: mistakeOf(move, code) });
  return state.mistake;
}

async function adviceOn(code: string) {
  const [nearMiss] = (await check(code)).nearMisses;
  if (nearMiss) return t("hand-in-near-miss", { nearMiss });
  if (shapeOf(code) === shapeOf(sourceOf([]))) return t("hand-in-no-cards");
  const count = state.person.learned.length;
  if (hasMemory(code))
    return t(isMemoryInDoubt(code) ? "hand-in-in-doubt" : "hand-in-trained", { count });
  if (learns(code)) return t("hand-in-untrained");
  return t(isStarter(code) && state.person.cards ? "hand-in-starter" : "hand-in-ready");
}
