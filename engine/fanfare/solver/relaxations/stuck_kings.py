"""A relaxation for games with a waste in which a space takes nothing: only the kings block.

A king in the tableau can then leave only for a foundation. Let every other card be free as soon as
no king lies over it. A king may leave once each lower card of its suit is free, and with two decks
the second king of a suit needs both copies. If no order of the kings passes that, the game is lost.
In

    game: klondike-1.spaces-none
    t1: [QS] KH
    t2: [QH] KS

each king covers the other's queen. No move changes the answer, so only the start is asked about.

It needs building down, foundations by suit, and no other place for a king to go.
"""

from collections import Counter

from ...core.cards import FACE_UP, rank
from ...core.position import Position
from ...rules import (
    Build,
    Draw,
    Foundations,
    Game,
    Lifts,
    Stock,
    Suits,
    Tableau,
    TurnOver,
    Waste,
)
from ...rules.patterns import ANY, Like, made_of
from ...rules.talon import talon

_PARTS = (
    Like(Tableau, build=tuple(map(Build, Suits)), lifts=(Lifts.BUILT_RUN,), supermoves=ANY),
    Like(Foundations, give_back=ANY),
    Like(Waste),
    Like(Stock),
    Like(Draw, size=ANY),
    Like(TurnOver, limit=ANY),
)


def holds(game: Game) -> bool:
    return bool(game.part(Draw)) and made_of(game, *_PARTS)


def lost(game: Game, position: Position) -> bool:
    king = game.layout.king
    others = bytes(card for card in range(52) if rank(card) != king)
    start = tuple(pile.translate(FACE_UP).rstrip(others) for pile in position[: game.tableau.count])
    undrawn = talon(game, position)[0].translate(FACE_UP)
    frontier, met = [start], {start}
    while frontier:
        piles = frontier.pop()
        stuck = Counter(b"".join(piles))
        if not stuck:
            return False
        for i, pile in enumerate(piles):
            # Each copy that stays stuck needs a king that has yet to go home, other than this.
            kings = stuck[pile[-1]] + undrawn.count(pile[-1]) if pile else 0
            if pile and all(stuck[card] < kings for card in range(pile[-1] - 4, -1, -4)):
                after = (*piles[:i], pile[:-1].rstrip(others), *piles[i + 1 :])
                if after not in met:
                    met.add(after)
                    frontier.append(after)
    return True
