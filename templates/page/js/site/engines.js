// A site's transport: jobs go to workers. Python cannot be interrupted there, so a job is stopped by
// ending its worker, and a second worker is started when a job is kept waiting by a slow one.

import build from "../../../build.js";
import { keepLayout, knownLayout } from "./first-board.js";
import { keepOffline, reloadIfStale } from "./offline.js";
import { showProgress } from "./status.js";

export { takeShared } from "./offline.js";

const MOST_ENGINES = 2;
// A new worker costs more than the end of a short job, whether another waits for it or nobody does.
const GRACE_MS = 1500;
// The engine minds its own time limit. As on a server, a job is killed only when it has run far past that.
const overrun = (name) => 2 * build.timeLimit + (name.endsWith("/article") ? 150 : 30);

const engines = new Set();
const waiting = new Set();

/** Gives { answer } or { error }, as the server would. */
export async function send(name, question, signal, content) {
  const isLoading = ![...engines].some((engine) => engine.isLoaded);
  const known = isLoading && name === "puzzles/position" && knownLayout(JSON.parse(question));
  if (known) return { answer: new Blob([JSON.stringify(known)]) };
  const result = await new Promise((resolve) => {
    const job = { message: { name, question, content }, signal, resolve };
    if (signal?.aborted) return resolve({});
    signal?.addEventListener("abort", () => {
      waiting.delete(job);
      resolve({});
    });
    waiting.add(job);
    assign();
  });
  if (result.answer && /^(puzzles|pictures)\//.test(name)) await keepLayout(result.answer);
  return result;
}

function assign() {
  for (const job of waiting) {
    const idle = [...engines].find((engine) => engine.isIdle);
    if (!idle) break;
    waiting.delete(job);
    idle.run(job);
  }
  const isStuck = [...engines].every((engine) => engine.isSlow);
  if (waiting.size && isStuck && engines.size < MOST_ENGINES) new Engine();
}

class Engine {
  isLoaded = false;
  isIdle = false;
  isSlow = false;
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #job = null;
  #timers = [];

  constructor() {
    engines.add(this);
    showProgress(this, "Loading the tutor", 0);
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = (event) => this.#hear({ crash: event.message, isFetching: !event.message });
    this.#worker.postMessage(build);
  }

  run(job) {
    this.isIdle = false;
    this.#job = job;
    job.signal?.addEventListener("abort", () => this.#job === job && this.#after(GRACE_MS, () => this.#dropped()));
    this.#worker.postMessage(job.message);
  }

  /** What is being loaded. A job may need an archive that was left until then. */
  get #part() {
    if (!this.#job) return "the tutor";
    return this.#job.message.name.startsWith("pictures/") ? "the picture reader" : "the file reader";
  }

  #hear({ progress, isWorking, ...result }) {
    if (progress) return showProgress(this, `Loading ${this.#part}`, progress);
    showProgress(this, null);
    if (isWorking) this.#watchTheClock();
    else if ("crash" in result) this.#fail(result);
    else {
      keepOffline();
      this.#finish(result);
      this.isLoaded = this.isIdle = true;
      assign();
    }
  }

  #watchTheClock() {
    const seconds = overrun(this.#job.message.name);
    this.#after(1000 * seconds, () => this.#end(`the work was stopped after ${seconds} seconds`));
    this.#after(GRACE_MS, () => {
      this.isSlow = true;
      assign();
    });
  }

  #dropped() {
    this.#end("the work was cancelled");
    if (!engines.size) new Engine();
  }

  #fail({ crash, isFetching }) {
    console.error(crash);
    if (isFetching) reloadIfStale();
    const error = isFetching
      ? `${this.#part} could not be loaded. Check your connection, and reload the page`
      : `the tutor met a fault of its own: ${String(crash).trim().split("\n").at(-1)}`;
    // With an engine that cannot start, these would wait for ever. The next job tries again.
    if (!this.#job) {
      for (const job of waiting) job.resolve({ error, isUnreachable: true });
      waiting.clear();
    }
    this.#end(error);
  }

  #end(error) {
    this.#worker.onmessage = null;
    this.#worker.terminate();
    engines.delete(this);
    showProgress(this, null);
    this.#finish({ error, isUnreachable: true });
    assign();
  }

  #finish(result) {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
    this.#job?.resolve(result);
    this.#job = null;
    this.isSlow = false;
  }

  #after(milliseconds, action) {
    this.#timers.push(setTimeout(action, milliseconds));
  }
}
