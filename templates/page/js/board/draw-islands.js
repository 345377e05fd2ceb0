// An island of the live board.

import { svg } from "../lib/dom.js";
import { disc, lettering } from "./shapes.js";

export function face(island, measures, attributes) {
  const { x, y } = island;
  const number = String(island.number ?? "?");
  return svg(
    "g",
    { class: "island", ...attributes },
    disc({ x, y: y + measures.rim }, measures.island, "shadow"),
    disc(island, measures.island - measures.rim / 2, "land"),
    lettering(island, number.length > 1 ? measures.long_number : measures.number, number),
  );
}
