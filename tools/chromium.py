"""Finds a Chromium for Playwright to drive, or installs one into the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from playwright.sync_api import Playwright, sync_playwright

from .setup import CACHE

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-gpu",
]


_OFF = """AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
DestroyProfileOnBrowserClose HttpsUpgrades InitialWebUI LensOverlay MediaRouter
NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch PreloadTopChromeWebUI
SpareRendererForSitePerProcess ThirdPartyStoragePartitioning WebUIOmniboxAimPopup
WebUIOmniboxFullPopup WebUIOmniboxPopup WebUIReloadButton"""
THRIFTY = ["--js-flags=--liftoff-only", f"--disable-features={','.join(_OFF.split())}"]
"""For tests, and not for measuring. Each new window would load pages of the browser's own, and
optimise WebAssembly that is soon thrown away. This list takes the place of Playwright's."""


def start() -> Playwright:
    os.environ.setdefault("PLAYWRIGHT_BROWSERS_PATH", str(CACHE / "browsers"))
    return sync_playwright().start()


def options(playwright: Playwright, *flags: str) -> dict[str, Any]:
    """What to launch Chromium with."""
    chosen = os.environ.get("FANFARE_CHROMIUM")
    if chosen and not shutil.which(chosen):
        sys.exit(f"FANFARE_CHROMIUM is {chosen}, which is not a program.")
    path = next(filter(None, map(shutil.which, [chosen] if chosen else NAMES)), None)
    if not path:
        path = playwright.chromium.executable_path
        install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        if not Path(path).exists() and subprocess.run(install, check=False).returncode:
            sys.exit("No Chromium was found or could be installed. Set FANFARE_CHROMIUM to one.")
    return {"executable_path": path, "args": [*FLAGS, *flags]}
