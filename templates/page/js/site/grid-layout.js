// A grid's layout from its link, as the engine would give it, so that play need not wait for the engine.
// What is not written as the tutor writes it gives null.

import { MAX_SIDE, columnName, haveTouching, nameOf, readGrid } from "./grid-codes.js";

/**
 * @typedef {import("./grid-codes.js").Island} Cell
 * @typedef {{ a: string, b: string, mark?: number[] | null }} Link
 */

const MARK = /^(\w+?\d|Hub)(?:([=x])(\w+)|-(\w+)(?::(\d)(?:\.\.(\d))?)?)$/;

/**
 * All of a layout that depends on the puzzle, with no marks.
 * @param {string} text
 */
export function gridLayout(text) {
  const grid = readGrid(text);
  if (!grid) return null;
  const { islands, ...facts } = grid;
  // Touching islands need water between them, and wide bridges need it beside them.
  const pitch = haveTouching(islands) ? 1.55 : grid.cap > 2 ? 1.35 : 1;
  const pairs = neighbours(islands);
  const crossings = crossingsOf(pairs);
  return {
    ...facts,
    kind: "grid",
    pitch,
    columns: Array.from({ length: grid.width }, (_, column) => columnName(column)),
    islands: islands.map((it) => ({ at: nameOf(it), number: it.number, x: it.column * pitch, y: it.row * pitch, given: 0 })),
    links: pairs.map((pair, index) => {
      const [[a, b], crosses] = [pair.map(nameOf), crossings[index]];
      return { a, b, crosses, seat: seat(waterBetween(pair).length + 1, crosses.length > 0) };
    }),
  };
}

/**
 * The layout with these marks and no others.
 * @param {{ cap: number, links: Link[] }} layout
 * @param {string} marks
 */
export function marked(layout, marks) {
  /** @type {Map<string, Link>} */
  const links = new Map(layout.links.map((link) => [`${link.a} ${link.b}`, { ...link, mark: null }]));
  for (const written of marks.split(/[, ]/).filter(Boolean)) {
    const [, a, sign, plain, counted, low = sign ? "2" : "1", high = layout.cap] = MARK.exec(written) ?? [];
    const link = links.get(`${a} ${plain ?? counted}`);
    const [fewest, most] = sign === "x" ? [0, 0] : [Number(low), Number(high)];
    if (!link || link.mark || fewest > most || most > layout.cap || most - fewest === layout.cap) return null;
    link.mark = [fewest, most];
  }
  return { ...layout, links: [...links.values()] };
}

/**
 * The pairs that a bridge could join, upper or left end first. Saved moves name a link by its place in this list,
 * so it has the engine's order: reading order, once the board is in its standard orientation.
 * @param {Cell[]} cells
 */
function neighbours(cells) {
  const places = standardOrientation(cells);
  /** @type {(axis: number) => Map<Cell, Cell>} */
  const nextAlong = (axis) => {
    const line = places.toSorted((a, b) => a.key[1 - axis] - b.key[1 - axis] || a.key[axis] - b.key[axis]);
    const isFollowed = (/** @type {number} */ n) => line[n + 1]?.key[1 - axis] === line[n].key[1 - axis];
    return new Map(line.flatMap(({ cell }, n) => (isFollowed(n) ? [[cell, line[n + 1].cell]] : [])));
  };
  const nexts = [nextAlong(0), nextAlong(1)];
  return places
    .toSorted((a, b) => a.key[1] - b.key[1] || a.key[0] - b.key[0])
    .flatMap(({ cell }) => nexts.flatMap((next) => next.get(cell) ?? []).map((other) => [cell, other]))
    .map((pair) => pair.sort((a, b) => a.row - b.row || a.column - b.column));
}

/**
 * Each cell with its x, y and number in the least of the board's eight turns and mirror images.
 * @param {Cell[]} cells
 */
function standardOrientation(cells) {
  /** @type {(a: number[], b: number[]) => number} */
  const compare = (a, b) => a.map((value, n) => value - b[n]).find(Boolean) ?? 0;
  /** @type {(values: number[]) => number[][]} */
  const bothWays = (values) => {
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return [values.map((value) => value - least), values.map((value) => most - value)];
  };
  return bothWays(cells.map((cell) => cell.column))
    .flatMap((xs) => bothWays(cells.map((cell) => cell.row)).flatMap((ys) => [[xs, ys], [ys, xs]]))
    .map(([xs, ys]) => cells.map((cell, n) => ({ cell, key: [xs[n], ys[n], cell.number ?? -1] })))
    .map((places) => places.sort((a, b) => compare(a.key, b.key)))
    .reduce((least, next) => (compare(next.flatMap(({ key }) => key), least.flatMap(({ key }) => key)) < 0 ? next : least));
}

/**
 * For each pair, the indices of those that cross it.
 * @param {Cell[][]} pairs
 */
function crossingsOf(pairs) {
  const passing = new Map();
  const crossings = pairs.map(() => /** @type {number[]} */ ([]));
  pairs.forEach((pair, index) => {
    for (const water of waterBetween(pair)) {
      if (passing.has(water)) {
        crossings[index].push(passing.get(water));
        crossings[passing.get(water)].push(index);
      }
      passing.set(water, index);
    }
  });
  return crossings;
}

/** @param {Cell[]} pair */
function waterBetween([a, b]) {
  const step = a.row === b.row ? 1 : MAX_SIDE;
  const length = b.column - a.column + b.row - a.row - 1;
  return Array.from({ length }, (_, n) => a.row * MAX_SIDE + a.column + (n + 1) * step);
}

/**
 * Where along a link its cross or tag sits: near the middle, and on the border of two cells, where no other passes.
 * @param {number} length in cells
 * @param {boolean} isCrossed
 */
function seat(length, isCrossed) {
  if (length % 2 || (length === 2 && !isCrossed)) return 0.5;
  return Math.max(0.655, length / 2 - 0.5) / length;
}
