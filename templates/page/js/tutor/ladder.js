// The server's list of rules, fetched once.

import { ask } from "../lib/transport.js";

let rules;

/** Each level with its rules, easiest first. */
export async function ladder() {
  rules ??= await ask("puzzles/rules");
  const levels = new Set(rules.map((rule) => rule.level));
  return [...levels].map((level) => [level, rules.filter((rule) => rule.level === level)]);
}
