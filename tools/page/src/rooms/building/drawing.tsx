// Shows a drawing from tools/tictactoe/building/, with its words in the page's language.

import { useMemo } from "preact/hooks";
import { state } from "../../state";
import { t } from "../../words";

export function Drawing({ svg, size }: { svg: string; size: "small" | "whole" }) {
  const { src, alt } = useMemo(() => translated(svg), [svg, state.language]);
  return <img class={size} src={src} alt={alt} />;
}

/** Each element with words has a code, its values and maybe a line's index in `data-` attributes. */
export function translated(svg: string) {
  const drawing = new DOMParser().parseFromString(svg, "image/svg+xml");
  for (const element of drawing.querySelectorAll<SVGElement>("[data-code]")) {
    const { code, line = 0, ...values } = element.dataset as Record<string, string>;
    element.textContent = t(code, values).split("\n")[Number(line)] ?? "";
  }
  const source = new XMLSerializer().serializeToString(drawing);
  return { source, src: `data:image/svg+xml,${encodeURIComponent(source)}`, alt: drawing.title };
}
