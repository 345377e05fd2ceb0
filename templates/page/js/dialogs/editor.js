// The grid into which a puzzle's numbers are typed.

import { byId, fill, html } from "../lib/dom.js";
import { ask } from "../lib/transport.js";

const MAX_SIDE = 25;
const MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const form = byId("type");
const fields = form.elements;
// By cell name. Numbers outside the grid are kept, so that a slip in its size loses nothing.
const numbers = new Map();
let inputs = [];

const letter = (column) => String.fromCharCode(65 + column);
const side = (field) => Math.max(1, Math.min(MAX_SIDE, Math.round(field.valueAsNumber) || 1));

export function startEditor(game, attempt) {
  fields.columns.oninput = fields.rows.oninput = draw;
  fields.wipe.onclick = () => load([]);
  fields.current.onclick = () => {
    const { width, height, cap, islands } = game.puzzle;
    [fields.columns.value, fields.rows.value, fields.cap.value] = [width, height, cap];
    load(islands);
  };
  fields.current.hidden = true;
  game.addEventListener("open", () => {
    const { isWeb, width, height } = game.puzzle;
    fields.current.hidden = isWeb || Math.max(width, height) > MAX_SIDE;
  });
  form.onsubmit = (event) => {
    event.preventDefault();
    attempt(event.submitter, (signal) => ask("puzzles/position", { puzzle: puzzle() }, signal));
  };
  draw();
}

function load(islands) {
  numbers.clear();
  for (const { at, number } of islands) numbers.set(at, String(number ?? "?"));
  draw();
}

function draw() {
  const columns = Array.from({ length: side(fields.columns) }, (_, column) => column);
  inputs = Array.from({ length: side(fields.rows) }, (_, row) => columns.map((column) => cell(column, row)));
  inputs[0][0].tabIndex = 0;
  const label = (words) => html("span", { "aria-hidden": "true" }, words);
  byId("cells").style.setProperty("--columns", columns.length);
  fill(
    byId("cells"),
    [label(""), columns.map((column) => label(letter(column)))],
    inputs.map((row, index) => [label(String(index + 1)), row]),
  );
}

function cell(column, row) {
  const at = `${letter(column)}${row + 1}`;
  // The blank placeholder lets the style sheet tell water from an island.
  const looks = { inputmode: "numeric", autocomplete: "off", placeholder: " ", tabindex: -1 };
  const input = html("input", { ...looks, "aria-label": at, "data-at": at, value: numbers.get(at) });
  // Whether the last key typed here was a 1, which may be the start of 10 to 16.
  let isOpen = false;
  input.onfocus = () => {
    isOpen = false;
    for (const other of inputs.flat()) other.tabIndex = other === input ? 0 : -1;
  };
  input.oninput = ({ data }) => {
    const key = data?.at(-1) ?? "";
    const isTeen = isOpen && Number(fields.cap.value) > 2 && /[0-6]/.test(key);
    const isWater = !key || /[0 .,-]/.test(key);
    input.value = isTeen ? `1${key}` : /[1-9?]/.test(key) ? key : isWater ? "" : (numbers.get(at) ?? "");
    isOpen = input.value === "1";
    numbers.set(at, input.value);
  };
  input.onkeydown = (event) => {
    const [dx, dy] = { ...MOVES, " ": [1, 0], Enter: [-column, 1] }[event.key] ?? [];
    if (dx !== undefined) inputs[row + dy]?.[column + dx]?.focus();
    else if (event.key === "Backspace" || event.key === "Delete") {
      isOpen = false;
      numbers.set(at, (input.value = ""));
    } else return;
    event.preventDefault();
  };
  return input;
}

function puzzle() {
  const islands = inputs
    .flat()
    .filter((input) => input.value)
    .map(({ dataset, value }) => ({ at: dataset.at, number: value === "?" ? null : Number(value) }));
  const size = { width: inputs[0].length, height: inputs.length };
  return { kind: "grid", ...size, max_bridges: Number(fields.cap.value), islands };
}
