"""Bring a card to the tableau only when it is needed, if it could as well wait where it is.

A card on a foundation can wait, and so can one in a stock that is drawn one at a time for ever.
Take a winning line and put off each move that builds such a card, until a move is illegal without
it. Its place is kept meanwhile, since the line had it lying there, and the line gets no longer. The
first card to be built is then one of these, and no other need be tried:

- a parent for a card that wants to move or lies in a space, and has no parent uncovered;
- the twin of a card that is due on a foundation, to take over what covers it;
- a card that lies on a foundation above one that is needed.

The cards that want to move are those that can't wait, and those that are needed. In

    game: klondike-1
    t1: [TH] JH
    t2: KD
    t3: KC
    w: QS QH KH KS

the QS is built on the KD, as the JH needs a parent. The QH fits on the KC, and both kings fit in a
space, but nothing needs them yet.

It needs one deck, built runs that move whole, foundations by suit, and a waste. A reserve may fill
the spaces, and its top card then can't wait.
"""

from ...rules import (
    Build,
    Draw,
    Foundations,
    Game,
    Lifts,
    Ranking,
    Reserves,
    Spaces,
    Stock,
    Suits,
    Tableau,
    TurnOver,
    Waste,
)
from ...rules.patterns import ANY, Like, made_of
from ..card_sets import Twins

_BUILDS, _RUNS = tuple(map(Build, Suits)), (Lifts.BUILT_RUN,)
_PARTS = (Like(Waste), Like(Stock), Like(Draw, size=ANY), Like(TurnOver, limit=ANY))
_WITHOUT_RESERVE = (
    Like(Tableau, build=_BUILDS, spaces=ANY, lifts=_RUNS),
    Like(Foundations, give_back=ANY),
)
_WITH_RESERVE = (
    Like(Tableau, build=_BUILDS, spaces=(Spaces.ANY_CARD,), lifts=_RUNS),
    Like(Foundations),
    Like(Reserves, count=(1,), face_down=ANY, fills_spaces=(True,)),
    Like(Ranking, base_is_dealt=ANY),
)


def holds(game: Game) -> bool:
    covered = any(made_of(game, *_PARTS, *more) for more in (_WITHOUT_RESERVE, _WITH_RESERVE))
    return covered and game.one_deck and bool(game.part(Draw))


def needed(twins: Twins, wanted: int, waiting: int, home: int) -> int:
    """Which of the `waiting` cards are needed. None of them has a twin uncovered in the tableau.

    The `wanted` cards are the parents of those that can't wait, and the due cards in the tableau.
    """
    with_twins, above = twins.with_twins, twins.above
    found = 0
    fresh = with_twins(wanted) & waiting
    while fresh:
        buried = fresh & home
        while buried:
            bit = buried & -buried
            buried ^= bit
            fresh |= above[bit] & home
        found |= fresh
        fresh = with_twins(fresh << 4) & waiting & ~found
    return found
