// Keeps the site's files for use offline, and takes what is shared to it.
// BUILD has each file's SHA-256 as it was built. Only the `exact` files must still have it: the rest may be edited.

const HOME = registration.scope;
// Other sites may share this origin, and so its caches.
const STORE = `hashi-tutor ${HOME}`;
// A file is kept under its digest, so a new build fetches only what changed and disturbs no running one.
const keyOf = (name) => `${HOME}${name}?${BUILD.files[name]}`;
// How hosts say that they have no such file.
const REMOVED = [403, 404, 410];

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (!(origin + pathname).startsWith(HOME)) return;
  const name = (origin + pathname).slice(HOME.length) || "index.html";
  if (name === "shared" && event.request.method === "POST") event.respondWith(takeShared(event.request));
  else if (Object.hasOwn(BUILD.files, name)) event.respondWith(kept(name));
  if (name === "index.html") event.waitUntil(takeEdits().catch(() => {}));
});

async function install() {
  const hadReader = await (await caches.open(STORE)).match(HOME + BUILD.lazy, { ignoreSearch: true });
  await Promise.all(Object.keys(BUILD.files).map((name) => (name !== BUILD.lazy || hadReader) && kept(name)));
  await skipWaiting();
}

async function activate() {
  const store = await caches.open(STORE);
  const wanted = new Set([...Object.keys(BUILD.files).map(keyOf), `${HOME}shared`]);
  await Promise.all((await store.keys()).map((key) => wanted.has(key.url) || store.delete(key)));
  await clients.claim();
}

async function kept(name) {
  const store = await caches.open(STORE);
  const found = await store.match(keyOf(name));
  if (found) return found;
  const response = await fetched(name);
  if (response.ok) await store.put(keyOf(name), response.clone());
  return response;
}

/** A file that the owner has removed is no fault. An exact one is refused if an upload is halfway. */
async function fetched(name) {
  const digest = btoa(BUILD.files[name].replace(/../g, (pair) => String.fromCharCode(parseInt(pair, 16))));
  const integrity = BUILD.exact.includes(name) ? `sha256-${digest}` : "";
  const response = await fetch(name === "index.html" ? HOME : HOME + name, { cache: "no-cache", integrity });
  if (!response.ok && !REMOVED.includes(response.status)) throw new Error(`${name} could not be fetched`);
  // Read at once, since a browser holds only a few connections open.
  return new Response(await response.blob(), response);
}

/** An edit by hand leaves this script as it is, so each visit fetches the copies that the next will use. */
async function takeEdits() {
  const names = Object.keys(BUILD.files).filter((name) => !BUILD.exact.includes(name));
  const responses = await Promise.all(names.map(fetched));
  await registration.update();
  // These are then a new build's files, which its own script will keep.
  if (registration.installing || registration.waiting) return;
  const store = await caches.open(STORE);
  await Promise.all(names.map((name, at) => responses[at].ok && store.put(keyOf(name), responses[at])));
}

async function takeShared(request) {
  const form = await request.formData();
  const file = form.get("file");
  const content = file?.size ? file : [form.get("text"), form.get("url")].filter(Boolean).join("\n");
  await (await caches.open(STORE)).put(`${HOME}shared`, new Response(content));
  return Response.redirect(HOME, 303);
}
