"""Baker's Dozen: thirteen open piles that build in any suit."""

from ..core.weights import Weights
from ..messages import mark
from ..rules import Build, Foundations, Game, Group, Rows, Tableau, TuckKings

_SINGLE_MOVES = Weights(
    card=31,
    low=2,
    block=13,
    suit_block=0,
    gap=0,
    buried=7,
    suit_buried=9,
    top=5,
    variety=30,
    blocked=7,
    space=60,
    step=13,
    reversible=400,
    pile_novelty=80,
    deep=12,
    stages=10,
)
_MACRO_MOVES = Weights(
    card=42,
    low=1,
    block=-17,
    suit_block=-23,
    gap=-12,
    buried=4,
    suit_buried=22,
    top=10,
    variety=15,
    space=19,
    step=11,
    pile_novelty=40,
    deep=-2,
    reserve=24,
    stages=0,
    macro_moves=True,
    node_budget=5000,
)
GAMES = [
    Game(
        id="bakers-dozen",
        name=mark("Baker’s Dozen"),
        tagline=mark("Thirteen open piles, and any suit will do to build on."),
        reminder=mark("Piles down in any suit, foundations up in suit. No refills."),
        place=5,
        group=Group.FANS,
        piles=(Tableau(13, Build()), Foundations()),
        dealing=(Rows((4,) * 13), TuckKings()),
        weights=(_SINGLE_MOVES, _MACRO_MOVES),
    )
]
