"""The player's games and results, case by case."""

import json

import pytest

from fanfare import GAMES, new_game
from fanfare.library.banks import bank
from fanfare.play.links import link_board
from support.browsers import Browser
from support.player import after, winning_moves

GAME, DEAL = "ripple-fan", "2217"
WIN = winning_moves(GAME, int(DEAL))
MOVES = ["t7-f1", "deal", "t6-f2", "deal"]


def bristol(browser=None):
    return (browser or Browser()).tab(game="bristol", deal="1")


def ripple(browser=None):
    return (browser or Browser()).tab(game=GAME, deal=DEAL)


def win(tab):
    return tab.do("start", game=GAME, deal=int(DEAL)).play(*WIN)


def give_up(tab, deal="2997"):
    move = str(new_game(GAME, deal).legal_moves()[0])
    return tab.do("chooseDeal", number=deal).play(move).do("newGame")


@pytest.mark.parametrize("then", [[], ["deal"], ["t7-f1", "t1-t8"]], ids=len)
@pytest.mark.parametrize("step", ["redo", "goBack", "button"])
def test_one_step_brings_a_restarted_game_back(then, step):
    tab = bristol().play(*MOVES).do("restart").play(*then).reload()
    assert (tab.press("Bring it back") if step == "button" else tab.do(step)).moves == MOVES


def test_undo_takes_a_restart_back():
    assert bristol().play(*MOVES).do("restart").do("undo").moves == MOVES


def test_one_step_brings_a_rewound_game_back():
    moves = ["t9-t1", "t8-t10", "t8-f1", "t13-f1", "t4-t13", "t4-t1"]
    tab = Browser().tab(game=GAME, deal="2997").play(*moves).do("review").think()
    assert tab.do("seek", to=3).press("Play from here").moves == moves[:3]
    assert tab.do("redo").moves == moves


def test_every_earlier_try_stays_within_reach():
    tries = [MOVES, ["deal"] * 6, ["t1-t8"]]
    tab = bristol()
    for moves in tries:
        tab.play(*moves).do("restart")
    tab.play(*["t6-f1", "t7-f2", "deal", "deal"])
    assert (tab.screen["panel"], "redo" in tab.screen["off"]) == (None, True)
    elsewhere = Browser().tab().take_in(tab.export)
    for moves in tries:
        [listed] = [each for each in elsewhere.recent() if each["moves"][0] == str(len(moves))][-1:]
        assert elsewhere.do(**listed["open"]).moves == moves
    assert len(elsewhere.recent()) == 3


def test_a_second_restart_does_not_hide_the_long_game():
    tab = bristol().play(*MOVES).do("restart").play("deal").do("restart").do("newGame")
    assert tab.recent()[0]["moves"] == "0 moves · Longest try: 4 moves"
    assert tab.press("Go back").press("Longest try").moves == MOVES


def test_no_unfinished_game_goes_unless_the_player_deletes_it():
    tab = bristol()
    for deal in range(1, 131):
        tab.do("chooseDeal", number=str(deal)).play("deal")
    other = Browser().tab().take_in(tab.export)
    for each in (tab, other):
        assert len(each.do("newGame").do("newGame").recent()) == 130
    deleted = tab.ask("deleteGame", key=tab.recent()[0]["key"])
    assert len(tab.reload().recent()) == 129
    assert len(tab.do("undelete", **deleted).recent()) == 130


def test_a_deleted_game_does_not_come_back_as_the_current_one():
    tab = bristol().play("deal").do("switch", game="cruel")
    tab.do("deleteGame", key=tab.recent()[0]["key"])
    assert tab.do("switch", game="bristol").moves == []


@pytest.mark.parametrize("elsewhere", [["deal", "deal"], ["undo", "t1-t8"], ["restart", "t1-t8"]])
def test_a_game_that_goes_there_and_back_is_one_game_at_its_furthest(elsewhere):
    home = bristol().play(*MOVES)
    old = home.export
    away = Browser(clock_error=-(10**9)).tab().take_in(old)
    for step in elsewhere:
        away.do(step) if step in ("undo", "restart") else away.play(step)
    for text in (away.export, old, away.export):
        assert home.take_in(text).moves == away.moves
        assert len([each for each in home.browser.records() if each.in_progress]) == 1


@pytest.mark.parametrize("moves_on", [0, 1, 3])
def test_a_game_won_elsewhere_is_not_unfinished(moves_on):
    home = ripple().play(*WIN[:5])
    old = home.export
    away = Browser().tab(game=GAME).take_in(old).play(*WIN[5:])
    for _ in range(moves_on):
        win(away.do("newGame")) if moves_on > 1 else away.do("newGame")
    for tab, text in ((home, away.export), (away, old), (home, old)):
        tab.take_in(text).reload()
        assert not [each for each in tab.browser.records() if each.in_progress]
        assert tab.figures()[:2] == [4, 4] if moves_on > 1 else tab.figures()[:2] == [1, 1]


def unfinished(tab):
    return [each for each in tab.browser.records() if each.in_progress]


@pytest.mark.parametrize("played", [0, 2])
@pytest.mark.parametrize("moves_on", [False, True])
def test_a_position_won_elsewhere_is_one_win(played, moves_on):
    board = link_board(GAMES[GAME], after(GAME, DEAL, WIN[:5]).position)
    home = Browser().tab(game=GAME, board=board)
    old, other = home.play(*WIN[5 : 5 + played]).export, home.browser.tab()
    away = Browser().tab(game=GAME).take_in(old).play(*WIN[5 + played :])
    if moves_on:
        win(win(away).do("newGame")).do("newGame")
    for tab, text in ((home, away.export), (away, old), (away, home.export), (other, old)):
        assert unfinished(tab.reload().take_in(text).reload()) == []
        titles = [game["title"] for game in tab.ask("getWins")["games"]]
        assert titles.count("Ripple Fan, a set-up position") == 1


@pytest.mark.parametrize("won_first", [False, True])
@pytest.mark.parametrize("steps", [["hint"], ["undo"], ["undo", "redo"]], ids=str)
def test_a_copy_with_no_move_of_its_own_goes_with_the_win(steps, won_first):
    one = ripple().play(*WIN[:3])
    two, split = one.browser.tab(), len(WIN) if won_first else 5
    one.play(*WIN[3:split])
    for step in steps:
        two.do("ask", question=step).think() if step == "hint" else two.do(step)
    one.play(*WIN[split:])
    assert won_first or unfinished(one) == []
    assert (one.recent(), two.messages) == ([], [])
    assert unfinished(one.think()) == []
    assert one.figures()[:3] == [1, 1, won_first or steps != ["hint"]]


def test_a_copy_that_went_its_own_way_outlasts_the_win():
    one = ripple().play(*WIN[:3])
    two = one.browser.tab()
    other = next(m for m in two.record.replay().legal_moves() if str(m) != WIN[3])
    one.play(WIN[3])
    two.play(other)
    assert [game["moves"] for game in one.play(*WIN[4:]).recent()] == ["4 moves"]


def test_an_import_counts_only_the_games_that_it_brings():
    home, away = ripple().play(*WIN[:5]), Browser().tab()

    def said(tab, text):
        answer = tab.ask("import", text=text)["text"]
        tab.do("imported")
        return answer.partition(".")[0]

    one, none = "Imported 1 unfinished game", "Imported, with no unfinished game that is new here"
    old = home.export
    assert [said(away, old), said(away, old)] == [one, none]
    assert said(away, home.play(WIN[5]).export) == one
    assert said(home.play(*WIN[6:]), old) == none


def test_a_files_settings_wait_for_the_players_choice():
    away = bristol().do("setSetting", name="language", value="de").do("setGrade", grade="hard")
    home = bristol().do("setSetting", name="theme", value="dark")
    before, theirs = home.screen["settings"], home.ask("import", text=away.export)["settings"]
    assert home.do("imported").screen["settings"] == before
    assert home.do("setSettings", settings=theirs).screen["settings"] == away.screen["settings"]
    assert home.ask("import", text=away.export)["settings"] is None


def test_copies_that_went_different_ways_are_both_kept():
    home = bristol().play("deal")
    away = Browser().tab().take_in(home.export).play("t7-f1")
    assert home.play("t1-t8").take_in(away.export).moves == ["deal", "t1-t8"]
    assert home.do(**home.recent()[0]["open"]).moves == ["deal", "t7-f1"]


def test_a_hint_in_either_copy_counts():
    home = ripple().play(WIN[0])
    away = Browser().tab(game=GAME).take_in(home.export).play(WIN[1])
    home.do("ask", question="hint").think().take_in(away.export)
    assert home.play(*WIN[2:]).figures()[:3] == [1, 1, 0]


@pytest.mark.parametrize(
    "leave", [("newGame", {}), ("switch", {"game": "cruel"}), ("start", {"game": GAME})], ids=str
)
@pytest.mark.parametrize("plays", [False, True])
def test_opening_a_game_that_was_given_up_leaves_the_streaks(leave, plays):
    tab = win(give_up(win(win(ripple()))))
    assert tab.figures() == [4, 3, 3, 1, 2]
    tab.do(**tab.recent()[0]["open"])
    if plays:
        tab.do("undo").do("redo")
    assert tab.figures() == [4, 3, 3, 1, 2]
    assert tab.do(leave[0], **leave[1]).figures(GAME) == [4, 3, 3, 1, 2]


def test_winning_a_game_that_was_given_up_makes_it_a_win():
    tab = ripple().play(WIN[0]).do("newGame")
    assert tab.figures() == [1, 0, 0, 0, 0]
    assert tab.do(**tab.recent()[0]["open"]).play(*WIN[1:]).figures() == [1, 1, 1, 1, 1]


def test_going_straight_back_takes_back_that_loss_and_no_earlier_one():
    tab = ripple().play(WIN[0]).do("newGame")
    old = tab.export
    assert tab.press("Go back").take_in(old).figures()[0] == 0
    tab.do("newGame").play(tab.record.replay().legal_moves()[0]).do("undo")
    tab.do(**tab.recent()[0]["open"]).do("newGame")
    assert tab.press("Go back").figures()[0] == 1


DETOURS = {
    "none": lambda tab: tab,
    "New again": lambda tab: tab.do("newGame").do("newGame"),
    "a reload": lambda tab: tab.reload().do("newGame"),
    "a hint": lambda tab: tab.do("ask", question="hint").think().do("daily"),
    "another game": lambda tab: tab.do("switch", game="cruel").do("newGame"),
    "a link": lambda tab: tab.open(game=GAME, deal="2997"),
}


@pytest.mark.parametrize("way", ["Go back", "My games", "its number"])
@pytest.mark.parametrize("detour", DETOURS)
def test_coming_back_before_any_other_move_is_no_loss(detour, way):
    tab = ripple().play(*WIN[:3]).do("newGame")
    assert DETOURS[detour](tab).figures(GAME)[0] == 1
    if way == "Go back":
        tab.press(way)
    elif way == "My games":
        tab.do(**tab.recent()[0]["open"])
    else:
        tab.do("switch", game=GAME).do("chooseDeal", number=DEAL)
    assert (tab.moves, tab.figures()[0]) == (WIN[:3], 0)


@pytest.mark.parametrize("new_tab", [False, True])
@pytest.mark.parametrize("older", [[], ["deal"]])
def test_go_back_from_a_link_to_another_game_is_the_game_that_was_on_the_table(older, new_tab):
    tab = bristol().play(*older).do("start", game="freecell", deal=1).play("t1-c1")
    tab = (tab.browser.tab if new_tab else tab.open)(game="bristol", deal="2")
    assert (tab.press("Go back").screen["game"], tab.moves) == ("freecell", ["t1-c1"])
    assert len(tab.recent()) == len(older)


def test_a_link_from_an_untouched_game_offers_no_way_back_to_a_third():
    tab = bristol().play("deal").do("switch", game="cruel").open(game="bristol", deal="2")
    assert tab.messages == [{"text": "Your other game of Bristol is kept in My games."}]


def test_the_win_tells_the_streak():
    assert "That is 2 in a row." in win(win(ripple())).think().panel


def test_another_tab_follows_a_setting_and_exports_it():
    one = bristol()
    two = one.browser.tab()
    one.do("setSetting", name="theme", value="dark")
    assert json.loads(two.export)["settings"]["theme"] == "dark"
    two.do("setSetting", name="sound", value=True)
    assert one.do("refresh").screen["settings"].items() >= {("theme", "dark"), ("sound", True)}


@pytest.mark.parametrize("moves", [[], WIN[:3], WIN], ids=["untouched", "begun", "won"])
@pytest.mark.parametrize("bookmarked", [False, True])
def test_another_tab_keeps_its_own_deal(moves, bookmarked):
    one = ripple().play(*moves)
    two = one.browser.tab()
    before = two.view["piles"]
    win(one.do("newGame").do("newGame")) if moves == WIN else one.do("newGame")
    one.do("newGame").recent()
    assert (two.reload() if bookmarked else two.open()).view["piles"] == before


def test_a_link_to_a_deal_in_progress_offers_a_fresh_start_and_a_reload_does_not():
    tab = bristol().play(*MOVES)
    assert tab.open(game="bristol", deal="1", bookmark=tab.screen["bookmark"]).panel == ""
    assert tab.open(game="bristol", deal="1").panel == "You are 4 moves into this deal."
    assert tab.press("Restart").moves == []
    assert tab.press("Bring it back").moves == MOVES


def test_a_link_to_a_won_deal_offers_it_again():
    tab = ripple().play(*WIN).open(game=GAME, deal=DEAL)
    assert tab.think().panel == "You have already won this deal."
    assert (tab.press("Play again").moves, tab.figures()[:2]) == ([], [1, 1])


@pytest.mark.parametrize("moves", [[], WIN[:3], WIN], ids=["untouched", "begun", "won"])
def test_back_from_a_link_is_the_players_own_game(moves):
    tab = ripple().play(*moves)
    before, bookmark = tab.view["piles"], tab.screen["bookmark"]
    tab.open(game=GAME, deal="2997").play("t9-t1")
    assert tab.open(bookmark=bookmark).view["piles"] == before
    assert tab.figures()[0] == (moves == WIN)


@pytest.mark.parametrize("moves", [[], WIN[:3], WIN], ids=["untouched", "begun", "won"])
@pytest.mark.parametrize("link", [{"game": GAME, "deal": "2997"}, {"deal": "1"}], ids=str)
def test_a_page_from_the_back_forward_cache_has_the_current_game_again(link, moves):
    tab = ripple().play(*moves)
    cached, before = tab.page, tab.view["piles"]
    tab.open(**link).page = cached
    assert "view" not in tab.do("comeBack").reply
    assert tab.browser.tab().view["piles"] == tab.open().view["piles"] == before


def test_a_page_from_the_back_forward_cache_has_the_moves_made_meanwhile():
    tab = ripple().play(*WIN[:3])
    cached = tab.page
    tab.open(game=GAME, deal=DEAL).play(WIN[3]).page = cached
    assert tab.do("comeBack").screen["moves"] == 4


def test_each_game_keeps_its_own_grade():
    tab = bristol().do("setGrade", grade="any").do("switch", game=GAME)
    assert tab.screen["deal"] in bank(GAMES[GAME])["easy"]
    assert (
        tab.do("setGrade", grade="hard").do("newGame").screen["deal"] in bank(GAMES[GAME])["hard"]
    )
    assert tab.do("switch", game="bristol").do("newGame").record.kind == "any"


def test_a_move_that_was_never_answered_is_made_once():
    one = bristol().play("deal")
    key, pending = one.screen["key"], {"format": 1, "source": "t7", "target": "f1", "cards": 1}
    one.browser.shared[f"pending:{key}"] = json.dumps(pending)
    assert one.browser.tab().moves == ["deal", "t7-f1"]
    # The first tab was only slow, and now sends the move itself.
    assert one.open(shown=key).play("t7-f1").moves == ["deal", "t7-f1"]
    assert (len(one.browser.records()), one.messages) == (1, [])


@pytest.mark.parametrize(
    "deep", ["[" * 3000, '{"a":' * 3000, "[" * 3000 + "]" * 3000, '["]",' * 3000], ids=len
)
def test_deep_nesting_never_reaches_the_parser(deep, monkeypatch):
    """CPython would survive it, so the test watches the parser's input."""
    loads = json.loads
    monkeypatch.setattr(
        json, "loads", lambda text: pytest.fail("parsed") if text == deep else loads(text)
    )
    keys = ["settings", "game:a", "result:a", "play:bristol:1:a:0", "results:bristol:a"]
    tab = bristol(Browser(dict.fromkeys([*keys, "pending:play:bristol:1:a:0"], deep)))
    assert "not a Fanfare export" in tab.send("import", text=deep).reply["error"]
    assert [item["text"] for item in json.loads(tab.export)["aside"]] == [deep] * len(keys)


def test_starting_and_moving_read_no_more_with_a_large_library():
    def traffic(tab):
        sizes = []
        load = tab.page._load
        tab.page._load = lambda patterns: sizes.append(len(found := load(patterns))) or found
        tab.do("open").play("deal").think()
        return max(sizes)

    full = bristol()
    for deal in range(2, 300):
        full.play("deal").do("chooseDeal", number=str(deal))
    assert traffic(full) == traffic(bristol().play("deal").do("chooseDeal", number="2"))
