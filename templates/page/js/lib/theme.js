// Light or dark: the system's choice, until the player makes their own.

import { byId } from "./dom.js";
import { recall, remember } from "./storage.js";

const system = matchMedia("(prefers-color-scheme: dark)");
// A page that frames this one may choose for it.
let chosen = new URLSearchParams(location.search).get("embed") || recall("theme");

export const theme = () => (["light", "dark"].includes(chosen) ? chosen : system.matches ? "dark" : "light");

export function startTheme(onChange) {
  const apply = () => {
    document.documentElement.dataset.theme = theme();
    byId("theme").ariaPressed = theme() === "dark";
  };
  const change = () => {
    apply();
    onChange();
  };
  system.onchange = change;
  byId("theme").onclick = () => {
    chosen = theme() === "dark" ? "light" : "dark";
    remember("theme", chosen);
    change();
  };
  apply();
}
