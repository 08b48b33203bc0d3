// Make a player: cards or Python, a test, and the toy to play it on.

import { data } from "../../data.js";
import { h } from "../../draw.js";
import { keep } from "../../people.js";
import { cardsIn, herCode, STARTER, savePlayerButton, sourceOf } from "../../player.js";
import { workerForMine } from "../../player_worker.js";
import { change, rulesInPlay, say, state } from "../../state.js";
import { go, restartToy } from "../../toy/driver.js";
import { showToy } from "../../toy/view.js";
import { askForHerName } from "../../who.js";
import {
  button,
  confirmFirst,
  download,
  loadButton,
  menuOf,
  panel,
  row,
  textOf,
} from "../../widgets.js";
import { cardsView } from "./cards.js";
import { editorView, putInTheEditor } from "./editor.js";
import { test, trialView } from "./trial.js";

const LARGEST = 64_000;

/** @param {File} file */
async function loadPlayer(file) {
  const text = (await textOf(file.slice(0, LARGEST))).replace(/\r\n?/g, "\n");
  if (file.size > LARGEST || /[\0\ufffd]/.test(text) || /^({\\rtf|%PDF|{\s*"cells")/.test(text)) {
    return say(`${file.name} was not loaded: it must be a short Python file, saved as UTF-8.`);
  }
  const cards = cardsIn(text)?.join(" ");
  if (cards !== undefined) return loadCards(cards, file.name);
  putInTheEditor(text);
  say(`Loaded ${file.name}. Undo brings back what was there.`);
}

/** @param {string} cards @param {string} name of their file */
function loadCards(cards, name) {
  function lay() {
    keep({ cards, way: "cards" });
    say(`Loaded ${name}. Here are its cards.`);
  }
  if (["", cards].includes(state.person.cards)) return lay();
  const warning = `${name} has other cards than yours.`;
  confirmFirst({ question: "Replace your cards?", warning, yes: "Yes, replace them" }, lay);
}

function playAgainstIt() {
  say("");
  change({ printed: [], mistake: null });
  restartToy();
  showToy();
}

function stop() {
  state.trial?.refereeing.stop();
  restartToy();
  say("Stopped.");
}

async function saveHandIn() {
  // A league skips a file whose name begins as a hidden one's does.
  const [name, code] = [`${state.person.name.replace(/^[.~\s]+/, "_")}.py`, herCode()];
  download(name, code);
  say(`Saved as ${name}. ${adviceOn(code, await mistakeIn(code))}`);
}

/** The one that the editor shows, or else any in its first move. @param {string} code */
async function mistakeIn(code) {
  if (state.mistake?.code === code) return state.mistake.text;
  const worker = workerForMine(code);
  const move = await worker.moveAfter(rulesInPlay(), "").finally(() => worker.stop());
  if (typeof move === "number") return "";
  change({ mistake: { code, text: move } });
  return move;
}

/** @param {string} code @param {string} mistake */
function adviceOn(code, mistake) {
  if (mistake) return `But it cannot play yet: ${mistake}`;
  if (code === sourceOf([])) return "But it has no cards, so it plays at random. Lay some first.";
  if (code === STARTER && state.person.cards) {
    return "But that is the starter, and not your cards. For those, press Cards first.";
  }
  return "Give that file to your teacher.";
}

const handIn = () => (state.person.name ? saveHandIn() : askForHerName(saveHandIn));

function ways() {
  /** @param {string} way @param {string} name @param {string} picture */
  const wayButton = (way, name, picture) =>
    button(picture, name, () => keep({ way }), { "aria-pressed": way === state.person.way });
  const actions = row(
    button("play", "Play against it", playAgainstIt, { class: "chief" }),
    button("progress", "Test it", test, { class: "chief" }),
    button("stop", "Stop", stop),
  );
  const both = row(wayButton("cards", "Cards", "cards"), wayButton("python", "Python", "mine"));
  return h("div.row.apart", {}, both, actions);
}

function files() {
  /** @param {string} rules */
  function choose(rules) {
    keep({ rules });
    go(rules, "mine", "x");
  }
  return row(
    button("save", "Hand it in", handIn),
    savePlayerButton(),
    loadButton("Load mine.py", loadPlayer),
    menuOf("Rules", data.rules, rulesInPlay(), choose),
  );
}

export const make = {
  title: "Make a player",
  picture: "mine",
  begin: () => go(state.person.rules, "mine", "x"),
  view: () => [
    ways(),
    state.person.way === "cards" ? cardsView() : editorView(),
    state.printed.length > 0 && panel("It printed", h("pre", {}, state.printed.join("\n"))),
    trialView(),
    files(),
  ],
};
