// The one way to the tutor's jobs. Every failure becomes an error whose message is fit to show.
// It has the fields of the Python error, or `isUnreachable` if the question was not at fault.

// A site runs the jobs in this browser, and a served page sends them to its server.
const site = document.querySelector("meta[name=engine]") && import("../site/engines.js");

/** A job's answer. `name` is in the table of tutor/page/dispatch.py, and `content` is any file that goes with it. */
export async function ask(name, question = {}, signal, content) {
  const text = await (await download(name, question, signal, content)).text();
  signal?.throwIfAborted();
  return JSON.parse(text);
}

/** The same as a blob, for an answer that is a file. */
export async function download(name, question, signal, content) {
  const { answer, error, ...details } = await ((await site)?.send ?? overHttp)(name, JSON.stringify(question), signal, content);
  signal?.throwIfAborted();
  if (answer) return answer;
  // The advice that follows a cause names options, which the page lacks.
  const words = details.cause ?? error;
  const message = words[0].toUpperCase() + words.slice(1) + (/[.?]$/.test(words) ? "" : ".");
  throw Object.assign(new Error(message), details);
}

/** A promise of the file or text that another app has just shared to this one, if any. Only a site can be shared to. */
export const takeShared = async () => (await site)?.takeShared();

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

async function overHttp(name, question, signal, content) {
  const [query, type] =
    content === undefined ? ["", "json"] : [`?${new URLSearchParams({ question })}`, "octet-stream"];
  const headers = { "Content-Type": `application/${type}` };
  try {
    const response = await fetch(`page/${name}${query}`, { method: "POST", headers, body: content ?? question, signal });
    if (response.ok) return { answer: await response.blob() };
    const failure = await response.json().catch(() => ({ error: `the tutor answered ${response.status}` }));
    return { ...failure, isUnreachable: response.status >= 500 };
  } catch {
    return { error: "the tutor does not answer. Is hashi-tutor serve still running?", isUnreachable: true };
  }
}
