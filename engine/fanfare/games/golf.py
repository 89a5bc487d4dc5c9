"""Golf: clear seven piles onto one foundation, a rank up or down at a time."""

from ..core.weights import Weights
from ..messages import mark
from ..rules import (
    DealTo,
    Game,
    Group,
    NamedVariant,
    RestToStock,
    Role,
    Rows,
    Stock,
    Tableau,
    TableauCleared,
    UpOrDownFoundation,
)

_WRAPPING = NamedVariant(
    "wrap-yes",
    mark("Golf with wrapping"),
    mark("King and ace are neighbours, so runs go further."),
    mark("Relaxed Golf, Putt Putt"),
)

GAMES = [
    Game(
        id="golf",
        name=mark("Golf"),
        tagline=mark("Seven open piles to clear before the stock runs out."),
        reminder=mark("Play one rank up or down, in any suit. King and ace don’t meet."),
        place=19,
        group=Group.CLEARING,
        other_names=mark("Golf Solitaire, One Foundation"),
        named_variants=(_WRAPPING,),
        piles=(Tableau(7, build=None), UpOrDownFoundation(), Stock()),
        dealing=(Rows((5,) * 7), Rows((1,), Role.FOUNDATION), RestToStock()),
        actions=(DealTo(Role.FOUNDATION),),
        goal=TableauCleared(),
        weights=(Weights(card=20, space=10, reserve=-20),),
    )
]
