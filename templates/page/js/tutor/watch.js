// Stepping through a story, forward and back, and through a what-if link by link.

import { button, byId, fill, html, levelChip, whileBusy } from "../lib/dom.js";
import { report } from "../lib/notices.js";
import { Latest, download, wasDropped } from "../lib/transport.js";

export class Watch {
  #loading = new Latest();
  #story = null;
  #place = { story: null, number: 0, index: 0, frames: [] };
  // Presses are taken in order, so that none is lost while a batch is on its way.
  #queue = Promise.resolve();
  #scrubbedTo = 0;
  #game;
  #tutor;
  #go;

  constructor(game, tutor, go) {
    this.#game = game;
    this.#tutor = tutor;
    this.#go = go;
    byId("next").onclick = () => this.#later(() => this.#move(1));
    byId("back").onclick = () => this.#later(() => this.#move(-1));
    byId("first").onclick = () => this.#later(() => this.#open(this.#story.first, 0));
    byId("last").onclick = () => this.#later(() => this.#open(this.#story.last, -1));
    byId("scrub").oninput = () => {
      const number = (this.#scrubbedTo = byId("scrub").valueAsNumber);
      this.#later(() => number === this.#scrubbedTo && this.#open(number, 0));
    };
    byId("play-on").onclick = () => this.#later(() => this.#playOn());
    byId("download").onclick = () => whileBusy(byId("download"), () => this.#save().catch(report));
  }

  /** `load` takes a signal and gives the story. It opens `skip` chapters in, at frame `index`. */
  async start(load, skip = 0, index = 0) {
    const signal = this.stop();
    this.#tutor.tell({ tone: "idle", text: "Working it out…" });
    try {
      const story = (this.#story = await load(signal));
      Object.assign(byId("scrub"), { min: story.first, max: story.last, disabled: false });
      // A bar for each stop of the slider. The start and the ending have no level, and stay blank.
      const bars = story.levels.map((level) => html("i", { "data-level": level ?? "contradiction" }));
      fill(byId("levels"), story.first ? bars : [html("i"), bars, html("i")]);
      byId("takeaway").hidden = !story.question;
      this.#later(() => this.#open(story.first + skip, index));
    } catch (error) {
      if (!wasDropped(error)) this.#tutor.tell({ tone: "bad", heading: "No walkthrough", text: error.message });
    }
  }

  /** The place on show, if there is one. */
  bookmark() {
    return this.#story && this.#place.story === this.#story ? this.#place : null;
  }

  stop() {
    this.#story = null;
    byId("scrub").disabled = byId("takeaway").hidden = true;
    fill(byId("levels"));
    this.#limit(true, true);
    return this.#loading.renew();
  }

  #later(action) {
    const story = this.#story;
    this.#queue = this.#queue.then(() => story && story === this.#story && action()).catch(report);
  }

  async #move(way) {
    const { number, index, frames } = this.#place;
    const { first, last } = this.#story;
    if (frames[index + way]) await this.#open(number, index + way);
    else if (number + way >= first && number + way <= last) await this.#open(number + way, way > 0 ? 0 : -1);
  }

  /** An index of -1 is the chapter's last frame. */
  async #open(number, wanted) {
    const story = this.#story;
    const frames = await story.chapter(number);
    if (story !== this.#story) return;
    const index = wanted < 0 ? frames.length - 1 : wanted;
    this.#place = { story, number, index, frames };
    const { label, heading, level, rule, within = [], text, panels, opens_at: opensAt } = frames[index];
    const isLast = index === frames.length - 1;
    const place = label && `Step ${label}${within.length ? "" : ` of ${story.levels.length}`}`;
    byId("scrub").value = number;
    byId("scrub").ariaValueText = place ?? heading;
    this.#limit(number === story.first && !index, number === story.last && isLast);
    this.#tutor.tell({
      tone: isLast ? "plain" : "supposed",
      heading: [heading, level && levelChip(level), place && html("small", {}, place)],
      preface: within.map((supposition) => html("p", { class: "supposition" }, supposition)),
      text,
      panels,
      opensAt,
      offers: [
        !isLast && button("Skip to the outcome", () => this.#later(() => this.#open(number, -1))),
        rule && button("Lesson", () => this.#go.learn(rule), { "aria-label": `Lesson: ${heading}` }),
        !story.question && button("Back to the puzzle", () => this.#go.play()),
      ],
    });
  }

  /** The buttons are only marked as spent, since one that is disabled would drop the keyboard's focus. */
  #limit(atStart, atEnd) {
    byId("first").ariaDisabled = byId("back").ariaDisabled = atStart;
    byId("last").ariaDisabled = byId("next").ariaDisabled = atEnd;
  }

  /** Copies what is settled in this picture to the player's board, as one move. */
  #playOn() {
    const { frames, index } = this.#place;
    const { puzzle, marks } = this.#game;
    const { panels, within } = frames[index];
    const spans = new Map((panels.at(-1).spans ?? []).map((span) => [puzzle.link(span), span]));
    // Inside a what-if, even a new mark rests on the supposition.
    const standings = within?.length ? ["known"] : ["known", "new"];
    const settled = (link) => {
      const span = spans.get(link) ?? {};
      const count = standings.reduce((sum, standing) => sum + (span[standing] ?? 0), 0);
      if (count) return [count, puzzle.cap];
      const isRuledOut = span.limit === 0 && standings.includes(span.limit_standing ?? "known");
      return isRuledOut || marks[link.index]?.[1] === 0 ? [0, 0] : null;
    };
    this.#go.play();
    this.#game.play(puzzle.links.map((link) => [link, settled(link)]));
  }

  async #save() {
    const href = URL.createObjectURL(await download("lessons/article", this.#story.question));
    html("a", { href, download: "hashi-walkthrough.zip" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
