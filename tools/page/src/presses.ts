// One press does one thing. Every press of a mouse or a finger on a control passes through here.

const CONTROLS = "button, a, summary, select, label";
const OPENED_BY_THE_BROWSER = "select, label"; // A click from a script would not work these.
const DEAF_MS = 500;
const NEAR_PX = 30; // A double tap lands within this. No two controls' middles are so close.
const WOBBLE_PX = { x: 40, y: 15 }; // A finger that moves further is swiping.

type Point = { clientX: number; clientY: number };
type Press = Point & { control: HTMLElement; name: string; scrollY: number };

/** `time` is when that press ended, or its latest echo. */
let last: { press: Press; time: number } | undefined;

function pressOn(target: EventTarget | null, { clientX, clientY }: Point): Press | undefined {
  const control = target instanceof Element && target.closest<HTMLElement>(CONTROLS);
  if (!control) return;
  const name = control.getAttribute("aria-label") ?? control.textContent;
  return { clientX, clientY, control, name, scrollY };
}

/** Tells whether a press is only an echo of the last one, and so would do something unasked. */
function isEcho(press: Press, isDouble: boolean) {
  if (!last || performance.now() - last.time > DEAF_MS) return false;
  const { clientX, clientY, control, name } = last.press;
  if (Math.hypot(press.clientX - clientX, press.clientY - clientY) > NEAR_PX) return false;
  const hasJustAppeared = press.control !== control || press.name !== name;
  return hasJustAppeared || (isDouble && !control.hasAttribute("data-repeats"));
}

function swallow(event: Event) {
  event.preventDefault();
  event.stopPropagation();
}

function guardTheMouse() {
  let press: Press | undefined;
  let isIgnored = false;
  function onDown(event: MouseEvent) {
    press = pressOn(event.target, event);
    isIgnored = Boolean(press && isEcho(press, event.detail > 1));
    if (isIgnored) swallow(event);
  }
  function onUp() {
    if (isIgnored) guardAgain();
    else if (press) last = { press, time: performance.now() };
  }
  function onClick(event: MouseEvent) {
    const isByMouse = event.isTrusted && event.detail > 0;
    if (isByMouse && isIgnored) swallow(event);
  }
  addEventListener("mousedown", onDown, true);
  addEventListener("mouseup", onUp, true);
  addEventListener("click", onClick, true);
}

/** A browser makes no click of a long press, or while another finger is down. So this does. */
function guardFingers() {
  /** These are in the order that they came down. */
  const fingers = new Map<number, { press: Press; isAnEcho: boolean; isIgnored: boolean }>();
  function onStart({ changedTouches, touches, cancelable }: TouchEvent) {
    const stopsAScroll = !cancelable && touches.length === 1;
    for (const touch of changedTouches) {
      const press = pressOn(touch.target, touch);
      fingers.delete(touch.identifier);
      if (!press) continue;
      const isAnEcho = isEcho(press, true);
      fingers.set(touch.identifier, { press, isAnEcho, isIgnored: isAnEcho || stopsAScroll });
    }
  }
  function onMove({ changedTouches }: TouchEvent) {
    for (const { identifier, clientX, clientY } of changedTouches) {
      const finger = fingers.get(identifier);
      if (!finger) continue;
      finger.isIgnored ||= Math.abs(clientX - finger.press.clientX) > WOBBLE_PX.x;
      finger.isIgnored ||= Math.abs(clientY - finger.press.clientY) > WOBBLE_PX.y;
    }
  }
  function onEnd(event: TouchEvent) {
    for (const { identifier } of event.changedTouches) {
      const finger = fingers.get(identifier);
      if (!finger) continue;
      const { press } = finger;
      const isIgnored = finger.isIgnored || press.scrollY !== scrollY;
      if (!isIgnored && press.control.matches(OPENED_BY_THE_BROWSER)) continue;
      if (event.cancelable) event.preventDefault();
      if (finger.isAnEcho) guardAgain();
      if (isIgnored) continue;
      click(press);
      // A finger that has been down through the whole of this press is only resting.
      for (const other of fingers.values()) {
        if (other === finger) break;
        other.isIgnored = true;
      }
    }
  }
  addEventListener("touchstart", onStart, { passive: false }); // A passive one cannot be cancelled.
  addEventListener("touchmove", onMove);
  addEventListener("touchend", onEnd);
}

function click(press: Press) {
  last = { press, time: performance.now() };
  press.control.focus({ preventScroll: true, focusVisible: false });
  const options = { bubbles: true, cancelable: true, detail: 1 };
  press.control.dispatchEvent(new MouseEvent("click", options));
}

function guardTheKeyboard() {
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") last = undefined; // The keyboard has taken over.
    // Enter repeats while it is held, and would go on to press whatever it has opened.
    const isOnAControl = (event.target as Element).matches(CONTROLS);
    if (event.repeat && event.key === "Enter" && isOnAControl) event.preventDefault();
  });
}

/** Tells whether a control has the focus only because it was clicked. */
export const wasJustClicked = (element: Element) => last?.press.control === element;

/** Starts the half second again: after an echo, or when something appears well after its press. */
export function guardAgain() {
  if (last) last.time = performance.now();
}

export function guardPresses() {
  guardTheMouse();
  guardFingers();
  guardTheKeyboard();
}
