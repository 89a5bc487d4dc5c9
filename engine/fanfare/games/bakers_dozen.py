"""Baker's Dozen: thirteen open piles that build in any suit."""

from ..rules.game import Game
from ..rules.parts import Build, Tableau
from ..rules.shortcuts import Deadlock, Ordering, PileOrderFree, SafeHome

GAMES = [
    Game(
        id="bakers-dozen",
        name="Baker's Dozen",
        tagline="Thirteen open piles, and any suit will do to build on.",
        reminder="Piles down in any suit, foundations up in suit. No refills.",
        place=5,
        tableau=Tableau((4,) * 13, Build(), tuck_kings=True),
        shortcuts=(SafeHome(within=2), PileOrderFree(), Deadlock()),
        orderings=(
            Ordering(
                card=14, low=1, block=17, suit_block=4, gap=0, buried=1, space=11, step=6, stages=2
            ),
            Ordering(card=8, block=17, suit_block=4, gap=0, space=4, step=4, stages=0),
            Ordering(card=7, low=1, block=8, suit_block=35, gap=1, buried=3, space=20, stages=0),
        ),
    )
]
