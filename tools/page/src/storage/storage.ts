// The browser's storage, behind a copy that goes on working when that is blocked or full.

export type Entry = [key: string, value: string | null];

const PREFIX = "tictactoe ";
const TRIAL_KEY = `${PREFIX}trial`;
const KEY_ALLOWANCE = 30; // A stored key also has the prefix, an id and perhaps "fact".
const SETTLE_MS = 50; // Another tab writes many keys in a row.

/** All that is stored, by key without the prefix. */
export const stored = new Map<string, string>();
/** The writes that the browser has refused. A null is a key to remove. */
const unsaved = new Map<string, string | null>();

export const isAllSaved = () => unsaved.size === 0;
export const isSaved = (key: string) => !unsaved.has(key);
export const isAnySaved = () => [...stored.keys()].some(isSaved);

/** Tells whether those entries would fit beside all that is stored, by trying as much text. */
export function hasSpaceFor(entries: unknown[][]) {
  const text = [...unsaved, ...entries].map((entry) => `${entry}`).join(" ".repeat(KEY_ALLOWANCE));
  try {
    localStorage.setItem(TRIAL_KEY, text);
    localStorage.removeItem(TRIAL_KEY);
    return true;
  } catch {
    return false;
  }
}

/** Writes those entries, and tries again any that could not be written before. */
export function write(entries: Entry[]) {
  for (const [key, value] of entries) {
    unsaved.set(key, value);
    if (value === null) stored.delete(key);
    else stored.set(key, value);
  }
  for (const [key, value] of unsaved) {
    try {
      if (value === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, value);
      unsaved.delete(key);
    } catch {} // The entry stays unsaved, and the page says so.
  }
}

let hasAsked = false;

/** Asks the browser never to clear the storage. Firefox asks the user in turn, so once is enough. */
export function askToKeep() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {}); // A refusal changes nothing.
  hasAsked = true;
}

/** Returns whether the storage had been cleared. If so, what this page held is put back. */
export function read() {
  const held = new Map(stored);
  stored.clear();
  try {
    for (const [key, value] of Object.entries(localStorage)) {
      if (key.startsWith(PREFIX)) stored.set(key.slice(PREFIX.length), value);
    }
  } catch {} // The write below fails too, and the page says so.
  // A storage that was cleared has lost its `since`, or has been given a new one by another tab.
  const wasCleared = isSaved("since") && held.get("since") !== stored.get("since");
  const lost = wasCleared ? [...held].filter(([key]) => !stored.has(key)) : [];
  const ours = Object.entries({ format: "3", since: `${Date.now()}` });
  write([...ours.filter(([key]) => !stored.has(key)), ...lost, ...unsaved]);
  return lost.length > 0;
}

/** Reads the storage again, and calls `onChange`, whenever another tab may have changed it. */
export function watchOtherTabs(onChange: (wasCleared: boolean) => void) {
  let isDue = false;
  function readSoon() {
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      onChange(read());
    }, SETTLE_MS);
  }
  addEventListener("storage", readSoon);
  document.addEventListener("visibilitychange", readSoon); // A frozen tab misses the event above.
  addEventListener("focus", readSoon); // WebKit may send a local file neither of the others.
}

/** Keeps values for this tab alone. They outlast a reload, if the browser allows. */
export const thisTab = {
  get(key: string) {
    try {
      return sessionStorage.getItem(PREFIX + key);
    } catch {
      return null;
    }
  },
  set(key: string, value: string) {
    try {
      sessionStorage.removeItem(PREFIX + key); // An old value must not outlast a failure below.
      sessionStorage.setItem(PREFIX + key, value);
    } catch {} // The value then lasts only until a reload.
  },
};
