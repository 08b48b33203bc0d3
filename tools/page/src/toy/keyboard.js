// The keyboard: A to L and 1 to 9 are the keys, ← and → turn the knob, and Esc opens the menu.

import { LETTERS } from "../data.js";
import { state } from "../state.js";
import { go, setKey, turnKnob } from "./driver.js";

const CENTRE = 4;
const OPENED_BY_ENTER = "button, summary, a:not([aria-current])";
/** @type {Record<string, () => void>} */
const ACTIONS = {
  Escape: () => go("menu"),
  ArrowLeft: () => state.toy.knobTurns && turnKnob(-1),
  ArrowRight: () => state.toy.knobTurns && turnKnob(1),
};

/** Which of the toy's keys is meant, or -1. @param {KeyboardEvent} event @param {HTMLElement} target */
function keyOf({ key, code }, target) {
  if (key === " " || key === "Enter") {
    if (target.dataset.key) return Number(target.dataset.key);
    const isTheControls = target.matches(key === " " ? "button, summary" : OPENED_BY_ENTER);
    return state.toy.takesAnyKey && !isTheControls ? CENTRE : -1;
  }
  if (state.toy.takesAnyKey && /^[m-z0]$/i.test(key)) return CENTRE;
  if (/^[a-z]$/i.test(key)) return LETTERS.indexOf(key.toUpperCase());
  // With another alphabet, it is where the key lies that counts.
  if (/^Key/.test(code) && /^[\p{L}\p{M}]+$/u.test(key)) return LETTERS.indexOf(code.slice(3));
  const digit = /^[1-9]$/.exec(key)?.[0] ?? /^Digit([1-9])$/.exec(code)?.[1];
  return digit ? Number(digit) - 1 : -1;
}

export function listenToKeyboard() {
  /** By the key of the keyboard that holds it. @type {Map<string, number>} */
  const held = new Map();
  addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const isTyping = state.dialog || target.closest("input, select, .editor");
    const hasToy = document.getElementById("toy");
    if (!hasToy || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    if (held.has(event.code)) return event.preventDefault();
    ACTIONS[event.key]?.();
    const key = keyOf(event, target);
    if (key < 0) return;
    event.preventDefault();
    held.set(event.code, key);
    setKey(key, true);
  });
  addEventListener("keyup", (event) => {
    const key = held.get(event.code);
    if (key === undefined) return;
    event.preventDefault();
    held.delete(event.code);
    setKey(key, false);
  });
  addEventListener("blur", () => {
    held.clear();
    for (const key of state.keysDown) setKey(key, false);
  });
}
