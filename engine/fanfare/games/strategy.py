"""Strategy: place the whole deck first, then see whether it comes back out."""

from ..rules.game import Game
from ..rules.parts import Foundations, Tableau
from ..rules.shortcuts import LooseStock, Ordering, PileOrderFree, SafeHome, SuitBlind
from ..rules.stocks import OneByOne

GAMES = [
    Game(
        id="strategy",
        name="Strategy",
        tagline="Place every card first. Then find out if you planned well.",
        reminder="Place each card on any pile. Then foundations up, any suit.",
        place=6,
        tableau=Tableau((0,) * 8, build=None),
        foundations=Foundations(same_suit=False),
        stock=OneByOne(),
        shortcuts=(SafeHome(within=1), PileOrderFree(), SuitBlind(), LooseStock()),
        orderings=(Ordering(card=0, gap=0, space=-3, stages=0),),
    )
]
