// The "New puzzle" dialog, which holds the three ways to get one.

import { byId, fill, html, whileBusy } from "../lib/dom.js";
import { startEditor } from "./editor.js";
import { listDifficulties, startMaker } from "./maker.js";
import { startPaster } from "./paster.js";
import { Latest, wasDropped } from "../lib/transport.js";

export function startChooser(game, go) {
  const dialog = byId("chooser");
  const problem = byId("chooser-problem");
  const tabs = dialog.querySelectorAll("[data-source]");
  const latest = new Latest();

  function choose(source) {
    latest.renew();
    fill(problem);
    for (const tab of tabs) {
      tab.ariaPressed = tab.dataset.source === source;
      byId(tab.dataset.source).hidden = tab.dataset.source !== source;
    }
  }

  function complain(error, remedies) {
    if (wasDropped(error)) return;
    fill(problem, html("p", {}, error.message), html("div", { class: "row" }, remedies?.(error.message)));
    problem.scrollIntoView({ block: "nearest" });
  }

  function open() {
    fill(problem);
    if (!dialog.open) dialog.showModal();
    listDifficulties().catch(complain);
  }

  /** `request` takes a signal and gives a layout. `remedies` gives buttons to show with an error. */
  function attempt(pressed, request, remedies) {
    whileBusy(pressed, async () => {
      fill(problem);
      try {
        go.begin(await request(latest.renew()));
        dialog.close();
      } catch (error) {
        complain(error, remedies);
      }
    });
  }

  for (const tab of tabs) tab.onclick = () => choose(tab.dataset.source);
  byId("new").onclick = open;
  // The event comes late, by when the dialog may have been opened again.
  dialog.onclose = () => dialog.open || latest.renew();
  startMaker(attempt);
  startEditor(game, attempt);
  startPaster(attempt, () => {
    choose("paste");
    open();
  });
}
