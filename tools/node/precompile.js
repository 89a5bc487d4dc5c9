/**
 * Compiles the engine, and the standard modules that it imports, with Pyodide's own compiler. It
 * starts the page's Python once to learn which those are.
 * Usage: precompile.js MICROPIP_FOLDER FOLDER, where FOLDER has `source-wheel.xz`
 */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const [micropip, folder] = process.argv.slice(2);
/** @param {string} path */
const source = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

// Tracebacks keep their line numbers. Columns would be a quarter of the compressed bytecode.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/micropip", micropip);
pyodide.FS.writeFile("/tmp/wheel.xz", readFileSync(join(folder, "source-wheel.xz")));
pyodide.runPython("import sys; sys.path.append('/micropip')");
pyodide.runPython(source("../../web/src/runtime/install.py"));
pyodide.runPython("BOOT_MODULES = list(sys.modules)");
await pyodide.globals.get("install")(false);
pyodide.runPython(source("precompile.py"));
for (const name of ["stdlib.zip", "bytecode.zip", "wheel.zip"]) {
  writeFileSync(join(folder, name), pyodide.FS.readFile(`/tmp/${name}`));
}
