"""Pyramid, by Microsoft's rules: pairs that add up to 13, and three passes through the stock."""

from ..core.weights import Weights
from ..messages import mark
from ..rules import (
    Draw,
    Game,
    Group,
    OverlappingTableau,
    PairFoundation,
    RestToStock,
    Rows,
    Shows,
    Stock,
    TableauCleared,
    TurnOver,
    Waste,
)


def pyramid(rows: int) -> tuple[tuple[int, ...], ...]:
    """For each place of a pyramid above its last row, the two that overlap it."""
    row_of = [row for row in range(1, rows) for _ in range(row)]
    return tuple((place + row, place + row + 1) for place, row in enumerate(row_of))


GAMES = [
    Game(
        id="pyramid",
        name=mark("Pyramid"),
        tagline=mark("Take the pyramid apart in pairs that add up to 13."),
        reminder=mark("Pair free cards that make 13 (A=1, J=11, Q=12). A king goes alone."),
        place=17,
        group=Group.CLEARING,
        other_names=mark("Pyramid Solitaire, Pyramid 13"),
        piles=(
            OverlappingTableau(28, covered_by=pyramid(7)),
            PairFoundation(),
            Waste(),
            Stock(shows=Shows.TOP),
        ),
        dealing=(Rows((1,) * 28), RestToStock()),
        actions=(Draw(1), TurnOver(limit=2)),
        goal=TableauCleared(),
        weights=(Weights(card=20, space=0, reserve=-2),),
    )
]
