// A puzzle that comes as a screenshot or a photo. The picture stays with its game.

import { byId } from "../lib/dom.js";
import { report } from "../lib/notices.js";
import { setComparing } from "../picture/comparing.js";
import { playOn } from "../picture/playing.js";
import { Reading } from "../picture/reading.js";
import { Review } from "../picture/review.js";

/** Gives the function that takes a picture file. `attempt` and `reveal` are the chooser's. */
export function startPicture(game, go, attempt, reveal) {
  const review = new Review((reading) => playOn(reading, game, go).catch(report));
  setComparing(() => Reading.ofGame(go.record).then((reading) => review.show([reading]), report));

  function read(file) {
    reveal();
    attempt("Reading the picture…", async (signal) => review.show(await Reading.ofFile(file, signal)));
  }

  for (const pick of byId("picture").querySelectorAll("button")) {
    const input = pick.previousElementSibling;
    pick.onclick = () => input.click();
    input.onchange = () => {
      if (input.files.length) read(input.files[0]);
      input.value = "";
    };
  }
  return read;
}
