// The position in words, for screen readers and the count under the board.

import { farEnd } from "./indexed-puzzle.js";
import { byId, capital } from "../lib/dom.js";
import { speak } from "../lib/notices.js";

export const describeLink = (game, link) => `${link.a} to ${link.b}: ${state(game, link)}.`;

export function keepLabels(game, board) {
  game.addEventListener("change", ({ detail: changed }) => {
    const { islands } = game.puzzle;
    for (const island of changed ? changed.flatMap((link) => link.ends) : islands) {
      board.faces.get(island).setAttribute("aria-label", describeIsland(game, island));
    }
    byId("progress").textContent = `${game.progress().join(" of ")} finished`;
    if (changed?.length > 4) speak(`${changed.length} links changed.`);
    else if (changed) speak(changed.map((link) => describeLink(game, link)).join(" "));
  });
}

function describeIsland(game, island) {
  const { at, number, links } = island;
  const count = game.count(island);
  const remark = count === number ? ", finished" : number !== null && count > number ? ", too many" : "";
  const ways = links.map((link) => `${capital(state(game, link))} to ${farEnd(link, island).at}.`);
  return [`${at}, number ${number ?? "unknown"}, has ${count}${remark}.`, ...ways].join(" ");
}

function state(game, link) {
  if (game.isCrossed(link)) return "ruled out";
  const [count, most] = game.bounds(link);
  const limit = most < game.puzzle.cap ? `, at most ${most}` : "";
  return `${count || "no"} ${game.puzzle.nouns.bridge}${count > 1 ? "s" : ""}${limit}`;
}
