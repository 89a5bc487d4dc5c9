"""Bring a card to the tableau only when it is needed, if it could as well wait where it is.

A card on a foundation can wait, and so can one in a stock that is drawn one at a time for ever.
Take a winning line and put off each move that builds such a card, until a move is illegal without
it. Its place is kept meanwhile, since the line had it lying there, and the line gets no longer. The
first card to be built is then one of these, and no other need be tried:

- a parent for a card that wants to move, and has no parent uncovered;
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

It needs one deck, runs built down in alternate colours, spaces that take kings, foundations by
suit, and a waste that is turned over without limit.
"""

from ...core.cards import CARDS
from ...rules import (
    Build,
    Draw,
    Foundations,
    Game,
    Lifts,
    Spaces,
    Stock,
    Suits,
    Tableau,
    TurnOver,
    Waste,
)
from ...rules.patterns import ANY, Like, made_of
from ..card_sets import BIT, with_twins

_PARTS = (
    Like(
        Tableau,
        build=(Build(Suits.ALTERNATE_COLOURS),),
        spaces=(Spaces.KINGS,),
        lifts=(Lifts.BUILT_RUN,),
    ),
    Like(Foundations, give_back=ANY),
    Like(Waste),
    Like(Stock),
    Like(Draw, size=ANY),
    Like(TurnOver),
)
_ABOVE = {BIT[card]: sum(BIT[card + 4 :: 4]) for card in CARDS}
"""The higher cards of each card's suit."""


def holds(game: Game) -> bool:
    comes_round = bool(game.part(Draw) and game.part(TurnOver))
    return game.one_deck and comes_round and made_of(game, *_PARTS)


def needed(movers: int, due: int, lacking: int, waiting: int, home: int) -> int:
    """Which of the `waiting` cards are needed. Each argument is a set of `card_sets`.

    `movers` can't wait, and `due` cards are in the tableau. `lacking` have no twin uncovered there.
    """
    found = 0
    fresh = with_twins(movers << 4 | due) & lacking & waiting
    while fresh:
        buried = fresh & home
        while buried:
            bit = buried & -buried
            buried ^= bit
            fresh |= _ABOVE[bit] & home
        found |= fresh
        fresh = with_twins(fresh << 4) & lacking & waiting & ~found
    return found
