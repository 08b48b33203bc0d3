// What a mouse, a finger or a screen reader does to a key. presses.ts has sorted the presses first.
// A finger plays as it lifts, since until then it may turn out to be scrolling.

import { state } from "../state";
import { hold, setKey, tap } from "./driver";

const HOLD_MS = 2000; // In the menu, a finger that rests for this long holds the key, as on a toy.

/** These keys went down before their click, which is therefore ignored. */
const pressed = new Set<number>();
let restTimer: number | undefined;

/** Returns the event handlers for one key's button. */
export function handlersOf(key: number) {
  function finishHold() {
    pressed.add(key);
    hold(key, HOLD_MS);
  }
  function release() {
    clearTimeout(restTimer);
    setKey(key, false);
  }
  return {
    onPointerDown(event: PointerEvent & { currentTarget: Element }) {
      pressed.delete(key);
      event.currentTarget.setPointerCapture(event.pointerId);
      clearTimeout(restTimer);
      const mayBeAHold = event.pointerType !== "mouse" && state.toy.takesHolds;
      if (mayBeAHold) restTimer = setTimeout(finishHold, HOLD_MS);
    },
    onMouseDown(event: MouseEvent) {
      if (event.button !== 0 || pressed.has(key)) return;
      pressed.add(key);
      setKey(key, true);
    },
    onTouchMove(event: TouchEvent) {
      if (pressed.has(key) && event.cancelable) event.preventDefault(); // A hold does not scroll.
    },
    onMouseUp: release,
    onPointerUp: release,
    onPointerCancel: release,
    onClick() {
      if (!pressed.has(key)) tap(key);
      pressed.delete(key);
    },
    onContextMenu: (event: Event) => event.preventDefault(), // A long touch would open one.
  };
}
