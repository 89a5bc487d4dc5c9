"""Dead ends and guided openings rest on the seen cards alone."""

from random import Random

import pytest

from fanfare import GAMES, Session, from_board, new_game
from fanfare.coach.lessons import instruction, lessons
from fanfare.coach.natural import move_score
from fanfare.core.cards import UNKNOWN
from fanfare.games import find_game
from fanfare.library.guides import guide_for
from fanfare.play.seen import seen_position
from fanfare.text.boards import read_piles
from support.engine import home, how_it_ends, random_variants, short_deck
from support.unseen import reshuffled

HIDING = [game.id for game in GAMES.values() if game.hides_cards]
NO_TAKEBACK = "klondike-1.takeback-no"
OTHER_SUITS = home([13, 8, 13, 13])


@pytest.mark.parametrize("game_id", HIDING)
def test_a_guide_advises_and_explains_from_the_seen_cards(game_id):
    game, random = GAMES[game_id], Random(1)
    guide = guide_for(game)
    session = new_game(game_id, guide.deal)
    for move in guide.moves:
        seen, twin = seen_position(session), reshuffled(session, random)
        assert move_score(game, seen, move) == move_score(game, session.position, move) >= 0
        assert lessons(twin, move) == lessons(session, move)
        assert instruction(game, seen, move) == instruction(game, session.position, move)
        session.play(move)


def test_a_dead_end_is_the_same_however_the_unseen_cards_lie(scale):
    random, named = Random(2), 0
    for game in random_variants(
        random, 60 * scale, ["klondike-3", "yukon", "scorpion", "canfield"]
    ):
        session = Session(game, short_deck(game, random, 24))
        while session.cursor < 30 and (moves := session.legal_moves()):
            session.play(random.choice(moves))
        how, seen = how_it_ends(session), seen_position(session)
        assert how_it_ends(reshuffled(session, random)) == how
        if UNKNOWN in b"".join(seen):
            assert how_it_ends(Session(game, seen)) == how
            named += bool(how)
    assert named >= 2 * scale


def test_a_stock_that_undo_has_shown_counts_as_seen():
    game = find_game(NO_TAKEBACK)
    session = Session(game, read_piles(game, "t1: [9D] [KD] QD\ns: [TD] [JD]" + OTHER_SUITS))
    assert how_it_ends(session) is None
    session.play("deal")
    session.play("deal")
    session.rewind()
    assert how_it_ends(session) == "stock"


def test_playing_along_nothing_is_said_of_cards_that_have_no_name_yet():
    session = from_board(NO_TAKEBACK, "t1: [??] [??] QD\nw: ?? JD" + OTHER_SUITS)
    assert how_it_ends(session) is None
    session.play("redeal")
    session.play("deal")
    assert how_it_ends(session) is None
    session.reveal("w", "TD")
    assert how_it_ends(session) == "stock"
