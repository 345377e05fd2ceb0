// Stepping through a story, forward and back: picture by picture, and through a what-if link by link.

import { compareButton } from "../picture/comparing.js";
import { button, byId, html, levelChip, onPress, saveAs } from "../lib/dom.js";
import { report } from "../lib/notices.js";
import { ask, download, wasDropped } from "../lib/transport.js";
import { Work } from "../lib/work.js";
import { Timeline } from "./timeline.js";

const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

export class Watch {
  #loading = new Work();
  #saving = new Work();
  #timeline = new Timeline((number) => this.#later(() => number === this.#timeline.wanted && this.#open(number)));
  #story = null;
  // The chapter, the frame in it and the picture in that, as the address has them.
  #step = "";
  // The same for the last walkthrough, and which position that was of.
  #left = {};
  #place = null;
  // Presses are taken in order, so that none is lost while a batch is on its way.
  #queue = Promise.resolve();
  #game;
  #tutor;
  #go;
  #current;

  constructor(game, tutor, go, current) {
    this.#game = game;
    this.#tutor = tutor;
    this.#go = go;
    this.#current = current;
    byId("next").onclick = () => this.#later(() => this.#move(1));
    byId("back").onclick = () => this.#later(() => this.#move(-1));
    byId("first").onclick = () => this.#later(() => this.#open(this.#story.first));
    byId("last").onclick = () => this.#later(() => this.#open(this.#story.last, Infinity));
    byId("play-on").onclick = () => this.#later(() => this.#playOn());
    onPress(byId("download"), () => this.#save().catch(report));
  }

  /** With no `step`, a walkthrough of the same position goes on from where it was left. */
  async start(story, step) {
    this.stop();
    this.#story = story;
    this.#step = step ?? (this.#left.position === JSON.stringify(story.question) ? this.#left.step : null) ?? "0";
    this.#tutor.tell({ tone: "idle", text: "Working it out…" });
    const loading = this.#loading.run("Solving the puzzle…", story.load);
    this.#queue = loading.catch(() => {});
    try {
      Object.assign(story, await loading);
      this.#timeline.show(story);
      byId("takeaway").hidden = !story.question;
      byId("play-on").hidden = !story.isSound;
      const place = this.#step.split("-").map((part) => Math.trunc(part) || 0);
      await (this.#queue = this.#open(...place));
    } catch (error) {
      if (story !== this.#story) return;
      const offers = [button("Try again", () => this.start(story, this.#step))];
      const text = wasDropped(error) ? "It was cancelled." : error.message;
      this.#tutor.tell({ tone: "bad", heading: "No walkthrough", text, offers });
    }
  }

  stop() {
    this.#story = this.#place = null;
    byId("takeaway").hidden = true;
    this.#timeline.clear();
    this.#limit(true, true);
    this.#loading.renew();
  }

  /** A hint's argument has no address, as it is made from the hint. */
  address() {
    const { question, isBare } = this.#story ?? {};
    return question && { step: this.#step, ...(isBare ? { start: "empty" } : question) };
  }

  #later(action) {
    const story = this.#story;
    const run = () => story === this.#story && this.#place && action();
    this.#queue = this.#queue.then(run, () => {}).catch(report);
  }

  async #move(way) {
    const { number, index, picture, frames } = this.#place;
    const { first, last } = this.#story;
    const end = way > 0 ? 0 : Infinity;
    if (pictures(frames[index]).includes(picture + way)) await this.#open(number, index, picture + way);
    else if (frames[index + way]) await this.#open(number, index + way, end);
    else if (number + way >= first && number + way <= last) await this.#open(number + way, end, end);
  }

  /** Each number is brought within its range. */
  async #open(chapter, frame = 0, wanted = 0) {
    const story = this.#story;
    const number = clamp(chapter, story.first, story.last);
    const frames = await story.chapter(number);
    if (story !== this.#story) return;
    const index = clamp(frame, 0, frames.length - 1);
    const { label, heading, level, rule, within = [], text, panels } = frames[index];
    const isLast = index === frames.length - 1;
    const isWarning = story.isMistaken && !number;
    const place = label && `Step ${label}${within.length ? "" : ` of ${story.levels.length}`}`;
    const warnings = story.isMistaken && number ? ["This follows from your marks, and one of them is wrong."] : [];
    // From a player's position, the first steps mostly cross out what they can see for themselves.
    const nextBridge = (story.draws?.indexOf(true, number) ?? -1) + 1;
    const skip = (words, ...to) => button(`Skip to ${words}`, () => this.#later(() => this.#open(...to)));
    this.#timeline.point(number, place ?? heading);
    if (number && story.question) this.#current.noteHelp({ isWatched: true });
    this.#tutor.tell({
      tone: isWarning ? "bad" : isLast ? "plain" : "supposed",
      heading: [heading, level && levelChip(level)],
      aside: place,
      preface: [...warnings, ...within].map((supposition) => html("p", { class: "supposition" }, supposition)),
      text,
      panels,
      opensAt: clamp(wanted, pictures(frames[index])[0], panels.length - 1),
      onPicture: (picture) => this.#arrive({ number, index, picture, frames }),
      offers: [
        isWarning && button("Find the mistake", () => this.#findMistake(), { class: "primary" }),
        isWarning && compareButton(this.#go.record),
        isWarning && button("Watch from the empty board", () => this.#go.watch(true)),
        !isLast && skip("the outcome", number, Infinity),
        isLast && !isWarning && nextBridge > number + 1 && skip("the next bridge", nextBridge),
        rule && button("Lesson", () => this.#go.learn(rule), { "aria-label": `Lesson: ${heading}` }),
        !story.question && button("Back to the puzzle", () => this.#go.resume()),
      ],
    });
  }

  #arrive(place) {
    const { number, index, picture } = (this.#place = place);
    const { first, last, question } = this.#story;
    this.#step = [number, index, picture].join("-").replace(/(-0)+$/, "");
    if (question) this.#left = { position: JSON.stringify(question), step: this.#step };
    this.#limit(number === first && !index && !picture, number === last && isConcluded(place));
    this.#go.keepAddress();
  }

  /** The buttons are only marked as spent, since one that is disabled would drop the keyboard's focus. */
  #limit(atStart, atEnd) {
    byId("first").ariaDisabled = byId("back").ariaDisabled = atStart;
    byId("last").ariaDisabled = byId("next").ariaDisabled = atEnd;
  }

  #findMistake() {
    this.#go.play();
    byId("check").click();
  }

  /** Copies what is settled at this point to the player's board, as one move. Nothing in a what-if is. */
  async #playOn() {
    const [story, { number, picture }] = [this.#story, this.#place];
    const taken = Math.max(0, isConcluded(this.#place) ? number : number - 1);
    const point = number === story.last ? { taken: number, solution: picture } : { taken };
    const links = await ask("playback/position", { ...story.question, ...point });
    if (story !== this.#story) return;
    this.#go.play();
    this.#game.playLinks(links, this.#game.puzzle.links);
  }

  async #save() {
    const request = (signal) => download("articles/article", this.#story.question, signal);
    saveAs("hashi-walkthrough.zip", await this.#saving.run("Writing the article…", request));
  }
}

/** The pictures that Next goes through. A frame that opens on a later one has shown the others already. */
const pictures = ({ panels, opens_at: opensAt = 0 }) => [...panels.keys()].slice(opensAt);

const isConcluded = ({ frames, index, picture }) =>
  index === frames.length - 1 && picture >= frames[index].panels.length - 1;
