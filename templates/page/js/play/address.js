// The position lives in the address, so that a reload or a shared link keeps it.

import { recall, remember } from "../lib/storage.js";

const NAMES = { puzzle: "p", marks: "m", lesson: "learn" };

/** What the address holds. A bare address picks up where the last visit left off. */
export function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  const position = given.has(NAMES.puzzle) ? given : new URLSearchParams(recall("position") ?? "");
  const place = {
    puzzle: position.get(NAMES.puzzle),
    marks: position.get(NAMES.marks) ?? "",
    lesson: given.get(NAMES.lesson),
  };
  const { state } = history;
  return { ...place, past: state?.position === written(place.puzzle, place.marks) ? state : null };
}

/** The position in a link that this page made, whichever port it was served on. */
export function linkedPosition(text) {
  const given = new URLSearchParams(text.trim().match(/^https?:\/\/[^\s/]+\/#(\S+)$/)?.[1]);
  return given.has(NAMES.puzzle) ? { puzzle: given.get(NAMES.puzzle), marks: given.get(NAMES.marks) ?? "" } : null;
}

/** A new puzzle gets an entry of its own in the browser's history, so that Back returns to the last. */
export function writeAddress(game, lesson, isNew) {
  const { puzzle, marks } = game.question();
  const position = written(puzzle, marks);
  const hash = `#${position}${lesson === null ? "" : `&${pair(NAMES.lesson, lesson)}`}`;
  remember("position", position);
  try {
    history[isNew ? "pushState" : "replaceState"]({ position, done: game.done, undone: game.undone }, "", hash);
  } catch {
    // Some browsers ration these calls. The next move writes the whole position again.
  }
}

function written(puzzle, marks) {
  return pair(NAMES.puzzle, puzzle) + (marks ? `&${pair(NAMES.marks, marks)}` : "");
}

function pair(name, value) {
  return `${name}=${encodeURIComponent(value).replace(/%(3A|2C|3D|2F)/g, decodeURIComponent)}`;
}
