"""Looks up deals that are proven winnable: graded banks, stored solutions and daily deals."""

from datetime import date
from functools import partial
from itertools import accumulate
from random import choice, randint

from ..coach.analysis import Analysis
from ..coach.stored_solution import StoredSolution
from ..core.moves import Move
from ..core.shuffle import LAST_DEAL
from ..errors import BadDeal, quote
from ..messages import say
from ..play.session import Session
from ..rules import Game
from ..text.compact_lines import unpack_line
from ..text.packed import unpack
from .data_files import data_file, has_entries, require

GRADES = ("easy", "medium", "hard")
FIRST_DAY = date(2026, 1, 1)


def has_bank(game: Game) -> bool:
    return has_entries(game.id)


def bank(game: Game) -> dict[str, list[int]]:
    """Winnable deal numbers by grade, or none for a game with no bank. The file is delta-coded."""
    return {grade: list(accumulate(steps)) for grade, steps in data_file(game.id).items()}


def stored_solution(game: Game, deal: int | None) -> list[Move]:
    """The solution of a banked deal that is slow to solve. For any other deal, no moves."""
    text = data_file(f"{game.id}-lines").get(str(deal))
    return unpack_line(game, game.deal(deal), text) if deal and text else []


def _kept_solution(game: Game, text: str) -> list[Move]:
    """A record's solution. One that is damaged is only a head start lost."""
    try:
        return unpack(game, text)
    except (IndexError, ValueError):
        return []


def solution_for(session: Session, kept: str = "") -> StoredSolution:
    """The solution `kept` in a deal's record, or else its bank's."""
    # A request can be repeated after a download, but a background job that has begun cannot.
    require(session.game.id)
    banked = partial(stored_solution, session.game, session.deal)
    return StoredSolution(partial(_kept_solution, session.game, kept) if kept else banked)


def analysis_for(session: Session, kept: str = "") -> Analysis:
    """A new analysis of a deal, seeded with its stored solution."""
    analysis = Analysis(session.game, session.start, solution_for(session, kept))
    analysis.follow(session)
    return analysis


def draw(game: Game, grade: str) -> int:
    """A random deal of that grade, or any shuffle for "any" and for a game with no bank."""
    if grade not in (*GRADES, "any"):
        raise BadDeal(
            say("{text} is not a grade. Use easy, medium, hard or any.", text=quote(grade))
        )
    deals = bank(game).get(grade)
    return choice(deals) if deals else randint(1, LAST_DEAL)


def has_calendar(game: Game) -> bool:
    return has_entries(f"{game.id}-daily")


def calendar(game: Game) -> list[int]:
    """A game's daily deals from `FIRST_DAY` on, which repeat. A released list never changes."""
    return list(data_file(f"{game.id}-daily").get("deals", ()))


def daily(game: Game, day: date) -> int:
    deals = calendar(game)
    if game.variant_of:
        raise BadDeal(say("A game with house rules has no deal of the day."))
    if not deals:
        raise BadDeal(
            say(
                "{game} has no deal of the day: too few deals are proven winnable.",
                game=say(game.name),
            )
        )
    return deals[(day - FIRST_DAY).days % len(deals)]
