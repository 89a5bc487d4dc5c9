"""Retakes the README's picture from the built site."""

from . import chromium
from .setup import DIST, ROOT

playwright = chromium.start()
with playwright.chromium.launch(**chromium.options(playwright)) as browser:
    page = browser.new_page(viewport={"width": 1280, "height": 680}, reduced_motion="reduce")
    page.goto(f"{(DIST / 'index.html').as_uri()}?game=bristol&deal=617")
    page.wait_for_selector("html[data-state=ready]")
    ready = page.locator("#panel[aria-busy=false]")
    play = ready.get_by_role("button", name="Play it")
    for move in range(13):
        # A plan that is being followed shows its next move unasked.
        while not play.count():
            page.keyboard.press("h")
            page.wait_for_timeout(300)
            ready.wait_for()
        if move < 12:
            play.press("Enter")
            page.wait_for_timeout(300)
            ready.wait_for()
    page.evaluate("document.activeElement.blur()")
    page.screenshot(path=ROOT / "docs/screenshot.png")
playwright.stop()
