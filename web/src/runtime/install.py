"""Installs the engine inside Pyodide, and connects it to the page."""

import gc
import importlib.util
import io
import json
import lzma
import random
import site
import sys
import zipfile
from collections.abc import Callable
from pathlib import Path


class DamagedArchive(Exception):
    """Its message is the asset's name, which `python.js` reports to the page."""


def _unpack(asset: str) -> bytes:
    try:
        return lzma.decompress(Path(f"/tmp/{asset}.xz").read_bytes())
    except lzma.LZMAError as error:
        raise DamagedArchive(asset) from error


def _extract_bytecode() -> None:
    try:
        zipfile.ZipFile(io.BytesIO(_unpack("bytecode"))).extractall(site.getsitepackages()[0])
    except zipfile.BadZipFile as error:
        raise DamagedArchive("bytecode") from error
    importlib.invalidate_caches()


def _check_bytecode() -> None:
    """Fail if a module's bytecode was missing or stale: Python compiles those without a word."""
    for name, module in sys.modules.items():
        if name.partition(".")[0] != "fanfare" or not module.__file__:
            continue
        cached = Path(importlib.util.cache_from_source(module.__file__))
        header = cached.read_bytes()[:16] if cached.exists() else b""
        source_hash = importlib.util.source_hash(Path(module.__file__).read_bytes())
        if (header[:4], header[8:]) != (importlib.util.MAGIC_NUMBER, source_hash):
            raise DamagedArchive("bytecode")


async def install(wheel_name: str, precompiled: bool = True) -> None:
    """Install `/tmp/wheel.xz` and `/tmp/bytecode.xz`, and import the whole engine.

    Afterwards the engine needs no file, since a memory snapshot has none. Only the build, which
    makes the bytecode, starts without it.
    """
    gc.disable()
    sys.dont_write_bytecode = True
    if precompiled:
        _extract_bytecode()
    import micropip  # type: ignore[import-not-found]

    Path("/tmp", wheel_name).write_bytes(_unpack("wheel"))
    await micropip.install(f"emfs:/tmp/{wheel_name}", deps=False)

    from fanfare.bridge import engine  # noqa: F401
    from fanfare.library import data_files

    if precompiled:
        _check_bytecode()
    data_files.read_all()
    gc.collect()
    gc.freeze()
    gc.enable()


def connect(
    plural_rules: Callable[[str, int], str], format_date: Callable[[str, str, str], str]
) -> Callable[[str], str]:
    """Make an engine that formats with the browser's `Intl`, and return its one function."""
    from fanfare import messages
    from fanfare.bridge.engine import Engine
    from fanfare.library.data_files import DataNotLoaded
    from fanfare.text import dates

    messages.use_plural_rules(plural_rules)
    dates.use_formatter(format_date)
    # Otherwise every start from one snapshot would draw the same deals.
    random.seed()
    engine = Engine(warms_up=True)

    def call(text: str) -> str:
        try:
            return engine.call(text)
        except DataNotLoaded as missing:
            return json.dumps({"needsData": missing.game})

    return call


def supply(game: str, text: str) -> None:
    """Give the engine a game's data files, once the page has downloaded them."""
    from fanfare.library import data_files

    data_files.supply(game, text)
