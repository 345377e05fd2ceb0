// Our reading, drawn over the player's picture, and what a tap on it means.

import { svg } from "../lib/dom.js";
import { CROSS } from "./reading.js";

// A badge's radius, in cells.
const BADGE = 0.25;

const unitOf = ({ pitch, radius }) => Math.max(pitch, 2 * radius);

/** Our number stands at the island's shoulder, so that the picture's own can be compared with it. */
function badgeOf(reading, cell) {
  const [[x, y], reach] = [reading.pointOf(cell), reading.radius * 0.5 + unitOf(reading) * 0.2];
  return [x + reach, y - reach];
}

/** The part of the picture that holds the board, with room for a row that was missed: [x, y, width, height]. */
export function boardBox({ places, pitch }) {
  const [xs, ys] = [0, 1].map((axis) => places.map(([, point]) => point[axis]));
  const [left, top] = [xs, ys].map((values) => Math.min(...values) - pitch / 4);
  return [left, top, Math.max(...xs) + pitch / 4 - left, Math.max(...ys) + pitch / 4 - top];
}

/** A square around a place, in the same form. */
export function placeBox(reading, place) {
  const side = Math.max(1.5 * reading.pitch, 3.5 * reading.radius);
  return [...middle(reading, place).map((value) => value - side / 2), side, side];
}

function middle(reading, place) {
  const points = place.map(reading.pointOf);
  return [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
}

export function overlay(reading, chosen) {
  const { radius, pointOf } = reading;
  const unit = unitOf(reading);
  const halo = (place, kind) => {
    const [[x, y]] = place.map(pointOf);
    const ring = { class: kind, "stroke-width": unit * 0.09 };
    if (place.length === 1) return svg("circle", { ...ring, cx: x, cy: y, r: radius + unit * 0.12 });
    const { length, transform } = along(place);
    const [start, half] = [Math.min(radius, length / 2 - unit * 0.2), unit * 0.3];
    return svg("rect", { ...ring, transform, x: start, y: -half, width: length - 2 * start, height: 2 * half, rx: half / 2 });
  };
  const along = (place) => {
    const [[x, y], [toX, toY]] = place.map(pointOf);
    const turn = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
    return { length: Math.hypot(toX - x, toY - y), transform: `translate(${x} ${y}) rotate(${turn})` };
  };
  const bridges = ([a, b, count]) => {
    const { length, transform } = along([a, b]);
    const lanes = Array.from({ length: count }, (_, lane) => (lane - (count - 1) / 2) * unit * 0.2);
    const arm = unit * 0.15;
    const cross = [1, -1].map((way) => `M${length / 2 - arm} ${-way * arm}l${2 * arm} ${2 * way * arm}`);
    const d = (count === CROSS ? cross : lanes.map((y) => `M${radius} ${y}H${length - radius}`)).join("");
    return d && svg("path", { class: "read-bridge", d, transform, "stroke-width": unit * 0.09 });
  };
  const island = ([cell]) => {
    const [[cx, cy], number] = [badgeOf(reading, cell), reading.valueAt([cell])];
    return svg(
      "g",
      { class: "read-island", "data-cell": String(cell) },
      svg("circle", { cx, cy, r: unit * BADGE }),
      svg("text", { x: cx, y: cy, "font-size": unit * (number > 9 ? 0.3 : 0.42) }, String(number ?? "?")),
    );
  };
  return [
    reading.open.map(({ at }) => halo(at, "doubt")),
    chosen && halo(chosen, "chosen"),
    reading.links.map(bridges),
    reading.draft.islands.map(island),
  ];
}

/** The place that a tap at this point of the picture means, and the nearest cell. */
export function placeAt(reading, { x, y }) {
  const away = ([toX, toY]) => Math.hypot(toX - x, toY - y);
  // A finger covers a little more than it means to.
  const badged = reading.draft.islands.find(([cell]) => away(badgeOf(reading, cell)) < unitOf(reading) * BADGE * 1.15);
  if (badged) return [[badged[0]], badged[0]];
  const [cell, centre] = reading.places.reduce((best, each) => (away(each[1]) < away(best[1]) ? each : best));
  const isMarked = reading.valueAt([cell]) !== false || reading.open.some(({ at }) => String(at) === String(cell));
  if (isMarked && away(centre) < Math.max(reading.radius * 0.9, reading.pitch * 0.3)) return [[cell], cell];
  const offLink = ([a, b, count]) => {
    const [[fromX, fromY], [toX, toY]] = [a, b].map(reading.pointOf);
    const [dx, dy] = [toX - fromX, toY - fromY];
    const part = Math.max(0, Math.min(1, ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy)));
    // Where two links cross, the one with a bridge is the likelier to be meant.
    return away([fromX + part * dx, fromY + part * dy]) - (count ? reading.pitch * 0.1 : 0);
  };
  const [link] = reading.links.toSorted((one, other) => offLink(one) - offLink(other));
  return [link && offLink(link) < reading.pitch * 0.35 ? link.slice(0, 2) : [cell], cell];
}
