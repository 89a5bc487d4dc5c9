"""Tidies a fair player's line: its search finds a good position, but not the neatest way there.

Each change is played through the rules, and kept only if it comes back to a position of the old
line before the last move. So the player ends where it chose to, and wins the same games.
"""

from collections.abc import Iterator
from itertools import accumulate

from ..core.moves import Move
from ..core.position import Position
from ..core.work import Work
from ..rules import Game, Role
from ..rules.effects import Effects
from ..rules.relations import relations

_WINDOW = 16
"""The most moves that one change may replace."""

_Change = tuple[list[Move], int]
"""Some moves, and how many they are to replace."""


def tidied(game: Game, seen: Position, line: list[Move]) -> Work[list[Move]]:
    """The line with detours cut out, runs moved whole, and the obvious moves first."""
    if len(line) < 3 or relations(game).clears:
        return line
    positions = accumulate(line, game.apply, initial=seen)
    steps = [Effects(game, *each) for each in zip(positions, line, strict=False)]
    for changes in (_shortcuts, _whole_run, _shortcuts, _obvious_first):
        at = 0
        while at < len(steps) - 2:
            yield
            for moves, count in changes(steps[at:-1][:_WINDOW]):
                new = _replayed(game, steps[at].before, moves, steps[at + count].before)
                if new is not None:
                    steps[at : at + count] = new
                    at -= len(new) < count
                    break
            at += 1
    return [step.move for step in steps]


def _replayed(game: Game, here: Position, moves: list[Move], end: Position) -> list[Effects] | None:
    steps = []
    for move in moves:
        if (move.target and move.source == move.target) or game.refusal(here, move):
            return None
        steps.append(Effects(game, here, move))
        here = steps[-1].after
    return steps if here == end else None


def _shortcuts(steps: list[Effects]) -> Iterator[_Change]:
    """Ways to skip the first move, by making its card's next from where it lies, early or late."""
    first, moves = steps[0], [step.move for step in steps]
    if first.destination is not Role.TABLEAU:
        return
    start, stop = first.move.source, first.move.target
    for at, step in enumerate(steps[1:], 1):
        if step.source == first.target and step.card == first.card:
            end, between = step.move.target, moves[1:at]
            late = [_renamed(move, stop, start) for move in between]
            if end == start:
                yield late, at + 1
            early = [_renamed(move, stop, end) for move in between]
            yield [first.move._replace(target=end), *early], at + 1
            yield [*late, step.move._replace(source=start)], at + 1
        elif step.source == first.source and step.target == first.target:
            yield [*moves[1:at], step.move._replace(cards=len(step.cards + first.cards))], at + 1


def _renamed(move: Move, old: str, new: str) -> Move:
    source, target = (new if pile == old else pile for pile in (move.source, move.target))
    return move._replace(source=source, target=target)


def _whole_run(steps: list[Effects]) -> Iterator[_Change]:
    """Where a run is split and its rest moves next, the whole run first, and then the split."""
    first, second = steps[:2]
    if first.splits_run and first.builds and second.source == first.source:
        whole = second.move._replace(cards=len(first.cards + second.cards))
        yield [whole, first.move._replace(source=whole.target)], 2


def _obvious_first(steps: list[Effects]) -> Iterator[_Change]:
    """Ways to start with a later move that a player would be quicker to make."""
    moves, ranks = [step.move for step in steps], [*map(_obviousness, steps)]
    for at in sorted(range(len(steps)), key=lambda at: -ranks[at]):
        if ranks[at] > ranks[0]:
            yield [moves[at], *moves[:at]], at + 1


def _obviousness(step: Effects) -> int:
    """Highest is first. A card from the waste or a reserve is taken while it can be."""
    if step.origin is not Role.TABLEAU:
        return 2 * (step.origin is not None)
    if step.relations.scores_by_runs:
        return 2 if step.scores else step.joins_run and not step.splits_run
    return step.goes_home
