// How large the board is drawn: all in view at first, and larger on request, when it scrolls.

import { byId } from "../lib/dom.js";
import { distance } from "./indexed-puzzle.js";

// In pixels a unit.
const LARGEST = 88;
const SMALLEST = 9;
const DISTANT = 24;
const STEP = 1.45;

export class Zoom {
  #element;
  #viewport;
  #bounds = null;
  #factor = 1;
  #scale = 1;
  // What the tutor is pointing at, which zooming keeps in view.
  #points = [];

  constructor(element) {
    this.#element = element;
    this.#viewport = element.parentElement;
    new ResizeObserver(() => this.#apply()).observe(this.#viewport, { box: "border-box" });
    this.#viewport.onscroll = () => this.#pinCoordinates();
    byId("zoom-in").onclick = () => this.#step(STEP);
    byId("zoom-out").onclick = () => this.#step(1 / STEP);
    this.#followPinch();
  }

  /** Whether part of the board is out of view, by this zoom or the browser's. */
  get canPan() {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.#viewport;
    return scrollWidth > clientWidth + 2 || scrollHeight > clientHeight + 2 || visualViewport.scale > 1.05;
  }

  fit(bounds) {
    this.#bounds = bounds;
    this.#factor = 1;
    this.#element.setAttribute("viewBox", `${bounds.x} ${bounds.y} ${bounds.width} ${bounds.height}`);
    this.#viewport.style.setProperty("--shape", bounds.width / bounds.height);
    this.#apply();
  }

  /** Scrolls to these points, unless they are in view already. */
  reveal(points) {
    this.#points = points;
    if (!points.length) return;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.#viewport;
    const start = (axis, now, room) => {
      const places = points.map((point) => (point[axis] - this.#bounds[axis]) * this.#scale);
      const [low, high] = [Math.min(...places) - 1.5 * this.#scale, Math.max(...places) + this.#scale];
      return low >= now && high <= now + room ? now : (low + high - room) / 2;
    };
    this.#viewport.scrollTo(start("x", scrollLeft, clientWidth), start("y", scrollTop, clientHeight));
  }

  #step(ratio) {
    const { left, top, width, height } = this.#viewport.getBoundingClientRect();
    this.#change(ratio, { x: left + width / 2, y: top + height / 2 });
    this.reveal(this.#points);
  }

  /** Whatever is at `pivot` on the screen stays there. */
  #change(ratio, pivot) {
    const before = this.#element.getBoundingClientRect();
    this.#factor = Math.max(1, this.#factor * Math.min(ratio, LARGEST / this.#scale));
    this.#apply();
    const after = this.#element.getBoundingClientRect();
    const drift = (axis) => after[axis] + ((pivot[axis] - before[axis]) * after.width) / before.width - pivot[axis];
    this.#viewport.scrollBy(drift("x"), drift("y"));
  }

  #followPinch() {
    let last = null;
    const follow = (event) => {
      const [a, b] = [...event.touches].map(({ clientX: x, clientY: y }) => ({ x, y }));
      if (b && event.cancelable) event.preventDefault();
      if (b && last) this.#change(distance(a, b) / last, { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
      last = b && distance(a, b);
    };
    for (const name of ["touchstart", "touchmove", "touchend"]) {
      this.#viewport.addEventListener(name, follow, { passive: false });
    }
  }

  /** The style sheet slides the coordinates by this much, so that they stay at the edge of the view. */
  #pinCoordinates() {
    this.#element.style.setProperty("--pan-x", `${this.#viewport.scrollLeft / this.#scale}px`);
    this.#element.style.setProperty("--pan-y", `${this.#viewport.scrollTop / this.#scale}px`);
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
    this.#pinCoordinates();
  }
}
