"""Chooses heuristic weights for a game that gives none, by what its rules make hard.

Each set was tuned by the cross-entropy method on a typical game, on deals above 100.
"""

from ...core.weights import Weights
from ...rules import Game, ShuffledRedeal
from ...rules.relations import relations

_NOTHING = Weights(card=0, block=0, suit_block=0, gap=0, buried=0, space=0)

_WHOLE_RUNS = _NOTHING._replace(
    gap=30, mixed=66, rise=-5, space=-60, hidden=3, pile_novelty=15, shape_novelty=19
)
_WHOLE_RUNS_BY_GROUPS = _NOTHING._replace(
    card=10, suit_block=10, gap=10, hidden=10, space=-10, pile_novelty=10, stages=0
)
_GROUPS = Weights(
    card=9,
    block=3,
    suit_block=1,
    buried=1,
    suit_buried=5,
    gap=17,
    hidden=34,
    space=-11,
    reversible=40,
    pile_novelty=19,
    shape_novelty=30,
)
_CELLS = _NOTHING._replace(
    card=11, suit_block=7, gap=13, space=-26, reserve=19, step=7, pile_novelty=10
)
SPACES = _CELLS._replace(
    card=15, block=2, suit_block=9, gap=10, buried=3, deep=-2, reversible=6, pile_novelty=13
)
_SHUFFLES = Weights(card=30, reserve=400, stages=0)


def default_weights(game: Game) -> tuple[Weights, ...]:
    facts = relations(game)
    if game.part(ShuffledRedeal):
        return (_SHUFFLES,)
    if facts.scores_by_runs:
        if facts.groups_move:
            return (_WHOLE_RUNS_BY_GROUPS,)
        return _WHOLE_RUNS, _WHOLE_RUNS._replace(shape_novelty=60, delay=96)
    if facts.groups_move:
        return _GROUPS, _GROUPS._replace(shape_novelty=100, pile_novelty=5, delay=32)
    if game.layout.cells:
        return _CELLS._replace(stages=0, pile_novelty=4), _CELLS._replace(
            delay=32, node_budget=8000
        )
    if facts.spaces_take_any and not game.hides_cards:
        return SPACES._replace(stages=0), SPACES._replace(node_budget=8000)
    return Weights(), Weights(hidden=20, space=-10, stages=0)
