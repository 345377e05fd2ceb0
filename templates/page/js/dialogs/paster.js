// A puzzle that is pasted, opened as a file, or dropped on the page.

import { button, byId, counted, fill, html } from "../lib/dom.js";
import { ask, takeShared } from "../lib/transport.js";
import { isPicture } from "../picture/decoding.js";

const form = byId("paste");
const fields = form.elements;

export function startPaster(attempt, reveal, readPicture) {
  function send(content, options = {}) {
    // The list stays after a pick, for the next.
    if (!options.number && !options.start) fill(byId("choices"));
    const request = async (signal) => {
      const answer = await ask(typeof content === "string" ? "puzzles/text" : "puzzles/file", options, signal, content);
      if (answer.choices) offer(answer, (more) => send(content, { ...options, ...more }));
      return !answer.choices && answer;
    };
    attempt("Reading the puzzle…", request, (more) => send(content, { ...options, ...more }));
  }

  async function take(file) {
    if (await isPicture(file)) return readPicture(file);
    reveal();
    send(file);
  }

  takeShared().then((file) => file && take(file));
  form.onsubmit = (event) => {
    event.preventDefault();
    send(fields.content.value);
  };
  fields.browse.onclick = () => fields.file.click();
  fields.file.onchange = () => {
    const [file] = fields.file.files;
    if (file) take(file);
    // So that the same file can be chosen again once it is mended.
    fields.file.value = "";
  };
  addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text");
    // The grid editor takes plain rows itself, and leaves anything else to be read as a whole puzzle.
    const isForField = event.defaultPrevented || event.target.closest?.("input:not(#cells *), textarea");
    // A spreadsheet copies its cells as both text and a picture, and a browser a picture with its address.
    const [file] = event.clipboardData.files;
    if (file && !text.trim().includes("\n")) {
      event.preventDefault();
      return take(file);
    }
    if (!text.trim() || isForField) return;
    event.preventDefault();
    reveal();
    send((fields.content.value = text));
  });
  addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    take(file);
  });
}

/** Adds a part of a file's puzzles to the list. */
function offer({ count, choices }, send) {
  const list = byId("choices");
  const [first, last] = [choices[0].number, choices.at(-1).number];
  const choice = ({ number, title, size, islands }) => {
    const board = size ? `${size.join(" × ")}, ${counted(islands, "island")}` : `Web of ${islands} knots`;
    const name = html("b", {}, title ? `${number}. ${title}` : `Puzzle ${number}`);
    return button([name, html("small", {}, islands ? board : "Cannot be read")], () => send({ number }), { class: "game" });
  };
  const buttons = choices.map(choice);
  const more = last < count && button(`Show more of the ${count}`, () => send({ start: last }));
  const before = first === 1 ? html("p", {}, `This holds ${count} puzzles. Pick one:`) : [...list.children].slice(0, -1);
  fill(list, before, buttons, more);
  buttons[0].focus({ preventScroll: true });
  (first === 1 ? list : buttons[0]).scrollIntoView();
}
