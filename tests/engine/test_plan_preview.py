"""A hint's goal, the player's place in its plan, and the plan as arrows."""

import re
from random import Random

import pytest

from fanfare import GAMES, new_game
from fanfare.bridge.arrows import MOST_ARROWS, arrows_of
from fanfare.bridge.modes.playing import coaching, hint_panel
from fanfare.coach.answers import hint_at
from fanfare.coach.reasons import goals
from fanfare.coach.reasons.fair import goals as fair_goals
from fanfare.core.cards import FACE_UP, code
from fanfare.play.seen import seen_position
from fanfare.text.notation import parse_move
from fanfare.text.phrases import phrase
from support.browsers import Browser
from support.engine import wander

PLAN = ["t6-c1", "t6-c2", "t6-f1", "t6-f2", "c2-f1"]
"""For FreeCell's deal 1, whose sixth pile ends in the A♠, the A♣, the 2♣ and the 3♦."""
AIM = "Free the A♠"
GOAL = f"{AIM}: five moves"


@pytest.fixture
def extras(monkeypatch):
    """The coach gives what is left of `PLAN`, with any fields that a test puts here."""
    fields = {}

    def hint(adviser):
        yield from adviser.verdict()
        session = adviser.session
        plan = [*map(parse_move, PLAN[session.cursor :])]
        why = fields.get("reason", "It helps.")
        given = hint_at(session.game, session.position, plan[0], True, why, GOAL, plan)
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
    assert hint(tab)["spoken"].startswith(f"{AIM} · Steps 1–4 of 5 Step 1: 3♦ to cell 1. Step 2:")
    assert [each["card"] for each in tab.screen["arrows"]] == ["3D", "2C", "AC", "AS"]
    assert tab.screen["highlights"] == [{"pile": "t6", "index": 2, "kind": "goal"}]
    assert tab.press("Hide the plan").screen["arrows"] == []
    assert tab.press("Show the plan").screen["arrows"] and tab.replace_engine()


@pytest.mark.parametrize("presses", [2, 3])
def test_a_plan_stays_on_show_as_far_as_its_goal(tab, presses):
    hint(tab, presses)
    for step in range(2, 6):
        waiting = (tab.play(PLAN[step - 2]) if step % 2 else tab.press("Play it")).screen["panel"]
        panel = tab.think().screen["panel"]
        assert waiting["buttons"][-1] == panel["buttons"][-1] and tab.screen["pointer"]["target"]
        assert panel["title"] == f"{AIM} · Step {step} of 5" and tab.replace_engine()
        numbers = [each["number"] for each in tab.screen["arrows"]]
        assert numbers == ([*range(step, 6)] if presses == 3 else [])
    assert (tab.press("Play it").think().screen["panel"]["title"], tab.panel) == (
        "Goal reached",
        AIM,
    )
    assert tab.moves == PLAN and not (tab.screen["arrows"] or tab.screen["pointer"])


def test_a_plan_goes_with_another_move_or_if_its_move_was_not_shown(tab):
    hint(tab)
    assert tab.play(PLAN[0]).think().screen["panel"] is None
    hint(tab.do("undo"), 3)
    assert tab.play("t1-c1").think().screen["panel"] is None and not tab.screen["arrows"]


def test_any_empty_cell_keeps_to_the_plan():
    tab = Browser().tab(game="freecell", deal="1")
    hint(tab, 2)
    assert tab.screen["pointer"]["target"] == "c1"
    assert (
        "Step 2 of"
        in tab.play(tab.screen["pointer"]["source"] + "-c4").think().screen["panel"]["title"]
    )


def test_autoplay_may_reach_the_goal(tab):
    hint(tab.do("setSetting", name="autoplay", value=True), 2)
    assert tab.press("Play it").think().press("Play it").screen["panel"]["title"] == "Goal reached"


def test_a_goal_that_gives_the_move_away_comes_with_it_and_deals_take_one_press_each():
    tab = Browser().tab(game="klondike-1", deal="1")
    assert "A♥" in hint(tab)["title"] and tab.panel.startswith("A♥ to a foundation.")
    tab.press("Play it").press("Next hint").think()
    for _ in range(2):
        assert tab.panel.startswith("Deal.")
        tab.press("Play it").think()
    assert tab.moves[1:] == ["deal", "deal"] and tab.screen["pointer"]["target"]


def test_the_steps_are_counted_while_the_player_keeps_to_the_plan(tab):
    hint(tab)
    assert hint(tab.play(*PLAN[:2]), 3)["title"] == f"{AIM} · Step 3 of 5"
    assert hint(tab.do("undo"))["title"] == f"{AIM} · Step 2 of 5"
    assert hint(tab.do("undo").play("t1-c4"))["title"] == GOAL


@pytest.mark.parametrize(
    ("harm", "kept"),
    [(10, "five helps Harm"), (60, "helps Harm"), (70, "Harm"), (90, "five helps")],
)
def test_a_warning_is_given_with_all_else_that_fits(tab, extras, harm, kept):
    extras |= {"warning": phrase("It loses.".rjust(60, "-")), "harm": "Harm".ljust(harm, ".")}
    panel = hint(tab, 2)
    words = panel["title"] + panel["text"]
    assert (
        len(words) <= hint_panel.ROOM[0] and "3♦ to a free cell." in words and "It loses." in words
    )
    assert [each for each in ("Free", "five", "helps", "Harm") if each in words] == [
        "Free",
        *kept.split(),
    ]


@pytest.mark.parametrize(("length", "title", "whole"), [(120, AIM, True), (140, GOAL, False)])
def test_a_long_reason_costs_the_counts_or_a_sentence_and_never_the_goal(
    tab, extras, length, title, whole
):
    extras["reason"] = "It helps. " + "More.".rjust(length, "-")
    assert (hint(tab, 2)["title"], "More" in tab.panel) == (title, whole) and "helps" in tab.panel


def test_only_a_goals_counts_follow_a_colon():
    assert [aim for aim in [*goals._AIMS.values(), *fair_goals._AIMS.values()] if ":" in aim] == []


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
        tab.do("followAdvice").do("dismiss")
    assert counted >= 3


def test_a_peek_does_not_change_the_count_of_a_fair_plan():
    titles = []
    for peeks in (False, True):
        tab = Browser().tab(game="golf", deal="11")
        while "Step" not in hint(tab).get("title", ""):
            tab.do("followAdvice").do("dismiss")
        if peeks:
            tab.do("ask", question="hint", peek=True).think()
        titles.append(hint(tab.do("dismiss"))["title"])
    assert titles[0] == titles[1]


def drawn(session, moves):
    arrows = arrows_of(session.game, seen_position(session), [*map(parse_move, moves)])
    return [(each["card"], *each["source"], *each["target"]) for each in arrows]


def test_an_arrow_starts_from_a_covered_card_or_from_where_another_ends():
    assert drawn(new_game("freecell", 1), PLAN[:3] + PLAN[4:])[1::2] == [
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
