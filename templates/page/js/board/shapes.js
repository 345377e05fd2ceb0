// Small shapes that several marks share.

import { svg } from "../lib/dom.js";

/** Shapes that the engine has laid out, each as a tag, its attributes and its text. */
export const painted = (elements) => elements.map((element) => svg(...element));

export const disc = ({ x, y }, r, name) => svg("circle", { class: name, cx: x, cy: y, r });

/** Text centred on a point. It is set large and scaled down, as browsers misplace type under a pixel high. */
export const lettering = ({ x, y }, size, words, name) =>
  svg("text", { class: name, y: 7.2, "font-size": 20, transform: `translate(${x} ${y}) scale(${size / 20})` }, words);

export function burst({ x, y }, outer, inner) {
  const corners = Array.from({ length: 24 }, (_, index) => {
    const [radius, turn] = [index % 2 ? inner : outer, (index * Math.PI) / 12];
    return `${x + radius * Math.sin(turn)},${y - radius * Math.cos(turn)}`;
  });
  return svg("polygon", { class: "burst", points: corners.join(" ") });
}

export function saltire({ x, y }, arm, name) {
  const side = 2 * arm;
  return svg("path", { class: name, d: `M${x - arm} ${y - arm}l${side} ${side}m0 ${-side}l${-side} ${side}` });
}
