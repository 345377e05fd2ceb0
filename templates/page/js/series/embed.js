// The bare view for another page's frame, and what it tells that page.

import { isEmbedded } from "../play/address.js";

/** Nothing in a message is private, so any host may hear it. @type {(type: string, facts: object) => void} */
export function tellHost(type, facts) {
  if (isEmbedded) parent.postMessage({ source: "hashi-tutor", type, ...facts }, "*");
}

/** Most who load the host page never play, so the timer and `onAttention` wait for a touch. @param {() => void} onAttention */
export function startEmbed(onAttention) {
  const root = document.documentElement;
  root.classList.add("embed", "unattended");
  // That layout fills a screen, and here the frame is to fit the page.
  document.querySelector("link[href$='phone.css']")?.remove();
  new ResizeObserver(() => tellHost("height", { height: Math.ceil(document.body.getBoundingClientRect().height) })).observe(document.body);
  const attend = () => root.classList.remove("unattended");
  for (const event of ["pointerdown", "keydown"]) {
    addEventListener(event, attend, true);
    addEventListener(event, onAttention, { capture: true, once: true });
  }
  new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting || root.classList.add("unattended")).observe(document.body);
}
