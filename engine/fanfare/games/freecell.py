"""FreeCell: eight open piles and four cells. Each deal number is Microsoft's."""

from ..messages import mark
from ..rules import (
    Build,
    Cells,
    Foundations,
    Game,
    Group,
    Lifts,
    NamedVariant,
    Rows,
    Spaces,
    Suits,
    Tableau,
)

_TWO_CELLS = NamedVariant(
    "cells-2",
    mark("Two-cell FreeCell"),
    mark("Half the cells, and far less room for error."),
)

GAMES = [
    Game(
        id="freecell",
        name=mark("FreeCell"),
        tagline=mark("Four cells to spare, and almost every deal can be won."),
        reminder=mark("Piles down, red on black. A cell or a space takes any card."),
        place=8,
        group=Group.CLASSICS,
        other_names=mark("Free Cell"),
        named_variants=(_TWO_CELLS,),
        piles=(
            Tableau(
                8, Build(Suits.ALTERNATE_COLOURS), Spaces.ANY_CARD, Lifts.BUILT_RUN, supermoves=True
            ),
            Cells(4),
            Foundations(),
        ),
        dealing=(Rows((7,) * 4 + (6,) * 4),),
    )
]
