// What `tictactoe page` packed into this file. contents.py makes the tables, and boot.js
// has `unpacked`.

/** @typedef {{name: string, title: string, note: string, color?: string}} Choice */
/** @typedef {{marks: string, square: number, number: number, order: string}} Picture */
/** @typedef {Picture & {ending: string}} Move */
/** @typedef {Move & {book: string, pattern: number, orLater: boolean}} Fact */

/** @typedef {{name: string, title: string, note: string, helper: string, lines: string}} Card */

/** @typedef {{src: string, alt: string}} Drawing */
/** @typedef {{id: string, title: string, socket: string, button: string, bootDrive: string,
 *   image: string, pictures: Record<string, Drawing>, isWired: boolean, keyPads: string[],
 *   pixelPad: string, fiveVolts: string, rowPads: string[], columnPads: string[], sparePad: string,
 *   oldest: string, hasSmallDrive: boolean, printedSide: string, matrixLines: string, soundLine: string, cases: Record<string, string>}} Board */
/** @typedef {{boards: Board[], pictures: Record<string, Drawing>, roomLines: string,
 *   oldest: string, zipFiles: string[], groundedLegs: number[], card: string, licences: string, checksums: string,
 *   vendors: number[], baud: number}} Building */

/** @type {{opponents: Choice[], rules: Choice[], topLevel: number,
 *   puzzles: {stars: string[], moves: number[], fades: boolean}[], facts: Record<string, Fact>,
 *   cards: {all: Card[], opening: string, keep: string, choose: string, closing: string},
 *   lucky: string[], casual: string, patience: number, tooSlow: string, outOfMemory: string,
 *   mostPlayers: number, tooManyPlayers: string, largestFile: number,
 *   hasCodeMirror: boolean, building: Building, beside: string[],
 *   memorySize: number, largestBackup: number, worker: string, runtime: string, drive: Record<string, string>}} */
export const data = await unpacked("data").json();
export const wasm = await unpacked("wasm").arrayBuffer();

export const LETTERS = "ABCDEFGHIJKL";

/** @param {string} fact */
export const isStar = (fact) => data.facts[fact].book === "stars";
