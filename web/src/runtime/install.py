"""Installs the engine inside Pyodide, and connects it to the page."""

import gc
import importlib
import io
import json
import lzma
import random
import site
import sys
import zipfile
from collections.abc import Callable
from pathlib import Path

WHEEL_TAG = f"cp{sys.version_info.major}{sys.version_info.minor}-none-any"
"""Pure Python that is compiled for this interpreter."""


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


def _extract_wheel() -> str:
    """Write the wheel under the name that its contents call for, and give its path."""
    wheel = _unpack("wheel")
    names = zipfile.ZipFile(io.BytesIO(wheel)).namelist()
    [release] = (name.partition(".dist-info")[0] for name in names if name.endswith("/WHEEL"))
    path = Path(f"/tmp/{release}-{WHEEL_TAG}.whl")
    path.write_bytes(wheel)
    return str(path)


async def install(precompiled: bool = True) -> None:
    """Install `/tmp/bytecode.xz` and `/tmp/wheel.xz`, and import the whole engine.

    Afterwards the engine needs no file, since a memory snapshot has none. Only the build, which
    compiles them, starts with no bytecode and a wheel of source.
    """
    gc.disable()
    sys.dont_write_bytecode = True
    if precompiled:
        _extract_bytecode()
    import micropip  # type: ignore[import-not-found]

    await micropip.install(f"emfs:{_extract_wheel()}", deps=False)

    from fanfare.bridge import engine  # noqa: F401
    from fanfare.library import data_files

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
            return json.dumps({"needsData": missing.bundle})

    return call


def supply(bundle: str, text: str) -> None:
    """Give the engine a bundle of data files, once the page has downloaded it."""
    from fanfare.library import data_files

    data_files.supply(bundle, text)
