"""Forget the suits, where no rule looks at one."""

from ...rules import Build, DealTo, Foundations, Game, Reserves, Stock, Tableau
from ...rules.patterns import ANY, Like, made_of

NO_SUITS = bytes(value & ~3 for value in range(256))
"""A table for `bytes.translate` that makes every card a club."""


def holds(game: Game) -> bool:
    builds = (None, Build(), Build(up_too=True))
    return made_of(
        game,
        Like(Tableau, build=builds, spaces=ANY, limit=ANY, takes_stock=ANY),
        Like(Foundations, same_suit=(False,), wait_for_stock=ANY),
        Like(Reserves),
        Like(Stock, shows=ANY),
        Like(DealTo, role=ANY, no_spaces=ANY),
    )
