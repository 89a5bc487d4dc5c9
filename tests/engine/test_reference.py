"""The engine against values that other programs computed from the rules."""

import pytest

from fanfare import GAMES, from_board, new_game, solve
from support.engine import TESTS, can_win, reference, wins

DEALS, PLAYOUTS = (reference(n) | reference(f"catalogue-{n}") for n in ("deals", "playouts"))


def perft(game, position, depth):
    moves = list(game.moves(position))
    if depth == 1:
        return len(moves)
    return sum(perft(game, game.apply(position, move), depth - 1) for move in moves)


@pytest.mark.parametrize("game", DEALS)
def test_deals_and_move_counts(game, scale):
    for case in DEALS[game]:
        session = new_game(game, case["deal"])
        assert session.board().splitlines() == case["board"]
        for depth, count in enumerate(case.get("perft", []), 1):
            if count < 3000 or scale > 1:
                assert perft(session.game, session.position, depth) == count


@pytest.mark.parametrize("game", PLAYOUTS)
def test_recorded_games_move_by_move(game):
    for case in PLAYOUTS[game]:
        session = new_game(game, case["deal"])
        for move, choices in zip(case["moves"].split(), case["choices"].split(), strict=True):
            assert len(session.legal_moves()) == int(choices)
            session.play(move)
        assert session.board().splitlines() == case["end"]
        assert from_board(game, session.board()).position == session.position


def test_positions_have_their_moves_and_verdicts():
    for case in reference("positions"):
        session = from_board(case["game"], case["board"])
        assert sorted(map(str, session.legal_moves())) == sorted(case["moves"].split())
        if "verdict" in case:
            result = solve(session, 60)
            assert result.verdict == case["verdict"], case
            assert wins(session, result.moves) == (result.verdict == "winnable")


def test_winnable_ripple_fan_deals_are_exactly_the_listed_ones(scale):
    listed = set(map(int, (TESTS / "data/ripple-fan-winnable.txt").read_text().split()))
    for deal in range(1, 10_000 * scale + 1):
        verdict = solve(new_game("ripple-fan", deal), 60).verdict
        assert verdict == ("winnable" if deal in listed else "lost"), deal


MISJUDGED = {"simple-simon": (6, 53)}
"""Deals that the reference calls winnable, though no card can go up and few can move."""


@pytest.mark.parametrize(("game_id", "deals"), MISJUDGED.items())
def test_the_deals_that_the_reference_misjudges_are_lost_by_the_rules_alone(game_id, deals):
    game = GAMES[game_id]
    assert [can_win(game, game.deal(deal), 10) for deal in deals] == [False] * len(deals)


@pytest.mark.parametrize("game", reference("verdicts"))
def test_no_verdict_contradicts_the_reference(game, scale):
    known, decided = reference("verdicts")[game], 0
    winnable = [deal for deal in known["winnable"] if deal not in MISJUDGED.get(game, ())]
    for truth, deals in (("winnable", winnable), ("lost", known["lost"])):
        for deal in deals[: 6 * scale]:
            session = new_game(game, deal)
            result = solve(session, 0.2 * min(scale, 3))
            assert result.verdict in (truth, "unknown"), deal
            assert wins(session, result.moves) == (result.verdict == "winnable")
            decided += result.verdict == truth
    assert decided
