// The toy at one moment, as inside/frame.py tells it.

/** @typedef {{icon: string, said: string, words: string, note: string, look: string,
 *   light: number[]}} Key */
/** @typedef {typeof WAKING} Frame */

const DARK = { icon: "", said: "waking up", words: "", note: "", look: "", light: [0, 0, 0] };

export const WAKING = {
  keys: /** @type {Key[]} */ (Array(12).fill(DARK)),
  tip: { icon: "asleep", state: "Waking up…", advice: "" },
  isCheering: false,
  strokes: /** @type {number[][]} */ ([]),
  display: /** @type {string[]} */ ([]),
  hertz: 0,
  isAsleep: false,
  takesAnyKey: false,
  knobTurns: false,
  way: "",
  puzzle: "",
  opponent: "",
  rules: "",
  sound: "",
  level: 0,
  best: 0,
};

/** For reduced motion. A key stays at its brightest until it means something else.
 * @param {Frame} old @param {Frame} frame @returns {Frame} */
export function steadied(old, frame) {
  const meaning = (/** @type {Key} */ key) => [key.icon, key.said, key.words, key.note].join();
  const glow = (/** @type {Key} */ key) => Math.max(...key.light);
  const isSameScene =
    JSON.stringify([old.tip, old.rules]) === JSON.stringify([frame.tip, frame.rules]);
  const keys = frame.keys.map((key, at) => {
    const before = old.keys[at];
    const isSame = isSameScene && meaning(before) === meaning(key) && before.look === key.look;
    if (key.look === "passing") return before;
    return isSame && glow(before) >= glow(key) ? before : key;
  });
  return { ...frame, keys };
}
