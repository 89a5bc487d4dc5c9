"""The coach's answers about a game in play. It claims only what it has proven."""

from ..core.moves import Move
from ..core.position import Position
from ..core.work import Work, within
from ..messages import mark, say
from ..play.session import Session
from ..rules import Game
from ..solver import Verdict
from ..text.phrases import Phrase
from ..text.wording import describe
from .analysis import Analysis
from .answers import Answer, caveat, hint_at, sentences
from .fair_hints import fair_hint
from .hidden import hidden_in
from .hints import find_hint
from .mistakes import diagnose, kind_of
from .verdicts import Verdicts

HINT_SECONDS = 5.0
VERDICT_SECONDS = 20.0
LOOK_BACK_SECONDS = 3.0
"""For finding a winnable position to go back to."""
NATURAL_SECONDS = 1.5
"""For making a solution of the hints' moves. The rest of it is the shortest line that is known."""


class Adviser:
    """Each question is `Work`, and must be dropped when the session moves on."""

    def __init__(self, session: Session, analysis: Analysis | None = None) -> None:
        self.session = session
        self.game = session.game
        self.analysis = analysis or Analysis(session.game, session.start)
        self.analysis.follow(session)
        self.proofs, self.prover = self.analysis.proofs, self.analysis.prover

    def _answer(self, verdict: Verdict, text: str) -> Answer:
        if verdict != "unknown" and hidden_in(self.session) != "nothing":
            unseen = caveat(self.game, self.session.position)
            return {"verdict": verdict, "text": text, "caveat": unseen}
        return {"verdict": verdict, "text": text}

    def verdict(self, seconds: float = VERDICT_SECONDS) -> Work[Answer]:
        verdict = yield from self.prover.decide(self.session.position, seconds)
        if verdict == "lost":
            return self._answer(verdict, say("No, this position can’t be won."))
        if verdict == "winnable":
            return self._answer(verdict, say("Yes, this game can still be won."))
        if self.prover.at_limit(self.session.position):
            return _at_limit(say("Don’t know: the search has reached its memory limit."))
        return self._answer(verdict, say("Don’t know yet: no proof either way so far."))

    def hint(self, seconds: float = HINT_SECONDS) -> Work[Answer]:
        position = self.session.position
        if self.session.won:
            return {"verdict": "winnable", "text": say("The game is won.")}
        found = yield from find_hint(self.session, self.analysis, seconds)
        if found.verdict == "lost":
            return self._answer("lost", say("This position can’t be won."))
        proven = found.verdict == "winnable"
        if not found.move:
            answer = yield from self._no_progress()
        elif proven:
            answer = self._answer("winnable", say("The win is proven."))
        elif self.prover.at_limit(position):
            text = say("A guess: the search reached its memory limit with no proof.")
            answer = self._answer("unknown", text)
        else:
            answer = self._answer("unknown", say("A guess: no proof came in time."))
        if not proven and self.prover.at_limit(position):
            answer["at_limit"] = True
        if found.move:
            answer["hint"] = hint = hint_at(
                self.game, position, found.move, proven, found.reason, found.goal, found.plan
            )
            if found.trap:
                hint["warning"] = _about_trap(self.game, position, found.trap, found.move)
                tempted = self.game, position, found.trap, self.analysis.plans[-1].line.moves
                # A mistake with no name would need a long search for its cause.
                if kind_of(*tempted):
                    harm, stop, _ = (yield from diagnose(*tempted)).harm.partition(".")
                    hint["harm"] = harm + stop
        return answer

    def _no_progress(self) -> Work[Answer]:
        answer = self._answer("unknown", say("No progress is in sight, and no proof either way."))
        earlier = Verdicts(self.session.at(max(self.session.cursor - 1, 0)), self.prover, (0.2,))
        yield from within(earlier.prove(), LOOK_BACK_SECONDS)
        # A fair answer may not send the player back to where a proof knew the coming shuffles.
        peeks = hidden_in(self.session) != "nothing"
        if 0 <= earlier.good < self.session.cursor and (
            peeks or hidden_in(self.session.at(earlier.good)) == "nothing"
        ):
            answer["rewind"] = earlier.good
        return answer

    def fair_hint(self) -> Work[Answer]:
        """For a game that hides cards. Nothing in the answer depends on one that is unseen."""
        return fair_hint(self.session, self.analysis)

    def solution(self, seconds: float = VERDICT_SECONDS) -> Work[tuple[Answer, Session | None]]:
        """If there is one, a copy of the session with the win ready to be redone."""
        answer = yield from self.verdict(seconds)
        if "at_limit" in answer:
            answer = _at_limit(say("No solution found: the search has reached its memory limit."))
        if answer["verdict"] != "winnable":
            return answer, None
        shown = self.session.copy()
        yield from within(self._follow_hints(shown), NATURAL_SECONDS)
        for move in self.proofs.walk(shown.position):
            shown.play(move)
            yield
        return answer, shown.at(self.session.cursor)

    def _follow_hints(self, session: Session) -> Work[None]:
        """From a position that is proven winnable."""
        while move := (yield from find_hint(session, self.analysis, HINT_SECONDS)).move:
            session.play(move)


def _about_trap(game: Game, position: Position, trap: Move, advised: Move) -> Phrase:
    """Warn of the natural move. With two decks, it can have the advised move's very words."""
    words = describe(game, position, trap)
    warning = words.within(mark("Tempting, but it loses: {move}"))
    if words.shown == describe(game, position, advised).shown:
        return warning._replace(shown=say("Another move that looks the same loses."))
    return warning


def _at_limit(text: str) -> Answer:
    advice = say("Play on, and ask again.")
    return {"verdict": "unknown", "text": sentences(text, advice), "at_limit": True}
