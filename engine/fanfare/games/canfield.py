"""Canfield: a reserve of thirteen, and foundations that start from whichever rank is dealt."""

from ..core.weights import Weights
from ..messages import mark
from ..rules import (
    Build,
    Draw,
    Foundations,
    Game,
    Group,
    Lifts,
    Ranking,
    Reserves,
    RestToStock,
    Role,
    Rows,
    Spaces,
    Stock,
    Suits,
    Tableau,
    TurnOver,
    Waste,
)

GAMES = [
    Game(
        id="canfield",
        name=mark("Canfield"),
        tagline=mark("A reserve of thirteen, and any rank may be the lowest."),
        reminder=mark("Piles down, red on black. Foundations start with the dealt rank."),
        place=21,
        group=Group.LIKE_KLONDIKE,
        other_names=mark("Demon, Demon Patience, Fascination"),
        piles=(
            Tableau(4, Build(Suits.ALTERNATE_COLOURS), Spaces.ANY_CARD, Lifts.BUILT_RUN),
            Reserves(1, face_down=True, fills_spaces=True),
            Foundations(),
            Waste(),
            Stock(),
        ),
        dealing=(
            Rows((13,), Role.RESERVE),
            Rows((1, 0, 0, 0), Role.FOUNDATION),
            Rows((1,) * 4),
            RestToStock(),
        ),
        actions=(Draw(3), TurnOver()),
        ranking=Ranking(base_is_dealt=True),
        weights=(
            Weights(
                card=7, hidden=6, buried=0, space=0, reserve=7, gap=0, stages=2, pile_novelty=7
            ),
        ),
    )
]
