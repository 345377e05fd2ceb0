// Keys that work anywhere on the page. Each presses a button, so it does nothing where that is absent.

import { byId } from "../lib/dom.js";

const PLAIN = {
  h: "hint",
  c: "check",
  u: "undo",
  r: "redo",
  n: byId("new") ? "new" : "to-archive",
  "?": "help",
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  arrowleft: "back",
  arrowright: "next",
  home: "first",
  end: "last",
};

// Holding a key repeats only these. A held H would play the whole puzzle.
const REPEATING = ["undo", "redo", "back", "next", "zoom-in", "zoom-out"];

export function followShortcuts(moves) {
  addEventListener("keydown", (event) => {
    const isHeld = (target) => event.repeat && !REPEATING.includes(target.id);
    if (event.key === "Enter" && event.target.matches("button") && isHeld(event.target)) event.preventDefault();
    if (event.defaultPrevented || event.altKey || document.querySelector("dialog[open]")) return;
    const key = event.key.toLowerCase();
    const toggle = (tool) => `tool-${moves.tool === tool ? "bridge" : tool}`;
    const plain = { ...PLAIN, x: toggle("cross"), m: toggle("limit") };
    const withControl = { z: event.shiftKey ? "redo" : "undo", y: "redo" };
    const target = byId((event.ctrlKey || event.metaKey ? withControl : plain)[key]);
    if (!target?.offsetParent) return;
    event.preventDefault();
    if (!isHeld(target)) target.click();
  });
}
