"""From disk with no server, and offline after the first load."""

import json
import re
import shutil
from datetime import datetime

import pytest
from playwright.sync_api import expect

from fanfare import GAMES, new_game
from support.offline import SNAPSHOT_KEPT, fail_install, installed, nearly_installed
from support.player import after, stored, winning_moves
from support.soak import mostly_soak
from tools import chromium
from tools.bench import download
from tools.setup import DIST

NO_WORKER = "window.Worker = class { constructor() { throw new Error('No workers here'); } }"


@pytest.mark.parametrize(
    ("name", "script", "thread"),
    [
        ("index.html", None, "worker"),
        ("fanfare.html", None, "worker"),
        ("index.html", NO_WORKER, "main"),
    ],
    ids=["folder", "one file", "main thread"],
)
@pytest.mark.pyodide
def test_a_game_is_won_from_disk_with_the_network_off(visit, tmp_path, name, script, thread, scale):
    path = DIST / name
    if name == "fanfare.html":
        path = tmp_path / "my games #1.html"
        shutil.copy(DIST / name, path)
    moves = winning_moves("ripple-fan", 2217)
    made = 0 if scale > 1 else len(moves) - 3
    begun = json.dumps(stored(after("ripple-fan", 2217, moves[:made])))
    plant = f"""if (!localStorage.length) for (const [key, text] of Object.entries({begun}))
      localStorage["fanfare:" + key] = text;"""
    player = visit(url=path.as_uri(), script=plant + (script or ""), offline=True).open()
    expect(player.find("html")).to_have_attribute("data-thread", thread)
    expect(player.press("Hint").find(".proof")).to_have_accessible_name("The win is proven.")
    for move in moves[made:]:
        player.drag(move)
    expect(player.find("#panel h2")).to_have_text("You won!")
    expect(player.find(".court").first).to_have_css("background-image", re.compile("svg"))
    player.menu("Rules").find("dialog a").first.click()
    expect(player.find("#dialog-title")).to_have_text("Cruel")
    if name == "fanfare.html" or scale > 1:
        expect(player.open("?lang=es").find("#panel h2")).to_have_text("¡Has ganado!")


@pytest.mark.download
def test_the_first_download_is_all_from_the_site(visit, host):
    player, addresses = visit(service_workers="allow"), []
    player.page.context.on("request", lambda request: addresses.append(request.url))
    installed(player.open())
    assert any(address.endswith("wheel.xz") for address in addresses)
    assert all(address.startswith((host.url, "blob:", "data:")) for address in addresses)


def test_the_download_keeps_to_its_two_limits(playwright):
    query = download.heaviest_query()
    visit = download.first_visit(playwright, DIST, query)
    early, whole = ({name.partition("-")[2] for name, _ in sent} for sent in visit)
    game, language = re.findall(r"=([\w-]+)", query)
    assert {"pyodide.asm.wasm", f"{game}.json", f"{language}.js"} <= early
    assert ({"de.js", "es.js", "cruel.json"} - {f"{language}.js"}) <= whole - early
    assert download.total(visit.until_ready) < 6_000_000
    assert download.total(visit.whole) < 9_000_000


def test_the_policy_stops_injected_scripts(player, errors):
    player.open().page.evaluate("""() => {
      const script = Object.assign(document.createElement("script"), { text: "window.ran = true" });
      document.body.append(script);
    }""")
    assert player.page.evaluate("window.ran") is None
    assert "Content Security Policy" in errors.pop()


REACH = """async (address) => {
  const load = (tag, more) => new Promise((done) => document.body.append(
    Object.assign(document.createElement(tag), more, { onload: done, onerror: done })));
  await Promise.all([load("script", { src: address }), load("img", { src: address }),
    load("link", { rel: "stylesheet", href: address }), fetch(address).catch(() => {})]);
}"""


def test_the_policy_admits_no_other_site(player, hosts, errors):
    other = hosts({"/": DIST})
    player.open().page.evaluate(REACH, other.url + "sw.js")
    assert other.requests == []
    assert len(errors) >= 4 and all("Content Security Policy" in error for error in errors)
    errors.clear()


@pytest.mark.pyodide
def test_everything_works_with_the_server_stopped_and_the_browser_restarted(
    playwright, visit, hosts, tmp_path, scale
):
    host = hosts({"/some/where/": DIST})
    url = host.url + "some/where/"

    def launch():
        return playwright.chromium.launch_persistent_context(
            tmp_path, **chromium.options(playwright, *chromium.THRIFTY)
        )

    with launch() as context:
        player = installed(visit(url=url, context=context).deal("bristol", 1).drag("deal"))
        devtools = context.new_cdp_session(player.page)
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        devtools.send("Network.clearBrowserCache")
    host.stop()
    with launch() as context:
        player = visit(url=url, context=context).open()
        player.shows(after("bristol", 1, ["deal"]))
        for game in GAMES if scale > 1 else ["cruel"]:
            player.open(f"index.html?game={game}&deal=5&lang=de").shows(new_game(game, 5))
            expect(player.find("#deal")).to_contain_text("Spiel 5")
        paths = [path.relative_to(DIST).as_posix() for path in DIST.glob("rules/**/*.html")]
        fetched = "(paths) => Promise.all(paths.map(async (path) => (await fetch(path)).ok))"
        assert player.page.evaluate(fetched, paths) == [True] * len(paths) != []
        player.page.goto(f"{url}rules/es/cruel.html")
        expect(player.find("h1")).to_have_css("font-weight", "600")
        assert player.find("img").evaluate("(picture) => picture.naturalWidth")


@pytest.mark.parametrize("tidies", mostly_soak(["addresses", "links"], "addresses"))
@pytest.mark.download
def test_it_works_offline_on_a_host_that_drops_the_html_ending(visit, host, tidies):
    host.tidies.add(tidies)
    player = installed(visit(service_workers="allow").deal("bristol", 1).drag("deal"))
    player.page.goto(host.url + "rules/index.html")
    host.stop()
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.page.reload()
    player.page.get_by_role("link", name="Cruel", exact=True).click()
    player.page.get_by_role("link", name="Play Cruel").click()
    expect(player.ready().find("#name")).to_have_text("Cruel")
    player.open("?game=bristol").shows(after("bristol", 1, ["deal"]))


def test_a_page_opens_offline_however_its_address_is_spelled(visit, host):
    player = installed(visit(service_workers="allow").open())
    host.stop()
    for title, addresses in {
        "The games compared": ["rules/", "rules", "rules/index", "rules/?from=here"],
        "Cruel Solitaire": ["rules/cruel", "rules/cruel/", "rules/cruel#top"],
    }.items():
        for address in addresses:
            player.page.goto(host.url + address)
            expect(player.find("h1")).to_have_text(title)
            expect(player.find("h1")).to_have_css("font-weight", "600")
            assert player.find("nav a").first.evaluate("a => a.href") == host.url + "index.html"


@pytest.mark.download
def test_an_interrupted_first_download_recovers(visit, host):
    player = nearly_installed(visit(service_workers="allow"), host)
    fail_install(player, host)
    assert player.page.evaluate("navigator.serviceWorker.controller") is None
    host.refused.clear()
    installed(player.reload())
    host.stop()
    player.deal("cruel", 3).shows(new_game("cruel", 3))


@pytest.mark.pyodide
def test_a_damaged_cache_is_mended(visit, host):
    player = installed(visit(service_workers="allow").open())
    player.page.evaluate("""async () => {
      const cache = await caches.open((await caches.keys()).find((n) => n.includes("http")));
      for (const request of await cache.keys()) {
        if (!/wasm|stdlib/.test(request.url)) continue;
        const { size } = await (await cache.match(request)).blob();
        await cache.put(request, new Response(new Uint8Array(size)));
      }
    }""")
    player.deal("cruel", 3).shows(new_game("cruel", 3))
    host.stop()
    player.deal("cruel", 4).shows(new_game("cruel", 4))


SPOIL_SNAPSHOT = """async () => {
  const cache = await caches.open((await caches.keys()).find((name) => name.includes("snapshot")));
  const [key] = await cache.keys(), kept = await cache.match(key);
  const bytes = new Uint8Array(await kept.arrayBuffer());
  bytes[9_000_000] ^= 1;
  await cache.put(key, new Response(bytes, { headers: kept.headers }));
}"""


@pytest.mark.pyodide
def test_a_return_visit_starts_from_a_snapshot_unless_that_is_damaged(player):
    start = player.find("html")
    player.deal("spider-4", 1).until(SNAPSHOT_KEPT)
    player.header("deals").page.get_by_label("Any shuffle").check()
    player.press("Close").settle()
    deals = {player.reload().press("New game").session().deal for _ in range(2)}
    assert (len(deals), start.get_attribute("data-start")) == (2, "snapshot")
    player.page.clock.set_fixed_time(datetime(2031, 3, 1, 12))
    player.open("?game=cruel").press("Today").press("Hint")
    expect(player.find("#panel .proof")).to_have_accessible_name(re.compile("The win is proven"))
    player.page.evaluate(SPOIL_SNAPSHOT)
    player.deal("cruel", 3).shows(new_game("cruel", 3))
    assert start.get_attribute("data-start") == "plain"
