"""Symmetries: differences between positions that no rule of a game can see.

A search keeps one position from each class of symmetric ones.
"""

from .actions import DealTo, Draw, ShuffledRedeal, TurnOver
from .building import Build
from .cells import Cells
from .foundations import Foundations, RunFoundations
from .game import Game
from .patterns import ANY, Like, made_of
from .piles import Role
from .ranks import Ranking
from .stocks import Reserves, Stock, Waste
from .tableau import Tableau

NO_SUITS = bytes(value & ~3 for value in range(256))
"""A table for `bytes.translate` that makes every card a club."""


def pile_order(game: Game) -> bool:
    """Whether positions are symmetric when only the order of their tableau piles differs.

    Every tableau pile obeys the same rule, so swapping two swaps the moves and nothing more. In
    FreeCell these are one position:

        t1: KS QH        t1: KH
        t2: KH           t2: KS QH

    A redeal breaks that, unless it shuffles. So does a stock that is dealt across the tableau,
    until it is empty, so a model that covers such a deal sorts the piles only then. Before that a
    run still need try only the first space, since it can go on from there to any other.
    """
    return made_of(
        game,
        Like(Tableau, build=ANY, spaces=ANY, lifts=ANY, limit=ANY, takes_stock=ANY, supermoves=ANY),
        Like(Foundations, same_suit=ANY, give_back=ANY, wait_for_stock=ANY),
        Like(RunFoundations),
        Like(Reserves),
        Like(Cells),
        Like(Stock, shows=ANY),
        Like(Waste),
        Like(DealTo, role=(Role.RESERVE, Role.TABLEAU), no_spaces=ANY),
        Like(Draw, size=ANY),
        Like(ShuffledRedeal, size=ANY, limit=ANY),
        Like(Ranking, wraps=ANY),
        Like(TurnOver),
    )


def suit_blind(game: Game) -> bool:
    """Whether no rule looks at a suit. In Bristol these are one position:

    t1: KS QH        t1: KH QC
    """
    builds = (None, Build(), Build(up_too=True))
    return made_of(
        game,
        Like(Tableau, build=builds, spaces=ANY, limit=ANY, takes_stock=ANY),
        Like(Foundations, same_suit=(False,), wait_for_stock=ANY),
        Like(Reserves),
        Like(Stock, shows=ANY),
        Like(DealTo, role=ANY, no_spaces=ANY),
    )


def needs_every_suit(game: Game) -> bool:
    """Whether the suits under a foundation's top card must be given, though it ignores suits.

    A guess would decide what the unknown cards can be, and so a verdict, if a rule looks at suits.
    """
    return bool(game.foundations.stand_ins(0)) and game.hides_cards and not suit_blind(game)
