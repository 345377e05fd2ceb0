// What the tutor says unasked: nothing, until every number is met.

import { button, byId } from "../lib/dom.js";
import { report } from "../lib/notices.js";
import { Latest, ask } from "../lib/transport.js";

export class Ending {
  #latest = new Latest();
  #game;
  #board;
  #tutor;
  #go;

  constructor(game, board, tutor, go) {
    this.#game = game;
    this.#board = board;
    this.#tutor = tutor;
    this.#go = go;
  }

  clear() {
    this.#latest.renew();
    byId("sea").classList.remove("solved");
  }

  /** Shows the player's own position, and asks the server about it if it may be the end. */
  look() {
    const game = this.#game;
    const { islands, nouns } = game.puzzle;
    const isFresh = !game.marks.some(Boolean);
    this.#tutor.tell({
      tone: "idle",
      text: isFresh
        ? `Tap between two ${nouns.island}s to add a ${nouns.bridge}, or drag from one to the other.`
        : "Stuck? A hint starts with where to look, and tells more only if you ask.",
      offers: [isFresh && button("How to play", () => this.#go.learn("basics"))],
    });
    if (islands.every((island) => island.number === null || game.count(island) === island.number)) {
      ask("hints/ending", game.question(), this.#latest.renew()).then((answer) => this.#tell(answer), report);
    }
  }

  #tell({ status, text, panels }) {
    if (status === "apart") this.#tutor.tell({ tone: "bad", heading: "Not quite", text, panels });
    if (status !== "solved") return;
    const another = button("Another puzzle", () => byId("new").click(), { class: "primary" });
    this.#tutor.tell({ tone: "good", heading: "Well done!", text, offers: [another] });
    // A wave runs across the board, reaching each island in turn.
    const faces = [...this.#board.faces];
    const depths = faces.map(([{ x, y }]) => x + y);
    const [low, high] = [Math.min(...depths), Math.max(...depths)];
    faces.forEach(([, face], index) => face.style.setProperty("--turn", (depths[index] - low) / (high - low + 1)));
    byId("sea").classList.add("solved");
  }
}
