// League: a class's players, and the table. This room has no toy.

import { data } from "../../data.js";
import { h } from "../../draw.js";
import { icon } from "../../icons.js";
import { change, NO_HAND_INS, say, state } from "../../state.js";
import { powerOff } from "../../toy/driver.js";
import { bringIntoView, button, counted, menuOf, panel, row } from "../../widgets.js";
import { folderChooser } from "./dropped.js";
import { playLeague } from "./games.js";
import { addChosen, allAdded, clear, remove } from "./hand_ins.js";
import { tableView } from "./table.js";

const MOST_GAMES = 1000;
const BUILT_IN = [
  ...data.opponents.map(({ name }) => name).filter((name) => name !== "mine"),
  data.casual,
];

/** @param {Partial<typeof state.entry>} choices */
const choose = (choices) => change({ entry: { ...state.entry, ...choices } });

function dropZone() {
  const open = (/** @type {string} */ id) => () => document.getElementById(id)?.click();
  return h(
    "div.drop",
    { class: state.isDragging && "ready" },
    icon("load"),
    h("label", { for: "files" }, "Players' files"),
    h("p", {}, "Drop the class’s .py files here, or their folder."),
    row(button("", "Choose files", open("files")), button("", "Choose a folder", open("folder"))),
    h("input.unseen", {
      id: "files",
      type: "file",
      multiple: "",
      tabindex: -1,
      onchange: addChosen,
    }),
    folderChooser(),
  );
}

function handInsView() {
  if (state.handIns === NO_HAND_INS) return null;
  const { entrants, leftOut } = state.handIns;
  const players = entrants.map(({ name, path }) =>
    h(
      "li",
      { key: path },
      h("bdi", { translate: "no" }, name),
      button("minus", "", () => remove(path), { "aria-label": `Remove ${name}` }),
    ),
  );
  const faults = leftOut.map(([path, fault]) =>
    h("li", {}, h("bdi", { translate: "no" }, path), ` is left out: ${fault}`),
  );
  return h(
    "div",
    {},
    h("h3", { role: "status" }, `${counted(entrants.length, "player")} from files`),
    h("ul.notes", { "aria-label": "Left out" }, faults),
    h("ul.entrants", { "aria-label": "Players" }, players),
    row(button("forget", "Clear the list", clear)),
  );
}

/** @param {string} name */
function tickBox(name) {
  const { builtIn } = state.entry;
  const isTicked = builtIn.includes(name);
  const onchange = () =>
    choose({
      builtIn: BUILT_IN.filter((each) => (each === name ? !isTicked : builtIn.includes(each))),
    });
  const box = h("input", { type: "checkbox", checked: isTicked ? "" : undefined, onchange });
  return h("label.tick", {}, box, name);
}

/** @param {Event} event */
async function start(event) {
  event.preventDefault();
  await allAdded();
  const { handIns } = state;
  const { builtIn, games, rules } = state.entry;
  if (state.league?.isRunning) return say("A league is playing. Stop it first.");
  const count = handIns.entrants.length + builtIn.length;
  if (count > data.mostPlayers) return say(`That is too many: ${data.tooManyPlayers}`);
  if (count < 2) {
    return say("A league needs at least two players. Add files, or tick a built-in player.");
  }
  say("");
  playLeague(handIns, builtIn, Number(games), rules);
  bringIntoView(".results", "start");
}

function entryForm() {
  const { games, rules } = state.entry;
  const box = h("input", {
    type: "number",
    value: games,
    min: 1,
    max: MOST_GAMES,
    required: "",
    oninput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
      choose({ games: target.value }),
  });
  return h(
    "form",
    { onsubmit: start },
    h("h3", {}, "Built-in players"),
    row(BUILT_IN.map(tickBox)),
    row(
      h("label", {}, "Games a side", box),
      menuOf("Rules", data.rules, rules, (name) => choose({ rules: name })),
    ),
    row(h("button.button.chief", {}, icon("play"), "Start the league")),
  );
}

export const league = {
  title: "League",
  picture: "trophy",
  hasNoToy: true,
  begin: powerOff,
  view: () => [
    panel("Who plays", h("div.bench", {}, dropZone(), entryForm()), handInsView()),
    state.league && h("div.results", {}, tableView(state.league)),
  ],
};
