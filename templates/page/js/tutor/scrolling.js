// On a phone, all that is said scrolls in a space of its own under the board, so the board never moves.

import { byId } from "../lib/dom.js";

const side = byId("side");

/** The puzzle's title and verdict stand above the tutor's words, and make way if those matter more. */
export function scrollToWords(mayHideTitle) {
  side.scrollTop = mayHideTitle ? byId("tutor").offsetTop : 0;
  offerMore();
}

const footHeight = () => parseFloat(getComputedStyle(side).paddingBottom);

/** A phone shows no scroll bar, so a button tells of lines that are out of sight. */
function offerMore() {
  const bottom = (id) => byId(id).getBoundingClientRect().bottom;
  byId("more").hidden = Math.max(bottom("words"), bottom("offers")) <= bottom("side") - footHeight() + 6;
}

side.onscroll = offerMore;
const sizes = new ResizeObserver(offerMore);
for (const id of ["side", "about", "words"]) sizes.observe(byId(id));
byId("more").onclick = () => side.scrollBy(0, side.clientHeight - footHeight() - 2 * byId("more").offsetHeight);
