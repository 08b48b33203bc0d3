// What is round every room: the way to the others, messages, and the one dialog.

import { data } from "./data.js";
import { h } from "./draw.js";
import { icon } from "./icons.js";
import { saveMemory } from "./memory.js";
import { enter, ROOMS } from "./rooms/index.js";
import { say, state } from "./state.js";
import { consoleView } from "./toy/console.js";
import { toyView } from "./toy/view.js";
import { whoButton } from "./who.js";
import { button, closeDialog } from "./widgets.js";

export function pageView() {
  const { view, hasNoToy } = ROOMS[state.room];
  const room = h("div.room", {}, h("div", { key: state.room }, view()), !hasNoToy && consoleView());
  return h(
    "div",
    { class: state.isKeeping ? "" : "warned" },
    !state.isKeeping && notKeeping(),
    h("header", {}, h("h1", {}, "Tic-tac-toe ", h("em", {}, "that learns")), doors(), whoButton()),
    h("main", { class: `in-${state.room}` }, !hasNoToy && toyView(), room),
    forTeachers(),
    notice(),
    dialog(),
  );
}

function doors() {
  const links = Object.entries(ROOMS).map(([address, { title, picture }]) => {
    const isHere = address === state.room;
    const here = { "aria-current": "page", onclick: () => enter(address) };
    return h("a", { href: `#${address}`, ...(isHere && here) }, icon(picture), title);
  });
  return h("nav", { "aria-label": "Rooms" }, links);
}

/** Only a release has it. */
function forTeachers() {
  const href = "lesson.html";
  const link = h("a", { href, target: "_blank" }, "For teachers: a lesson");
  return data.beside.includes(href) && h("p.for-teachers", {}, link);
}

function notKeeping() {
  const text = "This browser is not keeping anything. Save before you go.";
  return h("div.warning", { role: "alert" }, text, button("", "Save now", saveMemory));
}

function notice() {
  const { text } = state.notice;
  return h(
    "div.notice",
    { class: text && "shown" },
    h("p", { role: "status" }, text),
    text && button("", "OK", () => say("")),
  );
}

function dialog() {
  /** @param {HTMLDialogElement} element */
  function drawn(element) {
    if (state.dialog && !element.open) {
      element.showModal();
      element.addEventListener("click", skipSecondClick, true);
    }
    if (!state.dialog && element.open) element.close();
  }
  const props = { drawn, oncancel: closeDialog, "aria-labelledby": "question" };
  return h("dialog", props, state.dialog?.());
}

/** The double click that opened a question must not answer it. @param {MouseEvent} event */
function skipSecondClick(event) {
  if (event.detail > 1) event.stopPropagation();
}
