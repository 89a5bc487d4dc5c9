"""Ways of losing a game, or one's place in it, that need a real browser to show."""

import json

import pytest
from playwright.sync_api import expect

from fanfare import GAMES, new_game
from fanfare.library.banks import bank
from support.player import after, stored, winning_moves
from support.soak import mostly_soak
from support.stand_in import stand_in
from tools import chromium

REPLAY = "?game=bristol&deal=1#replay=t7-f1.t6-f2.deal"
MOVES = ["t7-f1", "deal", "t6-f2"]
BRISTOL = winning_moves("bristol", 1)
RIPPLE = winning_moves("ripple-fan", 2217)


def play(player, moves):
    for move in moves:
        player.drag(move)
    return player


def command(player, name):
    """Press it even if it is off, as a finger would."""
    player.find(f"[data-command={name}]").click(force=True)
    return player.settle()


def test_a_replay_of_another_game_has_the_whole_page_and_gives_it_back(phone):
    player = phone.deal("spider-1", 1).tap("s")
    before = player.storage()
    # Long enough to be still playing when Pause is pressed.
    replay = "?game=bristol&deal=1#replay=" + ".".join(BRISTOL[:8])
    player.open(replay + ".")
    expect(player.find("header")).to_contain_text("Bristol")
    expect(player.find("#deal")).to_have_text("Deal 1 · Replay")
    expect(player.find("#panel")).to_contain_text("move 8 of 8")
    links = [each.input_value() for each in player.menu("Share").find("dialog input").all()]
    assert links[1] == player.url + replay
    player.press("Close").press("Watch again").press("Pause")
    player.restart().shows(new_game("bristol", 1))
    command(command(command(player, "redo"), "redo"), "undo").shows(
        after("bristol", 1, BRISTOL[:1])
    )
    expect(player.find("#newGame")).to_be_disabled()
    expect(command(player, "newGame").find("#toast")).to_contain_text("This is a playback")
    assert player.storage() == before
    player.press("Back to my game").shows(after("spider-1", 1, ["deal"]))
    player.reload().shows(after("spider-1", 1, ["deal"]))


@pytest.mark.parametrize(
    "link",
    mostly_soak(
        ["?game=bristol&deal=2", "?game=cruel&deal=7", REPLAY, "#replay=deal"],
        "?game=bristol&deal=2",
        "#replay=deal",
    ),
)
def test_the_browsers_back_returns_from_a_link_to_the_players_game(player, link):
    own = after("bristol", 5, ["deal"])
    player.plant(stored(own)).open("?game=bristol&deal=5" if link[0] == "#" else "")
    player.page.evaluate("(link) => { setTimeout(() => { location.href = link; }); }", link)
    expect(player.find("#deal")).not_to_have_text("Deal 5")
    linked = player.ready().find("#deal").inner_text()
    player.page.go_back()
    expect(player.find("#deal")).to_have_text("Deal 5")
    player.ready().shows(own)
    player.page.go_forward()
    expect(player.find("#deal")).to_have_text(linked)


def test_a_restart_by_mistake_is_one_step_from_mended(phone):
    player = play(phone.deal("bristol", 1), MOVES)
    for step in ("Undo", "Redo"):
        player.menu("Restart this deal").press(step).shows(after("bristol", 1, MOVES))
    player.menu("Restart this deal").tap("s").reload().press("Bring it back")
    player.shows(after("bristol", 1, MOVES))
    player.menu("My games").find(".recent .item").click()
    player.shows(after("bristol", 1, ["deal"]))


@pytest.mark.soak
def test_a_link_to_a_begun_or_won_deal_offers_a_fresh_start(player):
    player.plant(stored(after("ripple-fan", 2217, RIPPLE[:-1]))).deal("ripple-fan", 2217)
    expect(player.find("#panel")).to_contain_text("moves into this deal")
    expect(player.reload().find("#panel")).to_be_hidden()
    player.drag(RIPPLE[-1]).plant({}).deal("ripple-fan", 2217).press("Play again")
    player.shows(new_game("ripple-fan", 2217))
    player.drag(RIPPLE[0]).deal("ripple-fan", 2217).press("Restart")
    player.shows(new_game("ripple-fan", 2217))


def test_another_tab_follows_a_setting_and_keeps_its_deal(visit):
    one = visit().open()
    two = visit(context=one.page.context).open().menu("Settings")
    dealt = two.session()
    one.menu("Settings").page.get_by_label("Dark").check()
    expect(two.find("html")).to_have_attribute("data-theme", "dark")
    expect(two.page.get_by_label("Dark")).to_be_checked()
    assert one.press("Close").press("New game").session().deal != dealt.deal
    with two.press("Close").menu("My games").page.expect_download() as download:
        two.press("Export everything")
    assert json.loads(download.value.path().read_text())["settings"]["theme"] == "dark"
    two.reload().shows(dealt)


def test_recent_games_keeps_every_game_until_it_is_deleted(player):
    entries = {}
    for deal in range(1, 102):
        entries |= stored(after("bristol", deal, ["deal"]), f"game{deal}")
    player.plant(entries).open().press("New game").press("New game").menu("My games")
    player.press("Show more").press("Show more")
    expect(player.find(".recent .item")).to_have_count(101)
    player.press("Delete Bristol, deal 7").press("Undo").press("Delete Bristol, deal 8")
    player.reload().menu("My games").press("Show more").press("Show more")
    expect(player.find(".recent .item")).to_have_count(100)
    player.find(".recent .item").filter(has_text="deal 70").click()
    player.shows(after("bristol", 70, ["deal"]))


@pytest.mark.soak
def test_any_shuffle_in_one_game_leaves_the_others_winnable(player):
    player.open().header("deals").page.get_by_label("Any shuffle").check()
    easy = bank(GAMES["ripple-fan"])["easy"]
    assert player.press("New game").open("?game=ripple-fan").session().deal in easy
    assert player.press("New game").session().deal in easy


@pytest.mark.soak
def test_a_full_storage_of_format_1_migrates_whole(player):
    line = {"format": 1, "game": "bristol", "won": True, "hinted": False, "moves": 90, "at": 1}
    player.plant(stored(after("bristol", 1, MOVES)))
    count = player.page.evaluate(
        """(line) => { for (let i = 0; ; i++) try {
          const id = `old${i}`.padEnd(14, "x");
          localStorage[`fanfare:result:${id}`] = JSON.stringify({ ...line, id });
        } catch { return i; } }""",
        line,
    )
    assert count > 30_000
    player.open().reload().shows(after("bristol", 1, MOVES))
    expect(player.menu("My games").find(".stats dd").first).to_have_text(f"{count:,}")
    assert player.find(".notice").count() == 0


def test_an_import_with_no_room_changes_nothing(player, phone):
    one = play(player.deal("bristol", 1), MOVES).menu("Settings")
    one.page.get_by_label("Dark").check()
    with one.press("Close").menu("My games").page.expect_download() as download:
        one.press("Export everything")
    two = phone.open().menu("My games")
    two.fill_storage()
    before = two.storage()
    assert "no room" in two.import_file(download.value.path().read_text())
    assert two.storage() == before
    expect(two.find("html")).to_have_attribute("data-theme", "system")


@pytest.mark.download
def test_back_returns_to_a_game_that_was_left_before_python_started(player):
    player.deal("bristol", 1).drag("deal").page.route("**/*.wasm", lambda route: None)
    player.open(wait=False).shows(after("bristol", 1, ["deal"]))
    player.page.unroute("**/*.wasm")
    player.deal("bristol", 2).page.go_back()
    player.ready().shows(after("bristol", 1, ["deal"]))


def test_back_through_the_browsers_cache_makes_the_players_own_game_current(playwright, player_at):
    """Playwright turns that cache off, and does not see a page come out of it."""
    options = chromium.options(playwright, *chromium.THRIFTY)
    with playwright.chromium.launch(
        **options, ignore_default_args=["--disable-back-forward-cache"]
    ) as browser:
        stand_in(context := browser.new_context(service_workers="block"), download=False)
        context.add_init_script("""addEventListener("pageshow", (event) => {
          if (event.persisted) localStorage.restored = true; })""")
        player = player_at(context.new_page()).deal("cruel", 7).drag("t5-f3").deal("bristol", 2)
        watcher = player_at(context.new_page()).open("/../rules/index.html", wait=False)
        player.page.evaluate("history.back()")
        watcher.until("localStorage.restored && localStorage['fanfare:last'] === 'cruel'")
        watcher.open().shows(after("cruel", 7, ["t5-f3"]))
