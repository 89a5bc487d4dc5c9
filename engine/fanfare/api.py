"""The coach, house rules, the puzzles and the deal of the day, for programs."""

from dataclasses import dataclass, field
from datetime import date, datetime

from .coach.advice import Adviser
from .coach.analysis import Analysis
from .coach.hidden import hidden_in
from .coach.hints import find_hint
from .coach.mistakes import explain_move
from .coach.odds import SAMPLES, OddsSampler
from .coach.options import Options
from .coach.par import par_of
from .coach.verdicts import LONG_ROUNDS, Verdicts
from .core.cards import code
from .core.moves import Move
from .core.work import Work, finished, within
from .errors import BadDeal, FanfareError, quote
from .games import find_game
from .library import banks
from .library.puzzles import Puzzle, puzzles_for
from .play.seen import seen_position
from .play.session import Session
from .rules.house_rules import options as options_of
from .solver import Verdict
from .solver.solving import check_seconds


@dataclass(frozen=True)
class Hint:
    move: Move
    proven: bool
    """Whether the move is proven to keep the win. Otherwise it is a guess, or fair advice."""
    reason: str
    """What the move is for, or "" if there is nothing to say."""
    goal: str = ""
    """What the plan achieves, as a phrase."""
    plan: list[Move] = field(default_factory=list, hash=False)
    """The moves that the hints will now give, starting with `move`."""


@dataclass(frozen=True)
class Odds:
    """How many of the sampled ways that the unseen cards could lie have each verdict."""

    winnable: int
    lost: int
    unknown: int


@dataclass(frozen=True)
class Explanation:
    """Why a move loses."""

    kind: str
    """The id of the mistake's name, or "" if none fits."""
    text: str
    cards: list[str]
    """Those that the text is about, such as "4H", starting with the one that moved."""


class Coach:
    """It follows the session as that is played, remembers its proofs, and never changes it."""

    def __init__(self, session: Session) -> None:
        if not isinstance(session, Session):
            kind = type(session).__name__
            raise FanfareError(f"Coach needs a session from new_game, not {kind}.")
        self._session = session
        self._known = banks.analysis_for(session)

    @property
    def _analysis(self) -> Analysis:
        """What has been worked out, less whatever rested on a name that was taken back."""
        self._known.follow(self._session)
        return self._known

    def hint(self, seconds: float = 5, *, fair: bool = False) -> Hint | None:
        """None if the game is won, proven lost, or no way forward was found."""
        session, seconds = self._session, check_seconds(seconds)
        if session.won:
            return None
        if (fair and session.game.hides_cards) or hidden_in(session) == "unknown":
            advice = finished(Adviser(session, self._analysis).fair_hint()).get("hint")
            if not advice:
                return None
            return Hint(advice["move"], False, advice["reason"], advice["goal"], advice["plan"])
        found = finished(find_hint(session, self._analysis, seconds))
        if not found.move:
            return None
        proven = found.verdict == "winnable"
        return Hint(found.move, proven, found.reason, found.goal, list(found.plan or [found.move]))

    def options(self, seconds: float = 5) -> dict[Move, Verdict]:
        """For each legal move, whether the game can be won after it."""
        seconds = check_seconds(seconds)
        if self._session.unnamed:
            return {}
        position = self._session.position
        options = Options(self._analysis.prover, position)

        def work() -> Work[None]:
            verdict = yield from self._analysis.prover.decide(position, seconds / 2)
            if verdict != "unknown":
                yield from options.infer(verdict)
            yield from options.prove()

        finished(within(work(), seconds))
        return {move: options.verdicts[move] for move in self._session.legal_moves()}

    def explain(self, move: Move | str, seconds: float = 5) -> Explanation | None:
        """Why a legal move loses the win, or None unless it is proven to."""
        seconds, trial = check_seconds(seconds), self._session.copy()
        trial.play(move)
        if hidden_in(self._session) == "unknown":
            return None
        position, made = self._session.position, trial.history[-1].move
        mistake = finished(explain_move(self._analysis.prover, position, made, seconds))
        return mistake and Explanation(mistake.kind, mistake.text, list(map(code, mistake.cards)))

    def odds(self, samples: int = SAMPLES, seconds: float = 10) -> Odds:
        """From the seen cards alone. A sample that there was no time for is not counted.

        Where nothing is unseen, every sample is the position itself.
        """
        if isinstance(samples, bool) or not isinstance(samples, int) or not 0 < samples <= 10**6:
            raise FanfareError(
                f"{quote(samples)} is not a number of samples. Give one from 1 to 1,000,000."
            )
        sampler = OddsSampler(self._session.game, seen_position(self._session), samples)
        finished(within(sampler.work(), check_seconds(seconds)))
        return Odds(sampler.count("winnable"), sampler.count("lost"), sampler.count("unknown"))

    def par(self) -> list[Move]:
        """The shortest win that is found from the start, or no moves if none is."""
        session = self._session
        if session.plays_along:
            return []
        known = banks.stored_solution(session.game, session.deal)
        if session.won:
            known = [entry.move for entry in session.history[: session.cursor]]
        return finished(par_of(session.game, session.start, known))

    def review(self, seconds: float = 20) -> list[Verdict]:
        """The verdict at the start, and then after each move in force."""
        verdicts = Verdicts(self._session, self._analysis.prover, LONG_ROUNDS)
        finished(within(verdicts.prove(), check_seconds(seconds)))
        return verdicts.listed()


def house_rules(game_id: str) -> dict[str, list[str]]:
    """The values of each option that a game has, as a variant's id spells them."""
    return options_of(find_game(game_id))


def puzzles(game_id: str) -> list[Puzzle]:
    """From easy to hard. A variant has none, and nor have some games that hide cards."""
    return puzzles_for(find_game(game_id))


def daily(game_id: str, day: date) -> int:
    """The number of that day's deal."""
    game = find_game(game_id)
    if not isinstance(day, date):
        raise BadDeal(f"{quote(day)} is not a day. Give a datetime.date.")
    return banks.daily(game, day.date() if isinstance(day, datetime) else day)
