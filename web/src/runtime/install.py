"""Runs inside Pyodide: installs the wheel and hands back the engine's one function."""

import contextlib
import gc
import io
import lzma
import random
import site
import zipfile
from collections.abc import Callable


async def install(wheel: str, bytecode: str) -> None:
    """Afterwards the engine is wholly in memory, since a snapshot of this Python has no files."""
    gc.disable()
    import micropip  # type: ignore[import-not-found]

    await micropip.install(f"emfs:{wheel}", deps=False)
    # Bytecode only saves time. Python checks each file against its source, and compiles afresh
    # where one is stale or missing.
    with contextlib.suppress(Exception), lzma.open(bytecode) as file:
        zipfile.ZipFile(io.BytesIO(file.read())).extractall(site.getsitepackages()[0])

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
    from fanfare.text import dates

    messages.use_plural_rules(plural_rules)
    dates.use_formatter(format_date)
    # Otherwise every start from one snapshot would draw the same deals.
    random.seed()
    return Engine(warms_up=True).call
