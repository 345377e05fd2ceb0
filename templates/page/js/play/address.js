// The position and the view live in the address, so that a reload or a shared link keeps them.

const NAMES = { puzzle: "p", marks: "m", lesson: "learn", drill: "drill", step: "watch", start: "from", day: "day", number: "n", view: "view" };

/** Whether this is a site's bare view, for another page's frame. */
export const isEmbedded = new URLSearchParams(location.search).has("embed") && Boolean(document.getElementById("series"));

/** What the address holds, and the `state` that this tab kept with it. */
export function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  const place = Object.fromEntries(Object.entries(NAMES).map(([field, name]) => [field, given.get(name)]));
  return { ...place, puzzle: place.puzzle ?? "", marks: place.marks ?? "", state: history.state ?? {} };
}

export function addressOf(place) {
  const fields = Object.entries(NAMES).filter(([field]) => place[field] || (field === "lesson" && place[field] === ""));
  const written = (value) => encodeURIComponent(value).replace(/%(3A|2C|3D|2F)/g, decodeURIComponent);
  const hash = fields.map(([field, name]) => `${name}=${written(place[field])}`).join("&");
  // A last dot is a "?" island, and a chat app would take it for a full stop.
  return Object.assign(new URL(location), { hash: hash.replace(/\.$/, "%2E") }).href;
}

/** A new page gets an entry of its own in the browser's history, so that Back returns to the last. */
export function writeAddress(place, state, isNew) {
  try {
    // A frame shares the Back button with its host.
    history[isNew && !isEmbedded ? "pushState" : "replaceState"](state, "", addressOf(place));
  } catch {
    // Some browsers ration these calls. The next move writes the whole position again.
  }
}
