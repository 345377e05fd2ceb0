// A puzzle that comes as a screenshot or a photo. The picture stays with its game.

import { button, byId } from "../lib/dom.js";
import { report } from "../lib/notices.js";
import { playOn } from "../picture/playing.js";
import { Reading } from "../picture/reading.js";
import { Review } from "../picture/review.js";

let compare;

/** Gives the function that takes a picture file. `attempt` and `reveal` are the chooser's. */
export function startPicture(game, go, attempt, reveal) {
  const review = new Review((reading) => playOn(reading, game, go).catch(report));
  compare = () => Reading.ofGame(go.record).then((reading) => review.show([reading]), report);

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

/** For a game that came from a picture, a way back to it. */
export const compareButton = (record) => record?.picture && button("Compare with the picture", compare);
