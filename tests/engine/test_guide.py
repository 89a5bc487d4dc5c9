"""A newcomer's offer, and the guided opening."""

import pytest

from fanfare import GAMES, Session, new_game
from fanfare.coach.lessons import lessons
from fanfare.library import guides, migration
from fanfare.library.banks import bank
from fanfare.text.boards import read_piles
from fanfare.text.notation import parse_move
from support.browsers import Browser
from support.odds import few_samples
from tools import prepared
from tools.bank.guides import LENGTH, choose_guide

BRISTOL = guides.guide_for(GAMES["bristol"])
MOVES = list(map(str, BRISTOL.moves))


def kind(tab):
    return (tab.screen["panel"] or {}).get("kind")


def guided(game="bristol"):
    return Browser().tab(game=game).press("Show me how")


def test_the_first_screen_says_what_this_is_and_what_the_goal_is():
    panel = Browser().tab().screen["panel"]
    assert "Fanfare" in panel["title"] and "solitaire can prove" in panel["text"]
    assert "every card onto the four foundations" in panel["text"]


@pytest.mark.parametrize("game_id", GAMES)
def test_each_step_is_one_tap_and_the_game_is_then_the_players_and_winnable(game_id):
    tab, game, texts = guided(game_id), GAMES[game_id], []
    assert tab.screen["deal"] in bank(game)["easy"]
    for step in range(1, LENGTH + 1):
        panel, (source, cards, target) = tab.screen["panel"], tab.screen["pointer"].values()
        assert panel["title"] == f"Step {step} of 7" and panel["caption"].startswith("Tap")
        texts.append(panel["text"])
        assert not (tab.moves and tab.moves[-1].partition(":")[0].endswith(f"-{source}"))
        # A pair takes a tap on each card.
        if target and source != tab.view["waiting"] and (target == "f1" or not game.pairing):
            assert tab.view["lifts"][source][cards - 1]["tap"] == target
        tab.do(
            "move",
            source=source if target else tab.view["actions"][source],
            target=target,
            cards=cards,
        )
    assert texts[0].startswith("The goal is") and len(set(texts)) >= 3
    assert any("stock" in text or "redeal" in text for text in texts) == bool(
        game.actions or game.stock
    )
    with few_samples:
        answer = tab.press("Can I still win?").think().screen["panel"]
    assert ("odds" in answer, answer["title"]) == (game.hides_cards, "That is all")
    assert not game.hides_cards or answer["text"].startswith("Winnable in")
    tab.do("ask", question="verdict", peek=True).think()
    assert tab.panel.startswith("Yes, this game can still be won.")
    assert (kind(tab.press("Play on")), len(tab.moves), tab.record.kind) == (None, LENGTH, "easy")
    assert kind(tab.do("restart")) != "guide"


def test_the_building_rule_is_told_even_if_every_move_is_of_a_group():
    board = "t1: 9H\nt2: KS 8H 4C\nt3: KD 3C 7S\nt4: KC 6S JD\nt5: KH TD 2H"
    session = Session(GAMES["scorpion"], read_piles(GAMES["scorpion"], board))
    for move in ("t2-t1:2", "t3-t1:2", "t4-t1:2"):
        session.play(move)
    _, group, building, spaces = lessons(session, parse_move("t5-t1:2"))
    assert group.startswith("Any face-up card can move")
    assert building == "A card can go on the next higher one of its suit."
    assert "only a king" in spaces


@pytest.mark.parametrize(
    ("game_id", "rule"),
    [
        ("pyramid", "a jack 11 and a queen 12"),
        ("black-hole", "has to go in one run"),
        ("black-hole", "King and ace are neighbours"),
        ("canfield", "of the other colour"),
    ],
)
def test_a_rule_that_the_game_turns_on_is_told_once(game_id, rule):
    guide = guides.guide_for(GAMES[game_id])
    session = new_game(game_id, guide.deal)
    for move in guide.moves[:-1]:
        session.play(move)
    assert " ".join(lessons(session, guide.moves[-1])).count(rule) == 1


def test_it_is_offered_once():
    browser = Browser()
    tab = browser.tab()
    assert kind(tab) == "welcome"
    assert [kind(tab.reload()), kind(browser.tab()), kind(browser.tab(game="cruel"))] == [None] * 3


@pytest.mark.parametrize(
    "address",
    [
        {"deal": "5"},
        {"deal": "daily"},
        {"deal": "1", "replay": "deal"},
        {"puzzle": "daily"},
        {"embedded": True},
    ],
    ids=str,
)
def test_it_is_not_offered_over_a_link_or_in_a_frame(address):
    assert kind(Browser().tab(**address)) not in ("welcome", "guide")


def test_the_offer_goes_with_a_move_or_a_press_and_is_no_hint():
    for tab in Browser().tab().play("deal"), Browser().tab().press("Just play"):
        assert (kind(tab), tab.record.hinted, tab.record.kind) == (None, False, "easy")
    assert guided().record.hinted


def test_a_move_of_the_players_own_can_be_taken_back_and_a_second_ends_the_guide():
    tab = guided().play("deal")
    assert (tab.screen["pointer"], "your own move" in tab.panel) == (None, True)
    assert tab.press("Undo").screen["panel"]["title"] == "Step 1 of 7"
    assert (kind(tab.play("deal", "deal")), tab.record.kind) == (None, "easy")


def test_any_foundation_will_do():
    tab = guided().play(MOVES[0].replace("f1", "f2"), *MOVES[1:-1])
    source, cards, target = tab.screen["pointer"].values()
    assert (
        tab.do("move", source=source, target=target, cards=cards).screen["panel"]["title"]
        == "Step 7 of 7"
    )


def test_it_outlasts_a_reload_a_hint_and_autoplay():
    tab = guided().do("setSetting", name="autoplay", value=True).play(*MOVES[:2]).reload()
    assert (tab.screen["panel"]["title"], tab.moves) == ("Step 3 of 7", MOVES[:2])
    panel = tab.screen["panel"]
    assert tab.do("ask", question="hint").messages[-1]["text"] == panel["caption"]
    assert kind(tab.do("ask", question="verdict").think()) == "coach"
    assert kind(tab.do("dismiss")) == "guide"
    assert kind(tab.do("dismiss").reload()) is None


@pytest.mark.parametrize("deal", [1, BRISTOL.deal])
def test_from_the_rules_it_keeps_the_game_that_was_on_the_table(deal):
    tab = Browser().tab(deal=str(deal)).play("deal").open(game="bristol", guide="1")
    assert (kind(tab), tab.moves, tab.figures()[0]) == ("guide", [], 0)
    assert tab.press("Go back").moves == ["deal"]


def test_the_engine_carries_on_from_each_prepared_step():
    steps = prepared.welcome(GAMES["bristol"], whole=True)["steps"]
    stack, checked = [(0, [])], 0
    while stack:
        at, writes = stack.pop()
        reply, tab = steps[at]["reply"], Browser().tab(embedded=True)
        assert migration.DONE not in reply["writes"]
        writes = [*writes, reply["writes"]]
        tab.browser.shared.clear(), tab.page.own.clear()
        for each in writes:
            tab.page.write(each)
        panel = reply["screen"]["panel"] or {}
        asking = "verdict" if panel.get("title") == "That is all" else None
        shown = reply["screen"]["key"]
        tab.open(game="bristol", shown=shown, welcoming=not at, asking=asking).think()
        assert (tab.screen, len(tab.browser.records())) == (reply["screen"], 1)
        stack += [(index, writes) for _, index in steps[at]["next"]]
        checked += 1
    assert checked == 18


def test_the_build_chooses_the_guide_that_is_on_file():
    deal, _ = choose_guide(GAMES["cruel"]).split()
    session = new_game("cruel", int(deal))
    assert guides.next_move(session) == guides.guide_for(GAMES["cruel"]).moves[0]
