"""Yukon: Klondike with no stock, where any face-up card moves with all that is on it."""

from ..messages import mark
from ..rules import Build, Foundations, Game, Group, Lifts, Rows, Spaces, Suits, Tableau, TurnDown

GAMES = [
    Game(
        id="yukon",
        name=mark("Yukon"),
        tagline=mark("No stock. Any face-up card moves, with all that lies on it."),
        reminder=mark("Down, red on black. Any face-up card can move."),
        place=15,
        group=Group.LIKE_KLONDIKE,
        piles=(
            Tableau(7, Build(Suits.ALTERNATE_COLOURS), Spaces.KINGS, Lifts.ANY_FACE_UP),
            Foundations(),
        ),
        dealing=(
            Rows((0, 1, 2, 3, 4, 5, 6)),
            Rows((0,) + (4,) * 6),
            Rows((1,) * 7),
            TurnDown(showing=5),
        ),
    )
]
