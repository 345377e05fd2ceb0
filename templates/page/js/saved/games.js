// The games that this browser keeps. Each has a key of its own, so that two tabs never write over each other.
//
// A record holds `id`, `puzzle` and `marks` as in the address, `done` and `undone` moves, the `help` and `seconds` taken.
// `played` is when it was opened or last moved in, and `isBegun` whether the player has made it their own.
// `picture` is the reading that it came from, and `doubts` and `isDoubtful` say what is still unsure in that.
// `slot` is its place among a site's own puzzles. `title`, `level`, `progress` and `isSolved` are for the list.

import { forget, recall, recallAll, recallJson, remember, rememberJson } from "../lib/storage.js";

const PREFIX = "game.";
const SPARE = 30;

// Not `randomUUID`, which a phone on plain HTTP lacks.
export const freshId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export const newRecord = (position) => ({ id: freshId(), played: Date.now(), done: [], undone: [], ...position });

/** A record's facts for these doubts. Each names an island, the two ends of a link, or nothing for the whole board. */
export const doubting = (doubts) => ({ doubts, isDoubtful: doubts.length > 0 });

export const isRecord = (record) => ["id", "puzzle", "marks"].every((field) => typeof record?.[field] === "string");

export const sameMarks = (a, b) => String(a.marks.split(",").sort()) === String(b.marks.split(",").sort());

const written = (moves) => JSON.stringify(moves ?? []);

/** Whether no move parts them. Only such a copy of a game may be written over it. */
export const samePlay = (a, b) =>
  sameMarks(a, b) && written(a.done) === written(b.done) && written(a.undone) === written(b.undone);

/** Newest first. */
export function savedGames() {
  adoptLonePosition();
  return recallAll(PREFIX)
    .filter(isRecord)
    .sort((a, b) => b.played - a.played);
}

export function savedGame(id) {
  const record = recallJson(PREFIX + id);
  return isRecord(record) ? record : undefined;
}

/** Where a visit picks up: a puzzle that was only looked at does not come before one that is half played. */
export function gameInProgress() {
  const games = savedGames();
  const begun = games.find((game) => game.isBegun);
  return begun && !begun.isSolved ? begun : games[0];
}

/** Whether the browser took it. */
export const saveGame = (record) => rememberJson(PREFIX + record.id, record);

/** Gives the game as it stood, if it was there. */
export function removeGame(id) {
  const record = savedGame(id);
  forget(PREFIX + id);
  return record;
}

/**
 * Takes in a copy from elsewhere, and replaces nothing. Where the two have gone different ways, both are kept.
 * Gives the saved game that holds it, or null if the browser would not take it.
 */
export function addGame(record) {
  const isTaken = Boolean(savedGame(record.id));
  const holder = isTaken && savedGames().find((game) => game.puzzle === record.puzzle && holds(game, record));
  if (holder) return holder;
  const added = isTaken ? { ...record, id: freshId() } : record;
  return saveGame(added) ? added : null;
}

/** Whether the game stands as the copy does, or has only gone on from it. */
function holds(game, copy) {
  const moves = copy.done?.length;
  return sameMarks(game, copy) || (moves ? written(game.done?.slice(0, moves)) === written(copy.done) : !copy.marks);
}

/** No game with a mark is ever dropped. Old puzzles that were never begun go, and old solved ones lose their undo. */
export function saveRoom() {
  const games = savedGames();
  for (const { id } of games.filter((game) => !game.isBegun && !game.marks).slice(SPARE)) removeGame(id);
  for (const game of games.filter((game) => game.isSolved && game.done?.length).slice(SPARE)) {
    saveGame({ ...game, done: [], undone: [] });
  }
}

/** Version 0.1 keeps one game, as an address. It is copied, and left in place for that version. */
function adoptLonePosition() {
  const position = recall("position");
  const fields = new URLSearchParams(position ?? "");
  if (!fields.get("p") || recall("adopted") === position) return;
  const marks = fields.get("m") ?? "";
  if (saveGame(newRecord({ puzzle: fields.get("p"), marks, isBegun: Boolean(marks) }))) remember("adopted", position);
}
