"""Beleaguered Castle: eight open piles built in any suit, with no cells."""

from ..messages import mark
from ..rules import AcesHome, Build, Foundations, Game, Group, Lifts, Rows, Spaces, Tableau

GAMES = [
    Game(
        id="beleaguered-castle",
        name=mark("Beleaguered Castle"),
        tagline=mark("No cells at all. Everything hangs on emptying a pile."),
        reminder=mark("Piles down in any suit. A space takes any card."),
        place=13,
        group=Group.LIKE_FREECELL,
        other_names=mark("Laying Siege, Sham Battle"),
        piles=(
            Tableau(8, Build(), Spaces.ANY_CARD, Lifts.BUILT_RUN, supermoves=True),
            Foundations(),
        ),
        dealing=(AcesHome(), Rows((6,) * 8)),
    )
]
