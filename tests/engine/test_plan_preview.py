"""A hint's goal, the player's place in its plan, and the plan as arrows."""

import re
from random import Random

import pytest

from fanfare import GAMES, new_game
from fanfare.bridge.arrows import MOST_ARROWS, arrows_of
from fanfare.bridge.modes.playing import coaching, hint_panel
from fanfare.coach.answers import hint_at
from fanfare.core.cards import FACE_UP, code
from fanfare.play.seen import seen_position
from fanfare.text.notation import parse_move
from fanfare.text.phrases import phrase
from support.browsers import Browser
from support.engine import wander

PLAN = ["t6-c1", "t6-c2", "t6-f1", "t6-f2", "c2-f1"]
"""For FreeCell's deal 1, whose sixth pile ends in the A♠, the A♣, the 2♣ and the 3♦."""
GOAL = "Free the A♠: five moves"


@pytest.fixture
def extras(monkeypatch):
    """The coach gives what is left of `PLAN`, with any fields that a test puts here."""
    fields = {}

    def hint(adviser):
        yield from adviser.verdict()
        session = adviser.session
        plan = [*map(parse_move, PLAN[session.cursor :])]
        given = hint_at(session.game, session.position, plan[0], True, "It helps.", GOAL, plan)
        return {"verdict": "winnable", "text": "", "hint": given | fields}

    monkeypatch.setattr(coaching.Adviser, "hint", hint)
    return fields


@pytest.fixture
def tab(extras):
    return Browser().tab(game="freecell", deal="1").do("setSetting", name="autoplay", value=False)


def hint(tab, presses=1):
    for _ in range(presses):
        tab.do("ask", question="hint").think()
    return tab.screen["panel"]


def test_the_goal_comes_first_then_the_move_and_then_the_plan(tab):
    assert (hint(tab)["title"], tab.panel) == (GOAL, "Look at the 3♦.")
    assert (hint(tab)["title"], tab.panel) == (GOAL, "3♦ to a free cell. It helps.")
    assert tab.screen["arrows"] == []
    assert hint(tab)["spoken"].startswith(f"{GOAL} Step 1: 3♦ to cell 1. Step 2: 2♣ to cell 2.")
    assert [each["card"] for each in tab.screen["arrows"]] == ["3D", "2C", "AC", "AS", "2C"]
    assert tab.press("Hide the plan").screen["arrows"] == []
    assert tab.press("Show the plan").screen["arrows"] and tab.replace_engine()
    assert tab.press("Play it").screen["arrows"] == [] and tab.moves == PLAN[:1]


def test_the_steps_are_counted_while_the_player_keeps_to_the_plan(tab):
    hint(tab)
    assert hint(tab.play(*PLAN[:2]), 3)["title"] == f"{GOAL} · Step 3 of 5"
    assert [each["number"] for each in tab.screen["arrows"]] == [3, 4, 5]
    assert hint(tab.do("undo"))["title"] == f"{GOAL} · Step 2 of 5"
    assert hint(tab.do("undo").play("t1-c4"))["title"] == GOAL


@pytest.mark.parametrize(
    ("harm", "kept"),
    [(10, "Free helps Harm"), (50, "helps Harm"), (65, "Harm"), (90, "Free helps")],
)
def test_a_warning_is_given_with_all_else_that_fits(tab, extras, harm, kept):
    extras |= {"warning": phrase("It loses.".rjust(60, "-")), "harm": "Harm".ljust(harm, ".")}
    panel = hint(tab, 2)
    words = panel.get("title", "") + panel["text"]
    assert len(words) <= hint_panel.ROOM and "3♦ to a free cell." in words and "It loses." in words
    assert [each for each in ("Free", "helps", "Harm") if each in words] == kept.split()


def test_a_drawn_plan_keeps_its_goal_rather_than_a_long_reason(tab, extras):
    extras["text"] = phrase("It helps.".ljust(135, "."))
    assert "title" not in hint(tab, 2)
    assert (hint(tab)["title"], tab.panel) == (GOAL, "3♦ to a free cell.")


@pytest.mark.parametrize("autoplay", [False, True])
@pytest.mark.parametrize("game_id", ["freecell", "golf"])
def test_the_coachs_own_plans_are_counted_to_their_end(game_id, autoplay):
    tab = Browser().tab(game=game_id, deal="11").do("setSetting", name="autoplay", value=autoplay)
    counted, before = 0, []
    for _ in range(12):
        title = hint(tab).get("title", "")
        if steps := [*map(int, re.findall(r"Step (\d+)", title))]:
            assert steps == [before[0] + 1 if before else 2]
            counted += 1
        before = steps
        tab.do("followAdvice")
    assert counted >= 3


def test_a_peek_does_not_change_the_count_of_a_fair_plan():
    titles = []
    for peeks in (False, True):
        tab = Browser().tab(game="golf", deal="11")
        while "Step" not in hint(tab).get("title", ""):
            tab.do("followAdvice")
        if peeks:
            tab.do("ask", question="hint", peek=True).think()
        titles.append(hint(tab.do("dismiss"))["title"])
    assert titles[0] == titles[1]


def drawn(session, moves):
    arrows = arrows_of(session.game, seen_position(session), [*map(parse_move, moves)])
    return [(each["card"], *each["source"], *each["target"]) for each in arrows]


def test_an_arrow_starts_from_a_covered_card_or_from_where_another_ends():
    assert drawn(new_game("freecell", 1), PLAN)[1::3] == [
        ("2C", "t6", 4, "c2", -1),
        ("2C", "c2", -1, "f1", -1),
    ]
    assert drawn(new_game("bristol", 1), ["t6-t1", "deal", "t1-f1"]) == [
        ("AS", "t6", 2, "t1", 2),
        ("", "s", -1, "s", -1),
        ("AS", "t1", 2, "f1", -1),
    ]


def test_the_arrows_end_where_the_table_has_nothing_to_point_at():
    assert len(drawn(new_game("cruel", 7), ["t5-f3", "redeal", "t1-t2"])) == 2
    assert len(drawn(new_game("golf", 1), ["deal", "deal"])) == 1
    shuttle = ["t6-t1", *["t1-t2", "t2-t1"] * MOST_ARROWS]
    assert len(drawn(new_game("bristol", 1), shuttle)) == MOST_ARROWS


@pytest.mark.parametrize("game_id", GAMES)
def test_every_end_is_on_the_table_and_no_unseen_card_is_named(game_id, scale):
    random = Random(1)
    for _ in range(3 * scale):
        session = wander(game_id, random, 6)
        game, seen, ahead = session.game, seen_position(session), session.copy()
        while ahead.cursor < session.cursor + 10 and (moves := ahead.legal_moves()):
            ahead.play(random.choice(moves))
        line = [each.move for each in ahead.history[session.cursor :]]
        named = [code(card) for pile in game.layout.piles(seen) for card in pile.translate(FACE_UP)]
        for arrow in arrows_of(game, seen, line):
            assert arrow["card"] in ("", *named) and arrow["card"] != "??"
            for pile, index in (arrow["source"], arrow["target"]) if arrow["card"] else ():
                assert -1 <= index < len(seen[game.layout.index[pile]])
