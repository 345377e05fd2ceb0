// The list of recent games, with their export and import.

import { button, byId, counted, fill, html, levelChip, saveAs } from "../lib/dom.js";
import { wasDropped } from "../lib/transport.js";
import { Work } from "../lib/work.js";
import { exported, merge } from "../saved/backup.js";
import { isDurable } from "../saved/durability.js";
import { addGame, removeGame, savedGames } from "../saved/games.js";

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
    const { id, level, played } = record;
    const title = record.slot?.name ?? record.title ?? "Saved game";
    const isOpen = id === go.record?.id;
    const state = `${standing(record)} · ${isOpen ? "open now" : ago(played)}`;
    const words = [html("b", {}, title), level && levelChip(level), html("small", {}, state)];
    const item = html("li");
    const remove = () => {
      // Another tab may have played on since the list was made.
      const removed = removeGame(id) ?? record;
      fill(item, html("span", { class: "quiet" }, `${title} is removed.`), button("Undo", () => restore(removed)));
      item.lastChild.focus();
    };
    const restore = (removed) => {
      const kept = addGame(removed);
      if (kept) item.replaceWith(entry(kept));
      else fill(byId("recent-problem"), "This browser has no room for that game. Remove another first.");
    };
    fill(
      item,
      button(words, () => open(record), { class: "game", "aria-current": isOpen && "true" }),
      !isOpen && button("Remove", remove, { class: "as-link", "aria-label": `Remove ${title}` }),
    );
    return item;
  }

  function list(news) {
    const games = savedGames();
    fill(byId("recent-problem"));
    fill(byId("imported"), news);
    fill(byId("games"), games.length ? games.map(entry) : html("li", { class: "quiet" }, "This browser holds no games."));
  }

  async function take(file) {
    try {
      const { added, refused } = await merge(file);
      list(`${added ? `Added ${counted(added, "game")}` : "No game was added"}. Your mastery is merged.`);
      if (refused) fill(byId("recent-problem"), `This browser has no room for ${counted(refused, "more game")}.`);
    } catch (error) {
      fill(byId("imported"));
      fill(byId("recent-problem"), error.message);
    }
  }

  byId("show-recent").onclick = () => {
    list();
    isDurable().then((isSo) => (byId("not-durable").hidden = isSo));
    dialog.showModal();
  };
  byId("export").onclick = () => saveAs("hashi-games.json", exported());
  byId("import").onclick = () => byId("import-file").click();
  byId("import-file").onchange = ({ target }) => {
    if (target.files.length) take(target.files[0]);
    target.value = "";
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
