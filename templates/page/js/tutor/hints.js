// The Hint button, which climbs the four levels, and "Check my work".

import { button, byId, html, whileBusy } from "../lib/dom.js";
import { report } from "../lib/notices.js";
import { Latest, ask } from "../lib/transport.js";

const TOP = 4;
// For each status that has more to tell: the heading at each level, and what the button offers next.
const LADDERS = {
  hint: {
    headings: ["Where to look", "Which rule", "The reasoning", "The move"],
    next: ["Which rule?", "Why?", "Show the move", "Make the move"],
  },
  mistake: {
    headings: ["Something is wrong", "Roughly where", "What went wrong", "What to take back"],
    next: ["Where?", "Why?", "Show the fix", "Take it back"],
  },
};
const HEADINGS = { solved: "Solved", ambiguous: "Your choice", impossible: "No solution", stopped: "No hint" };

export class Hints {
  #latest = new Latest();
  #given = null;
  #game;
  #tutor;
  #go;

  constructor(game, tutor, go) {
    this.#game = game;
    this.#tutor = tutor;
    this.#go = go;
    byId("hint").onclick = () => whileBusy(byId("hint"), () => this.#climb().catch(report));
    byId("check").onclick = () => whileBusy(byId("check"), () => this.#check().catch(report));
  }

  /** Drops any hint that is on its way. */
  pause() {
    this.#latest.renew();
  }

  clear() {
    this.pause();
    this.#hold(null);
  }

  /** Shows the hint again after a visit to another view, if there is one. */
  resume() {
    if (this.#given) this.#tell(this.#given);
    return Boolean(this.#given);
  }

  async #climb() {
    const given = this.#given?.status in LADDERS ? this.#given : null;
    if (given?.level === TOP) return this.#apply(given);
    const level = (given?.level ?? 0) + 1;
    this.#tell(await ask("hints/advice", { ...this.#game.question(), level }, this.#latest.renew()));
  }

  async #check() {
    const answer = await ask("hints/soundness", this.#game.question(), this.#latest.renew());
    if (answer.status !== "sound") return this.#tell({ ...answer, level: 1 });
    this.#hold(null);
    const text = this.#game.marks.some(Boolean) ? "No mistakes so far." : "Nothing is marked yet.";
    this.#tutor.tell({ tone: "good", heading: "All is well", text });
  }

  #apply({ draw, wrong }) {
    const { puzzle } = this.#game;
    this.#game.play([
      ...wrong.map((link) => [puzzle.link(link), null]),
      ...draw.map((link) => [puzzle.link(link), [link.min, link.max]]),
    ]);
  }

  #tell(given) {
    const { status, level, text, leads, rule, panels, chapters } = given;
    const ladder = LADDERS[status];
    this.#hold(given);
    this.#tutor.tell({
      tone: { mistake: "bad", impossible: "bad", solved: "good" }[status] ?? "hint",
      heading: ladder ? [ladder.headings[level - 1], html("small", {}, `${level} of ${TOP}`)] : HEADINGS[status],
      text,
      leads,
      panels,
      opensAt: level === TOP ? -1 : 0,
      offers: [
        chapters?.length > 0 && button("Step through it", () => this.#go.watchArgument(chapters)),
        status === "impossible" && button("Show why", () => this.#go.watchBare()),
        status === "hint" && rule && button(`Lesson: ${given.rule_name}`, () => this.#go.learn(rule)),
      ],
    });
  }

  #hold(given) {
    this.#given = given;
    const ladder = LADDERS[given?.status];
    const level = ladder ? given.level : 0;
    const isPlural = level === TOP && given.wrong.length > 1;
    byId("hint-label").textContent = isPlural ? "Take them back" : (ladder?.next[level - 1] ?? "Hint");
    [...byId("pips").children].forEach((pip, index) => pip.classList.toggle("lit", index < level));
  }
}
