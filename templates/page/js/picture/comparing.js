// The way back from a game to the picture that it came from. It stands apart, as not every page reads pictures.

import { button } from "../lib/dom.js";

/** @type {(() => void) | undefined} */
let compare;

/** @param {() => void} action */
export function setComparing(action) {
  compare = action;
}

/** @param {{ picture?: object } | null} record */
export const compareButton = (record) => compare && record?.picture && button("Compare with the picture", compare);
