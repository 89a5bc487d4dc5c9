"""Judges plays in games such as Golf, where cards leave in runs, each a neighbour of the last.

Nothing here reads a face-down card.
"""

from functools import cache

from ..core.cards import Card, rank
from ..core.position import Position
from ..rules import Game
from ..rules.effects import Effects
from ..solver.blocking import members
from ..solver.covering import covering
from ..solver.relaxations.few_neighbours import stranded

_SIGHT, _SIGHT_WITHOUT_STOCK = 12, 6
"""How many cards of a run a player follows. Without a stock, the whole game is one run."""
_CARD, _COVERS, _OF_RANK, _END_RANK, _TURNS = 12, 4, 2, 5, 5
"""Rewards: for a card, each card under it, each of its rank in the tableau, a rank with neighbours
on one side only, and each card that a run turns up."""
_STRANDS = -60


def top_card(game: Game, position: Position) -> Card | None:
    """The card that the next play has to be a neighbour of."""
    return next(reversed(position[game.layout.foundations[0]]), None)


def strands(did: Effects) -> tuple[Card, ...]:
    """The cards that a play leaves stranded, by using up the card that it follows."""
    game, fitted = did.game, did.relations.neighbours(did.base[-1]) if did.base else ()
    # A card that the play turns up is not yet known.
    group = stranded(game, did.after, fitted) if fitted and not did.turned_up else ()
    return group if group and not stranded(game, did.before, fitted) else ()


def longest_run(did: Effects, most: int) -> int | None:
    """How many cards a run that starts with a play can have. None if it may have more than
    `most`, or that depends on a face-down card."""
    cards, table = did.relations, covering(did.game, did.before)

    def follow(i: int, left: int, length: int) -> int:
        left &= ~(1 << i)
        if length > most or table.free(table.unseen, left):
            return most + 1
        following = table.free(table.among(cards.neighbours(table.cards[i])), left)
        return max((follow(j, left, length + 1) for j in following), default=length)

    longest = follow(table.top(did.source), table.all, 1)
    return longest if longest <= most else None


def score(did: Effects) -> float:
    """How good a play looks: by the best run in sight that starts with it."""
    return _STRANDS if strands(did) else 40 + best_run(did)[0]


def best_run(did: Effects) -> tuple[float, list[Card]]:
    """The worth and the cards of the best run of face-up cards that starts with a play."""
    cards, table = did.relations, covering(did.game, did.before)
    most = len(cards.neighbours(cards.lowest + 4))

    @cache
    def about(i: int) -> tuple[int, int, float]:
        """The cards that may follow a card, those of its rank, and what it is worth at least."""
        card = table.cards[i]
        worth = _CARD + _COVERS * min(table.under[i].bit_count(), 4)
        worth += _END_RANK * (len(cards.neighbours(card)) < most)
        alike = [other for other in cards.cards if rank(other) == rank(card)]
        return table.among(cards.neighbours(card)), table.among(alike), worth

    def follow(i: int, left: int, sight: int) -> tuple[float, list[Card]]:
        (neighbours, alike, own), left = about(i), left & ~(1 << i)
        following = table.free(neighbours, left) if sight > 1 else ()
        worth, run = max((follow(j, left, sight - 1) for j in following), default=(0.0, []))
        worth += own + _OF_RANK * (alike & left).bit_count()
        for j in members(table.under[i] & table.unseen):
            worth += _TURNS * (not table.over[j] & left)
        return worth, [table.cards[i], *run]

    sight = _SIGHT if did.game.layout.has_stock else _SIGHT_WITHOUT_STOCK
    return follow(table.top(did.source), table.all, sight)
