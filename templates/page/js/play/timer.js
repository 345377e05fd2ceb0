// The time spent on a game. It runs only while the board is in front of the player, and can be turned off.

import { byId } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";

let isOn = recall("timer") !== "off";

/**
 * As 4:05 or 1:04:05, or nothing if the timer is off.
 * @param {number} [seconds]
 */
export function timeShown(seconds = 0) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return isOn ? `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}` : "";
}

/**
 * @param {import("./game.js").Game} game
 * @param {{ record: { seconds?: number } | null, tick(): void, amend(facts: object): void }} current
 */
export function startTimer(game, current) {
  const [toggle, time] = /** @type {HTMLElement[]} */ (["timer", "time"].map(byId));
  const show = () => {
    time.textContent = timeShown(current.record?.seconds);
    toggle.ariaPressed = String(isOn);
  };
  toggle.onclick = () => {
    isOn = !isOn;
    remember("timer", isOn ? "on" : "off");
    show();
  };
  game.addEventListener("open", show);
  setInterval(() => {
    const isInSight = document.body.dataset.view === "play" && !document.hidden && !document.querySelector("dialog[open]");
    if (!isInSight || document.documentElement.classList.contains("unattended") || game.isSolved()) return;
    current.tick();
    show();
  }, 1000);
  // Each move saves the time, and this saves what has passed since the last.
  document.addEventListener("visibilitychange", () => document.hidden && current.record && current.amend({}));
}
