// node in_pyodide.mjs FOLDER: runs the folder's code.py in the Pyodide that is installed there. The folder is /work to it.

import { createRequire } from "node:module";
import { resolve } from "node:path";

const [folder] = process.argv.slice(2);
const { loadPyodide } = createRequire(resolve(folder, "package.json"))("pyodide");
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } }); // Columns for tracebacks take room.
python.mountNodeFS("/work", resolve(folder));
python.runPython(python.FS.readFile("/work/code.py", { encoding: "utf8" }));
