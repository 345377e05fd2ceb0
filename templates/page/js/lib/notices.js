// Short messages that need no answer.

import { byId } from "./dom.js";
import { wasDropped } from "./transport.js";

let timer;

export function toast(message) {
  const element = byId("toast");
  element.textContent = message;
  clearTimeout(timer);
  timer = setTimeout(() => (element.textContent = ""), 2500 + 50 * message.length);
  element.onclick = () => (element.textContent = "");
}

export function report(error) {
  if (!wasDropped(error)) toast(error.message);
}

/** For screen readers alone: what a sighted player sees on the board. */
export function speak(message) {
  byId("spoken").textContent = message;
}
