// The one worker that reads the pupil's code. It starts when it is first needed.

import { Python } from "../python/python";
import { Problem } from "../words";

let tutor: Python | undefined;

/** Calls a method in workers/tutor/calls.py. After a crash, the next call starts it again. */
export async function askTutor<Answer>(name: string, ...args: unknown[]) {
  tutor ??= new Python("tutor");
  const asked = tutor;
  try {
    return await asked.call<Answer>(name, ...args);
  } catch (error) {
    if (!(error instanceof Problem)) {
      asked.stop(error as Error);
      if (tutor === asked) tutor = undefined;
    }
    throw error;
  }
}
