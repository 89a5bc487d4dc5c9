"""The public `solve`: a verdict on a session's position, within a time limit."""

from time import perf_counter

from ..core.work import Work
from ..errors import FanfareError, quote
from ..play.session import Session
from ..rules.unknown import has_unknown
from .portfolio import Portfolio, Result
from .unknown_cards import lost_however


def check_seconds(seconds: object) -> float:
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds >= 0:
        raise FanfareError(f"{quote(seconds)} is not a time limit. Give seconds, zero or more.")
    return min(seconds, 1e9)


def solve(session: Session, seconds: float = 5) -> Result:
    """Decide whether the session's position can be won. The session is left as it was.

    While a card is unknown the verdict is "unknown", unless the loss holds however they lie.
    """
    if not isinstance(session, Session):
        raise FanfareError(f"solve needs a session from new_game, not {type(session).__name__}.")
    # Freeing a large search takes a moment, and that counts too.
    deadline = perf_counter() + check_seconds(seconds) * 0.97
    portfolio = Portfolio(session.game, session.position)
    for _ in deciding(portfolio):
        if perf_counter() > deadline:
            break
    return portfolio.result()


def deciding(portfolio: Portfolio) -> Work[None]:
    """The portfolio's work, or with unknown cards a try at proving that none of them matters."""
    if not has_unknown(portfolio.game, portfolio.position):
        yield from portfolio.work()
    elif portfolio.game.won(portfolio.position):
        portfolio.verdict = "winnable"
    elif (yield from lost_however(portfolio.game, portfolio.position)):
        portfolio.verdict = "lost"
