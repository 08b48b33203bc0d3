// Checks the pupil's Python as it is typed, and judges the cards as they are laid.

import { Python, Stopped } from "../../python/python";
import { change, notify } from "../../state";
import type { Game } from "../../widgets/replay";
import { describe, type Message, t } from "../../words";

/** `mended` is the code with plain quotes and spaces. `notes` say what differs on a toy. */
type Findings = {
  mistake: { line: number; cause: Message } | null;
  mended: string;
  notes: Message[];
};
export type Check = Findings & { code: string };
/** The numbers of games that the cards can lose, and a shortest one. */
type Losses = { asX: number; asO: number; lost: Game | null };
export type Verdict = Losses & { code: string };

let tutor: Python | undefined;
let codeBeingJudged = "";

function ask<Answer>(name: string, ...args: unknown[]) {
  tutor ??= new Python("tutor");
  return tutor.call<Answer>(name, ...args);
}

function reportFailure(error: unknown) {
  if (error instanceof Stopped) return; // An earlier failure stopped it, and was reported.
  tutor?.stop();
  tutor = undefined;
  notify(t("make-not-checked", { reason: describe(error) }));
}

export async function check(code: string): Promise<Check> {
  const found = await ask<Findings>("check", code).catch(reportFailure);
  const result = { mistake: null, mended: code, notes: [], ...found, code };
  change({ check: result });
  return result;
}

/** Finds out whether code that cards made can be beaten. A later call takes over from this one. */
export async function judge(code: string) {
  if (codeBeingJudged === code) return;
  codeBeingJudged = code;
  try {
    await ask("begin_judging", code);
    while (codeBeingJudged === code) {
      const losses = await ask<Losses | null>("continue_judging");
      if (losses && codeBeingJudged === code) return change({ verdict: { ...losses, code } });
    }
  } catch (error) {
    if (codeBeingJudged === code) codeBeingJudged = "";
    reportFailure(error);
  }
}
