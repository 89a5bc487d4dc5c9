"""Shamrocks: fans of three that build both ways."""

from ..rules.game import Game
from ..rules.parts import Build, Tableau
from ..rules.shortcuts import Deadlock, Ordering, PileOrderFree

GAMES = [
    Game(
        id="shamrocks",
        name="Shamrocks",
        tagline="Build up or down, but three cards fill a fan.",
        reminder="Fans up or down, any suit, three at most. Foundations in suit.",
        place=4,
        tableau=Tableau(
            (3,) * 17 + (1,), Build(up_too=True), noun="fan", tuck_kings=True, limit=3, dealt_last=1
        ),
        shortcuts=(PileOrderFree(), Deadlock()),
        orderings=(
            Ordering(suit_block=31, gap=0, space=70, step=1),
            Ordering(block=7, suit_block=25, gap=0, space=70, step=2),
            Ordering(space=50),
        ),
    )
]
