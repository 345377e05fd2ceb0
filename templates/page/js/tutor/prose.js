// The parts of what the tutor says, as paragraphs. A part's own parts are numbered under it.

import { html } from "../lib/dom.js";

const NAME = /\b([A-Z]{1,3}\d+|Hub)\b/;

export function prose(parts, board, depth = 0) {
  return parts.flatMap(({ role, heading, text, parts: inner = [] }, index) => {
    const under = prose(inner, board, depth + 1);
    if (role === "fold" || role === "long") return html("details", {}, html("summary", {}, heading), under);
    const paragraph = html(
      "p",
      { class: depth ? "line numbered" : "line", "data-role": role },
      depth > 0 && html("b", {}, `(${index + 1}) `),
      html("span", {}, heading && html("em", {}, `${heading}. `), named(text, board)),
    );
    paragraph.style.setProperty("--depth", Math.max(0, depth - 1));
    return [paragraph, ...under];
  });
}

/** Pointing at an island's name rings it on the board, which spares the reader the coordinates. */
function named(words, board) {
  return words.split(NAME).map((part) => {
    const island = board.puzzle.island.get(part);
    if (!island) return part;
    const onpointerleave = ({ pointerType }) => pointerType === "mouse" && board.point(null);
    return html("span", { class: "name", onpointerenter: () => board.point(island), onpointerleave }, part);
  });
}
