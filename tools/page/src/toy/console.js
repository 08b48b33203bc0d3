// The console, folded away.

import { h, remembered } from "../draw.js";
import { log, state } from "../state.js";
import { typeLine } from "./driver.js";

/** @param {KeyboardEvent & {target: HTMLInputElement}} event */
function onkeydown({ key, isComposing, keyCode, target }) {
  const isInputMethods = isComposing || keyCode === 229; // Safari gives only the second sign.
  if (key !== "Enter" || isInputMethods || !target.value.trim()) return;
  log(`> ${target.value}`);
  typeLine(target.value);
  target.value = "";
}

/** @param {Element | null} lines */
const showTheLast = (lines) => lines?.scrollTo(0, lines.scrollHeight);

const view = remembered((/** @type {typeof state.log} */ lines) =>
  h(
    "details.panel.console",
    { ontoggle: () => showTheLast(document.getElementById("log")) },
    h("summary", {}, "Console"),
    h(
      "div",
      { id: "log", role: "log", tabindex: 0, "aria-label": "What it says", drawn: showTheLast },
      lines.map(({ number, text }) =>
        h("div", { key: number, class: /^(error|warning) /.test(text) && "trouble" }, text),
      ),
    ),
    h("input", {
      type: "text",
      "aria-label": "console",
      placeholder: "Type here: help",
      autocapitalize: "off",
      autocomplete: "off",
      onkeydown,
    }),
    h(
      "p",
      {},
      "On a keyboard, A to L or 1 to 9 are the keys. Esc opens the menu. The words on the keys can be typed here too.",
    ),
  ),
);

export const consoleView = () => view(state.log);
