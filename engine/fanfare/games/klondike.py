"""Klondike: seven piles, and a stock that comes round again. Drawing one card or three."""

from ..core.weights import Weights
from ..messages import mark
from ..rules import (
    Build,
    Draw,
    Foundations,
    Game,
    Group,
    Lifts,
    NamedVariant,
    RestToStock,
    Rows,
    Spaces,
    Stock,
    Suits,
    Tableau,
    TurnDown,
    TurnOver,
    Waste,
)

_WEIGHTS = {
    1: (
        Weights(
            card=6,
            hidden=13,
            buried=3,
            space=-15,
            reserve=1,
            gap=4,
            step=3,
            stages=0,
            pile_novelty=8,
        ),
    ),
    3: (Weights(card=1, hidden=7, buried=0, space=-2, reserve=7, gap=0, stages=2, pile_novelty=8),),
}
"""By the number of cards drawn."""
_THREE_PASSES = NamedVariant(
    "redeals-2",
    mark("Three-pass Klondike"),
    mark("Draw three, with only two redeals."),
    mark("3-pass Klondike"),
)

GAMES = [
    Game(
        id=f"klondike-{size}",
        name=name,
        family=mark("Klondike"),
        option=option,
        tagline=mark("The one that everybody calls Solitaire."),
        reminder=mark("Piles down, red on black. Only a king fills a space."),
        place=9,
        group=Group.CLASSICS,
        other_names=mark("Solitaire, Patience, Classic Solitaire"),
        named_variants=(_THREE_PASSES,) if size == 3 else (),
        piles=(
            Tableau(7, Build(Suits.ALTERNATE_COLOURS), Spaces.KINGS, Lifts.BUILT_RUN),
            Foundations(give_back=True),
            Waste(),
            Stock(),
        ),
        dealing=(Rows((1, 2, 3, 4, 5, 6, 7)), TurnDown(), RestToStock()),
        actions=(Draw(size), TurnOver()),
        weights=_WEIGHTS[size],
    )
    for size, name, option in (
        (1, mark("Klondike, draw one"), mark("Draw one")),
        (3, mark("Klondike, draw three"), mark("Draw three")),
    )
]
