"""Finds where a win's extra moves went: its detours, and its moves by kind beside par's."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..core.cards import label
from ..core.moves import REDEAL, Move
from ..core.position import Position, Spot
from ..core.work import Work
from ..messages import mark, say, say_count
from ..play.session import Session
from ..rules import Game
from ..rules.effects import Effects
from ..solver.solutions import positions_along, shorten
from .mistakes.lines import Line, spot_of, traced
from .reasons.trace import CardId, face

MOST = 3
"""Detours in a game."""
_WINDOWS = (20, 60)
"""Shortening a whole game can merge its detours, so parts of these lengths are shortened too."""


class Detour(NamedTuple):
    """A stretch of a game, and fewer moves that lead to the very same position."""

    first: int
    last: int
    """How many of the game's moves are made at each end."""
    shorter: tuple[Move, ...]

    @property
    def saved(self) -> int:
        return self.last - self.first - len(self.shorter)


def moves_in_force(session: Session) -> list[Move]:
    return [entry.move for entry in session.history[: session.cursor]]


def find_detours(won: Session) -> Work[list[Detour]]:
    """The few that cost most, in order. None overlaps another, so their savings add up."""
    game, moves = won.game, moves_in_force(won)
    positions, found = positions_along(game, won.start, moves), set[Detour]()
    windows = [(at, at + size) for size in _WINDOWS for at in range(0, len(moves), size // 3)]
    for first, last in [(0, len(moves)), *windows]:
        shorter = moves[first:last]
        yield from shorten(game, positions[first], shorter)
        for each in _differences(game, positions[: last + 1], first, shorter):
            while narrower := _narrowed(game, positions, moves, each):
                each = narrower
                yield
            found.add(each)
    chosen: list[Detour] = []
    # Ten moves more to look through are worth one move more saved.
    for each in sorted(found, key=lambda it: (it.last - it.first - 10 * it.saved, it)):
        if all(each.last <= other.first or other.last <= each.first for other in chosen):
            chosen.append(each)
    return sorted(sorted(chosen, key=lambda it: -it.saved)[:MOST])


def _differences(
    game: Game, played: list[Position], first: int, moves: list[Move]
) -> Iterator[Detour]:
    """Replay other moves from a place in the game, and cut both where they share a position."""
    places, shared = {position: at for at, position in enumerate(played)}, [(first, 0)]
    for step, position in enumerate(positions_along(game, played[first], moves)):
        if places.get(position, -1) > shared[-1][0]:
            shared.append((places[position], step))
    for (start, since), (end, until) in pairwise(shared):
        if until - since < end - start:
            yield Detour(start, end, tuple(moves[since:until]))


def _narrowed(
    game: Game, played: list[Position], moves: list[Move], detour: Detour
) -> Detour | None:
    """The detour without its first or last move, if the shorter way can make that one there too."""
    first, last, shorter = detour
    for move, start, end in (moves[first], first + 1, last), (moves[last - 1], first, last - 1):
        places = [at for at, each in enumerate(shorter) if each == move]
        for at in places[:1] if start > first else places[-1:]:
            rest = [*shorter[:at], *shorter[at + 1 :]]
            if positions_along(game, played[start], rest)[len(rest) :] == [played[end]]:
                return Detour(start, end, tuple(rest))
    return None


def what_happened(won: Session, detour: Detour) -> tuple[str, Spot | None]:
    """A sentence about what wasted most in a detour, and where its card lies at the start."""
    game, start = won.game, won.position_after(detour.first)
    played = list(traced(game, start, moves_in_force(won)[detour.first : detour.last]))
    shorter = list(traced(game, start, detour.shorter))
    made, needed = _by_card(played), _by_card(shorter)
    [(card, _)] = (made - needed).most_common(1)
    count, fewer = made[card], needed[card]
    if card is None:
        if not game.layout.has_stock:
            text = mark("Redeals: {made}, where {fewer} would do.")
        elif not detour.shorter:
            return say("The stock only went round."), None
        elif any(each.move == REDEAL for each in played):
            text = mark("Deals and redeals: {made}, where {fewer} would do.")
        else:
            text = mark("Deals: {made}, where {fewer} would do.")
        return say(text, made=count, fewer=fewer), None
    name, spot = label(face(card)), spot_of(played[0].ids_before, card)
    if not detour.shorter:
        return say("The {card} ended where it began.", card=name), spot
    parked = _by_card([each for each in played if each.fills_cell])[card]
    if parked and not any(each.fills_cell and each.card_id == card for each in shorter):
        return say("The {card} never needed to go to a cell.", card=name), spot
    if not fewer:
        return say("No move of the {card} was needed.", card=name), spot
    return say_count(
        "The {card} took {made} moves, where {count} would do.",
        "The {card} took {made} moves, where {count} would do.",
        fewer,
        card=name,
        made=count,
    ), spot


def _by_card(line: Line) -> Counter[CardId | None]:
    """How often each card is the one that is lifted. Deals and redeals count under None."""
    return Counter(step.card_id if step.cards else None for step in line)


def moves_by_kind(game: Game, start: Position, moves: Sequence[Move]) -> Counter[str]:
    """Each move counts under one name, which is marked for translation."""
    positions = positions_along(game, start, list(moves))
    return Counter(_kind(Effects(game, *each)) for each in zip(positions, moves, strict=False))


def _kind(did: Effects) -> str:
    if not did.cards:
        return mark("Redeals") if did.move == REDEAL else mark("Deals from the stock")
    if did.goes_home:
        return mark("Moves that clear cards") if did.discards else mark("Moves to foundations")
    return mark("Moves to cells") if did.fills_cell else mark("Moves to piles")
