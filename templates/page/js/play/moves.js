// The player's moves: the chosen tool, and what it does to a link.

import { byId, capital } from "../lib/dom.js";
import { toast } from "../lib/notices.js";

export class Moves {
  #game;
  #board;
  tool = "bridge";

  constructor(game, board) {
    this.#game = game;
    this.#board = board;
    for (const tool of ["bridge", "cross"]) byId(`tool-${tool}`).onclick = () => this.take(tool);
    byId("undo").onclick = () => game.undo();
    byId("redo").onclick = () => game.redo();
    byId("clear").onclick = () => game.play(game.puzzle.links.map((link) => [link, null]));
    game.addEventListener("open", () => {
      byId("tool-name").textContent = capital(game.puzzle.nouns.bridge);
      this.take("bridge");
    });
    game.addEventListener("change", () => {
      byId("undo").disabled = !game.done.length;
      byId("redo").disabled = !game.undone.length;
      byId("clear").disabled = !game.marks.some(Boolean);
    });
  }

  /** The board shows a walkthrough in other views, or a solution, and is then not to be played on. */
  get isFree() {
    return Boolean(this.#game.puzzle) && document.body.dataset.view === "play" && !this.#board.isLocked;
  }

  /** Says why a tap did nothing. */
  excuse() {
    if (this.#board.isLocked) toast("This is a solution. Press “Back to my position” to play.");
    else if (document.body.dataset.view === "watch") toast("This is the walkthrough. Press “Play” to make a move.");
  }

  take(tool) {
    this.tool = tool;
    for (const each of ["bridge", "cross"]) byId(`tool-${each}`).ariaPressed = each === tool;
  }

  use(link, tool = this.tool) {
    const game = this.#game;
    if (tool === "cross") return game.play([[link, game.isCrossed(link) ? null : [0, 0]]]);
    const { cap, links } = game.puzzle;
    const count = (game.bridges(link) + 1) % (cap + 1);
    const blockers = link.crosses.map((index) => links[index]).filter((other) => game.bridges(other));
    if (!game.bridges(link) && blockers.length) {
      this.#board.refuse(link, blockers);
      return toast(`That would cross the bridge between ${blockers[0].a} and ${blockers[0].b}.`);
    }
    // A position may come with "at most this many", which stands until the player builds past it.
    const most = game.marks[link.index]?.[1] ?? cap;
    game.play([[link, count ? [count, count <= most ? most : cap] : null]]);
  }
}
