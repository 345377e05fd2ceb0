// What lies under the marks: a grid with its coordinates, or a web with its frame.

import { svg } from "../lib/dom.js";
import { lettering } from "./shapes.js";

const GUTTER = 0.95;
const SHORE = 0.7;

/** The part of the plane that the board takes up. */
export function extent(chart) {
  if (chart.isWeb) {
    const reach = chart.radius + 0.75;
    return { x: -reach, y: -reach, width: 2 * reach, height: 2 * reach };
  }
  const side = (cells) => (cells - 1) * chart.pitch + GUTTER + 0.2 + SHORE;
  return { x: -GUTTER - 0.2, y: -GUTTER - 0.2, width: side(chart.width), height: side(chart.height) };
}

export const backdrop = (chart) => (chart.isWeb ? web(chart) : grid(chart));

function grid({ width, height, pitch, columns }) {
  const rows = Array.from({ length: height }, (_, row) => row);
  const lines = [
    ...columns.map((_, column) => `M${column * pitch} 0V${(height - 1) * pitch}`),
    ...rows.map((row) => `M0 ${row * pitch}H${(width - 1) * pitch}`),
  ];
  // Coordinates stay about one size on the screen, while the cells of a larger board shrink.
  const size = Math.min(0.44, 0.13 + 0.014 * Math.max(width, height) * pitch);
  const label = (x, y, name) => lettering({ x, y }, size, name, "coordinate");
  return [
    svg("path", { class: "grid-lines", d: lines.join("") }),
    columns.map((name, column) => label(column * pitch, 0.1 - GUTTER, name)),
    rows.map((row) => label(0.1 - GUTTER, row * pitch, String(row + 1))),
  ];
}

function web({ radius, spokes, links, names }) {
  return [
    svg("circle", { class: "frame", r: radius }),
    links.map((link) => svg("line", { class: "possible", ...link.track.line() })),
    spokes.map(({ name, label: [x, y], thread: [[x1, y1], [x2, y2]] }) => [
      svg("line", { class: "bridge known", x1, y1, x2, y2 }),
      lettering({ x, y }, 0.38, name, "coordinate"),
    ]),
    Object.entries(names).map(([name, [x, y]]) => lettering({ x, y }, 0.24, name, "coordinate")),
  ];
}
