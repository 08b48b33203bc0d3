// Cards: rules that she puts in order, the Python that they make, and whether it can be beaten.

/** @import { Card } from "../../data.js" */

import { data } from "../../data.js";
import { h } from "../../draw.js";
import { icon } from "../../icons.js";
import { keep } from "../../people.js";
import { cardsCode, cardsNamed, herCards } from "../../player.js";
import { replayView } from "../../replay.js";
import { state } from "../../state.js";
import { button, counted, panel } from "../../widgets.js";
import { moveIntoTheEditor } from "./editor.js";
import { judge } from "./tutor.js";

let dragged = "";

/** @param {string} name @param {number} place or -1 to take it out */
function put(name, place) {
  const names = herCards().filter((each) => each !== name);
  if (place >= 0) names.splice(place, 0, name);
  keep({ cards: names.join(" "), way: "cards" });
}

/** A card's buttons move with it, and so would lose the keyboard.
 * @param {string} picture @param {string} label @param {string} name @param {number} place */
function moveButton(picture, label, name, place, canMove = true) {
  function onclick() {
    if (!canMove) return;
    put(name, place);
    queueMicrotask(() => {
      const card = document.getElementById(`card-${name}`);
      const same = card?.querySelector(`[data-job=${picture}]`) ?? card?.querySelector("button");
      /** @type {HTMLElement} */ (same)?.focus({ preventScroll: true });
    });
  }
  const props = {
    "aria-label": label,
    "data-job": picture,
    "aria-disabled": !canMove || undefined,
  };
  return button(picture, "", onclick, props);
}

/** @param {number} place that a card gets if it is dropped here */
const dropZone = (place) => ({
  ondragover: (/** @type {DragEvent} */ event) => {
    if (dragged) event.preventDefault();
  },
  ondrop(/** @type {DragEvent} */ event) {
    if (!dragged) return;
    event.preventDefault();
    event.stopPropagation();
    put(dragged, place);
    dragged = "";
  },
});

/** @param {Card} card @param {object} props @param {import("../../draw.js").Child[]} buttons */
function cardView({ name, title, note }, props, buttons) {
  /** @param {DragEvent} event */
  function ondragstart(event) {
    dragged = name;
    event.dataTransfer?.setData("text/plain", title); // Firefox drags nothing without it.
  }
  function ondragend() {
    dragged = "";
  }
  return h(
    "li.card",
    { key: name, id: `card-${name}`, draggable: true, ondragstart, ondragend, ...props },
    icon(name),
    h("span", {}, h("b", {}, title), h("small", {}, note)),
    h("div", {}, buttons),
  );
}

function laidCards() {
  const names = herCards();
  const cards = cardsNamed(names);
  const items = cards.map((card, place) =>
    cardView(card, dropZone(place), [
      moveButton("up", `Move ${card.title} up`, card.name, place - 1, place > 0),
      moveButton("down", `Move ${card.title} down`, card.name, place + 1, place < cards.length - 1),
      moveButton("minus", `Remove ${card.title}`, card.name, -1),
    ]),
  );
  const last = cards.length
    ? "Then it takes any square that is left."
    : "No cards yet: it guesses.";
  return h(
    "div.laid",
    dropZone(names.length),
    h("ol", { "aria-label": "Your cards" }, items),
    h("p", {}, last),
  );
}

function spareCards() {
  const names = herCards();
  const items = data.cards.all
    .filter(({ name }) => !names.includes(name))
    .sort((one, other) => one.title.localeCompare(other.title)) // The table's order is an answer.
    .map((card) =>
      cardView(card, {}, [moveButton("plus", `Add ${card.title}`, card.name, names.length)]),
    );
  return h("ul.spare", { "aria-label": "More cards", ...dropZone(-1) }, items);
}

/** A picture, a heading and a line more. */
function goalWords() {
  const { verdict } = state;
  if (verdict?.code !== cardsCode()) {
    return ["thinking", "Checking every game…", "Your goal: a player that cannot be beaten."];
  }
  if (!verdict.lost) {
    return ["trophy", "It cannot be beaten!", "That is so in every game under normal rules."];
  }
  const games = (count = 0) => counted(count, "game");
  const losses = `It can lose ${games(verdict.asX)} as X, and ${games(verdict.asO)} as O.`;
  return ["robot", "It can be beaten", losses];
}

function goalView() {
  const [picture, head, more] = goalWords();
  return h(
    "div.goal",
    { role: "status", class: picture, drawn: () => judge(cardsCode()) },
    icon(picture),
    h("p", {}, h("b", {}, head), h("span", {}, more)),
  );
}

function shortestLoss() {
  const { lost, code } = state.verdict ?? {};
  const title = "A shortest way to beat it, under normal rules";
  return lost && code === cardsCode() && h("div", {}, h("h3", {}, title), replayView(lost));
}

export function cardsView() {
  const python = h(
    "div",
    {},
    h("h3", {}, "The Python that they make"),
    h(
      "pre",
      { tabindex: 0, translate: "no", role: "group", "aria-label": "Its Python" },
      cardsCode(),
    ),
    button("mine", "Edit this Python", () => moveIntoTheEditor(cardsCode())),
  );
  const cards = h(
    "div",
    {},
    h("h3", {}, "It tries your cards from the top"),
    laidCards(),
    spareCards(),
  );
  const more = h("div", {}, shortestLoss(), python);
  return panel("Build a player", goalView(), h("div.bench.building", {}, cards, more));
}
