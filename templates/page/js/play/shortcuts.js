// Keys that work anywhere on the page. Each presses a button, so it does nothing where that is absent.

import { byId } from "../lib/dom.js";

const PLAIN = {
  h: "hint",
  c: "check",
  u: "undo",
  r: "redo",
  n: "new",
  "?": "help",
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  arrowleft: "back",
  arrowright: "next",
  home: "first",
  end: "last",
};

export function followShortcuts(moves) {
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || document.querySelector("dialog[open]")) return;
    const key = event.key.toLowerCase();
    const plain = { ...PLAIN, x: moves.tool === "cross" ? "tool-bridge" : "tool-cross" };
    const withControl = { z: event.shiftKey ? "redo" : "undo", y: "redo" };
    const target = byId((event.ctrlKey || event.metaKey ? withControl : plain)[key]);
    if (!target?.offsetParent) return;
    event.preventDefault();
    target.click();
  });
}
