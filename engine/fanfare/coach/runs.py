"""Judges plays in games such as Golf, where cards leave in runs, each a neighbour of the last.

Nothing here reads a face-down card.
"""

from functools import cache

from ..core.cards import Card, rank
from ..core.position import Position
from ..rules import Game
from ..rules.effects import Effects
from ..rules.relations import relations
from .covering import covering, indices

_SIGHT, _SIGHT_WITHOUT_STOCK = 12, 6
"""How many cards of a run a player follows. Without a stock, the whole game is one run."""
_CARD, _COVERS, _OF_RANK, _END_RANK, _TURNS = 12, 4, 2, 5, 5
"""Rewards: for a card, each card under it, each of its rank in the tableau, a rank with neighbours
on one side only, and each card that a run turns up."""
_STRANDS = -60


def top_card(game: Game, position: Position) -> Card | None:
    """The card that the next play has to be a neighbour of."""
    return next(reversed(position[game.layout.foundations[0]]), None)


def stranded(game: Game, position: Position) -> list[Card]:
    """Face-up cards of one rank that can never be played, since no neighbour is left to follow."""
    cards, table = relations(game), covering(game, position)
    played = position[game.layout.foundations[0]]
    gone = set(played[:-1])
    for card in table.cards if played else b"":
        if cards.neighbours(card) and cards.neighbours(card) <= gone:
            return sorted(c for c in table.cards if c in cards.cards and rank(c) == rank(card))
    return []


def score(did: Effects) -> float:
    """How good a play looks: by the best run in sight that starts with it."""
    if stranded(did.game, did.after) and not stranded(did.game, did.before):
        return _STRANDS
    return 40 + best_run(did)[0]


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
        for j in indices(table.under[i] & table.unseen):
            worth += _TURNS * (not table.over[j] & left)
        return worth, [table.cards[i], *run]

    sight = _SIGHT if did.game.layout.has_stock else _SIGHT_WITHOUT_STOCK
    return follow(table.top(did.source), table.all, sight)
