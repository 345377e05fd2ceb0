// The board on the page: a scene, and over it whatever the player is pointing at.

import { backdrop, coordinates, covered, extent } from "./backdrop.js";
import { fill, svg } from "../lib/dom.js";
import { face } from "./draw-islands.js";
import { drawScene } from "./draw-scene.js";
import { disc } from "./shapes.js";
import { Zoom } from "./zoom.js";

const UNDER_ISLANDS = ["shade", "backdrop", "group", "selection", "aim", "under", "flash"];
const LAYERS = [...UNDER_ISLANDS, "islands", "over", "beacons", "pointing", "coordinates"];
// More would hide the board, and so many halos are easy to find anyway.
const MOST_BEACONS = 3;

export class Board {
  #layers = Object.fromEntries(LAYERS.map((name) => [name, svg("g", { "aria-hidden": name !== "islands" && "true" })]));
  #bounds;
  // The element of each island. They outlive every scene, so the keyboard's focus is never lost.
  faces = new Map();
  // Set while the player's own marks are out of sight, where a move would be made blind.
  isLocked = false;
  // The island that was tapped first, while it waits for a second tap.
  selected = null;
  // The links on which the tutor is showing a move.
  suggested = [];

  constructor(element) {
    this.element = element;
    this.zoom = new Zoom(element);
    fill(element, Object.values(this.#layers));
  }

  open(puzzle) {
    this.puzzle = puzzle;
    this.#bounds = extent(puzzle);
    this.zoom.fit(this.#bounds);
    this.faces = new Map(puzzle.islands.map((island) => [island, this.#face(island)]));
    this.faces.get(puzzle.islands[0]).tabIndex = 0;
    for (const layer of Object.values(this.#layers)) fill(layer);
    fill(this.#layers.backdrop, backdrop(puzzle));
    fill(this.#layers.coordinates, coordinates(puzzle));
    for (const [name, size] of Object.entries(puzzle.measures)) {
      this.element.style.setProperty(`--size-${name}`, `${size}px`);
    }
    fill(this.#layers.islands, [...this.faces.values()]);
  }

  show(scene, staysPut) {
    const { puzzle } = this;
    const spots = (scene.spots ?? []).map((spot) => [spot, puzzle.island.get(spot.at)]);
    const spans = (scene.spans ?? []).map((span) => [span, puzzle.link(span)]);
    for (const [name, marks] of Object.entries(drawScene(scene, puzzle))) {
      fill(this.#layers[name], marks);
    }
    const finished = new Set(spots.filter(([spot]) => spot.finished).map(([, island]) => island));
    for (const [island, element] of this.faces) element.classList.toggle("finished", finished.has(island));
    this.point(null);
    const noted = spots.filter(([spot]) => spot.role === "focus" || spot.fault).map(([, island]) => island);
    // The style sheet sizes these, and shows them only where a halo is too small to find.
    fill(this.#layers.beacons, noted.length <= MOST_BEACONS && noted.map((island) => disc(island, 1, "beacon")));
    const isMove = (span) => span.new || span.limit_standing === "new" || span.fault || span.differs;
    this.suggested = spans.filter(([span]) => isMove(span)).map(([, link]) => link);
    this.zoom.reveal(staysPut ? [] : [...noted, ...this.suggested.flatMap((link) => link.ends)]);
  }

  /** Flashes links that have changed out of the player's hand, and slides to them if none is in sight. */
  bring(links = []) {
    const middles = links.map(({ track }) => track.at(track.length / 2));
    if (!middles.some((middle) => this.shows(middle))) this.zoom.slideTo(middles.slice(0, 1));
    this.#flash("changed", links.map(({ track }) => svg("line", { class: "aim", ...track.line() })));
  }

  /** Whether the point is in view, and not under the coordinates. */
  shows({ x, y }) {
    const [{ left, top, right, bottom }, margin] = [this.zoom.view, covered(this.puzzle)];
    return x >= left + margin && x <= right && y >= top + margin && y <= bottom;
  }

  /** Lights a group's islands and bridges, or with no group, none. */
  light({ islands = [], links = [] } = {}) {
    const shapes = [links.map(({ track }) => svg("line", track.line())), islands.map((island) => disc(island, 0.56))];
    fill(this.#layers.group, links.length > 0 && svg("g", { class: "group" }, shapes));
  }

  /** Lights the link that a click or a key would change. */
  aim(link) {
    fill(this.#layers.aim, link && svg("line", { class: "aim", ...link.track.line() }));
  }

  /** Lights the island that was tapped first, and the `links` that a second tap could choose. */
  select(island, links) {
    this.selected = island;
    const way = (link) => svg("line", { class: "way", ...link.track.line() });
    fill(this.#layers.selection, island && [links.map(way), disc(island, 0.58, "selected")]);
  }

  /** Rings the island whose name the reader is pointing at. */
  point(island) {
    fill(this.#layers.pointing, island && disc(island, 0.56, "pointed"));
  }

  /** Shows a bridge that was refused, and the ones in its way. */
  refuse(link, blockers) {
    this.#flash("refusal", [
      blockers.map(({ track }) => svg("line", { class: "blocker", ...track.line() })),
      svg("line", { class: "refused", ...link.track.line(0, 0.4) }),
    ]);
  }

  /** Where a pointer is, in the board's own units. */
  locate({ clientX, clientY }) {
    return new DOMPoint(clientX, clientY).matrixTransform(this.element.getScreenCTM().inverse());
  }

  #flash(name, shapes) {
    const flash = svg("g", { class: name, onanimationend: () => flash.remove() }, shapes);
    fill(this.#layers.flash, flash);
  }

  #face(island) {
    const element = face(island, this.puzzle.measures, { "data-at": island.at, role: "button", tabindex: -1 });
    // Its name shows on hover.
    element.append(svg("title", {}, island.at));
    return element;
  }
}
