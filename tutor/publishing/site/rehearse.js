// Runs the engine once under Node, in a folder that holds Pyodide and sources.zip, and writes result.zip.

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

const beside = (name) => new URL(name, import.meta.url);

try {
  // With a fixed seed, the same sources compile to the same bytes.
  const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONOPTIMIZE: "2" } });
  python.unpackArchive(new Uint8Array(readFileSync(beside("sources.zip"))), "zip");
  python.runPython("import sys; sys.dont_write_bytecode = False");
  writeFileSync(beside("result.zip"), python.pyimport("hashi_tutor.in_browser").rehearse(process.argv[2]).toJs());
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
