// How large the board is drawn: all in view at first, and larger on request, when it scrolls.

import { byId } from "../lib/dom.js";
import { distance } from "./indexed-puzzle.js";

// In pixels a unit.
const LARGEST = 88;
const SMALLEST = 9;
const DISTANT = 24;
const STEP = 1.45;
// In units: the water to show before a point, where the coordinates lie, and after it.
const BEFORE = 1.2;
const AFTER = 0.8;
// In milliseconds. A board that has slid within this time has not come to rest.
const REST = 150;

export class Zoom {
  #element;
  #viewport;
  #bounds = null;
  #factor = 1;
  #scale = 1;
  // What the tutor is pointing at, which zooming keeps in view until the player looks elsewhere.
  #points = [];
  // Where the view was last seen or put, and when the player last slid it.
  #place = "";
  #slidAt = -Infinity;

  constructor(element) {
    this.#element = element;
    this.#viewport = element.parentElement;
    new ResizeObserver(() => this.#apply()).observe(this.#viewport, { box: "border-box" });
    this.#viewport.onscroll = () => this.#noticeSliding();
    byId("zoom-in").onclick = () => this.#step(STEP);
    byId("zoom-out").onclick = () => this.#step(1 / STEP);
    this.#followPinch();
  }

  /** Whether part of the board is out of view, by this zoom or the browser's. */
  get canPan() {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.#viewport;
    return scrollWidth > clientWidth + 2 || scrollHeight > clientHeight + 2 || visualViewport.scale > 1.05;
  }

  /** Whether the board is still sliding from a flick. */
  get isGliding() {
    this.#noticeSliding();
    return performance.now() - this.#slidAt < REST;
  }

  /** The edges of the view, in the board's units. */
  get view() {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.#viewport;
    const [left, top] = [this.#bounds.x + scrollLeft / this.#scale, this.#bounds.y + scrollTop / this.#scale];
    return { left, top, right: left + clientWidth / this.#scale, bottom: top + clientHeight / this.#scale };
  }

  fit(bounds) {
    this.#bounds = bounds;
    this.#factor = 1;
    this.#element.setAttribute("viewBox", `${bounds.x} ${bounds.y} ${bounds.width} ${bounds.height}`);
    this.#viewport.style.setProperty("--shape", bounds.width / bounds.height);
    this.#viewport.style.setProperty("--units", bounds.height);
    this.#apply();
  }

  /** Brings all these points into view, and zooms out if that is what it takes. */
  reveal(points) {
    this.#points = points;
    if (!points.length) return;
    const fit = this.#fit(points);
    if (fit < 1) this.#change(0.99 * fit, this.#centre());
    this.slideTo(points);
  }

  /** Scrolls to these points, unless they are in view already. Of more than fit, it shows the first. */
  slideTo(points) {
    if (!points.length) return;
    const shown = this.#fit(points) < 1 ? points.slice(0, 1) : points;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.#viewport;
    const start = (axis, now, room) => {
      const [low, high] = reach(shown, axis).map((edge) => (edge - this.#bounds[axis]) * this.#scale);
      return low >= now - 1 && high <= now + room + 1 ? now : (low + high - room) / 2;
    };
    this.#viewport.scrollTo(start("x", scrollLeft, clientWidth), start("y", scrollTop, clientHeight));
    this.#settle();
  }

  /** How many times over the view could hold these points. */
  #fit(points) {
    const length = (axis) => reach(points, axis).reduce((low, high) => high - low) * this.#scale;
    return Math.min(this.#viewport.clientWidth / length("x"), this.#viewport.clientHeight / length("y"));
  }

  #centre() {
    const { left, top, width, height } = this.#viewport.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  }

  #step(ratio) {
    this.#noticeSliding();
    this.#change(ratio, this.#centre());
    this.slideTo(this.#points);
  }

  /** Whatever is at `pivot` on the screen stays there. */
  #change(ratio, pivot) {
    const before = this.#element.getBoundingClientRect();
    this.#factor = Math.max(1, this.#factor * Math.min(ratio, LARGEST / this.#scale));
    this.#apply();
    const after = this.#element.getBoundingClientRect();
    const drift = (axis) => after[axis] + ((pivot[axis] - before[axis]) * after.width) / before.width - pivot[axis];
    this.#viewport.scrollBy(drift("x"), drift("y"));
    this.#settle();
  }

  #followPinch() {
    let last = null;
    const follow = (event) => {
      const [a, b] = [...event.touches].map(({ clientX: x, clientY: y }) => ({ x, y }));
      if (b && event.cancelable) event.preventDefault();
      if (b && last) this.#change(distance(a, b) / last, { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
      if (b) this.#points = [];
      last = b && distance(a, b);
    };
    for (const name of ["touchstart", "touchmove", "touchend"]) {
      this.#viewport.addEventListener(name, follow, { passive: false });
    }
  }

  #noticeSliding() {
    const before = this.#place;
    this.#settle();
    if (this.#place !== before) [this.#points, this.#slidAt] = [[], performance.now()];
  }

  #settle() {
    const { scrollLeft, scrollTop } = this.#viewport;
    this.#place = `${scrollLeft} ${scrollTop}`;
    // The style sheet slides the coordinates by this much, so that they stay at the edge of the view.
    this.#element.style.setProperty("--pan-x", `${scrollLeft / this.#scale}px`);
    this.#element.style.setProperty("--pan-y", `${scrollTop / this.#scale}px`);
  }

  #apply() {
    const { offsetWidth, offsetHeight } = this.#viewport;
    if (!this.#bounds || !offsetWidth) return;
    const { width, height } = this.#bounds;
    // A pixel is spared, so that rounding brings no scroll bar.
    const fitting = Math.min((offsetWidth - 1) / width, (offsetHeight - 1) / height);
    this.#scale = Math.max(SMALLEST, Math.min(LARGEST, fitting)) * this.#factor;
    this.#element.style.width = `${width * this.#scale}px`;
    this.#element.style.height = `${height * this.#scale}px`;
    this.#element.style.setProperty("--pixel", `${1 / this.#scale}px`);
    this.#element.classList.toggle("distant", this.#scale < DISTANT);
    byId("zoom-out").disabled = this.#factor < 1.01;
    byId("zoom-in").disabled = this.#scale > LARGEST - 1;
    this.#settle();
  }
}

function reach(points, axis) {
  const places = points.map((point) => point[axis]);
  return [Math.min(...places) - BEFORE, Math.max(...places) + AFTER];
}
