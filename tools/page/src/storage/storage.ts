// The browser's storage, behind a copy that goes on working when that is blocked or full.

const PREFIX = "tictactoe ";
const SETTLE_MS = 50; // Another tab writes many keys in a row.

/** All that is stored, by key without the prefix. */
export const stored = new Map<string, string>();
/** The writes that the browser has refused. A null is a key to remove. */
const unsaved = new Map<string, string | null>();

export const isAllSaved = () => unsaved.size === 0;

/** Writes those entries, and tries again any that could not be written before. */
export function write(entries: [key: string, value: string | null][]) {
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

export function read() {
  stored.clear();
  try {
    for (const [key, value] of Object.entries(localStorage)) {
      if (key.startsWith(PREFIX)) stored.set(key.slice(PREFIX.length), value);
    }
  } catch {} // The write below fails too, and the page says so.
  write([["format", stored.get("format") ?? "2"], ...unsaved]);
}

/** Reads the storage again, and calls `onChange`, whenever another tab may have changed it. */
export function watchOtherTabs(onChange: () => void) {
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
  document.addEventListener("visibilitychange", readSoon); // A frozen tab misses the event above.
  addEventListener("focus", readSoon); // WebKit may send a local file neither of the others.
}

/** The id of whoever plays in this tab. It outlasts a reload, whoever plays in another tab. */
export const thisTabsPerson = {
  get() {
    try {
      return sessionStorage.getItem(`${PREFIX}playing`);
    } catch {
      return null;
    }
  },
  set(id: string) {
    try {
      sessionStorage.setItem(`${PREFIX}playing`, id);
    } catch {} // After a reload, the person who was chosen last will play.
  },
};
