// Make a player: the editor, and games against the built-in opponents.

import { data } from "../data.js";
import { h } from "../draw.js";
import { keep } from "../people.js";
import { herCode, savePlayerButton } from "../player.js";
import { Python, using } from "../python.js";
import { change, rulesInPlay, say, state } from "../state.js";
import { go, restartToy } from "../toy/driver.js";
import { showToy } from "../toy/view.js";
import { button, loadButton, panel, row } from "../widgets.js";

/** @typedef {{python: Python, rules: string, scores: [string, number[]][], verdict: string}} Trial */

const GAMES = 100;
const GAMES_A_CALL = 10;
const LARGEST = 64_000;

const editor = () => /** @type {HTMLTextAreaElement} */ (document.getElementById("code"));
const begin = () => go(state.person.rules, "mine", "x");

/** This way it can be undone. @param {string} text */
const insert = (text) => document.execCommand("insertText", false, text);

/** Tab must go on leaving the editor, so it is Enter that keeps the indent.
 * @param {KeyboardEvent} event */
function keepIndent(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const line = editor().value.slice(0, editor().selectionStart).split("\n").pop() ?? "";
  insert(`\n${line.slice(0, line.search(/\S|$/))}${line.trimEnd().endsWith(":") ? "    " : ""}`);
}

function editorView() {
  return h("textarea", {
    id: "code",
    "aria-label": "mine.py",
    rows: 12,
    wrap: "off",
    spellcheck: false,
    autocapitalize: "off",
    autocomplete: "off",
    translate: "no",
    onkeydown: keepIndent,
    oninput: () => keep({ "mine.py": editor().value }),
    /** @param {HTMLTextAreaElement} box */
    drawn(box) {
      if (box.value !== herCode()) box.value = herCode();
    },
  });
}

/** @param {File} file */
async function loadPlayer(file) {
  const text = await file.slice(0, LARGEST + 1).text();
  if (file.size > LARGEST || /[\0\ufffd]/.test(text)) {
    return say(`${file.name} was not loaded: it must be a short Python file, saved as UTF-8.`);
  }
  editor().focus();
  editor().select();
  insert(text.replaceAll("\r\n", "\n"));
  say(`Loaded ${file.name}. Undo brings back what was there.`);
}

function playAgainstIt() {
  say("");
  restartToy();
  showToy();
  /** @type {HTMLElement} */ (document.querySelector("[data-key='4']")).focus();
}

/** @param {Python} lab @param {string} opponent @param {string} code */
async function scoreAgainst(lab, opponent, code) {
  await lab.call("begin_test", code);
  const total = [0, 0, 0];
  for (let played = 0; played < GAMES; played += GAMES_A_CALL) {
    const score = await lab.call("test", opponent, GAMES_A_CALL);
    for (const column of total.keys()) total[column] += score[column];
  }
  return total;
}

async function test() {
  const [rules, code] = [rulesInPlay(), herCode()];
  const python = new Python("lab", rules, []);
  /** @param {Partial<Trial>} news */
  function report(news) {
    if (state.trial?.python !== python) throw new Error(); // Nobody is waiting for it now.
    change({ trial: { ...state.trial, ...news } });
  }
  state.trial?.python.stop();
  say("");
  change({ trial: { python, rules, scores: [], verdict: "Playing…" } });
  await using(python, async () => {
    for (const { name, title } of data.opponents.filter(({ name }) => name !== "mine")) {
      const score = await scoreAgainst(python, name, code);
      report({ scores: [...(state.trial?.scores ?? []), [title, score]] });
    }
    report({ verdict: `It played ${GAMES} games against each, half as X, under ${rules} rules.` });
  }).catch(({ message }) => {
    if (state.trial?.python !== python) return;
    report({ verdict: "The test did not finish." });
    if (message) say(message);
  });
}

function stop() {
  state.trial?.python.stop();
  restartToy();
  say("Stopped.");
}

/** @param {Trial} trial */
function scoresView({ scores }) {
  const heads = ["Against", "wins", "ties", "losses"].map((head) => h("th", {}, head));
  const rows = scores.map(([title, score]) =>
    h("tr", {}, h("th", {}, title), ...score.map((count) => h("td", {}, String(count)))),
  );
  return h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows));
}

export const make = {
  title: "Make a player",
  picture: "mine",
  begin,
  view: () => [
    panel(
      "Write a player",
      editorView(),
      row(
        button("play", "Play against it", playAgainstIt, { class: "chief" }),
        button("progress", "Test it", test),
        button("stop", "Stop", stop),
        savePlayerButton(),
        loadButton("Load mine.py", loadPlayer),
      ),
      h("p", { id: "verdict", role: "status" }, state.trial?.verdict),
      state.trial && state.trial.scores.length > 0 && scoresView(state.trial),
    ),
  ],
};
