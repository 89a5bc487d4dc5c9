"""Strategy: place the whole deck first, then see whether it comes back out."""

from ..core.weights import Weights
from ..messages import mark
from ..rules import Foundations, Game, RestToStock, Shows, Stock, Tableau

GAMES = [
    Game(
        id="strategy",
        name=mark("Strategy"),
        tagline=mark("Place every card first. Then find out if you planned well."),
        reminder=mark("Place each card on any pile. Then foundations up, any suit."),
        place=6,
        piles=(
            Tableau(8, build=None, takes_stock=True),
            Foundations(same_suit=False, wait_for_stock=True),
            Stock(shows=Shows.TOP),
        ),
        dealing=(RestToStock(),),
        weights=(Weights(card=0, gap=0, space=-3, stages=0),),
    )
]
