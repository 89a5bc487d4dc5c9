/**
 * Starts the page's Python once, to learn which modules it loads, and compiles those and the engine
 * with Pyodide's own compiler. Usage: precompile.js WHEEL MICROPIP_FOLDER OUT_FOLDER
 */
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { loadPyodide } from "pyodide";

const [wheel, micropip, out] = process.argv.slice(2);
/** @param {string} path */
const source = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

// The engine's tracebacks keep their lines. Columns would be a quarter of its compressed bytecode.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/micropip", micropip);
pyodide.FS.writeFile(`/tmp/${basename(wheel)}`, readFileSync(wheel));
pyodide.runPython("import sys; sys.path.append('/micropip'); sys.dont_write_bytecode = True");
pyodide.runPython(source("../../web/src/runtime/install.py"));
await pyodide.globals.get("install")(`/tmp/${basename(wheel)}`, "/tmp/none.xz");
pyodide.runPython(source("precompile.py"));
for (const name of ["stdlib.zip", "bytecode.xz"]) {
  writeFileSync(join(out, name), pyodide.FS.readFile(`/tmp/${name}`));
}
