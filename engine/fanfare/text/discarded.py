"""Fills in a discard pile, whose lower cards nobody remembers and no rule looks at.

The cards that a board leaves out are taken as discarded only if play could have discarded them, so
that a forgotten card or line is still reported.
"""

from collections import Counter
from collections.abc import Container

from ..core.cards import UNKNOWN, rank
from ..core.position import Position
from ..rules import DiscardPile, Game, Role
from ..rules.unknown import count_unknown
from .board_faults import miscounted


def with_rest_discarded(game: Game, piles: Position) -> Position:
    """The piles with every missing card in the discard pile, just under its top card.

    If other cards are unknown, nobody can tell which these are, and they are unknown too.
    """
    place = game.layout.foundations.start
    pile, rest = piles[place], bytes(sorted(miscounted(game, piles)[1].elements()))
    if unknown := count_unknown(piles):
        rest = bytes([UNKNOWN]) * (len(rest) - unknown)
    dealt = bytes(card for card in game.fixed_cards[place] if card in rest)
    cards = dealt + pile[:-1] + rest.translate(None, dealt) + pile[-1:]
    return (*piles[:place], cards, *piles[place + 1 :])


def has_top_discard(game: Game, piles: Position) -> bool:
    """Whether there is a discard pile that other cards can be put into without changing play."""
    place = game.layout.foundations.start
    top_is_given = piles[place] not in (b"", game.fixed_cards[place])
    return isinstance(game.foundations, DiscardPile) and bool(game.pairing or top_is_given)


def rest_was_discarded(game: Game, piles: Position, listed: Container[str]) -> bool:
    """Whether a board gives only the top discard, and play accounts for the cards that it lacks.

    `listed` names the piles that it has a line for.
    """
    layout, (extra, missing) = game.layout, miscounted(game, piles)
    top = piles[layout.foundations.start]
    if not has_top_discard(game, piles) or len(top) > 1 or extra:
        return False
    # A pile with no line may have been forgotten. A few forgotten cards would seldom pair off.
    needed = [*layout.places[Role.STOCK], *(() if game.pairing else layout.tableau)]
    if any(layout.names[i] not in listed for i in needed):
        return False
    dealt = game.deal(1)
    played = sum(len(dealt[i]) - len(piles[i]) for i in layout.tableau)
    # One missing card is as likely a slip, and is no trouble to type.
    if missing.total() - (unknown := count_unknown(piles)) < 2 or played < 1:
        return False
    if unknown:
        return True
    ranks = Counter(map(rank, [*missing.elements(), *top]))
    if game.pairing:
        return all(ranks[low] == ranks[layout.king - 1 - low] for low in range(layout.king))
    # A card can follow one card and be followed by one, but for the first and the last.
    room = [2 * ranks[value] for value in range(layout.king + 1)]
    for card in top + game.fixed_cards[layout.foundations.start]:
        room[rank(card)] -= 1
    return played <= _most_links(room, game.ranking.wraps)


def _most_links(room: list[int], wraps: bool) -> int:
    """The most links between neighbouring ranks, if each rank has room for so many.

    Each card played from the tableau made one. Along a line of ranks, the greedy choice is best.
    """
    most = 0
    for round_corner in range(min(room[0], room[-1]) + 1 if wraps else 1):
        links, spare = round_corner, room[0] - round_corner
        for each in (*room[1:-1], room[-1] - round_corner):
            made = min(spare, each)
            links, spare = links + made, each - made
        most = max(most, links)
    return most
