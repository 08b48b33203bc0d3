// The keyboard: A to L and 1 to 9 are the keys, ← and → turn the knob, and Esc opens the menu.

import { LETTERS } from "../data";
import { wasJustClicked } from "../presses";
import { state } from "../state";
import { go, setKey, turnKnob } from "./driver";

const CENTRE = 4;
const OPENED_BY_ENTER = "button, summary, a:not([aria-current])";
const ACTIONS: Record<string, () => void> = {
  Escape: () => go("menu"),
  ArrowLeft: () => state.toy.knobTurns && turnKnob(-1),
  ArrowRight: () => state.toy.knobTurns && turnKnob(1),
};

/** Returns the index of the toy's key that a key of the keyboard stands for, or -1. */
function keyOf({ key, code }: KeyboardEvent, target: HTMLElement) {
  if (key === " " || key === "Enter") {
    if (target.dataset.key) return Number(target.dataset.key);
    const controls = key === " " ? "button, summary" : OPENED_BY_ENTER;
    const isForTarget = target.matches(controls) && !wasJustClicked(target);
    return state.toy.takesAnyKey && !isForTarget ? CENTRE : -1;
  }
  if (state.toy.takesAnyKey && /^[m-z0]$/i.test(key)) return CENTRE;
  if (/^[a-z]$/i.test(key)) return LETTERS.indexOf(key.toUpperCase());
  // With another alphabet, the key's position on the keyboard counts.
  if (/^Key/.test(code) && /^[\p{L}\p{M}]+$/u.test(key)) return LETTERS.indexOf(code.slice(3));
  const digit = /^[1-9]$/.exec(key)?.[0] ?? /^Digit([1-9])$/.exec(code)?.[1];
  return digit ? Number(digit) - 1 : -1;
}

export function listenToKeyboard() {
  const held = new Map<string, number>(); // This maps a keyboard's key to the toy's that it holds.
  addEventListener("keydown", (event) => {
    const target = event.target as HTMLElement;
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
