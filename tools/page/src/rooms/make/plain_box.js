// The editor, where the page was built without CodeMirror.

const INDENT = "    ";

/** Only this way can it be undone. @param {string} text */
const insert = (text) => document.execCommand("insertText", false, text);

/** @type {import("./editor.js").Maker} */
export function plainBox(text, onChange) {
  const box = Object.assign(document.createElement("textarea"), { value: text, rows: 14 });
  const attributes = { "aria-label": "mine.py", "aria-describedby": "way-out", wrap: "off" };
  const noHelp = { spellcheck: "false", autocapitalize: "off", autocorrect: "off" };
  for (const [name, value] of Object.entries({ ...attributes, ...noHelp })) {
    box.setAttribute(name, value);
  }
  let lastKey = "";
  box.onkeydown = (event) => {
    const isLeaving = lastKey === "Escape" || event.shiftKey;
    const line = box.value.slice(0, box.selectionStart).split("\n").pop() ?? "";
    const indent =
      line.slice(0, line.search(/\S|$/)) + (line.trimEnd().endsWith(":") ? INDENT : "");
    const typed = { Enter: `\n${indent}`, Tab: isLeaving ? "" : INDENT }[event.key];
    lastKey = event.key;
    if (!typed || event.isComposing) return;
    event.preventDefault();
    insert(typed);
  };
  box.oninput = (event) =>
    onChange(box.value, /** @type {InputEvent} */ (event).inputType === "insertFromPaste");
  return {
    element: box,
    mark: (line) => box.style.setProperty("--wrong-line", String(line)),
    reveal(line) {
      const lineHeight = box.scrollHeight / box.value.split("\n").length;
      box.scrollTop = line * lineHeight - box.clientHeight / 2;
    },
    undo() {
      box.focus();
      document.execCommand("undo");
    },
    replace(code) {
      box.focus();
      box.select();
      insert(code);
    },
  };
}
