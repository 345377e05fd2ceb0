// One scene as SVG. The tutor's marks come as shapes; only what a player can mark is drawn here.

import { svg } from "../lib/dom.js";
import { burst, disc, lettering, painted, saltire } from "./shapes.js";

/** The islands go between `under` and `over`. */
export function drawScene({ spots = [], spans = [], shapes = {}, to_cells: toCells = "" }, puzzle) {
  const { measures } = puzzle;
  const isPainted = new Set(shapes.under?.map(([, link]) => link));
  const own = spans.filter(({ a, b }) => !isPainted.has(`${a}-${b}`)).map((span) => [span, puzzle.link(span)]);
  const islands = (test) => spots.filter(test).map((spot) => puzzle.island.get(spot.at));
  const transform = `scale(${puzzle.pitch}) ${toCells}`.trim();
  const layer = (name) => svg("g", { class: "painted", transform }, shapes[name]?.map(mark));
  return {
    shade: layer("shade"),
    under: [
      islands((spot) => spot.over).map((island) => burst(island, measures.halo + 0.03, measures.island + 0.05)),
      islands((spot) => spot.sealed).map((island) => disc(island, measures.halo, "sealed")),
      islands((spot) => spot.role === "focus").map((island) => disc(island, measures.halo, "ripple")),
      own.map(([span, link]) => span.limit === 0 && saltire(seat(link), measures.cross_arm, "cross known")),
      layer("under"),
      own.map(([span, link]) => bridges(span.known ?? 0, link, measures)),
    ],
    over: [layer("over"), own.map(([span, link]) => span.limit > 0 && limit(span, link, measures))],
  };
}

function mark([name, link, elements]) {
  const group = svg("g", { class: name }, painted(elements));
  return link ? svg("g", { "data-link": link }, group) : group;
}

const seat = ({ track, seat }, aside = 0) => track.at(seat * track.length, aside);

function bridges(count, { a, b, track }, measures) {
  const gap = count <= 2 ? measures.lane : measures.tight_lane;
  const lane = (_, index) => svg("line", { class: "bridge known", ...track.line((index - (count - 1) / 2) * gap) });
  return svg("g", { "data-link": `${a}-${b}` }, Array.from({ length: count }, lane));
}

/** It sits on the link itself, or beside the bridges there, so it needs no search for clear water. */
function limit(span, link, { tag, lane }) {
  const [width, height] = [1.6 * tag, 1.2 * tag];
  const at = seat(link, span.known ? -((span.known - 1) * lane + width) / 2 : 0);
  const box = svg("rect", { x: at.x - width / 2, y: at.y - height / 2, width, height, rx: height / 6 });
  return [
    !span.known && svg("line", { class: "hairline", ...link.track.line(0, 0.4) }),
    svg("g", { class: "tag limit" }, box, lettering(at, tag, `≤${span.limit}`)),
  ];
}
