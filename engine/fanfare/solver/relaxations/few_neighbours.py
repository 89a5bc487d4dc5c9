"""A relaxation for games such as Golf: each tableau card needs a neighbour of its own to follow.

No two cards can follow the same one, and a neighbour that lies under a card can't go first. Any
that is not in view is taken to be usable, so this holds however the face-down cards lie. In

    game: golf
    t1: QS KH

with the other queens played, the king has nothing to follow.

It needs one deck, and a tableau that only gives cards to one foundation.
"""

from collections.abc import Iterable
from functools import partial

from ...core.cards import Card
from ...core.position import Position
from ...rules import (
    DealTo,
    Game,
    OverlappingTableau,
    Ranking,
    Role,
    Stock,
    Tableau,
    TableauCleared,
    UpOrDownFoundation,
)
from ...rules.patterns import ANY, Like, made_of
from ...rules.relations import relations
from ..covering import covering


def holds(game: Game) -> bool:
    return len(set(game.deck)) == len(game.deck) and made_of(
        game,
        Like(Tableau, build=(None,)),
        Like(OverlappingTableau, covered_by=ANY),
        Like(UpOrDownFoundation, count=(1,)),
        Like(Stock),
        Like(DealTo, role=(Role.FOUNDATION,)),
        Like(Ranking, wraps=ANY),
        Like(TableauCleared),
    )


def usable_neighbours(game: Game, position: Position, card: Card) -> set[Card]:
    """The cards that a tableau card could yet follow: its neighbours that are not played and do
    not lie under it, and the last card played if this one is free now."""
    table, played = covering(game, position), position[game.layout.foundations[0]]
    i = table.cards.index(card)
    gone = played if table.over[i] else played[:-1]
    return {*relations(game).neighbours(card)} - {*gone, *table.faces(table.under[i])}


def stranded(game: Game, position: Position, like: Iterable[Card] = ()) -> tuple[Card, ...]:
    """The fewest face-up tableau cards of one rank that have too few neighbours left to follow.

    Only the ranks of `like` are looked at, if it is given.
    """
    if not position[game.layout.foundations[0]]:
        return ()
    table = covering(game, position)
    return table.in_short_supply(partial(usable_neighbours, game, position), like or table.cards)
