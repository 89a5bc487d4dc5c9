"""Finds the move to set against the one that was played.

A solver that sees every card gains nothing by finding one out, and loses nothing by waiting. So a
move that the fair player approves is never questioned, and an alternative is measured only once it
has committed to something.
"""

from functools import reduce

from ...core.moves import Move
from ...core.position import Position
from ...core.work import Work
from ...play.session import Session
from ...rules import Game
from ...rules.effects import Effects
from ...solver import Verdict
from ...solver.models import model_for
from ..alike import alike_moves
from ..analysis import Analysis
from ..fair import plan_from, sensible
from ..kept_plans import kept_plan
from ..natural import move_score
from .sampling import SampledLine, SampledStretch, same_key
from .searches import Searches
from .stretches import can_be_taken_back

MOST = 4
"""How many alternatives are tried for one move."""
_RACED_ON = 6
"""How many of the samples that the move lost they are tried on."""
_A_PLAN = 100.0
"""The work of one search by the fair player."""


def is_sound(
    searches: Searches, line: SampledLine, stretch: SampledStretch, step: int
) -> Work[bool]:
    """Whether the fair player approves of the move that was played, or would have hinted it."""
    searches.work += 2 * _A_PLAN
    move, place = stretch.moves[step], stretch.first + step
    if (yield from sensible(line.session.at(place), move)):
        return True
    # A hint follows the plan that was made earlier in the stretch, which a new one may not match.
    game, history = stretch.game, line.session.history
    followed, analysis = Session(game, stretch.seen[0]), Analysis(game, stretch.seen[0])
    searches.work += _A_PLAN
    for entry in history[stretch.first : place + 1]:
        if not entry.automatic and (yield from kept_plan(followed, analysis))[:1] != [entry.move]:
            break
        followed.play(entry.move, automatic=entry.automatic)
    else:
        return True
    searches.work += _A_PLAN
    return (yield from plan_from(game, stretch.seen[step]))[:1] == [move]


def only_waits(game: Game, seen: Position, whole: Position, move: Move) -> bool:
    """Whether a move leaves every choice open, as does a deal from a stock that comes round again,
    even one that shows new cards. `whole` is any sample of the seen position."""
    did = Effects(game, seen, move)
    return can_be_taken_back(did) or same_key(game, whole, game.apply(whole, move))


def committed(game: Game, seen: Position, whole: Position, plan: list[Move]) -> list[Move]:
    """A plan up to its first move that does more than wait. Empty if it has none."""
    for count, move in enumerate(plan, 1):
        if not only_waits(game, seen, whole, move):
            return plan[:count]
        seen, whole = game.apply(seen, move), game.apply(whole, move)
    return []


def best_alternative(searches: Searches, stretch: SampledStretch, step: int) -> Work[list[Move]]:
    """The line that saves the most of the samples which the move lost. Empty if none saves any."""
    lost = [n for n, each in enumerate(stretch.bounds) if each.good == step == each.bad - 1]
    lost, best, fewest = lost[:_RACED_ON], list[Move](), min(len(lost), _RACED_ON)
    for line in (yield from _candidates(searches, stretch, step)):
        failures = 0
        for number in lost:
            failures += (yield from after_line(searches, stretch, step, line, number)) != "winnable"
            if failures >= fewest:
                break
        else:
            best, fewest = line, failures
        if not fewest:
            break
    return best


def _candidates(searches: Searches, stretch: SampledStretch, step: int) -> Work[list[list[Move]]]:
    """The fair plan, and then the most natural moves that are worth making."""
    game, seen = stretch.game, stretch.seen[step]
    whole = (yield from stretch.positions(0))[step]
    searches.work += _A_PLAN
    plan = committed(game, seen, whole, (yield from plan_from(game, seen)))
    moves = [group[0] for group in alike_moves(model_for(game, whole), whole)]
    moves.sort(key=lambda move: -move_score(game, seen, move))
    least = min(0, move_score(game, seen, moves[0]))
    lines = [plan] if plan else []
    for move in moves:
        useful = move_score(game, seen, move) >= least and not only_waits(game, seen, whole, move)
        if useful and [move] != plan:
            lines.append([move])
        yield
    return [line for line in lines if line[-1] != stretch.moves[step]][:MOST]


def after_line(
    searches: Searches, stretch: SampledStretch, step: int, line: list[Move], number: int
) -> Work[Verdict]:
    """The verdict of one sample, once those moves are made in place of the one that was played."""
    if number < len(stretch.bounds) and stretch.bounds[number].at(step) == "lost":
        return "lost"
    position = (yield from stretch.positions(number))[step]
    return (yield from searches.decide(reduce(stretch.game.apply, line, position)))
