// What the tutor says unasked: nothing, until a group is sealed off or every number is met.

import { levelToPlay, noteWin } from "../learn/course.js";
import { ladder } from "../learn/ladder.js";
import { button, byId, counted, listed, withArticle } from "../lib/dom.js";
import { report } from "../lib/notices.js";
import { Latest, ask } from "../lib/transport.js";
import { isEmbedded } from "./address.js";
import { timeShown } from "./timer.js";

const DRILLS_OFFERED = 3;

export class Ending {
  #latest = new Latest();
  #game;
  #board;
  #tutor;
  #go;
  #current;
  #series;

  constructor(game, board, tutor, go, current, series) {
    this.#game = game;
    this.#board = board;
    this.#tutor = tutor;
    this.#go = go;
    this.#current = current;
    this.#series = series;
  }

  stop() {
    this.#latest.renew();
    byId("sea").classList.remove("solved");
  }

  /** Shows the player's own position, and asks the tutor about it if it may be the end. */
  look() {
    const game = this.#game;
    if (this.#series?.slot && game.isSolved()) return this.#conclude();
    const { nouns } = game.puzzle;
    const isFresh = !game.marks.some(Boolean);
    const sealed = game.meetsEveryNumber() ? [] : game.sealedGroups().flat();
    if (sealed.length) {
      const text = `The ${sealed.length} ringed ${nouns.island}s are finished, but sealed off from the rest.`;
      return this.#tutor.tell({ tone: "warning", text });
    }
    this.#tutor.tell({
      tone: "idle",
      text: isFresh
        ? `Tap between two ${nouns.island}s to add a ${nouns.bridge}, or tap one and then the other.`
        : "Stuck? A hint starts with where to look, and tells more only if you ask.",
      offers: [isFresh && button("How to play", () => this.#go.learn("basics"), { class: "as-link" })],
    });
    if (game.meetsEveryNumber()) this.#judge(this.#latest.renew()).catch(report);
  }

  async #judge(signal) {
    const rules = await ladder();
    const { status, text, panels } = await ask("hints/ending", this.#game.question(), signal);
    if (status === "apart") this.#tutor.tell({ tone: "bad", heading: "Not quite", text, panels });
    if (status !== "solved") return;
    this.#review(text, rules);
    this.#celebrate();
  }

  /** The site's own puzzle ends at once, and its drills follow when the engine can name them. */
  #conclude() {
    const [signal, { rules }] = [this.#latest.renew(), this.#current.help];
    this.#noteWin();
    this.#series.conclude();
    this.#celebrate();
    if (isEmbedded || !Object.keys(rules).length) return;
    ladder().then((all) => signal.aborted || byId("offers").append(...this.#drills(this.#needed(all))), report);
  }

  #noteWin() {
    const { help, record } = this.#current;
    const isUnaided = !help.hints && !help.isCorrected && !help.isWatched;
    if (record.isBegun && !record.isSolved) noteWin(record.level, Object.keys(help.rules), isUnaided);
    this.#current.amend({ isSolved: true });
    return isUnaided;
  }

  #needed(rules) {
    return rules.filter((rule) => this.#current.help.rules[rule.id]).reverse();
  }

  #drills(needed) {
    return needed.slice(0, DRILLS_OFFERED).map((rule) => button(`Practise: ${rule.name}`, () => this.#go.practise(rule.id)));
  }

  /** Says which hints were needed, and offers their drills and the next puzzle. */
  #review(solved, rules) {
    const { help, record } = this.#current;
    const needed = this.#needed(rules);
    const isUnaided = this.#noteWin();
    const level = levelToPlay(rules);
    const times = ({ id, name }) => name.toLowerCase() + (help.rules[id] > 1 ? ` (${help.rules[id]} times)` : "");
    const lines = [
      isUnaided && record.isBegun && "You needed no hints.",
      help.hints && `You took ${counted(help.hints, "hint")}.`,
      needed.length && `You were shown ${listed(needed.map(times))}.`,
      help.isCorrected && "You had help finding a mistake.",
      help.isWatched && "You looked at the walkthrough.",
    ];
    const offers = [
      button(`Play ${withArticle(level)} puzzle`, () => this.#go.make(level), { class: "primary" }),
      button("Choose another", () => (this.#series ? this.#go.archive() : byId("new").click())),
      this.#drills(needed),
    ];
    const text = `${solved}\n${lines.filter(Boolean).join(" ")}`.trim();
    this.#tutor.tell({ tone: "good", heading: "Well done!", aside: timeShown(record.seconds), text, offers });
  }

  #celebrate() {
    // A wave runs across the board, reaching each island in turn.
    const faces = [...this.#board.faces];
    const depths = faces.map(([{ x, y }]) => x + y);
    const [low, high] = [Math.min(...depths), Math.max(...depths)];
    faces.forEach(([, face], index) => face.style.setProperty("--turn", (depths[index] - low) / (high - low + 1)));
    byId("sea").classList.add("solved");
  }
}
