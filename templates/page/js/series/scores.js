// A player's record at this site: their streak, and their best times.

import { addResults, savedResults } from "../saved/results.js";
import { dayAt, dayOf, today, zoneNow } from "./days.js";
import { SITE, count, dayFor, excusedDays, isDaily } from "./puzzles.js";

/**
 * @typedef {import("../saved/results.js").Result} Result
 * @typedef {import("./puzzles.js").Slot} Slot
 */

// A puzzle that was opened on its day may be finished this long after midnight.
const GRACE_MS = 4 * 3_600_000;

export const results = () => savedResults().filter(({ site }) => site === SITE);

/** @param {Slot} slot */
export const resultOf = ({ key, code }, among = results()) => among.find((it) => it.key === key && it.puzzle === code);

/** Newest first. */
const daysWon = () =>
  results()
    .filter(({ isOnTime }) => isOnTime)
    .sort((a, b) => dayOf(b.key) - dayOf(a.key));

/** @type {(slot: Slot, play: { seconds: number, hints: number, isGivenUp: boolean }) => Result} */
export function noteResult(slot, play) {
  const { site, key, code, level } = slot;
  const isOnTime = !play.isGivenUp && canCount(slot);
  const result = { site, key, puzzle: code, level, ...play, isOnTime, at: Date.now(), zone: zoneNow() };
  addResults([result]);
  return result;
}

/** Whether its day still lasts: here, where it was opened, or where the player last won. @param {Slot} slot */
export function canCount({ key, zone }) {
  const [now, [last]] = [Date.now(), daysWon()];
  const days = [today(), last && dayAt(now, last.zone), zone === undefined ? undefined : dayAt(now - GRACE_MS, zone)];
  return isDaily && days.some((day) => day !== undefined && day <= dayOf(key));
}

/**
 * How many days have been won with none missed since. A day is missed once it has also passed where the day
 * before was won, so a flight east skips none. A day that had no puzzle cannot be missed.
 */
export function streak() {
  const givenUp = new Set(results().flatMap(({ key, isGivenUp }) => (isGivenUp ? [dayOf(key)] : [])));
  let [length, day, time] = [0, Math.min(today(), dayFor(count + 1)), Date.now()];
  for (const won of daysWon()) {
    let due = dayOf(won.key) + 1;
    while (excusedDays.has(due)) due += 1;
    if (Math.min(day, dayAt(time, won.zone)) > due || (!length && givenUp.has(due))) break;
    [length, day, time] = [length + 1, dayOf(won.key), won.at];
  }
  return length;
}

/**
 * The best of the other results at its level. Hints can play a board faster than anyone, so any without comes first.
 * @param {Slot} slot
 * @returns {Result | undefined}
 */
export const toBeat = ({ key, level }) =>
  results()
    .filter((result) => result.level === level && result.key !== key && !result.isGivenUp)
    .sort(byMerit)[0];

/** @type {(a: Result, b: Result) => number} */
export const byMerit = (a, b) => Math.sign(a.hints) - Math.sign(b.hints) || a.seconds - b.seconds;
