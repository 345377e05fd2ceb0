// What runs along a link. Each kind of mark has its own shape as well as its own colour.

import { svg } from "../lib/dom.js";
import { ISLAND_RADIUS, burst, disc, polygon, saltire } from "./shapes.js";

const STANDINGS = ["known", "new", "supposed"];

const lanes = (span) => STANDINGS.flatMap((standing) => Array(span[standing] ?? 0).fill(standing));
const laneGap = (count) => (count <= 2 ? 0.21 : 0.165);

export const bridgeCount = (span) => lanes(span).length;

/** How far the link's bridges reach to either side of its centre line. */
export function halfWidth(span) {
  const count = bridgeCount(span);
  return count ? ((count - 1) * laneGap(count) + 0.11) / 2 : 0;
}

export const seat = (link) => link.track.at(link.seats[0] * link.track.length);

export function bridges(span, { track }) {
  const all = lanes(span);
  return all.map((standing, index) => {
    const aside = (index - (all.length - 1) / 2) * laneGap(all.length);
    return svg("line", { class: `bridge ${standing}`, ...track.line(aside, standing === "supposed" ? 0.3 : 0.1) });
  });
}

/** Highlights under the bridges. A bare cross takes its own, as a band would look like a way across. */
export function bands(span, { track }) {
  const reach = halfWidth(span) + 0.13;
  const isBare = span.limit === 0 && !bridgeCount(span);
  return [
    span.fault && !isBare && jaggedBand(track, reach),
    span.cited && !isBare && svg("line", { class: "band", "stroke-width": 2 * reach - 0.04, ...track.line() }),
    span.differs && hatching(track, reach + 0.04),
  ];
}

/** A dotted line where the argument counts on a link, or a hairline to show whose mark is in open water. */
export function guide(span, { track }) {
  if (span.route && !span.new && !span.supposed) {
    const aside = span.known ? halfWidth(span) + 0.12 : 0;
    return svg("line", { class: "route", ...track.line(aside, ISLAND_RADIUS + 0.1) });
  }
  if (bridgeCount(span)) return null;
  const standsOut = span.limit_standing || span.cited || span.fault;
  const isTraced = span.limit || span.label || (span.limit === 0 && standsOut);
  return isTraced ? svg("line", { class: "trace", ...track.line() }) : null;
}

export function cross(span, link) {
  if (span.limit !== 0) return null;
  const [at, standing] = [seat(link), span.limit_standing ?? "known"];
  const isLit = !bridgeCount(span) && (span.cited || span.fault);
  return [
    isLit && span.fault && burst(at, 0.31, 0.21, 9),
    isLit && disc(at, 0.2, span.cited ? "cited-wash" : "fault-wash"),
    standing === "supposed" && disc(at, 0.19, isLit ? "cross-ring" : "cross-ring clearing"),
    saltire(at, { known: 0.095, new: 0.115, supposed: 0.075 }[standing], `cross ${standing}${isLit ? " lit" : ""}`),
  ];
}

function jaggedBand(track, reach) {
  const corners = 2 * Math.max(1, Math.round(track.length / 0.22));
  const edge = (side) =>
    Array.from({ length: corners + 1 }, (_, index) =>
      track.at((track.length * index) / corners, side * (reach + (index % 2 ? 0.06 : -0.03))),
    );
  return polygon([...edge(-1), ...edge(1).reverse()], "jagged");
}

function hatching(track, reach) {
  let d = "";
  for (let along = 0.32; along < track.length - 0.2; along += 0.16) {
    const [from, to] = [track.at(along - 0.6 * reach, reach), track.at(along + 0.6 * reach, -reach)];
    d += `M${from.x} ${from.y}L${to.x} ${to.y}`;
  }
  return svg("path", { class: "hatching", d });
}
