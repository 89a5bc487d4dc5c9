"""What the table says unasked in the games whose deals run out, and that it gives nothing away."""

from itertools import islice
from random import Random

import pytest

from fanfare import GAMES, Session, from_board
from fanfare.coach.dead_ends import about_dead_end, about_no_moves
from fanfare.coach.remarks import about_win
from fanfare.core.cards import DOWN
from fanfare.errors import BadBoard
from fanfare.games import find_game
from fanfare.library.dealer import set_up_position
from fanfare.play.links import link_board
from fanfare.text.boards import read_piles
from support.browsers import Browser
from support.engine import can_win, home, how_it_ends, random_variants, short_deck, wander
from support.unseen import reshuffled

TWO_PASSES = "klondike-1.redeals-1.takeback-no"
STUCK_FANS = f"t1: JD KD QD{home([13, 10, 13, 13])}\nredeals: "


def laid_out(game_id, piles, moves=""):
    game = find_game(game_id)
    cards = game.layout.piles(read_piles(game, piles))
    session = Session(game, (*cards, *game.layout.empty[len(cards) :]))
    for move in moves.split():
        session.play(move)
    return session


def opened(game_id, board):
    session = from_board(game_id, board)
    return Browser().tab(game=game_id, board=link_board(session.game, session.start)).think()


@pytest.mark.parametrize(
    ("game_id", "piles", "moves", "text"),
    [
        ("golf", "t1: 9S 2C\nf1: 5H", "", "No card fits the 5♥, and the stock is out. 2 cards are"),
        ("black-hole", "t1: 9S\nf1: 5H", "", "No card fits the 5♥. 1 card is left."),
        (
            "pyramid.redeals-1",
            "t1: 9S\ns: 5H",
            "deal redeal deal",
            "No two free cards add up to 13. There are no redeals left. 1 card is left.",
        ),
        ("klondike-1.redeals-0", "t1: 9S\ns: [5H]", "deal", "The waste is not turned over"),
    ],
)
def test_no_moves_is_put_in_the_games_terms(game_id, piles, moves, text):
    session = laid_out(game_id, piles, moves)
    assert not session.legal_moves()
    assert about_no_moves(session.game, session.position).startswith(text)


@pytest.mark.parametrize(
    ("game_id", "moves", "how", "words"),
    [
        ("pyramid", "", None, ""),
        ("pyramid", "deal", "stock", "No pair can be made"),
        ("pyramid", "deal deal", "stock", "No pair can be made"),
        (TWO_PASSES, "deal", None, ""),
        (TWO_PASSES, "deal deal", "stock", "Going round"),
        (TWO_PASSES, "deal deal redeal", "last pass", "no redeals left"),
        ("klondike-1.redeals-0.takeback-no", "deal", None, ""),
    ],
)
def test_a_stock_is_called_useless_only_once_it_is_seen(game_id, moves, how, words):
    diamonds = "t1: [9D] [KD] QD\ns: [TD] [JD]" + home([13, 8, 13, 13])
    session = laid_out(game_id, "t1: 9S\ns: [5H] 3C" if game_id == "pyramid" else diamonds, moves)
    assert how_it_ends(session) == how
    assert not how or words in about_dead_end(session.game, session.position, how)


def test_with_only_a_shuffle_left_the_table_offers_it_and_calls_nothing_lost():
    tab = opened("la-belle-lucie", STUCK_FANS + "2")
    assert tab.panel.endswith("You have 2 redeals left.")
    assert tab.press("Redeal").moves[0] == "redeal"
    assert opened("la-belle-lucie", STUCK_FANS + "0").screen["panel"]["kind"] == "stuck"


def test_the_cause_in_the_notice_rests_on_the_seen_cards():
    def notice(session):
        board = link_board(session.game, session.position)
        screen = Browser().tab(game="yukon", board=board).think().screen
        return screen["panel"], screen["highlights"]

    random = Random(1)
    games = (wander("yukon", random, 250) for _ in range(50))
    for session in islice((each for each in games if each.legal_moves() and how_it_ends(each)), 3):
        panel, lit = notice(session)
        assert "is stuck for good" in panel["text"] and lit
        assert notice(reshuffled(session, random)) == (panel, lit)


def test_a_shuffle_cannot_be_previewed():
    tab = opened("la-belle-lucie", STUCK_FANS + "2")
    assert "can’t be previewed" in tab.send("preview").reply["error"]
    tab = Browser().tab(game="la-belle-lucie", deal="1", preview="1")
    assert tab.screen["mode"] == "playing"


def test_a_dead_end_is_lost_however_the_unseen_cards_lie(scale):
    random, named = Random(1), 0
    hiding = [game.id for game in GAMES.values() if game.hides_cards and game.layout.has_waste]
    for game in random_variants(random, 60 * scale, [*hiding, "la-belle-lucie"]):
        session = Session(game, short_deck(game, random, 20))
        while session.cursor < 25 and (moves := session.legal_moves()):
            session.play(random.choice(moves))
        if not session.legal_moves() or not (how := how_it_ends(session)):
            continue
        named += 1
        assert how == "shuffle" or not can_win(game, session.position, 300)
        stocks = (game.layout.stock(session.position_after(i)) for i in range(session.cursor + 1))
        assert not all(any(card & DOWN for card in stock) for stock in stocks)
    assert named >= 3 * scale


def test_a_win_is_measured_as_the_games_players_do():
    golf = laid_out("golf", "t1: 9S 4C 5C\nf1: 6H\ns: [KD] [TD]", "t1-f1 t1-f1 deal t1-f1")
    assert about_win(golf) == "Longest run 2, and 1 card left in the stock."
    assert about_win(laid_out("golf", "t1: 5C\nf1: 6H", "t1-f1")) == "Longest run 1."
    assert about_win(laid_out("pyramid", "t1: KS", "t1-f1")) == "2 redeals to spare."


def test_a_card_with_no_free_partner_says_which_it_needs():
    tab = Browser().tab(game="pyramid", deal="5")
    assert "pairs with any" in tab.send("why", pile="t28", cards=1).reply["error"]
    assert "Deal" not in tab.reply["error"]


def test_a_tap_on_a_stock_whose_card_has_no_partner_points_to_the_button():
    tab = Browser().tab(game="pyramid", deal="884")
    assert tab.send("why", pile="s", cards=1).reply["error"] == (
        "The 5♣ pairs with any 8, and none is free. Tap Deal to move on."
    )


def test_cards_left_over_from_a_win_are_not_said_to_lack_a_partner():
    tab = Browser().tab(game="pyramid", deal="884").win()
    assert tab.send("why", pile="w", cards=1).reply["error"].startswith("The game is won")


def test_a_cleared_table_is_refused_without_a_word_of_foundations():
    with pytest.raises(BadBoard, match="This position is already won"):
        set_up_position(Browser().store(), laid_out("golf", "f1: 6H"), None)
