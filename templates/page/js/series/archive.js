// The puzzles to pick from: a calendar of the days so far, or a collection's list.

import { button, byId, capital, fill, html, levelChip } from "../lib/dom.js";
import { Latest } from "../lib/transport.js";
import { savedGames } from "../saved/games.js";
import { dayOf, longDay, monthOf, weekday, weekdayName } from "./days.js";
import { SITE, isDaily, offered, slotOf, todays } from "./puzzles.js";
import { resultOf, results } from "./scores.js";
import { creditOf, dotted, nameOf, news, outcomeOf, sizeOf } from "./words.js";

/**
 * @typedef {{ slot: import("./puzzles.js").Slot, state: keyof SIGNS, words: string }} Item
 * @typedef {(number: number) => void} Pick
 */

const SIGNS = { solved: "✓", "given-up": "✕", begun: "…", fresh: "" };
const KEY = "✓\u00a0solved, and filled in if on its day · …\u00a0begun · ✕\u00a0given\u00a0up";

const latest = new Latest();

/** @param {Pick} pick */
export async function showArchive(pick) {
  const signal = latest.renew();
  const [heading, ...lines] = news(results().filter(({ isGivenUp }) => !isGivenUp).length);
  const number = todays();
  fill(
    byId("archive-news"),
    html("div", {}, html("h2", {}, heading), lines.map((line) => html("p", {}, line))),
    number && button("Today’s puzzle", () => pick(number), { class: "primary" }),
  );
  const list = await listed().then(
    (items) => (isDaily ? calendar(items, pick) : items.map((item) => row(item, pick))),
    (error) => html("div", { class: "failure" }, html("p", {}, error.message), button("Try again", () => showArchive(pick))),
  );
  if (!signal.aborted) fill(byId("archive-list"), list);
}

/** @returns {Promise<Item[]>} */
async function listed() {
  const slots = await Promise.all(Array.from({ length: offered() }, (_, index) => slotOf(index + 1)));
  const mine = results();
  const games = savedGames().filter((/** @type {any} */ { slot, marks }) => slot?.site === SITE && marks);
  const begun = new Set(games.map((/** @type {any} */ { slot }) => slot.key));
  return slots.map((slot) => {
    const result = resultOf(slot, mine);
    if (!result) return begun.has(slot.key) ? { slot, state: "begun", words: "Begun" } : { slot, state: "fresh", words: "" };
    return { slot, state: result.isGivenUp ? "given-up" : "solved", words: outcomeOf(result), isOnTime: result.isOnTime };
  });
}

/** @type {(item: Item, pick: Pick) => Element} */
function row({ slot, state, words }, pick) {
  const about = dotted([sizeOf(slot), creditOf(slot), words]);
  const parts = [html("b", {}, nameOf(slot)), levelChip(slot.level), sign(state), html("small", {}, about)];
  return button(parts, () => pick(slot.number), { class: "game", "data-state": state });
}

/** The newest month first. @type {(items: Item[], pick: Pick) => unknown[]} */
function calendar(items, pick) {
  /** @type {Map<string, Item[]>} */
  const months = new Map();
  for (const item of items) {
    const month = monthOf(dayOf(item.slot.key));
    months.set(month, [...(months.get(month) ?? []), item]);
  }
  const sheets = [...months].reverse().map(([month, days]) => {
    const first = dayOf(days[0].slot.key);
    const names = Array.from({ length: 7 }, (_, n) => html("span", { "aria-hidden": "true" }, weekdayName(first - weekday(first) + n)));
    return html("section", { class: "month" }, html("h3", {}, month), names, days.map((item) => cell(item, pick)));
  });
  return [sheets, items.length > 0 && html("p", { class: "quiet key" }, KEY)];
}

/** @type {(item: Item & { isOnTime?: boolean }, pick: Pick) => Element} */
function cell({ slot, state, words, isOnTime }, pick) {
  const { key, level, number } = slot;
  const label = dotted([longDay(dayOf(key)), capital(level), words]);
  return button([html("b", {}, String(Number(key.slice(-2))), sign(state)), html("small", {}, capital(level))], () => pick(number), {
    class: isOnTime && "on-time",
    style: `grid-column: ${weekday(dayOf(key)) + 1}`,
    title: label,
    "aria-label": label,
    "aria-current": number === todays() && "date",
    "data-level": level,
    "data-state": state,
  });
}

/** @param {keyof SIGNS} state */
const sign = (state) => SIGNS[state] && html("i", { "aria-hidden": "true" }, SIGNS[state]);
