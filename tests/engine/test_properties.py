"""What holds in every game, on seeded random play."""

from collections import Counter
from random import Random

import pytest

from fanfare import GAMES, IllegalMove, from_board
from fanfare.bridge.view import view
from fanfare.core.cards import DOWN
from fanfare.play.links import from_link, link_moves
from fanfare.play.saves import from_save, to_save
from support.engine import conceivable_moves, wander


@pytest.fixture(params=GAMES)
def sessions(request, scale):
    random = Random(request.param)
    return [wander(request.param, random, random.randint(1, 120)) for _ in range(12 * scale)]


def test_cards_are_conserved(sessions):
    for session in sessions:
        for entry in session.history:
            piles = session.game.layout.piles(entry.position)
            cards = Counter(card & ~DOWN for pile in piles for card in pile)
            assert cards == Counter(session.game.deck)


def test_undo_and_redo_restore_exactly(sessions):
    for session in sessions:
        boards = [session.board()]
        while session.undo():
            boards.append(session.board())
        assert len(boards) == len(session.history) + 1
        assert session.position == session.game.deal(session.deal)
        for board in reversed(boards[:-1]):
            assert session.redo()
            assert session.board() == board
        assert not session.redo()


def test_each_listed_move_plays_and_each_other_is_refused(sessions):
    for session in sessions:
        legal, before = session.legal_moves(), session.position
        assert len(set(legal)) == len(legal)
        for move in legal:
            session.play(str(move))
            assert session.position != before
            session.undo()
        for move in set(conceivable_moves(session.game)) - set(legal):
            with pytest.raises(IllegalMove):
                session.play(str(move))
            assert session.position == before


def test_a_board_survives_the_trip_through_text(sessions):
    for session in sessions:
        assert from_board(session.game.id, session.board()).position == session.position


def test_saves_and_links_come_back_whole(sessions):
    for session in sessions:
        session.undo()
        back = from_save(to_save(session))
        assert (back.history, back.cursor) == (session.history, session.cursor)
        linked = from_link(session.game.id, session.deal, link_moves(session))
        assert linked.history == session.history[: session.cursor]


def test_the_view_lists_exactly_the_legal_moves(sessions):
    for session in sessions:
        listed = set()
        for pile, lifts in view(session)["lifts"].items():
            for count, lift in enumerate(lifts, 1):
                assert lift["tap"] in [None, *lift["to"]]
                listed |= {(pile, target, count) for target in lift["to"]}
        assert listed == {move for move in session.legal_moves() if move.target}


def test_the_view_is_the_same_whatever_the_face_down_cards_are(sessions):
    for session in sessions:
        before = view(session)
        if session.history:
            other = tuple(bytes(min(card, DOWN) for card in pile) for pile in session.position)
            session.history[-1] = session.history[-1]._replace(position=other)
        assert view(session) == before
