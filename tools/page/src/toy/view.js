// The toy: its tip, its little screen, its knob and its keys.

/** @import { Key } from "./frame.js" */

import { LETTERS } from "../data.js";
import { h } from "../draw.js";
import { icon } from "../icons.js";
import { state } from "../state.js";
import { switchSound, turnKnob } from "./driver.js";
import { FINGERS } from "./fingers.js";

const FULL_GLOW = 77; // the brightest byte at the default brightness
const CONFETTI = 28;

export function toyView() {
  const { keys, strokes, display, isCheering } = state.toy;
  const buttons = keys.map(keyView);
  const screen = { id: "screen", role: "group", "aria-label": "its screen", translate: "no" };
  return h(
    "section",
    { id: "toy", tabindex: -1, "aria-label": "The toy" },
    tipView(),
    h("div.top", {}, h("div", screen, display.join("\n")), dial()),
    h("div.nine", {}, buttons.slice(0, 9), strokes.length > 0 && strokesView(strokes)),
    h("div.bottom", {}, buttons.slice(9)),
    isCheering && confetti(),
  );
}

/** On a phone she may have scrolled past it. The keyboard's next press is for it too. */
export function showToy() {
  const toy = document.getElementById("toy");
  toy?.focus({ preventScroll: true });
  toy?.scrollIntoView({ block: "nearest" });
}

function tipView() {
  const { tip, isCheering } = state.toy;
  const last = state.thoughts.at(-1);
  return h(
    "div",
    { id: "tip", class: isCheering && "cheering", "aria-live": "polite" },
    icon(tip.icon),
    h("p.unseen", {}, last && `${last.side} played ${LETTERS[last.square]}.`),
    h("p", {}, h("b", {}, tip.state), h("span", {}, tip.advice)),
  );
}

function dial() {
  const isOn = state.person.sound === "on";
  const knob = { type: "button", onclick: switchSound, "aria-pressed": isOn };
  /** @param {string} way @param {number} clicks */
  function arrow(way, clicks) {
    const props = { onclick: () => turnKnob(clicks), "aria-label": `turn the knob ${way}` };
    return state.toy.knobTurns && h("button", { type: "button", ...props }, icon(way));
  }
  return h(
    "div.dial",
    {},
    h("button.knob", { ...knob, "aria-label": "Sound" }, icon(isOn ? "sound on" : "sound off")),
    arrow("left", -1),
    arrow("right", 1),
  );
}

/** The eye sees a dim light as brighter than its number. @param {number[]} light */
function shine(light) {
  const peak = Math.max(...light);
  const level = Math.min(1, peak / FULL_GLOW) ** 0.6;
  const hue = light.map((channel) => Math.round(255 * (channel / (peak || 1)) ** 0.8));
  return `--hue: ${hue.join(" ")}; --level: ${level.toFixed(2)}`;
}

/** @param {Key} key @param {number} at */
function keyView({ icon: picture, said, words, note, look, light }, at) {
  const name = [LETTERS[at], said, words, look === "chosen" && look, note].filter(Boolean);
  const props = {
    type: "button",
    class: [look, words && "worded", state.keysDown.includes(at) && "down"]
      .filter(Boolean)
      .join(" "),
    style: shine(light),
    "aria-label": name.join(", "),
    "data-key": at,
  };
  return h(
    "button.key",
    { ...props, ...FINGERS[at] },
    h("span.letter", { translate: "no" }, LETTERS[at]),
    picture && { ...icon(picture), key: picture },
    words && h("b", {}, words),
    note && h("small", {}, note),
  );
}

/** @param {number[][]} strokes */
function strokesView(strokes) {
  const centreOf = (/** @type {number} */ square) => `${square % 3} ${Math.floor(square / 3)}`;
  const d = strokes.map((squares) => `M${squares.map(centreOf).join(" ")}`).join("");
  const props = { viewBox: "-.5 -.5 3 3", preserveAspectRatio: "none", "aria-hidden": true };
  return h("svg.strokes", { key: "strokes", ...props }, h("path", { d }));
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, at) =>
    h("i", { style: `--part: ${at / CONFETTI}; --far: ${at % 4}` }),
  );
  return h("div.confetti", { "aria-hidden": true }, pieces);
}
