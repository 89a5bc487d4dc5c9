"""Par is a real win, is the same whoever asks, and is much shorter than the solver's first."""

from statistics import mean

import pytest

from fanfare import GAMES, Coach, from_board, new_game, solve
from fanfare.coach import par
from fanfare.core.work import finished
from fanfare.games import find_game
from fanfare.library.banks import bank, stored_solution
from fanfare.solver.short_wins import covers, short_win

VARIANTS = ["freecell.cells-2", "freecell.spaces-kings", "klondike-3.spaces-any"]


def played(session, moves):
    session = session.copy()
    for move in moves:
        session.play(move)
    return session


@pytest.mark.parametrize("game_id", [*(g.id for g in GAMES.values() if covers(g)), *VARIANTS])
def test_what_the_beam_finds_is_a_win_from_any_point_of_a_game(game_id, scale):
    game, found = find_game(game_id), 0
    for deal in bank(game.base)["easy"][: 2 * scale]:
        session = new_game(game_id, deal)
        line = solve(session, seconds=5).moves
        for start in (session, played(session, line[: len(line) // 2])):
            moves = finished(short_win(game, start.position, 10))
            assert played(start, moves).won == bool(moves)
            found += bool(moves)
    assert found


@pytest.mark.parametrize("game_id", ["klondike-3.redeals-2", "canfield", "bristol", "spider-1"])
def test_the_beam_is_not_used_for_rules_that_it_does_not_know(game_id):
    assert not covers(find_game(game_id))


@pytest.mark.parametrize(
    ("game_id", "deals", "most"),
    [("freecell", (1, 2), 80), ("klondike-1", (2, 3), 125), ("klondike-3", (1, 3), 112)],
)
def test_par_is_short(game_id, deals, most):
    sessions = [new_game(game_id, deal) for deal in deals]
    pars = [Coach(session).par() for session in sessions]
    assert all(played(*each).won for each in zip(sessions, pars, strict=True))
    assert mean(sum(str(move) != "redeal" for move in moves) for moves in pars) <= most


def test_where_the_beam_fails_par_still_improves_on_the_solver(monkeypatch):
    monkeypatch.setattr(par, "_WIDTH_WITH_STOCK", 1)
    session = new_game("klondike-3", 2)
    assert not finished(short_win(session.game, session.start, 1))
    moves = Coach(session).par()
    assert played(session, moves).won
    assert len(moves) < len(solve(session, seconds=60).moves)


def test_par_is_from_the_start_whatever_has_been_played():
    session = new_game("bristol", 1)
    assert Coach(played(session, ["deal"])).par() == Coach(session).par() != []


def test_a_stored_solution_serves_where_the_searches_fail(monkeypatch):
    game = GAMES["bristol"]
    deal = next(each for each in bank(game)["hard"] if stored_solution(game, each))
    monkeypatch.setattr(par, "_FIRST_WIN", 0)
    monkeypatch.setattr(par, "_SHORTER_WIN", 0)
    session = new_game("bristol", deal)
    assert played(session, Coach(session).par()).won


def test_a_lost_deal_and_one_with_unknown_cards_have_no_par():
    assert Coach(new_game("ripple-fan", 1)).par() == []
    piles = enumerate(["KD", "9S", "8H", "AC", "4D", "QS", "2H"])
    board = "".join(f"t{i + 1}: {'?? ' * i}{top}\n" for i, top in piles)
    assert Coach(from_board("klondike-3", board)).par() == []
