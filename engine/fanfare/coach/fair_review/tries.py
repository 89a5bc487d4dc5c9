"""Answers a player who explores a fair review: about a position, a try, or the better move.

These searches are counted apart from the review's own, so exploring changes nothing in it.
"""

from typing import Literal, NamedTuple, TypeAlias

from ...core.moves import Move
from ...core.position import Position
from ...core.work import Work
from ...messages import say
from ...rules import Game
from ...rules.unknown import shows_unseen
from ...solver import Verdict
from ...solver.models import model_for
from ...solver.unknown_cards import lost_however
from ..answers import Answer, explain_loss, hint_at
from ..fair import plan_from, sensible
from ..reasons.fair import fair_reasons
from .alternatives import after_line, only_waits
from .sampling import SampledLine, SampledStretch
from .searches import Searches
from .significance import Comparison, Counts
from .suspects import LOOKS, SIZES, Finding

_WORK = 1500
"""For one question, away from a marked choice. It may leave fewer samples than were wanted."""

Outcome: TypeAlias = Literal[
    "better", "second", "worse", "same", "differs", "sound", "unclear", "played", "waits", "alone"
]
"""One that is "second" beats the move that was played, but not the marked choice's answer.
One that "differs" is not blamed or praised, as the fair player approves of the lesser move.
Where the samples can't tell, it is "sound" if that player approves of it, and else "unclear".
It is "alone" at the end of a game, where no move was played."""


class Trial(NamedTuple):
    """How a try compares with the move that was played, on the same samples."""

    outcome: Outcome
    comparison: Comparison
    """The try's verdicts, and then those of the move that was played."""


def _sampled(
    searches: Searches, stretch: SampledStretch, step: int, line: list[Move], number: int
) -> Work[Verdict]:
    """`after_line`, but from the review's own proofs for the position or the move played."""
    if line == stretch.moves[step : step + len(line)] and number < len(stretch.bounds):
        known = stretch.bounds[number].at(step + len(line))
        if known != "unknown":
            return known
    return (yield from after_line(searches, stretch, step, line, number))


def count_odds(line: SampledLine, place: int) -> Work[Counts | None]:
    """The odds at a place that the review has not sampled."""
    if not (located := line.locate(place)):
        return None
    searches, verdicts = Searches(line.session.game), list[Verdict]()
    while len(verdicts) < (SIZES[1] if searches.work < _WORK / 2 else SIZES[0]):
        verdicts.append((yield from _sampled(searches, *located, [], len(verdicts))))
    return Counts.of(verdicts)


def proven_lost(game: Game, seen: Position) -> Work[Answer | None]:
    """The cause, if the position is lost however the unseen cards lie."""
    if shows_unseen(seen) or not (yield from lost_however(game, seen)):
        return None
    return (yield from explain_loss(game, seen))


def judge(line: SampledLine, place: int, move: Move, marked: Finding | None) -> Work[Trial]:
    """Compare a move with the one that was played there, which may be a `marked` choice."""
    located = line.locate(place)
    assert located, "A position with a legal move is in a stretch."
    (stretch, step), measured = located, marked and marked.comparison
    game, seen, played = stretch.game, stretch.seen[step], stretch.moves[step : step + 1]
    whole = (yield from stretch.positions(0))[step]
    key = model_for(game, whole).exact_key

    def amounts_to(moves: list[Move]) -> bool:
        return any(key(game.apply(whole, each)) == key(game.apply(whole, move)) for each in moves)

    if marked and amounts_to(marked.better[:1]):
        return Trial("better", measured) if measured else Trial("sound", Comparison([], []))
    is_played = amounts_to(played)
    if not is_played and only_waits(game, seen, whole, move):
        return Trial("waits", Comparison([], []))
    searches = Searches(game)
    tried, others = list[Verdict](), list(measured.worse if measured else ())
    for number in range(len(others) or LOOKS[0]):
        if not measured:
            if number >= SIZES[0] and searches.work >= _WORK:
                break
            others.append((yield from _sampled(searches, stretch, step, played, number)))
        if is_played:
            tried.append(others[number])
        else:
            tried.append((yield from _sampled(searches, stretch, step, [move], number)))
    comparison = Comparison(tried, others)
    if not played or is_played:
        return Trial("played" if played else "alone", comparison)
    before = line.session.at(place)
    if comparison.holds():
        if measured and Comparison(measured.better, tried).holds():
            return Trial("second", comparison)
        excused = not measured and (yield from sensible(before, played[0]))
        return Trial("differs" if excused else "better", comparison)
    if comparison.reversed.holds():
        return Trial("differs" if (yield from sensible(before, move)) else "worse", comparison)
    if len(tried) - comparison.undecided >= SIZES[2]:
        return Trial("same", comparison)
    return Trial("sound" if (yield from sensible(before, move)) else "unclear", comparison)


def show_answer(game: Game, seen: Position, marked: Finding | None) -> Work[Answer]:
    """The better move at a marked choice, and anywhere else the fair hint of the time."""
    plan = marked.better if marked and marked.better else (yield from plan_from(game, seen))
    if not plan:
        text = say("No way on was in sight here. That is not a proof.")
        return (yield from proven_lost(game, seen)) or {"verdict": "unknown", "text": text}
    why = "".join(each.text for each in fair_reasons(game, seen, plan)[:1])
    hint = hint_at(game, seen, plan[0], False, why)
    return {"verdict": "unknown", "text": "", "hint": hint, "fair": True}
