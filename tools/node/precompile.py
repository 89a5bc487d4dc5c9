"""Runs inside Pyodide, once the engine is up, and writes the page's two archives of bytecode."""

import sys

# A module that is frozen into the WebAssembly has a `__file__` too, but this is not its origin.
SPECS = [getattr(module, "__spec__", None) for module in sys.modules.values()]
LOADED = [spec.origin for spec in SPECS if spec and spec.origin]

import ast  # noqa: E402
import importlib.util  # noqa: E402
import io  # noqa: E402
import lzma  # noqa: E402
import marshal  # noqa: E402
import site  # noqa: E402
import zipfile  # noqa: E402
from pathlib import Path  # noqa: E402
from types import CodeType  # noqa: E402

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
"""Loaded only to read a zip file's names, or to report an error."""


def pyc(source: bytes, code: CodeType, checked: bool) -> bytes:
    flags = (0b11 if checked else 0b01).to_bytes(4, "little")
    header = importlib.util.MAGIC_NUMBER + flags + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


def library_pyc(source: bytes, name: str) -> bytes:
    """With no source to point into, it drops its line numbers, and its docstrings unless they are
    Pyodide's, which reads its own."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        vars(node).update(lineno=1, end_lineno=1, col_offset=0, end_col_offset=0)
    code = compile(tree, name, "exec", dont_inherit=True, optimize=0 if "pyodide" in name else 2)
    return pyc(source, code, checked=False)


def engine_pyc(file: Path) -> bytes:
    """Without its docstrings, which the wheel has."""
    source = file.read_bytes()
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = None
    return pyc(source, compile(tree, file, "exec", dont_inherit=True), checked=True)


def zipped(files: dict[str, bytes]) -> bytes:
    """Not compressed, since that is done to the whole archive."""
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return out.getvalue()


with zipfile.ZipFile(STDLIB) as stock:
    used = [path.removeprefix(f"{STDLIB}/") for path in LOADED if path.startswith(STDLIB)]
    sources = {name: stock.read(name) for name in {*used, *ON_DEMAND}}
for path in LOADED:
    if path.startswith("/micropip/"):
        sources[path.removeprefix("/micropip/")] = Path(path).read_bytes()
library = {f"{name}c": library_pyc(source, name) for name, source in sources.items()}
Path("/tmp/stdlib.zip").write_bytes(zipped(library))

packages = Path(site.getsitepackages()[0])
engine = {
    importlib.util.cache_from_source(str(file.relative_to(packages))): engine_pyc(file)
    for file in map(Path, LOADED)
    if file.is_relative_to(packages)
}
# Compressed as one, these small files come to little over half as much. Unpacking takes as much
# memory as the dictionary, and a Python whose memory has grown can't start from its snapshot.
XZ = [{"id": lzma.FILTER_LZMA2, "preset": 9, "dict_size": 1 << 19}]
Path("/tmp/bytecode.xz").write_bytes(lzma.compress(zipped(engine), filters=XZ))
