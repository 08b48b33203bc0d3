// Runs in the page, for rooms.py. It returns a line for each text that does not fit where it is.
() => {
  const SLACK = 2; // in pixels
  const BOXES = "button, a.button, nav a, header, #tip, .panel, .warning, dialog";
  const SKIPPED = ".unseen, h1, pre, .editor, #screen, #log, option, .who bdi, svg";
  const found = [];
  const report = (fault, text) => found.push(`${fault}: ${text.trim().slice(0, 70)}`);

  /** Returns how far one rectangle reaches out of another, across and down. */
  const beyond = (inner, outer) => [
    Math.max(outer.left - inner.left, inner.right - outer.right),
    Math.max(outer.top - inner.top, inner.bottom - outer.bottom),
  ];

  function rangeOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return range;
  }

  function sticksOut(node) {
    const text = rangeOf(node).getBoundingClientRect();
    // A line's box is taller than its letters.
    const leading = Number.parseFloat(getComputedStyle(node.parentElement).fontSize) / 4;
    for (let box = node.parentElement; box; box = box.parentElement) {
      const { overflowX } = getComputedStyle(box);
      const [across, down] = beyond(text, box.getBoundingClientRect());
      if (overflowX === "auto") return !box.matches(".wide") && across > SLACK;
      const isEdge = box.matches(`${BOXES}, body`) || overflowX !== "visible";
      if (isEdge && (across > SLACK || down > SLACK + leading)) return true;
    }
  }

  for (const fold of document.querySelectorAll("#page details")) fold.open = true;
  const texts = document.createTreeWalker(document.getElementById("page"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    if (node.parentElement.closest(SKIPPED) || !node.parentElement.checkVisibility()) continue;
    if (node.data.trim() && sticksOut(node)) report("sticks out", node.data);
    if (node.parentElement.closest("code, bdi")) continue; // A name may break anywhere.
    for (const { 0: word, index } of node.data.matchAll(/\p{L}+/gu)) {
      const pieces = rangeOf(node, index, index + word.length).getClientRects();
      if (pieces.length > 1) report("is broken in two", word);
    }
  }

  for (const table of document.querySelectorAll(".wide")) {
    if (table.scrollWidth > table.clientWidth) report("has to be scrolled", table.textContent);
  }

  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) report("sticks out", "something, so the page scrolls sideways");

  // A drawing is an image, so it has to be put in the page to be measured.
  for (const { src } of document.querySelectorAll("img[src^='data:image/svg']")) {
    const holder = document.body.appendChild(document.createElement("div"));
    const shadow = holder.attachShadow({ mode: "open" });
    holder.style.cssText = "all: initial; display: block; width: 1000px";
    shadow.innerHTML = decodeURIComponent(src.slice(src.indexOf(",") + 1));
    const edge = shadow.querySelector("svg").getBoundingClientRect();
    const labels = [...shadow.querySelectorAll("text")].map((at) => [at, at.getBoundingClientRect()]);
    for (const [label, box] of labels.filter(([at]) => at.dataset.code)) {
      const middle = (box.top + box.bottom) / 2;
      const isUnder = ([other, { top, bottom, left, right }]) =>
        other !== label && top < middle && middle < bottom && left < box.right && box.left < right;
      if (beyond(box, edge)[0] > SLACK) report("runs off its drawing", label.textContent);
      if (labels.some(isUnder)) report("runs into another label", label.textContent);
    }
    holder.remove();
  }
  return found;
};
