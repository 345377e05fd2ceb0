// The games that this browser keeps. Each has a key of its own, so that two tabs never write over each other.
//
// A record holds `id`, `puzzle` and `marks` as in the address, `done` and `undone` moves, and the `help` taken.
// `played` is when it was opened or last moved in, and `isBegun` whether the player has made it their own.
// `isDoubtful` marks an unsure reading of a picture. `title`, `level`, `progress` and `isSolved` are for the list.

import { forget, recall, recallAll, recallJson, remember, rememberJson } from "../lib/storage.js";

const PREFIX = "game.";
const SPARE = 30;

// Not `randomUUID`, which a phone on plain HTTP lacks.
export const freshId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export const newRecord = (position) => ({ id: freshId(), played: Date.now(), done: [], undone: [], ...position });

export const isRecord = (record) => ["id", "puzzle", "marks"].every((field) => typeof record?.[field] === "string");

export const sameMarks = (a, b) => String(a.marks.split(",").sort()) === String(b.marks.split(",").sort());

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

export const removeGame = (id) => forget(PREFIX + id);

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
