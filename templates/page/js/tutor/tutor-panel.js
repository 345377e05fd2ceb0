// What the tutor is saying now: words beside the board, and pictures on it.

import { button, byId, fill, html } from "../lib/dom.js";
import { keyItems } from "../board/legend.js";
import { prose } from "./prose.js";
import { holdScroll, scrollToWords } from "./scrolling.js";

export class TutorPanel {
  #game;
  #board;

  constructor(game, board) {
    this.#game = game;
    this.#board = board;
  }

  /**
   * `heading` and `preface` are elements or text, and `offers` are buttons.
   * With no `panels`, the board shows the player's own position. `locks` stops moves until the next note.
   */
  tell({ tone = "plain", heading, preface, text = "", leads = [], offers = [], panels = [], opensAt = 0, locks }) {
    this.#board.isLocked = Boolean(locks);
    const hadFocus = byId("offers").contains(document.activeElement);
    holdScroll();
    byId("tutor-panel").dataset.tone = tone;
    fill(byId("words"), heading && html("h3", {}, heading), preface, text && prose(text, leads, this.#board));
    fill(byId("offers"), offers);
    byId("tutor-panel").scrollTop = byId("words").scrollTop = 0;
    this.#showPanels(panels, panels.at(opensAt));
    if (tone !== "idle") scrollToWords();
    // The button that was pressed has gone, and a keyboard user should not be sent back to the top.
    if (hadFocus) byId(document.body.dataset.view === "watch" ? "next" : "hint").focus({ preventScroll: true });
  }

  #showPanels(panels, first) {
    const caption = html("p", { class: "caption" });
    const choose = (panel) => {
      const scene = panel ?? this.#game.scene();
      this.#board.show(scene);
      fill(byId("key"), keyItems(scene.key));
      fill(caption, panel?.caption);
      tabs.forEach((tab, index) => (tab.ariaPressed = panels[index] === panel));
    };
    const tabs = panels.map((panel, index) =>
      button(String(index + 1), () => choose(panel), { "aria-label": `Picture ${index + 1}` }),
    );
    const group = html("div", { class: "segments", role: "group", "aria-label": "Pictures" }, tabs);
    fill(byId("panels"), panels.length > 1 && [html("div", { class: "row" }, "Picture", group), caption]);
    choose(first);
  }
}
