// Keeps the site's files for use offline, and takes what is shared to it. BUILD has each file's SHA-256.

const HOME = registration.scope;
// Other sites may share this origin, and so its caches.
const STORE = `hashi-tutor ${HOME}`;
// A file is kept under its digest, so a new build fetches only what changed and disturbs no running one.
const keyOf = (name) => `${HOME}${name}?${BUILD.files[name]}`;

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (!(origin + pathname).startsWith(HOME)) return;
  const name = (origin + pathname).slice(HOME.length) || "index.html";
  if (name === "shared" && event.request.method === "POST") event.respondWith(takeShared(event.request));
  else if (Object.hasOwn(BUILD.files, name)) event.respondWith(kept(name));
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
  // A host that is halfway through an upload serves two builds. Some add to a page, so that goes unchecked.
  const digest = btoa(BUILD.files[name].replace(/../g, (pair) => String.fromCharCode(parseInt(pair, 16))));
  const [address, integrity] = name === "index.html" ? [HOME, ""] : [HOME + name, `sha256-${digest}`];
  const response = await fetch(address, { cache: "no-cache", integrity });
  if (!response.ok) throw new Error(`${name} could not be fetched`);
  await store.put(keyOf(name), response.clone());
  return response;
}

async function takeShared(request) {
  const form = await request.formData();
  const file = form.get("file");
  const content = file?.size ? file : [form.get("text"), form.get("url")].filter(Boolean).join("\n");
  await (await caches.open(STORE)).put(`${HOME}shared`, new Response(content));
  return Response.redirect(HOME, 303);
}
