// What the tutor is saying now: words beside the board, and pictures on it.

import { button, byId, fill, html } from "../lib/dom.js";
import { keyItems } from "../board/legend.js";
import { prose } from "./prose.js";
import { scrollToWords } from "./scrolling.js";

export class TutorPanel {
  #game;
  #board;

  constructor(game, board) {
    this.#game = game;
    this.#board = board;
  }

  /**
   * `heading`, `aside` and `preface` are elements or text, the words are plain `text` or the `parts` of a
   * hint, and `offers` are buttons. `locks` stops moves until the tutor next speaks.
   * With no `panels`, the board shows the player's own position. `onPicture` hears which panel is on show.
   * A zoomed board slides to show what is marked, unless this `isUnasked`.
   */
  tell({ tone = "plain", heading, aside, preface, text, parts, offers, locks, ...pictures }) {
    this.#board.isLocked = Boolean(locks);
    const hadFocus = ["words", "offers"].some((id) => byId(id).contains(document.activeElement));
    byId("tutor-panel").dataset.tone = tone;
    fill(
      byId("words"),
      heading && html("h3", {}, heading, aside && html("small", {}, aside)),
      preface,
      prose(parts ?? (text ? text.split("\n").map((line) => ({ text: line })) : []), this.#board),
    );
    fill(byId("offers"), offers);
    byId("tutor-panel").scrollTop = 0;
    this.#showPanels(pictures);
    scrollToWords(!["idle", "task"].includes(tone));
    // The button that was pressed has gone, and a keyboard user should not be sent back to the top.
    if (hadFocus) byId(document.body.dataset.view === "watch" ? "next" : "hint").focus({ preventScroll: true });
  }

  /** Puts the player's own marks on the board, and leaves the words as they are. */
  showPosition() {
    this.#showPanels({});
  }

  #showPanels({ panels = [], opensAt = 0, onPicture, isUnasked }) {
    const caption = html("p", { class: "caption" });
    const choose = (panel) => {
      const scene = panel ?? this.#game.scene();
      this.#board.show(scene, isUnasked);
      fill(byId("key"), keyItems(scene.key));
      fill(caption, panel?.caption);
      tabs.forEach((tab, index) => (tab.ariaPressed = panels[index] === panel));
      onPicture?.(Math.max(0, panels.indexOf(panel)));
    };
    const tabs = panels.map((panel, index) =>
      button(String(index + 1), () => choose(panel), { "aria-label": `Picture ${index + 1}` }),
    );
    const group = html("div", { class: "segments", role: "group", "aria-label": "Pictures" }, tabs);
    fill(byId("panels"), panels.length > 1 && [html("div", { class: "row" }, "Picture", group), caption]);
    choose(panels.at(opensAt));
  }
}
