// What lies around the marks: a grid with its coordinates, or a web with its frame.

import { svg } from "../lib/dom.js";
import { lettering, painted } from "./shapes.js";

// From the first row and column to the edge, with the coordinates in the outer `STRIP` of it.
const GUTTER = 1.2;
const STRIP = 0.58;

/** The part of the plane that the board takes up. */
export function extent({ isWeb, radius, width, height, pitch, measures }) {
  const reach = radius + measures.shore;
  if (isWeb) return { x: -reach, y: -reach, width: 2 * reach, height: 2 * reach };
  const side = (cells) => (cells - 1) * pitch + GUTTER + measures.shore;
  return { x: -GUTTER, y: -GUTTER, width: side(width), height: side(height) };
}

export function backdrop(puzzle) {
  const { width, height, pitch, radius, measures } = puzzle;
  if (puzzle.isWeb) {
    return [
      svg("circle", { class: "frame", r: radius, "stroke-width": measures.frame }),
      svg("g", { class: "painted threads", transform: puzzle.to_cells }, painted(puzzle.backdrop)),
    ];
  }
  const lines = [
    ...Array.from({ length: width }, (_, column) => `M${column * pitch} 0V${(height - 1) * pitch}`),
    ...Array.from({ length: height }, (_, row) => `M0 ${row * pitch}H${(width - 1) * pitch}`),
  ];
  return svg("path", { class: "grid-lines", d: lines.join("") });
}

/** How far in from the top and the left of the view the coordinates hide the board. */
export const covered = ({ isWeb }) => (isWeb ? 0 : STRIP + 0.1);

/** Two strips, which the style sheet keeps at the edges of the view. A web's names are part of its backdrop. */
export function coordinates(puzzle) {
  if (puzzle.isWeb) return null;
  const [{ x, y, width, height }, { pitch }] = [extent(puzzle), puzzle];
  // They stay about one size on the screen, while the cells of a larger board shrink.
  const size = Math.min(0.46, 0.12 + 0.022 * Math.max(puzzle.width, puzzle.height) * pitch);
  const label = (x, y, name) => lettering({ x, y }, size, name, "coordinate");
  const strip = (name, box, labels) => svg("g", { class: name }, svg("rect", { x, y, ...box }), labels);
  const middle = STRIP / 2 - GUTTER;
  return [
    strip("columns", { width, height: STRIP }, puzzle.columns.map((name, n) => label(n * pitch, middle, name))),
    strip("rows", { width: STRIP, height }, Array.from({ length: puzzle.height }, (_, n) => label(middle, n * pitch, `${n + 1}`))),
  ];
}
