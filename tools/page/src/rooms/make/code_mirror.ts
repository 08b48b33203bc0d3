// CodeMirror, set up for a beginner's Python.

import { autocompletion, type CompletionContext } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
  undo,
} from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  defaultHighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, Prec } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { words } from "../../words";
import { LEARNING, REFERENCE } from "./reference";

const LEAVING_MS = 10_000; // For this long after Esc, Tab leaves the editor.
const WRONG_LINE = Decoration.line({ class: "wrong-line" });

function completePosition(context: CompletionContext) {
  const typed = context.matchBefore(/\bposition\.\w*/);
  if (!typed) return null;
  const options = REFERENCE.map(([use, meaning]) => ({
    label: use.replace("square)", ""),
    detail: words(meaning),
  }));
  const name = typed.text.slice("position.".length);
  // Once a name is whole, Enter must start a new line.
  if (options.some(({ label }) => label === name)) return null;
  return { from: typed.to - name.length, options };
}

/** Offers the lines that make a player learn, once one of them has been begun. */
function completeLearning(context: CompletionContext) {
  const typed = context.matchBefore(/^(mem|def af)\w*/);
  const options = LEARNING.map(([label, meaning]) => ({ label, detail: words(meaning) }));
  return typed && { from: typed.from, options };
}

/** Esc must have this effect even when it also closes the list of completions. */
function letTabLeave(event: KeyboardEvent, view: EditorView) {
  if (event.key === "Escape") view.setTabFocusMode(LEAVING_MS);
}

/** Returns an extension that marks that line, or none for line 0. */
const marking = (line: number) =>
  EditorView.decorations.compute(["doc"], ({ doc }) =>
    Decoration.set(line ? WRONG_LINE.range(doc.line(Math.min(line, doc.lines)).from) : []),
  );

export type Editor = ReturnType<typeof createEditor>;

export function createEditor(doc: string, onChange: (code: string, isPasted: boolean) => void) {
  const mark = new Compartment();
  let marked = 0;
  const view = new EditorView({
    doc,
    extensions: [
      python(),
      indentUnit.of("    "),
      indentOnInput(),
      lineNumbers(),
      history(),
      bracketMatching(),
      highlightSpecialChars({ addSpecialChars: /\u00a0/g }),
      syntaxHighlighting(defaultHighlightStyle),
      autocompletion({ override: [completePosition, completeLearning], icons: false }),
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      Prec.highest(EditorView.domEventHandlers({ keydown: letTabLeave })),
      mark.of([]),
      EditorView.contentAttributes.of({ "aria-label": "mine.py", "aria-describedby": "way-out" }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        const isPasted = transactions.some(
          (each) => each.isUserEvent("input.paste") || each.isUserEvent("input.drop"),
        );
        if (docChanged) onChange(state.doc.toString(), isPasted);
      }),
    ],
  });
  return {
    element: view.dom,
    undo: () => undo(view),
    /** Replaces all the code, as one step that can be undone. */
    replace(insert: string) {
      const { doc, selection } = view.state;
      view.dispatch({
        changes: { from: 0, to: doc.length, insert },
        selection: { anchor: Math.min(selection.main.head, insert.length) },
        annotations: isolateHistory.of("full"),
      });
    },
    mark(line: number) {
      if (line !== marked) view.dispatch({ effects: mark.reconfigure(marking(line)) });
      marked = line;
    },
    scrollTo(line: number) {
      const { doc } = view.state;
      const { top } = view.lineBlockAt(doc.line(Math.min(line, doc.lines)).from);
      view.scrollDOM.scrollTop = top - view.scrollDOM.clientHeight / 2;
    },
  };
}
