"""Scorpion: Yukon's moves, built in suit, until four whole runs leave."""

from ..messages import mark
from ..rules import (
    Build,
    DealTo,
    Game,
    Group,
    Lifts,
    RestToStock,
    Role,
    Rows,
    RunFoundations,
    Spaces,
    Stock,
    Suits,
    Tableau,
    TurnDown,
)

GAMES = [
    Game(
        id="scorpion",
        name=mark("Scorpion"),
        tagline=mark("Untangle four suits. Three cards wait in the tail."),
        reminder=mark("Down in suit. Any face-up card moves; king to ace clears."),
        place=16,
        group=Group.LIKE_SPIDER,
        other_names=mark("Scorpion Solitaire"),
        piles=(
            Tableau(7, Build(Suits.SAME), Spaces.KINGS, Lifts.ANY_FACE_UP),
            RunFoundations(4),
            Stock(),
        ),
        dealing=(Rows((7,) * 7), TurnDown(showing=4, first=4), RestToStock()),
        actions=(DealTo(Role.TABLEAU),),
    )
]
