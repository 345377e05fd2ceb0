// The list of recent games.

import { button, byId, fill, html, levelChip } from "../lib/dom.js";
import { wasDropped } from "../lib/transport.js";
import { Work } from "../lib/work.js";
import { removeGame, saveGame, savedGames } from "../saved/games.js";

const UNITS = { day: 86_400_000, hour: 3_600_000, minute: 60_000 };
const RELATIVE = new Intl.RelativeTimeFormat("en", { numeric: "auto" });

export function startRecent(go) {
  const dialog = byId("recent");
  const work = new Work();

  async function open(record) {
    try {
      await work.run("Opening the puzzle…", (signal) => go.reopen(record, signal));
      dialog.close();
    } catch (error) {
      if (!wasDropped(error)) fill(byId("recent-problem"), error.message);
    }
  }

  function entry(record) {
    const { id, title = "Saved game", level, played } = record;
    const isOpen = id === go.record?.id;
    const state = `${standing(record)} · ${isOpen ? "open now" : ago(played)}`;
    const words = [html("b", {}, title), level && levelChip(level), html("small", {}, state)];
    const item = html("li");
    const remove = () => {
      removeGame(id);
      fill(item, html("span", { class: "quiet" }, `${title} is removed.`), button("Undo", restore));
      item.lastChild.focus();
    };
    const restore = () => {
      saveGame(record);
      item.replaceWith(entry(record));
    };
    fill(
      item,
      button(words, () => open(record), { class: "game", "aria-current": isOpen && "true" }),
      !isOpen && button("Remove", remove, { class: "as-link", "aria-label": `Remove ${title}` }),
    );
    return item;
  }

  byId("show-recent").onclick = () => {
    const games = savedGames();
    fill(byId("recent-problem"));
    fill(byId("games"), games.length ? games.map(entry) : html("li", { class: "quiet" }, "This browser holds no games."));
    dialog.showModal();
  };
  dialog.onclose = () => dialog.open || work.renew();
}

function standing({ isSolved, marks, progress }) {
  if (isSolved) return "Solved";
  if (!marks) return "Not begun";
  return progress ? `${progress.join(" of ")} finished` : "In progress";
}

function ago(time) {
  const passed = Date.now() - time;
  const [unit, length] = Object.entries(UNITS).find(([, length]) => passed >= length) ?? [];
  return unit ? RELATIVE.format(-Math.floor(passed / length), unit) : "just now";
}
