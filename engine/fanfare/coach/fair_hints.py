"""The hint from the cards seen so far, and what to say when there is nothing left to try."""

from ..core.position import Position
from ..core.work import Work
from ..messages import say
from ..play.seen import seen_position
from ..play.session import Session
from ..rules import Game
from ..rules.unknown import has_unknown, shows_unseen
from ..solver.unknown_cards import lost_however
from .analysis import Analysis
from .answers import Answer, hint_at, sentences
from .fair.fallbacks import solved
from .hidden import hidden_in
from .kept_plans import kept_goal, kept_plan
from .reasons.fair import fair_reasons

_PROOF_STEPS = 100
"""Fewer than usual, since the search for a plan has used most of a hint's half second."""


def fair_hint(session: Session, analysis: Analysis) -> Work[Answer]:
    """For a game that hides cards. Nothing in the answer depends on one that is unseen."""
    game, seen = session.game, seen_position(session)
    if session.won:
        return {"verdict": "winnable", "text": say("The game is won."), "fair": True}
    if shows_unseen(seen):
        text = say("First name the card that has turned up.")
        return {"verdict": "unknown", "text": text, "fair": True}
    line = yield from kept_plan(session, analysis)
    if not line:
        if seen not in analysis.fair_losses:
            analysis.fair_losses[seen] = yield from _is_lost(game, seen)
        return _ending(session, analysis.fair_losses[seen])
    goal, plan = kept_goal(session, analysis, line)
    made = reversed(session.history[: session.cursor])
    last = next((entry.move for entry in made if not entry.is_naming), None)
    why = sentences(*(each.text for each in fair_reasons(game, seen, line, len(plan), last)))
    return {
        "verdict": "unknown",
        "text": say("Advice from the cards seen so far, not a proof."),
        "hint": hint_at(game, seen, plan[0], False, why, goal.text, plan),
        "fair": True,
    }


def _is_lost(game: Game, seen: Position) -> Work[bool]:
    if has_unknown(game, seen):
        return (yield from lost_however(game, seen, _PROOF_STEPS))
    return (yield from solved(game, seen)).verdict == "lost"


def _ending(session: Session, lost: bool) -> Answer:
    """The answer when there is no plan. Only a proof calls the game over."""
    if not lost:
        text = say("This game is probably over: no way on is in sight. Undo, or start a new game.")
        return {"verdict": "unknown", "text": text, "fair": True}
    if hidden_in(session) == "nothing":
        return {"verdict": "lost", "text": say("This game is over."), "fair": True}
    text = say("This game is over, whatever is hidden.")
    return {"verdict": "lost", "text": text, "fair": True}
