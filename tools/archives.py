"""Builds the archives from which the page starts Python: the wheel and the standard modules.

Each is a zip file with no compression that is then compressed whole, which makes it about a third
smaller than compressing each file in it.
"""

import json
import lzma
import tomllib
from pathlib import Path
from typing import Any

import zopfli.gzip  # type: ignore[import-untyped]
from hatchling.builders.wheel import WheelBuilder

from fanfare.library.data_files import DATA, DEFERRED

from . import game_data
from .setup import MICROPIP, MICROPIP_VERSION, ROOT, WEB, node, once

_STEPS = ROOT / "tools/node"
_XZ = [{"id": lzma.FILTER_LZMA2, "preset": 9, "dict_size": 1 << 21, "lc": 4, "pb": 0}]
"""Unpacking takes as much of Python's memory as the dictionary, and a larger one saves little.
The other options suit bytecode, which has no alignment."""


def build_wheel(folder: Path, config: dict[str, Any] | None = None) -> Path:
    """Build the wheel that a Python user installs, or another if `pyproject.toml` is overridden."""
    builder = WheelBuilder(str(ROOT), config=config)
    return Path(next(iter(builder.build(directory=str(folder), versions=["standard"]))))


def _page_wheel(folder: Path) -> Path:
    """Build the source of the page's wheel, which lacks the command and the games' own data."""
    deferred, index = game_data.deferred(), folder / f"{DEFERRED}.json"
    folder.mkdir(exist_ok=True)
    index.write_text(json.dumps(deferred))
    config = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    del config["project"]["scripts"]
    options = config["tool"]["hatch"]["build"]["targets"]["wheel"]
    data = DATA.relative_to(ROOT / "engine").as_posix()
    options["exclude"] += ["engine/fanfare/cli", "engine/fanfare/__main__.py"]
    options["exclude"] += [f"engine/{data}/{name}.json" for name in deferred]
    options["force-include"] = {str(index): f"{data}/{index.name}"}
    return build_wheel(folder, config)


def build(folder: Path) -> None:
    """Write `wheel.xz`, `bytecode.xz` and `stdlib.bin`, unless their inputs are unchanged."""
    wheel = _page_wheel(folder / "page")

    def precompile() -> None:
        (folder / "source-wheel.xz").write_bytes(lzma.compress(wheel.read_bytes(), preset=0))
        node(_STEPS / "precompile.js", MICROPIP, folder)
        for name in ("wheel", "bytecode"):
            archive = (folder / f"{name}.zip").read_bytes()
            (folder / f"{name}.xz").write_bytes(lzma.compress(archive, filters=_XZ))

    def compress_stdlib() -> None:
        # The browser unpacks this one, and has only gzip. Some hosts would unpack a `.gz` file.
        (folder / "stdlib.bin").write_bytes(zopfli.gzip.compress(stdlib, numiterations=1))

    inputs = [wheel, WEB / "src/runtime/install.py", ROOT / "package-lock.json", Path(__file__)]
    inputs += sorted(_STEPS.glob("precompile.*"))
    once(folder, "archives", [*map(Path.read_bytes, inputs), MICROPIP_VERSION.encode()], precompile)
    stdlib = (folder / "stdlib.zip").read_bytes()
    once(folder, "stdlib", [stdlib, Path(__file__).read_bytes()], compress_stdlib)
