// The player's marks and their history. A mark is [fewest, most] bridges, or null for none.

import { IndexedPuzzle } from "../board/indexed-puzzle.js";

export class Game extends EventTarget {
  puzzle = null;
  marks = [];
  // Each move is a list of [link index, mark before, mark after].
  done = [];
  undone = [];

  open(layout, past) {
    this.puzzle = new IndexedPuzzle(layout);
    this.marks = layout.links.map((link) => link.mark);
    this.done = past?.done ?? [];
    this.undone = past?.undone ?? [];
    this.dispatchEvent(new Event("open"));
    this.dispatchEvent(new Event("change"));
  }

  bridges(link) {
    return this.marks[link.index]?.[0] ?? 0;
  }

  isCrossed(link) {
    return this.marks[link.index]?.[1] === 0;
  }

  count(island) {
    return island.links.reduce((sum, link) => sum + this.bridges(link), island.given);
  }

  /** Sets each [link, mark] as one move, which one undo takes back. */
  play(changes) {
    const move = changes
      .map(([link, mark]) => [link.index, this.marks[link.index], mark])
      .filter(([, before, after]) => String(before) !== String(after));
    if (!move.length) return;
    this.done.push(move);
    this.undone = [];
    this.#set(move, 2);
  }

  undo() {
    if (!this.done.length) return;
    this.undone.push(this.done.pop());
    this.#set(this.undone.at(-1), 1);
  }

  redo() {
    if (!this.undone.length) return;
    this.done.push(this.undone.pop());
    this.#set(this.done.at(-1), 2);
  }

  /** The position as the server takes it. */
  question() {
    const marked = this.puzzle.links.filter((link) => this.marks[link.index]);
    return { puzzle: this.puzzle.code, marks: marked.map((link) => this.#written(link)).join(",") };
  }

  /** The position in the terms that the server's pictures use. */
  scene() {
    const { islands, links, cap } = this.puzzle;
    const isFinished = (island) => this.count(island) === island.number;
    const scene = {
      spots: islands.map((island) => ({
        at: island.at,
        finished: isFinished(island),
        over: island.number !== null && this.count(island) > island.number,
      })),
      spans: links
        .filter((link) => this.marks[link.index])
        .map(({ a, b, index, ends }) => {
          const [known, most] = this.marks[index];
          // Beside a finished island, "at most this many" is only clutter.
          const isShown = most === 0 || (most < cap && !ends.some(isFinished));
          return { a, b, known, limit: isShown ? most : undefined };
        }),
    };
    return { ...scene, key: scene.spans.some((span) => span.limit) ? this.puzzle.limit_key : {} };
  }

  #written({ a, b, index }) {
    const [fewest, most] = this.marks[index];
    if (most === 0) return `${a}x${b}`;
    if (most < this.puzzle.cap) return `${a}-${b}:${fewest}..${most}`;
    return fewest === 2 ? `${a}=${b}` : `${a}-${b}${fewest > 2 ? `:${fewest}` : ""}`;
  }

  #set(move, column) {
    for (const change of move) this.marks[change[0]] = change[column];
    this.dispatchEvent(new CustomEvent("change", { detail: move.map(([index]) => this.puzzle.links[index]) }));
  }
}
