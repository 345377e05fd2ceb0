// The page's side of the service worker. A page that is not secure has none, and works all the same.

import { offerReload } from "./status.js";

export const HOME = new URL("../../../", import.meta.url).href;
const service = navigator.serviceWorker;

let hasController = Boolean(service?.controller);
let isStale = false;
let registering;
let onStale;

service?.addEventListener("controllerchange", () => {
  isStale = hasController;
  hasController = true;
  if (isStale) offerReload();
  if (isStale) onStale?.();
});
// An app on a home screen may go for weeks without being loaded afresh.
addEventListener("visibilitychange", () => document.hidden || registering?.then((it) => it?.update()).catch(() => {}));

/** Called once the engine has loaded, so that its files are not fetched twice at once. */
export function keepOffline() {
  registering ??= service?.register(`${HOME}service-worker.js`).catch(console.warn);
}

export const onNewBuild = (action) => (onStale = action);

/** A page of the last build cannot start a worker from this one's files. Its games are saved. */
export function reloadIfStale() {
  if (isStale) location.reload();
}

/** What another app has just shared to this one, once. */
export async function takeShared() {
  const store = await (service?.controller ? caches.open(`hashi-tutor ${HOME}`) : null);
  const shared = await store?.match(`${HOME}shared`);
  await store?.delete(`${HOME}shared`);
  return shared?.blob();
}
