// "Load my work", which brings all that is a child's from another device.

import { notify, state } from "../state";
import { welcome } from "../welcome";
import { closeDialog, confirmFirst } from "../widgets/dialog";
import { LoadButton, textOf } from "../widgets/files";
import { describe, t } from "../words";
import { entryOf } from "./learned";
import { loadMemory } from "./memory";
import {
  addPerson,
  clearAllButName,
  displayName,
  isSameName,
  LONG_AGO,
  type Person,
  personOf,
  store,
  storeFacts,
  switchTo,
} from "./people";
import { SaveWorkButton } from "./save_work";
import { hasSpaceFor, isAllSaved, isAnySaved } from "./storage";
import { undoably } from "./undo";
import { isWork, LARGEST_WORK, type Work, workIn } from "./work_file";

/** Returns the keys and values that hold that work, but for its facts. */
function valuesOf(work: Work) {
  const { level, best, opponent, rules, sound, speech, way } = work;
  const learned = Object.entries(work.learned).flatMap(([itsRules, memory]) =>
    Object.entries(memory).map(([pattern, value]) =>
      entryOf({ rules: itsRules, pattern: Number(pattern), value, time: LONG_AGO }),
    ),
  );
  const player = { cards: work.cards.join(" "), "mine.py": work.code };
  const memory = { ...Object.fromEntries(learned), "learned by": work.learnedBy || null };
  return { level, best, opponent, rules, sound, speech, way, ...player, ...memory };
}

/** Puts that work in place of all that belongs to the child who is playing, but the name. */
function storeWork(work: Work) {
  clearAllButName();
  store(valuesOf(work));
  storeFacts(work.facts, LONG_AGO);
}

/** The old work is cleared first, so it would be lost if the new work did not then fit. */
function wouldLoseWork(owner: Person, work: Work) {
  const entries = [
    ...Object.entries(valuesOf(work)),
    ...work.facts.map((fact) => [fact, LONG_AGO]),
  ];
  return hasWork(owner) && isAnySaved() && !hasSpaceFor(entries);
}

const hasWork = ({ memory, cards, code, learned, level }: Person) =>
  Boolean(memory.facts.length || cards || code || learned.length || Number.isInteger(level));

/** Work goes to the child with its name, who is added if need be, or else to whoever is playing. */
function offerWork(work: Work, file: string) {
  const namesake = state.people.find(({ name }) => isSameName(name, work.name));
  const owner = work.name ? namesake && personOf(namesake.id) : state.person;
  const name = displayName(owner ?? work);
  function replace() {
    // Another tab may have removed that name while the question was open.
    if (owner && state.people.some(({ id }) => id === owner.id)) switchTo(owner.id);
    else addPerson(work.name);
    storeWork(work);
    welcome();
  }
  function load() {
    if (owner && wouldLoseWork(owner, work)) {
      return notify(t("memory-not-loaded", { reason: t("work-no-room", { file }) }));
    }
    const loaded = t("work-loaded", { name, file });
    undoably(loaded, replace);
    if (!isAllSaved()) notify(t("work-not-all-kept", { text: loaded }));
  }
  if (!owner || !hasWork(owner)) return load();
  const question = {
    question: t("work-replace-question", { name }),
    warning: t("work-replace-warning", { name, file }),
    yes: t("editor-replace-yes"),
    offers: <SaveWorkButton person={owner} />,
  };
  confirmFirst(question, load);
}

async function loadWork(file: File) {
  const { id } = state.person;
  closeDialog(); // It would hide the notice.
  try {
    const text = await textOf(file.slice(0, LARGEST_WORK));
    if (id !== state.person.id) throw new Error(t("memory-somebody-else"));
    if (isWork(text)) offerWork(workIn(text, file.name), file.name);
    else await loadMemory(file);
  } catch (error) {
    notify(t("memory-not-loaded", { reason: describe(error) }));
  }
}

export const LoadWorkButton = () => <LoadButton label={t("work-load")} onFile={loadWork} />;
