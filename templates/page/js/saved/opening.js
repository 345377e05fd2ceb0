// Which game an address means. Nothing here changes a saved game.

import { toast } from "../lib/notices.js";
import { ask, wasDropped } from "../lib/transport.js";
import { gameInProgress, isRecord, sameMarks, savedGame, savedGames } from "./games.js";

// What a first visit opens with.
const WELCOME = { puzzle: "7x7m2:2a2a5a4g5a4a1a3g4a4a2a2g3a1a3a3", marks: "" };

export const layoutOf = ({ puzzle, marks }, signal) => ask("puzzles/position", { puzzle, marks }, signal);

/** Its `layout`, with its `record` if it has one, or null if it is the game that is `open`. */
export async function gameAt(place, open, signal) {
  const resume = async (record) =>
    record.id === open?.id && sameMarks(record, open) ? null : { layout: await layoutOf(record, signal), record };
  const { game } = place.state;
  // This tab has been here before, and the game may have moved on since, here or in another tab.
  if (isRecord(game)) {
    const copies = [open, savedGame(game.id), game].filter((copy) => copy?.id === game.id);
    return resume(copies.reduce((newest, copy) => (copy.played > newest.played ? copy : newest)));
  }
  const layout = place.puzzle && !place.drill && (await linked(place, signal));
  if (!layout) {
    const last = open ?? gameInProgress();
    return last ? resume(last) : { layout: await layoutOf(WELCOME, signal) };
  }
  const isBare = layout.links.every((link) => !link.mark);
  const begun = isBare && savedGames().find((saved) => saved.puzzle === layout.code && saved.marks && !saved.isSolved);
  return begun ? resume(begun) : { layout };
}

/** A link that was cut short may still hold the puzzle and most of its marks. */
async function linked({ puzzle, marks }, signal) {
  let fault;
  for (const kept of new Set([marks, marks.replace(/,?[^,]*$/, ""), ""])) {
    try {
      const layout = await layoutOf({ puzzle, marks: kept }, signal);
      if (fault) toast(`Some marks in this link cannot be read, and are left out. ${fault.message}`);
      return layout;
    } catch (error) {
      if (wasDropped(error) || error.isUnreachable) throw error;
      fault ??= error;
    }
  }
  toast(`This link cannot be opened, and may have been cut short. ${fault.message}`);
  return null;
}
