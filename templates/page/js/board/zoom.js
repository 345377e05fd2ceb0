// How large the board is drawn: all in view at first, and larger on request, when it scrolls.

import { byId } from "../lib/dom.js";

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

  constructor(element) {
    this.#element = element;
    this.#viewport = element.parentElement;
    new ResizeObserver(() => this.#apply()).observe(this.#viewport, { box: "border-box" });
    byId("zoom-in").onclick = () => this.#change(STEP);
    byId("zoom-out").onclick = () => this.#change(1 / STEP);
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
    if (!points.length) return;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.#viewport;
    const start = (axis, now, room) => {
      const places = points.map((point) => (point[axis] - this.#bounds[axis]) * this.#scale);
      const [low, high] = [Math.min(...places) - this.#scale, Math.max(...places) + this.#scale];
      return low >= now && high <= now + room ? now : (low + high - room) / 2;
    };
    this.#viewport.scrollTo(start("x", scrollLeft, clientWidth), start("y", scrollTop, clientHeight));
  }

  #change(step) {
    const [viewport, before] = [this.#viewport, this.#scale];
    const [across, down] = [viewport.clientWidth / 2, viewport.clientHeight / 2];
    const x = viewport.scrollLeft + Math.min(across, this.#element.clientWidth / 2);
    const y = viewport.scrollTop + Math.min(down, this.#element.clientHeight / 2);
    this.#factor = Math.max(1, this.#factor * step);
    this.#apply();
    viewport.scrollTo((x * this.#scale) / before - across, (y * this.#scale) / before - down);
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
    byId("zoom-in").disabled = this.#scale >= LARGEST;
  }
}
