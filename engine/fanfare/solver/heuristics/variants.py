"""Chooses heuristic weights for a variant whose house rules make its base game's unsuitable.

The longer sets were tuned by the cross-entropy method, on deals above 1,000.
"""

from ...core.weights import Weights
from ...rules import Game, Redeal, Spaces, Suits
from .defaults import SPACES, default_weights

_FANS_TO_SUITS = Weights(
    card=28,
    low=-3,
    block=25,
    suit_block=29,
    gap=1,
    buried=18,
    suit_buried=14,
    top=6,
    deep=7,
    space=8,
    reserve=5,
    variety=7,
    step=4,
    reversible=76,
    pile_novelty=23,
    stages=0,
)
_CELLS_NO_SPACES = Weights(
    card=2,
    low=3,
    block=1,
    suit_block=11,
    gap=8,
    buried=9,
    suit_buried=4,
    top=3,
    deep=2,
    space=22,
    reserve=43,
    step=4,
    reversible=12,
    pile_novelty=12,
    shape_novelty=16,
    stages=0,
)
_FEW_CELLS = Weights(
    card=8,
    low=1,
    block=-2,
    suit_block=2,
    gap=12,
    buried=3,
    suit_buried=-4,
    space=-55,
    reserve=32,
    step=7,
    reversible=6,
    pile_novelty=10,
    shape_novelty=25,
    stages=3,
)
_FEW_REDEALS = Weights(
    card=30, block=5, suit_block=15, buried=3, suit_buried=8, space=20, pile_novelty=20, stages=0
)


def variant_weights(game: Game) -> tuple[Weights, ...]:
    """None for a base game, and for a variant that does well with its base game's."""
    build, base = game.tableau.build, game.base
    if not game.variant_of or not build or build.up_too or game.layout.has_waste:
        return ()
    redeal = game.part(Redeal)
    if redeal and type(redeal) is Redeal:
        return _ordered_redeals(game, redeal)
    if game.layout.cells and game.tableau.spaces is Spaces.NOTHING:
        return _CELLS_NO_SPACES, default_weights(game)[0]._replace(node_budget=8000)
    if 0 < len(game.layout.cells) < 4 and build.suits is not Suits.SAME:
        return (_FEW_CELLS,)
    if redeal or not base.weights or not game.foundations.same_suit:
        return ()
    if build.suits is Suits.SAME and not game.stock:
        return (Weights(stages=0),)
    if build == base.tableau.build and game.piles == base.piles:
        return ()
    return _FANS_TO_SUITS, _FANS_TO_SUITS._replace(pile_novelty=150, stages=6, delay=32)


def _ordered_redeals(game: Game, redeal: Redeal) -> tuple[Weights, ...]:
    """The order of each suit is what counts only while redeals are the main way to free a card."""
    if game.tableau.spaces is Spaces.ANY_CARD:
        return (SPACES._replace(stages=0, by_piles=True),)
    if redeal.limit is not None:
        return _FEW_REDEALS._replace(by_piles=True), *(
            each._replace(node_budget=20_000) for each in game.weights[1:2]
        )
    return (*game.weights, _FEW_REDEALS._replace(by_piles=True, node_budget=10_000))
