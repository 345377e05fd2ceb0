// What kind of puzzle this is: its size, its verdict and its rating.

import { compareButton } from "../picture/comparing.js";
import { button, byId, fill, html, levelChip, listed } from "../lib/dom.js";
import { Latest, ask, wasDropped } from "../lib/transport.js";

// As many as the verdict's words name. The rest are folded away.
const REPAIRS_SHOWN = 3;

const latest = new Latest();
let last = {};

export const dropVerdict = () => latest.renew();

export async function showVerdict(puzzle, go, current) {
  const { code, title } = puzzle;
  const signal = latest.renew();
  byId("title").textContent = title;
  fill(byId("grade"));
  fill(byId("verdict"), html("p", {}, "Checking the puzzle…"));
  try {
    if (last.code !== code) last = { code, answer: await ask("puzzles/verdict", { puzzle: code }, signal) };
    current.amend({ level: last.answer.rating?.level });
    tell(last.answer, go);
  } catch (error) {
    const retry = button("Try again", () => showVerdict(puzzle, go, current), { class: "as-link" });
    if (!wasDropped(error)) fill(byId("verdict"), html("p", {}, error.message, " ", retry));
  }
}

function tell({ verdict, text, rating, rule_name: ruleName, panels, repairs }, go) {
  const flaw = { none: "No solution", multiple: "Several solutions" }[verdict];
  fill(byId("grade"), rating?.level && levelChip(rating.level), flaw && html("span", { class: "chip flaw" }, flaw));
  const rated = rating?.level && [
    // Rounded down, as in an article, so that it never reads as the next level.
    ` Score ${(Math.floor(rating.score * 100) / 100).toFixed(2)}. Hardest rule: `,
    spoiler(button(ruleName.toLowerCase(), () => go.learn(rating.hardest_rule), { class: "as-link" })),
    ".",
  ];
  const mends = repairs.map(({ code, level, ...repair }) =>
    button([repairWords(repair), level && levelChip(level)], () => go.mend(code)),
  );
  const more = mends.slice(REPAIRS_SHOWN);
  const folded = [html("summary", {}, `${more.length} more to try`), html("div", { class: "row" }, more)];
  const offers = [
    compareButton(go.record),
    verdict === "multiple" && button("Show two solutions", () => go.compare(text, panels)),
    verdict === "none" && button("Show why", () => go.watch(true, "1")),
    mends.slice(0, REPAIRS_SHOWN),
  ];
  fill(
    byId("verdict"),
    html("p", {}, text, rated, rating?.stopped && " Time ran out before it was rated."),
    html("div", { class: "row" }, offers),
    more.length > 0 && html("details", {}, folded),
  );
}

/** The rule would tell the player what to look for. It is hidden until they ask, or the board is solved. */
function spoiler(rule) {
  const show = () => {
    both.replaceWith(rule);
    rule.focus();
  };
  const offer = button("show", show, { class: "as-link", "aria-label": "Show the hardest rule" });
  const both = html("span", { class: "spoiler" }, offer, rule);
  return both;
}

function repairWords({ cap, changes }) {
  if (cap) return `Allow ${cap} a link`;
  return `Change ${listed(changes.map(({ at, number }) => `${at} to ${number}`))}`;
}
