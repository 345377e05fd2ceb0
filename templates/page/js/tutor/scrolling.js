// On a phone the tutor's words are under the board, and the page scrolls.

import { byId } from "../lib/dom.js";

const MARGIN = 4;

/** Keeps the page long enough for where it stands, so that shorter words do not move the board under a finger. */
export function holdScroll(top = scrollY) {
  document.body.style.setProperty("--scrolled", `${top}px`);
}

/** Always to the same place, with the board at the top, so that Hint and Next then stay put. */
export function scrollToWords() {
  const [sea, words] = ["sea", "words"].map((id) => byId(id).getBoundingClientRect());
  const isUnderBoard = words.top >= sea.bottom;
  if (!isUnderBoard || words.bottom <= innerHeight || sea.top <= MARGIN) return;
  const top = scrollY + sea.top - MARGIN;
  holdScroll(top);
  scrollTo({ top, behavior: matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth" });
}
