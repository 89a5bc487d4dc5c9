"""The solver and the table of proofs, given positions with cards that nobody knows."""

import pytest

from fanfare import GAMES, Session, new_game, solve
from fanfare.coach.analysis import Analysis
from fanfare.core.cards import TURNED
from fanfare.core.work import finished
from fanfare.play.seen import seen_position
from fanfare.rules.unknown import has_unknown
from fanfare.solver import Portfolio

HIDING = [
    game.id for game in GAMES.values() if has_unknown(game, seen_position(new_game(game.id, 1)))
]


@pytest.mark.parametrize("game_id", HIDING)
def test_a_start_with_unknown_cards_is_left_unknown(game_id):
    game, seen = GAMES[game_id], seen_position(new_game(game_id, 1))
    turned = (seen[0][:-1] + bytes([TURNED]), *seen[1:])
    for position in seen, turned:
        portfolio = Portfolio(game, position)
        finished(portfolio.work())
        assert (portfolio.verdict, portfolio.expanded) == ("unknown", 0)
    result = solve(Session(game, seen), seconds=0.01)
    assert (result.verdict, result.moves) == ("unknown", [])
    analysis = Analysis(game, seen)
    assert finished(analysis.prover.decide(turned, 0.01)) == "unknown"
    analysis.proofs.mark_lost(seen)
    assert (analysis.proofs.known(seen), analysis.proofs.known(turned)) == ("lost", "unknown")
