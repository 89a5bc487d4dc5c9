"""A game goes to another browser by its QR code, which ZXing reads from a screenshot."""

import io
from random import Random

import pytest
import zxingcpp
from PIL import Image, ImageFilter
from playwright.sync_api import expect

from fanfare.bridge.handlers.resuming import CODE_CHARACTERS
from support.accessibility import check
from support.engine import shuttled, wander
from support.player import PHONE, after, stored, winning_moves
from tools.setup import DIST

GAME, DEAL = "ripple-fan", 2217
WIN = winning_moves(GAME, DEAL)
BEGUN = after(GAME, DEAL, WIN[:-3])


def sending(player):
    # A panel's buttons may lie over the toolbar.
    player.page.keyboard.press("Escape")
    return player.menu("Share").press("Continue on another device")


def screenshot(player):
    expect(player.find("dialog canvas")).to_be_in_viewport(ratio=1)
    return Image.open(io.BytesIO(player.page.screenshot())).convert("L")


def scanned(picture):
    [code] = zxingcpp.read_barcodes(picture)
    return code.text


def link_of(player):
    return player.find("dialog input").input_value()


def test_a_game_is_scanned_played_on_and_sent_back(visit, host):
    first = visit().plant(stored(BEGUN)).open().menu("Share")
    expect(first.find("dialog .item").first).to_have_text("Continue on another device")
    check(first)
    address = scanned(screenshot(first.press("Continue on another device")))
    check(first)

    second, requested = visit(PHONE), []
    second.page.on("request", lambda request: requested.append(request.url))
    second.page.goto(address)
    expect(second.ready().find("#toast")).to_contain_text("Your game is here")
    second.shows(BEGUN)
    second.drag(WIN[-3]).reload().shows(after(GAME, DEAL, WIN[:-2]))
    assert second.page.url == f"{second.url}?game={GAME}"
    assert [url for url in requested if not url.startswith((host.url, "blob:", "data:"))] == []

    back = scanned(screenshot(sending(second)))
    first.page.goto(back[:-4])
    expect(first.ready().find(".notice")).to_contain_text("cut short or damaged")
    first.shows(BEGUN)
    first.page.goto(back)
    first.shows(after(GAME, DEAL, WIN[:-2]))
    expect(first.find(".notice")).to_have_count(0)
    expect(first.drag(WIN[-2]).drag(WIN[-1]).find("#panel")).to_have_attribute("data-kind", "won")
    assert [key for key in first.storage() if "play:" in key and f":{DEAL}:" in key][1:] == []


@pytest.mark.parametrize(
    ("width", "height", "look"),
    [(320, 568, {"locale": "de"}), (568, 320, {"forced_colors": "active", "locale": "es"})],
)
def test_the_densest_code_fits_a_small_dark_phone_and_scans_when_blurred(
    visit, width, height, look
):
    phone = {**PHONE, "viewport": {"width": width, "height": height}, "device_scale_factor": 2}
    player = visit(phone, color_scheme="dark", **look)
    player.plant(stored(wander("spider-4", Random(0), 1160))).open()
    player.find("#panel[data-kind=stuck]").wait_for()
    player.page.keyboard.press("Escape")
    player.push(player.find("[data-command=menu]"))
    player.push(player.find("dialog .item:has([href='#icon-share-2'])"))
    player.push(player.find("dialog .item.primary"))
    picture, link = screenshot(player), link_of(player)
    assert CODE_CHARACTERS - 20 < len(link.partition("#resume=")[2]) <= CODE_CHARACTERS
    as_a_camera_sees_it = picture.rotate(7, Image.BICUBIC, True).filter(ImageFilter.GaussianBlur(1))
    assert scanned(as_a_camera_sees_it) == link

    canvas = player.find("dialog canvas")
    module = 2 * canvas.bounding_box()["width"] / int(canvas.get_attribute("width"))
    corner = zxingcpp.read_barcodes(picture)[0].position.top_left
    quiet_zone = (corner.x - 3.5 * module, corner.y, corner.x - module / 2, corner.y + 80 * module)
    assert (module >= 4, picture.crop(quiet_zone).getextrema()) == (True, (255, 255))
    assert picture.getpixel((corner.x + module / 2, corner.y + module / 2)) == 0


def test_a_game_too_long_for_a_code_offers_its_link_even_with_no_clipboard(visit):
    player = visit(permissions=["clipboard-read", "clipboard-write"])
    sending(player.plant(stored(shuttled(1500))).open())
    expect(player.find("dialog")).to_contain_text("too long for a code")
    expect(player.find("dialog canvas")).to_have_count(0)
    expect(player.press("Copy the link").find("dialog [role=status]")).to_have_text("Copied.")
    assert player.page.evaluate("navigator.clipboard.readText()") == link_of(player)
    expect(player.find("dialog input")).to_be_hidden()
    player.page.evaluate("navigator.clipboard.writeText = () => Promise.reject(); null")
    expect(player.press("Copy the link").find("dialog input")).to_be_focused()


def test_a_copy_on_disk_says_that_no_other_device_can_open_it(visit):
    player = visit(url=(DIST / "index.html").as_uri()).deal("bristol", 1).drag("deal")
    expect(sending(player).find("dialog")).to_contain_text("no other device can open")
    expect(player.press("Export and import").find("dialog")).to_contain_text("Export everything")


@pytest.mark.pyodide
def test_a_copy_on_disk_makes_its_code_offline_for_the_public_address(visit, other_site):
    player = visit(url=(other_site / "fanfare.html").as_uri(), offline=True)
    address = scanned(screenshot(sending(player.deal("bristol", 1).drag("t7-f1").drag("deal"))))
    site, _, parameters = address.partition("?")
    assert site == "https://example.org/a/"
    visit().open(f"?{parameters}").shows(after("bristol", 1, ["t7-f1", "deal"]))
