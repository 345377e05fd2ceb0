// Layouts that need no engine, so that a board can be played while it loads. A grid is read from its code.
// Any other board, such as a web, is known only if it is the site's own or was opened lately.

import build from "../../../build.js";
import { recallJson, rememberJson } from "../lib/storage.js";
import { gameInProgress } from "../saved/games.js";
import { gridLayout, marked } from "./grid-layout.js";

// Another build may lay a board out differently.
const EDITION = build.files["tutor.zip"].sha256;
// Storage is for games first.
const MOST_BYTES = 300_000;

const offered = new Map();

export const offerLayout = (layout) => offered.set(layout.code, layout);

export function knownLayout({ puzzle, marks = "" }) {
  const grid = typeof puzzle === "string" && gridLayout(puzzle);
  // All grids share the sizes and the key of their marks.
  const layout = grid ? { ...build.welcome, ...grid } : (offered.get(puzzle) ?? keptLayouts().find(({ code }) => code === puzzle));
  return layout && marked(layout, marks);
}

/** If the answer is such a layout, it is kept beside that of the game in progress. */
export async function keepLayout(answer) {
  const layout = answer.size < MOST_BYTES && JSON.parse(await answer.text());
  if (!layout.code || !layout.links || gridLayout(layout.code)) return;
  const other = keptLayouts().filter(({ code }) => code !== layout.code && code === gameInProgress()?.puzzle);
  rememberJson("layouts", { edition: EDITION, layouts: [layout, ...other] });
}

function keptLayouts() {
  const kept = recallJson("layouts");
  return kept?.edition === EDITION ? kept.layouts : [];
}
