// The browser's storage, behind a copy that goes on working when that is blocked or full.

const OURS = "tictactoe ";
const SETTLE_MS = 50; // Another tab writes many keys in a row.

/** By key, without OURS. @type {Map<string, string>} */
export const kept = new Map();
/** A null is a key to remove. @type {Map<string, string | null>} */
const unsaved = new Map();

export const isKeeping = () => unsaved.size === 0;

/** What could not be saved before is tried again. @param {[string, string | null][]} entries */
export function write(entries) {
  for (const [key, value] of entries) {
    unsaved.set(key, value);
    if (value === null) kept.delete(key);
    else kept.set(key, value);
  }
  for (const [key, value] of unsaved) {
    try {
      if (value === null) localStorage.removeItem(OURS + key);
      else localStorage.setItem(OURS + key, value);
      unsaved.delete(key);
    } catch {} // It stays unsaved, and the page says so.
  }
}

export function read() {
  kept.clear();
  try {
    for (const [key, value] of Object.entries(localStorage)) {
      if (key.startsWith(OURS)) kept.set(key.slice(OURS.length), value);
    }
  } catch {} // The write below fails too.
  write([["format", kept.get("format") ?? "2"], ...unsaved]);
}

/** A tab that was frozen has missed the news. @param {() => void} onChange */
export function followOtherTabs(onChange) {
  let isDue = false;
  function readSoon() {
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      read();
      onChange();
    }, SETTLE_MS);
  }
  addEventListener("storage", readSoon);
  addEventListener("focus", readSoon); // WebKit may send a local file neither of the others.
  document.addEventListener("visibilitychange", readSoon);
}

/** Who plays in this tab. It outlasts a reload, whoever plays in another. */
export const thisTab = {
  get() {
    try {
      return sessionStorage.getItem(`${OURS}playing`);
    } catch {
      return null;
    }
  },
  /** @param {string} id */
  set(id) {
    try {
      sessionStorage.setItem(`${OURS}playing`, id);
    } catch {}
  },
};
