"""Ripple Fan: thirteen open fans built in suit, as written and with Cruel's redeal."""

from dataclasses import replace

from ..rules.game import Game
from ..rules.parts import Build, Foundations, Tableau
from ..rules.shortcuts import Deadlock, FrozenFront, Ordering, PileOrderFree, SafeHome
from ..rules.stocks import Redeal
from .cruel import GAMES as _CRUEL

CLASSIC = Game(
    id="ripple-fan",
    name="Ripple Fan",
    family="Ripple Fan",
    option="No redeal",
    tagline="Every card in view, and one narrow way through.",
    reminder="Fans down, foundations up, in suit. Empty fans stay empty.",
    place=2,
    tableau=Tableau((4,) * 13, Build(same_suit=True), noun="fan"),
    foundations=Foundations(give_back=True),
    shortcuts=(SafeHome(within=13), PileOrderFree(), Deadlock()),
    orderings=(Ordering(stages=0),),
)
WITH_REDEALS = replace(
    CLASSIC,
    id="ripple-fan-redeal",
    name="Ripple Fan with redeals",
    option="With redeals",
    reminder="Fans down, foundations up, in suit. Redeals keep the order.",
    foundations=Foundations(),
    stock=Redeal(4),
    shortcuts=(FrozenFront(),),
    orderings=_CRUEL[0].orderings,
)
GAMES = [CLASSIC, WITH_REDEALS]
