// What kind of puzzle this is: its size, its verdict and its rating.

import { button, byId, fill, html, levelChip } from "../lib/dom.js";
import { Latest, ask, wasDropped } from "../lib/transport.js";

const latest = new Latest();

export async function showVerdict(puzzle, go) {
  const cap = puzzle.isWeb || puzzle.cap === 2 ? "" : `, up to ${puzzle.cap} a link`;
  const title = puzzle.isWeb ? `Web of ${puzzle.islands.length} knots` : `${puzzle.width} × ${puzzle.height}${cap}`;
  byId("title").textContent = title;
  fill(byId("grade"));
  fill(byId("verdict"), html("p", {}, "Checking the puzzle…"));
  try {
    tell(await ask("puzzles/verdict", { puzzle: puzzle.code }, latest.renew()), go);
  } catch (error) {
    if (!wasDropped(error)) fill(byId("verdict"), html("p", {}, error.message));
  }
}

function tell({ verdict, text, rating, rule_name: ruleName, panels, repairs }, go) {
  const flaw = { none: "No solution", multiple: "Several solutions" }[verdict];
  fill(byId("grade"), rating?.level && levelChip(rating.level), flaw && html("span", { class: "chip flaw" }, flaw));
  const rated = rating?.level && [
    ` Score ${rating.score.toFixed(2)}. Hardest rule: `,
    button(ruleName.toLowerCase(), () => go.learn(rating.hardest_rule), { class: "as-link" }),
    ".",
  ];
  const mend = ({ cap, at, number, code }) =>
    button(cap ? `Allow ${cap} a link` : `Change ${at} to ${number}`, () => go.mend(code));
  const offers = [
    verdict === "multiple" && button("Show two solutions", () => go.compare(text, panels)),
    verdict === "none" && button("Show why", () => go.watchBare()),
    repairs.map(mend),
  ];
  fill(
    byId("verdict"),
    html("p", {}, text, rated, rating?.stopped && " Time ran out before it was rated."),
    html("div", { class: "row" }, offers),
  );
}
