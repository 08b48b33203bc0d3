// A browser's page translator replaces text nodes. Preact would go on updating the old ones, which
// nobody can see any more. So each string is made the whole `textContent` of an element instead.

import { type ComponentChildren, h, options, toChildArray } from "preact";

const isText = (child: unknown) => typeof child === "string" || typeof child === "number";

function inSpans(child: ComponentChildren): ComponentChildren {
  if (Array.isArray(child)) return child.map(inSpans);
  return isText(child) && child !== "" ? h("span", null, child) : child;
}

options.vnode = ({ type, props }) => {
  // In an SVG, Preact would make `textContent` an attribute, and nothing would show.
  if (typeof type !== "string" || type === "text") return;
  const children = toChildArray(props.children);
  if (children.length && children.every(isText)) {
    Object.assign(props, { textContent: children.join(""), children: null });
  } else {
    props.children = inSpans(props.children);
  }
};
