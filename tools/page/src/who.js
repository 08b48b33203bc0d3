// "Who is playing?": names on a shared laptop, and starting fresh.

import { isStar } from "./data.js";
import { h } from "./draw.js";
import { icon } from "./icons.js";
import { dropWhatCameOfIt, saveMemoryButton } from "./memory.js";
import {
  addPerson,
  dropBlankCode,
  dropEverything,
  keep,
  memoryOf,
  removePerson,
  switchTo,
} from "./people.js";
import { saveBothButtons } from "./player.js";
import { closeEditor } from "./rooms/make/editor.js";
import { change, say, state } from "./state.js";
import { restartToy } from "./toy/driver.js";
import { button, closeDialog, confirmFirst, focusOnce, row } from "./widgets.js";

const LONGEST_NAME = 24;

/** @param {{name: string}} person */
export const called = ({ name }) => name || "Guest";

/** Nothing of the last child's stays on the page. */
export function welcome(notice = "") {
  dropWhatCameOfIt();
  change({ trial: null, trialBefore: null, mistake: null, printed: [], log: [] });
  change({ link: { ...state.link, news: "" } });
  dropBlankCode();
  closeEditor();
  say(notice);
  restartToy();
}

export function whoButton() {
  const name = called(state.person);
  const props = { type: "button", onclick: openWho, "aria-label": `Who is playing: ${name}` };
  return h("button.button.who", props, icon("person"), h("bdi", { translate: "no" }, name));
}

function openWho() {
  const stars = new Map(
    state.people.map(({ id }) => [id, memoryOf(id).facts.filter(isStar).length]),
  );
  const dialog = () =>
    h(
      "div",
      { key: "who" },
      h("h2", { id: "question" }, "Who is playing?"),
      row(state.people.map((person) => personButton(person, stars.get(person.id) ?? 0))),
      nameForm(),
      row(
        button("sparkle", "Start fresh", askToStartFresh),
        state.person.name && button("forget", "Remove this name", askToRemove),
        button("", "Close", closeDialog),
      ),
    );
  change({ dialog });
}

/** @param {{id: string, name: string}} person @param {number} stars */
function personButton(person, stars) {
  const isPlaying = person.id === state.person.id;
  function onclick() {
    if (isPlaying) return closeDialog();
    switchTo(person.id);
    welcome();
  }
  const props = { type: "button", onclick, "aria-pressed": isPlaying };
  return h(
    "button.button",
    { ...props, "aria-label": called(person), drawn: isPlaying ? focusOnce : undefined },
    h("bdi", { translate: "no" }, called(person)),
    icon("star"),
    String(stars),
  );
}

/** The name that was typed, or "" once she has been told what is wrong with it. */
function typedName() {
  const box = /** @type {HTMLInputElement} */ (document.getElementById("name"));
  const name = box.value.trim().replace(/\s+/g, " ").normalize();
  const isTaken = state.people.some((each) => called(each).toLowerCase() === name.toLowerCase());
  const trouble = isTaken ? "That name is here already. Pick it, or add a letter." : "";
  box.setCustomValidity(name ? trouble : "Type a name first.");
  box.oninput = () => box.setCustomValidity("");
  return box.reportValidity() ? name : "";
}

/** Says whether the typed name would do. */
function rename() {
  const name = typedName();
  if (!name) return false;
  keep({ name });
  closeDialog();
  return true;
}

const nameBox = (props = {}) => [
  h("label", { for: "name" }, "Name"),
  h("input", { id: "name", type: "text", maxlength: LONGEST_NAME, autocomplete: "off", ...props }),
];

/** For one who has none yet. She keeps all that she has. @param {() => void} then */
export function askForHerName(then) {
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    if (rename()) then();
  }
  const dialog = () =>
    h(
      "form",
      { key: "her name", onsubmit },
      h("h2", { id: "question" }, "Whose player is it?"),
      nameBox({ drawn: focusOnce }),
      h("p", {}, "The page will call you that. The next pupil adds a name at the top."),
      row(
        h("button.button.chief", {}, icon("save"), "Hand it in"),
        button("", "Close", closeDialog),
      ),
    );
  change({ dialog });
}

function nameForm() {
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const name = typedName();
    if (!name) return;
    addPerson(name);
    welcome();
  }
  const playing = called(state.person);
  return h(
    "form",
    { onsubmit },
    nameBox(),
    row(
      h("button.button.chief", {}, icon("person"), "Add a name"),
      button("mine", `Rename ${playing}`, rename),
    ),
    h("p", {}, "A new name starts with no stars. Renaming keeps them. Names stay in this browser."),
  );
}

/** @param {string} question @param {string} yes @param {() => void} action */
function askToLoseAll(question, yes, action) {
  const whose = called(state.person);
  const warning = `${whose}’s stars, memory, player and choices will be gone. You can save first.`;
  confirmFirst(
    { question, warning, yes, offers: [saveMemoryButton(), ...saveBothButtons()] },
    () => {
      action();
      welcome("That is all cleared.");
    },
  );
}

const askToStartFresh = () => askToLoseAll("Start fresh?", "Yes, start fresh", dropEverything);
const askToRemove = () => askToLoseAll("Remove this name?", "Yes, remove it", removePerson);
