// What the player has mastered, and what to learn or play next.

import { html } from "../lib/dom.js";
import { recallJson, rememberJson } from "../lib/storage.js";

/** A rule is mastered after this many drills with no wrong mark and no look at the reasoning. */
export const MASTERY = 3;
// Puzzles of the last level are too rare to suggest.
const PLAYED = ["easy", "medium", "tricky", "hard", "expert"];
const SPENT_KEPT = 200;

// Stands in where the browser stores nothing.
let unsaved = {};

/**
 * `drills` counts unaided drills by rule. `needed` holds rules that took a hint, and `won` levels that took none.
 * `spent` names the latest drills that can count no more: they have counted, gone wrong, or been given away.
 */
export const course = () => ({ drills: {}, needed: {}, won: {}, spent: [], ...(recallJson("course") ?? unsaved) });

function change(edit) {
  edit((unsaved = course()));
  rememberJson("course", unsaved);
}

export const drillsDone = (rule) => Math.min(MASTERY, course().drills[rule] ?? 0);

export const isMastered = (rule) => drillsDone(rule) === MASTERY;

export function noteDrill(rule) {
  change(({ drills, needed }) => {
    drills[rule] = (drills[rule] ?? 0) + 1;
    delete needed[rule];
  });
}

const nameOf = ({ rule, start }) => `${rule.id} ${start.puzzle}`;

export const isSpent = (drill) => course().spent.includes(nameOf(drill));

export function setSpent(drill, isSo) {
  change((mine) => {
    const others = mine.spent.filter((name) => name !== nameOf(drill));
    mine.spent = isSo ? [...others, nameOf(drill)].slice(-SPENT_KEPT) : others;
  });
}

/** Takes in the mastery from another browser. Nothing goes down, and taking it in twice adds nothing. */
export function mergeCourse({ drills, needed, won }) {
  change((mine) => {
    for (const [rule, count] of Object.entries(drills)) mine.drills[rule] = Math.max(mine.drills[rule] ?? 0, count);
    Object.assign(mine.needed, needed);
    Object.assign(mine.won, won);
  });
}

export function noteWin(level, rules, isUnaided) {
  change(({ needed, won }) => {
    for (const rule of rules) needed[rule] = true;
    if (level && isUnaided) won[level] = true;
  });
}

/** A rule that took a hint comes first. Levels that were won unaided are left until last. */
export function ruleToLearn(rules) {
  const { needed, won } = course();
  const open = rules.filter((rule) => !isMastered(rule.id));
  const beyond = rules.slice(rules.findLastIndex((rule) => won[rule.level]) + 1);
  return rules.find((rule) => needed[rule.id]) ?? open.find((rule) => beyond.includes(rule)) ?? open[0];
}

/** The hardest level whose rules are mastered, or the one after the hardest that was won unaided. */
export function levelToPlay(rules) {
  const { won } = course();
  const isLearnt = (level) => rules.every((rule) => rule.level !== level || isMastered(rule.id));
  return PLAYED.findLast((level, index) => isLearnt(level) || won[level] || won[PLAYED[index - 1]]) ?? PLAYED[0];
}

/** A dot for each drill toward mastery. */
export function masteryDots(rule) {
  const done = drillsDone(rule);
  const label = done === MASTERY ? "Mastered" : `${done} of ${MASTERY} drills done unaided`;
  const dots = Array.from({ length: MASTERY }, (_, index) => html("i", { class: index < done && "lit" }));
  return html("span", { class: "dots", role: "img", "aria-label": label, title: label }, dots);
}
