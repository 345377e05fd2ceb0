// What the browser remembers between visits. It may refuse, and the page works all the same.

const PREFIX = "hashi-tutor.";

export const recall = (name) => tried(() => localStorage.getItem(PREFIX + name), null);

export const recallJson = (name) => tried(() => JSON.parse(recall(name)), null);

/** Every value whose name starts in this way. */
export function recallAll(start) {
  const keys = tried(() => Object.keys(localStorage), []).filter((key) => key.startsWith(PREFIX + start));
  return keys.map((key) => recallJson(key.slice(PREFIX.length)));
}

/** Whether it was stored. */
export const remember = (name, value) => tried(() => localStorage.setItem(PREFIX + name, value) ?? true, false);

export const rememberJson = (name, value) => remember(name, JSON.stringify(value));

export const forget = (name) => tried(() => localStorage.removeItem(PREFIX + name));

/** Storage may be full, switched off or garbled. */
function tried(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}
