// Games, results and mastery as one file, to keep or to take to another browser.

import { course, mergeCourse } from "../learn/course.js";
import { addGame, isRecord, savedGames } from "./games.js";
import { addResults, isResult, savedResults } from "./results.js";

const KIND = "hashi-tutor-games";
const FORMAT = 1;
// Several times what a browser can store.
const MOST_BYTES = 50 * 2 ** 20;

/** @typedef {(value: any) => boolean} Test */

/** @type {(test: Test) => Test} */
const listOf = (test) => (value) => Array.isArray(value) && value.every(test);
/** @type {(test: Test) => Test} */
const tableOf = (test) => (value) => value?.constructor === Object && Object.values(value).every(test);
/** Any field may be absent. @type {(tests: Record<string, Test>) => Test} */
const fields = (tests) => (value) =>
  value?.constructor === Object && Object.keys(tests).every((name) => value[name] === undefined || tests[name](value[name]));

/** @type {Test} */
const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
/** @type {Test} */
const isText = (value) => typeof value === "string";
/** @type {Test} */
const isMark = (mark) => mark === null || (listOf(isCount)(mark) && mark.length === 2);
const isHistory = listOf(listOf((change) => isCount(change?.[0]) && isMark(change[1]) && isMark(change[2])));
const isGame = fields({
  played: isCount,
  seconds: isCount,
  title: isText,
  level: (level) => level === null || isText(level),
  progress: listOf(isCount),
  done: isHistory,
  undone: isHistory,
  doubts: listOf(listOf(isText)),
  picture: fields({ id: isText, mends: Array.isArray, doubts: Array.isArray, draft: fields({ islands: Array.isArray, bridges: Array.isArray }) }),
  slot: (slot) => [slot?.site, slot?.key, slot?.level, slot?.name].every((text) => isText(text) && text) && isCount(slot.number),
  help: fields({ hints: isCount, rules: tableOf(isCount) }),
});
const isCourse = fields({ drills: tableOf(isCount), needed: tableOf(Boolean), won: tableOf(Boolean) });

export function exported() {
  const { drills, needed, won } = course();
  const content = { kind: KIND, format: FORMAT, games: savedGames(), results: savedResults(), mastery: { drills, needed, won } };
  return new Blob([JSON.stringify(content)], { type: "application/json" });
}

/**
 * Adds the file's games and mastery to those that are here. Gives how many games were new, and how many found no room.
 * @param {Blob} file
 */
export async function merge(file) {
  const content = file.size <= MOST_BYTES && (await new Response(file).json().catch(() => null));
  if (content?.kind !== KIND) throw new Error("This is not a file that Export wrote, or it is cut short. Nothing was changed.");
  if (content.format > FORMAT) throw new Error("This file is from a later version of the tutor. Nothing was changed.");
  const { games, results = [], mastery } = content;
  if (!listOf((game) => isRecord(game) && isGame(game))(games) || !listOf(isResult)(results) || !isCourse(mastery)) {
    throw new Error("This file is damaged. Nothing was changed.");
  }
  mergeCourse({ drills: {}, needed: {}, won: {}, ...mastery });
  addResults(results);
  const before = savedGames().length;
  const refused = games.map(addGame).filter((/** @type {unknown} */ kept) => !kept).length;
  return { added: savedGames().length - before, refused };
}
