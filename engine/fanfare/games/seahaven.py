"""Seahaven Towers: ten open piles built in suit, and four cells, of which two start full."""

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
        id="seahaven",
        name=mark("Seahaven Towers"),
        tagline=mark("Ten short piles, four cells, and little room for error."),
        reminder=mark("Piles down in suit. Four cells. Only a king fills a space."),
        place=12,
        group=Group.LIKE_FREECELL,
        other_names=mark("Sea Towers"),
        piles=(
            Tableau(10, Build(Suits.SAME), Spaces.KINGS, Lifts.BUILT_RUN, supermoves=True),
            Cells(4),
            Foundations(),
        ),
        dealing=(Rows((5,) * 10), Rows((1, 1, 0, 0), Role.CELL)),
    )
]
