// What was read in a picture, as the player corrects it. A place is a list of one cell, or of a link's two.

import { ask } from "../lib/transport.js";
import { decode, pixelsOf } from "./decoding.js";

export const keyOf = (place) => place.map(String).sort().join(" ");

export class Reading {
  isMended = false;
  #points;

  static async of(file, signal) {
    const canvas = await decode(file, signal);
    const found = await ask("pictures/reading", { width: canvas.width, height: canvas.height }, signal, pixelsOf(canvas));
    const reading = Object.assign(new Reading(), found, { canvas });
    reading.#points = new Map(found.places.map(([cell, point]) => [String(cell), point]));
    await reading.#adopt(found.draft, signal);
    return reading;
  }

  /** The doubts that a tap can settle. */
  get open() {
    return this.doubts.filter(({ at }) => at.length && this.valueAt(at) !== undefined);
  }

  /** The doubts about the whole board. Once a mend has given it one solution, they have been seen to. */
  get warnings() {
    return this.isMended && this.verdict === "unique" ? [] : this.doubts.filter(({ at }) => !at.length);
  }

  get isDoubtful() {
    return this.open.length + this.warnings.length > 0 || this.verdict !== "unique";
  }

  pointOf = (cell) => this.#points.get(String(cell));

  /** A link's bridges, or undefined if there is no such link. A cell's number, null for "?", or false for water. */
  valueAt(place) {
    const key = keyOf(place);
    if (place.length === 2) return this.links.find(([a, b]) => keyOf([a, b]) === key)?.[2];
    const island = this.draft.islands.find(([cell]) => String(cell) === key);
    return island ? island[1] : false;
  }

  /** Setting what is there already confirms it. */
  async set(place, value, signal) {
    const key = keyOf(place);
    if (value !== this.valueAt(place)) {
      const islands = this.draft.islands.filter(([cell]) => String(cell) !== key);
      const bridges = this.links.filter(([a, b]) => keyOf([a, b]) !== key);
      if (value !== false) (place.length === 2 ? bridges : islands).push([...place, value]);
      await this.#adopt({ ...this.draft, islands, bridges }, signal);
      this.isMended = true;
    }
    this.doubts = this.doubts.filter(({ at }) => keyOf(at) !== key);
  }

  async #adopt(draft, signal) {
    Object.assign(this, await ask("pictures/drafted", draft, signal), { draft });
  }
}
