"""Bristol: eight fans, three reserves, and no rule that looks at a suit."""

from ..core.weights import Weights
from ..messages import mark
from ..rules import (
    FAN,
    Build,
    DealTo,
    Foundations,
    Game,
    Group,
    NamedVariant,
    Reserves,
    RestToStock,
    Role,
    Rows,
    Shows,
    Stock,
    Tableau,
    TuckKings,
)

_WEIGHTS = Weights(card=18, block=24, suit_block=0, gap=3, buried=3, suit_buried=12, reserve=6)
_TRADITIONAL = NamedVariant(
    "stock-hidden",
    mark("Traditional Bristol"),
    mark("With the stock face down, as it is traditionally played."),
)

GAMES = [
    Game(
        id="bristol",
        name=mark("Bristol"),
        tagline=mark("Suits never matter. Timing the stock does."),
        reminder=mark("Fans down, foundations up, any suit. Empty fans stay empty."),
        place=1,
        group=Group.FEATURED,
        named_variants=(_TRADITIONAL,),
        piles=(
            Tableau(8, Build(), noun=FAN),
            Reserves(3),
            Foundations(same_suit=False),
            Stock(shows=Shows.ALL),
        ),
        dealing=(Rows((3,) * 8), TuckKings(), Rows((1,) * 3, Role.RESERVE), RestToStock()),
        actions=(DealTo(Role.RESERVE),),
        weights=(
            _WEIGHTS._replace(top=3, variety=10, reversible=150, pile_novelty=100, stages=0),
            _WEIGHTS._replace(gap=6, reversible=50, pile_novelty=100, stages=4, delay=2000),
        ),
    )
]
