"""Treat positions as one when only the order of their tableau piles differs.

Every tableau pile obeys the same rule, so swapping two swaps the moves and nothing more. A redeal
breaks that. So does a stock that is dealt across the tableau, until it is empty, so a model that
covers such a deal sorts the piles only then. Before that a run still need try only the first space,
since it can go on from there to any other.
"""

from ...rules import (
    Cells,
    DealTo,
    Foundations,
    Game,
    Reserves,
    Role,
    RunFoundations,
    Stock,
    Tableau,
)
from ...rules.patterns import ANY, Like, made_of


def holds(game: Game) -> bool:
    return made_of(
        game,
        Like(Tableau, build=ANY, spaces=ANY, lifts=ANY, limit=ANY, takes_stock=ANY, supermoves=ANY),
        Like(Foundations, same_suit=ANY, give_back=ANY, wait_for_stock=ANY),
        Like(RunFoundations),
        Like(Reserves),
        Like(Cells),
        Like(Stock, shows=ANY),
        Like(DealTo, role=(Role.RESERVE, Role.TABLEAU), no_spaces=ANY),
    )
