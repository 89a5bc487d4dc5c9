"""Black Hole: seventeen open fans, cleared onto the ace of spades with no stock to help."""

from ..core.cards import ACE, SUITS
from ..core.weights import Weights
from ..messages import mark
from ..rules import (
    FAN,
    HOLE,
    CardHome,
    Game,
    Group,
    Ranking,
    Rows,
    Tableau,
    TableauCleared,
    UpOrDownFoundation,
)

_ACE_OF_SPADES = ACE * 4 + SUITS.index("S")
GAMES = [
    Game(
        id="black-hole",
        name=mark("Black Hole"),
        tagline=mark("Every card in view, and one unbroken run to find."),
        reminder=mark("Play one rank up or down, in any suit. King and ace are neighbours."),
        place=20,
        group=Group.CLEARING,
        other_names=mark("Black Hole Patience"),
        piles=(Tableau(17, build=None, noun=FAN), UpOrDownFoundation(noun=HOLE)),
        dealing=(CardHome(_ACE_OF_SPADES), Rows((3,) * 17)),
        ranking=Ranking(wraps=True),
        goal=TableauCleared(),
        weights=(Weights(card=20, space=15),),
    )
]
