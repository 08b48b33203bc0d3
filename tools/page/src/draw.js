// A view says what the page should hold, and `draw` changes only what differs from last time.
// So focus stays put, a translator's text is left alone, and no text is ever taken for markup.

/** @typedef {{tag: string, key: string, props: Props, text: string, children: View[],
 *   element?: any}} View */
/** @typedef {Record<string, any>} Props */
/** @typedef {View | string | false | null | undefined} Child */

const SVG = "http://www.w3.org/2000/svg";

/** A view, such as h("p.note", { id: "x" }, "Hello"). Props are attributes, but for handlers,
 * `key` for a child that can move, and `drawn`, which gets the element after each change.
 * @param {string} selector @param {Props} props @param {(Child | Child[])[]} content
 * @returns {View} */
export function h(selector, { key = "", ...props } = {}, ...content) {
  const [tag, ...classes] = selector.split(".");
  props.class = [...classes, props.class].filter(Boolean).join(" ") || undefined;
  const all = content.flat();
  if (all.every((child) => !child || typeof child === "string")) {
    return { tag, key, props, text: all.filter(Boolean).join(""), children: [] };
  }
  const children = all.flatMap((child, place) => {
    if (!child) return [];
    const view = typeof child === "string" ? h("span", {}, child) : child;
    view.key ||= `${place} ${view.tag}`;
    return [view];
  });
  return { tag, key, props, text: "", children };
}

/** Makes `element`, which shows `old`, show `view`.
 * @param {any} element @param {View} old @param {View} view */
export function draw(element, old, view) {
  view.element = element;
  if (view === old) return;
  for (const name of Object.keys({ ...old.props, ...view.props })) {
    if (view.props[name] !== old.props[name]) setProp(element, name, view.props[name]);
  }
  if (view.text !== old.text) element.textContent = view.text;
  drawChildren(element, old.children, view.children);
  view.props.drawn?.(element);
}

/** @param {any} element @param {string} name @param {any} value */
function setProp(element, name, value) {
  if (name === "drawn") return;
  if (name.startsWith("on")) element[name] = value ?? null;
  else if (value === undefined || value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/** @param {Element} parent @param {View[]} before @param {View[]} after */
function drawChildren(parent, before, after) {
  const olds = new Map(before.map((old) => [old.key, old]));
  const keys = new Set(after.map((view) => view.key));
  for (const old of before) if (!keys.has(old.key)) old.element.remove();
  const placed = before.filter((old) => keys.has(old.key)).map((old) => old.element);
  after.forEach((view, place) => {
    const old = olds.get(view.key);
    const element = old?.element ?? create(view.tag, parent);
    if (placed[place] !== element) {
      parent.insertBefore(element, placed[place] ?? null);
      if (old) placed.splice(placed.indexOf(element), 1);
      placed.splice(place, 0, element);
    }
    draw(element, old ?? h(view.tag), view);
  });
}

/** @param {string} tag @param {Element} parent */
function create(tag, parent) {
  const isSvg = tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

/** The function runs again only when an argument changes. It suits a view that is slow to make.
 * @template {unknown[]} Args @template Result
 * @param {(...args: Args) => Result} make @returns {(...args: Args) => Result} */
export function remembered(make) {
  /** @type {{args: Args, result: Result} | undefined} */
  let last;
  return (...args) => {
    if (!last || last.args.some((arg, at) => arg !== args[at])) {
      last = { args, result: make(...args) };
    }
    return last.result;
  };
}
