// Python: the editor, what is wrong with its code, and a short reference.

import { useLayoutEffect, useRef } from "preact/hooks";
import { cardsIn, sourceOf } from "../../player/cards";
import { editorCode, mistakeOf, SaveCodeButton, starterCode } from "../../player/code";
import { hasMemory, isMemoryInDoubt, partsOf } from "../../player/memory";
import { clearNotice, notify, state } from "../../state";
import { store } from "../../storage/people";
import { undoably, wouldUndo } from "../../storage/undo";
import { Button, Panel, Row, scrollToElement } from "../../widgets/controls";
import { confirmFirst } from "../../widgets/dialog";
import { message, t } from "../../words";
import { check } from "./checking";
import { createEditor, type Editor } from "./code_mirror";
import { Reference } from "./reference";
import { memoryQuestion, replaceMemory } from "./remembered";
import { ToyNotes } from "./toy_notes";

const TYPING_MS = 800; // A line that is half typed is no mistake yet.

/** The editor outlives a visit to another room, so that Undo still works afterwards. */
let open: { editor: Editor; owner: string; code: string } | undefined;
let typingTimer: number | undefined;

function onEdit(code: string, isPasted: boolean) {
  if (open) open.code = code;
  store({ "mine.py": code, way: "python" });
  if (state.notice.isAboutCode) clearNotice();
  clearTimeout(typingTimer);
  if (isPasted) mend().then(takeOutMemory);
  else typingTimer = setTimeout(() => check(editorCode()), TYPING_MS);
}

async function mend() {
  const { code, mended, mistake } = await check(editorCode());
  if (code !== editorCode() || mended === code) return;
  open?.editor.replace(mended);
  if (mistake) notify(t("editor-mended", mistake));
}

/** Moves a trained player's `# learned` lines out of the editor, and into its memory. */
async function takeOutMemory() {
  const source = editorCode();
  const parts = await partsOf(source, "mine.py").catch(() => null); // The editor marks any damage.
  if (!parts || parts.code === source || source !== editorCode()) return;
  const { code, memories } = parts;
  function take() {
    open?.editor.replace(code);
    undoably(t("editor-memory-pasted"), () => replaceMemory(code, memories));
  }
  if (state.person.learned.length) confirmFirst(memoryQuestion(t("editor-pasted")), take);
  else take();
}

const currentCheck = () => (state.check?.code === editorCode() ? state.check : null);

/** Returns the mistake that was found by reading the code, or else by running it. */
function currentMistake() {
  const read = currentCheck()?.mistake;
  if (read) return mistakeOf([message("fault", { file: "mine.py", ...read })], editorCode());
  return state.mistake?.code === editorCode() ? state.mistake : null;
}

/** Returns the editor. Code from elsewhere gets a new one, so Undo never mixes two versions. */
function currentEditor() {
  const [owner, code] = [state.person.id, editorCode()];
  if (open?.owner !== owner || open.code !== code) {
    open = { editor: createEditor(code, onEdit), owner, code };
    check(code);
  }
  return open.editor;
}

/** Discards the editor, so that the next child cannot reach its code by Undo. */
export function closeEditor() {
  open = undefined;
}

export const scrollToEditor = () => scrollToElement(".editor", "center");

/** Tells whether the editor has anything that putting that code in it would lose. */
export function wouldLoseCode(code: string) {
  const old = editorCode();
  const unedited = ["", code, starterCode(), sourceOf(cardsIn(old) ?? [])];
  return !unedited.some((each) => each.trim() === old.trim());
}

export const codeQuestion = () => ({
  question: t("editor-replace-question"),
  warning: t("editor-replace-warning"),
  yes: t("editor-replace-yes"),
  offers: <SaveCodeButton code={editorCode()} />,
});

export function putInEditor(code: string) {
  store({ "mine.py": code, way: "python" });
  scrollToEditor();
}

/** Replaces the editor's code, but asks first if the pupil has written anything. */
export function offerToEditor(code: string) {
  if (!wouldLoseCode(code)) return putInEditor(code);
  confirmFirst(codeQuestion(), () => undoably(t("editor-replaced"), () => putInEditor(code)));
}

function CodeBox() {
  const box = useRef<HTMLDivElement>(null);
  const editor = currentEditor();
  const line = currentMistake()?.line ?? 0;
  useLayoutEffect(() => box.current?.replaceChildren(editor.element), [editor]);
  useLayoutEffect(() => editor.mark(line), [editor, line]);
  // The editor scrolls to a mistake when either is first shown, but never while the pupil types.
  useLayoutEffect(() => {
    const isTyping = editor.element.contains(document.activeElement);
    if (line && !isTyping) requestAnimationFrame(() => editor.scrollTo(line));
  }, [editor, state.check, state.mistake]);
  return <div ref={box} class="editor" translate={false} />;
}

function Findings() {
  const [found, mistake] = [currentCheck(), currentMistake()];
  const mayBeTheMemory =
    !found?.mistake && hasMemory(editorCode()) && isMemoryInDoubt(editorCode());
  return (
    <div class="findings" role="status">
      {mistake && <p class="mistake">{mistake.text}</p>}
      {mistake && mayBeTheMemory && <p class="mistake">{t("editor-old-memory")}</p>}
      {found?.mistake && found.mended !== found.code && (
        <Button icon="won" onClick={mend}>
          {t("editor-mend")}
        </Button>
      )}
      {found?.hasTable && (
        <div class="doubt">
          <p>{t("editor-table")}</p>
          <Button icon="learner" onClick={takeOutMemory}>
            {t("editor-take-table")}
          </Button>
        </div>
      )}
      {found?.nearMisses.map((nearMiss) => (
        <p class="mistake">{t("editor-near-miss", { nearMiss })}</p>
      ))}
      <ToyNotes notes={found?.notes ?? []} />
    </div>
  );
}

export const PythonEditor = () => (
  <Panel title={t("editor-title")}>
    <div class="bench writing">
      <div>
        <CodeBox />
        <pre class="on-paper">{editorCode()}</pre>
        <p id="way-out">{t("editor-way-out")}</p>
        <Findings />
        <Row>
          {/* Until the next change, the page's own Undo is the one that goes back. */}
          {!wouldUndo("mine.py") && (
            <Button icon="undo" data-repeats onClick={() => open?.editor.undo()}>
              {t("page-undo")}
            </Button>
          )}
          <Button onClick={() => offerToEditor(starterCode())}>{t("editor-starter")}</Button>
        </Row>
      </div>
      <Reference />
    </div>
  </Panel>
);
