"""Forty Thieves: two decks, ten piles built in suit, and one pass through the stock."""

from ..core.cards import deck
from ..core.weights import Weights
from ..messages import mark
from ..rules import (
    Build,
    Draw,
    Foundations,
    Game,
    Group,
    Lifts,
    RestToStock,
    Rows,
    Spaces,
    Stock,
    Suits,
    Tableau,
    TurnOver,
    Waste,
)

_WEIGHTS = Weights(
    card=7,
    block=4,
    suit_block=7,
    gap=17,
    buried=2,
    suit_buried=8,
    rise=3,
    deep=-2,
    space=-48,
    reserve=44,
    waste_low=3,
    reversible=20,
    pile_novelty=7,
    burst=20,
    stages=4,
)
GAMES = [
    Game(
        id="forty-thieves",
        name=mark("Forty Thieves"),
        tagline=mark("Two decks, and only one pass through the stock."),
        reminder=mark("Piles down in suit. A space takes any card. No redeal."),
        place=22,
        group=Group.LIKE_KLONDIKE,
        other_names=mark("Napoleon at St Helena, Big Forty, 40 Thieves"),
        deck=deck(copies=2),
        piles=(
            Tableau(10, Build(Suits.SAME), Spaces.ANY_CARD, Lifts.BUILT_RUN, supermoves=True),
            Foundations(8),
            Waste(),
            Stock(),
        ),
        dealing=(Rows((4,) * 10), RestToStock()),
        actions=(Draw(1), TurnOver(limit=0)),
        weights=(_WEIGHTS,),
    )
]
