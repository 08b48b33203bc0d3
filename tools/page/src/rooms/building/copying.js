// Connect, and copying between her memory in the page and a real toy's. Both ways only add.

/** @import { Cable } from "./cable.js" */
/** The toy's `facts` are null until it has answered.
 * @typedef {{facts: string[] | null, doing: string, news: string, notes: string[]}} Link */
/** @typedef {{facts: string[], notes: string[], added: string[], left: string[]}} Outcome */

import { isStar } from "../../data.js";
import { h } from "../../draw.js";
import { loadMemoryButton, saveMemoryButton } from "../../memory.js";
import { keepFacts, LONG_AGO } from "../../people.js";
import { Python, using } from "../../python.js";
import { change, state } from "../../state.js";
import { called } from "../../who.js";
import { button, counted, panel, row, withCommas } from "../../widgets.js";
import { plugIn, serial } from "./cable.js";
import { paragraph } from "./pieces.js";

const NO_WEB_SERIAL =
  "This browser cannot reach a toy. Chrome, Edge and Firefox 151 or later can, on a laptop, from a file or an https address.";

/** @type {Cable | undefined} */
let cable;

/** @param {Partial<Link>} changes */
const show = (changes) => change({ link: { ...state.link, ...changes } });

/** Carries a talk of real_toy.py. @param {string[] | null} toGive or null only to look
 * @returns {Promise<Outcome>} */
function talk(toGive) {
  const line = /** @type {Cable} */ (cable);
  return using(new Python("real_toy", [toGive]), async (python) => {
    let step = await python.call("request");
    while (step.typed) step = await ask(line, python, step);
    return step;
  });
}

/** Gives the next step. It listens once more when time is up, as this tab may have been stalled.
 * @param {Cable} line @param {Python} python @param {{typed: string, seconds: number}} request */
async function ask(line, python, { typed, seconds }) {
  line.type(typed);
  const deadline = performance.now() + 1000 * seconds;
  for (;;) {
    const msLeft = deadline - performance.now();
    const step = await python.call("hear", await line.hear(msLeft));
    if (step || msLeft <= 0) return step ?? python.call("go_on");
  }
}

/** @param {string[]} notes */
async function disconnect(notes = []) {
  const old = cable;
  cable = undefined;
  show({ facts: null, news: "", notes });
  // The button that had the keyboard is about to go.
  if (document.activeElement?.closest(".link")) document.getElementById("connect")?.focus();
  await old?.close();
}

/** @param {string[]} facts */
function starsAndFacts(facts) {
  const stars = facts.filter(isStar).length;
  return { star: stars, fact: facts.length - stars };
}

/** Such as "1 star and 2 facts". @param {string[]} facts */
function inWords(facts) {
  const amounts = Object.entries(starsAndFacts(facts)).filter(([, count]) => count);
  return amounts.map(([noun, count]) => counted(count, noun)).join(" and ") || "nothing new";
}

/** One at a time. After any trouble the port is free again.
 * @param {string} doing @param {() => Promise<Partial<Link>>} job */
async function attempt(doing, job) {
  if (state.link.doing) return;
  show({ doing, news: "", notes: [] });
  try {
    const outcome = await job();
    if (cable) show(outcome);
  } catch (error) {
    await disconnect([/** @type {Error} */ (error).message]);
  }
  show({ doing: "" });
}

const connect = () =>
  attempt("Connecting…", async () => {
    cable = await plugIn(({ message }) => disconnect([message]));
    const { facts, notes } = await talk(null);
    return { facts, notes, news: "Connected." };
  });

const copyToThePage = () =>
  attempt(`Copying from the toy to ${called(state.person)}…`, async () => {
    const { person } = state;
    const { facts, notes } = await talk(null);
    if (person.id !== state.person.id) {
      return { facts, notes, news: "Nothing was copied, as somebody else is playing now." };
    }
    const added = facts.filter((fact) => !state.person.memory.facts.includes(fact));
    keepFacts(added, LONG_AGO);
    const news = `Added ${inWords(added)} to ${called(person)}'s memory in this page.`;
    return { facts, notes, news };
  });

const copyToTheToy = () =>
  attempt(`Copying from ${called(state.person)} to the toy. Leave it plugged in…`, async () => {
    const name = called(state.person);
    const { facts, notes, added, left } = await talk(state.person.memory.facts);
    const rest = left.length ? ` The other ${inWords(left)} must wait in this page.` : "";
    return {
      facts,
      notes,
      news: `Added ${inWords(added)} from ${name}'s memory to the toy.${rest}`,
    };
  });

/** @param {string} owner @param {string[]} facts */
function countsRow(owner, facts) {
  const cells = Object.values(starsAndFacts(facts)).map((count) => h("td", {}, withCommas(count)));
  return h("tr", {}, h("th", { scope: "row" }, owner), cells);
}

function counts() {
  const heads = ["Memory", "Stars", "Facts"].map((name) => h("th", { scope: "col" }, name));
  const { facts } = state.link;
  return h(
    "table.counts",
    {},
    h("thead", {}, h("tr", {}, heads)),
    h(
      "tbody",
      {},
      countsRow(`${called(state.person)}, in this page`, state.person.memory.facts),
      facts && countsRow("The toy", facts),
    ),
  );
}

function controls() {
  const { facts, doing } = state.link;
  const props = { "aria-disabled": doing ? true : undefined };
  const first = { ...props, id: "connect" };
  if (!facts) return row(button("plug", "Connect", connect, { ...first, class: "chief" }));
  return row(
    button("load", "Copy to the page", copyToThePage, first),
    button("save", "Copy to the toy", copyToTheToy, props),
    button("", "Disconnect", () => doing || disconnect(), props),
  );
}

function linkView() {
  const { doing, news, notes } = state.link;
  const troubles = notes.map((note) => h("li", {}, note));
  return h(
    "div.link",
    {},
    h(
      "p",
      {},
      `Plug the toy into this computer. Copying only adds stars, and facts that the opponent has learned. It uses ${called(state.person)}'s memory: to change that, press the name at the top. No other program can reach the toy until you disconnect.`,
    ),
    counts(),
    controls(),
    h("div.outcome", { role: "status" }, h("p", {}, doing || news), h("ul.notes", {}, troubles)),
  );
}

export const copyingPanel = () =>
  panel(
    "Copy stars to and from a real toy",
    serial ? linkView() : paragraph(NO_WEB_SERIAL),
    h("h3", {}, "Won on another computer?"),
    paragraph(
      "Stars stay in the browser where they were won. There, press Save memory. Bring that file here, and press Load memory.",
    ),
    row(saveMemoryButton(), loadMemoryButton()),
  );
