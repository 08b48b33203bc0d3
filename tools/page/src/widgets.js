// The pieces that every room uses.

/** @import { Choice } from "./data.js" */
/** @import { Child, Props } from "./draw.js" */

import { h } from "./draw.js";
import { icon } from "./icons.js";
import { change } from "./state.js";

/** @param {string} picture @param {string} name @param {() => unknown} onclick @param {Props} props */
export function button(picture, name, onclick, props = {}) {
  return h("button.button", { type: "button", onclick, ...props }, picture && icon(picture), name);
}

/** @param {number} number */
export const withCommas = (number) => number.toLocaleString("en");

/** Such as "1 star" or "1,000 games". @param {number} count @param {string} noun */
export const counted = (count, noun) => `${withCommas(count)} ${noun}${count === 1 ? "" : "s"}`;

/** It waits for the last change to be drawn.
 * @param {string} selector @param {ScrollLogicalPosition} block */
export function bringIntoView(selector, block = "nearest") {
  queueMicrotask(() => document.querySelector(selector)?.scrollIntoView({ block }));
}

/** @param {(Child | Child[])[]} buttons */
export const row = (...buttons) => h("div.row", {}, ...buttons);

/** @param {string} title @param {(Child | Child[])[]} content */
export const panel = (title, ...content) =>
  h("section.panel", { key: title }, h("h2", {}, title), ...content);

/** One of several, with a line on what it is like.
 * @param {Choice} choice @param {boolean} isChosen @param {() => void} onclick @param {Child} more */
export function choiceButton({ name, title, note, color }, isChosen, onclick, more = null) {
  const props = {
    type: "button",
    onclick,
    style: color && `--color: ${color}`,
    "aria-label": title,
    "aria-describedby": `note-${name}`,
    "aria-pressed": isChosen,
  };
  const words = h("span", {}, h("b", {}, title), h("small", { id: `note-${name}` }, note), more);
  return h("button.choice", props, h("span.badge", {}, icon(name)), words);
}

let isByPointer = true; // how a menu was last used

/** @param {string} name @param {{name: string, title: string}[]} choices @param {string} chosen
 * @param {(name: string) => void} onChoice */
export function menuOf(name, choices, chosen, onChoice) {
  const props = {
    "aria-label": name,
    onchange: (/** @type {{target: HTMLSelectElement}} */ { target }) => {
      onChoice(target.value);
      if (isByPointer) target.blur(); // Or the letters of her moves would choose again.
    },
    onpointerdown: () => {
      isByPointer = true;
    },
    onkeydown: () => {
      isByPointer = false;
    },
    /** @param {HTMLSelectElement} select */
    drawn(select) {
      if (select.dataset.shown !== chosen) select.value = select.dataset.shown = chosen;
    },
  };
  const options = choices.map(({ name, title }) => h("option", { value: name }, title));
  return h("label", {}, name, h("select", props, options));
}

/** Unlike `file.text()`, this reads UTF-16 too. @param {Blob} file @returns {Promise<string>} */
export function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** @param {string} name @param {(file: File) => unknown} take */
export function loadButton(name, take) {
  /** @param {{target: HTMLInputElement}} event */
  async function onchange({ target }) {
    if (target.files?.[0]) await take(target.files[0]);
    target.value = ""; // or the same file could not be chosen again
  }
  const id = name.replaceAll(" ", "-");
  const choose = () => document.getElementById(id)?.click();
  return [button("load", name, choose), h("input", { id, type: "file", hidden: "", onchange })];
}

/** @param {string} name @param {BlobPart} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const closeDialog = () => change({ dialog: null });

/** Asks before something that cannot be undone.
 * @param {{question: string, warning: string, yes: string, offers?: Child[]}} words
 * @param {() => void} action */
export function confirmFirst({ question, warning, yes, offers = [] }, action) {
  function agree() {
    closeDialog();
    action();
  }
  const dialog = () =>
    h(
      "div",
      { key: question },
      h("h2", { id: "question" }, question),
      h("p", {}, warning),
      row(offers),
      row(
        button("", "No, go back", closeDialog, { class: "chief", drawn: focusOnce }),
        button("", yes, agree, { class: "danger" }),
      ),
    );
  change({ dialog });
}

const focused = new WeakSet();

/** @param {HTMLElement} element */
export function focusOnce(element) {
  if (!focused.has(element)) queueMicrotask(() => element.focus()); // once the dialog is open
  focused.add(element);
}
