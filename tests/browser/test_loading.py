"""Files that arrive after the page, or arrive damaged: languages, games' data and bytecode."""

import pytest
from playwright.sync_api import expect

from fanfare import GAMES
from fanfare.library.banks import bank
from support.player import after
from support.soak import mostly_soak
from tools.setup import DIST


def assets(host, ending):
    return [path.partition("-")[2] for path in host.requests if path.endswith(ending)]


def choose(player, name):
    """By keyboard, since two quick clicks on one spot would count as a double click."""
    player.page.keyboard.press("g")
    player.find(".pick").filter(has_text=name).press("Enter")


def forgive(errors, *words):
    errors[:] = [error for error in errors if not any(word in error for word in words)]


def test_only_the_language_in_use_is_downloaded(visit, host):
    assert "Rückgängig" not in (DIST / "index.html").read_text("utf-8")
    player = visit().open()
    assert assets(host, ".js") == []
    expect(player.open("?lang=de").find("#undo")).to_have_text("Zurück")
    assert assets(host, ".js") == ["de.js"]
    player.open().menu("About").press("Embed in a site").page.get_by_label(
        "Language"
    ).select_option("Español")
    expect(player.find("dialog .embedded")).to_contain_text("Deshacer")


def test_a_language_that_does_not_arrive_leaves_the_game_in_english(visit, host, errors):
    host.refused.add("de.js")
    player = visit().open("?lang=de&game=bristol&deal=1").drag("deal")
    expect(player.find("#notice-language")).to_contain_text("Deutsch could not be loaded")
    host.refused.clear()
    with player.page.expect_navigation():
        player.page.get_by_role("button", name="Try again").click()
    expect(player.ready().find("html")).to_have_attribute("lang", "de")
    player.shows(after("bristol", 1, ["deal"]))
    forgive(errors, "503")


@pytest.mark.pyodide
def test_a_game_waits_for_its_data_or_says_why_it_cannot(player, host, errors):
    host.refused.add("bristol.json")
    player.open("?game=bristol&deal=1", wait=False)
    expect(player.find("#notice-python")).to_contain_text("deals of Bristol could not be download")
    host.refused = {"cruel.json"}
    player.page.get_by_role("button", name="Try again").click()
    player.ready()
    assert set(assets(host, ".json")) == {"bristol.json"}

    choose(player, "Cruel")
    expect(player.find("#toast")).to_contain_text("deals of Cruel could not be downloaded")
    player.settle().drag("deal").shows(after("bristol", 1, ["deal"]))

    host.refused.clear()
    player.page.route("**/*-cruel.json", lambda route: route.fulfill(json={"cruel": {"easy": [7]}}))
    choose(player, "Cruel")
    expect(player.find("#toast")).to_contain_text("deals of Cruel could not be downloaded")
    player.page.unroute("**/*-cruel.json")

    host.stalled.add("cruel.json")
    choose(player.settle(), "Cruel")
    expect(player.find("#behind")).to_be_visible()
    host.flowing.set()
    expect(player.find("#name")).to_have_text("Cruel")
    assert player.settle().session().deal in bank(GAMES["cruel"])["easy"]
    forgive(errors, "503", "integrity")


@pytest.mark.parametrize("archive", mostly_soak(["wheel", "bytecode"], "wheel"))
@pytest.mark.pyodide
def test_a_damaged_archive_is_an_error_that_the_player_sees(player, archive):
    [file] = DIST.glob(f"assets/*-{archive}.xz")
    whole = file.read_bytes()
    broken = whole[:9000] + bytes(100) + whole[9100:]
    player.page.route(f"**/{file.name}", lambda route: route.fulfill(body=broken))
    player.open(wait=False)
    expect(player.find("#notice-python")).to_contain_text(
        f"{file.name} is damaged.", timeout=90_000
    )
    expect(player.find("html")).to_have_attribute("data-state", "failed")
