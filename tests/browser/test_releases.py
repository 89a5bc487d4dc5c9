"""A new release reaches an open page, and starts when the player says so."""

import re

import pytest
from playwright.sync_api import expect

from support.offline import fail_install, installed, nearly_installed
from support.player import after
from support.soak import mostly_soak
from tools.setup import DIST

pytestmark = pytest.mark.download


def release_of(player):
    return (
        "next"
        if player.page.evaluate("JSON.parse(site.textContent).contact") == "next@example.org"
        else "first"
    )


UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  const look = async () => (await registration.update()).installing ?? registration.waiting;
  // The first may be joined to a look of the browser's own, made before the host moved on.
  const worker = (await look()) ?? (await look());
  while (worker?.state === "installing") await new Promise((again) => setTimeout(again, 50));
  return worker?.state ?? "redundant";
}"""


def test_a_release_replaces_the_old_one_whole_and_not_in_mid_game(visit, host, other_site):
    player = installed(visit(service_workers="allow").deal("bristol", 1).drag("deal"))
    host.folders["/"] = other_site
    host.refused.add("index.html")
    assert player.page.evaluate(UPDATE) == "redundant"
    host.refused.clear()
    assert player.page.evaluate(UPDATE) == "installed"
    assert release_of(player.drag("t7-f1").reload()) == "first"

    other = visit(context=player.page.context).open()
    expect(player.press("Use it now").find(".notice")).to_contain_text("other tabs")
    assert release_of(other) == "first"
    with player.page.expect_navigation():
        other.page.close()
    assert release_of(player.ready()) == "next"
    player.shows(after("bristol", 1, ["deal", "t7-f1"]))
    assert sum(name.startswith("fanfare ") for name in player.page.evaluate("caches.keys()")) == 1


def use_it_now(player):
    with player.page.expect_navigation():
        player.page.get_by_role("button", name="Use it now").click()
    return player.ready()


COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"


@pytest.mark.parametrize(
    "when", mostly_soak(["in time", "on a return to its tab", "on reconnecting"], "in time")
)
def test_a_page_left_open_notices_a_release(visit, host, other_site, when):
    player = visit(service_workers="allow")
    player.page.clock.install()
    installed(player.open())
    host.folders["/"] = other_site
    if when == "in time":
        player.page.clock.fast_forward("01:00:00")
    elif when == "on reconnecting":
        player.page.evaluate("dispatchEvent(new Event('online'))")
    else:
        player.page.evaluate(COME_BACK)
    assert release_of(use_it_now(player)) == "next"


@pytest.mark.parametrize("looks", mostly_soak(["before", "after"], "before"))
def test_a_page_whose_offline_copy_fails_notices_a_release(visit, host, other_site, looks):
    player = nearly_installed(visit(service_workers="allow"), host)
    host.folders["/"] = other_site
    if looks == "before":
        player.page.evaluate(COME_BACK)
    fail_install(player, host)
    if looks == "after":
        player.page.evaluate(COME_BACK)
    assert release_of(use_it_now(player)) == "next"


def test_an_offline_copy_that_is_out_of_date_once_whole_is_not_offered_as_new(
    visit, host, other_site
):
    player = nearly_installed(visit(service_workers="allow"), host)
    host.folders["/"] = other_site
    host.flowing.set()
    assert release_of(use_it_now(player)) == "next"


def test_tabs_that_both_ask_for_a_release_get_it_and_a_rules_page_is_not_waited_for(
    visit, host, other_site
):
    one = installed(visit(service_workers="allow").open())
    two = visit(context=one.page.context).open()
    one.page.context.new_page().goto(host.url + "rules/cruel.html")
    host.folders["/"] = other_site
    assert one.page.evaluate(UPDATE) == "installed"
    expect(one.press("Use it now").find(".notice")).to_contain_text("other tabs")
    with one.page.expect_navigation():
        use_it_now(two)
    assert (release_of(one.ready()), release_of(two)) == ("next", "next")


def test_two_copies_on_one_origin_keep_their_own_caches(visit, hosts, other_site):
    host = hosts({"/a/": DIST, "/a/b/": other_site})
    one = installed(visit(url=host.url + "a/", service_workers="allow").open())
    two = visit(url=host.url + "a/b/", context=one.page.context).open()
    installed(two.until("navigator.serviceWorker.controller?.scriptURL.includes('a/b/')"))
    host.stop()
    assert (release_of(one.reload()), release_of(two.reload())) == ("first", "next")


RUNTIME = r"\.(wasm|bin|xz|js)$"
"""Its five files."""


def stall(player, host, name):
    """Open the page, make the one move that needs no Python, and wait for the message."""
    player.deal("bristol", 1)
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    host.stalled.add(name)
    arrived = []
    player.page.on("requestfinished", lambda it: re.search(RUNTIME, it.url) and arrived.append(it))
    player.page.clock.install()
    player.open(wait=False).drag("t7-f1", wait=False)
    while len(arrived) < 4:
        player.page.wait_for_timeout(50)
    player.page.clock.run_for(12_000)
    expect(player.find(".notice")).to_contain_text("seems to have stalled")
    host.stalled.clear()
    host.requests.clear()
    return player.page.get_by_role("button", name="Try again")


@pytest.mark.parametrize(
    ("name", "retry"), [(".wasm", True), ("runtime.js", True), ("bytecode.xz", False)]
)
def test_a_stalled_download_says_so_and_recovers(player, host, name, retry):
    button = stall(player, host, name)
    if retry:
        button.click()
    else:
        host.flowing.set()
    player.ready().shows(after("bristol", 1, ["t7-f1"]))
    assert player.find(".notice").count() == 0
    assert [name in path for path in host.requests if "assets" in path] == [True] * retry


def test_a_retry_after_a_stall_finds_the_next_release(player, host, other_site):
    button = stall(player, host, ".wasm")
    host.folders["/"] = other_site
    with player.page.expect_navigation():
        button.click()
    assert release_of(player.ready()) == "next"
    player.shows(after("bristol", 1, ["t7-f1"]))


def test_a_retry_on_plain_http_finds_the_next_release(visit, host, other_site, errors):
    """Only this machine's own names count as secure, so the host gets another."""
    player = visit(url="http://plain.test/index.html")

    def relay(route):
        route.fulfill(
            response=route.fetch(url=route.request.url.replace(player.url[:18], host.url))
        )

    player.page.context.route("http://plain.test/**", relay)
    host.refused.add(".wasm")
    expect(player.open(wait=False).find("#notice-python")).to_contain_text("The server said 503")
    assert player.page.evaluate("navigator.serviceWorker") is None
    host.folders["/"], host.refused = other_site, set()
    with player.page.expect_navigation():
        player.page.get_by_role("button", name="Try again").click()
    assert release_of(player.ready()) == "next"
    errors[:] = [error for error in errors if "503" not in error]


LOSE_THE_RUNTIME = """async () => {
  const cache = await caches.open((await caches.keys()).find((name) => name.includes("http")));
  for (const kept of await cache.keys()) if (kept.url.endsWith(".wasm")) await cache.delete(kept);
}"""


def test_a_retry_gets_past_an_offline_copy_whose_files_are_gone(visit, host, other_site, errors):
    player = installed(visit(service_workers="allow").deal("bristol", 1).drag("deal"))
    player.page.evaluate(LOSE_THE_RUNTIME)
    host.folders["/"] = other_site
    expect(player.open(wait=False).find("#notice-python")).to_contain_text("The server said 404")
    with player.page.expect_navigation():
        player.page.get_by_role("button", name="Try again").click()
    assert release_of(player.ready()) == "next"
    player.shows(after("bristol", 1, ["deal"]))
    errors[:] = [error for error in errors if "404" not in error]
