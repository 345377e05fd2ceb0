// A site's own line at the foot of the page: what is loading, or that a new build is ready.

import { button, byId, fill, html } from "../lib/dom.js";

const line = html("div", { id: "site-status", class: "card", role: "status" });
const bar = html("progress", { "aria-label": "Loaded" });
const words = html("span");
const loading = new Map();
let offer = null;

// It stays in sight as dialogs open and close.
for (const change of ["toggle", "close"]) addEventListener(change, show, true);

/** `part` runs from 0 to 1. With no `label`, this loader has finished. */
export function showProgress(loader, label, part) {
  if (label) loading.set(loader, [label, part]);
  else loading.delete(loader);
  show();
}

export function offerReload() {
  const later = () => {
    offer = null;
    show();
  };
  offer = ["A new version is ready.", button("Reload", () => location.reload()), button("Later", later)];
  show();
}

function show() {
  const [[label, part] = []] = loading.values();
  const home = document.querySelector("dialog[open]") ?? byId("notices");
  if (line.parentNode !== home) home.append(line);
  if (!label) return fill(line, offer);
  if (words.textContent !== `${label}…`) words.textContent = `${label}…`;
  // Once all has arrived, nothing tells how long the start will take.
  if (part < 1) bar.value = part;
  else bar.removeAttribute("value");
  if (!line.contains(bar)) fill(line, words, bar);
}
