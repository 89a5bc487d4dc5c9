"""Bristol: eight fans, three reserves, and no rule that looks at a suit."""

from ..rules.game import Game
from ..rules.parts import Build, Foundations, Tableau
from ..rules.shortcuts import Ordering, PileOrderFree, SafeHome, SuitBlind
from ..rules.stocks import ToReserves

GAMES = [
    Game(
        id="bristol",
        name="Bristol",
        tagline="Suits never matter. Timing the stock does.",
        reminder="Fans down, foundations up, any suit. Empty fans stay empty.",
        place=1,
        tableau=Tableau((3,) * 8, Build(), noun="fan", tuck_kings=True),
        foundations=Foundations(same_suit=False),
        stock=ToReserves(3),
        shortcuts=(SafeHome(within=1), PileOrderFree(), SuitBlind()),
        orderings=(
            Ordering(suit_block=14, gap=6, buried=1, space=7, stages=0),
            Ordering(gap=0, reserve=3, step=2, stages=0),
            Ordering(low=2, block=23, suit_block=17, gap=0, buried=1, reserve=3, step=1, stages=0),
        ),
    )
]
