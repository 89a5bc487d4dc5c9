"""A relaxation for building in suit: only some of the suits are played, and the rest are home.

No card lies on another suit's by choice, so the others can only be in the way. Leave their moves
and draws out of a winning line, and what remains is legal: each card is still uncovered, each space
is still empty, and the stock is drawn singly. So if some suits are lost alone, the game is lost. In

    game: forty-thieves.spaces-none
    t1: KS
    w: JS QS QS KS

the king in the waste covers both queens, whatever else is on the table.

It needs one card drawn at a time, and is of little use where a space takes any card.
"""

from collections.abc import Iterator
from itertools import combinations

from ....core.cards import rank, suit, top_turned_up
from ....core.position import Position
from ....rules import Build, Game, Spaces, Suits


def holds(game: Game) -> bool:
    """Of a game that the family covers."""
    return game.tableau.build == Build(Suits.SAME) and game.tableau.spaces is not Spaces.ANY_CARD


def positions(game: Game, position: Position) -> Iterator[Position]:
    """The position with each one suit left in play, and then each two."""
    layout, homes = game.layout, game.layout.foundations
    aces = [card for card in game.deck if not rank(card)]
    for size in range(1, min(3, len(set(aces)))):
        for kept in combinations(sorted(set(aces)), size):
            piles = [bytes(c for c in pile if suit(c) in kept) for pile in layout.piles(position)]
            piles[: game.tableau.count] = map(top_turned_up, piles[: game.tableau.count])
            finished = [layout.full_runs[ace][::-1] for ace in aces if ace not in kept]
            started = sorted(piles[homes.start : homes.stop])[len(finished) :]
            piles[homes.start : homes.stop] = finished + started
            yield (*piles, *position[len(piles) :])
