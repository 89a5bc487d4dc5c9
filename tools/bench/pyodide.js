/** The solver's benchmark in Pyodide, on a fifth of the positions. */
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/fanfare", ".");
pyodide.runPython(`
import sys
sys.path += ["/fanfare", "/fanfare/engine"]
sys.dont_write_bytecode = True
from tools.bench.solver import table
table(0.2)
`);
