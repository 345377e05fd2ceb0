// Puts the page together.

import { Board } from "./board.js";
import { startChooser } from "./chooser.js";
import { byId } from "./dom.js";
import { Game } from "./game.js";
import { Hand } from "./hand.js";
import { followKeys } from "./keyboard.js";
import { keepLabels } from "./labels.js";
import { Navigator } from "./navigator.js";
import { toast } from "./notices.js";
import { followPointer } from "./pointer.js";
import { followShortcuts } from "./shortcuts.js";
import { startTheme } from "./theme.js";

const game = new Game();
const board = new Board(byId("board"));
// First, as everything else that hears of a new puzzle draws on its board.
game.addEventListener("open", () => board.open(game.chart));
const hand = new Hand(game, board);
const go = new Navigator(game, board);

followPointer(game, board, hand);
followKeys(game, board, hand);
followShortcuts(hand);
keepLabels(game, board);
startChooser(game, go);
startTheme(() => go.repaint());

byId("help").onclick = () => byId("controls").showModal();
for (const close of document.querySelectorAll("[data-close]")) close.onclick = () => close.closest("dialog").close();
byId("share").onclick = async () => {
  try {
    await navigator.clipboard.writeText(location.href);
    toast("A link to this position is copied.");
  } catch {
    toast("Copy the page's address: it holds this position.");
  }
};

go.followAddress();
