"""Deal numbers that the solver has won: graded banks, their slow wins, and the deal of the day."""

import json
from datetime import date
from functools import cache, partial
from itertools import accumulate
from pathlib import Path
from random import choice, randint
from typing import Any

from ..coach.proofs import Proofs
from ..core.moves import Move
from ..core.shuffle import LAST_DEAL
from ..errors import BadDeal, quote
from ..messages import say
from ..play.session import Session
from ..rules import Game
from ..text.packed import unpack

GRADES = ("easy", "medium", "hard")
DATA = Path(__file__).parents[1] / "games/data"
FIRST_DAY = date(2026, 1, 1)


@cache
def data_file(name: str) -> dict[str, Any]:
    """What a file of the data folder holds. Nothing, if there is no such file."""
    path = DATA / f"{name}.json"
    entries: dict[str, Any] = json.loads(path.read_bytes()) if path.exists() else {}
    return entries


def load_all() -> None:
    """Read every file now, for a Python that will later have none."""
    for path in DATA.glob("*.json"):
        data_file(path.stem)


def has_bank(game: Game) -> bool:
    return bool(data_file(game.id))


def bank(game: Game) -> dict[str, list[int]]:
    """Winnable deals by grade, or none for a game with no bank. The file has their differences."""
    return {grade: list(accumulate(steps)) for grade, steps in data_file(game.id).items()}


def stored_solution(game: Game, deal: int | None) -> list[Move]:
    """The moves that win a banked deal which is slow to solve. For any other deal, none."""
    return unpack(game, data_file(f"{game.id}-lines").get(str(deal), ""))


def proofs_for(session: Session) -> Proofs:
    """They start with the deal's carried line, if it has one."""
    return Proofs(session.game, session.start, partial(stored_solution, session.game, session.deal))


def draw(game: Game, grade: str) -> int:
    """A random deal of that grade, or any shuffle for "any" and for a game with no bank."""
    if grade not in (*GRADES, "any"):
        raise BadDeal(
            say("{text} is not a grade. Use easy, medium, hard or any.", text=quote(grade))
        )
    deals = bank(game).get(grade)
    return choice(deals) if deals else randint(1, LAST_DEAL)


def has_calendar(game: Game) -> bool:
    return game.id in data_file("daily")


def calendar(game: Game) -> list[int]:
    """One deal for each day from `FIRST_DAY`, repeating. A released list never changes."""
    return list(data_file("daily").get(game.id, ()))


def daily(game: Game, day: date) -> int:
    deals = calendar(game)
    if not deals:
        raise BadDeal(
            say(
                "{game} has no deal of the day: too few deals are proven winnable.",
                game=say(game.name),
            )
        )
    return deals[(day - FIRST_DAY).days % len(deals)]
