// A browser may refuse to store games, or delete them later. Safari does so after a week without a visit.

import { toast } from "../lib/notices.js";
import { recall, remember } from "../lib/storage.js";
import { isEmbedded } from "../play/address.js";

// Some browsers put the request to the player, so it waits until there is something to lose.
const MOVES_WORTH_KEEPING = 5;

let hasWarned = false;
let hasAsked = false;

/** Whether the browser has promised to keep what is saved. A page that is not secure cannot ask. */
export const isDurable = async () => Boolean(await navigator.storage?.persisted?.().catch(() => false));

/**
 * @param {boolean} isSaved whether the browser took the last move
 * @param {number} moves how many the game has
 */
export function noteSaving(isSaved, moves) {
  if (isSaved && moves >= MOVES_WORTH_KEEPING) askToKeep();
  if (isSaved || hasWarned) return;
  hasWarned = true;
  toast("This browser is not saving your games. Bookmark the page to keep this position.");
}

/** Asks on each visit, as a browser may come to agree. The player is told of a refusal only once. */
export async function askToKeep() {
  // A frame has no Export to point to.
  if (hasAsked || isEmbedded) return;
  hasAsked = true;
  const isKept = await navigator.storage?.persist?.().catch(() => false);
  if (isKept || recall("told-not-durable") || !remember("told-not-durable", "yes")) return;
  toast("This browser may delete your games if you stay away. To keep a copy, use Export in Recent games.");
}
