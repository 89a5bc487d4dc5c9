from contextlib import ExitStack
from functools import partial
from unittest.mock import patch

import pytest
from babel.messages.pofile import write_po
from playwright.sync_api import expect

from support.hosting import Host
from support.player import DESKTOP, PHONE, Player
from support.stand_in import stand_in
from tools import catalogue, chromium, site
from tools.setup import DIST

TIMEOUT = 30_000
USUAL = {"service_workers": "block", "reduced_motion": "reduce", "locale": "en-GB"}
"""Without a graphics card, cards in flight are most of the work. Some tests turn them on."""
expect.set_options(timeout=TIMEOUT)


@pytest.fixture(scope="session")
def playwright():
    assert (DIST / "index.html").exists(), "Build the site first: python3 build.py"
    playwright = chromium.start()
    yield playwright
    playwright.stop()


@pytest.fixture(scope="session")
def browser(playwright):
    with playwright.chromium.launch(**chromium.options(playwright, *chromium.THRIFTY)) as browser:
        yield browser


@pytest.fixture
def hosts():
    """Starts hosts, and stops them after the test."""
    started = []
    yield lambda *arguments: started.append(Host(*arguments)) or started[-1]
    for host in started:
        host.stop()


@pytest.fixture
def host(hosts):
    return hosts({"/": DIST})


@pytest.fixture
def errors():
    """Console errors. A test fails if it leaves any here."""
    found = []
    yield found
    assert found == [], "\n".join(found)


def new_context(browser, device, **options):
    return browser.new_context(**device, **{**USUAL, **options})


@pytest.fixture
def player_at(host, errors):
    """Puts a player at a page, whose console errors then count against the test."""
    listeners = []

    def at(page, url=None):
        page.set_default_timeout(TIMEOUT)
        for event, listener in {
            "console": lambda line: line.type == "error" and errors.append(line.text),
            "pageerror": lambda error: errors.append(str(error)),
        }.items():
            page.on(event, listener)
            listeners.append((page, event, listener))
        return Player(page, url or host.url + "index.html")

    yield at
    for page, event, listener in listeners:
        page.remove_listener(event, listener)


@pytest.fixture
def visit(browser, player_at, request):
    """Makes a player: in a browser of their own, or in another tab of `context`."""
    contexts, marked = [], request.node.get_closest_marker

    def new_player(device=DESKTOP, url=None, context=None, script=None, **options):
        if not context:
            contexts.append(context := new_context(browser, device, **options))
            if not marked("pyodide"):
                stand_in(context, download=marked("download"))
        if script:
            context.add_init_script(script)
        return player_at(context.new_page(), url)

    yield new_player
    for context in contexts:
        context.close()


@pytest.fixture(scope="session")
def spare_pages():
    """By device. A page that has loaded the site before does so in half the time."""
    return {}


def lasting_changes(page):
    """The methods whose effect outlasts a navigation, each with its owner."""
    names = ("route", "add_init_script", "expose_function", "emulate_media", "set_offline")
    own = [(each, name) for each in (page, page.context) for name in names if hasattr(each, name)]
    return own + [(page.clock, name) for name in ("install", "set_fixed_time", "set_system_time")]


def reusing(name, device):
    """A page goes on to the next test, unless this one fails or makes a lasting change to it."""

    @pytest.fixture(name=name)
    def fixture(browser, visit, player_at, spare_pages, request):
        if any(map(request.node.get_closest_marker, ("pyodide", "download"))):
            yield visit(device)
            return
        if not (page := spare_pages.pop(name, None)):
            stand_in(context := new_context(browser, device), download=False)
            page = context.new_page()
        failures = request.session.testsfailed
        with ExitStack() as stack:
            spies = [
                stack.enter_context(patch.object(owner, method, wraps=getattr(owner, method)))
                for owner, method in lasting_changes(page)
            ]
            yield player_at(page)
        if request.session.testsfailed > failures or any(spy.called for spy in spies):
            page.context.close()
        else:
            page.goto("about:blank")
            page.set_viewport_size(device["viewport"])
            spare_pages[name] = page

    return fixture


player, phone = reusing("player", DESKTOP), reusing("phone", PHONE)


@pytest.fixture(scope="module")
def pyodide_page(browser):
    """A page with real Pyodide that a file's tests share, and its address. It is tall enough that
    no pile folds."""
    host = Host({"/": DIST})
    with new_context(browser, {"viewport": {"width": 600, "height": 900}}) as context:
        yield context.new_page(), host.url + "index.html"
    host.stop()


@pytest.fixture
def pyodide_player(pyodide_page, player_at, request):
    """A player at that page, as the last test left it. Python starts again only after a failure."""
    player, failures = player_at(*pyodide_page), request.session.testsfailed
    if player.page.url == "about:blank":
        player.deal("bristol", 1)
    assert player.page.workers, "Pyodide is not running."
    yield player
    if request.session.testsfailed > failures:
        player.page.goto("about:blank")


@pytest.fixture(scope="session")
def other_site(tmp_path_factory):
    """A later release with every option set, whose Dutch is English in ⟦brackets⟧."""
    folder, messages = tmp_path_factory.mktemp("other"), catalogue.collect()
    for message in list(messages)[1:]:
        plural = not isinstance(message.id, str)
        message.string = [f"⟦{form}⟧" for form in message.id] if plural else f"⟦{message.id}⟧"
    (folder / "nl").mkdir()
    with (folder / "nl/messages.po").open("wb") as file:
        write_po(file, messages)
    with pytest.MonkeyPatch.context() as patches:
        # As in a real release, the files get new names and the old ones are gone.
        patches.setattr(site, "digest", partial(site.digest, b"next"))
        site.build(
            folder / "site", site.Options("next@example.org", "https://example.org/a", folder)
        )
    return folder / "site"
