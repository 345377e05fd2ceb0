// The "New puzzle" dialog, which holds the ways to get one.

import { button, byId, fill, html } from "../lib/dom.js";
import { wasDropped } from "../lib/transport.js";
import { Work } from "../lib/work.js";
import { copyPuzzle, isEditable, startEditor } from "./editor.js";
import { listDifficulties, startMaker } from "./maker.js";
import { startPaster } from "./paster.js";
import { startPicture } from "./picture.js";

export function startChooser(game, go) {
  const dialog = byId("chooser");
  const problem = byId("chooser-problem");
  const tabs = dialog.querySelectorAll("[data-source]");
  const work = new Work();

  function choose(source) {
    work.renew();
    fill(problem);
    for (const tab of tabs) {
      tab.ariaPressed = tab.dataset.source === source;
      byId(tab.dataset.source).hidden = tab.dataset.source !== source;
    }
  }

  function complain(error, retry) {
    if (wasDropped(error)) return;
    const field = (option) => (option === "format" ? "input_format" : option);
    const remedy = ([option, value, label]) => button(label, () => retry({ [field(option)]: value }));
    fill(problem, html("p", {}, error.message), html("div", { class: "row" }, retry && error.remedies?.map(remedy)));
    problem.scrollIntoView({ block: "nearest" });
  }

  function open(source) {
    if (source) choose(source);
    fill(problem);
    if (!dialog.open) dialog.showModal();
    listDifficulties().catch(complain);
  }

  /**
   * `request` takes a signal and gives any layout, or false if the dialog is to stay open.
   * Where an option would help, a button passes it to `retry`.
   */
  async function attempt(words, request, retry) {
    fill(problem);
    try {
      const layout = await work.run(words, request);
      if (layout) go.begin(layout);
      if (layout !== false) dialog.close();
    } catch (error) {
      complain(error, retry);
    }
  }

  for (const tab of tabs) tab.onclick = () => choose(tab.dataset.source);
  byId("new").onclick = () => open();
  game.addEventListener("open", () => (byId("edit").hidden = !isEditable(game.puzzle)));
  byId("edit").onclick = () => {
    copyPuzzle(game.puzzle);
    open("type");
  };
  // The event comes late, by when the dialog may have been opened again.
  dialog.onclose = () => dialog.open || work.renew();
  startMaker(attempt);
  startEditor(game, go, attempt);
  startPaster(attempt, () => open("paste"), startPicture(game, go, attempt, () => open("picture")));
}
