// Starts a site that has puzzles of its own. It leaves out the ways to make or read others, and so loads sooner.

import { ladder } from "../learn/ladder.js";
import { assemble } from "../page.js";
import { isEmbedded } from "../play/address.js";
import { onNewBuild } from "../site/offline.js";
import { startEmbed } from "./embed.js";
import { isDaily, offered, todays } from "./puzzles.js";
import { Series } from "./series.js";

// Any question starts the engine. If that fails, the first hint will say so.
const loadEngine = () => void ladder().catch(() => {});

if (isEmbedded) startEmbed(loadEngine);
const { go } = assemble(Series);
// The page that a browser has kept may have run out of puzzles that the new one has.
onNewBuild(() => isDaily && offered() && !todays() && document.body.dataset.view === "archive" && location.reload());
go.followAddress().then(() => isEmbedded || loadEngine());
