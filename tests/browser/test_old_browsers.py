"""A browser that is too old is told so, and downloads no runtime."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.download
WITHOUT = {
    "WebAssembly": "delete window.WebAssembly",
    "Chrome 97": "delete Array.prototype.findLast",
    "Chrome 112": "FormData = class extends FormData { constructor(form) { super(form); } }",
    "Firefox 113 or Safari 16.4": "delete window.DecompressionStream",
}
"""Each script takes away a feature that came with that version."""


@pytest.mark.parametrize("script", WITHOUT.values(), ids=[f"before {name}" for name in WITHOUT])
def test_an_old_browser_gets_a_plain_message(visit, host, script):
    player = visit(script=script).open(wait=False)
    assert player.find("html").get_attribute("data-state") == "failed"
    expect(player.find("#too-old")).to_be_visible()
    expect(player.find("#too-old")).to_contain_text("Chrome 112")
    expect(player.find("#table")).to_be_hidden()
    assert not any(path.endswith(".wasm") for path in host.requests)
