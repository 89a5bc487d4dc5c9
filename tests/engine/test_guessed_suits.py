"""Under the top of a foundation that ignores suits, the editor's suits are only guesses."""

import pytest

from fanfare import IllegalMove, from_board
from fanfare.play.corrections import corrected, last_named
from fanfare.rules.unknown import unseen_cards
from fanfare.text.notation import parse_card
from support.editor import Editor


@pytest.fixture
def tab():
    """The A♥ and the 2♥ are guessed to be under the 3♥, and three cards need their names."""
    editor = Editor("bristol.stock-hidden").do("underway").put("f1", "3H")
    editor.put("t1", "KS KD KC KH QS QD QC QH JS JD JC JH")
    editor.put("t2", "TS TD TC TH 9S 9D 9C 9H 8S 8D 8C 8H 7S 7D 7C")
    tab = editor.play()
    tab.play("deal")
    return tab


def test_a_guessed_card_can_be_named_and_another_of_its_rank_takes_its_place(tab):
    left = {each["face"] for each in tab.screen["tray"] if each["left"]}
    assert {"AH", "2H"} <= left and "3H" not in left
    for card in ("2H", "2D", "2S"):
        tab.do("nameCard", card=card)
    piles = tab.reload().view["piles"]
    assert [piles[name] for name in ("r1", "r2", "r3")] == [["2H"], ["2D"], ["2S"]]
    assert piles["f1"] == ["AH", "2C", "3H"]

    session = tab.record.replay()
    assert from_board(session.game.id, session.board()).position == session.position
    session.play("deal")
    with pytest.raises(IllegalMove, match="2♣ is already placed"):
        session.reveal("r1", "2C")


def test_a_card_that_was_seen_to_go_up_is_no_guess(tab):
    session = tab.record.replay()
    for pile, card in (("r1", "4S"), ("r2", "5S"), ("r3", "6S")):
        session.reveal(pile, card)
    for move in ("r1-f1", "r2-f1", "deal"):
        session.play(move)
    with pytest.raises(IllegalMove, match="4♠ is already placed"):
        session.reveal("r1", "4S")


@pytest.mark.parametrize("wrong", ["KS", "5S"])
def test_a_wrong_card_can_be_corrected_to_a_guessed_one(tab, wrong):
    session = tab.do("nameCard", card="2H").do("nameCard", card="5S").record.replay()
    pile, height = spot = last_named(session, parse_card(wrong))
    line = corrected(session, spot, parse_card("AH"))
    assert (line.cursor, line.position[pile][height]) == (session.cursor, parse_card("AH"))
    assert parse_card(wrong) in unseen_cards(line.game, line.position)


@pytest.mark.parametrize("build", ["suit", "colour"])
def test_suits_are_not_guessed_where_the_rules_look_at_them(build):
    editor = Editor(f"bristol.build-{build}.stock-hidden").do("underway").put("f1", "3H")
    assert editor.view["problems"] == [editor.view["prompt"]]
    assert "each of its cards" in editor.view["prompt"] and not editor.line("f1")
    assert editor.tap("AS 2D 3H").line("f1") == "AS 2D 3H"
    assert "already placed" in editor.put("t1", "2D").view["problems"][0]
