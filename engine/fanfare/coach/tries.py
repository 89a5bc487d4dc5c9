"""A move that the player tries in a review or a puzzle, and the answer if they ask for it."""

from typing import cast

from ..core.moves import Move
from ..core.position import Position
from ..core.work import Work
from ..messages import say
from ..play.session import Session
from ..solver import Verdict
from .advice import VERDICT_SECONDS
from .analysis import Analysis
from .answers import Answer, explain_loss, hint_at
from .hints import find_hint
from .mistakes import Mistake, diagnose
from .options import reversible
from .prover import Prover
from .reasons import reason

TRY_SECONDS = 10.0


class Explained(Answer):
    mistake: Mistake
    """Of the losing try, or of the move that the answer is set against."""


def mistake_in(answer: Answer) -> Mistake | None:
    return cast(Explained, answer).get("mistake")


def explain(prover: Prover, position: Position, move: Move) -> Work[Mistake | None]:
    """The mistake in a move that is known to lose, once a win from its position is proven."""
    if (yield from prover.decide(position, TRY_SECONDS)) != "winnable":
        return None
    return (yield from diagnose(prover.proofs.game, position, move, prover.proofs.line(position)))


def judge(
    prover: Prover, position: Position, move: Move, known: Verdict, winnable: bool = False
) -> Work[Answer]:
    """Whether the move keeps the win, if that is not `known`. The text says only why. From a
    position that is proven `winnable`, a losing move comes with its mistake."""
    proofs, game = prover.proofs, prover.proofs.game
    after = game.apply(position, move)
    if known == "winnable" and reversible(proofs.model, position, after):
        return {
            "verdict": known,
            "text": say("It can be taken straight back, so the real choice is still to come."),
        }
    verdict = known if known == "lost" else (yield from prover.decide(after, TRY_SECONDS))
    if verdict == "lost":
        if winnable and (mistake := (yield from explain(prover, position, move))):
            return Explained(verdict=verdict, text=mistake.harm, mistake=mistake)
        return (yield from explain_loss(game, after))
    why = verdict == "winnable" and reason(game, position, [move, *proofs.line(after)])
    return {"verdict": verdict if known == "unknown" else known, "text": why.text if why else ""}


def show_answer(session: Session, analysis: Analysis, solution: Move | None = None) -> Work[Answer]:
    """A move that keeps the win: the `solution`, where one is known. It never guesses."""
    game, position = session.game, session.position
    if solution:
        why = (yield from judge(analysis.prover, position, solution, "winnable"))["text"]
    else:
        found = yield from find_hint(session, analysis, VERDICT_SECONDS)
        if found.verdict == "lost":
            return (yield from explain_loss(game, position))
        if found.verdict == "unknown" or not found.move:
            return {"verdict": "unknown", "text": say("No proof came in time.")}
        solution, why = found.move, found.reason
    hint = hint_at(game, position, solution, True, why)
    return {"verdict": "winnable", "text": "", "hint": hint}
