// The tutor's list of rules, easiest first, fetched once.

import { ask } from "../lib/transport.js";

let rules;

export const ladder = async () => (rules ??= await ask("puzzles/rules"));

/** Each level with its rules. */
export const byLevel = (rules) =>
  [...new Set(rules.map((rule) => rule.level))].map((level) => [level, rules.filter((rule) => rule.level === level)]);
