"""Explaining a loss where only whole runs score: some card never gets onto the next of its suit.

Every card but a king must come to lie on that card. So if an exhaustive search finds that one which
lies elsewhere never moves, that is a cause.

    t1: 8H 8C 7H      The 7H lies on the wrong 8. The 8H is under it, and the other 8s
    t2: 8D 8S KC      are under a king. If no pile ever empties, the 7H never moves.
"""

from itertools import pairwise

from ...core.cards import Card, label
from ...core.work import Work
from ...messages import mark, say
from .blocking import BlockingGraph, members
from .hitting_sets import hitting_set
from .loss import Loss, listed, loss
from .one_card import NO_PLACE, PARENTS_BURIED


def explain(graph: BlockingGraph, in_place: list[int], always: int) -> Work[Loss | None]:
    """The cause, given the minimal sets of cards still in place, and those that are in all."""
    homes = _misplaced(graph)
    stuck = [card for card in members(always) if graph.under.get(card)]
    if causes := [_one_card(graph, card, homes[card], stuck) for card in stuck if card in homes]:
        return min(causes)[-1]
    # A card on a parent of another suit could move and come back.
    candidates = {
        card: (1 << card, len(graph.over[card]))
        for card in homes
        if not graph.on_parent >> card & 1
    }
    cards = yield from hitting_set(in_place, candidates)
    if len(cards) < 2:
        return None
    if len(cards) == 2:
        message = mark(
            "No line moves both the {cards} and the {last}, so one never joins its suit."
        )
    else:
        message = mark("No line moves all of the {cards} and {last}, so one never joins its suit.")
    return loss("rival runs", [say(message, **listed(cards))], cards)


def _misplaced(graph: BlockingGraph) -> dict[Card, Card]:
    """Each card that lies on a wrong card, with the one that it must get onto."""
    found = {}
    for pile in (graph.position[i] for i in graph.game.layout.tableau):
        for under, card in pairwise(pile):
            for parent in graph.relations.parents(card):
                if parent != under and graph.relations.in_run(card, parent):
                    found[card] = parent
    return found


def _one_card(
    graph: BlockingGraph, card: Card, wanted: Card, stuck: list[Card]
) -> tuple[bool, int, Loss]:
    """The cause that one stuck card gives, after two numbers that put the plainest first."""
    parents = graph.possible_parents(card)
    all_buried = not graph.can_park and not parents & ~graph.buried(stuck)
    texts = [
        say(PARENTS_BURIED if all_buried else NO_PLACE, card=label(card)),
        say("So it never joins the {parent}.", parent=label(wanted)),
    ]
    lit = [card, wanted, *(members(parents) if all_buried else ())]
    return not all_buried, len(graph.over[card]), loss("unfinished run", texts, lit)
