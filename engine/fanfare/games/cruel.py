"""Cruel: the aces start at home, and redeals keep the cards in order."""

from ..messages import mark
from ..rules import AcesHome, Build, Foundations, Game, Redeal, Rows, Suits, Tableau

GAMES = [
    Game(
        id="cruel",
        name=mark("Cruel"),
        tagline=mark("Redeal as often as you like. It never shuffles."),
        reminder=mark("Piles down, foundations up, in suit. Redeals keep the order."),
        place=3,
        piles=(Tableau(12, Build(Suits.SAME)), Foundations()),
        dealing=(AcesHome(), Rows((4,) * 12)),
        actions=(Redeal(4),),
    )
]
