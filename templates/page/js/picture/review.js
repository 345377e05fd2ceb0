// The dialog in which a reading is compared with its picture, and mended.

import { button, capital, fill, html, svg } from "../lib/dom.js";
import { Latest, wasDropped } from "../lib/transport.js";
import { boardBox, overlay, placeAt, placeBox } from "./overlay.js";
import { CROSS, keyOf } from "./reading.js";

const VERDICTS = {
  unique: "The puzzle has one solution.",
  multiple: "As read, the puzzle has several solutions, so a number may be wrong or missing.",
  none: "As read, the puzzle has no solution, so a number may be wrong or missing.",
  undecided: "",
};
const ADVICE = "Our numbers and bridges are in blue. Tap any that is wrong, or the place where one is missing.";
// A board with smaller cells than this scrolls.
const LEAST_PITCH = 21;
const LOUPE_PIXELS = 240;
// In milliseconds.
const DOUBLE_TAP = 400;

const counted = (count, thing) => `${count || "no"} ${thing}${count === 1 ? "" : "s"}`;

const icon = (name) => svg("svg", { class: "icon", "aria-hidden": "true" }, svg("use", { href: `static/icons.svg#${name}` }));

export class Review {
  #backdrop = html("canvas");
  #marks = svg("svg", { "aria-hidden": "true", onclick: (event) => this.#tap(event) });
  #sheet = html("div", { id: "review-sheet" }, this.#backdrop, this.#marks);
  #summary = html("div", { id: "review-summary", role: "status" });
  #mender = html("div", { id: "review-mender", "aria-live": "polite" });
  #play = button("", null, { class: "primary" });
  #undo = button(icon("undo"), (event) => this.#change(event, () => this.#reading.undo()), { "aria-label": "Undo the last mend" });
  #next = button("", () => this.show(this.#readings, this.#readings.indexOf(this.#reading) + 1), { class: "as-link" });
  #numbers = html("input", { type: "checkbox", role: "switch", onclick: (event) => this.#switch(event) });
  #latest = new Latest();
  #dialog;
  #readings;
  #reading;
  #isDone;
  #chosen;
  #pending = Promise.resolve();

  /** `play` is given the reading once the player is content with it, or has mended it and closed the dialog. */
  constructor(play) {
    const close = button(icon("cross"), () => this.#dialog.close(), { class: "bare", "aria-label": "Close" });
    this.#dialog = html(
      "dialog",
      { id: "review", "aria-labelledby": "review-title" },
      html("header", { class: "row" }, html("h2", { id: "review-title" }, "Is this your board?"), this.#next, close),
      this.#summary,
      html("div", { id: "review-window" }, this.#sheet),
      this.#mender,
      html("label", { id: "review-numbers" }, this.#numbers, "Numbers show the bridges still missing"),
      html("footer", { class: "row" }, this.#undo, this.#play),
    );
    const finish = async () => {
      if (this.#isDone) return;
      this.#isDone = true;
      await play(this.#reading);
      this.#dialog.close();
    };
    this.#play.onclick = finish;
    // The event comes late, by when the dialog may have been opened again.
    this.#dialog.onclose = () => this.#pending.then(() => !this.#dialog.open && this.#reading.isMended && finish());
    document.body.append(this.#dialog);
  }

  /** A picture has one reading for each of its boards. */
  show(readings, index = 0) {
    const reading = readings[index % readings.length];
    this.#latest.renew();
    [this.#readings, this.#reading, this.#isDone] = [readings, reading, false];
    this.#next.hidden = readings.length < 2;
    this.#next.textContent = `${readings.indexOf(reading) + 1} of ${readings.length} ›`;
    this.#next.ariaLabel = "Next board";
    const box = boardBox(reading);
    paint(this.#backdrop, reading.canvas, box, Math.min(box[2], 1600));
    this.#marks.setAttribute("viewBox", box.join(" "));
    this.#sheet.style.setProperty("--shape", box[2] / box[3]);
    this.#sheet.style.minWidth = `${(LEAST_PITCH * box[2]) / reading.pitch}px`;
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#sheet.parentElement.scrollTo(0, 0);
    this.#choose(reading.open[0]?.at);
    this.#play.focus();
  }

  #tap({ clientX, clientY }) {
    if (this.#dialog.ariaBusy) return;
    const point = new DOMPoint(clientX, clientY).matrixTransform(this.#marks.getScreenCTM().inverse());
    const [place, cell] = placeAt(this.#reading, point);
    // A missed island may lie on what then looks like one long link.
    const water = place.length === 2 && this.#reading.valueAt([cell]) === false && [cell];
    this.#choose(place, water);
  }

  #choose(place, water) {
    const reading = this.#reading;
    const { draft, links, open, warnings } = reading;
    const bridges = links.reduce((sum, [, , count]) => sum + Math.max(count, 0), 0);
    const settle = (doubt) => button("It is right", (event) => this.#change(event, () => reading.dismiss(doubt)), { class: "as-link" });
    const found = `${reading.isContinued ? "This goes on with your game. " : ""}We read ${counted(draft.islands.length, "island")} and ${counted(bridges, "bridge")}.`;
    this.#chosen = place;
    fill(
      this.#summary,
      html("p", {}, `${found} ${VERDICTS[reading.verdict]}`),
      warnings.map((doubt) => html("p", { class: "warning" }, `${capital(doubt.why)}. `, settle(doubt))),
    );
    this.#numbers.checked = draft.numbers === "missing";
    this.#undo.disabled = !reading.isMended;
    fill(this.#marks, overlay(reading, place));
    fill(this.#mender, place ? this.#choices(place, water) : html("p", { class: "quiet" }, ADVICE));
    fill(this.#play, open.length ? `Play with ${counted(open.length, "doubt")} left` : "Play on");
    this.#marks.querySelector(".chosen")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  #choices(place, water) {
    const reading = this.#reading;
    const [{ cap, numbers }, value] = [reading.draft, reading.valueAt(place)];
    const upTo = (most) => Array.from({ length: most }, (_, index) => [index + 1, String(index + 1)]);
    const [question, choices] =
      place.length === 2
        ? ["How many bridges are here?", [[0, "None"], ...upTo(cap), [CROSS, "Crossed out"]]]
        : ["What is here?", [...(numbers === "missing" ? [[0, "0"]] : []), ...upTo(4 * cap), [null, "?"], [false, "No island"]]];
    const doubts = reading.open.filter(({ at }) => keyOf(at) === keyOf(place));
    const loupe = html("canvas", { role: "img", "aria-label": "This place in your picture" });
    paint(loupe, reading.canvas, placeBox(reading, place), LOUPE_PIXELS);
    const set = (each) => (event) => this.#change(event, (signal) => reading.set(place, each, signal));
    const choice = ([each, label]) => button(label, set(each), { "aria-pressed": String(each === value) });
    return [
      loupe,
      html("p", {}, doubts.map(({ why }) => `${capital(why)}. `), html("b", {}, question)),
      html("div", { class: "row" }, choices.map(choice), water && button("An island is missing", () => this.#choose(water))),
    ];
  }

  #switch(event) {
    const numbers = this.#numbers.checked ? "missing" : "total";
    if (this.#dialog.ariaBusy) event.preventDefault();
    this.#change(event, (signal) => this.#reading.setNumbers(numbers, signal));
  }

  /** `work` may give a place to show. The next doubt comes up under the finger, so a second tap is ignored. */
  #change({ detail: taps }, work) {
    if (this.#dialog.ariaBusy) return;
    const changed = async () => {
      this.#choose((await work(this.#latest.renew())) ?? this.#reading.open[0]?.at);
      if (taps) await new Promise((done) => setTimeout(done, DOUBLE_TAP));
    };
    const complain = (error) => {
      this.#choose(this.#chosen);
      if (!wasDropped(error)) fill(this.#mender.querySelector("p"), html("span", { class: "warning" }, error.message));
    };
    this.#dialog.ariaBusy = this.#play.disabled = true;
    this.#pending = changed().catch(complain).finally(() => {
      [this.#dialog.ariaBusy, this.#play.disabled] = [null, false];
      (this.#mender.querySelector("[aria-pressed=true]") ?? this.#play).focus();
    });
  }
}

/** Copies a box of the picture onto a canvas of this width. */
function paint(canvas, picture, [x, y, width, height], pixels) {
  const scale = pixels / width;
  Object.assign(canvas, { width: pixels, height: height * scale });
  canvas.getContext("2d").drawImage(picture, -x * scale, -y * scale, picture.width * scale, picture.height * scale);
}
