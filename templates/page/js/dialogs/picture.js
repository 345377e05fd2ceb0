// A puzzle that comes as a screenshot or a photo. The picture is held only until the page is closed.

import { button, byId } from "../lib/dom.js";
import { Reading } from "../picture/reading.js";
import { Review } from "../picture/review.js";

let review;
let played;

/** Gives the function that takes a picture file. `attempt` and `reveal` are the chooser's. */
export function startPicture(go, attempt, reveal) {
  review = new Review((reading) => {
    played = { reading, code: reading.layout.code };
    go.begin(reading.layout, { isDoubtful: reading.isDoubtful });
  });

  function read(file) {
    reveal();
    attempt("Reading the picture…", async (signal) => review.show(await Reading.of(file, signal)));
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

/** For a game that came from the last picture, a way back to it. */
export const compareButton = (record) =>
  played && played.code === record?.puzzle && button("Compare with the picture", () => review.show(played.reading));
