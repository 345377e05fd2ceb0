// On a phone the tutor's words are under the board. They scroll beneath it, so it never leaves the screen.

import { byId } from "../lib/dom.js";

/** Keeps the page long enough for where it stands, so that shorter words do not move the board under a finger. */
export function holdScroll(top = scrollY) {
  document.body.style.setProperty("--scrolled", `${top}px`);
}

/** Always to the same place, with the board at the top and the words right under it. */
export function scrollToWords(mayHideTitle) {
  if (getComputedStyle(byId("sea")).position !== "sticky") return;
  const [sea, tutor, words] = ["sea", "tutor", "words"].map((id) => byId(id).getBoundingClientRect());
  const { rowGap, paddingBottom: bar } = getComputedStyle(byId("table"));
  const top = scrollY + tutor.top - parseFloat(rowGap) - sea.height;
  if (scrollY <= top && (!mayHideTitle || words.bottom + parseFloat(bar) <= innerHeight)) return;
  holdScroll(top);
  scrollTo(0, top);
}
