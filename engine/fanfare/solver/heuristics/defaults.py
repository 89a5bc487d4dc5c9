"""The weights for a game that gives none, chosen by what its rules make hard."""

from ...core.weights import Weights
from ...rules import Game
from ...rules.relations import relations

_NO_BLOCKS = Weights(card=0, block=0, suit_block=0, buried=0)
_RUNS = (
    _NO_BLOCKS._replace(
        gap=30, mixed=66, rise=-5, space=-60, hidden=3, pile_novelty=15, shape_novelty=19
    ),
)
_GROUP_RUNS = (
    _NO_BLOCKS._replace(
        card=10, suit_block=10, gap=10, hidden=10, space=-10, stages=0, pile_novelty=10
    ),
)
_GROUPS = (
    Weights(
        card=9,
        block=3,
        suit_block=1,
        buried=1,
        suit_buried=5,
        gap=17,
        hidden=34,
        space=-11,
        pile_novelty=19,
        stages=0,
        reversible=40,
    ),
)
_OPEN = Weights(
    card=11, block=0, suit_block=7, gap=13, buried=0, space=-26, reserve=19, step=7, pile_novelty=10
)
_CELLS = (_OPEN._replace(stages=0), _OPEN)
_OTHER = (Weights(), Weights(hidden=20, space=-10, stages=0))


def default_weights(game: Game) -> tuple[Weights, ...]:
    facts = relations(game)
    if facts.scores_by_runs:
        return _GROUP_RUNS if facts.groups_move else _RUNS
    if facts.groups_move:
        return _GROUPS
    if game.layout.cells or facts.spaces_take_any:
        return _CELLS
    return _OTHER
