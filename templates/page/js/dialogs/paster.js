// A puzzle that is pasted, opened as a file, or dropped on the page.

import { linkedPosition } from "../play/address.js";
import { button, byId } from "../lib/dom.js";
import { ask } from "../lib/transport.js";

const form = byId("paste");
const fields = form.elements;

export function startPaster(attempt, reveal) {
  const submit = form.querySelector(".primary");

  function send(content, options = {}) {
    // Where a message names a command-line option that would help, a button tries it.
    const remedies = (message) => {
      const offer = (pattern, name, words) =>
        [...new Set([...message.matchAll(pattern)].map((match) => match[1]))].map((value) =>
          button(words(value), () => send(content, { ...options, [name]: Number(value) || value })),
        );
      return [
        offer(/--format ([a-z0-9-]+)/g, "input_format", (format) => `Read as “${format}”`),
        offer(/--max-bridges ([1-4])/g, "max_bridges", (cap) => `Allow ${cap} a link`),
      ];
    };
    const linked = typeof content === "string" && linkedPosition(content);
    const open = (signal) =>
      linked ? ask("puzzles/position", linked, signal) : ask("puzzles/file", options, signal, content);
    attempt(submit, open, remedies);
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    send(fields.content.value);
  };
  fields.browse.onclick = () => fields.file.click();
  fields.file.onchange = () => {
    const [file] = fields.file.files;
    if (file) send(file);
    // So that the same file can be chosen again once it is mended.
    fields.file.value = "";
  };
  addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text");
    // A cell of the grid editor holds one number, so anything longer is meant as a whole puzzle.
    const isTooLong = event.target.closest?.("#cells") && text.trim().length > 2;
    if (!text.trim() || (event.target.closest?.("input, textarea") && !isTooLong)) return;
    event.preventDefault();
    reveal();
    send((fields.content.value = text));
  });
  addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    reveal();
    send(file);
  });
}
