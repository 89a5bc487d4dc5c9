"""A review names a mistake, shows both of its lines, and keeps it as a puzzle."""

import pytest

import fanfare
from fanfare.bridge.mistakes import followed
from fanfare.bridge.view import view
from fanfare.coach.mistakes import KINDS
from fanfare.library import practice
from fanfare.text.notation import parse_move
from support.browsers import Browser
from support.player import after
from support.reviews import brief_reviews

GAME, DEAL = "ripple-fan", 2997
LOSING = ["t9-t1", "t8-t10", "t8-f1", "t13-f1", "t4-t13"]
"""The last puts the 2♦ on the 3♦, which lies on the A♠."""
BEFORE = after(GAME, DEAL, LOSING[:4])
NEWS = "Retry it tomorrow in Puzzles."
# Golf. The first loses after its last card is dealt, and the second by dealing an unseen one.
ALL_SEEN = (
    "t1-8H.t4-9DTH9C.t7-TD.f1-4S4DQD7DKSQH7C3CKC5CACJH4CKD5D5S9HAD6C2D6D6S8STC8CJDKH5HTS2C8D7H3H"
    "AH3S6H9SASJS2HQS4H3DQC2S.s-jc7s",
    ["deal", "deal", "t7-f1", "t4-f1", "t1-f1"],
)
UNSEEN = (
    "t3-8S8CKC.t6-7H9S.f1-4H6HQCJH8D5HKHQD2H3STS2S6DQS6SJS5C4D7SKSTC3D8HKD4S7D4CTH5SAS9H5DJCTDAH"
    "2D3CACJD2C3H9C6C7CQH.s-9dad",
    ["deal"],
)


def reviewed():
    return Browser().tab(game=GAME, deal=str(DEAL)).play(*LOSING).do("review").think()


def lit(tab):
    piles = tab.view["piles"]
    return {piles[it["pile"]][it["index"]]: it["kind"] for it in tab.screen["highlights"]}


def kept(tab):
    return practice.everything(tab.browser.store())


def walked(tab):
    """The tables of the line on show, from its start to its end."""
    last = tab.screen["panel"]["timeline"]["last"]
    return [tab.do("seek", to=at).view["piles"] for at in range(last + 1)]


def followed_by_rules(tables):
    """The session that reaches each table in turn by one legal move."""
    session = BEFORE.copy()
    assert view(session)["piles"] == tables[0]
    for table in tables[1:]:
        for move in session.legal_moves():
            (moved := session.copy()).play(move)
            if view(moved)["piles"] == table:
                break
        else:
            pytest.fail(f"No move leads to {table}")
        session = moved
    return session


def test_why_names_the_mistake_and_keeps_the_winning_move_until_it_is_asked_for():
    tab = reviewed().press("Why?").think()
    why = tab.screen["panel"]
    assert (why["title"], why["lesson"]) == KINDS["blocked"]
    assert why["text"].startswith("That lost the game. ") and "2♦" in why["text"]
    assert lit(tab) == {"2D": "culprit", "3D": "involved", "AS": "involved"}
    assert not tab.screen["pointer"]
    assert set(lit(tab.press("Try another")).values()) == {"option"}

    answer = tab.press("Show answer").think().screen["panel"]
    assert answer["title"] == why["title"]
    assert answer["text"].startswith(why["text"].removeprefix("That lost the game. ") + " ")
    assert (lit(tab)["2D"], lit(tab)["3D"]) == ("culprit", "better")
    assert tab.press("Play it").think().panel.startswith("Yes, that keeps the win.")
    options = {"2D": "culprit", "3D": "better", "QS": "better", "JS": "better"}
    assert lit(tab.press("Try another")) == options


def test_a_hint_only_points_and_a_try_elsewhere_is_named_too():
    tab = reviewed().do("ask", question="hint").think()
    assert tab.panel.startswith("Look at the") and lit(tab) == {}
    start = fanfare.new_game(GAME, DEAL)
    for at, move in enumerate(LOSING[:4]):
        if lost := [m for m, it in fanfare.Coach(start).options(60).items() if it == "lost"]:
            tab.do("seek", to=at).play(lost[0]).think()
            break
        start.play(move)
    assert tab.panel.startswith("That loses. ") and "culprit" in lit(tab).values()
    name = tab.screen["panel"]["title"]
    assert tab.press("Show answer").think().screen["panel"]["title"] == name


def test_both_lines_are_legal_and_end_as_they_say():
    tab = reviewed().press("Why?").think().press("Step through")
    assert tab.panel.startswith("Losing line: 0 of") and not tab.screen["live"]
    assert "better" not in lit(tab).values()
    losing = followed_by_rules(walked(tab))
    assert tab.screen["panel"]["caption"].endswith("No line wins from here.")
    assert str(losing.history[4].move) == LOSING[4]
    assert fanfare.solve(losing, 60).verdict == "lost" and "better" not in lit(tab).values()

    end = tab.screen["panel"]
    assert tab.do("redo").screen["panel"] == end and "redo" in tab.screen["off"]
    assert [each["label"] for each in end["buttons"] if each["primary"]] == ["Winning line"]
    assert tab.press("Winning line").do("undo").panel.startswith("Winning line: 0 of")
    assert lit(tab.do("redo"))["3D"] == "better" and "2D" not in lit(tab)
    assert fanfare.solve(followed_by_rules(walked(tab)), 60).verdict == "winnable"
    assert tab.do("seek", to=1, line=2).do("redo").panel.startswith("Winning line")


def test_the_lines_share_the_reviews_address_outlast_a_handover_and_give_the_review_back():
    tab = reviewed().press("Why?").think()
    why, place = tab.screen["panel"], (tab.entry, tab.screen["depth"], tab.screen["mode"])
    tab.press("Step through").press("Winning line").think()
    assert (tab.entry, tab.screen["depth"], tab.screen["mode"]) == place
    assert tab.replace_engine() and tab.do("undo").panel.startswith("Winning line: 0 of")
    assert tab.do("dismiss").think().screen["panel"] == why
    assert "better" in lit(tab.press("Try another")).values()
    tab.press("Why?").think().press("Step through").reload().think()
    assert tab.panel.startswith("Move 5 lost the game") and tab.do("dismiss").moves == LOSING


def test_the_losing_line_alone_gives_nothing_away():
    tab = reviewed().press("Why?").think().press("Step through").do("redo").do("redo")
    assert set(lit(tab.do("dismiss").think().press("Try another")).values()) == {"option"}


def test_a_lit_card_is_followed_past_its_twin():
    session = fanfare.new_game("spider-1", 1)
    game, start, move = session.game, session.position, session.legal_moves()[0]
    top = {"pile": move.source, "index": len(start[game.layout.index[move.source]]) - 1}
    [found] = followed(game, start, [{**top, "kind": "culprit"}], [move, parse_move("deal")])
    assert (found["pile"], found["index"]) == (
        move.target,
        len(start[game.layout.index[move.target]]),
    )


def test_the_players_own_mistake_is_kept_and_that_is_said_once():
    tab = reviewed()
    [mistake] = kept(tab)
    assert (mistake.board, mistake.played, mistake.kind) == (BEFORE.board(), LOSING[4], "blocked")
    assert mistake.win and NEWS in tab.panel
    assert NEWS not in tab.press("Why?").press("Try another").panel
    assert NEWS not in tab.reload().think().panel and kept(tab) == [mistake]


def test_an_undone_mistake_is_kept_too_and_somebody_elses_is_not():
    own = Browser().tab(game=GAME, deal=str(DEAL)).play(*LOSING).do("undo").do("review").think()
    assert [each.played for each in kept(own)] == LOSING[4:]
    shared = Browser().tab(game=GAME, deal=str(DEAL), replay=".".join(LOSING), review="1").think()
    assert shared.panel.startswith("Move 5 lost") and NEWS not in shared.panel
    assert kept(shared) == []


@brief_reviews
def test_a_fair_review_names_and_keeps_a_mistake_made_with_nothing_hidden():
    board, moves = ALL_SEEN
    tab = Browser().tab(game="golf", board=board).play(*moves).do("review").think()
    tab.do("seek", to=4).press("Why?").think()
    assert tab.screen["panel"]["title"] and lit(tab)["8H"] == "culprit"
    assert tab.press("Step through").press("Winning line").panel.startswith("Winning line: 0")
    assert [each.played for each in kept(tab)] == moves[-1:]


@brief_reviews
def test_only_a_peek_names_a_move_that_rested_on_unseen_cards_and_it_is_not_kept():
    board, moves = UNSEEN
    tab = Browser().tab(game="golf", board=board).play(*moves).do("review").think()
    fair = tab.do("seek", to=0).play(*moves).think().screen["panel"]
    assert "title" not in fair and tab.do("compare").screen["panel"] == fair
    tab.do("review", peek=True).think().press("Why?").think()
    assert tab.screen["panel"]["title"] == KINDS["dealt"].name and kept(tab) == []
    assert "peeking" in tab.press("Step through").do("dismiss").screen["subtitle"]


@brief_reviews
def test_a_peek_shows_the_face_down_cards_only_with_an_explanation_which_counts_as_a_hint():
    board, moves = UNSEEN
    tab = Browser().tab(game="golf", board=board).play(*moves)

    def shown():
        return any(face.endswith("*") for pile in tab.view["piles"].values() for face in pile)

    tab.do("review").think().do("review", peek=True).think()
    assert not shown() and not tab.record.hinted
    tab.press("Show answer").think()
    assert shown() and tab.record.hinted
    assert tab.press("Step through") and shown()
    assert tab.do("dismiss").do("dismiss") and not shown()
    assert tab.do("dismiss").screen["mode"] == "playing" and not shown()
