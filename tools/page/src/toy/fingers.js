// What a mouse, a finger or a screen reader does to a key.
// A browser turns a finger's tap, but not its swipe, into a mouse's press. So only a finger that
// rests needs work of its own.

import { setKey, tap } from "./driver.js";

const RESTING_MS = 500; // A swipe has begun by then.
const DOUBLE_MS = 500;

let isFinger = false;
let hasRested = false; // The mouse's press that follows is then no news.
let hasPressed = false; // And so is the click.
let last = { key: -1, at: 0 };
/** @type {ReturnType<typeof setTimeout> | undefined} */
let resting;

/** Its second half would land on whatever the first half opened.
 * @param {number} key @param {MouseEvent} event */
function isDoubleClick(key, { detail, timeStamp }) {
  return (isFinger || detail > 1) && key === last.key && timeStamp - last.at < DOUBLE_MS;
}

/** @param {number} key */
function handlersOf(key) {
  function lift() {
    clearTimeout(resting);
    setKey(key, false);
  }
  function rest() {
    hasRested = true;
    setKey(key, true);
  }
  return {
    /** @param {PointerEvent & {currentTarget: Element}} event */
    onpointerdown(event) {
      [isFinger, hasRested] = [event.pointerType !== "mouse", false];
      event.currentTarget.setPointerCapture(event.pointerId);
      clearTimeout(resting);
      if (isFinger) resting = setTimeout(rest, RESTING_MS);
    },
    /** @param {MouseEvent} event */
    onmousedown(event) {
      hasPressed = event.button === 0;
      if (!hasPressed || hasRested || isDoubleClick(key, event)) return;
      last = { key, at: event.timeStamp };
      setKey(key, true);
    },
    onmouseup: lift,
    onpointerup: lift,
    onpointercancel: lift,
    onclick() {
      if (!hasPressed) tap(key); // A screen reader may click, and never press.
      hasPressed = hasRested = false;
    },
    /** @param {Event} event */
    oncontextmenu: (event) => event.preventDefault(), // A long touch is a hold.
  };
}

export const FINGERS = Array.from({ length: 12 }, (_, key) => handlersOf(key));
