"""Explaining a loss in a game that is only cleared: some cards have too little left to leave with.

A tableau card leaves with a partner, or just after a neighbour, and no two cards can use the same
one. A partner that lies over or under the card is never free with it, and a neighbour under it
can't go first. Any that is not in view is taken to be usable, so this holds however they lie.

      9S        The 4H, 4D and 4S are gone, and the 9S is not free until the 4C has gone too.
    4C  7D

Where that finds nothing, and every card of a run is in view, the runs are searched to the end.
"""

from ...core.cards import Card, label
from ...core.position import Position
from ...core.work import Work
from ...messages import mark, mark_count, say, say_count
from ...rules import (
    Draw,
    Game,
    OverlappingTableau,
    PairFoundation,
    Shows,
    Stock,
    Tableau,
    TableauCleared,
    TurnOver,
    Waste,
)
from ...rules.patterns import ANY, Like, made_of
from ...rules.relations import relations
from ...solver.blocking import members
from ...solver.covering import covering
from ...solver.relaxations import few_neighbours
from ...solver.relaxations.few_neighbours import stranded, usable_neighbours
from .. import pairs, runs
from .loss import Loss, listed, loss

_FEW_PARTNERS = mark_count(
    "The {cards} and {last} each need a partner, but only {count} card can serve.",
    "The {cards} and {last} each need a partner, but only {count} cards can serve.",
)
_FEW_NEIGHBOURS = mark_count(
    "The {cards} and {last} each need a neighbour to follow, but only {count} card can serve.",
    "The {cards} and {last} each need a neighbour to follow, but only {count} cards can serve.",
)


def holds(game: Game) -> bool:
    in_pairs = made_of(
        game,
        Like(Tableau, build=(None,)),
        Like(OverlappingTableau, covered_by=ANY),
        Like(TableauCleared),
        Like(PairFoundation),
        Like(Waste),
        Like(Stock, shows=(Shows.TOP, Shows.NONE)),
        Like(Draw, size=ANY),
        Like(TurnOver, limit=ANY),
    )
    return few_neighbours.holds(game) or (in_pairs and len(set(game.deck)) == len(game.deck))


def explain(game: Game, position: Position, positions: int) -> Work[Loss | None]:
    if (short := short_of_cards(game, position)) or relations(game).pairs_cards:
        return short
    return (yield from _runs_end(game, position, positions))


def short_of_cards(game: Game, position: Position) -> Loss | None:
    """The cause, if some cards have too few partners or neighbours. It takes no search."""
    without = _without_partners if relations(game).pairs_cards else _without_neighbours
    return without(game, position) if holds(game) else None


def _in_view(game: Game, position: Position, cards: set[Card]) -> list[Card]:
    return sorted(cards.intersection(b"".join(game.layout.piles(position))))


def _without_partners(game: Game, position: Position) -> Loss | None:
    if not (group := pairs.stranded(game, position)):
        return None
    table = covering(game, position)
    left = table.faces(table.among(relations(game).partners(group[0])))
    if len(group) > 1:
        usable = set().union(*(pairs.usable_partners(game, position, card) for card in group))
        text = say_count(*_FEW_PARTNERS, len(usable), **listed(group))
        return loss("few partners", [text], [*group, *_in_view(game, position, usable)])
    if left:
        message = mark("Every partner that is left for the {card} lies over or under it.")
    else:
        message = mark("The {card} has no partner left.")
    return loss("no partner", [say(message, card=label(group[0]))], [*group, *left])


def _without_neighbours(game: Game, position: Position) -> Loss | None:
    if not (group := stranded(game, position)):
        return None
    table = covering(game, position)
    left = table.faces(table.among(relations(game).neighbours(group[0])))
    if len(group) > 1:
        usable = set().union(*(usable_neighbours(game, position, card) for card in group))
        text = say_count(*_FEW_NEIGHBOURS, len(usable), **listed(group))
        return loss("few neighbours", [text], [*group, *_in_view(game, position, usable)])
    if left:
        message = mark("The {card} has to follow a neighbour, and all that are left lie under it.")
    else:
        message = mark("The {card} has no neighbour left to follow.")
    return loss("no neighbour", [say(message, card=label(group[0]))], [*group, *left])


def _runs_end(game: Game, position: Position, positions: int) -> Work[Loss | None]:
    """The words for a last run that can't clear the table, and a card that it never reaches."""
    cards, table, top = relations(game), covering(game, position), runs.top_card(game, position)
    if top is None or table.unseen or game.layout.stock(position):
        return None
    following = {card: table.among(cards.neighbours(card)) for card in (top, *table.cards)}
    # A state is the cards that are left, and those that would fit next.
    layer, never, length = {(table.all, following[top])}, table.all, -1
    while layer:
        reached: set[tuple[int, int]] = set()
        for left, fitting in layer:
            never &= left
            if not left or (positions := positions - 1) < 0:
                return None
            free = table.free(fitting, left)
            reached.update((left & ~(1 << i), following[table.cards[i]]) for i in free)
            if positions % 200 == 0:
                yield
        layer, length = reached, length + 1
    if not length:
        return loss("no fit", [say("No card fits the {card}.", card=label(top))], [top])
    texts = [
        say_count(
            "The longest run from here has {count} card, and {total} are left.",
            "The longest run from here has {count} cards, and {total} are left.",
            length,
            total=len(table.cards),
        )
    ]
    # The card with the fewest on it, and then the most under it, is the plainest to see.
    stays = sorted(
        members(never), key=lambda i: (table.over[i].bit_count(), -table.under[i].bit_count())
    )
    culprit = [table.cards[i] for i in stays[:1]]
    texts += [say("No run reaches the {card}.", card=label(card)) for card in culprit]
    return loss("short run", texts, culprit or [top])
