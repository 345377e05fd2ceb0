// Small boxes of text that point at a link or an island: numbers from the text, and "at most" limits.

import { distance, least } from "./indexed-puzzle.js";
import { svg } from "../lib/dom.js";
import { bridgeCount, halfWidth, seat } from "./draw-links.js";
import { ISLAND_RADIUS, lettering, polygon } from "./shapes.js";
import { track } from "./track.js";

// Clockwise from up. The diagonals come first, as no link on a grid runs there.
const BEARINGS = [45, 315, 135, 225, 0, 90, 180, 270].map((degrees) => (degrees * Math.PI) / 180);

export function tags(spots, spans, islands, bounds) {
  const wanted = [
    ...spans
      .filter(([span]) => span.limit)
      .map(([span, link]) => [`≤${span.limit}`, `limit ${span.limit_standing ?? "known"}`, beside(span, link)]),
    ...spots.filter(([spot]) => spot.label).map(([spot, island]) => [spot.label, "badge", around(island)]),
    ...spans.filter(([span]) => span.label).map(([span, link]) => [span.label, "badge", beside(span, link)]),
  ];
  if (!wanted.length) return null;
  const taken = [
    ...islands.map((island) => ({ at: island, radius: 0.48 })),
    ...spans.filter(([span]) => span.limit === 0).map(([, link]) => ({ at: seat(link), radius: 0.2 })),
  ];
  const built = spans.filter(([span]) => bridgeCount(span) || span.route);
  // On a large board they are drawn larger, to stay legible.
  const height = Math.max(0.38, Math.min(0.6, Math.max(bounds.width, bounds.height) / 36));
  return wanted.map(([words, name, perches]) => {
    const width = height * Math.max(1, 0.4 * words.length + 0.42);
    const perch = least(perches(width, height), ({ at }) => crowding(at, width / 2, taken, built, bounds));
    taken.push({ at: perch.at, radius: width / 2 + 0.04 });
    return tag(words, name, width, height, perch);
  });
}

/** How much a tag here would cover: 0 in clear water. */
function crowding(at, reach, taken, built, { x, y, width, height }) {
  const over = (gap) => Math.max(0, reach - gap);
  let cost = 3 * over(Math.min(at.x - x, at.y - y, x + width - at.x, y + height - at.y));
  for (const thing of taken) cost += 2 * over(distance(at, thing.at) - thing.radius);
  for (const [span, link] of built) cost += over(link.track.distanceTo(at) - halfWidth(span));
  return cost;
}

function around({ x, y }) {
  return (width, height) =>
    BEARINGS.map((bearing) => {
      const [dx, dy] = [Math.sin(bearing), -Math.cos(bearing)];
      return {
        at: { x: x + dx * (0.56 + width / 2), y: y + dy * (0.56 + height / 2) },
        tip: { x: x + dx * ISLAND_RADIUS, y: y + dy * ISLAND_RADIUS },
      };
    });
}

function beside(span, link) {
  const edge = Math.max(halfWidth(span), span.limit === 0 ? 0.16 : 0);
  const seats = (span.limit === 0 ? link.seats.slice(0, 1) : link.seats).map((part) => part * link.track.length);
  const isLevel = Math.abs(link.ends[0].y - link.ends[1].y) < 0.01;
  return (width, height) =>
    [0, 0.22, -0.22].flatMap((slide) =>
      seats.flatMap((along) =>
        [-1, 1].map((side) => ({
          at: link.track.at(along + slide, side * (edge + 0.13 + (isLevel ? height : width) / 2)),
          tip: link.track.at(along, side * edge),
        })),
      ),
    );
}

function tag(words, name, width, height, { at, tip }) {
  const pointer = track(at, tip);
  return svg(
    "g",
    { class: `tag ${name}` },
    polygon([pointer.at(0, -0.14), tip, pointer.at(0, 0.14)]),
    svg("rect", { x: at.x - width / 2, y: at.y - height / 2, width, height, rx: 0.07 }),
    lettering(at, 0.72 * height, words),
  );
}
