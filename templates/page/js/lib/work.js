// Requests that the player waits for: each shows what is going on, and can be cancelled.

import { button, byId, html } from "./dom.js";
import { Latest } from "./transport.js";

export class Work extends Latest {
  /** `request` takes a signal. Work still under way here is dropped for it. */
  async run(words, request) {
    const signal = this.renew();
    const row = html("p", { class: "work" }, html("span", {}, words), button("Cancel", () => this.renew()));
    // Nothing outside an open dialog can be pressed.
    (document.querySelector("dialog[open] .working") ?? byId("working")).append(row);
    signal.addEventListener("abort", () => row.remove());
    try {
      return await request(signal);
    } finally {
      row.remove();
    }
  }
}
