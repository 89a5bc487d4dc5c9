"""Judges a move that the player has not made yet: by proofs, or from the seen cards alone."""

from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

from ..core.moves import Move
from ..core.position import Position
from ..core.work import Work, within
from ..messages import mark, say
from ..play.seen import seen_position
from ..play.session import Session
from ..rules import Game
from ..rules.effects import Effects
from ..solver import Verdict
from ..solver.unknown_cards import lost_however
from ..text.wording import describe
from .analysis import Analysis
from .answers import Hint, explain_loss, sentences
from .fair import sensible
from .fair_hints import fair_hint
from .fair_review.alternatives import committed, only_waits
from .fair_review.searches import Searches
from .fair_review.significance import Comparison
from .fair_review.stretches import is_blind
from .fair_review.words import about_method
from .mistakes import Mistake, explain_move
from .options import reversible
from .prover import Prover
from .reasons import reason
from .reasons.fair import fair_reasons
from .samples import sample

FIRST_LOOK_SECONDS, SECONDS = 2.0, 8.0
"""For the position as it is, and for each search that the answer needs."""
FAIR_SECONDS = 4.0
"""For the whole of an answer from the seen cards."""
FEWEST_SAMPLES, SAMPLES = 5, 20
WORK = 2000
"""For the samples, as `Searches` counts it. It may leave fewer than were wanted."""


class Judgement(NamedTuple):
    verdict: Verdict
    """What is proven of the position after the move."""
    text: str
    mistake: Mistake | None = None
    """If the move is proven to lose a game that could be won."""
    was_lost: bool = False
    method: str = ""
    """What its counts are counts of, if it has any."""


def check_move(prover: Prover, position: Position, move: Move) -> Work[Judgement]:
    """By the real cards, whether or not the player has seen them."""
    proofs, game = prover.proofs, prover.proofs.game
    after = game.apply(position, move)
    before = yield from prover.decide(position, FIRST_LOOK_SECONDS)
    if before == "lost":
        return _lost_already()
    waits = ""
    if not game.won(after) and reversible(proofs.model, position, after):
        waits = say("It can be taken straight back, so the real choice is still to come.")
        if before == "unknown":
            return Judgement(before, waits)
    verdict = yield from prover.decide(after, SECONDS)
    if verdict == "winnable":
        why = reason(game, position, [move, *proofs.line(after)])
        return Judgement(verdict, sentences(say("It keeps the win."), why.text if why else waits))
    if verdict == "unknown":
        return Judgement(verdict, say("Don’t know: no proof came in time."))
    if mistake := (yield from explain_move(prover, position, move, 2 * SECONDS)):
        return Judgement(verdict, sentences(say("It loses."), mistake.harm), mistake)
    if proofs.is_lost(position):
        return _lost_already()
    return Judgement(verdict, say("After it the game can’t be won. It may be lost already."))


def _lost_already() -> Judgement:
    return Judgement("lost", say("The game is lost already, whatever you play."), was_lost=True)


def check_fairly(session: Session, analysis: Analysis, move: Move) -> Work[Judgement]:
    """Nothing in the answer depends on an unseen card, not even one that the move turns up.

    When time runs out, the answer is what has been found by then.
    """
    found = [Judgement("unknown", say("Don’t know: no answer came in time."))]

    def judge() -> Work[None]:
        found.append((yield from _judge_fairly(session, analysis, move, found.append)))

    yield from within(judge(), FAIR_SECONDS)
    return found[-1]


def _judge_fairly(
    session: Session, analysis: Analysis, move: Move, so_far: Callable[[Judgement], None]
) -> Work[Judgement]:
    game, seen = session.game, seen_position(session)
    answer, did = (yield from fair_hint(session, analysis)), Effects(game, seen, move)
    if answer["verdict"] == "lost":
        return _lost_already()
    if hint := answer.get("hint"):
        so_far(judged := _at_first_sight(hint, move))
    if not is_blind(did) and (yield from lost_however(game, did.after)):
        text = say("After it the game can’t be won, whatever is hidden.")
        so_far(Judgement("lost", text))
        if (yield from lost_however(game, seen)):
            return _lost_already()
        why = yield from explain_loss(game, did.after)
        return Judgement("lost", sentences(text, why["text"] if why["cause"] else ""))
    if not hint:
        return Judgement("unknown", say("No way on was in sight here. That is not a proof."))
    if move == hint["move"]:
        return judged
    if (yield from sensible(session, move)):
        return Judgement("unknown", _approval(game, seen, hint, move))
    whole = sample(game, seen, 0)
    if only_waits(game, seen, whole, move):
        return Judgement("unknown", say("That only waits, so the real choice is still to come."))
    hinted = committed(game, seen, whole, hint["plan"])
    # The verdicts after the hint's moves and after the player's, on the same samples.
    searches, theirs, own = Searches(game), list[Verdict](), list[Verdict]()
    while len(own) < SAMPLES and searches.work < WORK:
        whole = sample(game, seen, len(own))
        theirs.append((yield from searches.decide(reduce(game.apply, hinted, whole))))
        own.append((yield from searches.decide(game.apply(whole, move))))
        judged = Judgement("unknown", _about(Comparison(theirs, own)), method=about_method(game))
        if len(own) >= FEWEST_SAMPLES:
            so_far(judged)
    return judged


def _at_first_sight(hint: Hint, move: Move) -> Judgement:
    if move == hint["move"]:
        first, stop, _ = hint["reason"].partition(".")
        return Judgement("unknown", sentences(say("That is the coach’s choice."), first + stop))
    return Judgement("unknown", say("Not the coach’s choice. There was no time to compare them."))


def _approval(game: Game, seen: Position, hint: Hint, move: Move) -> str:
    """Say what a sensible move is good for, or else which move it is being compared with."""
    if move.target and (reasons := fair_reasons(game, seen, [move])):
        return sentences(say("About as good as the hint."), reasons[0].text)
    return (
        describe(game, seen, hint["move"]).within(mark("About as good as the hint: {move}")).shown
    )


def _about(hint_first: Comparison) -> str:
    """For a move that the fair player would not make. Only a sign test calls it worse."""
    verdict = say("Not the coach’s choice, but not clearly worse.")
    if hint_first.holds():
        verdict = say("It is worse than the hint.")
    elif 2 * hint_first.undecided >= hint_first.samples:
        too_few = say("Too few ways are decided to compare the moves.")
        return sentences(say("The coach prefers another move."), too_few)
    other, count = (each.count("winnable") for each in hint_first)
    odds = mark("Winnable in {number} of {total} ways, against {other} for the hint.")
    open_ways = hint_first.undecided and say("Undecided: {number}.", number=hint_first.undecided)
    counts = say(odds, number=count, other=other, total=hint_first.samples)
    return sentences(verdict, counts, open_ways or "")
