"""Questions to the coach in a game that hides cards: fair unless the player peeks."""

import json

import pytest

from fanfare import from_board, new_game
from fanfare.bridge.modes.playing import state
from fanfare.coach import kept_plans
from fanfare.play.links import link_board
from support.along import blanked
from support.browsers import Browser
from support.odds import ALL_WIN, NO_TAKE_BACK, NO_WAY, THREE_OF_SIX, few_samples


def at(session):
    return Browser().tab(game=session.game.id, board=link_board(session.game, session.start))


def ending(board):
    return at(from_board(NO_TAKE_BACK, board))


def ask(tab, question, **peek):
    return tab.do("ask", question=question, **peek).think()


def labels(tab):
    return [each["label"] for each in tab.screen["panel"]["buttons"]]


def hidden(tab):
    return tab.ask("getUnseen")["hidden"]


def test_the_odds_come_after_a_few_samples_and_sharpen():
    tab, panels = Browser().tab(game="pyramid", deal="1").do("ask", question="verdict"), []
    while tab.reply["busy"]:
        if "odds" in tab.send("think", seconds=1).reply.get("screen", {}).get("panel", {}):
            panels.append(tab.screen["panel"])
    waiting = [each["odds"]["waiting"] for each in panels]
    assert (waiting[0], waiting[-1], waiting) == (36, 0, sorted(waiting, reverse=True))
    assert [each["busy"] for each in panels] == [True] * (len(panels) - 1) + [False]
    assert all(each["buttons"] == panels[0]["buttons"] for each in panels)
    won = panels[-1]["odds"]["winnable"]
    assert tab.panel.startswith(f"Winnable in {won} of 40 ways that the hidden cards could lie.")
    assert tab.replace_engine() and not tab.record.hinted
    assert tab.press("Peek to be sure").think().panel.endswith("uses the hidden cards.")


def test_closing_the_odds_ends_the_work():
    tab = Browser().tab(game="spider-4", deal="1").think().do("ask", question="verdict")
    assert tab.send("think", seconds=0.01).reply["busy"] and not tab.do("dismiss").reply["busy"]


@few_samples
@pytest.mark.parametrize("game_id", ["klondike-1", "golf", "la-belle-lucie"])
def test_a_peek_changes_no_later_answer(game_id):
    def screens(tab):
        tab.do("setSetting", name="watch", value=True).think()
        for question in ("hint", "hint", "verdict", "solution"):
            screen = ask(tab, question).screen
            yield [screen[name] for name in ("panel", "pointer", "highlights", "verdict", "off")]

    fresh, peeked = (Browser().tab(game=game_id, deal="4") for _ in range(2))
    assert "This answer uses the" in ask(peeked, "verdict", peek=True).panel
    ask(peeked, "hint", peek=True)
    assert list(screens(peeked)) == list(screens(fresh))
    assert peeked.screen["verdict"]["text"].startswith("Winnable in")


def test_show_me_asks_before_it_peeks():
    tab = ask(ending(THREE_OF_SIX), "solution")
    assert tab.panel.startswith("A solution looks at the hidden cards")
    assert (tab.screen["mode"], tab.record.hinted) == ("playing", False)
    tab.do("setSetting", name="watch", value=True).press("Peek and show").think()
    assert (tab.screen["mode"], tab.record.hinted) == ("watching", True)
    assert tab.screen["verdict"]["text"] == "Winnable, by the hidden cards"


def test_a_win_that_a_peek_has_promised_comes_with_its_hint():
    tab = ask(ending(THREE_OF_SIX), "verdict", peek=True)
    assert tab.panel.startswith("Yes") and labels(tab) == ["Peek for a hint"]
    assert tab.press("Peek for a hint").think().proof.startswith("The win is proven.")


def test_la_belle_lucie_speaks_of_shuffles():
    tab = ask(Browser().tab(game="la-belle-lucie", deal="1"), "solution")
    assert "coming shuffles" in tab.panel and hidden(tab) == "shuffles"


def test_cards_that_undo_has_shown_make_the_proofs_fair():
    tab = ending(ALL_WIN).do("setSetting", name="watch", value=True)
    assert ask(tab, "verdict").panel.startswith("Yes, this can still be won, however")
    assert (labels(tab), hidden(tab)) == (["Hint"], "cards")
    tab.play("t1-f1").do("undo").play("t2-f2").do("undo")
    assert (hidden(tab), tab.think().screen["verdict"]["text"]) == ("nothing", "Winnable")
    assert ask(tab, "verdict").panel == "Yes, this game can still be won."
    assert ask(tab, "hint", peek=True).proof == "The win is proven."
    assert "Peek" not in tab.screen["panel"].get("title", "")
    assert ask(tab, "solution").screen["mode"] == "watching"


def test_a_loss_however_the_cards_lie_is_a_proof():
    tab = ask(ending(NO_WAY).do("setSetting", name="watch", value=True), "verdict")
    assert tab.panel.startswith("No, wherever the hidden cards lie. ") and "Q♣" in tab.panel
    assert tab.screen["highlights"][0] == {"pile": "t1", "index": 5, "kind": "culprit"}
    assert (labels(tab), tab.screen["verdict"]["text"]) == (["New game"], "Can’t be won")


def test_a_fair_hint_with_no_move_offers_the_next_steps(monkeypatch):
    def no_plan(*_):
        yield
        return []

    monkeypatch.setattr(kept_plans, "plan_from", no_plan)
    tab = ask(Browser().tab(game="golf", deal="1").play("deal"), "hint")
    assert labels(tab) == ["New game", "Undo", "Peek", "Can I still win?"]
    assert tab.press("Peek").think().screen["pointer"] or tab.panel.startswith(
        "This position can’t"
    )


@few_samples
def test_unknown_cards_leave_nothing_to_peek_at():
    tab = at(blanked(new_game("golf", 1))).do("setSetting", name="watch", value=True)
    assert hidden(tab) == "unknown"
    for peek in (False, True):
        assert ask(tab, "verdict", peek=peek).panel.startswith("Winnable in")
        assert labels(tab) == ["Hint"] == labels(ask(tab, "solution", peek=peek))
        assert ask(tab, "hint", peek=peek).screen["panel"]["proof"]["verdict"] == "unknown"
    ask(tab.play("deal"), "verdict")
    assert tab.messages[-1]["text"].startswith("First name") and not tab.screen["verdict"]


def test_the_next_plan_is_made_ahead_only_for_a_player_who_uses_fair_hints(monkeypatch):
    planned = []
    monkeypatch.setattr(
        state, "kept_plan", lambda *args: planned.append(args) or kept_plans.kept_plan(*args)
    )
    tab = Browser().tab(game="golf", deal="1").play("deal").think()
    assert not planned
    ask(tab, "hint").play("deal").think()
    with monkeypatch.context() as no_search:
        no_search.delattr(kept_plans, "plan_from")
        assert ask(tab, "hint").screen["pointer"]
    planned.clear()
    ask(tab, "hint", peek=True).play("deal").think()
    assert not planned


def test_settings_that_chose_fair_hints_open_whole():
    stored = json.dumps({"format": 1, "fairHints": True, "theme": "dark"})
    tab = Browser({"settings": stored}).tab()
    assert (tab.messages, tab.screen["settings"]["theme"]) == ([], "dark")
