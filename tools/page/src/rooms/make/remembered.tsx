// The memory of the pupil's player: its grids, emptying it, and whether it still fits the player.

import { useEffect, useMemo, useState } from "preact/hooks";
import type { Picture } from "../../data";
import { playerCode } from "../../player/code";
import {
  addMemories,
  isMemoryInDoubt,
  learnedUnder,
  learns,
  type Memories,
} from "../../player/memory";
import { askTutor } from "../../player/tutor";
import { change, rulesInPlay, state } from "../../state";
import type { Learned } from "../../storage/learned";
import { clearLearned, LONG_AGO, store } from "../../storage/people";
import { undoably } from "../../storage/undo";
import { Button, Name, Panel, Row } from "../../widgets/controls";
import { confirmFirst } from "../../widgets/dialog";
import { Tag } from "../../widgets/grid";
import { KnownCount, type KnownMove, MovesByNumber } from "../../widgets/moves";
import { type Message, t } from "../../words";
import { reportFailure } from "./checking";
import { ToyNotes } from "./toy_notes";

type Drawn = (Picture & { orLater: boolean }) | null;

const PICTURES_PER_CALL = 300;

/** The picture of each pattern that has been asked for. It is null if no game has that pattern. */
const pictures = new Map<number, Drawn>();

export function stopTeaching() {
  state.teaching?.worker.stop();
  change({ teaching: null });
}

export function memoryQuestion(file: string) {
  const [question, yes] = [t("remembered-replace-question"), t("editor-replace-yes")];
  return { question, warning: t("remembered-replace-warning", { file }), yes };
}

function emptyMemory() {
  stopTeaching();
  clearLearned();
  change({ mistake: null }); // The memory may have caused it.
}

/** Puts the memories from a file that has that code in place of the player's. */
export function replaceMemory(code: string, memories: Memories) {
  emptyMemory();
  addMemories(code, memories);
}

export function EmptyButton() {
  const empty = () => undoably(t("remembered-emptied"), emptyMemory);
  const question = {
    question: t("remembered-empty-question"),
    warning: t("remembered-empty-warning"),
    yes: t("remembered-empty-yes"),
  };
  const isEmpty = !state.person.learned.length;
  return (
    <Button
      icon="forget"
      aria-disabled={isEmpty}
      onClick={() => isEmpty || confirmFirst(question, empty)}
    >
      {t("remembered-empty")}
    </Button>
  );
}

export const Doubt = () =>
  isMemoryInDoubt(playerCode()) && (
    <div class="doubt" role="status">
      <p>{t("remembered-in-doubt")}</p>
      <Row>
        <EmptyButton />
        <Button icon="won" onClick={() => store({ "learned by": playerCode() })}>
          {t("remembered-keep")}
        </Button>
      </Row>
    </div>
  );

function Value({ value }: Pick<Learned, "value">) {
  const isAnEnding = value === "won" || value === "tied" || value === "lost";
  return isAnEnding ? <Tag knowledge={value} /> : <Name>{value}</Name>;
}

function movesOf(entries: Learned[]): KnownMove[] {
  const latest = Math.max(...entries.map(({ time }) => time));
  return entries.flatMap(({ pattern, value, time }) => {
    const [picture, isNew] = [pictures.get(pattern), time === latest && time > LONG_AGO];
    return picture ? { ...picture, pattern, value: <Value value={value} />, isNew } : [];
  });
}

/** Fetches the pictures that are still missing, and then returns any notes on a toy's heap. */
async function study(rules: string) {
  const missing = learnedUnder(rules).flatMap(({ pattern }) =>
    pictures.has(pattern) ? [] : pattern,
  );
  while (missing.length) {
    const patterns = missing.splice(0, PICTURES_PER_CALL);
    const drawn = await askTutor<Drawn[]>("pictures", rules, patterns);
    for (const [index, pattern] of patterns.entries()) pictures.set(pattern, drawn[index]);
  }
  return askTutor<Message[]>("notes_on_memory", state.person.learned.length);
}

export function Remembered() {
  const [rules, { learned }] = [rulesInPlay(), state.person];
  const [notes, setNotes] = useState<Message[]>([]);
  useEffect(() => void study(rules).then(setNotes, reportFailure), [rules, learned]);
  const entries = useMemo(() => learnedUnder(rules), [rules, learned]);
  // New notes mean that `study` has finished, and so that the pictures have come.
  const grids = useMemo(
    () => <MovesByNumber moves={movesOf(entries)} />,
    [entries, notes, state.unfoldedMoves, state.language],
  );
  const undrawn = entries.filter(({ pattern }) => pictures.get(pattern) === null).length;
  return (
    <Panel title={t("learn-memory")}>
      {!learns(playerCode()) && (
        <div class="doubt">
          <p>{t("remembered-unused")}</p>
          <EmptyButton />
        </div>
      )}
      <KnownCount here={entries.length} elsewhere={learned.length - entries.length} />
      {undrawn > 0 && <p>{t("remembered-undrawn", { count: undrawn })}</p>}
      <ToyNotes notes={notes} />
      {grids}
    </Panel>
  );
}
