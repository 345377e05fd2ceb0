// Building elements. Strings always become text nodes, so nothing that a user typed is ever markup.

export const byId = (id) => document.getElementById(id);

export function html(tag, attributes, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(label, onclick, attributes = {}) {
  return html("button", { type: "button", onclick, ...attributes }, label);
}

/** Nested lists are flattened and absent children skipped, so callers can write `condition && child`. */
export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity)) if (child) element.append(child);
}

// In milliseconds.
const DOUBLE_TAP = 400;

/** The button is marked as waiting, and ignored, for as long as its work takes. A double tap is one press. */
export function onPress(element, work) {
  element.onclick = async ({ detail: taps }) => {
    if (element.ariaBusy === "true") return;
    element.ariaBusy = element.ariaDisabled = "true";
    try {
      await Promise.all([work(), taps && new Promise((done) => setTimeout(done, DOUBLE_TAP))]);
    } finally {
      element.ariaBusy = element.ariaDisabled = null;
    }
  };
  return element;
}

/** Hands the player a file. */
export function saveAs(name, blob) {
  const href = URL.createObjectURL(blob);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const capital = (word) => word[0].toUpperCase() + word.slice(1);

export const withArticle = (word) => `${/^[aeiou]/.test(word) ? "an" : "a"} ${word}`;

export const listed = (words) => new Intl.ListFormat("en-GB").format(words);

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const levelChip = (level) => html("span", { class: "chip", "data-level": level }, capital(level));

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (typeof value === "function") element[name] = value;
    else if (value !== undefined && value !== null && value !== false) element.setAttribute(name, value);
  }
  fill(element, children);
  return element;
}
