"""Explaining a loss in a game with redeals: a card that no move and no redeal ever uncovers.

A redeal keeps the order, so the first pile's cards are always dealt first. That shows the plainest
case at once:

    t1: 3S 6S 5S      The 5S needs the 6S, or the 3S home. No redeal parts the three.

Otherwise the relaxations of `open_back` follow ever more of the first piles, and at last the real
game is searched. A real pile is a followed one, perhaps with more on top, so whatever always covers
a card there covers it in play.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ...core.cards import Card, label, rank
from ...core.moves import REDEAL
from ...core.work import Work
from ...messages import say
from ...rules import Foundations, Game, Redeal, Tableau
from ...rules.patterns import ANY, Like, made_of
from ...solver.model import parents_for
from ...solver.models import model_for
from ...solver.pruning import NO_PRUNING
from ...solver.relaxations import open_back
from ...solver.space import GAP, Key
from .blocking import BlockingGraph, bits, members
from .loss import Loss, loss
from .one_card import ONLY_HOME
from .reachable import Budget


def holds(game: Game) -> bool:
    parts = Like(Tableau, build=ANY), Like(Foundations), Like(Redeal, size=ANY)
    return made_of(game, *parts) and open_back.holds(game) and not game.hides_cards


def explain(graph: BlockingGraph, positions: int, counted: bool) -> Work[Loss | None]:
    """If redeals are `counted`, the graph is of the game without the limit. That has every line of
    the real one, so only what never happens in it may be said."""
    if found := frozen(graph):
        return found
    for search in _searches(graph, positions):
        if keys := (yield from search.keys):
            covers, staying = yield from _covers(graph, keys)
            if found := _never_uncovered(graph, covers):
                return found
            if search.is_real and not counted:
                return _too_late(graph, staying)
    return None


def always_covered(graph: BlockingGraph, positions: int) -> Work[set[Card]]:
    """The cards that are proven never to come to the top."""
    found: set[Card] = set()
    for search in _searches(graph, positions):
        if keys := (yield from search.keys):
            found.update((yield from _covers(graph, keys))[0])
    return found


class _Search(NamedTuple):
    keys: Work[list[Key]]
    is_real: bool


def _searches(graph: BlockingGraph, positions: int) -> Iterator[_Search]:
    """Of the loosest relaxation that is lost, and then of the game, with what that leaves over."""
    game, budget = graph.game, Budget(positions // 2)

    def relaxed() -> Work[list[Key]]:
        for space in open_back.relaxations(game, graph.position, parents_for(game, False)):
            if keys := (yield from budget.exhaust(space)):
                return keys
        return []

    yield _Search(relaxed(), is_real=False)
    budget.left += positions // 2
    real = model_for(game, graph.position, pruning=NO_PRUNING)
    yield _Search(budget.exhaust(real), is_real=True)


def frozen(graph: BlockingGraph) -> Loss | None:
    """The words for a card of the first pile that covers both its ways out."""
    front = next(filter(None, graph.position))
    redealt = graph.game.apply(graph.position, REDEAL)[graph.game.layout.tableau[0]]
    for card in reversed(front[: len(redealt)]):
        under, parents = graph.under.get(card, 0), members(graph.parents[card])
        lower = members(graph.prerequisites(card, under))
        if not lower or graph.parents[card] & ~under or len(parents) > 1:
            continue
        names = {"card": label(card), "low": label(lower[0])}
        if parents:
            text = say(
                "The {card} covers both cards it waits for, the {parent} and the {low}.",
                parent=label(parents[0]),
                **names,
            )
        else:
            text = say(
                "The {card} can’t move until the {low} under it is on a foundation.", **names
            )
        always = say("No redeal parts them.")
        return loss("front", [text, always], [card, *lower, *parents])
    return None


def _covers(graph: BlockingGraph, keys: list[Key]) -> Work[tuple[dict[Card, int], int]]:
    """Each card that is always covered, with those always over it; and the cards never home."""
    over = dict.fromkeys(graph.under, -1)
    met: set[bytes] = set()
    tops: set[Card] = set()
    staying = set(graph.under)
    for tried, key in enumerate(keys):
        piles = key.split(GAP)[: len(graph.game.layout.tableau)]
        staying.intersection_update(b"".join(piles))
        for pile in set(piles) - met:
            met.add(pile)
            tops.update(pile[-1:])
            for at, card in enumerate(pile):
                over[card] &= bits(pile[at + 1 :])
        if tried % 100 == 99:
            yield
    return {card: over[card] for card in staying - tops}, bits(staying)


def _never_uncovered(graph: BlockingGraph, covers: dict[Card, int]) -> Loss | None:
    """The words for a card that is wanted now, or is held down by a higher one of its suit."""
    found = []
    for card, over in covers.items():
        higher = [other for other in members(over) if graph.prerequisites(other, 1 << card)]
        for other in higher:
            parents = members(graph.parents[other])
            if len(parents) > 1 or not covers.keys() >= set(parents):
                continue
            name = label(other)
            texts = [
                say(
                    "The {card} needs the {parent}, which stays buried.",
                    card=name,
                    parent=label(parents[0]),
                )
                if parents
                else say(ONLY_HOME, card=name),
                say(
                    "No redeal takes it off the {card}, which must go first.",
                    card=label(card),
                ),
            ]
            order = graph.distance(card) + len(parents)
            found.append((order, loss("held down", texts, [other, card, *parents])))
        if higher or not graph.distance(card):
            culprit = (higher or members(over))[-1:]
            texts = [say("No move or redeal ever uncovers the {card}.", card=label(card))]
            texts += [say("The {card} always lies over it.", card=label(each)) for each in culprit]
            order = graph.distance(card) + 3 + (not higher) + (not culprit)
            found.append((order, loss("never uncovered", texts, [*culprit, card])))
    return min(found)[1] if found else None


def _too_late(graph: BlockingGraph, staying: int) -> Loss | None:
    """The words for the lowest card that never gets home. Every lower one does in some line."""
    for card in members(staying)[:1]:
        if graph.distance(card) and rank(card) < graph.game.layout.king:
            text = say(
                "Once the {low} is on a foundation, no move or redeal uncovers the {card}.",
                low=label(card - 4),
                card=label(card),
            )
            return loss("too late", [text], [card, card - 4])
    return None
