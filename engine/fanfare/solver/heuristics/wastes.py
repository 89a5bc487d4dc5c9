"""Heuristic weights for the games with a waste whose house rules change what matters.

Each set was tuned on deals above 100.
"""

from ...core.weights import Weights
from ...rules import Draw, Game, Spaces
from ...rules.talon import is_endless

_FEW_PASSES = Weights(
    card=4, hidden=7, buried=0, space=-2, reserve=8, gap=0, redeal=90, stages=2, pile_novelty=4
)
_FEW_SPACES = Weights(
    card=9,
    block=16,
    suit_block=17,
    gap=24,
    buried=10,
    suit_buried=31,
    rise=7,
    deep=8,
    top=-3,
    space=-14,
    reserve=30,
    waste_low=3,
    reversible=28,
    pile_novelty=2,
    burst=20,
    stages=4,
)


def waste_weights(game: Game) -> tuple[Weights, ...]:
    """None, if the game's own will do."""
    if not game.part(Draw) or not game.tableau.build:
        return ()
    if game.two_decks:
        return () if game.tableau.spaces is Spaces.ANY_CARD else (_FEW_SPACES,)
    return () if is_endless(game) else (_FEW_PASSES,)
