// The files that a teacher drops or chooses. common/entrants/ decides which of them are players.

import { data } from "../../data";
import type { Entrant } from "../../python/player_worker";
import { Python, using } from "../../python/python";
import { change, clearNotice, NO_HAND_INS, notify, state } from "../../state";
import { Button } from "../../widgets/controls";
import { closeDialog, confirmFirst } from "../../widgets/dialog";
import { type Message, message, t } from "../../words";
import { type Given, type NamedFile, route } from "./routing";

type Contents = Record<string, Uint8Array>; // by path
export type HandIns = {
  files: Contents;
  entrants: Entrant[];
  leftOut: [path: string, reason: Message][];
};
/** A new file, and the path of the one in the list that has its name. */
type Clash = { path: string; bytes: Uint8Array; namesake: string };

const TOO_LARGE = new Uint8Array(); // This stands in for a file of which only the name is kept.

let pendingChanges = Promise.resolve();

/** Resolves once every file that has been given is in the state. */
export const allAdded = () => pendingChanges;

const isPython = (path: string) => /\.py$/i.test(path);
/** Returns the folder that was dropped, or "" for a loose file. */
const folderOf = (path: string) => path.slice(0, path.indexOf("/") + 1);
// In the worker, the loose files are one more folder.
const toWorker = (path: string) => `/class/${folderOf(path) ? "folders" : "added"}/${path}`;
const fromWorker = (path: string) => path.replace(/^\/class\/\w+\/?/, "");

/** Source is decoded here, since MicroPython can decode nothing but clean UTF-8. */
const forPython = (path: string, bytes: Uint8Array) =>
  isPython(path) ? new TextDecoder().decode(bytes) : bytes;

/** Returns the files that an entrant's worker is given. */
export function filesOf({ path, beside }: Entrant, files: Contents) {
  const folder = path.slice(0, path.lastIndexOf("/") + 1);
  const given = [path, ...beside.map((at) => folder + at)].filter((at) => files[at] !== TOO_LARGE);
  return Object.fromEntries(given.map((at) => [at, forPython(at, files[at])]));
}

async function findEntrants(files: Contents): Promise<HandIns> {
  const paths = Object.keys(files);
  const drive = Object.fromEntries(paths.map((at) => [toWorker(at), forPython(at, files[at])]));
  const folders = new Set(paths.map((path) => toWorker(folderOf(path)).slice(0, -1)));
  const found = await using(new Python("entrants", [], { files: drive }), (python) =>
    python.call<Omit<HandIns, "files">>("find", [...folders].sort()),
  );
  const loose = paths.filter((path) => !folderOf(path)).join(", ");
  const leftOut = new Map(found.leftOut.map(([path, why]) => [fromWorker(path) || loose, why]));
  for (const path of paths.filter((at) => files[at] === TOO_LARGE && !leftOut.has(at))) {
    leftOut.set(path, message("hand-ins-too-large", { megabytes: data.largestFile / 1e6 }));
  }
  const entrants = found.entrants.map((each) => ({ ...each, path: fromWorker(each.path) }));
  return { files, entrants, leftOut: [...leftOut] };
}

/** Applies an edit to the files, after any edits that are under way. */
function changeFiles(edit: (old: Contents) => Promise<Contents>, onSuccess?: () => void) {
  pendingChanges = pendingChanges
    .then(async () => change({ handIns: await findEntrants(await edit(state.handIns.files)) }))
    .then(onSuccess)
    .catch((error) => notify(t("hand-ins-unchanged", { reason: error.message })));
}

/** A player that is too large is kept in part, so that it forfeits as it does on a laptop. */
async function contentOf(path: string, file: File) {
  if (file.size > data.largestFile && !isPython(path)) return TOO_LARGE;
  return new Uint8Array(await file.slice(0, data.largestFile).arrayBuffer());
}

const areEqual = (one: Uint8Array, other: Uint8Array) =>
  one.length === other.length && one.every((byte, index) => byte === other[index]);

export function unusedName(name: string, isTaken: (name: string) => boolean) {
  let unused = name;
  for (let number = 2; isTaken(unused); number++) {
    unused = name.replace(/(\.\w+)?$/, ` (${number})$1`);
  }
  return unused;
}

const unusedPath = (path: string, files: Contents) =>
  unusedName(path, (each) => Object.hasOwn(files, each));

/** Returns the one file in the list that a new one may be a later version of, if there is one. */
function namesakeOf(path: string, files: Contents) {
  if (Object.hasOwn(files, path)) return path;
  const alike = Object.keys(files).filter((at) => at.endsWith(`/${path}`));
  const atTheTop = alike.filter((at) => at === folderOf(at) + path);
  return [atTheTop, alike].find((paths) => paths.length === 1)?.[0];
}

/** A clash may be a mended file, or another pupil's of the same name. Only the teacher knows. */
function askAbout(clashes: Clash[]) {
  const addAs = (pathFor: (clash: Clash, files: Contents) => string) =>
    changeFiles(async (old) => {
      const files = { ...old };
      for (const clash of clashes) files[pathFor(clash, files)] = clash.bytes;
      return files;
    });
  function keepBoth() {
    closeDialog();
    addAs(({ path }, files) => unusedPath(path, files));
  }
  const files = clashes.map(({ namesake }) => namesake).join(", ");
  const question = {
    question: t("hand-ins-replace-question", { files }),
    warning: t("hand-ins-replace-warning"),
    yes: t("hand-ins-replace-yes"),
    offers: <Button onClick={keepBoth}>{t("hand-ins-keep-both")}</Button>,
  };
  confirmFirst(question, () => addAs(({ namesake }) => namesake));
}

/** Adds texts to "Tickets", but none that is there already, as a ZIP may come again. */
function paste(texts: string[]) {
  const { pasted } = state.entry;
  const fresh = texts.filter((text) => !pasted.includes(text));
  change({ entry: { ...state.entry, pasted: [pasted, ...fresh].join("\n").trimStart() } });
}

/** Adds files to the list. A folder that comes again replaces what it held before. */
export function addFiles(given: Given) {
  let ticketTexts: string[] = [];
  async function add(old: Contents) {
    const routed = await route(given);
    ticketTexts = routed.ticketTexts;
    const folders = new Set(routed.paths.map(folderOf).filter(Boolean));
    const isReplaced = (path: string) => folders.has(folderOf(path));
    const replaced = Object.keys(old).find(isReplaced);
    if (replaced) notify(t("hand-ins-folder-replaced", { folder: folderOf(replaced) }));
    const kept = Object.fromEntries(Object.entries(old).filter(([path]) => !isReplaced(path)));
    const [files, seen] = [{ ...kept }, new Set<string>()];
    const clashes: Clash[] = [];
    for (const [givenPath, file] of routed.files) {
      // Two of one name in one drop are surely two pupils', so the second gets a number.
      const path = unusedName(givenPath, (each) => seen.has(each));
      seen.add(path);
      const [bytes, namesake] = [await contentOf(path, file), namesakeOf(path, kept)];
      if (!namesake) files[path] = bytes;
      else if (!areEqual(kept[namesake], bytes)) clashes.push({ path, bytes, namesake });
      else notify(t("hand-ins-already-here", { path }));
    }
    if (clashes.length) askAbout(clashes);
    return files;
  }
  changeFiles(add, () => paste(ticketTexts));
}

export function addChosenFiles(chooser: HTMLInputElement) {
  const files = [...(chooser.files ?? [])];
  addFiles(files.map((file): NamedFile => [file.webkitRelativePath || file.name, file]));
  chooser.value = ""; // This lets the same files be chosen again.
}

export function clearFiles() {
  pendingChanges = pendingChanges.then(() => {
    change({ handIns: NO_HAND_INS });
    clearNotice();
  });
}

export function removeFile(path: string) {
  changeFiles(async (old) => Object.fromEntries(Object.entries(old).filter(([at]) => at !== path)));
}
