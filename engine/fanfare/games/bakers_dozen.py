"""Baker's Dozen: thirteen open piles that build in any suit."""

from ..messages import mark
from ..rules import Build, Foundations, Game, Rows, Tableau, TuckKings

GAMES = [
    Game(
        id="bakers-dozen",
        name=mark("Baker's Dozen"),
        tagline=mark("Thirteen open piles, and any suit will do to build on."),
        reminder=mark("Piles down in any suit, foundations up in suit. No refills."),
        place=5,
        piles=(Tableau(13, Build()), Foundations()),
        dealing=(Rows((4,) * 13), TuckKings()),
    )
]
