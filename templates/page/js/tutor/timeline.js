// The slider under a story, and the bars that show where its hard steps are.

import { least } from "../board/indexed-puzzle.js";
import { byId, capital, fill, html } from "../lib/dom.js";

// In pixels. A long story's bars are thinner than a finger, so a tap takes the tallest within this reach.
const REACH = 8;

export class Timeline {
  // The chapter that was asked for last.
  wanted = 0;

  constructor(onChoose) {
    const choose = (number) => onChoose((this.wanted = number));
    byId("scrub").oninput = () => choose(byId("scrub").valueAsNumber);
    byId("levels").onclick = ({ clientX }) => {
      const bars = [...byId("levels").children].map((bar, index) => {
        const { left, right, height } = bar.getBoundingClientRect();
        const reach = right - left < REACH ? REACH : 0;
        const gap = Math.abs(clientX - (left + right) / 2);
        return { index, cost: gap - (bar.dataset.level && gap <= reach ? 100 * height : 0) };
      });
      if (bars.length) choose(Number(byId("scrub").min) + least(bars, (bar) => bar.cost).index);
    };
  }

  /** A bar for each stop of the slider. The start and the ending have no level, and stay blank. */
  show({ levels, first, last }) {
    Object.assign(byId("scrub"), { min: first, max: last, disabled: false });
    const bars = levels.map((level, index) => {
      const name = level ?? "contradiction";
      return html("i", { "data-level": name, title: `Step ${index + 1}: ${capital(name)}` });
    });
    fill(byId("levels"), first ? bars : [html("i"), bars, html("i")]);
  }

  point(number, words) {
    Object.assign(byId("scrub"), { value: number, ariaValueText: words });
  }

  clear() {
    byId("scrub").disabled = true;
    fill(byId("levels"));
  }
}
