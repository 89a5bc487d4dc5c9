"""Simple Simon: Spider's moves with one deck, all face up, and no stock."""

from ..messages import mark
from ..rules import Build, Game, Group, Lifts, Rows, RunFoundations, Spaces, Tableau

GAMES = [
    Game(
        id="simple-simon",
        name=mark("Simple Simon"),
        tagline=mark("Spider with one deck, and every card in view."),
        reminder=mark("Down in any suit. One-suit runs move; king to ace clears."),
        place=14,
        group=Group.LIKE_SPIDER,
        piles=(Tableau(10, Build(), Spaces.ANY_CARD, Lifts.SUIT_RUN), RunFoundations(4)),
        dealing=(Rows((7, 7, 7, 6, 5, 4, 3, 2, 1, 0)), Rows((1,) * 10)),
    )
]
