// What the browser remembers between visits. It may refuse, and the page works all the same.

export function recall(name) {
  try {
    return localStorage.getItem(`hashi-tutor.${name}`);
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(`hashi-tutor.${name}`, value);
  } catch {
    // Storage is full or switched off.
  }
}
