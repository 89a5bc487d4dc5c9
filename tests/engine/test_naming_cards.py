"""Playing along through the protocol: the questions, corrections, and what is stored and shared."""

from random import Random
from urllib.parse import parse_qsl

import pytest

from fanfare import GAMES, new_game
from fanfare.bridge.view import faces
from fanfare.coach.reasons.fair import fair_reasons
from fanfare.core.cards import code
from fanfare.core.moves import DEAL
from fanfare.play.autoplay import play_on
from fanfare.play.seen import seen_position
from fanfare.rules.unknown import has_unknown
from support.along import address_of, blanked, true_name
from support.browsers import Browser
from support.engine import short_win

HIDING = [name for name, game in GAMES.items() if game.hides_cards]


def opened(game_id, deal=1):
    real = new_game(game_id, deal)
    return Browser().tab(**address_of(blanked(real))), real


def follow(tab, real, move):
    real.play(move)
    tab.play(move)
    while tab.screen["tray"]:
        tab.do("nameCard", card=true_name(tab.record.replay(), real)[1])


def lit(tab, kind):
    places = (each for each in tab.screen["highlights"] if each["kind"] == kind)
    return [tab.view["piles"][each["pile"]][each["index"]] for each in places]


def remaining(tab):
    return [each["face"] for each in tab.screen["tray"] if each["left"]]


def parameters(address):
    return address["query"] | dict(parse_qsl(address["fragment"]))


@pytest.mark.parametrize("game_id", [*HIDING, "bristol.stock-hidden"])
def test_a_question_survives_a_reload_an_export_and_every_link(game_id):
    (tab, real), random = opened(game_id), Random(1)
    for _ in range(4):
        follow(tab, real, random.choice(real.legal_moves()))
    while not tab.screen["tray"]:
        real.play(move := random.choice(real.legal_moves()))
        tab.play(move)
    piles, tray = tab.think().view["piles"], tab.screen["tray"]
    assert lit(tab, "asked") == ["??"]
    assert dict(tab.screen["counters"])["Moves"] == str(real.cursor)
    assert "Playing along" in tab.screen["subtitle"]

    imported = Browser().tab(game="freecell").take_in(tab.export)
    [listed] = imported.recent()
    assert listed["title"].endswith("played along")
    assert listed["moves"] == f"{real.cursor} moves"
    resumed = Browser().tab(**parameters(tab.ask("sendGame")["link"]))
    for each in (tab.reload(), imported.do(**listed["open"]), resumed):
        assert (each.view["piles"], each.screen["tray"]) == (piles, tray)

    shared = tab.ask("getLinks")
    assert "names the face-down" not in shared["warning"]
    assert "seed" not in shared["warning"]
    replay = Browser().tab(**parameters(shared["links"][1]))
    while replay.screen["ticking"]:
        replay.do("tick")
    assert (replay.view["piles"], replay.screen["tray"]) == (piles, None)
    assert replay.panel == f"Shared game: move {real.cursor} of {real.cursor}"


def test_several_cards_are_asked_for_in_turn_and_nothing_else_moves():
    tab, _ = opened("klondike-3")
    tab.play("deal")
    assert "?" not in tab.reply["said"]
    assert tab.panel == "3 cards to name."
    assert "First name the card" in tab.send("why", pile="t1", cards=1).reply["error"]
    card = remaining(tab)[0]
    tab.press("Can’t see it").do("nameCard", card=card)
    assert tab.view["piles"]["w"] == ["", card, "??"]
    assert card not in remaining(tab)
    assert "move" not in tab.reply
    assert tab.screen["panel"]["buttons"] == []
    resumed = Browser().tab(**parameters(tab.ask("sendGame")["link"]))
    assert resumed.view["piles"] == tab.view["piles"]


def test_after_undoing_a_turn_the_earlier_name_is_offered():
    tab, _ = opened("klondike-1")
    tab.play("deal").do("nameCard", card="9S").do("undo").do("undo").play("deal")
    assert tab.panel == "Before, it was the 9♠."
    assert tab.press("9♠").view["piles"]["w"] == ["9S"]


def test_a_card_that_is_already_placed_leads_to_its_correction():
    tab, _ = opened("klondike-1")
    tab.play("deal").do("nameCard", card="9S").play("deal").do("nameCard", card="9S")
    assert tab.panel.startswith("The 9♠ is already placed: the waste.")
    assert lit(tab, "culprit") == []
    tab.press("Correct it").do("nameCard", card="6S")
    assert tab.messages[-1]["text"] == "The 9♠ is now the 6♠."
    assert tab.moves == ["deal", "w=6S", "deal", "w=9S"]
    assert tab.screen["panel"] is None


def test_only_a_card_in_view_is_lit_for_its_correction():
    tab, _ = opened("klondike-3")
    first, *others = remaining(tab.play("deal"))[:3]
    tab.do("nameCard", card=first).do("nameCard", card=first)
    assert lit(tab, "culprit") == [first]
    for card in others:
        tab.do("nameCard", card=card)
    tab.play("deal").do("nameCard", card=first)
    assert lit(tab, "culprit") == []
    assert "It lies covered on the waste." in tab.press("Correct it").screen["panel"]["text"]
    assert lit(tab, "asked") == []


def test_a_correction_that_makes_a_move_illegal_says_so_and_keeps_the_old_line():
    tab, _ = opened("klondike-1")
    tab.play("deal").do("nameCard", card="TS").play("w-t1", "deal").do("nameCard", card="6S")
    old = tab.moves
    tab.do("correctCard").do("tapTable", pile="t1", index=1).do("nameCard", card="9S")
    assert "2 moves are undone" in tab.messages[-1]["text"]
    assert tab.moves == ["deal", "w=9S"]
    assert tab.press("Bring it back").moves == old


def test_correcting_a_card_of_the_start_keeps_the_moves_and_the_old_game():
    tab, _ = opened("klondike-1")
    tab.play("deal").do("nameCard", card="9S").do("correctCard")
    assert "hasn’t turned up" in tab.send("nameCard", card="6S").reply["error"]
    tab.do("nameCard", card="JD").do("nameCard", card="9S")
    assert tab.messages[-1]["text"].startswith("The J♦ and the 9♠ are swapped.")
    assert (tab.reload().view["piles"]["t1"], tab.moves) == (["9S"], ["deal", "w=JD"])
    assert len(tab.recent()) == 1


def test_the_last_card_is_confirmed_then_the_proofs_apply_and_the_win_is_not_counted():
    deal, moves = short_win("klondike-1")
    tab, real = opened("klondike-1", deal)
    along, confirmed = blanked(real), []
    while len(real.game.layout.stock(real.position)) or real.cursor == 0:
        real.play("deal")
    line = [*(entry.move for entry in real.history), "redeal", *moves]
    real.rewind()
    for move in line:
        if not has_unknown(along.game, along.position):
            break
        real.play(move)
        along.play(move)
        tab.play(move)
        if along.unnamed:
            pile, card = true_name(along, real)
            confirmed += [tab.panel] if len(remaining(tab)) == 1 else []
            along.reveal(pile, card)
            tab.do("nameCard", card=card)
    assert [text[:8] for text in confirmed] == ["Only the"]
    assert tab.view["piles"] == faces(real.game, real.position)
    assert tab.do("ask", question="verdict").think().panel.startswith("Yes")
    play_on(real, safe_moves=False)
    for entry in real.history[along.moves_made :]:
        if not tab.screen["won"]:
            tab.play(entry.move)
    assert tab.think().screen["win"]["figures"][0]["value"] == str(tab.record.line.moves_made)
    assert tab.browser.results("klondike-1") == []


def test_a_covered_card_that_was_named_by_mistake_can_be_left_unknown():
    tab, _ = opened("klondike-3")
    tab.play("deal")
    tab.do("nameCard", card=remaining(tab)[0]).do("undo")
    assert [each["label"] for each in tab.screen["panel"]["buttons"]][1:] == ["Can’t see it"]


def test_a_hint_never_sends_the_player_after_cards_that_stay_covered():
    tab, real = opened("klondike-3")

    def reason_to_deal():
        seen = seen_position(tab.record.replay())
        return fair_reasons(real.game, seen, [DEAL])[0].text

    assert "stay covered" not in reason_to_deal()
    for _ in range(8):
        real.play("deal")
        tab.play("deal").press("Can’t see it").press("Can’t see it")
        tab.do("nameCard", card=code(real.game.layout.waste(real.position)[-1]))
    tab.play("redeal")
    assert reason_to_deal() == "Deal on to a known card: the unseen ones stay covered."
