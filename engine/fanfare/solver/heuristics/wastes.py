"""Heuristic weights for the games with a waste whose house rules change what matters.

Each set was tuned on deals above 100.
"""

from ...core.weights import Weights
from ...rules import Draw, Game
from ...rules.talon import is_endless

_FEW_PASSES = Weights(
    card=4, hidden=7, buried=0, space=-2, reserve=8, gap=0, redeal=90, stages=2, pile_novelty=4
)


def waste_weights(game: Game) -> tuple[Weights, ...]:
    """None, if the game's own will do."""
    if game.part(Draw) and game.one_deck and game.tableau.build and not is_endless(game):
        return (_FEW_PASSES,)
    return ()
