"""What counts as seen, and the samples of the rest."""

from collections import Counter
from random import Random

import pytest

from fanfare import GAMES, from_board, new_game
from fanfare.coach.samples import sample
from fanfare.core.cards import FACE_UP, UNKNOWN
from fanfare.core.moves import DEAL, REDEAL
from fanfare.games import find_game
from fanfare.play.seen import seen_at_the_time, seen_position
from fanfare.rules.unknown import unseen_cards
from support.unseen import reshuffled, unseen_spots

HIDING = [*(game.id for game in GAMES.values() if game.hides_cards), "bristol.stock-hidden"]


def meander(game_id, random, steps):
    """Random moves, with some undone."""
    session = new_game(game_id, random.randint(1, 999))
    for _ in range(steps):
        moves = session.legal_moves()
        if moves and random.random() < 0.75:
            session.play(random.choice(moves))
        else:
            session.rewind(session.cursor - random.randint(1, 4))
    return session


def unknown_spots(seen):
    return [(i, j) for i, pile in enumerate(seen) for j, card in enumerate(pile) if card == UNKNOWN]


@pytest.mark.parametrize("game_id", HIDING)
def test_a_card_is_unknown_until_some_line_has_shown_it(game_id, scale):
    random = Random(1)
    for steps in [0, 8, 25, 60] * scale:
        session = meander(game_id, random, steps)
        assert unknown_spots(seen_position(session)) == unseen_spots(session)
        assert seen_position(reshuffled(session, random)) == seen_position(session)


def test_a_stock_that_undo_has_shown_stays_seen():
    session = new_game("klondike-3", 1)
    for move in [DEAL] * 8 + [REDEAL, DEAL]:
        session.play(move)
    stock = session.game.layout.stock
    assert set(stock(seen_position(from_board("klondike-3", session.board())))) == {UNKNOWN}
    session.rewind(2)
    assert stock(seen_position(session)) == stock(session.position)
    assert set(stock(seen_at_the_time(session))) == {UNKNOWN}


def test_a_review_counts_the_lines_that_were_undone_before_the_move():
    session = new_game("golf", 1)
    for move in [DEAL] * 5:
        session.play(move)
    session.rewind(2)
    session.play(next(move for move in session.legal_moves() if move.target))
    unseen = [len(unknown_spots(seen_at_the_time(session.at(moves)))) for moves in range(4)]
    assert unseen == [16, 15, 11, 11]


@pytest.mark.parametrize("game_id", HIDING)
def test_a_sample_is_a_whole_deck_that_agrees_with_what_is_seen(game_id):
    game, seen = find_game(game_id), seen_position(meander(game_id, Random(2), 6))
    samples = [sample(game, seen, number) for number in range(3)]
    assert len(set(samples)) == 3
    for position in samples:
        piles = game.layout.piles(position)
        assert sorted(b"".join(piles).translate(FACE_UP)) == sorted(game.deck)
        pairs = zip(b"".join(piles), b"".join(game.layout.piles(seen)), strict=True)
        assert all(known in (card, UNKNOWN) for card, known in pairs)


def test_each_unseen_card_is_as_likely_as_another_to_be_in_a_place():
    game, seen = GAMES["yukon"], seen_position(new_game("yukon", 1))
    found = Counter(sample(game, seen, number)[1][0] for number in range(4200))
    assert len(found) == len(unseen_cards(game, seen)) == 21
    assert all(150 < count < 250 for count in found.values())
