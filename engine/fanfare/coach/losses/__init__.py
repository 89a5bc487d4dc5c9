"""Causes of loss: why a position is lost, in words and in cards to light.

The arguments are tried from the cheapest up. `deadlocks` and `locked_cards` read the blocking graph
alone. Otherwise `reachable` searches a relaxation or the real game to the end, and notes which
cards never move. Games that are only cleared have their own arguments, in `clearing`.
None of those reads a face-down card. `stuck_cards` does, for the games that build and hide cards.
"""

from functools import reduce
from operator import and_

from ...core.position import Position
from ...core.work import Work
from ...messages import say
from ...rules import Game
from ...rules.last_pass import rules_ahead
from ...rules.relations import relations
from ...rules.unknown import shows_unseen
from ...solver.space import Key
from . import (
    clearing,
    deadlocks,
    hitting_sets,
    locked_cards,
    reachable,
    redeals,
    stuck_cards,
    unfinished_runs,
)
from .blocking import BlockingGraph
from .loss import Loss

__all__ = ["Loss", "why_lost"]

POSITIONS = 100_000
"""How many positions the searches for one explanation may meet."""


def why_lost(game: Game, position: Position) -> Work[Loss | None]:
    """The cause of a proven loss. None if there is only that every line was tried.

    What it says holds in every line of play, whatever the unknown cards are.
    """
    if shows_unseen(position):
        return None
    found = yield from on_face_up_cards(game, position)
    if not found and stuck_cards.holds(game):
        found = yield from stuck_cards.explain(game, position, POSITIONS)
    return found and found.located(game.layout.piles(position))


def on_face_up_cards(game: Game, position: Position) -> Work[Loss | None]:
    """A cause that holds whatever the face-down cards are, named or not."""
    if clearing.holds(game):
        return (yield from clearing.explain(game, position, POSITIONS))
    if not game.one_deck:
        return None
    # No argument below holds in a game that still has a use for its counters.
    game, position = rules_ahead(game, position), game.layout.piles(position)
    if redeals.holds(endless := relations(game).with_endless_redeals):
        graph = BlockingGraph(endless, position)
        return (yield from redeals.explain(graph, POSITIONS, counted=endless is not game))
    graph = BlockingGraph(game, position)
    if locked_cards.holds(game):
        return locked_cards.explain(graph)
    if deadlocks.holds(game) and (found := (yield from deadlocks.explain(graph))):
        return found
    budget = reachable.Budget(POSITIONS)
    for tracked in reachable.spaces(game, position):
        keys = yield from budget.exhaust(tracked.space)
        if keys and (found := (yield from _from_search(game, position, tracked, keys))):
            return found
    return None


def _from_search(
    game: Game, position: Position, tracked: reachable.TrackedSpace, keys: list[Key]
) -> Work[Loss | None]:
    """The cause that shows in the keys of all the positions that can arise."""
    graph, in_place = BlockingGraph(game, position), set()
    # With no cell, and if no pile is ever empty, a card can move only to a parent or home.
    no_space = graph.can_park and not game.layout.cells
    for tried, key in enumerate(keys):
        in_place.add(tracked.in_place(key))
        no_space = no_space and not tracked.has_space(key)
        if tried % 200 == 199:
            yield
    graph.can_park &= not no_space
    minimal = yield from hitting_sets.minimal_sets(in_place)
    explain = unfinished_runs.explain if graph.relations.scores_by_runs else hitting_sets.explain
    found = yield from explain(graph, minimal, reduce(and_, minimal))
    if found and no_space:
        first = say("No line empties a pile.")
        return found._replace(text=f"{first} {found.text}")
    return found
