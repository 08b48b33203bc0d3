// Files and folders that are dropped anywhere on the room.
// In a page that is a file, Chromium lets only a folder's chooser read a whole folder. So one that
// cannot be seen covers the page during a drag, and takes a lone folder as if it had been chosen.

import { h } from "../../draw.js";
import { change, say, state } from "../../state.js";
import { add, addChosen } from "./hand_ins.js";

const endDrag = () => change({ isDragging: false });
const NEEDS_A_CHOOSER = location.protocol === "file:" && "chrome" in window;

/** A hidden folder, such as .git, is slow even to list.
 * @param {any} entry @returns {AsyncGenerator<[path: string, file: File]>} */
async function* filesUnder(entry) {
  if (entry.isFile) {
    return yield [entry.fullPath.slice(1), await new Promise((...ends) => entry.file(...ends))];
  }
  const reader = entry.createReader();
  const more = () => new Promise((...ends) => reader.readEntries(...ends));
  for (let some = await more(); some.length; some = await more()) {
    for (const each of some) if (!each.name.startsWith(".")) yield* filesUnder(each);
  }
}

/** @param {{folder: FileSystemEntry | null, file: File | null}[]} things
 * @returns {AsyncGenerator<[path: string, file: File]>} */
async function* filesIn(things) {
  for (const { folder, file } of things) {
    if (folder) yield* filesUnder(folder);
    else if (file) yield [file.name, file];
  }
}

/** @param {DragEvent} event */
function take(event) {
  const things = [...(event.dataTransfer?.items ?? [])].map((item) => {
    const entry = item.webkitGetAsEntry();
    return { folder: entry?.isDirectory ? entry : null, file: item.getAsFile() };
  });
  setTimeout(endDrag); // once the chooser has had it
  const isForTheChooser = NEEDS_A_CHOOSER && things.some(({ folder }) => folder);
  if (isForTheChooser && things.length === 1) return;
  event.preventDefault();
  if (isForTheChooser) say("Nothing was added. Drop the one folder that holds all of those.");
  else add(filesIn(things));
}

export function catchDrops() {
  /** @param {(event: DragEvent) => void} action @returns {(event: DragEvent) => void} */
  const ifFiles = (action) => (event) => {
    if (state.room === "league" && event.dataTransfer?.types.includes("Files")) action(event);
  };
  addEventListener(
    "dragenter",
    ifFiles(() => change({ isDragging: true })),
  );
  addEventListener(
    "dragover",
    ifFiles((event) => event.preventDefault()),
  );
  addEventListener("drop", ifFiles(take));
}

export function folderChooser() {
  return h("input.folder-chooser", {
    id: "folder",
    type: "file",
    webkitdirectory: "",
    hidden: state.isDragging ? undefined : "",
    onchange: addChosen,
    ondragleave: endDrag,
    onpointermove: endDrag, // A drag can end with no event.
  });
}
