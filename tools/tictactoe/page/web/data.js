// What `tictactoe page` packed into this file. contents.py makes the tables.

/** @typedef {{name: string, title: string, note: string, color?: string}} Choice */
/** @typedef {{marks: string, square: number, number: number, order: string}} Picture */
/** @typedef {Picture & {ending: string}} Move */
/** @typedef {Move & {book: string, pattern: number, orLater: boolean}} Fact */

/** @param {string} id */
function unpacked(id) {
  const text = atob(document.getElementById(id)?.textContent ?? "");
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

/** @type {{opponents: Choice[], rules: Choice[], topLevel: number,
 *   puzzles: {stars: string[], moves: number[], fades: boolean}[], facts: Record<string, Fact>,
 *   memorySize: number, largestBackup: number, worker: string, runtime: string, drive: Record<string, string>}} */
export const data = await unpacked("data").json();
export const wasm = await unpacked("wasm").arrayBuffer();

export const LETTERS = "ABCDEFGHIJKL";

/** @param {string} fact */
export const isStar = (fact) => data.facts[fact].book === "stars";
