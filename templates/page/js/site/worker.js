// A site's engine: Pyodide, with the tutor's Python in it. It is sent the build, and then one job at a time.

const ENGINE = new URL("../../../engine/", import.meta.url);
// The libraries were compiled without docstrings, so what is left as source must expect none.
const OPTIONS = { indexURL: ENGINE.href, env: { PYTHONOPTIMIZE: "2" } };
const plainFetch = fetch;

let build;
let python;
let tutor;

onmessage = async ({ data }) => {
  try {
    postMessage(data.files ? await start(data) : await work(data));
  } catch (error) {
    postMessage({ crash: String(error.message ?? error), isFetching: error instanceof FetchError });
  }
};

class FetchError extends Error {}

async function start(given) {
  build = given;
  const later = Object.values(build.later);
  const names = Object.keys(build.files).filter((name) => !later.includes(name) && !name.endsWith(".js"));
  const files = download(names);
  // Pyodide would fetch its own files, with no word of progress and no check.
  const fileAt = (address) => files.get(String(address).slice(ENGINE.href.length));
  self.fetch = async (address) => new Response(await fileAt(address), { headers: { "Content-Type": "application/wasm" } });
  const loading = Promise.all(["pyodide.js", "pyodide.asm.js"].map((name) => import(ENGINE + name))).then(
    ([{ loadPyodide }, module]) => loadPyodide({ ...OPTIONS, createPyodideModule: module.default }),
    (error) => Promise.reject(new FetchError(error.message)),
  );
  [python] = await Promise.all([loading, ...files.values()]);
  for (const name of ["libraries.zip", "tutor.zip"]) python.unpackArchive(await files.get(name), "zip");
  files.clear();
  tutor = python.pyimport("hashi_tutor.in_browser");
  tutor.start();
  return {};
}

async function work({ name, question, content }) {
  if (Object.hasOwn(build.later, name)) {
    python.unpackArchive(await download([build.later[name]]).get(build.later[name]), "zip");
    python.pyimport("importlib").invalidate_caches();
    delete build.later[name];
  }
  postMessage({ isWorking: true });
  const attached = python.toPy(new Uint8Array(await new Blob([content ?? ""]).arrayBuffer()));
  const result = tutor.answer(name, question, attached, build.timeLimit);
  attached.destroy();
  const [isDone, bytes] = result.toJs();
  result.destroy();
  return isDone ? { answer: new Blob([bytes]) } : JSON.parse(new TextDecoder().decode(bytes));
}

/** A promise of each file's content, by name. Together they report their progress. */
function download(names) {
  const total = names.reduce((sum, name) => sum + build.files[name].size, 0);
  let loaded = 0;
  const count = (chunk, stream) => {
    postMessage({ progress: (loaded += chunk.length) / total });
    stream.enqueue(chunk);
  };
  const one = async (name) => {
    const { sha256 } = build.files[name];
    const response = await plainFetch(`${ENGINE}${name}`, { cache: "no-cache" });
    const content = await new Response(response.body.pipeThrough(new TransformStream({ transform: count }))).arrayBuffer();
    // A text has no digest to meet, and only a secure page can take one.
    const found = sha256 && crypto.subtle && new Uint8Array(await crypto.subtle.digest("SHA-256", content));
    const isWrong = found && Array.from(found, (byte) => byte.toString(16).padStart(2, "0")).join("") !== sha256;
    if (!response.ok || isWrong) throw new Error(`${name} is not this build's`);
    return content;
  };
  return new Map(names.map((name) => [name, one(name).catch((error) => Promise.reject(new FetchError(error.message)))]));
}
