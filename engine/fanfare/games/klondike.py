"""Klondike: seven piles, and a stock that comes round again. Drawing one card or three."""

from ..messages import mark
from ..rules import (
    Build,
    Draw,
    Foundations,
    Game,
    Lifts,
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

GAMES = [
    Game(
        id=f"klondike-{size}",
        name=name,
        family=mark("Klondike"),
        option=option,
        tagline=mark("The one that everybody calls Solitaire."),
        reminder=mark("Piles down, red on black. Only a king fills a space."),
        place=9,
        piles=(
            Tableau(7, Build(Suits.ALTERNATE_COLOURS), Spaces.KINGS, Lifts.BUILT_RUN),
            Foundations(give_back=True),
            Waste(),
            Stock(),
        ),
        dealing=(Rows((1, 2, 3, 4, 5, 6, 7)), TurnDown(), RestToStock()),
        actions=(Draw(size), TurnOver()),
    )
    for size, name, option in (
        (1, mark("Klondike, draw one"), mark("Draw one")),
        (3, mark("Klondike, draw three"), mark("Draw three")),
    )
]
