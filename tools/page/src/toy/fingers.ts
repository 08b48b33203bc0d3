// What a mouse, a finger or a screen reader does to a key.
// A browser turns a finger's tap, but not its swipe, into a mouse press. So only a finger that
// rests on a key needs code of its own.

import { setKey, tap } from "./driver";

const RESTING_MS = 500; // A swipe has begun by then.
const DOUBLE_CLICK_MS = 500;

let isFinger = false;
let hasRested = false; // If so, the mouse press that follows is ignored.
let hasPressed = false; // If so, the click that follows is ignored.
let lastPress = { key: -1, time: 0 };
let restTimer: number | undefined;

/** The second half of a double click would land on whatever the first half opened. */
function isDoubleClick(key: number, { detail, timeStamp }: MouseEvent) {
  const isRepeat = key === lastPress.key && timeStamp - lastPress.time < DOUBLE_CLICK_MS;
  return isRepeat && (isFinger || detail > 1);
}

/** Returns the event handlers for one key's button. */
export function handlersOf(key: number) {
  function release() {
    clearTimeout(restTimer);
    setKey(key, false);
  }
  function rest() {
    hasRested = true;
    setKey(key, true);
  }
  return {
    onPointerDown(event: PointerEvent & { currentTarget: Element }) {
      isFinger = event.pointerType !== "mouse";
      hasRested = false;
      event.currentTarget.setPointerCapture(event.pointerId);
      clearTimeout(restTimer);
      if (isFinger) restTimer = setTimeout(rest, RESTING_MS);
    },
    onMouseDown(event: MouseEvent) {
      hasPressed = event.button === 0;
      if (!hasPressed || hasRested || isDoubleClick(key, event)) return;
      lastPress = { key, time: event.timeStamp };
      setKey(key, true);
    },
    onMouseUp: release,
    onPointerUp: release,
    onPointerCancel: release,
    onClick() {
      if (!hasPressed) tap(key); // A screen reader may click, and never press.
      hasPressed = hasRested = false;
    },
    onContextMenu: (event: Event) => event.preventDefault(), // A long touch holds the key.
  };
}
