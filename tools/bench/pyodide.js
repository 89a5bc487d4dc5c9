/** Runs a part of the benchmark in Pyodide. Usage: pyodide.js MODULE CALL */
import { loadPyodide } from "pyodide";

const [module, call] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/fanfare", ".");
pyodide.runPython(`
import sys
sys.path += ["/fanfare", "/fanfare/engine"]
sys.dont_write_bytecode = True
from tools.bench.${module} import table
${call}
`);
