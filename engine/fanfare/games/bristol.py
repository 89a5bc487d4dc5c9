"""Bristol: eight fans, three reserves, and no rule that looks at a suit."""

from ..messages import mark
from ..rules import (
    FAN,
    Build,
    DealTo,
    Foundations,
    Game,
    Reserves,
    RestToStock,
    Role,
    Rows,
    Shows,
    Stock,
    Tableau,
    TuckKings,
)

GAMES = [
    Game(
        id="bristol",
        name=mark("Bristol"),
        tagline=mark("Suits never matter. Timing the stock does."),
        reminder=mark("Fans down, foundations up, any suit. Empty fans stay empty."),
        place=1,
        piles=(
            Tableau(8, Build(), noun=FAN),
            Reserves(3),
            Foundations(same_suit=False),
            Stock(shows=Shows.ALL),
        ),
        dealing=(Rows((3,) * 8), TuckKings(), Rows((1,) * 3, Role.RESERVE), RestToStock()),
        actions=(DealTo(Role.RESERVE),),
    )
]
