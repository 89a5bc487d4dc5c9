"""Writes the page's three bytecode archives. It runs inside Pyodide, after the engine's imports.

`wheel.zip` is the engine's wheel, compiled. Of the other modules, only those that were imported are
kept. `stdlib.zip` has those that Python needs to start. Micropip and the rest are in
`bytecode.zip`, which Python unpacks itself, and which can therefore be compressed better.
"""

import sys

# This comes before the imports below, which the page does not need. A module that is frozen into
# the WebAssembly has a `__file__` too, but this is not its origin.
SPECS = [getattr(module, "__spec__", None) for module in sys.modules.values()]
LOADED = [spec.origin for spec in SPECS if spec and spec.origin]

import ast  # noqa: E402
import marshal  # noqa: E402
import zipfile  # noqa: E402
from importlib.util import MAGIC_NUMBER  # noqa: E402
from pathlib import Path  # noqa: E402

STDLIB = next(path for path in sys.path if path.endswith(".zip"))
ON_DEMAND = (
    "encodings/cp437.py",
    "encodings/ascii.py",
    "encodings/idna.py",
    "_py_warnings.py",
    "warnings.py",
    "traceback.py",
    "linecache.py",
    "_colorize.py",
    "stringprep.py",
)
"""Imported only to read a zip file's names, or to report an error."""
UNCHECKED_HASH = (1).to_bytes(4, "little")
"""The flags of a `.pyc` file that has no date, and is used whatever its source says (PEP 552).
So the hash that follows them is left blank, which compresses."""


def drop_annotations(module: ast.Module) -> None:
    """Take the types off functions, since each annotated one compiles to a second code object.

    A decorated function at the top level keeps them: request handlers are registered by theirs.
    """
    for node in ast.walk(module):
        if isinstance(node, ast.FunctionDef) and not (node.decorator_list and node in module.body):
            node.returns = None
            for each in ast.walk(node.args):
                if isinstance(each, ast.arg):
                    each.annotation = None


def compiled(source: bytes, name: str) -> bytes:
    """The `.pyc` file of a module, with its line numbers and no date."""
    module = ast.parse(source)
    if name.startswith("fanfare/"):
        drop_annotations(module)
    # As `python -OO` compiles, but for Pyodide's own modules, which read their docstrings.
    code = compile(module, name, "exec", optimize=0 if "pyodide" in name else 2)
    return MAGIC_NUMBER + UNCHECKED_HASH + bytes(8) + marshal.dumps(code)


def compiled_wheel(tag: str) -> dict[str, bytes]:
    """The files of the installed wheel, with bytecode in place of each module's source."""
    files = {}
    with zipfile.ZipFile(next(Path("/tmp").glob("*.whl"))) as wheel:
        for name in wheel.namelist():
            if name.endswith(".py"):
                files[f"{name}c"] = compiled(wheel.read(name), name)
            else:
                files[name] = wheel.read(name)
    [info] = (name.removesuffix("WHEEL") for name in files if name.endswith("/WHEEL"))
    files[f"{info}WHEEL"] = files[f"{info}WHEEL"].replace(b"py3-none-any", tag.encode())
    # No hashes: micropip reads none, the archive has a checksum, and they would be 18 kB.
    return files | {f"{info}RECORD": "".join(f"{name},,\n" for name in files).encode()}


def package_of(name: str) -> str:
    """The top-level package of a module's name or path."""
    return name.partition("/")[0].partition(".")[0]


def write_archive(path: str, files: dict[str, bytes]) -> None:
    """Write a zip file with no compression, since the build compresses it whole."""
    with zipfile.ZipFile(path, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])


with zipfile.ZipFile(STDLIB) as stock:
    used = [path.removeprefix(f"{STDLIB}/") for path in LOADED if path.startswith(STDLIB)]
    sources = {name: stock.read(name) for name in {*used, *ON_DEMAND}}
for path in LOADED:
    if path.startswith("/micropip/"):
        sources[path.removeprefix("/micropip/")] = Path(path).read_bytes()
library = {f"{name}c": compiled(source, name) for name, source in sorted(sources.items())}
# `precompile.js` listed these before anything was installed.
early = {*map(package_of, globals()["BOOT_MODULES"]), *map(package_of, ON_DEMAND)}
late = {name: library.pop(name) for name in list(library) if package_of(name) not in early}
write_archive("/tmp/stdlib.zip", library)
write_archive("/tmp/bytecode.zip", late)
write_archive("/tmp/wheel.zip", compiled_wheel(globals()["WHEEL_TAG"]))
