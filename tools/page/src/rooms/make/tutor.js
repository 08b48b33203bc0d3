// Checks her Python as she types, and judges her cards as she lays them.

/** @import { Game } from "../../replay.js" */

import { Python } from "../../python.js";
import { change, say } from "../../state.js";

/** @typedef {{code: string, mistake: string, mended: string, lacks: string[]}} Check */
/** @typedef {{code: string, asX: number, asO: number, lost: Game | null}} Verdict */

/** @type {Python | undefined} */
let tutor;
let judging = "";

/** @param {string} name @param {unknown[]} args */
async function ask(name, ...args) {
  tutor ??= new Python("tutor");
  try {
    return await tutor.call(name, ...args);
  } catch (error) {
    tutor?.stop();
    tutor = undefined;
    say(`The player could not be checked. ${/** @type {Error} */ (error).message}`);
    return { mistake: "", mended: args[0], lacks: [], hasFailed: true };
  }
}

/** @param {string} code @returns {Promise<Check>} */
export async function check(code) {
  const found = { ...(await ask("check", code)), code };
  change({ check: found });
  return found;
}

/** It gives way to a later call. @param {string} code that cards make */
export async function judge(code) {
  if (judging === code) return;
  judging = code;
  await ask("begin_judging", code);
  while (judging === code) {
    const verdict = await ask("judge_on");
    if (verdict?.hasFailed) judging = "";
    else if (verdict && judging === code) return change({ verdict: { ...verdict, code } });
  }
}
