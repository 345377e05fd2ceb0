// What the page says of one of the site's puzzles, and of how the player did.

import { capital, counted, withArticle } from "../lib/dom.js";
import { timeShown } from "../play/timer.js";
import { HOME } from "../site/offline.js";
import { dayOf, longDay, shortDay } from "./days.js";
import { count, dayFor, isDaily, offered, todays } from "./puzzles.js";
import { byMerit, canCount, streak, toBeat } from "./scores.js";

/**
 * @typedef {import("../saved/results.js").Result} Result
 * @typedef {import("./puzzles.js").Slot} Slot
 */

/** @param {unknown[]} parts */
export const dotted = (parts) => parts.filter(Boolean).join(" · ");

/** @param {Slot} slot */
export const nameOf = ({ key, number }) => (isDaily ? shortDay(dayOf(key)) : `Puzzle ${number}`);

/** @param {Slot} slot */
export const sizeOf = ({ size }) => size?.join(" × ") ?? "Web";

/** @param {Slot} slot */
export const creditOf = ({ title, author }) => [title, author && `by ${author}`].filter(Boolean).join(" ");

export const streakWords = (days = streak()) => (days ? `${days}-day streak` : "");

/** @param {Result} result */
const hintsOf = ({ hints }) => (hints ? counted(hints, "hint") : "no hints");

/** @param {Result} result */
const timeOf = ({ seconds, hints }) => timeShown(seconds) + (hints ? " with hints" : "");

/** @param {Result} result */
export const outcomeOf = (result) =>
  result.isGivenUp ? "Given up" : dotted(["Solved", timeShown(result.seconds), hintsOf(result)]);

/** The line under the puzzle's name. @type {(slot: Slot, result?: Result) => string} */
export function standing(slot, result) {
  const best = !result && timeShown() && toBeat(slot);
  const parts = [isDaily && `No. ${slot.number}`, sizeOf(slot), result?.isGivenUp && "Given up", streakWords()];
  return dotted([...parts, best && `Time to beat ${timeOf(best)}`]);
}

/** @param {Slot} slot */
export const costOfGivingUp = (slot) =>
  `You can then watch it solved, step by step. It will not count as solved${canCount(slot) && streak() ? ", and your streak will end" : ""}. A solve with hints does count.`;

/** @type {(slot: Slot, result: Result) => string} */
export function review(slot, result) {
  const lines = [
    result.isGivenUp ? "You gave this one up, so it does not count." : `Solved with ${hintsOf(result)}.`,
    !result.isGivenUp && timeShown() && againstBest(result, toBeat(slot)),
    result.isOnTime && streak() && `Your streak is ${counted(streak(), "day")}.`,
    isDaily && !result.isOnTime && !result.isGivenUp && "Only a puzzle solved on its own day adds to a streak.",
    slot.number === todays() && (slot.number < count ? "The next puzzle comes tomorrow." : "That was the last puzzle for now."),
  ];
  return lines.filter(Boolean).join(" ") + (slot.ruleName ? `\nThe hardest rule was “${slot.ruleName.toLowerCase()}”.` : "");
}

/** @type {(result: Result, best?: Result) => string} */
function againstBest(result, best) {
  if (!best) return "";
  const kind = `${withArticle(result.level)} puzzle`;
  if (byMerit(result, best) >= 0) return `Your best for ${kind}${result.hints && !best.hints ? " without hints" : ""} is ${timeOf(best)}.`;
  return best.hints && !result.hints
    ? `That is your first time without hints on ${kind}.`
    : `That beats ${timeOf(best)}, your best for ${kind}.`;
}

/** It holds no bridge and no rule, and its link opens the bare puzzle. @type {(slot: Slot, result: Result) => string} */
export function shareLine({ number, key, level }, result) {
  const parts = [`${document.title} #${number}`, capital(level), timeShown(result.seconds), hintsOf(result)];
  const link = `${HOME}#${isDaily ? `day=${key}` : `n=${number}`}`;
  return `${dotted([...parts, number === todays() && streakWords()])} ${link}`;
}

/** What heads the archive. @param {number} solved */
export function news(solved) {
  const tally = dotted([streakWords(), `${solved} of ${offered()} solved`]);
  if (!isDaily) return ["Pick a puzzle", tally];
  if (!offered()) return ["No puzzle yet", `The first comes on ${longDay(dayFor(1))}.`];
  if (todays()) return ["A puzzle a day", tally];
  return ["The puzzles have run out", `The last was on ${longDay(dayFor(count))}. They can all still be played.`, tally];
}
