// Small shapes that several marks share.

import { svg } from "../lib/dom.js";

export const ISLAND_RADIUS = 0.37;

export const disc = ({ x, y }, r, name) => svg("circle", { class: name, cx: x, cy: y, r });

/** Text centred on a point. It is set large and scaled down, as browsers misplace type under a pixel high. */
export const lettering = ({ x, y }, size, words, name) =>
  svg("text", { class: name, y: 7.2, "font-size": 20, transform: `translate(${x} ${y}) scale(${size / 20})` }, words);

export const polygon = (points, name) =>
  svg("polygon", { class: name, points: points.map(({ x, y }) => `${x},${y}`).join(" ") });

export function burst({ x, y }, outer, inner, spikes) {
  const corners = Array.from({ length: 2 * spikes }, (_, index) => {
    const [radius, turn] = [index % 2 ? inner : outer, (index * Math.PI) / spikes];
    return { x: x + radius * Math.sin(turn), y: y - radius * Math.cos(turn) };
  });
  return polygon(corners, "burst");
}

export function saltire({ x, y }, arm, name) {
  const side = 2 * arm;
  return svg("path", { class: name, d: `M${x - arm} ${y - arm}l${side} ${side}m0 ${-side}l${-side} ${side}` });
}
