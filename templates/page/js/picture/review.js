// The dialog in which a reading is compared with its picture, and mended.

import { button, capital, fill, html, svg } from "../lib/dom.js";
import { Latest, wasDropped } from "../lib/transport.js";
import { boardBox, overlay, placeAt, placeBox } from "./overlay.js";
import { keyOf } from "./reading.js";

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

const counted = (count, thing) => `${count || "no"} ${thing}${count === 1 ? "" : "s"}`;

export class Review {
  #backdrop = html("canvas");
  #marks = svg("svg", { "aria-hidden": "true", onclick: (event) => this.#tap(event) });
  #sheet = html("div", { id: "review-sheet" }, this.#backdrop, this.#marks);
  #summary = html("div", { id: "review-summary", role: "status" });
  #mender = html("div", { id: "review-mender", "aria-live": "polite" });
  #play = button("", null, { class: "primary" });
  #latest = new Latest();
  #dialog;
  #reading;
  #chosen;

  /** `play` is given the reading once the player is content with it. */
  constructor(play) {
    const cross = svg("svg", { class: "icon", "aria-hidden": "true" }, svg("use", { href: "static/icons.svg#cross" }));
    const close = button(cross, () => this.#dialog.close(), { class: "bare", "aria-label": "Close" });
    this.#dialog = html(
      "dialog",
      { id: "review", "aria-labelledby": "review-title" },
      html("header", { class: "row" }, html("h2", { id: "review-title" }, "Is this your board?"), close),
      this.#summary,
      html("div", { id: "review-window" }, this.#sheet),
      this.#mender,
      html("footer", { class: "row" }, this.#play),
    );
    this.#play.onclick = () => {
      this.#dialog.close();
      play(this.#reading);
    };
    document.body.append(this.#dialog);
  }

  show(reading) {
    this.#latest.renew();
    this.#reading = reading;
    const box = boardBox(reading);
    paint(this.#backdrop, reading.canvas, box, Math.min(box[2], 1600));
    this.#marks.setAttribute("viewBox", box.join(" "));
    this.#sheet.style.setProperty("--shape", box[2] / box[3]);
    this.#sheet.style.minWidth = `${(LEAST_PITCH * box[2]) / reading.pitch}px`;
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#choose(reading.open[0]?.at);
    this.#play.focus();
  }

  #tap({ clientX, clientY }) {
    const point = new DOMPoint(clientX, clientY).matrixTransform(this.#marks.getScreenCTM().inverse());
    const [place, cell] = placeAt(this.#reading, point);
    // A missed island may lie on what then looks like one long link.
    const water = place.length === 2 && this.#reading.valueAt([cell]) === false && [cell];
    this.#choose(place, water);
  }

  #choose(place, water) {
    const reading = this.#reading;
    const { draft, links, open, warnings } = reading;
    const bridges = links.reduce((sum, [, , count]) => sum + count, 0);
    const found = `We read ${counted(draft.islands.length, "island")} and ${counted(bridges, "bridge")}.`;
    this.#chosen = place;
    fill(
      this.#summary,
      html("p", {}, `${found} ${reading.verdict === "none" && warnings.length ? "" : VERDICTS[reading.verdict]}`),
      warnings.map(({ why }) => html("p", { class: "warning" }, `${capital(why)}.`)),
    );
    fill(this.#marks, overlay(reading, place));
    fill(this.#mender, place ? this.#choices(place, water) : html("p", { class: "quiet" }, ADVICE));
    fill(this.#play, open.length ? `Play with ${counted(open.length, "doubt")} left` : "Play on");
    this.#marks.querySelector(".chosen")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  #choices(place, water) {
    const reading = this.#reading;
    const [{ cap }, value] = [reading.draft, reading.valueAt(place)];
    const upTo = (most) => Array.from({ length: most }, (_, index) => [index + 1, String(index + 1)]);
    const [question, choices] =
      place.length === 2
        ? ["How many bridges are here?", [[0, "None"], ...upTo(cap)]]
        : ["What is here?", [...upTo(4 * cap), [null, "?"], [false, "No island"]]];
    const doubts = reading.open.filter(({ at }) => keyOf(at) === keyOf(place));
    const loupe = html("canvas", { role: "img", "aria-label": "This place in your picture" });
    paint(loupe, reading.canvas, placeBox(reading, place), LOUPE_PIXELS);
    const choice = ([each, label]) => button(label, () => this.#set(each), { "aria-pressed": String(each === value) });
    return [
      loupe,
      html("p", {}, doubts.map(({ why }) => `${capital(why)}. `), html("b", {}, question)),
      html("div", { class: "row" }, choices.map(choice), water && button("An island is missing", () => this.#choose(water))),
    ];
  }

  async #set(value) {
    const reading = this.#reading;
    this.#play.disabled = true;
    try {
      await reading.set(this.#chosen, value, this.#latest.renew());
      this.#choose(reading.open[0]?.at);
      this.#play.disabled = false;
      (this.#mender.querySelector("[aria-pressed=true]") ?? this.#play).focus();
    } catch (error) {
      this.#play.disabled = false;
      if (!wasDropped(error)) fill(this.#mender.querySelector("p"), html("span", { class: "warning" }, error.message));
    }
  }
}

/** Copies a box of the picture onto a canvas of this width. */
function paint(canvas, picture, [x, y, width, height], pixels) {
  const scale = pixels / width;
  Object.assign(canvas, { width: pixels, height: height * scale });
  canvas.getContext("2d").drawImage(picture, -x * scale, -y * scale, picture.width * scale, picture.height * scale);
}
