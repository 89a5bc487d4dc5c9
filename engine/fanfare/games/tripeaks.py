"""TriPeaks: Golf's moves on three overlapping peaks, whose cards turn up as they come free."""

from ..core.weights import Weights
from ..messages import mark
from ..rules import (
    DealTo,
    Game,
    Group,
    OverlappingTableau,
    Ranking,
    RestToStock,
    Role,
    Rows,
    Stock,
    TableauCleared,
    TurnDown,
    UpOrDownFoundation,
)

PEAKS = tuple((first, first + 1) for first in (3, 5, 7, 9, 10, 12, 13, 15, 16, *range(18, 27)))
"""For each place in the rows of 3, 6 and 9, the two that overlap it."""
GAMES = [
    Game(
        id="tripeaks",
        name=mark("TriPeaks"),
        tagline=mark("Three peaks to clear, in quick runs up and down."),
        reminder=mark("Play one rank up or down, in any suit. King and ace are neighbours."),
        place=18,
        group=Group.CLEARING,
        other_names=mark("Tri Peaks, Three Peaks, Tri Towers, Triple Peaks"),
        piles=(OverlappingTableau(28, covered_by=PEAKS), UpOrDownFoundation(), Stock()),
        dealing=(
            Rows((1,) * 28),
            TurnDown(showing=0, first=18),
            Rows((1,), Role.FOUNDATION),
            RestToStock(),
        ),
        actions=(DealTo(Role.FOUNDATION),),
        ranking=Ranking(wraps=True),
        goal=TableauCleared(),
        weights=(Weights(card=20, space=0, reserve=-20),),
    )
]
