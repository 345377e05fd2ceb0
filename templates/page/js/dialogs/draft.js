// The puzzle that is being typed. It outlives a reload, and each change can be undone.

import { recallJson, rememberJson } from "../lib/storage.js";

export const MAX_SIDE = 25;

export const range = (length) => [...Array(length).keys()];

export const columnName = (column) => String.fromCharCode(65 + column);

export const cellName = (column, row) => `${columnName(column)}${row + 1}`;

export class Draft {
  // `numbers` is by cell name. Those outside the grid are kept, so that a slip in its size loses nothing.
  now = { width: 7, height: 7, cap: 2, numbers: {}, ...recallJson("draft") };
  #past = recallJson("draft-before") ?? [];

  get canUndo() {
    return this.#past.length > 0;
  }

  change(fields) {
    const next = { ...this.now, ...fields };
    if (JSON.stringify(next) === JSON.stringify(this.now)) return;
    this.#past.push(this.now);
    this.#keep(next);
  }

  /** Writes each [cell, number] as one change. An empty number is water. */
  write(cells, size) {
    const numbers = Object.entries({ ...this.now.numbers, ...Object.fromEntries(cells) });
    this.change({ ...size, numbers: Object.fromEntries(numbers.filter(([, number]) => number)) });
  }

  undo() {
    if (this.canUndo) this.#keep(this.#past.pop());
  }

  /** As a puzzle record. */
  puzzle() {
    const { width, height, cap, numbers } = this.now;
    const cells = range(height).flatMap((row) => range(width).map((column) => cellName(column, row)));
    const island = (at) => ({ at, number: numbers[at] === "?" ? null : Number(numbers[at]) });
    const islands = cells.filter((at) => numbers[at]).map(island);
    return { kind: "grid", width, height, max_bridges: cap, islands };
  }

  #keep(draft) {
    this.now = draft;
    rememberJson("draft", draft);
    // So that even after a reload, the last few changes can be undone.
    rememberJson("draft-before", this.#past.slice(-10));
  }
}

/** What a key or a pasted word puts in a cell: a number, "?", "" for water, or undefined if it means nothing. */
export function cellValue(word) {
  if (/^([1-9?]|1[0-6])$/.test(word)) return word;
  return /^[0 .,_·-]?$/.test(word) ? "" : undefined;
}

/** Pasted text as rows of cells, or null if it is anything but plain rows. */
export function pastedRows(text) {
  const lines = text.replace(/[\r\n]+$/, "").split(/\r?\n/);
  const isSpaced = lines.every((line) => /^\S{1,2}( +\S{1,2})+ *$/.test(line)) && /(^| )[.0_·-]( |$)/m.test(text);
  const separator = /\t/.test(text) ? "\t" : /,/.test(text) ? "," : isSpaced ? / +/ : "";
  const rows = lines.map((line) => line.replace(/ +$/, "").split(separator).map((word) => cellValue(word.trim())));
  // Spaces in several rows may be water or only padding, which the tutor's readers tell apart.
  const isPlain = !rows.flat().includes(undefined) && (separator || lines.length === 1 || !/ /.test(text));
  return isPlain ? rows : null;
}
