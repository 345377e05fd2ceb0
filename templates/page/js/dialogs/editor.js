// The grid into which a puzzle's numbers are typed.

import { byId, fill, html } from "../lib/dom.js";
import { ask } from "../lib/transport.js";
import { Draft, MAX_SIDE, cellName, cellValue, columnName, pastedRows, range } from "./draft.js";
import { freshSeed } from "./maker.js";

const MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const form = byId("type");
const fields = form.elements;
const draft = new Draft();
let inputs = [];
// The cell that was typed in last, until the focus is moved by other means.
let typed = null;

const side = (field) => Math.max(1, Math.min(MAX_SIDE, Math.round(field.valueAsNumber) || 1));

export function startEditor(game, go, attempt) {
  const resize = () => {
    if (!fields.columns.value || !fields.rows.value) return;
    draft.change({ width: side(fields.columns), height: side(fields.rows), cap: Number(fields.cap.value) });
    drawCells();
  };
  fields.columns.oninput = fields.rows.oninput = fields.cap.onchange = resize;
  fields.wipe.onclick = () => edit(() => draft.change({ numbers: {} }));
  fields.undo.onclick = () => edit(() => draft.undo());
  fields.current.onclick = () => copyPuzzle(game.puzzle);
  fields.current.hidden = true;
  fields.drawing.onchange = drawCells;
  fields.fill.onclick = () => attempt("Finding numbers…", fillIn);
  game.addEventListener("open", () => (fields.current.hidden = !isEditable(game.puzzle)));
  form.onkeydown = (event) => {
    if (event.key !== "z" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    fields.undo.click();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    const puzzle = draft.puzzle();
    const request = (signal) =>
      mends(puzzle, game) ? go.openMended(puzzle, signal) : ask("puzzles/position", { puzzle }, signal);
    attempt("Opening the puzzle…", request, ({ max_bridges: cap }) => {
      edit(() => draft.change({ cap }));
      form.requestSubmit();
    });
  };
  edit();
}

/** The numbers go into the editor, where Undo brings the "?" islands back for another try. */
async function fillIn(signal) {
  const before = draft.now;
  const wish = { puzzle: draft.puzzle(), level: fields.level.value, seed: freshSeed() };
  const numbers = await ask("puzzles/filled", wish, signal).catch((error) => {
    if (error.code === "out-of-time") error.message = "No numbers turned up in time. Try again, or choose another level.";
    throw error;
  });
  // What was typed in the meantime stays.
  if (draft.now === before) edit(() => draft.write(Object.entries(numbers).map(([at, number]) => [at, String(number)])));
  return false;
}

export const isEditable = ({ isWeb, width, height }) => !isWeb && Math.max(width, height) <= MAX_SIDE;

export function copyPuzzle({ width, height, cap, islands }) {
  const numbers = Object.fromEntries(islands.map(({ at, number }) => [at, String(number ?? "?")]));
  edit(() => draft.change({ width, height, cap, numbers }));
}

/** A puzzle that is mostly the one in play is a correction of it, and keeps the player's marks. */
function mends({ islands }, game) {
  if (!game.puzzle || game.puzzle.isWeb || game.drill) return false;
  const same = islands.filter(({ at, number }) => game.puzzle.island.get(at)?.number === number);
  return same.length > Math.max(islands.length, game.puzzle.islands.length) / 2;
}

function edit(change) {
  change?.();
  const { width, height, cap } = draft.now;
  [fields.columns.value, fields.rows.value, fields.cap.value] = [width, height, cap];
  drawCells();
}

/** The cells are made afresh only for a new size, so that a phone's keyboard stays open. */
function drawCells() {
  const { width, height, numbers } = draft.now;
  if (inputs.length !== height || inputs[0].length !== width) {
    const columns = range(width);
    const label = (words) => html("span", { "aria-hidden": "true" }, words);
    inputs = range(height).map((row) => columns.map((column) => cell(column, row)));
    inputs[0][0].tabIndex = 0;
    byId("cells").style.setProperty("--columns", width);
    fill(
      byId("cells"),
      [label(""), columns.map((column) => label(columnName(column)))],
      inputs.map((row, index) => [label(String(index + 1)), row]),
    );
  }
  // A phone's keypad has no "?", and stays away from a cell that cannot be typed in.
  for (const input of inputs.flat()) Object.assign(input, { value: numbers[input.dataset.at] ?? "", readOnly: fields.drawing.checked });
  fields.fill.disabled = !inputs.flat().some((input) => input.value === "?");
  fields.undo.ariaDisabled = !draft.canUndo;
}

function cell(column, row) {
  const at = cellName(column, row);
  // The blank placeholder lets the style sheet tell water from an island. A decimal keypad has a dot for water.
  const looks = { inputmode: "decimal", autocomplete: "off", placeholder: " ", tabindex: -1 };
  const input = html("input", { ...looks, "aria-label": at, "data-at": at });
  input.onfocus = () => {
    typed = null;
    for (const other of inputs.flat()) other.tabIndex = other === input ? 0 : -1;
  };
  input.onclick = () => input.readOnly && edit(() => draft.write([[at, input.value ? "" : "?"]]));
  input.oninput = ({ data }) => {
    if (!data) draft.write([[at, ""]]);
    for (const key of data ?? "") type(key);
    drawCells();
  };
  input.onkeydown = (event) => {
    // A full row has led on to the next already.
    const hasWrapped = typed && typed !== input && column === 0;
    const [dx, dy] = { ...MOVES, Enter: [-column, hasWrapped ? 0 : 1] }[event.key] ?? [];
    if (dx !== undefined) {
      typed = null;
      inputs[row + dy]?.[column + dx]?.focus();
    } else if (event.key === "Backspace" || event.key === "Delete") {
      const goesBack = event.key === "Backspace" && (typed ? typed !== input : !input.value);
      erase((goesBack && beside(input, -1)) || input);
    } else return;
    event.preventDefault();
  };
  input.onpaste = (event) => {
    const rows = pastedRows(event.clipboardData.getData("text"));
    if (rows && paste(rows, column, row)) event.preventDefault();
  };
  return input;
}

function beside(input, way) {
  const all = inputs.flat();
  return all[all.indexOf(input) + way];
}

/** Each key fills a cell and moves on. Where numbers pass 9, a digit after a 1 joins it. */
function type(key) {
  const input = document.activeElement;
  const teen = typed && draft.now.numbers[typed.dataset.at] === "1" && /[0-6]/.test(key) && `1${key}`;
  if (teen && Number(teen) <= 4 * draft.now.cap) return draft.write([[typed.dataset.at, teen]]);
  if (cellValue(key) === undefined) return;
  draft.write([[input.dataset.at, cellValue(key)]]);
  beside(input, 1)?.focus();
  typed = input;
}

function erase(input) {
  edit(() => draft.write([[input.dataset.at, ""]]));
  input.focus();
  typed = null;
}

/** The grid grows to hold the rows. Whether they fit at all. */
function paste(rows, column, row) {
  const right = column + Math.max(...rows.map((cells) => cells.length));
  const size = { width: Math.max(draft.now.width, right), height: Math.max(draft.now.height, row + rows.length) };
  if (Math.max(size.width, size.height) > MAX_SIDE) return false;
  const placed = (values, down) => values.map((value, across) => [cellName(column + across, row + down), value]);
  edit(() => draft.write(rows.flatMap(placed), size));
  // Under the rows, ready for the next.
  const next = rows.flat().length > 1 && inputs[row + rows.length];
  (next || inputs[row])[column].focus();
  return true;
}
