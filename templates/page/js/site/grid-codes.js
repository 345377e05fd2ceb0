// The short text that stands for a grid in a link, as `puzzle_code` writes it: a Bridges game ID where that can
// hold the puzzle, or else a puzz.link path, or else JSON. Anything else is for the engine to read or refuse.

/**
 * @typedef {{ column: number, row: number, number: number | null }} Island
 * @typedef {{ width: number, height: number, cap: number, islands: Island[] }} Grid with its islands in reading order
 * @typedef {{ water: string, numbers: string, unknown?: string }} Signs for runs of 1, 2… cells, and for 0, 1…
 */

export const MAX_SIDE = 200;
const GAME_ID = { water: "abcdefghijklmnopqrstuvwxyz", numbers: " 123456789ABCDEFG" };
const PUZZ_LINK = { water: "ghijklmnopqrstuvwxyz", numbers: "012345678", unknown: "." };

/**
 * The grid with the `code` that the tutor knows it by, or null.
 * @param {string} text
 */
export function readGrid(text) {
  const id = /^([1-9]\d*)x([1-9]\d*)m([1-4]):(\w+)$/.exec(text);
  const path = /^hashi\/([1-9]\d*)\/([1-9]\d*)\/([\w.]+)$/.exec(text);
  let grid;
  if (id) grid = unpacked(Number(id[1]), Number(id[2]), Number(id[3]), id[4], GAME_ID);
  else if (path) grid = unpacked(Number(path[1]), Number(path[2]), 2, path[3], PUZZ_LINK);
  else grid = fromJson(text);
  if (!grid?.islands.length || Math.max(grid.width, grid.height) > MAX_SIDE) return null;
  if (grid.islands.some(({ number }) => number !== null && (number < 0 || number > 4 * grid.cap))) return null;
  const code = codeOf(grid);
  return id || path || code === text ? { ...grid, code } : null;
}

/** @type {(column: number) => string} */
export const columnName = (column) =>
  (column < 26 ? "" : columnName(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

/** @param {{ column: number, row: number }} cell */
export const nameOf = ({ column, row }) => `${columnName(column)}${row + 1}`;

/** @param {Island[]} islands */
export function haveTouching(islands) {
  const cells = new Set(islands.map(({ column, row }) => `${column} ${row}`));
  return islands.some(({ column, row }) => cells.has(`${column + 1} ${row}`) || cells.has(`${column} ${row + 1}`));
}

/** @type {(index: number, width: number) => { column: number, row: number }} */
const cellAt = (index, width) => ({ column: index % width, row: Math.floor(index / width) });

/** @type {(width: number, height: number, cap: number, cells: string, signs: Signs) => Grid | null} */
function unpacked(width, height, cap, cells, { water, numbers, unknown }) {
  const islands = [];
  let index = 0;
  for (const sign of cells) {
    const number = sign === unknown ? null : numbers.indexOf(sign);
    if (!water.includes(sign)) islands.push({ ...cellAt(index, width), number });
    index += water.indexOf(sign) + 1 || 1;
  }
  return index === width * height ? { width, height, cap, islands } : null;
}

/**
 * It picks out what it can. `readGrid` then sees that this accounts for all of the text.
 * @param {string} text
 * @returns {Grid}
 */
function fromJson(text) {
  const [, ...sizes] = /"width":(\d\d?),"height":(\d\d?),"max_bridges":([1-4])/.exec(text) ?? [];
  const [width, height, cap] = sizes.map(Number);
  const numbers = new Map([...text.matchAll(/"at":"(\w+)","number":(\d+|null)/g)].map(([, at, number]) => [at, number]));
  const cells = Array.from({ length: width * height }, (_, index) => cellAt(index, width));
  const islands = cells.flatMap((cell) => {
    const number = numbers.get(nameOf(cell));
    return number ? { ...cell, number: number === "null" ? null : Number(number) } : [];
  });
  return { width, height, cap, islands };
}

/** @param {Grid} grid */
function codeOf(grid) {
  const { width, height, cap, islands } = grid;
  const isPlain = Math.min(width, height) > 2 && islands.length > 1 && islands.every(({ number }) => number);
  if (isPlain && !haveTouching(islands)) return `${width}x${height}m${cap}:${packed(grid, GAME_ID)}`;
  if (cap === 2) return `hashi/${width}/${height}/${packed(grid, PUZZ_LINK)}`;
  const named = islands.map((island) => ({ at: nameOf(island), number: island.number }));
  return JSON.stringify({ kind: "grid", width, height, max_bridges: cap, islands: named });
}

/** @type {(grid: Grid, signs: Signs) => string} */
function packed({ width, height, islands }, { water, numbers, unknown }) {
  const run = (/** @type {number} */ cells) =>
    water.slice(-1).repeat(Math.floor(cells / water.length)) + (water[(cells % water.length) - 1] ?? "");
  let [text, next] = ["", 0];
  for (const { column, row, number } of islands) {
    text += run(row * width + column - next) + (number === null ? unknown : numbers[number]);
    next = row * width + column + 1;
  }
  return text + run(width * height - next);
}
