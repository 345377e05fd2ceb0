// The key to a picture: a sample of each mark, beside its caption.

import { html, svg } from "../lib/dom.js";
import { painted } from "./shapes.js";

export const keyItems = (key = {}) =>
  Object.values(key).map(({ caption, size, sample }) => {
    const attributes = { class: "sample", viewBox: `0 0 ${size.join(" ")}`, "aria-hidden": "true" };
    return html("li", {}, svg("svg", attributes, painted(sample)), caption);
  });
