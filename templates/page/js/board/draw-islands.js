// Islands, the rings that say what part each plays, and the shading under a group.

import { svg } from "../lib/dom.js";
import { bridgeCount, halfWidth } from "./draw-links.js";
import { ISLAND_RADIUS, burst, disc, lettering } from "./shapes.js";

export function face(island, attributes) {
  const { x, y } = island;
  const number = String(island.number ?? "?");
  return svg(
    "g",
    { class: "island", ...attributes },
    disc({ x, y: y + 0.045 }, ISLAND_RADIUS + 0.02, "shadow"),
    disc(island, ISLAND_RADIUS, "land"),
    lettering(island, number.length > 1 ? 0.39 : 0.47, number),
  );
}

export function halo(spot, island) {
  // Inside a burst the ring is drawn tighter, to leave the spikes showing.
  const radius = spot.fault ? 0.45 : 0.5;
  return [
    (spot.fault || spot.over) && burst(island, spot.fault ? 0.61 : 0.52, 0.43, 12),
    spot.role === "focus" && [disc(island, radius, "ripple"), disc(island, radius, "halo-focus")],
    spot.role === "cited" && disc(island, radius - 0.02, "halo-cited"),
  ];
}

/** Every outline is drawn before any fill, so that the group has one edge. */
export function shading(spots, spans) {
  const group = new Set(spots.filter(([spot]) => spot.shaded).map(([, island]) => island));
  const joins = spans.filter(
    ([span, link]) => (bridgeCount(span) || span.route) && link.ends.every((end) => group.has(end)),
  );
  const blob = (name, swell) =>
    svg(
      "g",
      { class: name },
      [...group].map((island) => disc(island, 0.64 + swell)),
      joins.map(([span, { track }]) =>
        svg("line", { "stroke-width": 2 * (halfWidth(span) + 0.24 + swell), ...track.line() }),
      ),
    );
  return group.size ? [blob("shade-edge", 0.035), blob("shade", 0)] : null;
}
