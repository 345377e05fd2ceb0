// Going from one view or puzzle to another, with the address kept in step.

import { readAddress, writeAddress } from "./address.js";
import { Hints } from "../tutor/hints.js";
import { button, byId } from "../lib/dom.js";
import { Ending } from "./ending.js";
import { Learn } from "../tutor/learn.js";
import { TutorPanel } from "../tutor/tutor-panel.js";
import { report, toast } from "../lib/notices.js";
import { Latest, ask, wasDropped } from "../lib/transport.js";
import { argument, walkthrough } from "../tutor/stories.js";
import { showVerdict } from "./verdict.js";
import { Watch } from "../tutor/watch.js";

// What a first visit opens with.
const WELCOME = "7x7m2:2a2a5a4g5a4a1a3g4a4a2a2g3a1a3a3";

export class Navigator {
  #opening = new Latest();
  // Set while one journey makes several changes, so that the address is written once, at its end.
  #isTravelling = false;
  // Where a walkthrough was left for a lesson.
  #bookmark = null;
  #game;
  #tutor;
  #hints;
  #ending;
  #watch;
  #learn;

  constructor(game, board) {
    this.#game = game;
    this.#tutor = new TutorPanel(game, board);
    this.#hints = new Hints(game, this.#tutor, this);
    this.#ending = new Ending(game, board, this.#tutor, this);
    this.#watch = new Watch(game, this.#tutor, this);
    this.#learn = new Learn(this);
    game.addEventListener("open", () => showVerdict(game.puzzle, this));
    game.addEventListener("change", () => {
      this.#hints.clear();
      this.play();
    });
    byId("to-play").onclick = () => game.puzzle && this.play();
    byId("to-watch").onclick = () => {
      if (this.#bookmark) this.#watchOn();
      else if (game.puzzle) this.#watchFrom(game.question(), game.scene());
    };
    byId("to-learn").onclick = () => this.learn("");
    addEventListener("popstate", () => this.followAddress());
  }

  async followAddress() {
    const { puzzle, marks, lesson, past } = readAddress();
    const signal = this.#opening.renew();
    const now = this.#game.puzzle && this.#game.question();
    // Only the view differs, so a hint or a walkthrough is still where it was left.
    if (now?.puzzle === puzzle && now.marks === marks) {
      return this.#travel(false, () => {
        if (lesson !== null) this.learn(lesson);
        else if (this.#bookmark) this.#watchOn();
        else this.play();
      });
    }
    // A link that was cut short may still hold the whole puzzle.
    const tries = [puzzle && { puzzle, marks }, puzzle && marks && { puzzle }, { puzzle: WELCOME }].filter(Boolean);
    for (const question of tries) {
      try {
        const layout = await ask("puzzles/position", question, signal);
        return this.#travel(false, () => {
          this.#game.open(layout, question === tries[0] ? past : null);
          if (lesson !== null) this.learn(lesson);
        });
      } catch (error) {
        if (wasDropped(error)) return;
        if (question === tries[0]) toast(`The position in this link cannot be opened. ${error.message}`);
      }
    }
  }

  /** Starts on a new puzzle. */
  begin(layout) {
    this.#opening.renew();
    scrollTo(0, 0);
    this.#travel(true, () => this.#game.open(layout));
  }

  drill(layout, rule) {
    this.begin(layout);
    this.#tutor.tell({
      tone: "hint",
      heading: `Practice: ${rule.name}`,
      text: "The next step on this board uses that rule. Find it and mark what follows, or ask for a hint, which leads on to a bridge.",
      offers: [button("Back to the lesson", () => this.learn(rule.id))],
    });
  }

  /** A corrected puzzle, with the player's work carried over. */
  mend(puzzle) {
    ask("puzzles/position", { ...this.#game.question(), puzzle }, this.#opening.renew()).then((layout) => this.begin(layout), report);
  }

  play() {
    this.#enter("play");
    if (!this.#hints.resume()) this.#ending.look();
  }

  /** Two solutions, in place of the player's position until they go back to it. */
  compare(text, panels) {
    this.#enter("play");
    this.#hints.clear();
    const offers = [button("Back to my position", () => this.play())];
    this.#tutor.tell({ heading: "Two solutions", text, panels, offers, locks: true });
  }

  watchBare() {
    this.#watchFrom({ puzzle: this.#game.puzzle.code }, {}, 1);
  }

  watchArgument(chapters) {
    this.#enter("watch");
    this.#watch.start(() => argument(chapters));
  }

  learn(topic) {
    const isSame = document.body.dataset.view === "learn" && topic === this.#learn.topic;
    // A lesson is a page of its own, from which Back returns.
    this.#travel(!isSame, () => {
      this.#enter("learn");
      this.#learn.show(topic);
    });
    scrollTo(0, 0);
  }

  /** A lesson's pictures are drawn in one theme. */
  repaint() {
    if (document.body.dataset.view === "learn") this.#learn.show();
  }

  #watchFrom(question, start, skip) {
    this.#enter("watch");
    this.#watch.start((signal) => walkthrough(question, start, signal), skip);
  }

  #watchOn() {
    const { story, number, index } = this.#bookmark;
    this.#enter("watch");
    this.#watch.start(() => story, number - story.first, index);
  }

  #enter(view) {
    this.#bookmark = view === "learn" ? (this.#watch.bookmark() ?? this.#bookmark) : null;
    this.#watch.stop();
    this.#learn.stop();
    this.#ending.clear();
    if (view !== "play") this.#hints.pause();
    document.body.dataset.view = view;
    for (const each of ["play", "watch", "learn"]) byId(`to-${each}`).ariaPressed = each === view;
    this.#record(false);
  }

  #travel(isNew, journey) {
    const was = this.#isTravelling;
    this.#isTravelling = true;
    try {
      journey();
    } finally {
      this.#isTravelling = was;
    }
    this.#record(isNew);
  }

  #record(isNew) {
    if (this.#isTravelling || !this.#game.puzzle) return;
    writeAddress(this.#game, document.body.dataset.view === "learn" ? this.#learn.topic : null, isNew);
  }
}
