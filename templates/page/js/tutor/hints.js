// The Hint button, which climbs the four levels, and "Check my work".

import { compareButton } from "../picture/comparing.js";
import { button, byId, onPress } from "../lib/dom.js";
import { report } from "../lib/notices.js";
import { Work } from "../lib/work.js";

const TOP = 4;
// For each status that has more to tell: the heading at each level, and what the button offers next.
const LADDERS = {
  hint: {
    headings: ["Where to look", "Which idea", "The reasoning", "The move"],
    next: ["Which idea?", "Why?", "Show the move", "Make the move"],
  },
  mistake: {
    headings: ["Something is wrong", "Roughly where", "What went wrong", "What to take back"],
    next: ["Where?", "Why?", "Show the fix", "Take it back"],
  },
};
// A drill's rule is known, so its second level is only a reminder.
const DRILL = { headings: LADDERS.hint.headings.with(1, "What to look for"), next: LADDERS.hint.next.with(0, "More") };
const HEADINGS = { ambiguous: "Your choice", impossible: "No solution", stopped: "No hint" };

export class Hints {
  #work = new Work();
  #given = null;
  #game;
  #tutor;
  #go;
  #subject;

  /** `subject` gives the game or the drill, which has `askHint` and `noteHint`. */
  constructor(game, tutor, go, subject) {
    this.#game = game;
    this.#tutor = tutor;
    this.#go = go;
    this.#subject = subject;
    onPress(byId("hint"), () => this.#climb().catch(report));
    onPress(byId("check"), () => this.#check().catch(report));
  }

  /** Drops any hint that is on its way. */
  stop() {
    this.#work.renew();
  }

  clear() {
    this.stop();
    this.#hold(null);
  }

  /** Shows the hint again after a visit to another view, if there is one. */
  resume() {
    if (this.#given) this.#tell(this.#given);
    return Boolean(this.#given);
  }

  get #ladder() {
    return this.#given && (this.#game.drill ? DRILL : LADDERS[this.#given.status]);
  }

  async #climb() {
    const level = this.#ladder ? this.#given.level + 1 : 1;
    if (level > TOP) return this.#apply(this.#given);
    const subject = this.#subject();
    const given = await this.#work.run("Looking for a hint…", (signal) => subject.askHint(level, signal));
    subject.noteHint(given);
    this.#tell(given);
  }

  async #check() {
    const answer = await this.#work.run("Checking your work…", (signal) => this.#subject().askCheck(signal));
    if (answer.status !== "sound") return this.#tell({ ...answer, level: 1 });
    this.#hold(null);
    const text = this.#game.marks.some(Boolean) ? "No mistakes so far." : "Nothing is marked yet.";
    this.#tutor.tell({ tone: "good", heading: "All is well", text });
  }

  #apply({ draw, wrong, keep = [] }) {
    const game = this.#game;
    game.playLinks([...keep, ...draw], game.drill ? game.ownLinks() : wrong);
    // The marks may have stood there already.
    if (this.#given) this.#dismiss();
  }

  #dismiss() {
    this.clear();
    this.#go.resume();
  }

  #tell(given) {
    const { status, level, text, parts, doubtful, rule, panels, chapters } = given;
    // The ending says more than a hint would.
    if (status === "solved") return this.#dismiss();
    this.#hold(given);
    const ladder = this.#ladder;
    const hasLesson = status === "hint" && rule && !this.#game.drill;
    const mayBeMisread = status === "mistake" && doubtful;
    this.#tutor.tell({
      tone: ["mistake", "impossible"].includes(status) ? "bad" : "hint",
      heading: mayBeMisread ? "A mistake, or a misreading" : ladder ? ladder.headings[level - 1] : HEADINGS[status],
      aside: ladder && `${level} of ${TOP}`,
      text,
      parts,
      panels,
      // The step that matters is the last, and so is its picture.
      opensAt: -1,
      offers: [
        chapters?.length > 0 && button("Step through it", () => this.#go.watchArgument(chapters)),
        ["mistake", "impossible"].includes(status) && !this.#game.drill && compareButton(this.#go.record),
        status === "impossible" && button("Show why", () => this.#go.watch(true, "1")),
        hasLesson && button(`Lesson: ${given.rule_name}`, () => this.#go.learn(rule)),
      ],
    });
  }

  #hold(given) {
    this.#given = given;
    const level = this.#ladder ? given.level : 0;
    byId("hint-label").textContent = this.#ladder?.next[level - 1] ?? "Hint";
    [...byId("pips").children].forEach((pip, index) => pip.classList.toggle("lit", index < level));
  }
}
