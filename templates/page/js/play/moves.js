// The player's moves: the chosen tool, and what it does to a link.

import { byId, capital } from "../lib/dom.js";
import { toast } from "../lib/notices.js";

const TOOLS = ["bridge", "cross", "limit"];

export class Moves {
  #game;
  #board;
  tool = "bridge";

  constructor(game, board) {
    this.#game = game;
    this.#board = board;
    for (const tool of TOOLS) byId(`tool-${tool}`).onclick = () => this.take(tool);
    byId("undo").onclick = () => board.bring(game.undo());
    byId("redo").onclick = () => board.bring(game.redo());
    byId("clear").onclick = () => game.clear();
    game.addEventListener("open", () => {
      byId("tool-name").textContent = capital(game.puzzle.nouns.bridge);
      // Where a link holds one bridge, the only limit is a cross.
      byId("tool-limit").hidden = game.puzzle.cap === 1;
      this.take(game.drill?.tool ?? "bridge");
    });
    game.addEventListener("change", () => {
      byId("undo").disabled = !game.done.length;
      byId("redo").disabled = !game.undone.length;
      byId("clear").disabled = !game.ownLinks().length;
    });
  }

  /** The board shows a walkthrough in other views, or a solution, and is then not to be played on. */
  get isFree() {
    return ["play", "drill"].includes(document.body.dataset.view) && !this.#board.isLocked;
  }

  /** Says why a tap did nothing. */
  excuse() {
    if (this.#board.isLocked) toast("This is a solution. Press “Back to my position” to play.");
    else if (document.body.dataset.view === "watch") toast("This is the walkthrough. Press “Play” to make a move.");
  }

  take(tool) {
    this.tool = tool;
    for (const each of TOOLS) byId(`tool-${each}`).ariaPressed = each === tool;
  }

  /** Whether a player could well mean to use the tool here. */
  suits(link, tool) {
    const game = this.#game;
    const [fewest, most] = game.given(link);
    if (fewest === most) return false;
    if (tool === "cross") return !game.bridges(link);
    if (game.bridges(link)) return true;
    return !game.isCrossed(link) && !game.blockers(link).length && !link.ends.some((end) => game.isFull(end));
  }

  use(link, tool = this.tool) {
    const game = this.#game;
    const blockers = game.blockers(link);
    if (tool === "bridge" && !game.bridges(link) && blockers.length) {
      this.#board.refuse(link, blockers);
      return toast(`That would cross the bridge between ${blockers[0].a} and ${blockers[0].b}.`);
    }
    const [now, given] = [game.bounds(link), game.given(link)];
    const next = NEXT[tool](now, given);
    if (String(next) !== String(now) && next[0] >= given[0]) game.play([[link, next]]);
    else if (game.drill) toast("The drill gives that mark, so it stays.");
    else toast("That link is full. Take a bridge off before you limit it.");
  }
}

// What each tool makes of a link's [fewest, most], which never leave the range that was given.
const NEXT = {
  // A limit stands until the player builds past it.
  bridge: ([fewest, most], [floor, ceiling]) =>
    fewest < ceiling ? [fewest + 1, fewest < most ? most : ceiling] : [floor, ceiling],
  cross: ([, most], given) => (most ? [0, 0] : given),
  limit: ([fewest, most], [, ceiling]) => [fewest, most > Math.max(1, fewest) ? most - 1 : ceiling],
};
