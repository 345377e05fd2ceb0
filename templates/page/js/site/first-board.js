// Layouts that need no engine, so that a board can be played while it loads: a first visit's, and a saved game's.

import build from "../../../build.js";
import { recallJson, rememberJson } from "../lib/storage.js";
import { gameInProgress, sameMarks, savedGames } from "../saved/games.js";

// Another build may lay a board out differently.
const EDITION = build.files["tutor.zip"].sha256;
// Storage is for games first.
const MOST_BYTES = 300_000;
// As Game writes a mark.
const MARK = /^([A-Za-z]+?\d*)([-=x])([A-Za-z]+\d*)(?::(\d)(?:\.\.(\d))?)?$/;

export function knownLayout({ puzzle, marks = "" }) {
  const layout = [build.welcome, ...keptLayouts()].find(({ code }) => code === puzzle);
  // Marks that this page did not write are for the engine to check.
  const isOurs = !marks || savedGames().some((game) => game.puzzle === puzzle && sameMarks(game, { marks }));
  if (!layout || !isOurs) return null;
  const links = new Map(layout.links.map((link) => [`${link.a} ${link.b}`, { ...link, mark: null }]));
  for (const written of marks.split(",").filter(Boolean)) {
    const [, a, sign, b, fewest, most] = MARK.exec(written) ?? [];
    const link = links.get(`${a} ${b}`);
    if (!link) return null;
    link.mark = sign === "x" ? [0, 0] : [Number(fewest ?? (sign === "=" ? 2 : 1)), Number(most ?? layout.cap)];
  }
  return { ...layout, links: [...links.values()] };
}

/** If the answer is a layout, it is kept beside that of the game in progress. */
export async function keepLayout(answer) {
  const layout = answer.size < MOST_BYTES && JSON.parse(await answer.text());
  if (!layout.code || !layout.links) return;
  const other = keptLayouts().filter(({ code }) => code !== layout.code && code === gameInProgress()?.puzzle);
  rememberJson("layouts", { edition: EDITION, layouts: [layout, ...other] });
}

function keptLayouts() {
  const kept = recallJson("layouts");
  return kept?.edition === EDITION ? kept.layouts : [];
}
