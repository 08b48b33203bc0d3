// The files that a teacher drops or chooses. common/entrants/ says which are players.

/** @import { Player } from "../../player_worker.js" */

import { data } from "../../data.js";
import { Python, using } from "../../python.js";
import { change, NO_HAND_INS, say, state } from "../../state.js";
import { button, closeDialog, confirmFirst } from "../../widgets.js";

/** `beside` are the files that it is given, relative to its folder.
 * @typedef {{name: string, path: string, beside: string[],
 *   moduleHints: Record<string, string>}} Entrant */
/** `files` are by path. One that is left out is a path and its fault.
 * @typedef {{files: Record<string, Uint8Array>, entrants: Entrant[],
 *   leftOut: [string, string][]}} HandIns */
/** @typedef {{path: string, bytes: Uint8Array, namesake: string}} Newcomer */

const MOST_FILES = 5000;
// A pupil's .git or Python may hold thousands, so those are not counted or read. The whole rule
// for what is skipped is in common/entrants/listing.py.
const CLUTTER = /\/(\.|site-packages\/)/;
const TOO_LARGE = new Uint8Array(); // It stands in for a file of which only the name is kept.

let adding = Promise.resolve();

/** Until every file that has been given is in the state. */
export const allAdded = () => adding;

/** @param {string} path */
const isPython = (path) => /\.py$/i.test(path);
/** The folder that was dropped, or "" for a loose file. @param {string} path */
const folderOf = (path) => path.slice(0, path.indexOf("/") + 1);
// In the worker, the loose files are one more folder.
/** @param {string} path */
const toWorker = (path) => `/class/${folderOf(path) ? "folders" : "added"}/${path}`;
/** @param {string} path */
const fromWorker = (path) => path.replace(/^\/class\/\w+\/?/, "");

/** MicroPython can decode nothing but clean UTF-8. @param {string} path @param {Uint8Array} bytes */
const forPython = (path, bytes) => (isPython(path) ? new TextDecoder().decode(bytes) : bytes);

/** @param {Entrant} entrant @param {HandIns["files"]} files @returns {Player} */
export function playerOf({ name, path, beside, moduleHints }, files) {
  const folder = path.slice(0, path.lastIndexOf("/") + 1);
  const given = [path, ...beside.map((at) => folder + at)].filter((at) => files[at] !== TOO_LARGE);
  const contents = given.map((at) => [at, forPython(at, files[at])]);
  return { name, path, beside, moduleHints, files: Object.fromEntries(contents) };
}

/** @param {HandIns["files"]} files @returns {Promise<HandIns>} */
async function sortOut(files) {
  const paths = Object.keys(files);
  const drive = Object.fromEntries(paths.map((at) => [toWorker(at), forPython(at, files[at])]));
  const folders = new Set(paths.map((path) => toWorker(folderOf(path)).slice(0, -1)));
  const python = new Python("class_files", [], { files: drive });
  /** @type {Omit<HandIns, "files">} */
  const found = await using(python, () => python.call("sort_out", [...folders].sort()));
  const loose = paths.filter((path) => !folderOf(path)).join(", ");
  const faults = new Map(found.leftOut.map(([path, fault]) => [fromWorker(path) || loose, fault]));
  for (const path of paths.filter((at) => files[at] === TOO_LARGE && !faults.has(at))) {
    faults.set(path, `it is over ${data.largestFile / 1e6} MB`);
  }
  const entrants = found.entrants.map((it) => ({ ...it, path: fromWorker(it.path) }));
  return { files, entrants, leftOut: [...faults] };
}

/** Changes go one after another. @param {(old: HandIns["files"]) => Promise<HandIns["files"]>} edit */
function changeFiles(edit) {
  adding = adding
    .then(async () => change({ handIns: await sortOut(await edit(state.handIns.files)) }))
    .catch(({ message }) => say(`The list is as it was. ${message}`));
}

/** A player that is too large is kept in part, so that it forfeits as on a laptop.
 * @param {string} path @param {File} file */
async function contentOf(path, file) {
  if (file.size > data.largestFile && !isPython(path)) return TOO_LARGE;
  return new Uint8Array(await file.slice(0, data.largestFile).arrayBuffer());
}

/** @param {Uint8Array} one @param {Uint8Array} other */
const areEqual = (one, other) =>
  one.length === other.length && one.every((byte, at) => byte === other[at]);

/** @param {string} path @param {HandIns["files"]} files */
function freePath(path, files) {
  let free = path;
  for (let number = 2; Object.hasOwn(files, free); number++) {
    free = path.replace(/(\.\w+)?$/, ` (${number})$1`);
  }
  return free;
}

/** Returns the one file in the list that a new one may be a later version of, if there is one.
 * @param {string} path @param {HandIns["files"]} files */
function namesakeOf(path, files) {
  if (Object.hasOwn(files, path)) return path;
  const alike = Object.keys(files).filter((at) => at.endsWith(`/${path}`));
  const atTheTop = alike.filter((at) => at === folderOf(at) + path);
  return [atTheTop, alike].find((some) => some.length === 1)?.[0];
}

/** It may be a mended file, or another pupil's of the same name. Only the teacher knows.
 * @param {Newcomer[]} newcomers */
function askAbout(newcomers) {
  /** @param {(newcomer: Newcomer, files: HandIns["files"]) => string} pathFor */
  const take = (pathFor) =>
    changeFiles(async (old) => {
      const files = { ...old };
      for (const newcomer of newcomers) files[pathFor(newcomer, files)] = newcomer.bytes;
      return files;
    });
  const keepBoth = () => {
    closeDialog();
    take(({ path }, files) => freePath(path, files));
  };
  const words = {
    question: `Replace ${newcomers.map(({ namesake }) => namesake).join(", ")}?`,
    warning: "That name is in the list already. If this is another pupil’s file, keep both.",
    yes: "Yes, replace",
    offers: [button("", "Keep both", keepBoth)],
  };
  confirmFirst(words, () => take(({ namesake }) => namesake));
}

/** A folder that comes again replaces what it held before.
 * @param {Iterable<[string, File]> | AsyncIterable<[string, File]>} given by path */
export function add(given) {
  changeFiles(async (old) => {
    const found = [];
    for await (const each of given) {
      if (CLUTTER.test(each[0])) continue;
      if (found.push(each) > MOST_FILES) throw new Error(`That is over ${MOST_FILES} files.`);
    }
    if (!found.length) throw new Error("There was no file in that.");
    const folders = new Set(found.map(([path]) => folderOf(path)).filter(Boolean));
    const files = Object.fromEntries(
      Object.entries(old).filter(([at]) => !folders.has(folderOf(at))),
    );
    const replaced = Object.keys(old).find((path) => !Object.hasOwn(files, path));
    if (replaced)
      say(`This ${folderOf(replaced)} replaces the one before. To have both, rename one.`);
    const before = { ...files }; // Two of one name in one drop are surely two pupils'.
    /** @type {Newcomer[]} */
    const newcomers = [];
    for (const [path, file] of found) {
      const [bytes, namesake] = [await contentOf(path, file), namesakeOf(path, before)];
      if (!namesake) files[freePath(path, files)] = bytes;
      else if (!areEqual(before[namesake], bytes)) newcomers.push({ path, bytes, namesake });
      else say(`${path} is here already. If it is another pupil’s, rename it.`);
    }
    if (newcomers.length) askAbout(newcomers);
    return files;
  });
}

/** @param {{target: HTMLInputElement}} event */
export function addChosen({ target }) {
  add([...(target.files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]));
  target.value = ""; // or the same could not be chosen again
}

export function clear() {
  adding = adding.then(() => {
    change({ handIns: NO_HAND_INS });
    say("");
  });
}

/** @param {string} path */
export function remove(path) {
  changeFiles(async (old) => Object.fromEntries(Object.entries(old).filter(([at]) => at !== path)));
}
