// The site's own puzzles, which are numbered from 1 and fetched a few at a time.

import { offerLayout } from "../site/first-board.js";
import { HOME, reloadIfStale } from "../site/offline.js";
import { dateOf, dayOf, today } from "./days.js";

/**
 * What a game's record keeps of its place in the series.
 * @typedef {object} Slot
 * @property {string} site
 * @property {string} key its date, or in a collection its code, which a new order leaves alone
 * @property {number} number
 * @property {string} code
 * @property {string} level
 * @property {number[]} [size] a web has none
 * @property {string} [title]
 * @property {string} [author]
 * @property {string} [rule] the hardest
 * @property {string} [ruleName]
 * @property {number} [zone] the player's time zone, if they opened it on its own day
 */

/** @type {{ count: number, batch: number, start?: string, excused?: number[] }} */
const outline = JSON.parse(document.getElementById("series")?.textContent ?? "");

export const SITE = new URL(HOME).pathname;
export const { count } = outline;
export const isDaily = Boolean(outline.start);

const eve = dayOf(outline.start ?? "") - 1;
/** @param {number} number */
export const dayFor = (number) => eve + number;
/** @param {number} day */
export const numberFor = (day) => day - eve;
export const excusedDays = new Set(outline.excused?.map(dayFor));

/** How many are out. */
export const offered = () => (isDaily ? Math.max(0, Math.min(count, numberFor(today()))) : count);

/** The number of today's puzzle, if it has one. */
export const todays = () => (isDaily && offered() > 0 && numberFor(today()) <= count ? offered() : null);

/** @type {Map<string, any>} */
const files = new Map();

/** @param {string} name */
async function file(name) {
  try {
    // A new build may have added to it.
    if (!files.has(name)) files.set(name, fetch(`${HOME}puzzles/${name}.json`, { cache: "no-cache" }).then((it) => it.json()));
    return await files.get(name);
  } catch {
    files.delete(name);
    reloadIfStale();
    throw new Error("The puzzle could not be loaded. Check your connection, and try again.");
  }
}

/** @param {number} number @returns {Promise<Slot>} */
export async function slotOf(number) {
  const place = (number - 1) % outline.batch;
  const entry = (await file(`from-${number - place}`))[place];
  if (!entry) throw new Error("The site has changed. Reload the page.");
  return { ...entry, site: SITE, number, key: isDaily ? dateOf(dayFor(number)) : entry.code };
}

/** So that a web, like a grid, need not wait for the engine. @param {Slot} slot */
export async function fetchLayout({ size, number }) {
  if (!size) offerLayout(await file(`web-${number}`));
}
