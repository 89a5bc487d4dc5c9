"""A game that goes to another device in a link stays one game, and nothing of it is lost."""

from dataclasses import replace
from random import Random
from urllib.parse import parse_qsl

import pytest

from fanfare import GAMES, new_game
from fanfare.bridge.handlers import resuming
from fanfare.library import resume_links, sent_games
from fanfare.library.written_tree import Lines
from fanfare.play.links import link_board
from support.browsers import Browser, Tab
from support.engine import short_win, shuttled
from support.player import stored

GAME = "ripple-fan"
DEAL, WIN = short_win(GAME)
STARTS = {
    "a deal": {"deal": str(DEAL)},
    "a position": {"board": link_board(GAMES[GAME], new_game(GAME, DEAL).position)},
}
each_start = pytest.mark.parametrize("start", STARTS.values(), ids=STARTS)
NOTHING, ONE_WIN, ONE_LOSS = [0, 0], [1, 1], [1, 0]


def begun(moves=3, start=STARTS["a deal"], browser=None):
    return (browser or Browser()).tab(game=GAME, **start).play(*WIN[:moves])


def sent(tab, by="link"):
    address = tab.ask("sendGame")[by]
    return address["query"] | dict(parse_qsl(address["fragment"]))


def elsewhere(tab, by="link"):
    return Browser().tab(**sent(tab, by))


def finish(tab):
    return tab.play(*WIN[len(tab.moves) :]).think()


def stray(tab):
    """Make a move that is not the winning line's."""
    legal = map(str, tab.record.replay().legal_moves())
    return tab.play(next(move for move in legal if move != WIN[len(tab.moves)]))


def unfinished(tab):
    return [record for record in tab.browser.records() if record.in_progress]


def counted(tab):
    return tab.figures(GAME)[:2]


def told(tab):
    return tab.messages[-1]["text"]


def with_branches(tab):
    """Give a game an earlier try, an undone line and a move to redo."""
    stray(stray(tab).do("restart").play(*WIN[:5])).do("undo").play(*WIN[5:7]).do("undo")
    assert tab.record.tries
    assert tab.record.undone
    return tab


@each_start
def test_the_whole_record_arrives_and_a_newcomer_gets_no_welcome(start):
    first = with_branches(begun(start=start)).wait(65).do("ask", question="hint").think()
    second = elsewhere(first)
    assert replace(second.record, revision=first.record.revision) == first.record
    assert (second.record.hinted, second.record.took_back) == (True, True)
    assert (second.screen["panel"], told(second)) == (None, "Your game is here, 6 moves in.")
    assert second.do("redo").moves == WIN[:7]


def test_a_clean_win_stays_clean_and_has_the_time_from_both_devices():
    second = finish(elsewhere(begun().wait(40)).wait(25))
    [result] = second.browser.results(GAME)
    assert (result.hinted, result.took_back, result.seconds) == (False, False, 65)


def test_share_offers_it_only_for_a_game_in_progress():
    def offered(tab):
        return tab.ask("getLinks")["resumable"]

    assert [offered(tab) for tab in (begun(0), begun(), finish(begun()))] == [False, True, False]
    assert offered(begun().do("review"))
    assert not offered(begun().do("puzzle", game="bristol"))
    assert not offered(begun().open(game=GAME, deal="1", replay=""))


@each_start
def test_opening_it_twice_or_on_the_same_device_changes_nothing(start):
    first = begun(start=start)
    link = sent(first)
    for tab in (Browser().tab(**link), first):
        before = dict(tab.browser.shared)
        assert tab.open(**link).browser.tab(**link).browser.shared == before
        assert (len(unfinished(tab)), tab.moves) == (1, WIN[:3])


def test_a_link_that_is_still_in_the_address_is_taken_in_at_a_reload():
    second = begun(1)
    assert second.open(**sent(begun()), bookmark=second.screen["bookmark"]).moves == WIN[:3]


def test_a_reload_or_the_old_link_keeps_later_play():
    link = sent(begun())
    second = Browser().tab(**link).play(*WIN[3:6])
    assert second.address == {"game": GAME}
    assert second.reload().moves == second.open(**link).moves == WIN[:6]
    assert "played on since" in told(second)
    assert second.do("restart").open(**link).moves == []
    assert len(unfinished(second)) == 1


@each_start
@pytest.mark.parametrize("clock_error", [-86_400_000, 0, 86_400_000])
def test_there_and_back(start, clock_error):
    first = begun(start=start)
    second = Browser(clock_error=clock_error).tab(**sent(first))
    stray(second.do("undo"))
    assert first.open(**sent(second)).moves == second.moves
    assert len(unfinished(first)) == 1
    first.do("undo").play(*WIN[2:8])
    assert second.open(**sent(first)).moves == WIN[:8]
    assert len(unfinished(second)) == 1
    assert counted(finish(second)) == (ONE_WIN if "deal" in start else NOTHING)


@each_start
@pytest.mark.parametrize("later_wins", [0, 2])
def test_an_old_link_does_not_bring_a_won_game_back(start, later_wins):
    link = sent(begun(start=start))
    second = finish(Browser().tab(**link))
    for _ in range(later_wins):
        finish(second.do("start", game=GAME, deal=DEAL))
    before = dict(second.browser.shared)
    assert "already won" in told(second.open(**link))
    assert second.browser.shared == before


def test_play_from_after_the_win_is_kept_but_does_not_count_again():
    first = begun()
    second = finish(elsewhere(first))
    second.open(**sent(stray(first)))
    assert (second.moves, "won’t count again" in told(second)) == (first.moves, True)
    assert counted(finish(second.do("undo"))) == ONE_WIN


def test_a_game_that_went_two_ways_keeps_both_and_has_one_result():
    first = begun()
    second = stray(elsewhere(first))
    link = sent(second)
    first.play(*WIN[3:6]).open(**link).open(**link)
    assert (first.moves, "Both are kept" in told(first)) == (second.moves, True)
    [other] = first.recent()
    assert first.do(**other["open"]).moves == WIN[:6]
    assert counted(finish(first)) == ONE_WIN


def test_the_same_moves_on_both_devices_make_one_game_for_good():
    first = begun()
    second = elsewhere(first).play(*WIN[3:7])
    link = sent(first.play(WIN[3]))
    assert second.open(**link).moves == WIN[:7]
    assert len(unfinished(second.do("restart").do("undo").do("undo").open(**link))) == 1
    for _ in range(5):
        second.do("undo")
    assert len(unfinished(stray(second).open(**link))) == 1


def test_a_win_on_both_devices_counts_once_after_an_import():
    first = begun()
    second = finish(elsewhere(first))
    finish(first).take_in(second.export)
    second.take_in(first.export)
    assert counted(first) == counted(second) == ONE_WIN
    assert unfinished(first) == unfinished(second) == []


def test_a_game_that_was_sent_is_no_loss_where_it_is_left():
    first = begun()
    second = finish(elsewhere(first))
    assert counted(first.reload().do("newGame")) == NOTHING
    assert len(unfinished(first)) == 1
    assert (counted(first.take_in(second.export)), unfinished(first)) == (ONE_WIN, [])


def test_it_is_a_loss_only_where_a_card_has_moved_since():
    first = begun()
    link = sent(first)
    assert counted(Browser().tab(**link).do("newGame")) == NOTHING
    assert counted(Browser().tab(**link).play(WIN[3]).open(**link).do("newGame")) == ONE_LOSS
    assert counted(first.play(WIN[3]).do("newGame")) == ONE_LOSS
    assert counted(first.take_in(finish(Browser().tab(**link)).export)) == ONE_WIN


def test_each_sent_game_is_remembered_until_it_moves():
    tab = begun()
    link = sent(tab)
    for deal in (1, 2, 3):
        tab.do("start", game=GAME, deal=deal)
        sent(tab.play(str(tab.record.replay().legal_moves()[0])))
        tab.do("undo")
    assert sum(key.startswith(sent_games.SENT) for key in tab.browser.shared) == 2
    [first] = [each for each in unfinished(tab) if each.deal == DEAL]
    assert counted(tab.do("pickUp", key=first.key).do("newGame")) == NOTHING
    assert tab.open(**link).moves == WIN[:3]


def test_a_days_deal_stays_the_days_and_counts_for_the_streak():
    first = Browser().tab(game=GAME, deal="daily")
    first.play(str(first.record.replay().legal_moves()[0])).do("undo")
    assert "streak" in first.ask("sendGame")["notes"][-1]
    second = elsewhere(first)
    assert (second.screen["day"], second.screen["today"]["unplayed"]) == (first.record.day, False)
    calendar = second.win().ask("getCalendar")
    assert [day["state"] for day in calendar["days"]].count("won") == 1
    assert first.take_in(second.export).ask("getCalendar") == calendar


@pytest.mark.parametrize(
    "own", [{"game": GAME, "deal": str(DEAL)}, {"game": GAME, "deal": "1"}, {}]
)
@pytest.mark.parametrize("loads_a_page", [True, False])
def test_the_receivers_own_game_is_kept_and_is_no_loss(own, loads_a_page):
    second = Browser().tab(**own)
    kept = second.play(str(second.record.replay().legal_moves()[0])).record
    link = sent(begun())
    second.open(**link) if loads_a_page else second.do("open", **link)
    assert told(second).startswith("Your game is here, 3 moves in. Your last game is kept")
    assert (second.moves, len(unfinished(second))) == (WIN[:3], 2)
    assert second.press("Go back").record == kept
    assert counted(second) == second.figures()[:2] == NOTHING


@each_start
def test_an_untouched_game_goes_from_a_frame_as_its_deal(start):
    frame = Browser().tab(game=GAME, embedded=True, **start)
    assert finish(elsewhere(frame)).screen["won"]
    assert sent(finish(frame)) == {"game": GAME}


def long_game(moves):
    return Tab(Browser(stored(shuttled(moves)))).open()


def test_a_game_too_long_for_a_code_says_so_and_goes_by_its_link():
    first = long_game(1500)
    answer = first.ask("sendGame")
    assert (answer["code"], "too long for a code" in answer["notes"][0]) == (None, True)
    assert elsewhere(first).moves == first.moves


def test_a_game_too_long_for_a_link_says_so_and_is_not_taken_as_sent(monkeypatch):
    monkeypatch.setattr(resume_links, "MAX_LINK_MOVES", 100)
    tab = long_game(100)
    assert "Export the game instead" in tab.send("sendGame").reply["error"]
    assert tab.do("newGame").figures()[:2] == ONE_LOSS


def test_tries_too_long_for_a_link_are_said_to_stay(monkeypatch):
    monkeypatch.setattr(resume_links, "MAX_LINK_MOVES", 100)
    first = long_game(98).do("restart").play("deal", "deal")
    assert "stay here" in first.ask("sendGame")["leftOut"]
    assert elsewhere(first).moves == ["deal", "deal"]


@pytest.mark.parametrize("way_back", ["link", "export"])
def test_branches_that_a_code_leaves_out_are_said_to_be_and_are_not_lost(monkeypatch, way_back):
    first = with_branches(begun())
    whole, branches = sent(first), (first.record.tries, first.record.undone)
    monkeypatch.setattr(resuming, "CODE_CHARACTERS", len(whole["resume"]) - 1)
    assert "leaves out" in first.ask("sendGame")["notes"][0]
    second = elsewhere(first, "code").play(*WIN[6:9])
    assert (second.record.tries, second.record.undone) == ((), ())

    first.open(**sent(second)) if way_back == "link" else first.take_in(second.export)
    for tab in (first, second.open(**whole)):
        assert (tab.moves, len(unfinished(tab))) == (WIN[:9], 1)
        assert (tab.record.tries, tab.record.undone) == branches


@pytest.mark.parametrize("loads_a_page", [True, False])
def test_a_damaged_link_says_so_and_changes_nothing(loads_a_page):
    link = sent(begun())
    link["resume"] = link["resume"][:-9]
    tab = Browser().tab(game="bristol", deal="1").play("deal")
    before = dict(tab.browser.shared)
    tab.open(**link) if loads_a_page else tab.do("open", **link)
    assert (tab.browser.shared, tab.moves, tab.address) == (before, ["deal"], {"game": "bristol"})
    assert ("cut short or damaged" in told(tab), tab.messages[-1]["topic"]) == (True, "address")
    assert Browser().tab(**link).screen["game"] == GAME


def every_line(record):
    lines = Lines(record.line, record.tries, record.undone).whole_variations()
    return [*map(" ".join, lines), *(each.moves for each in record.tries)]


def test_a_game_that_goes_round_three_devices_stays_one_and_keeps_every_move(monkeypatch, scale):
    """Only the device with the game plays. Any may open an old link, or deal anew."""
    monkeypatch.setattr(resuming, "CODE_CHARACTERS", 150)
    for seed in range(4 * scale):
        random = Random(seed)
        tabs = [Browser(clock_error=hours * 3_600_000).tab(deal="1") for hours in (0, -5, 5)]
        tab, links, made = tabs[0].play("deal"), [], set()
        name = tab.record.id

        def copies(tab, name=name):
            return [each for each in tab.browser.records() if each.id == name]

        for _ in range(12):
            for _ in range(random.randrange(6)):
                legal = [str(move) for move in tab.record.replay().legal_moves()]
                step = random.choice(["undo", "restart", "redo", *legal[:5]])
                tab.play(step) if step in legal else tab.do(step)
                made.add(tab.record.line.moves)
            by_code = tab.ask("sendGame")["code"] and random.random() < 0.7
            links.append(sent(tab, "code" if by_code else "link"))
            if random.random() < 0.3:
                tab.do("newGame")
            random.choice(tabs).open(**random.choice(links))
            tab = random.choice(tabs).open(**links[-1])
            assert [len(copies(each)) <= 1 for each in tabs] == [True] * 3, seed
        for other in tabs:
            tab.take_in(other.export)
        [record] = copies(tab)
        kept = every_line(record)
        assert [line for line in made if not any(each.startswith(line) for each in kept)] == [], (
            seed
        )
        assert tab.figures("bristol")[:2] == NOTHING
