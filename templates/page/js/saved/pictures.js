// The pictures that games came from. They are too large for the storage that holds the games.

import { savedGames } from "./games.js";

const STORE = "pictures";
const MOST_KEPT = 20;

/** @typedef {{ id: string, file: Blob }} Sheet */

// The browser may refuse to store them, and this visit can still compare.
/** @type {Map<string, Sheet>} */
const held = new Map();

/** Only the pictures of the latest games stay. @param {Sheet} sheet */
export async function keepPicture(sheet) {
  held.set(sheet.id, sheet);
  const ids = savedGames().flatMap((/** @type {any} */ game) => game.picture?.id ?? []);
  const wanted = new Set([sheet.id, ...ids.slice(0, MOST_KEPT)]);
  try {
    // Safari's private windows take bytes, but no file.
    const file = await sheet.file.arrayBuffer();
    await stored((store) => store.put({ ...sheet, file }, sheet.id));
    for (const id of await stored((store) => store.getAllKeys())) {
      if (!wanted.has(id)) await stored((store) => store.delete(id));
    }
  } catch {
    // It is held for this visit.
  }
}

/** @param {string} id @returns {Promise<Sheet | undefined>} */
export async function keptPicture(id) {
  const sheet = held.get(id) ?? (await stored((store) => store.get(id)).catch(() => undefined));
  return sheet && { ...sheet, file: new Blob([sheet.file]) };
}

/** @param {(store: IDBObjectStore) => IDBRequest} action @returns {Promise<any>} */
function stored(action) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("hashi-tutor");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, "readwrite");
      const request = action(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  });
}
