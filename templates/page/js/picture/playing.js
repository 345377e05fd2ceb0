// From a reading to the game: a new one, or the one that the picture goes on with.

import { doubting } from "../saved/games.js";
import { keepPicture } from "../saved/pictures.js";
import { CROSS, keyOf, originOf } from "./reading.js";

/**
 * @typedef {number[]} Cell
 * @typedef {import("../play/game.js").Game} Game
 * @typedef {{ a: string, b: string, index: number }} Link
 * @typedef {{ at: Cell[] }} Doubt
 */

/**
 * What the picture changes is one move, which Undo takes back.
 * @param {any} reading
 * @param {Game} game
 * @param {import("../play/navigator.js").Navigator} go
 */
export async function playOn(reading, game, go) {
  const { record, layout } = reading;
  const facts = factsOf(reading);
  if (record) {
    await go.reopen(record);
    const oldCrosses = crossesOfLastPicture(reading);
    if (layout.code !== record.puzzle) await go.openMended(layout.code, undefined, renaming(reading, game));
    game.play(changes(reading, game, oldCrosses));
    go.note(facts);
  } else {
    go.begin(layout, facts);
  }
  await keepPicture(reading.sheet);
}

/** What the game's record keeps. @param {any} reading */
function factsOf({ sheet, draft, mends, cells, layout, open, warnings, verdict }) {
  const names = new Map(Object.entries(cells).map(([name, cell]) => [String(cell), name]));
  // A cell that was read as water has no name, and an island there could change anything.
  const named = (/** @type {Doubt} */ { at }) => (at.every((cell) => names.has(String(cell))) ? at.map((cell) => names.get(String(cell))) : []);
  const left = [...open, ...warnings].map((doubt) => ({ ...doubt, names: named(doubt) }));
  const doubts = [...left.map((doubt) => doubt.names), ...(verdict === "unique" ? [] : [[]])];
  return { picture: { id: sheet.id, puzzle: layout.code, draft, mends, doubts: left }, ...doubting(doubts), isBegun: true };
}

/** An island that is added or removed at the top or the left gives the others new names. @param {any} reading @param {Game} game */
function renaming({ cells, origin }, game) {
  const names = new Map(Object.entries(cells).map(([name, cell]) => [String(cell), name]));
  /** @type {any} */
  const { islands, pitch } = game.puzzle;
  const cellOf = (/** @type {any} */ { x, y }) => [x, y].map((length, axis) => Math.round(length / pitch) + origin[axis]);
  return new Map(islands.map((/** @type {any} */ island) => [island.at, names.get(String(cellOf(island)))]));
}

/** The places that the game's last picture had crossed out. @param {any} reading */
function crossesOfLastPicture({ record: { picture }, origin }) {
  const from = originOf(picture.draft);
  const here = (/** @type {Cell} */ cell) => cell.map((line, axis) => line - from[axis] + origin[axis]);
  /** @type {[Cell, Cell, number][]} */
  const links = picture.draft.bridges;
  return links.filter(([, , count]) => count === CROSS).map(([a, b]) => keyOf([a, b].map(here)));
}

/**
 * Of a game's own picture, only the links that have just been mended. A later picture gives every bridge,
 * and leaves the crosses and limits that were marked here.
 * @param {any} reading
 * @param {Game} game
 * @param {string[]} oldCrosses
 */
function changes(reading, game, oldCrosses) {
  /** @type {{ links: Link[], cap: number }} */
  const { links, cap } = /** @type {any} */ (game.puzzle);
  /** @type {[Cell, Cell, number][] | undefined} */
  const played = reading.played;
  const before = new Map(played?.map(([a, b, count]) => [keyOf([a, b]), count]));
  return links.flatMap((link) => {
    const place = [reading.cells[link.a], reading.cells[link.b]];
    const [key, count] = [keyOf(place), reading.valueAt(place)];
    const isKept = played ? count === (before.get(key) ?? 0) : count === game.bridges(link) && !oldCrosses.includes(key);
    return isKept ? [] : [[link, count === CROSS ? [0, 0] : [count, cap]]];
  });
}
