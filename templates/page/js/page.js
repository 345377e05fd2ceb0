// Puts the page together.

import { Board } from "./board/board.js";
import { keepLabels } from "./board/labels.js";
import { startRecent } from "./dialogs/recent.js";
import { byId } from "./lib/dom.js";
import { toast } from "./lib/notices.js";
import { startTheme } from "./lib/theme.js";
import { addressOf } from "./play/address.js";
import { Game } from "./play/game.js";
import { followKeys } from "./play/keyboard.js";
import { Moves } from "./play/moves.js";
import { Navigator } from "./play/navigator.js";
import { followPointer } from "./play/pointer.js";
import { followShortcuts } from "./play/shortcuts.js";

/** @param {typeof import("./series/series.js").Series} [Series] for a site with puzzles of its own */
export function assemble(Series) {
  const game = new Game();
  const board = new Board(byId("board"));
  // First, as everything else that hears of a new puzzle draws on its board.
  game.addEventListener("open", () => board.open(game.puzzle));
  const moves = new Moves(game, board);
  const go = new Navigator(game, board, Series);

  followPointer(game, board, moves);
  followKeys(game, board, moves);
  followShortcuts(moves);
  keepLabels(game, board);
  startRecent(go);
  startTheme(() => go.repaint());

  byId("help")?.addEventListener("click", () => /** @type {HTMLDialogElement} */ (byId("controls")).showModal());
  for (const close of document.querySelectorAll("[data-close]")) {
    close.addEventListener("click", () => close.closest("dialog")?.close());
  }
  byId("share")?.addEventListener("click", async () => {
    const link = addressOf(game.question());
    try {
      await navigator.clipboard.writeText(link);
      toast("A link to this position is copied.");
    } catch {
      go.keepAddress();
      toast("Copy the page's address: it holds this position.");
    }
  });
  return { game, go };
}
