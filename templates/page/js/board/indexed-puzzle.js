// The server's layout of a puzzle, indexed, with the lookups that drawing and pointing need.

import { track } from "./track.js";

export class IndexedPuzzle {
  #byEnds = new Map();

  constructor(layout) {
    Object.assign(this, layout);
    this.isWeb = layout.kind === "web";
    this.nouns = this.isWeb ? { island: "knot", bridge: "thread" } : { island: "island", bridge: "bridge" };
    const cap = layout.cap === 2 ? "" : `, up to ${layout.cap} a link`;
    this.title = this.isWeb ? `Web of ${layout.islands.length} knots` : `${layout.width} × ${layout.height}${cap}`;
    this.islands = layout.islands.map((island) => ({ ...island, links: [] }));
    this.island = new Map(this.islands.map((island) => [island.at, island]));
    this.links = layout.links.map((link, index) => {
      const ends = [this.island.get(link.a), this.island.get(link.b)];
      return { ...link, index, ends, track: track(...ends) };
    });
    for (const link of this.links) {
      for (const end of link.ends) end.links.push(link);
      this.#byEnds.set(`${link.a} ${link.b}`, link).set(`${link.b} ${link.a}`, link);
    }
    // Clockwise from straight up, which is the order in which Space aims at them.
    const turn = (island, link) => {
      const to = farEnd(link, island);
      return (Math.atan2(to.x - island.x, island.y - to.y) + 2 * Math.PI + 1e-4) % (2 * Math.PI);
    };
    for (const island of this.islands) island.links.sort((a, b) => turn(island, a) - turn(island, b));
  }

  link({ a, b }) {
    return this.#byEnds.get(`${a} ${b}`);
  }

  /** The island's link that points most nearly that way, if one is within `spread` degrees of it. */
  linkToward(island, dx, dy, spread) {
    const off = (link) => angle(island, farEnd(link, island), dx, dy);
    return least(island.links.filter((link) => off(link) <= spread), off);
  }

  /** Where an arrow key leads: along a link if there is one, or else to the nearest island that way. */
  islandToward(island, dx, dy) {
    const link = this.linkToward(island, dx, dy, 40);
    if (link) return farEnd(link, island);
    const ahead = this.islands.filter((other) => other !== island && angle(island, other, dx, dy) < 89);
    return least(ahead, (other) => distance(island, other) * (1 + angle(island, other, dx, dy) / 30));
  }
}

export const farEnd = (link, island) => link.ends[link.ends[0] === island ? 1 : 0];

export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

export function least(items, cost) {
  let best;
  let lowest = Infinity;
  for (const item of items) {
    const value = cost(item);
    if (value < lowest) [best, lowest] = [item, value];
  }
  return best;
}

function angle(from, to, dx, dy) {
  const cosine = ((to.x - from.x) * dx + (to.y - from.y) * dy) / (distance(from, to) * Math.hypot(dx, dy));
  return (Math.acos(Math.max(-1, Math.min(1, cosine))) * 180) / Math.PI;
}
