"""The search that plays out only the moves that can't be undone. It may miss a win."""

from collections import Counter
from random import Random

import pytest

from fanfare import GAMES, new_game, solve
from fanfare.solver import Portfolio, portfolio
from fanfare.solver.families.fans.macro_moves import MacroModel
from fanfare.solver.heuristics import weights_for
from fanfare.solver.models import model_for
from fanfare.solver.search import Search
from fanfare.solver.solutions import moves_along, positions_along
from support.engine import finished, reference, short_deck, wander, wins

GAME = GAMES["bakers-dozen"]
[MACROS] = [weights for weights in weights_for(GAME) if weights.macro_moves]


def test_every_step_is_made_of_legal_moves(scale):
    random, seen = Random(1), Counter()
    for _ in range(60 * scale):
        played = wander(GAME.id, random, random.randint(0, 60)).position
        for position in played, short_deck(GAME, random, 16):
            model = model_for(GAME, position, MACROS)
            search = Search(model)
            search.advance(300)
            # Every position that has a child was reached by steps that could be played.
            ends = random.choices(search.parents, k=3)
            for path in filter(None, [search.path, *map(search._path_to, ends)]):
                moves = finished(moves_along(model, position, path))
                line = positions_along(GAME, position, moves)
                assert len(line) == len(moves) + 1, position
                assert GAME.won(line[-1]) or path is not search.path, position
                seen[path is search.path] += bool(moves)
    assert min(seen[True], seen[False]) > 15, seen


def test_an_exhausted_search_is_not_a_loss(monkeypatch):
    monkeypatch.setattr(portfolio, "weights_for", lambda _game: (MACROS,))
    monkeypatch.setattr(MacroModel, "children", lambda *_: [])
    tried = Portfolio(GAME, GAME.deal(2))
    finished(tried.work())
    assert tried.verdict == "unknown"


@pytest.mark.parametrize("game_id", sorted(set(GAMES) - {GAME.id}))
def test_other_games_keep_their_own_model(game_id):
    game = GAMES[game_id]
    assert model_for(game, game.deal(1), MACROS).complete


@pytest.mark.parametrize(("index", "verdict"), [(74, "lost"), (84, "winnable")])
def test_games_in_progress_with_endless_shuffles_are_soon_decided(index, verdict):
    case = reference("midgames")[GAME.id][index]
    session = new_game(GAME.id, case["deal"])
    for move in case["moves"].split():
        session.play(move)
    result = solve(session, 120)
    assert (result.verdict, wins(session, result.moves)) == (verdict, verdict == "winnable")
    assert result.expanded < 5000
