"""Whatever happens, the player's games and statistics survive."""

import contextlib
import json

import pytest
from playwright.sync_api import Error, expect

from fanfare import new_game
from support.browsers import FIGURES, Browser
from support.engine import TESTS
from support.player import FILL, MOVING, PHONE, after, stored, winning_moves
from support.soak import mostly_soak

RIPPLE = winning_moves("ripple-fan", 2217)
NEARLY_WON = after("ripple-fan", 2217, RIPPLE[:-1])


def figures(player):
    """Played, won, won without hints, current streak, best streak, fewest moves."""
    player.menu("My games").find(".parts > :not(.waiting)").first.wait_for()
    names, values = (player.find(f".stats {tag}").all_inner_texts() for tag in ("dt", "dd"))
    found = dict(zip(names, values, strict=True))
    player.press("Close")
    return [*(found.get(name, "0") for name in FIGURES), found.get("Fewest moves", "–")]


def kill(player):
    """Crash the tab, so that no script of the page gets a last word."""
    with player.page.expect_event("crash"), contextlib.suppress(Error):
        player.page.goto("chrome://crash")


def test_a_reload_brings_back_the_game_and_its_history(player):
    player.deal("bristol", 1).drag("t7-f1").drag("deal").press("Undo")
    player.reload().shows(after("bristol", 1, ["t7-f1"]))
    player.press("Redo").shows(after("bristol", 1, ["t7-f1", "deal"]))
    player.open().press("Undo").press("Undo").shows(new_game("bristol", 1))


def test_the_tab_is_killed_before_python_has_answered_a_move(visit):
    player = visit().deal("bristol", 1)
    player.page.evaluate("Worker.prototype.postMessage = () => {}")
    kill(player.drag("t7-f1", wait=False))
    player = visit(context=player.page.context).open()
    player.shows(after("bristol", 1, ["t7-f1"]))
    assert figures(player)[0] == "0"


@pytest.mark.parametrize(
    "moves", mostly_soak([1, len(RIPPLE)], len(RIPPLE)), ids=["animation", "finish"]
)
def test_the_tab_is_killed_while_cards_fly(visit, moves):
    player = visit(**MOVING).plant(stored(after("ripple-fan", 2217, RIPPLE[: moves - 1]))).open()
    player.page.context.new_cdp_session(player.page).send(
        "Animation.setPlaybackRate", {"playbackRate": 0}
    )
    session = player.drag(RIPPLE[moves - 1]).session()
    assert player.page.evaluate("document.getAnimations().length")
    kill(player)
    player = visit(context=player.page.context).open()
    player.shows(session)
    assert session.won == (moves > 1)
    assert figures(player)[:2] == [str(int(session.won))] * 2


def test_two_tabs_keep_their_own_games(visit):
    one = visit().deal("bristol", 1).drag("deal")
    two = visit(context=one.page.context).open()
    one.drag("t7-f1")
    expect(two.drag("t1-t8").find(".notice")).to_contain_text("another tab")
    one.drag("deal")
    one.reload().shows(after("bristol", 1, ["deal", "t7-f1", "deal"]))
    two.reload().shows(after("bristol", 1, ["deal", "t1-t8"]))


@pytest.mark.soak
def test_two_tabs_keep_each_others_statistics(visit):
    one = visit().plant(stored(NEARLY_WON, "one")).open()
    two = visit(context=one.page.context).plant(stored(NEARLY_WON, "two")).open()
    one.drag(RIPPLE[-1])
    two.drag(RIPPLE[-1])
    assert figures(one)[:2] == figures(two)[:2] == ["2", "2"]


@pytest.mark.soak
def test_statistics_count_a_game_once(player):
    player.plant(stored(NEARLY_WON)).open().drag(RIPPLE[-1]).press("Undo").drag(RIPPLE[-1])
    fewest = str(player.reload().session().cursor)
    assert figures(player) == ["1", "1", "1", "1", "1", fewest]
    player.restart().drag(RIPPLE[0]).press("New game").press("New game")
    assert figures(player)[:2] == ["1", "1"]
    player.drag(str(player.session().legal_moves()[0])).press("New game")
    assert figures(player) == ["2", "1", "1", "0", "1", fewest]


@pytest.mark.soak
def test_a_mistaken_new_game_or_a_link_has_a_way_back(player):
    session = after("bristol", 1, ["deal"])
    player.deal("bristol", 1).drag("deal").press("New game").press("Go back").shows(session)
    assert figures(player)[0] == "0"
    player.deal("bristol", 2).drag("deal").reload().menu("My games")
    player.find(".recent .item").click()
    player.shows(session)
    player.reload().shows(session)


def test_a_shared_game_replays_and_leaves_the_players_own(player, phone):
    sender = phone.deal("bristol", 1).drag("t7-f1").drag("deal").menu("Share")
    deal_link, game_link = (field.input_value() for field in sender.find("dialog input").all())
    player.deal("bristol", 2).drag("deal")
    player.page.goto(game_link)
    expect(player.find("#panel")).to_contain_text("move 2 of 2")
    player.shows(after("bristol", 1, ["t7-f1", "deal"]))
    player.press("Back to my game").reload().shows(after("bristol", 2, ["deal"]))
    player.page.goto(deal_link)
    player.ready().shows(new_game("bristol", 1))


def test_no_card_is_stranded_by_a_rotation_or_a_cancelled_pointer(visit):
    player = visit(PHONE, **MOVING).plant(stored(NEARLY_WON)).open()
    source, target = RIPPLE[-1].split("-")
    devtools = player.page.context.new_cdp_session(player.page)

    def touch(kind, *piles):
        points = [dict(zip("xy", player.point(pile), strict=True)) for pile in piles]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    for interrupt in ("cancel", "rotate"):
        touch("touchStart", source)
        touch("touchMove", target)
        expect(player.find(".held")).to_have_count(1)
        if interrupt == "rotate":
            player.page.set_viewport_size({"width": 844, "height": 390})
            expect(player.find(".held")).to_have_count(0)
        touch("touchCancel" if interrupt == "cancel" else "touchEnd")
        player.rest()
        player.shows(NEARLY_WON)
    player.touch(RIPPLE[-1]).page.set_viewport_size(PHONE["viewport"])
    expect(player.find("#panel h2")).to_have_text("You won!")
    player.rest()
    player.shows(player.session())


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[:60], "damaged"),
        (lambda text: text.replace('"format": 1', '"format": 2', 1), "newer version"),
        pytest.param(
            lambda text: text.replace("t7-f1", "t7-t3"), "damaged. Move 1", marks=pytest.mark.soak
        ),
        pytest.param(
            lambda text: text.replace('{"format": 1, "game"', '{"format": 9, "game"'),
            "newer version",
            marks=pytest.mark.soak,
        ),
    ],
    ids=["truncated", "newer record", "garbled", "newer save"],
)
def test_a_bad_save_is_kept_aside_and_the_rest_is_untouched(player, spoil, message):
    line = {"format": 1, "id": "a", "game": "cruel", "won": True, "moves": 9, "at": 1}
    others = {**stored(NEARLY_WON, "other"), "result:a": json.dumps(line)}
    entries = others | stored(after("bristol", 1, ["t7-f1"]))
    spoilt = entries["game:planted"] = spoil(entries["game:planted"])
    player.plant(entries).open()
    expect(player.find(".notice")).to_contain_text(message)
    kept = player.drag("deal").storage()
    assert [text for key, text in kept.items() if key.startswith("aside:")] == [spoilt]
    expect(player.press("See it").find("dialog")).to_contain_text("Kept aside")
    player.open("?game=ripple-fan").shows(NEARLY_WON)
    assert figures(player.open("?game=cruel")) == ["1", "1", "1", "1", "1", "9"]


REFUSE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } })"""


@pytest.mark.parametrize("script", [FILL, REFUSE], ids=["full", "refused"])
def test_play_goes_on_without_storage_after_one_notice(visit, script):
    player = visit(script=script).deal("bristol", 1).drag("deal")
    expect(player.find(".notice")).to_contain_text("not being saved")
    player.press("Dismiss").drag("t7-f1").press("New game").press("Go back")
    player.shows(after("bristol", 1, ["deal", "t7-f1"]))
    assert player.find(".notice").count() == 0


@pytest.mark.parametrize("then", ["a move", "another tab"])
def test_the_notice_goes_once_there_is_room_and_returns_if_there_is_none(visit, then):
    player = visit().deal("bristol", 1)
    player.fill_storage()
    expect(player.drag("deal").drag("deal").find(".notice")).to_contain_text("not being saved")
    if then == "a move":
        player.page.evaluate("localStorage.removeItem(0)")
        player.drag("t7-f1").press("Undo")
    else:
        other = visit(context=player.page.context).open("/../rules/index.html", wait=False)
        other.page.evaluate("localStorage.removeItem(0)")
    expect(player.find(".notice")).to_have_count(0)
    assert player.session().board() == after("bristol", 1, ["deal", "deal"]).board()
    player.fill_storage()
    expect(player.drag("deal").drag("deal").find(".notice")).to_contain_text("not being saved")


def test_the_browser_is_asked_to_keep_the_data(visit):
    player = visit(script="navigator.storage.persist = async () => { window.asked = true; }")
    assert player.open().drag("deal").page.evaluate("window.asked")


@pytest.mark.parametrize(
    "death",
    [
        "self.close()",
        pytest.param("void setTimeout(() => { throw Error('Dead') })", marks=pytest.mark.soak),
    ],
)
@pytest.mark.pyodide
def test_a_dead_worker_restarts_from_the_last_move(player, death, errors):
    player.deal("bristol", 1).drag("deal").page.workers[0].evaluate(death)
    player.drag("t7-f1").drag("deal").shows(after("bristol", 1, ["deal", "t7-f1", "deal"]))
    player.restart().shows(new_game("bristol", 1))
    errors[:] = [error for error in errors if "Dead" not in error]


def test_everything_exports_and_imports_in_another_browser(visit, player):
    one = player.plant(stored(NEARLY_WON)).open().drag(RIPPLE[-1])
    one.deal("bristol", 1).drag("deal").menu("Settings").page.get_by_label("Dark").check()
    with one.press("Close").menu("My games").page.expect_download() as download:
        one.press("Export everything")
    text = download.value.path().read_text()

    two = visit().open().menu("My games")
    before = two.storage()
    for bad, cause in [
        (text[:-20], "cut short"),
        (text.replace('"moves":"deal"', '"moves":"<img>"'), "“<img>” is not a move"),
        (text + " " * 32 * 2**20, "over 32 MB"),
        ('{"a":' * 3000, "not a Fanfare export"),
    ]:
        assert cause in two.import_file(bad)
        assert two.storage() == before
    assert two.import_file(text).startswith("Imported 1 unfinished game. The file’s 1 result ")
    expect(two.press("Keep mine").find("html")).to_have_attribute("data-theme", "system")
    two.press("Close").shows(after("bristol", 1, ["deal"]))
    assert figures(two.open("?game=ripple-fan"))[:2] == ["1", "1"]


@pytest.mark.parametrize(("here", "file", "then"), [("en", "es", "es"), ("de", "", "en")])
def test_a_files_settings_all_apply_with_its_language(player, here, file, then):
    away = Browser().tab().do("setSetting", name="theme", value="dark")
    player.open(f"?lang={here}").push(player.find("#menu"))
    player.push(player.find("dialog .item:has([href='#icon-chart-column'])"))
    player.find("dialog input[type=file]").set_input_files(
        {
            "name": "games.json",
            "mimeType": "application/json",
            "buffer": away.do("setSetting", name="language", value=file).export.encode(),
        }
    )
    player.find(".choice .btn").first.click()
    expect(player.find("html")).to_have_attribute("lang", then)
    expect(player.ready().find("html")).to_have_attribute("data-theme", "dark")


@pytest.mark.parametrize(
    "fixture", mostly_soak(["storage-1.json", "export-1.json"], "storage-1.json")
)
def test_what_format_1_stored_opens_whole(player, fixture):
    text = (TESTS / "fixtures" / fixture).read_text()
    if fixture.startswith("storage"):
        player.plant(json.loads(text)).open()
    else:
        player.open().menu("My games").import_file(text)
        player.press("Use the file’s").press("Close")
    player.press("Redo").shows(after("bristol", 1, ["t7-f1", "deal", "deal"]))
    assert player.find("html.four-colour").count() == 1
    expect(player.menu("My games").find("dialog")).to_contain_text("Cruel, deal 7")
    assert figures(player.open("?game=ripple-fan")) == ["1", "1", "1", "1", "1", "59"]
