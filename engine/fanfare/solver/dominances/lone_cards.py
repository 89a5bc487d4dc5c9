"""Never build with the last card of a pile, where a space takes nothing.

The move uncovers nothing and uses up a place. Leave the card where it is, and build on it there
whatever the line builds on it: it has as much room as anywhere, and leaves when it would have left.
In

    game: bakers-dozen
    t1: QH
    t2: KS
    t3: KH JH

the QH is never tried on the KS. The JH can be built on it where it is.

It needs single cards, spaces that stay empty, and no deal or redeal onto the tableau, which would
tell the two places apart. A redeal that shuffles doesn't.
"""

from ...rules import (
    DealTo,
    Foundations,
    Game,
    Ranking,
    Reserves,
    Role,
    ShuffledRedeal,
    Stock,
    Tableau,
)
from ...rules.patterns import ANY, Like, made_of


def holds(game: Game) -> bool:
    return game.tableau.build is not None and made_of(
        game,
        Like(Tableau, build=ANY, limit=ANY),
        Like(Foundations, same_suit=ANY, give_back=ANY),
        Like(Reserves),
        Like(Stock, shows=ANY),
        Like(DealTo, role=(Role.RESERVE,)),
        Like(ShuffledRedeal, size=ANY, limit=ANY),
        Like(Ranking, wraps=ANY),
    )
