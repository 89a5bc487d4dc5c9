"""Baker's Game: FreeCell's deals and cells, built in suit."""

from ..messages import mark
from ..rules import Build, Cells, Foundations, Game, Group, Lifts, Rows, Spaces, Suits, Tableau

GAMES = [
    Game(
        id="bakers-game",
        name=mark("Baker’s Game"),
        tagline=mark("FreeCell’s stricter parent: piles build in suit."),
        reminder=mark("Piles down in suit. A cell or a space takes any card."),
        place=10,
        group=Group.LIKE_FREECELL,
        piles=(
            Tableau(8, Build(Suits.SAME), Spaces.ANY_CARD, Lifts.BUILT_RUN, supermoves=True),
            Cells(4),
            Foundations(),
        ),
        dealing=(Rows((7,) * 4 + (6,) * 4),),
    )
]
