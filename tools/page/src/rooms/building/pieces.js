// What the steps of building are made of.

/** @import { Drawing } from "../../data.js" */
/** @import { Child } from "../../draw.js" */

import { data } from "../../data.js";
import { h } from "../../draw.js";
import { icon } from "../../icons.js";

/** Whether this page is in a release that has that file. @param {string} file */
export const isBeside = (file) => data.beside.includes(file);

/** @param {string} name @param {string} file beside the page @param {string} style */
export const fileLink = (name, file, style = "") =>
  h("a.button", { href: file, download: "", target: "_blank", class: style }, icon("save"), name);

/** @param {string} text @param {string} href */
export const webLink = (text, href) => h("a", { href, target: "_blank", rel: "noreferrer" }, text);

/** What is between `backticks` is a name, to be found or typed just so. @param {string} text */
export const worded = (text) =>
  text.split("`").map((part, at) => (at % 2 ? h("code", { translate: "no" }, part) : part));

/** @param {string} text */
export const paragraph = (text) => h("p", {}, worded(text));

/** @param {string} text */
export const caution = (text) => h("p.caution", {}, worded(text));

/** An item is a text, or a text and what goes under it.
 * @param {string} selector @param {(string | false | [string, ...Child[]])[]} items */
function list(selector, items) {
  const parts = items.flatMap((item) => (item ? [[item].flat()] : []));
  return h(
    selector,
    {},
    parts.map(([text, ...more]) => h("li", {}, paragraph(String(text)), more)),
  );
}

/** @param {Parameters<typeof list>[1]} items */
export const inOrder = (...items) => list("ol.doing", items);
/** @param {Parameters<typeof list>[1]} items */
export const bullets = (...items) => list("ul.things", items);

/** @param {Drawing} drawing */
export const picture = (drawing) => h("img.small", drawing);

/** @param {Drawing} drawing */
export const diagram = (drawing) => h("img.large", drawing);

/** For settings.toml. A click selects them, with the line ends that keep them apart from the rest.
 * @param {string} lines */
export const linesToPaste = (lines) => h("pre.paste", { translate: "no" }, `\n${lines}\n\n`);
