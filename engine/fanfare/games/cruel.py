"""Cruel: the aces start at home, and redeals keep the cards in order."""

from ..core.weights import Weights
from ..messages import mark
from ..rules import AcesHome, Build, Foundations, Game, Group, Redeal, Rows, Suits, Tableau

REDEAL_WEIGHTS = (
    Weights(card=5, block=5, suit_block=11, gap=0, buried=6, stages=0, node_budget=2000),
    Weights(block=8, suit_block=2, stages=3, shape_novelty=40),
    Weights(
        card=7,
        low=1,
        block=20,
        gap=2,
        step=1,
        stages=4,
        shape_novelty=10,
        delay=200,
        node_budget=30_000,
    ),
)
GAMES = [
    Game(
        id="cruel",
        name=mark("Cruel"),
        tagline=mark("Redeal as often as you like. It never shuffles."),
        reminder=mark("Piles down, foundations up, in suit. Redeals keep the order."),
        place=3,
        group=Group.FANS,
        piles=(Tableau(12, Build(Suits.SAME)), Foundations()),
        dealing=(AcesHome(), Rows((4,) * 12)),
        actions=(Redeal(4),),
        weights=REDEAL_WEIGHTS,
    )
]
