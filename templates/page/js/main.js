// Starts the whole tutor.

import { startChooser } from "./dialogs/chooser.js";
import { assemble } from "./page.js";

const { game, go } = assemble();
startChooser(game, go);
go.followAddress();
