// Starts a site that has puzzles of its own. It leaves out the ways to make or read others, and so loads sooner.

import { ladder } from "../learn/ladder.js";
import { assemble } from "../page.js";
import { isEmbedded } from "../play/address.js";
import { onNewBuild } from "../site/offline.js";
import { startEmbed } from "./embed.js";
import { Series } from "./series.js";

// Any question starts the engine. If that fails, the first hint will say so.
const loadEngine = () => void ladder().catch(() => {});

if (isEmbedded) startEmbed(loadEngine);
const { go } = assemble(Series);
// A new build may have other puzzles than the one that the browser kept, so it is taken at once if that disturbs no play.
onNewBuild(() => {
  const { view } = document.body.dataset;
  const record = /** @type {{ isBegun?: boolean } | null} */ (go.record);
  if (view === "archive" || (view === "play" && !record?.isBegun)) location.reload();
});
go.followAddress().then(() => isEmbedded || loadEngine());
