// One scene as SVG, in the same layers as the pictures of an article.

import { svg } from "../lib/dom.js";
import { halo, shading } from "./draw-islands.js";
import { bands, bridges, cross, guide } from "./draw-links.js";
import { tags } from "./draw-tags.js";

/** `spots` are [spot, island] pairs and `spans` are [span, link] pairs. The islands go between the results. */
export function drawScene(spots, spans, islands, bounds) {
  const each = (draw) => spans.map(([span, link]) => draw(span, link));
  return {
    shade: shading(spots, spans),
    under: [
      each(bands),
      each(guide),
      spots.map(([spot, island]) => halo(spot, island)),
      // Crosses go under bridges, so that however tight the cell, no bridge is broken.
      each(cross),
      each((span, link) => svg("g", { "data-link": `${link.a}-${link.b}` }, bridges(span, link))),
    ],
    over: tags(spots, spans, islands, bounds),
  };
}
