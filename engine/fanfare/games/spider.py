"""Spider: two decks, ten piles, and runs that leave whole. In one, two or four suits."""

from ..core.cards import deck
from ..core.weights import Weights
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
    Tableau,
    TurnDown,
)

GAMES = [
    Game(
        id=f"spider-{len(set(suits))}",
        name=name,
        family=mark("Spider"),
        option=option,
        tagline=mark("Two decks. Weave eight runs from king to ace."),
        reminder=mark("Down in any suit. One-suit runs move; king to ace clears."),
        place=7,
        group=Group.CLASSICS,
        other_names=mark("Spider Solitaire"),
        deck=deck(suits, copies=2),
        piles=(Tableau(10, Build(), Spaces.ANY_CARD, Lifts.SUIT_RUN), RunFoundations(8), Stock()),
        dealing=(Rows((6,) * 4 + (5,) * 6), TurnDown(), RestToStock()),
        actions=(DealTo(Role.TABLEAU, no_spaces=True),),
        weights=(
            Weights(
                gap=30, mixed=66, rise=-5, space=-60, hidden=3, pile_novelty=15, shape_novelty=19
            ),
        ),
    )
    for suits, name, option in (
        ("SSSS", mark("Spider, one suit"), mark("One suit")),
        ("SHHS", mark("Spider, two suits"), mark("Two suits")),
        ("CDHS", mark("Spider, four suits"), mark("Four suits")),
    )
]
