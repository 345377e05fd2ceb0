// The key to a picture: a sample of each mark, beside the server's caption for it.

import { html, svg } from "../lib/dom.js";
import { face } from "./draw-islands.js";
import { drawScene } from "./draw-scene.js";
import { track } from "./track.js";

const SPANS = {
  "new-bridge": { new: 1 },
  "supposed-bridge": { supposed: 1 },
  "new-cross": { limit: 0, limit_standing: "new" },
  "supposed-cross": { limit: 0, limit_standing: "supposed" },
  "known-limit": { limit: 1 },
  "new-limit": { limit: 1, limit_standing: "new" },
  "supposed-limit": { limit: 1, limit_standing: "supposed" },
  route: { route: true },
  "cited-link": { known: 1, cited: true },
  "cited-cross": { limit: 0, cited: true },
  badge: { label: "1" },
  "if-tag": { supposed: 1, label: "if" },
  "then-tag": { supposed: 1, label: "then" },
  "fault-link": { known: 1, fault: true },
  "fault-cross": { limit: 0, fault: true },
  differs: { known: 1, differs: true },
};
const SPOTS = {
  "focus-island": { role: "focus" },
  "cited-island": { role: "cited" },
  "shaded-group": { shaded: true },
  "need-tag": { label: "+1" },
  "fault-island": { fault: true },
};
const BOUNDS = { x: -0.7, y: -0.7, width: 1.4, height: 1.4 };

export function keyItems(key = {}) {
  return Object.entries(key).map(([mark, caption]) => html("li", {}, sample(mark), caption));
}

function sample(mark) {
  const [span, spot] = [SPANS[mark], SPOTS[mark]];
  const island = { x: 0, y: 0, number: "" };
  const y = span?.limit || span?.label ? 0.22 : 0;
  const ends = [-1, 1].map((x) => ({ x, y }));
  const link = { ends, track: track(...ends), seats: [0.5] };
  const { shade, under, over } = drawScene(spot ? [[spot, island]] : [], span ? [[span, link]] : [], [], BOUNDS);
  const viewBox = spot ? "-0.7 -0.7 1.4 1.4" : "-0.55 -0.42 1.1 0.84";
  return svg("svg", { class: "sample", viewBox, "aria-hidden": "true" }, shade, under, spot && face(island), over);
}
