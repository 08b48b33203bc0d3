// The editor, as CodeMirror. This is loaded only if the page was built with it.

/** @import { CompletionContext } from "@codemirror/autocomplete" */

import { autocompletion } from "@codemirror/autocomplete";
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
import { REFERENCE } from "./reference.js";

const OPTIONS = REFERENCE.map(([use, detail]) => ({ label: use.replace("square)", ""), detail }));
const LEAVING_MS = 10_000;
const WRONG_LINE = Decoration.line({ class: "wrong-line" });

/** @param {CompletionContext} context */
function afterPosition(context) {
  const typed = context.matchBefore(/\bposition\.\w*/);
  const name = typed?.text.slice("position.".length) ?? "";
  // Once a name is whole, Enter must start a new line.
  if (!typed || OPTIONS.some(({ label }) => label === name)) return null;
  return { from: typed.to - name.length, options: OPTIONS };
}

/** Even if that Esc also closes a list. @param {KeyboardEvent} event @param {EditorView} view */
function offerTheWayOut(event, view) {
  if (event.key === "Escape") view.setTabFocusMode(LEAVING_MS);
}

/** @param {number} line or 0 for none */
const marking = (line) =>
  EditorView.decorations.compute(["doc"], ({ doc }) =>
    Decoration.set(line ? WRONG_LINE.range(doc.line(Math.min(line, doc.lines)).from) : []),
  );

/** @type {import("./editor.js").Maker} */
export function codeMirror(doc, onChange) {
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
      autocompletion({ override: [afterPosition], icons: false }),
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      Prec.highest(EditorView.domEventHandlers({ keydown: offerTheWayOut })),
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
    replace(insert) {
      const { doc, selection } = view.state;
      view.dispatch({
        changes: { from: 0, to: doc.length, insert },
        selection: { anchor: Math.min(selection.main.head, insert.length) },
        annotations: isolateHistory.of("full"),
      });
    },
    mark(line) {
      if (line !== marked) view.dispatch({ effects: mark.reconfigure(marking(line)) });
      marked = line;
    },
    reveal(line) {
      const { doc } = view.state;
      const { top } = view.lineBlockAt(doc.line(Math.min(line, doc.lines)).from);
      view.scrollDOM.scrollTop = top - view.scrollDOM.clientHeight / 2;
    },
  };
}
