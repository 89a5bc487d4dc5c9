"""Losses that hold however the unknown cards lie, held to brute force over every arrangement."""

from collections import Counter
from random import Random

import pytest

from fanfare import from_board, new_game, solve
from fanfare.coach.analysis import Analysis
from fanfare.core.work import finished
from fanfare.games import find_game
from fanfare.play.seen import seen_position
from fanfare.solver import Portfolio, face_up_search, unknown_cards
from fanfare.solver.relaxations.reachability import Reach
from fanfare.solver.solutions import positions_along
from fanfare.solver.unknown_cards import lost_however
from support.arrangements import all_positions, blanked, played_out, small_game, some_way_in
from support.soak import mostly_soak

GAME_IDS = [
    *("klondike-1", "klondike-3", "spider-1", "spider-2", "spider-4", "yukon", "scorpion"),
    *("canfield", "forty-thieves", "golf", "tripeaks", "pyramid", "strategy"),
    "bristol.stock-hidden",
]


def verdicts(game, seen, ways, most):
    """What is claimed, and whether every way is lost. That is None if brute force gives up."""
    claimed = finished(lost_however(game, seen))
    for way in ways:
        if not (positions := all_positions(game, way, most)):
            return claimed, None
        if game.won(positions[0]):
            return claimed, False
    return claimed, True


def on_short_decks(game_id, count):
    random = Random(game_id)
    for _ in range(count):
        game = small_game(game_id, random)
        yield verdicts(game, *blanked(game, some_way_in(game, random), random, 3), 150)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_on_short_decks_it_is_true_just_where_every_arrangement_is_lost(game_id, scale):
    found = Counter()
    for verdict in on_short_decks(game_id, 200 * scale):
        found[verdict] += 1
        if found[True, True] >= 4 * scale and found.total() >= 12 * scale:
            break
    assert not found[True, False]
    assert found[True, True] >= max(4 * scale, 10 * found[False, True])


@pytest.mark.parametrize(
    "game_id", mostly_soak(GAME_IDS[:-2], "klondike-3", "spider-4", "tripeaks")
)
def test_late_in_whole_deals_it_agrees_with_brute_force(game_id, scale):
    random, found = Random(1), Counter()
    for deal in range(1, 15 * scale):
        session = played_out(game_id, deal)
        seen, ways = blanked(session.game, session.position, random, 2)
        found[verdicts(session.game, seen, ways, 300)] += 1
        if found[True, True] >= scale:
            break
    assert found[True, True]
    assert not found[True, False]


@pytest.mark.parametrize(
    "game_id",
    mostly_soak([*GAME_IDS, "la-belle-lucie"], "klondike-3", "golf"),
)
def test_no_point_of_a_winning_line_is_called_lost(game_id, scale):
    game = find_game(game_id)
    for deal in range(1, 30):
        search = Portfolio(game, game.deal(deal))
        for _ in zip(range(300 * scale), search.work(), strict=False):
            pass
        if search.verdict == "winnable":
            session = new_game(game_id, deal)
            for move in search.moves:
                if scale > 1 or session.cursor % 4 == 0:
                    assert not finished(lost_however(game, seen_position(session), 10 * scale))
                session.play(move)
            return
    pytest.fail("No deal was won.")


@pytest.mark.parametrize(
    ("owner", "name", "fault", "game_id"),
    [
        (face_up_search._BySets, "won", lambda self, key: self.model.won(key), "canfield"),
        (face_up_search._ByPiles, "won", lambda self, key: self.model.won(key), "yukon"),
        (unknown_cards, "_solved_as_lost", lambda *_: (yield) or True, "golf"),
        (Reach, "_showing", lambda _: [], "canfield"),
        (Reach, "_rises", lambda self, names: bool(names & self.due), "canfield"),
        (Reach, "_opens", lambda *_: None, "spider-1"),
    ],
)
def test_a_planted_fault_is_found(monkeypatch, owner, name, fault, game_id):
    monkeypatch.setattr(owner, name, fault)
    assert (True, False) in on_short_decks(game_id, 300)


@pytest.mark.parametrize("game_id", [*GAME_IDS, "la-belle-lucie"])
def test_an_ordinary_start_is_given_up_at_once(game_id):
    work = lost_however(find_game(game_id), seen_position(new_game(game_id, 3)))
    assert sum(1 for _ in work) < 10


def test_a_deadlock_among_seen_cards_holds_whatever_lies_elsewhere():
    piles = ["8S 8C 2H 7H", "?? KD", "?? ?? KC", "?? ?? ?? KS", "?? 5C", "?? 5D", "?? 5S"]
    board = "\n".join(f"t{n}: {pile}" for n, pile in enumerate(piles, 1)) + "\ns:" + " ??" * 33
    assert solve(from_board("klondike-1", board)).verdict == "lost"
    freed = board.replace("8C", "9C")
    assert solve(from_board("klondike-1", freed)).verdict == "unknown"


def test_the_proofs_apply_once_every_card_is_named():
    board = "t1: ?? KS\nt2: ?? KH\nf1: KC\nf2: KD\nf3: JH\nf4: JS"
    session = from_board("klondike-1", board)
    analysis = Analysis(session.game, session.start)
    for names in ("QS", "QH"), ("QH", "QS"):
        session = session.at(0)
        for source, space, name in zip(("t1", "t2"), ("t3", "t4"), names, strict=True):
            analysis.follow(session)
            assert finished(analysis.prover.decide(session.position, 5)) == "unknown"
            session.play(f"{source}-{space}")
            session.reveal(source, name)
        analysis.follow(session)
        assert finished(analysis.prover.decide(session.position, 5)) == "winnable"
        line = analysis.proofs.line(session.position)
        assert session.game.won(positions_along(session.game, session.position, line)[-1])
