// How a player did at a site's own puzzles. A result outlives its game, and belongs to one site of a host.

import { recallAll, rememberJson } from "../lib/storage.js";

/**
 * @typedef {object} Result
 * @property {string} site its path
 * @property {string} key the puzzle's date, or in a collection its code
 * @property {string} puzzle
 * @property {string} level
 * @property {number} seconds
 * @property {number} hints
 * @property {boolean} isGivenUp
 * @property {boolean} isOnTime whether it counts toward a streak
 * @property {number} at when it ended
 * @property {number} zone the player's time zone then, in minutes behind UTC
 */

const PREFIX = "result.";
const TYPES = { site: "", key: "", puzzle: "", level: "", seconds: 0, hints: 0, isGivenUp: false, isOnTime: false, at: 0, zone: 0 };

// Stands in where the browser stores nothing, as in some frames.
/** @type {Result[]} */
const unsaved = [];

/** @param {any} value */
export const isResult = (value) => Object.entries(TYPES).every(([name, like]) => typeof value?.[name] === typeof like);

/** @returns {Result[]} */
export const savedResults = () => [...recallAll(PREFIX).filter(isResult), ...unsaved];

/** The first result at a puzzle stands, as by a second try the player knows the answer. @param {Result[]} results */
export function addResults(results) {
  const nameOf = (/** @type {Result} */ { site, key }) => `${PREFIX}${site} ${key}`;
  const saved = new Map(savedResults().map((result) => [nameOf(result), result]));
  for (const result of results) {
    const first = saved.get(nameOf(result));
    if (first?.puzzle === result.puzzle && first.at <= result.at) continue;
    if (!rememberJson(nameOf(result), result)) unsaved.push(result);
  }
}
