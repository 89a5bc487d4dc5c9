"""Cruel: the aces start at home, and redeals keep the cards in order."""

from ..rules.game import Game
from ..rules.parts import Build, Foundations, Tableau
from ..rules.shortcuts import FrozenFront, Ordering
from ..rules.stocks import Redeal

GAMES = [
    Game(
        id="cruel",
        name="Cruel",
        tagline="Redeal as often as you like. It never shuffles.",
        reminder="Piles down, foundations up, in suit. Redeals keep the order.",
        place=3,
        tableau=Tableau((4,) * 12, Build(same_suit=True)),
        foundations=Foundations(aces_start=True),
        stock=Redeal(4),
        shortcuts=(FrozenFront(),),
        orderings=(
            Ordering(card=5, block=5, suit_block=11, gap=0, buried=6, stages=0),
            Ordering(block=8, suit_block=2, stages=3),
            Ordering(card=7, low=1, block=20, gap=2, step=1, stages=4),
        ),
    )
]
