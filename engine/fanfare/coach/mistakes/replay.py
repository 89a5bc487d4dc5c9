"""Replays a win after a losing move, card by card, to find where the losing move gets in its way.

    t1: 2C 7D      The win puts the 7D on the 8H, and then plays the 2C. After `t2-t3` that move
    t2: KS 7S      is refused, since the 7S lies on the 8H. So the 7S took the 7D's place.
    t3: 8H

A player would look for a way round, such as another 8, and so does the replay. The position is
lost, so it comes to an obstacle that it can't get round.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...core.moves import DEAL, REDEAL, Move
from ...core.position import Position
from ...rules import Game, Role
from ..reasons.trace import CardId, PileIds, TracedMove
from .lines import Line, spot_of

_HORIZON = 16
"""How many moves of cards are followed, to see which depend on an earlier one."""


class _Table(NamedTuple):
    """Where a replay starts, in the terms of a move that has just been made."""

    game: Game
    after: Position
    ids_after: PileIds


class Obstacle(NamedTuple):
    """A move of the win that can't be made after the losing move."""

    at: int
    """Its index in the win."""
    losing: Line
    """The losing move, and the replay up to here."""
    final: bool
    """There is no way round."""


def moved_by(did: TracedMove) -> list[CardId]:
    """The cards that a move lifts, or that a deal lays out."""
    if did.cards:
        return did.ids_before[did.source][len(did.left) :]
    dealt = (did.ids_after[i][len(did.ids_before[i]) :] for i in did.dealt_to)
    return [card for cards in dealt for card in cards]


def obstacles(did: TracedMove, win: Sequence[TracedMove]) -> Iterator[Obstacle]:
    line, moved, cycles = [did], moved_by(did), did.relations.stock_cycles
    made_early = None if did.cards else did.move
    for at, step in enumerate(win):
        if not step.cards:
            if step.move == made_early:
                made_early = None
            elif not cycles and not did.game.refusal(line[-1].after, step.move):
                line.append(_next(line[-1], step.move))
            continue
        if _is_done(line[-1], step):
            continue
        if cycles:
            line += _turned_to(line[-1], step.card_id)
        if same := _same(line[-1], step):
            line.append(same)
        elif not (did.cards and step.card_id == did.card_id):
            way = _way_round(line[-1], step, moved)
            yield Obstacle(at, line.copy(), not way)
            if not way:
                return
            line += way


def missed_without(win: Sequence[TracedMove], index: int) -> Iterator[int]:
    """The indexes of the win's next moves that can't be made if one is left out."""
    left_out, count = win[index], 0
    last: TracedMove | _Table = _Table(left_out.game, left_out.before, left_out.ids_before)
    cycles = left_out.relations.stock_cycles
    for at, step in enumerate(win[index + 1 :], index + 1):
        if (count := count + bool(step.cards)) > _HORIZON or step.shuffles:
            return
        if not step.cards:
            if not (cycles or last.game.refusal(last.after, step.move)):
                last = _next(last, step.move)
        elif not _is_done(last, step):
            deals = _turned_to(last, step.card_id) if cycles else []
            if same := _same(deals[-1] if deals else last, step):
                last = same
            else:
                yield at


def _next(last: TracedMove | _Table, move: Move) -> TracedMove:
    return TracedMove(last.game, last.after, move, last.ids_after)


def _is_done(last: TracedMove | _Table, step: TracedMove) -> bool:
    """Whether the card lies where a move of the win takes it, or is on a foundation for good."""
    place, height = spot_of(last.ids_after, step.card_id)
    role = last.game.layout.kinds[place].role
    if role is Role.FOUNDATION:
        return not step.takes_back
    under = last.ids_after[place][height - 1] if height else None
    return role is step.destination and under == step.onto_id


def ways_off(last: TracedMove, card: CardId) -> list[TracedMove]:
    """The legal moves of a card: to a foundation first, then onto a card, then to a cell."""
    game, (place, height) = last.game, spot_of(last.ids_after, card)
    count = len(last.ids_after[place]) - height
    moves = (move for move in game.moves(last.after, sources=[place]) if move.target)
    steps = [_next(last, move) for move in moves if move.cards == count]
    steps = [step for step in steps if not step.is_idle]
    return sorted(steps, key=lambda step: (not step.goes_home, not step.base, not step.fills_cell))


def _same(last: TracedMove | _Table, step: TracedMove) -> TracedMove | None:
    """The move that takes the same card onto the same card, or to the same kind of pile."""
    layout, ids = last.game.layout, last.ids_after
    place, height = spot_of(ids, step.card_id)
    assert step.destination
    for target in layout.places[step.destination]:
        if step.goes_home or ids[target][-1:] == step.ids_before[step.target][-1:]:
            move = Move(layout.names[place], layout.names[target], len(ids[place]) - height)
            if not last.game.refusal(last.after, move):
                return _next(last, move)
    return None


def going_round(game: Game, position: Position, ids: PileIds) -> Line:
    """The deals to the end of this pass through the stock, and through the whole of the next."""
    line, passes = Line(), 0
    while (move := DEAL if game.layout.stock(position) else REDEAL) == DEAL or not passes:
        if game.refusal(position, move):
            break
        passes += move == REDEAL
        line.append(TracedMove(game, position, move, ids))
        position, ids = line[-1].after, line[-1].ids_after
    return line


def waste_top(step: TracedMove | _Table) -> CardId | None:
    return next(reversed(step.ids_after[step.game.layout.index["w"]]), None)


def _turned_to(last: TracedMove | _Table, card: CardId) -> Line:
    """The deals that bring a card to the top of the waste, if any do."""
    role = last.game.layout.kinds[spot_of(last.ids_after, card)[0]].role
    if role not in (Role.WASTE, Role.STOCK) or waste_top(last) == card:
        return []
    deals = going_round(last.game, last.after, last.ids_after)
    return next((deals[: at + 1] for at, step in enumerate(deals) if waste_top(step) == card), [])


def _way_round(last: TracedMove, step: TracedMove, moved: list[CardId]) -> Line:
    """Moves that make up for one of the win: a card that is in its way steps aside first, or its
    own card goes elsewhere."""
    for card in moved:
        if spot_of(last.ids_after, card)[0] not in last.game.layout.foundations:
            for aside in ways_off(last, card):
                if same := _same(aside, step):
                    return [aside, same]
    return [] if step.goes_home else ways_off(last, step.card_id)[:1]
