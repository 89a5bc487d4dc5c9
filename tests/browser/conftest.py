import pytest
from playwright.sync_api import expect

from support.hosting import Host
from support.player import DESKTOP, PHONE, Player
from tools import chromium
from tools.setup import DIST

PATIENCE = 30_000
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def playwright():
    assert (DIST / "index.html").exists(), "Build the site first: python3 build.py"
    playwright = chromium.start()
    yield playwright
    playwright.stop()


@pytest.fixture(scope="session")
def browser(playwright):
    with playwright.chromium.launch(**chromium.options(playwright)) as browser:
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
    assert found == []


@pytest.fixture
def visit(browser, host, errors):
    """Makes a player: in a browser of their own, or in another tab of `context`."""
    contexts = []

    def new_player(device=DESKTOP, url=None, context=None, script=None, **options):
        if not context:
            context = browser.new_context(**device, **{"service_workers": "block", **options})
            contexts.append(context)
        if script:
            context.add_init_script(script)
        page = context.new_page()
        page.set_default_timeout(PATIENCE)
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        page.on("pageerror", lambda error: errors.append(str(error)))
        return Player(page, url or host.url + "index.html")

    yield new_player
    for context in contexts:
        context.close()


@pytest.fixture
def player(visit):
    return visit()


@pytest.fixture
def phone(visit):
    return visit(PHONE, reduced_motion="reduce")
