"""Judges plays in games such as Pyramid, where cards leave in pairs.

Nothing here reads a face-down card: a partner that is not in view may be anywhere.
"""

from collections.abc import Iterable
from functools import partial

from ..core.cards import Card, rank
from ..core.position import Position
from ..rules import Game, Role
from ..rules.effects import Effects
from ..rules.relations import relations
from ..solver.covering import covering

_ALONE, _CLEARS, _FREES, _FROM_WASTE = 200, 45, 6, 3
"""Rewards: for a card that needs no partner, each tableau card of a pair, each card that it frees,
and a partner from the waste."""
_UNWANTED, _WASTEFUL, _STRANDS = 30, -12, -60
"""Scores of a pair with no tableau card, if the tableau has no use for it and if it has, and of a
pair that leaves some card without a partner."""


def usable_partners(game: Game, position: Position, card: Card) -> set[Card]:
    """The partners of a tableau card that are still in play, and lie neither over nor under it."""
    table = covering(game, position)
    i = table.cards.index(card)
    in_line = table.faces(table.over[i] | table.under[i])
    return {*relations(game).partners(card)} - {*position[game.layout.foundations[0]], *in_line}


def stranded(game: Game, position: Position, like: Iterable[Card] = ()) -> tuple[Card, ...]:
    """The fewest tableau cards of one rank that have too few usable partners between them.

    Only the ranks of `like` are looked at, if it is given.
    """
    table = covering(game, position)
    paired = (card for card in like or table.cards if relations(game).partners(card))
    return table.in_short_supply(partial(usable_partners, game, position), paired)


def strands(did: Effects) -> tuple[Card, ...]:
    """The cards that taking a pair leaves stranded."""
    both = did.cards + did.partner
    group = stranded(did.game, did.after, both) if did.pairs else ()
    return group if group and not stranded(did.game, did.before, both) else ()


def score(did: Effects) -> float:
    """How good it looks to take a pair, or a card that goes alone."""
    if not did.pairs:
        return _ALONE
    game, both = did.game, did.cards + did.partner
    if strands(did):
        return _STRANDS
    table, layout = covering(game, did.before), game.layout
    taken = [table.top(i) for i in (did.source, did.target) if i in layout.tableau]
    if not taken:
        wanted = {*map(rank, both)}
        in_use = any(rank(card) in wanted for card in table.cards if card in did.relations.cards)
        return _WASTEFUL if in_use else _UNWANTED
    left = table.all & ~sum(1 << i for i in taken)
    under = table.under[taken[0]] | table.under[taken[-1]]
    from_waste = any(layout.kinds[i].role is Role.WASTE for i in (did.source, did.target))
    gain = _CLEARS * len(taken) + _FREES * len(table.free(under, left)) + _FROM_WASTE * from_waste
    return gain + under.bit_count() / 2
