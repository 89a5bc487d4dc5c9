"""In an iframe on another site."""

import re

import pytest
from playwright.sync_api import expect

from fanfare import GAMES, new_game
from fanfare.library.banks import calendar
from support.accessibility import check
from support.player import Player, after, winning_moves

PAGE = """<!doctype html><link rel="icon" href="data:,"><body style="height: 3000px">
<input autofocus><br>{frame}<iframe id="sibling" srcdoc="Hello"></iframe>
<script>heard = []; onmessage = (event) => heard.push(event.data)</script>"""


@pytest.fixture
def embed(visit, host, hosts, tmp_path):
    """Opens a page of another site that holds the frame, and returns a player inside that."""

    def open_host(attributes="", frame=None, player=None, query="game=bristol&deal=1"):
        address = f"{host.url}?embed=1&{query}"
        frame = (
            frame
            or f'<iframe src="{address}" width=320 height=400 frameborder=0 {attributes}></iframe>'
        )
        (tmp_path / "index.html").write_text(PAGE.format(frame=frame))
        page = (player or visit()).page
        page.goto(hosts({"/": tmp_path}, "localhost").url)
        return Player(page, "", page.query_selector("iframe").content_frame()).ready()

    return open_host


@pytest.mark.parametrize("embedded", ["embed=1&", ""])
def test_a_frame_leaves_the_hosts_history_alone(embed, host, embedded):
    address = f"{host.url}?{embedded}game=bristol&deal=1"
    player = embed(frame=f'<iframe src="{address}" width=800 height=600></iframe>').drag("deal")
    page, where = player.page, "[history.length, location.href]"
    page.evaluate("history.pushState(null, '', '#the-hosts-own')")
    before = page.evaluate(where)
    player.coach("Review this game").until("location.search.includes('review=1')")
    assert page.evaluate(where) == before
    player.press("End the review").until("!location.search.includes('review')")
    assert page.evaluate(where) == before
    page.go_back()
    assert "#" not in page.url
    player.shows(after("bristol", 1, ["deal"]))


def send(player, **message):
    player.page.evaluate(
        "(message) => frames[0].postMessage(message, '*')", {"fanfare": 1, **message}
    )


def hear(player, kind):
    found = player.page.wait_for_function(
        """(kind) => { const at = heard.findIndex((message) => message.type === kind);
          return at >= 0 && heard.splice(at, 1)[0]; }""",
        arg=kind,
    )
    return found.json_value()


@pytest.mark.parametrize(
    "attributes",
    [pytest.param("", marks=pytest.mark.soak), 'sandbox="allow-scripts"'],
    ids=["plain", "sandboxed"],
)
@pytest.mark.pyodide
def test_a_game_is_won_in_the_smallest_frame(embed, attributes):
    player = embed(attributes)
    assert "bristol" in hear(player, "ready")["games"]
    assert 400 <= hear(player, "height")["height"] <= 800
    expect(player.page.locator("input")).to_be_focused()
    player.shows(new_game("bristol", 1))
    send(player, type="start", game="ripple-fan", deal=2217)
    assert hear(player, "started") == {
        "fanfare": 1,
        "type": "started",
        "game": "ripple-fan",
        "deal": 2217,
    }
    expect(player.page.locator("input")).to_be_focused()
    for number, move in enumerate(winning_moves("ripple-fan", 2217), 1):
        told = hear(player.drag(move), "move")
        assert (told["move"], told["moves"] >= number) == (move, True)
    assert hear(player, "won")["deal"] == 2217
    player.page.mouse.move(*player.point("t3"))
    player.page.mouse.wheel(0, 200)
    player.page.wait_for_function("scrollY > 0")


def test_messages_are_validated_and_only_the_parent_is_heard(embed):
    player = embed()
    sibling = player.page.query_selector("#sibling").content_frame()
    sibling.evaluate(
        "parent.frames[0].postMessage({fanfare: 1, type: 'start', game: 'cruel'}, '*')"
    )
    player.page.evaluate(
        "[null, 'start', {type: 'start'}].map((m) => frames[0].postMessage(m, '*'))"
    )
    for message, cause in [
        ({"fanfare": 2, "type": "start", "game": "cruel"}, "version 1"),
        ({"type": "export"}, "only message"),
        ({"type": "start", "game": ["cruel"]}, "no such game"),
        ({"type": "start", "game": "cruel", "deal": "7"}, "whole number"),
        ({"type": "start", "game": "cruel", "deal": 0}, "not a deal number"),
        ({"type": "start", "game": "chess"}, "no game called “chess”"),
        ({"type": "start", "game": "freecell.spaces-queens"}, "values are none, kings, any"),
    ]:
        send(player, **message)
        assert cause in hear(player, "error")["message"]
    player.shows(new_game("bristol", 1))


def test_a_host_starts_a_variant_and_hears_once_its_deal_is_found(embed):
    player = embed()
    send(player, type="start", game="bristol.stock-hidden.reserves-4")
    started = hear(player, "started")
    assert started["game"] == "bristol.reserves-4.stock-hidden"
    player.shows(new_game(started["game"], started["deal"]))
    assert hear(player.drag("deal"), "move")["game"] == started["game"]
    send(player, type="start", game="freecell.cells-0.spaces-none")
    player.press("Stop looking")
    assert "stopped" in hear(player, "error")["message"]


def test_a_host_can_neither_read_nor_erase_the_players_games(player):
    """The example host is on the game's own site, where the browser does not keep them apart."""
    before = player.deal("cruel", 7).drag("t5-f3").storage()
    player.page.goto(player.url.replace("index", "embed-example"))
    inside = Player(player.page, "", player.page.frames[1]).ready()
    player.page.get_by_role("button", name="Start Cruel").click()
    expect(inside.find("#name")).to_have_text("Cruel")
    # The host fits the frame to the game, which moves the cards.
    inside.until("innerHeight !== 560").drawn().shows(new_game("cruel", 7))
    inside.drag("t5-f3").press("New game")
    expect(player.find("output")).to_have_text("Move 1: t5-f3")
    assert before.items() <= player.storage().items()
    player.open().shows(after("cruel", 7, ["t5-f3"]))


LOOK = """(element) => [element, element.querySelector("main, .sketch")]
  .map((each) => getComputedStyle(each).backgroundColor)
  .concat(getComputedStyle(element).getPropertyValue("--accent"))"""


def test_the_snippet_gives_the_table_that_was_previewed(visit, embed):
    player = visit(permissions=["clipboard-read", "clipboard-write"])
    preview = player.deal("shamrocks", 1).menu("About").press("Embed in a site").find(".embedded")
    usual, label = preview.evaluate(LOOK), player.find("dialog").get_by_label
    label("Dark").check()
    label("Felt").fill("#702050")
    label("Accent").fill("#ff8800")
    label("Language").select_option("Español")
    label("Deals").select_option("Deal of the day")
    expect(preview).to_contain_text("Deshacer")
    chosen = preview.evaluate(LOOK)
    assert chosen[1:] == ["rgb(112, 32, 80)", "rgb(255,136,0)"] and chosen[0] != usual[0]
    expect(player.find("html")).to_have_attribute("data-theme", "system")

    snippet = player.press("Copy").page.evaluate("navigator.clipboard.readText()")
    inside = embed(frame=snippet, player=player)
    assert inside.find("body").evaluate(LOOK) == chosen
    expect(inside.find("header")).to_contain_text(re.compile("Shamrocks.*Reparto del", re.S))
    expect(inside.find("#panel")).to_be_hidden()
    allowed = "document.featurePolicy.allowsFeature('clipboard-write')"
    assert inside.frame.evaluate(allowed)


def test_colours_that_would_be_hard_to_read_are_adjusted(player):
    for theme, colour in ("light", "ff0"), ("dark", "001"):
        player.open(f"?embed=1&deal=1&theme={theme}&felt=FFF&accent={colour}").press("Hint")
        check(player.press("Show the move"))
        assert player.find("body").evaluate(LOOK)[1] == "rgb(97, 97, 97)"


def test_a_parameter_that_is_not_valid_is_named_and_ignored(player):
    usual = player.open("?embed=1").find("body").evaluate(LOOK)
    player.open("?embed=1&theme=pink&felt=red;x:url(a)&accent=<b>&lang=xx")
    expect(player.find(".notice")).to_contain_text(re.compile("theme.*felt.*accent.*en, de, es"))
    assert player.find("body").evaluate(LOOK) == usual
    assert player.open("?theme=dark&felt=702050").find("body").evaluate(LOOK) == usual


def test_a_host_can_start_the_deal_of_the_day(embed):
    player = embed(query="deal=daily")
    deal = player.find("#deal").inner_text()
    send(player, type="start", game="cruel", deal="daily")
    assert hear(player, "started")["deal"] in calendar(GAMES["cruel"])
    assert player.find("#deal").inner_text() == deal and deal.startswith("Deal of ")
