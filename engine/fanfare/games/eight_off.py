"""Eight Off: eight open piles built in suit, and eight cells, of which four start full."""

from ..messages import mark
from ..rules import (
    Build,
    Cells,
    Foundations,
    Game,
    Group,
    Lifts,
    Role,
    Rows,
    Spaces,
    Suits,
    Tableau,
)

GAMES = [
    Game(
        id="eight-off",
        name=mark("Eight Off"),
        tagline=mark("Eight cells to spare, but only a king fills a space."),
        reminder=mark("Piles down in suit. Eight cells. Only a king fills a space."),
        place=11,
        group=Group.LIKE_FREECELL,
        other_names=mark("8 Off"),
        piles=(
            Tableau(8, Build(Suits.SAME), Spaces.KINGS, Lifts.BUILT_RUN, supermoves=True),
            Cells(8),
            Foundations(),
        ),
        dealing=(Rows((6,) * 8), Rows((1,) * 4 + (0,) * 4, Role.CELL)),
    )
]
