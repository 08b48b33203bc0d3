// Checks the pupil's Python as it is typed, and judges the cards as they are laid.

import { editorCode } from "../../player/code";
import { fileOf } from "../../player/memory";
import { askTutor } from "../../player/tutor";
import { change, notify } from "../../state";
import type { Game } from "../../widgets/replay";
import { describe, type Message, t } from "../../words";

/** `mended` is the code with plain quotes and spaces. `notes` say what differs on a toy. */
type Findings = {
  mistake: { line: number; cause: Message } | null;
  mended: string;
  hasTable: boolean;
  nearMisses: Message[];
  notes: Message[];
};
export type Check = Findings & { code: string };
/** The numbers of games that the cards can lose, and a shortest one. */
export type Verdict = { asX: number; asO: number; lost: Game | null };

const NO_FINDINGS = { mistake: null, hasTable: false, nearMisses: [], notes: [] };

export const reportFailure = (error: unknown) =>
  notify(t("make-not-checked", { reason: describe(error) }));

/** Returns what is wrong with that code. If the code is the editor's, the editor shows it too. */
export async function check(code: string): Promise<Check> {
  const found = await askTutor<Findings>("check", code).catch(reportFailure);
  const result = { ...NO_FINDINGS, mended: code, ...found, code };
  if (code === editorCode()) change({ check: result });
  return result;
}

/** Finds out whether cards can be beaten, with their memory. Returns a function that cancels it. */
export function judge(code: string) {
  let isWanted = true;
  async function search() {
    const file = await fileOf(code);
    if (isWanted) await askTutor("begin_judging", file);
    while (isWanted) {
      const verdict = await askTutor<Verdict | null>("continue_judging");
      if (verdict && isWanted) return change({ verdict });
    }
  }
  search().catch(reportFailure);
  return () => {
    isWanted = false;
    change({ verdict: null });
  };
}
