// Requests to the tutor. Every failure becomes an error whose message is fit to show.

export const get = async (path) => (await send(path)).json();

export const ask = async (route, body, signal) => (await post(route, body, signal)).json();

export const download = async (route, body) => (await post(route, body)).blob();

/** Text or a file, sent as it is, so that the server's readers decide on its encoding. */
export async function read(content, options, signal) {
  const headers = { "Content-Type": "application/octet-stream" };
  const path = `/page/read?${new URLSearchParams(options)}`;
  return (await send(path, { method: "POST", headers, body: content, signal })).json();
}

export const wasDropped = (error) => error.name === "AbortError";

/** Requests of which only the newest matters. */
export class Latest {
  #controller = new AbortController();

  /** Drops the request under way, and gives the signal for the next. */
  renew() {
    this.#controller.abort();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }
}

function post(route, body, signal) {
  const headers = { "Content-Type": "application/json" };
  return send(`/page/${route}`, { method: "POST", headers, body: JSON.stringify(body), signal });
}

export async function send(path, options) {
  let response;
  try {
    response = await fetch(path, options);
  } catch (error) {
    if (wasDropped(error)) throw error;
    throw new Error("The tutor does not answer. Is hashi-tutor serve still running?");
  }
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({ error: `the tutor answered ${response.status}` }));
  throw new Error(error[0].toUpperCase() + error.slice(1) + (/[.?]$/.test(error) ? "" : "."));
}
