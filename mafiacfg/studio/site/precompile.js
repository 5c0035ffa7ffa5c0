// Replaces the Python in some folders with bytecode, which spares each visitor compiling it.
// Node runs this during the build, since only Pyodide writes Pyodide's bytecode.

import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
for (const [number, folder] of process.argv.slice(2).entries())
  pyodide.mountNodeFS(`/mounted/${number}`, folder);
pyodide.runPython(`
import py_compile
from pathlib import Path

for root in Path("/mounted").iterdir():
    for source in list(root.rglob("*.py")):
        name = str(source.relative_to(root))
        unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile(str(source), f"{source}c", name, doraise=True, invalidation_mode=unchecked)
        source.unlink()
`);
