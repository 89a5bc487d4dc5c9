"""The rules pages, as a search engine and a chat's link preview meet them."""

import re
import struct
from html import unescape
from xml.etree import ElementTree

import pytest

from fanfare import GAMES
from tools import landing_pages, rulebook, site
from tools.languages import translations
from tools.setup import DIST, ROOT

ADDRESS = "https://example.org/games/"
NAMES = sorted({rulebook.page_name(game) for game in GAMES.values()})
GOALS = {"black-hole": "hole", **dict.fromkeys(["golf", "tripeaks", "pyramid"], "discard pile")}
FAN_GAMES = ("bristol", "ripple-fan", "shamrocks", "black-hole", "la-belle-lucie")


@pytest.fixture(scope="module")
def pages():
    books = [(each, rulebook.pages(each)) for each in translations()]
    return {
        path: data.decode() for path, data in landing_pages.pages(books, ADDRESS, "", "").items()
    }


def tags(html):
    found = re.findall(
        r'<(?:meta|link) (?:name|property|rel)="(.*?)" (?:content|href)="(.*?)"', html
    )
    return {name: unescape(value) for name, value in found}


@pytest.mark.parametrize("name", NAMES)
def test_a_games_page_is_a_landing_page(name):
    html = (DIST / f"rules/{name}.html").read_text("utf-8")
    head, title = tags(html), unescape(re.search("<title>(.*)</title>", html)[1])
    assert title == head["og:title"] and title.endswith(" Solitaire: play free, rules and strategy")
    assert "solitaire" in head["description"] and len(head["description"]) < 170
    assert "<script" not in html and "canonical" not in head
    assert html.index(">Play ") < html.index("<img") < html.index("<h2")
    png = (DIST / "rules" / head["og:image"]).read_bytes()
    assert struct.unpack(">II", png[16:24]) == (1200, 630)
    goal = GOALS.get(name, "foundation")
    for word in (f"<strong>{goal}</strong> is", "<strong>top card</strong> is", "finish"):
        assert word in html
    assert ("foundation" in html) == (goal == "foundation")
    assert ("fan</strong> is" in html) == (name in FAN_GAMES)


def test_every_link_and_picture_of_every_page_leads_somewhere():
    paths = list(DIST.glob("rules/**/*.html"))
    assert len(paths) == len(translations()) * (len(NAMES) + 1) + 1
    for path in paths:
        for link in re.findall(r'(?:href|src)="([^"#?:]+)["#?]', path.read_text("utf-8")):
            assert (path.parent / link).is_file(), (path, link)


def test_an_address_adds_canonical_links_and_a_sitemap(pages):
    for path, html in pages.items():
        head = tags(html)
        assert head["canonical"] == head["og:url"] == ADDRESS + path
        assert head["og:image"].startswith(f"{ADDRESS}pictures/")
    assert f'hreflang="es" href="{ADDRESS}rules/es/cruel.html"' in pages["rules/de/cruel.html"]
    assert "index.html?game=cruel&amp;lang=de" in pages["rules/de/cruel.html"]
    root = ElementTree.fromstring(landing_pages.sitemap(ADDRESS, ["", *pages]))
    assert [url[0].text for url in root] == [ADDRESS + path for path in ("", *pages)]


@pytest.mark.parametrize("typed", [ADDRESS, ADDRESS[:-1], f" {ADDRESS}index.html\n"])
def test_an_address_as_people_type_it(typed):
    assert site.checked(site.Options(address=typed)).address == ADDRESS


@pytest.mark.parametrize("typed", ["example.org", "https://", ADDRESS + "?game=cruel", "ftp://a/"])
def test_a_bad_address_stops_the_build(typed):
    with pytest.raises(SystemExit, match="The address must be like"):
        site.checked(site.Options(address=typed))


def test_the_pages_workflow_gives_the_build_its_address():
    workflow = (ROOT / ".github/workflows/pages.yml").read_text("utf-8")
    [step] = re.findall(r"FANFARE_ADDRESS: \$\{\{ steps\.(\w+)\.outputs\.base_url", workflow)
    assert re.search(rf"- id: {step}\n.*\n +uses: actions/configure-pages@", workflow)


def test_soak_runs_weekly_in_a_workflow_that_cannot_deploy():
    workflow = (ROOT / ".github/workflows/soak.yml").read_text("utf-8")
    assert re.search(r'cron: "\d+ \d+ \* \* [0-6]"', workflow)
    assert "run: python3 build.py soak\n" in workflow
    assert not re.search(r": write\b", workflow)


def test_the_pages_workflow_runs_whole_one_at_a_time():
    workflow = (ROOT / ".github/workflows/pages.yml").read_text("utf-8")
    assert re.findall(r"(?m)^ *concurrency:.*\n.*", workflow) == [
        "concurrency:\n  group: pages-${{ github.ref }}"
    ]
