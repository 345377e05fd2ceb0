// Playing by keyboard. The focus is on one island, which may aim at one of its links.

import { describeLink } from "../board/labels.js";
import { listed } from "../lib/dom.js";
import { speak } from "../lib/notices.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function followKeys(game, board, moves) {
  let aimed = null;

  function aim(link) {
    aimed = link;
    board.aim(link);
    if (link) speak(describeLink(game, link));
  }

  function light(group) {
    board.light(group);
    speak(`This group holds ${listed(group.islands.map(({ at }) => at))}.`);
  }

  /** Whether the key meant anything here. */
  function press({ key, shiftKey }, island) {
    const { puzzle } = game;
    const { islands } = puzzle;
    const moveTo = (other) => board.faces.get(other)?.focus({ preventScroll: true });
    const places = { PageDown: islands.indexOf(island) + 1, PageUp: islands.indexOf(island) - 1, Home: 0, End: -1 };
    if (key in ARROWS && shiftKey) {
      const link = puzzle.linkToward(island, ...ARROWS[key], 46);
      if (link) moves.use(link);
      else speak("No neighbour lies that way.");
    } else if (key in ARROWS) moveTo(puzzle.islandToward(island, ...ARROWS[key]));
    else if (key in places) moveTo(islands.at(places[key] % islands.length));
    else if (key === "Enter" && aimed) moves.use(aimed);
    else if (key === " " || key === "Enter") aim(island.links[(island.links.indexOf(aimed) + 1) % island.links.length]);
    else if (key.toLowerCase() === "x" && aimed) moves.use(aimed, "cross");
    else if (key.toLowerCase() === "m" && aimed && puzzle.cap > 1) moves.use(aimed, "limit");
    else if (key.toLowerCase() === "g") light(game.group(island));
    else if (key === "Escape" && aimed) aim(null);
    else return false;
    return true;
  }

  board.element.onkeydown = (event) => {
    const island = game.puzzle?.island.get(event.target.dataset.at);
    if (!island || !moves.isFree || event.ctrlKey || event.metaKey || event.altKey) return;
    // A key that is held down may travel, but makes no second move.
    const isHeld = event.repeat && (event.shiftKey || /^(Enter|x|m)$/.test(event.key));
    if (isHeld || press(event, island)) event.preventDefault();
  };
  // On the parent, as Chromium makes any SVG element with a focus listener a tab stop.
  board.element.parentElement.addEventListener("focusin", ({ target }) => {
    if (!target.dataset.at) return;
    // One tab stop for the whole board, at the island last visited.
    board.element.querySelector('[tabindex="0"]').tabIndex = -1;
    target.tabIndex = 0;
    if (target.matches(":focus-visible")) board.zoom.slideTo([game.puzzle.island.get(target.dataset.at)]);
  });
  board.element.parentElement.addEventListener("focusout", () => {
    if (aimed) aim(null);
    if (!board.selected) board.light();
  });
  game.addEventListener("open", () => (aimed = null));
}
